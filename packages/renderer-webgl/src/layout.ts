// Numbers that the host and the shaders share. glsl/constants.ts turns them into GLSL.

export const ATTRIBUTES = { POSITION: 0, NORMAL: 1, TANGENT: 2, COLOR: 3, MODEL: 4, UV: 7 } as const;

/** Every device has 16 attributes, which leaves room for this many. */
export const MAX_UV_SETS = 8;

/** The texture unit of each sampler. Those that share a unit are never in one program. */
export const UNITS = {
  baseColorMap: 0,
  metallicRoughnessMap: 1,
  specularGlossinessMap: 2,
  normalMap: 3,
  occlusionMap: 4,
  emissiveMap: 5,
  lightmap: 6,
  source: 0,
  unlitLayer: 1,
  gDiffuse: 1,
  gSpecular: 2,
  gNormals: 3,
  shadowMask: 4,
  sceneDepth: 5,
  rawDepths: 6,
  lightData: 7,
  gridData: 8,
  cascadeMaps: 9,
  localMaps: 10,
  dfgTable: 11,
  radianceCube: 12,
  irradianceCube: 13,
  clusters: 14,
  clusterLists: 15,
  baseMask: 14,
  baseDepth: 15,
} as const;

/** The texels of one light. A plain point light has only the first two. */
export const FIELDS = {
  /** And one over the squared range. */
  POSITION: 0,
  /** Unity's C, and FEATURES. */
  COLOR: 1,
  /** And 1 − cos(outer). */
  FORWARD: 2,
  /** And the cone's slope. */
  RIGHT: 3,
  /** First texel, width, height and scale. */
  COOKIE: 4,
  /** First texel, size, and the floor on d² if the table is divided by it. */
  TABLE: 5,
  /** Strength and first tile. Then near and far or, for cascades, the start and length of their depth range. */
  SHADOW: 6,
  /** The tangent of a spot's map, −1 for six faces, or the number of cascades; source radius; bounding angle. */
  SHAPE: 7,
  /** Each has one value for each cascade: its centre along the light's right and up, and one over its width. */
  CASCADE_X: 8,
  CASCADE_Y: 9,
  CASCADE_SCALE: 10,
  /** First texel, width and height. The angles of its first and last rows are in SHAPE.w and here. */
  PROFILE: 11,
  COUNT: 12,
} as const;

export const FEATURES = { SPOT: 1, COOKIE: 2, TABLE: 4, URP: 8, PROFILE: 16, BAKED: 32 } as const;

/** Lights and grid texels along one row of their textures. */
export const LIGHT_ROW = 256;
export const GRID_ROW = 2048;

/** Texels round the edge of a shadow map that only its filter reads. */
export const SHADOW_MARGIN = 8;

/** The share of a cascade's width over which it blends into the next. */
export const CASCADE_BLEND = 0.04;

/** Faces round a light's volume. */
export const VOLUME_SEGMENTS = 12;

/** Uniform blocks, as the number of vec4s in each member. */
export const UNIFORM_BLOCKS = {
  Frame: {
    /**
     * Scaled to the edge of the view. Their fourth values are the pixels from a pixel's centre to its farthest sample,
     * half the view's height, and 1 if it is orthographic.
     */
    viewRight: 1,
    viewUp: 1,
    viewForward: 1,
    /** Near, far, and the scale and offset from a depth to the fade of directional shadows. */
    depthRange: 1,
    /** Width, height and their inverses. */
    viewport: 1,
    /** And the roughness at which the environment shows as the background. */
    ambient: 1,
    /** The cosine and sine of its rotation, the factor on its texels, and its last level. */
    environment: 1,
    /** The factor on stored radiance, its largest value, and the factor from it to exposed radiance. */
    storage: 1,
    /** Columns, rows and slices; then the terms that give a depth's slice. */
    clusterGrid: 1,
    clusterDepth: 1,
    /** Directional lights, and local ones with no range. */
    lightCounts: 1,
    /** A tile's size, the tiles in a row, and one over the texture's width and height. */
    cascadeAtlas: 1,
    localAtlas: 1,
    /** The factor on the bias. */
    shadowBias: 1,
  },
  Material: {
    baseColor: 1,
    /** The dielectric's f0, and metallic. */
    specular: 1,
    /** And roughness. */
    emissive: 1,
    /** Normal scale, occlusion strength, alpha cutoff, and the factor on the lightmap's texels. */
    factors: 1,
    /** Two rows of each map's transform, in the order of their units. */
    uvRows: 14,
  },
} as const;
export type UniformBlockName = keyof typeof UNIFORM_BLOCKS;
