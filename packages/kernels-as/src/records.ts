// The records that the host writes and the kernels read. The build turns each into an AssemblyScript class. They are
// separate exports, so that a bundle holds only those that it writes.

import { inputFields, materialFields } from './material-fields';

/** A grid of floats: an attenuation table, a cookie, or the DFG, LTC or sheen table. */
export const Grid = { data: 'ptr', width: 'i32', height: 'i32' } as const;

export const Light = {
  position: 'vec',
  right: 'vec',
  up: 'vec',
  forward: 'vec',
  // Most fields are math's `LightTerms`.
  color: 'vec',
  type: 'i32',
  /** A FALLOFF_ value. With a table, the `gltf` value marks it as inverse-square. */
  falloff: 'i32',
  table: 'Grid',
  cookie: 'Grid',
  profile: 'Grid',
  /** The angle of the profile's first row, and one over the angle that its rows span. */
  profileStart: 'f32',
  profileScale: 'f32',
  inverseRangeSq: 'f32',
  minDistanceSq: 'f32',
  boundCos: 'f32',
  boundSin: 'f32',
  outerVersine: 'f32',
  coneSlope: 'f32',
  cookieScale: 'f32',
  /** It is 0 for a light that casts no shadows. */
  shadowStrength: 'f32',
  /** Within this distance, a mesh that is marked as a shell does not block it. */
  shellRadius: 'f32',
  /** The radius of a sphere, or the sine of half the angle of a disc; and half the sides of an area light. */
  radius: 'f32',
  halfWidth: 'f32',
  halfHeight: 'f32',
  /** For an area light in real time, the table of linearly transformed cosines. */
  ltc: 'Grid',
  layers: 'i32',
  /** The channel of a lightmap's shadow mask that holds its shadow, or −1. */
  shadowMaskChannel: 'i32',
  /** In batch shading, the address of the share of the light that each point sees, or 0. */
  visibility: 'ptr',
} as const;

export const VertexLight = {
  position: 'vec',
  color: 'vec',
  axis: 'vec',
  attenSq: 'f32',
  directional: 'i32',
  cosOuter: 'f32',
  slope: 'f32',
} as const;

/** Planar arrays for batch shading. Planes lie `stride` bytes apart, and an absent input is 0. */
export const Surfaces = {
  stride: 'i32',
  position: 'ptr',
  normal: 'ptr',
  view: 'ptr',
  albedo: 'ptr',
  roughness: 'ptr',
  metallic: 'ptr',
  specular: 'ptr',
  indirectDiffuse: 'ptr',
  indirectSpecular: 'ptr',
  radiance: 'ptr',
  /** The rest is for points with layers. These inputs hold for every point, but where a LayerPlane varies one. */
  layered: 'MaterialInputs',
  layerPlanes: 'ptr',
  layerPlaneCount: 'i32',
  tangent: 'ptr',
  clearcoatNormal: 'ptr',
  indirectClearcoat: 'ptr',
  indirectSheen: 'ptr',
  indirectTransmission: 'ptr',
  indirectDiffuseTransmission: 'ptr',
} as const;

/** The planes of one field of MaterialInputs, of which a colour has three. */
export const LayerPlane = { values: 'ptr', inputOffset: 'i32', isColor: 'i32' } as const;

/**
 * One mip level of RGBA8 pixels. An image is an array of these, largest first. `rows` has the address of each row or,
 * for one that is not stored, 0 or ROW_REQUESTED.
 */
export const Level = { rows: 'ptr', width: 'i32', height: 'i32' } as const;

export const Texture = {
  /** The columns of the UV transform, each as (u, v, u, v). */
  fromU: 'vec',
  fromV: 'vec',
  uvOffset: 'vec',
  levels: 'ptr',
  levelCount: 'i32',
  /** The level that bouncing light reads. */
  bounceLevel: 'i32',
  /** 256 floats that decode sRGB, or 0 for linear data. */
  decode: 'ptr',
  uvSet: 'i32',
  wrapU: 'i32',
  wrapV: 'i32',
  magFilter: 'i32',
  minFilter: 'i32',
  mipFilter: 'i32',
  /** Whether many rays share each pixel, so that one reading of one level is filter enough. */
  supersampled: 'i32',
} as const;

/** Without the specular workflow, `specular` is the dielectric's f0. With it, `metallic` is 0. */
export const MaterialInputs = /* @__PURE__ */ inputFields();

/** It starts as MaterialInputs does, and so can be read as one. */
export const Material = /* @__PURE__ */ materialFields();

/** A CHANNEL_ of a map, and the field of MaterialInputs that it multiplies. A `map` of 0 is that of the one before. */
export const MapChannel = { map: 'Texture', channel: 'i32', inputOffset: 'i32' } as const;

