// The records that the host writes and the kernels read. The build turns this file into AssemblyScript classes.

import type { MATERIAL_PROPERTIES, MapName, PropertyName } from '@lambent/math';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';

/** `vec` is four floats, `ptr` is an untyped address, and a capitalised name is the address of that record. */
export type FieldType = 'i32' | 'f32' | 'vec' | 'ptr' | Capitalize<string>;

/** A choice is stored as its index. */
const PROPERTY_TYPES = { color: 'vec', number: 'f32', choice: 'i32', flag: 'i32' } as const;

/** What maps vary over a surface. Colours come first, so that no bytes are lost to aligning them. */
const MATERIAL_INPUTS = {
  ...(Object.fromEntries(
    PROPERTY_ROWS.map(([name, { type }]) => [name, PROPERTY_TYPES[type]]).sort(
      (a, b) => +(b[1] === 'vec') - +(a[1] === 'vec'),
    ),
  ) as { [Name in PropertyName]: (typeof PROPERTY_TYPES)[(typeof MATERIAL_PROPERTIES)[Name]['type']] }),
  /** Only maps hold these two, and so they are 1 in a Material. */
  smoothness: 'f32',
  occlusion: 'f32',
} as const;

export const RECORDS = {
  /** A grid of floats: an attenuation table, a cookie or the DFG table. */
  Grid: { data: 'ptr', width: 'i32', height: 'i32' },
  Light: {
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
    /** In batch shading, the address of the share of the light that each point sees, or 0. */
    visibility: 'ptr',
  },
  VertexLight: {
    position: 'vec',
    color: 'vec',
    axis: 'vec',
    attenSq: 'f32',
    directional: 'i32',
    cosOuter: 'f32',
    slope: 'f32',
  },
  /** Planar arrays for batch shading. Planes lie `stride` bytes apart, and an absent input is 0. */
  Surfaces: {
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
  },
  /**
   * One mip level of RGBA8 pixels. An image is an array of these, largest first. `rows` has the address of each row or,
   * for one that is not stored, 0 or ROW_REQUESTED.
   */
  Level: { rows: 'ptr', width: 'i32', height: 'i32' },
  Texture: {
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
  },
  /** Without the specular workflow, `specular` is the dielectric's f0. With it, `metallic` is 0. */
  MaterialInputs: MATERIAL_INPUTS,
  /** It starts as MaterialInputs does, and so can be read as one. */
  Material: {
    ...MATERIAL_INPUTS,
    ...(Object.fromEntries(MAP_ROWS.map(([name]) => [name, 'Texture'])) as Record<MapName, 'Texture'>),
    /** An array of MapChannels. */
    channels: 'ptr',
    channelCount: 'i32',
  },
  /** A CHANNEL_ of a map, and the field of MaterialInputs that it multiplies. A `map` of 0 is that of the one before. */
  MapChannel: { map: 'Texture', channel: 'i32', inputOffset: 'i32' },
  /** `lobes` has the bit 1 << LOBE_… of each lobe, or is 0 for those of the surface's model. */
  BsdfQuery: { wo: 'vec', surface: 'MaterialInputs', lobes: 'i32' },
  Lightmap: {
    /** RGB floats. It is 0 while the lightmap is being baked. */
    irradiance: 'Grid',
    /** Math's `directIrradiance`. It is 0 unless the lightmap holds lights and the mesh has an occlusion map. */
    direct: 'Grid',
    uvSet: 'i32',
    holdsLights: 'i32',
    holdsSky: 'i32',
  },
  Geometry: {
    positions: 'ptr',
    indices: 'ptr',
    normals: 'ptr',
    tangents: 'ptr',
    colors: 'ptr',
    /** An array of the addresses of the UV sets. */
    uvSets: 'ptr',
    uvSetCount: 'i32',
    triangleCount: 'i32',
  },
  Mesh: {
    /** The columns of the model matrix's 3×3 part and of the normal matrix, each up to a positive factor. */
    axisX: 'vec',
    axisY: 'vec',
    axisZ: 'vec',
    normalX: 'vec',
    normalY: 'vec',
    normalZ: 'vec',
    geometry: 'Geometry',
    material: 'Material',
    lightmap: 'Lightmap',
    /** The mesh's place in the caller's list. */
    index: 'i32',
    /** The union of its MESH_ bits. */
    flags: 'i32',
  },
  /** A light for binning, in view space: x right, y up and z the depth. */
  BinLight: {
    /** The fourth lane is the range. */
    position: 'vec',
    /** The fourth lane is the half angle of the cone, which is π for a point light. */
    direction: 'vec',
  },
  ClusterGrid: {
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
  },
  /** Six faces of RGB floats. */
  Cube: { data: 'ptr', size: 'i32' },
  Environment: {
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
  },
  DfgJob: { size: 'i32', samples: 'ptr', sampleCount: 'i32' },
  /** A square of one face of one level. */
  PrefilterTask: {
    size: 'i32',
    face: 'i32',
    left: 'i32',
    top: 'i32',
    /** The GGX lobe's α. It is 0 for the level that is only resampled. */
    alpha: 'f32',
    /** One over the integral of the lobe. */
    normalization: 'f32',
  },
  PrefilterJob: {
    /** RGBA floats. */
    panorama: 'Grid',
    /** Quadtrees of the light on each cube face, and the number of their leaves along a side. */
    tree: 'ptr',
    leaves: 'i32',
    /** The mean of r + g + b over the sphere. */
    mean: 'f32',
    tasks: 'ptr',
  },
  /** The map that says where a material emits, whether it says so by its alpha, and the pyramid of its brightness. */
  EmissionGuide: { map: 'Texture', alpha: 'i32', pyramid: 'ptr' },
  /** A part of an emitting triangle: the way to it by `depth` quarterings, and its mean luminance. */
  Patch: { path: 'i32', depth: 'i32', luminance: 'f32' },
  /** A scene, as light that bounces sees it. */
  Transport: {
    ambient: 'vec',
    root: 'ptr',
    lights: 'ptr',
    lightCount: 'i32',
    environment: 'Environment',
    /** The environment's luminance above this is sampled as a source, and the rest is found by chance. */
    ceiling: 'f32',
    /** Lists of (item, running total of power), for bright texels and for the slots of emitting patches. */
    brightTexels: 'ptr',
    brightCount: 'i32',
    emitters: 'ptr',
    emitterCount: 'i32',
    /** A Patch for each of `emitters`. */
    patches: 'ptr',
    /** The irradiance at each texel of a lightmap with one bounce less, or 0, and that lightmap's size. */
    previousBounce: 'ptr',
    previousBounceSize: 'i32',
  },
  /** One stage of a bake. Its arrays have four floats a texel. */
  BakeJob: {
    size: 'i32',
    transport: 'Transport',
    /** Each triangle's slot in the BVH, or 0. */
    slots: 'ptr',
    /** A triangle's number plus 1, or 0 for an empty texel; and the weights of its second and third corners. */
    seeds: 'ptr',
    /** Where a texel's rays start, with its TEXEL_ bits; and its normal, with its size in the world. */
    positions: 'ptr',
    normals: 'ptr',
    samples: 'i32',
    bounces: 'i32',
    seed: 'i32',
    /** How far away a surface still occludes. */
    reach: 'f32',
    /** Whether the back of a double-sided surface is taken to be the inside of a solid, as a single-sided one's is. */
    allSolid: 'i32',
  },
  RenderJob: {
    eye: 'vec',
    forward: 'vec',
    /** How far the view moves for one pixel right and one pixel down. */
    pixelRight: 'vec',
    pixelDown: 'vec',
    ambient: 'vec',
    orthographic: 'i32',
    near: 'f32',
    far: 'f32',
    width: 'i32',
    height: 'i32',
    /** An (x, y) for each sample, within the pixel. */
    samples: 'ptr',
    sampleCount: 'i32',
    transparent: 'i32',
    /** A dry run only finds which rows of which textures the picture reads. */
    dryRun: 'i32',
    root: 'ptr',
    lights: 'ptr',
    lightCount: 'i32',
    dfg: 'Grid',
    environment: 'Environment',
    /** This many lights, from the first, are `baked`. */
    bakedCount: 'i32',
    /** Only the path integrator reads these two. */
    transport: 'Transport',
    bounces: 'i32',
  },
} as const satisfies Record<string, Record<string, FieldType>>;