/** `lobes` has the bit 1 << LOBE_… of each lobe, or is 0 for those of the surface's model. */
export const BsdfQuery = { wo: 'vec', clearcoatNormal: 'vec', surface: 'MaterialInputs', lobes: 'i32' } as const;

export const Lightmap = {
  /** What is added to the UVs, as (u, v, 0). */
  offset: 'vec',
  /** RGB floats. It is 0 while the lightmap is being baked. */
  irradiance: 'Grid',
  /** Math's `directIrradiance`. It is 0 unless the lightmap holds lights. */
  direct: 'Grid',
  /** Its maps of four bytes a texel, or 0. */
  direction: 'ptr',
  shadowMask: 'ptr',
  reflections: 'ptr',
  uvSet: 'i32',
  holdsLights: 'i32',
  holdsSky: 'i32',
} as const;

export const Geometry = {
  positions: 'ptr',
  indices: 'ptr',
  normals: 'ptr',
  tangents: 'ptr',
  colors: 'ptr',
  backUvs: 'ptr',
  /** An array of the addresses of the UV sets. */
  uvSets: 'ptr',
  uvSetCount: 'i32',
  triangleCount: 'i32',
} as const;

export const Mesh = {
  /** The columns of the model matrix's 3×3 part and of the normal matrix, each up to a positive factor. */
  axisX: 'vec',
  axisY: 'vec',
  axisZ: 'vec',
  normalX: 'vec',
  normalY: 'vec',
  normalZ: 'vec',
  /** That factor, for the model matrix. */
  axisScale: 'f32',
  geometry: 'Geometry',
  material: 'Material',
  lightmap: 'Lightmap',
  /** The mesh's place in the caller's list. */
  index: 'i32',
  /** The union of its MESH_ bits. */
  flags: 'i32',
  layers: 'i32',
} as const;

/** A light for binning, in view space: x right, y up and z the depth. */
export const BinLight = {
  /** The fourth lane is the range. */
  position: 'vec',
  /** The fourth lane is the half angle of the cone, which is π for a point light. */
  direction: 'vec',
} as const;

export const ClusterGrid = {
  columns: 'i32',
  rows: 'i32',
  slices: 'i32',
  orthographic: 'i32',
  halfWidth: 'f32',
  halfHeight: 'f32',
  /** The depths at which slices start, and the last one ends. */
  depths: 'ptr',
  /** Two words for each cluster: the end of its list, and its counts. */
  clusters: 'ptr',
} as const;

/** Six faces of RGB floats. */
export const Cube = { data: 'ptr', size: 'i32' } as const;

export const Environment = {
  /** An array of Cubes. */
  levels: 'ptr',
  levelCount: 'i32',
  irradiance: 'Cube',
  /** The cosine and sine of its rotation about +Y. */
  cosine: 'f32',
  sine: 'f32',
  intensity: 'f32',
  background: 'i32',
  backgroundBlur: 'f32',
} as const;

/** Math's `IrradianceVolume`. The cosine and the sine are of its rotation. */
export const Volume = {
  position: 'vec',
  cosine: 'f32',
  sine: 'f32',
  bias: 'f32',
  planesX: 'ptr',
  planesY: 'ptr',
  planesZ: 'ptr',
  countX: 'i32',
  countY: 'i32',
  countZ: 'i32',
  data: 'ptr',
} as const;

export const ReflectionProbe = {
  position: 'vec',
  min: 'vec',
  max: 'vec',
  cosine: 'f32',
  sine: 'f32',
  environment: 'Environment',
} as const;

export const Probes = { volume: 'Volume', reflections: 'ptr', reflectionCount: 'i32', holdsSky: 'i32' } as const;

/** What rays find round a probe of a volume. */
export const ProbeSurvey = {
  /** The share that meet nothing, and the mean of one over their lengths. */
  openness: 'f32',
  nearness: 'f32',
  /** The share that meet the inside of a solid. */
  buried: 'f32',
  /** A bit for each neighbour that it sees: along +x, −x, +y, −y, +z and −z. */
  links: 'f32',
} as const;

/** The baking of a volume, or of the panorama round one place. */
export const ProbeJob = {
  position: 'vec',
  cosine: 'f32',
  sine: 'f32',
  width: 'i32',
  indoors: 'i32',
  /** This many of the punctual lights, from the first, are baked. */
  bakedCount: 'i32',
  transport: 'Transport',
  volume: 'Volume',
  /** Rays for each of a probe's six sides. */
  samples: 'i32',
  bounces: 'i32',
  seed: 'i32',
} as const;

/** A part of a BVH that one task builds. */
export const Subtree = {
  /** Its run of the builder's boxes, and their grid. */
  rotation: 'vec',
  cell: 'vec',
  start: 'ptr',
  end: 'ptr',
  depth: 'i32',
  /** Where the top of the tree names its root. */
  parent: 'ptr',
  nodes: 'ptr',
  nodeCount: 'i32',
  /** The bytes by which its nodes have moved down since they named each other. */
  moved: 'ptr',
  firstLeaf: 'i32',
  leafCount: 'i32',
} as const;

export const BvhJob = {
  subtrees: 'ptr',
  subtreeCount: 'i32',
  /** A run of this many boxes is a subtree. */
  fewestBoxes: 'i32',
  mostBoxes: 'i32',
  nodeCount: 'i32',
  leafCount: 'i32',
  leaves: 'ptr',
} as const;

export const DfgJob = { size: 'i32', samples: 'ptr', sampleCount: 'i32' } as const;

/** A square of one face of one level. */
export const PrefilterTask = {
  size: 'i32',
  face: 'i32',
  left: 'i32',
  top: 'i32',
  /** The GGX lobe's α. It is 0 for the level that is only resampled. */
  alpha: 'f32',
  /** One over the integral of the lobe. */
  normalization: 'f32',
} as const;

export const PrefilterJob = {
  /** RGBA floats. */
  panorama: 'Grid',
  /** Quadtrees of the light on each cube face, and the number of their leaves along a side. */
  tree: 'ptr',
  leaves: 'i32',
  /** The mean of r + g + b over the sphere. */
  mean: 'f32',
  tasks: 'ptr',
} as const;

/** The map that says where a material emits, whether it says so by its alpha, and the pyramid of its brightness. */
export const EmissionGuide = { map: 'Texture', alpha: 'i32', pyramid: 'ptr' } as const;

/** A part of an emitting triangle: the way to it by `depth` quarterings, and its place in the tree of emitters. */
export const Patch = { slot: 'ptr', path: 'i32', depth: 'i32', place: 'ptr' } as const;

/** Where a source is, and which way and how far it shines. */
export const SourceBounds = {
  /** The fourth lane is 1 or, for a distant source, 0. That one's centre is the unit direction to it. */
  centre: 'vec',
  axis: 'vec',
  radius: 'f32',
  /** It shines fully within one angle of its axis, and fades out over another. These are their cosines. */
  cosSpread: 'f32',
  cosFalloff: 'f32',
  /** Candela at its brightest, or lux for a distant source. */
  intensity: 'f32',
  range: 'f32',
  /** Its Light or Patch, and the address at which to note its place in the tree, or 0. */
  source: 'ptr',
  placeOut: 'ptr',
} as const;

/** The SourceBounds of four children, one in each lane, and the node's own place in its parent. */
export const LightNode = {
  centreX: 'vec',
  centreY: 'vec',
  centreZ: 'vec',
  local: 'vec',
  axisX: 'vec',
  axisY: 'vec',
  axisZ: 'vec',
  radius: 'vec',
  cosSpread: 'vec',
  cosFalloff: 'vec',
  intensity: 'vec',
  range: 'vec',
  children: 'vec',
  parent: 'ptr',
} as const;

/** A scene, as light that bounces sees it. */
export const Transport = {
  ambient: 'vec',
  root: 'ptr',
  /** The punctual lights. */
  lights: 'ptr',
  lightCount: 'i32',
  /** The roots of trees of the punctual lights, the area lights and the emitting patches. An empty one is 0. */
  lightTree: 'ptr',
  areaTree: 'ptr',
  emitterTree: 'ptr',
  /** Whether any punctual light has a radius. */
  softLights: 'i32',
  patches: 'ptr',
  patchCount: 'i32',
  environment: 'Environment',
  /** The environment's luminance above this is sampled as a source, from a list of its bright texels. */
  ceiling: 'f32',
  brightTexels: 'ptr',
  brightCount: 'i32',
  brightStarts: 'ptr',
  /** The irradiance with one bounce less, or 0, as four 16-bit floats for each texel of each page; and a page's side. */
  previousBounce: 'ptr',
  previousBounceSize: 'i32',
  /** For each mesh, the address of the 16-bit page numbers of its triangles. It is 0 where there is one page. */
  pages: 'ptr',
} as const;