export type RecordName = keyof typeof RECORDS;

export const MESH_FLAGS = {
  MIRRORED: 1,
  SINGLE_SIDED: 2,
  MASKED: 4,
  BLENDED: 8,
  NO_SHADOW: 16,
  FRONT_SHADOW_ONLY: 32,
  RECEIVES_SHADOW: 64,
  SHELL: 128,
} as const;

export const CHANNELS = ['r', 'g', 'b', 'a', 'rgb'] as const;

/** A texel's flags. Bit i, from 0 to 8, says that neighbour i, along rows from the top left, is not on the same open surface. */
export const TEXEL_FLAGS = {
  /** The first of nine bits, each of which says that a neighbour is on the surface but behind a wall. */
  FIRST_WALL: 1 << 9,
  USED: 1 << 18,
  /** Something stands within a texel's width of the texel. */
  CROWDED: 1 << 19,
  /** Something lies right on top of the texel. */
  COVERED: 1 << 20,
  /** The texel seems to be inside a solid, and so gets few samples. */
  ENCLOSED: 1 << 21,
} as const;

/** Sizes that the host and the kernels both need. */
export const SIZES = {
  /** Pixels along a tile's side. */
  TILE_SIZE: 32,
  /** Texels along the side of a task of prefiltering, and rows in a task of a DFG table. */
  PREFILTER_TILE: 64,
  DFG_TASK_ROWS: 4,
  /** Entries in the table that encodes sRGB. It is indexed by the square root of the linear value. */
  SRGB_ENCODE_STEPS: 4096,
  /** The bits of each of the two counts of lights that share a cluster's second word. */
  CLUSTER_COUNT_BITS: 16,
  /** What a kernel writes in place of the address of a row that it needs and that is not stored. */
  ROW_REQUESTED: 1,
  /** A stage of a bake gives each texel four floats for each of two buffers. */
  TEXEL_RESULT_FLOATS: 8,
  /** Where the meter readings and the unlit colours start in a rendered tile, in floats for each pixel. */
  METER_PLANE: 4,
  UNLIT_PLANE: 5,
  /** An entry of a list for choosing a source: an item, and the total power up to its end. */
  SOURCE_ENTRY_BYTES: 8,
  /** A node of the quadtree that prefiltering walks. */
  QUADTREE_NODE_BYTES: 32,
  /** A node and a leaf of the BVH. */
  NODE_BYTES: 128,
  LEAF_BYTES: 192,
  /** A world-space triangle and its box, kept only while the BVH is built. */
  TRIANGLE_BYTES: 48,
  BOX_BYTES: 32,
} as const;

export interface RecordLayout<Name extends RecordName = RecordName> {
  /** A multiple of 16, so that records can stand in arrays. */
  bytes: number;
  fields: { name: string; type: FieldType; offset: number }[];
  /** Where each field starts, in words of four bytes. */
  words: Record<keyof (typeof RECORDS)[Name], number>;
}

/** Lays fields out in order, each aligned to its own size, as AssemblyScript does. */
function layOut(record: RecordName): RecordLayout {
  let end = 0;
  const fields = Object.entries<FieldType>(RECORDS[record]).map(([name, type]) => {
    const size = type === 'vec' ? 16 : 4;
    const offset = Math.ceil(end / size) * size;
    end = offset + size;
    return { name, type, offset };
  });
  const words = Object.fromEntries(fields.map(({ name, offset }) => [name, offset / 4]));
  return { bytes: Math.ceil(end / 16) * 16, fields, words };
}

const layouts = new Map<RecordName, RecordLayout>();

export function layoutOf<Name extends RecordName>(record: Name): RecordLayout<Name> {
  if (!layouts.has(record)) layouts.set(record, layOut(record));
  return layouts.get(record) as RecordLayout<Name>;
}