/** One stage of a bake. Its arrays have four floats a texel. */
export const BakeJob = {
  size: 'i32',
  page: 'i32',
  /** The material stage samples this many points along a texel's side. */
  detail: 'i32',
  /** The bytes of a texel's result, in a stage that works on tiles. */
  resultBytes: 'i32',
  transport: 'Transport',
  /** Each triangle's slot in the BVH, or 0. */
  slots: 'ptr',
  /** A triangle's number plus 1, or 0 for an empty texel; the weights of its second and third corners; and 1 for its back. */
  seeds: 'ptr',
  /** Where a texel's rays start, with its TEXEL_ bits; and its normal, with its size in the world. */
  positions: 'ptr',
  normals: 'ptr',
  /** The portal of each of a texel's four ways. */
  portals: 'ptr',
  samples: 'i32',
  bounces: 'i32',
  seed: 'i32',
  /** How far away a surface still occludes. */
  reach: 'f32',
  /** Whether the result is to be blurred. */
  denoised: 'i32',
  /** Whether the direction of the light is wanted. */
  directions: 'i32',
  /** The range of the punctual lights that are traced. */
  firstLight: 'i32',
  endLight: 'i32',
  probes: 'Probes',
  /** One of ROW_PASSES, the texels that it reads, writes and is guided by, and its one setting. */
  pass: 'i32',
  source: 'ptr',
  target: 'ptr',
  guide: 'ptr',
  setting: 'f32',
} as const;

export const RenderJob = {
  eye: 'vec',
  forward: 'vec',
  /** How far the view moves for one pixel right and one pixel down. */
  pixelRight: 'vec',
  pixelDown: 'vec',
  ambient: 'vec',
  backgroundColor: 'vec',
  fogColor: 'vec',
  /** Math's `fogTerms`, which count only if `foggy`. */
  fogTerms: 'vec',
  foggy: 'i32',
  orthographic: 'i32',
  near: 'f32',
  far: 'f32',
  width: 'i32',
  height: 'i32',
  /** An (x, y) for each sample, within the pixel. */
  samples: 'ptr',
  sampleCount: 'i32',
  /** A BACKGROUND_ value. */
  background: 'i32',
  /** A dry run only finds which rows of which textures the picture reads. */
  dryRun: 'i32',
  root: 'ptr',
  lights: 'ptr',
  lightCount: 'i32',
  dfg: 'Grid',
  environment: 'Environment',
  probes: 'Probes',
  /** This many lights, from the first, are `baked`. */
  bakedCount: 'i32',
} as const;

/** A band of a traced picture, from the row `top`. */
export const PathJob = {
  render: 'RenderJob',
  transport: 'Transport',
  top: 'i32',
  /** The least and the most samples for a pixel, and the noise on the screen at which it needs no more. */
  minSamples: 'i32',
  samples: 'i32',
  tolerance: 'f32',
  /** A table of 2^`sobolBits` points. */
  sobol: 'ptr',
  sobolBits: 'i32',
  seed: 'i32',
  bounces: 'i32',
  /** The luminance of a well-lit white surface, and the most radiance that a rare path may bring. */
  white: 'f32',
  ceiling: 'f32',
  /** A sample of a source that would add less than this may go without its shadow ray. */
  faint: 'f32',
  /** The α that surfaces are given at least, after a matte bounce. */
  maxBlur: 'f32',
  /** The width that textures are filtered over at the eye, and how much it grows in a unit of length. */
  pixelWidth: 'f32',
  pixelSpread: 'f32',
  ground: 'i32',
  groundHeight: 'f32',
  /** Whether any mesh is a solid. */
  solids: 'i32',
  /** Whether the surfaces in plain view are taken to be white and matte. */
  metering: 'i32',
  /** Whether its film will be denoised. */
  denoise: 'i32',
} as const;

/** A traced pixel's light over its albedo, with the variance of that. Each lane is one of its four signals. */
export const FilmSignals = { red: 'vec', green: 'vec', blue: 'vec', variance: 'vec' } as const;

/** What each signal shows. The first two fields are eight 16-bit numbers each. */
export const FilmGuide = { normalXY: 'vec', normalZAlbedo: 'vec', distance: 'vec' } as const;

/** What multiplies the signals once they are filtered, and what is added to them. */
export const FilmFinish = {
  matteAlbedo: 'vec',
  reflectedAlbedo: 'vec',
  backgroundAlbedo: 'vec',
  sharp: 'vec',
  unlit: 'vec',
} as const;

/** One pass over the film of a band. */
export const FilmJob = {
  render: 'RenderJob',
  top: 'i32',
  rows: 'i32',
  signals: 'ptr',
  guides: 'ptr',
  finishes: 'ptr',
  white: 'f32',
  /** A pixel's width at the eye, and how much it grows in a unit of length. */
  pixelWidth: 'f32',
  pixelSpread: 'f32',
  /** The pixels between a filter's taps, and how many variances apart two values may be and still mix. */
  step: 'i32',
  strength: 'f32',
  /** A neighbour's variance counts for at most this many times a pixel's own. */
  varianceRatio: 'f32',
} as const;
