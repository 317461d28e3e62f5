// The numbers and records that the host and the shaders share. The glsl folder writes them as GLSL.

import type { MATERIAL_PROPERTIES, MapName, MaterialMap, PropertyName } from '@lambent/math';
import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';

/** The locations of vertex attributes. MODEL takes three, and UV one for each set. LIGHTMAP_OFFSET has the last set's. */
export const ATTRIBUTES = {
  POSITION: 0,
  NORMAL: 1,
  TANGENT: 2,
  COLOR: 3,
  MODEL: 4,
  UV: 7,
  LIGHTMAP_OFFSET: 14,
  BACK_UV: 15,
} as const;

/** Every device has 16 attributes, which leaves room for this many UV sets. */
export const MAX_UV_SETS = 8;

/** The textures that passes draw into. A shader reads one by declaring a sampler of the same name. */
export type TargetName =
  | 'sceneRadiance'
  | 'unlitLayer'
  | 'gDiffuse'
  | 'gSpecular'
  | 'gNormals'
  | 'sceneDepth'
  | 'shadowMask'
  | 'noisyOcclusion'
  | 'screenOcclusion'
  | 'displayColor'
  | 'backdrop'
  | 'unlitBackdrop';

/** Every sampler uniform that a shader may declare. */
export type SamplerName =
  | MapName
  | TargetName
  | `${MaterialMap['colorSpace']}Maps`
  | 'lightmap'
  | 'bakedMaps'
  | 'probeRadiances'
  | 'volumeData'
  | 'lightData'
  | 'gridData'
  | 'clusters'
  | 'clusterLists'
  | 'cascadeMaps'
  | 'cascadeDepths'
  | 'localMaps'
  | 'cascadeTints'
  | 'localTints'
  | 'casterDepths'
  | 'sheenTable'
  | 'dfgTable'
  | 'ltcTable'
  | 'rigData'
  | 'poseData'
  | 'radianceCube'
  | 'irradianceCube';

/** The G-buffer's colour attachments, in the order of their locations. */
export const GBUFFER = ['sceneRadiance', 'gDiffuse', 'gSpecular', 'gNormals'] as const;

/** The RGBA texels of one light in the light table. */
export const FIELDS = {
  /** xyz: the position, measured from the eye. w: one over the squared range. */
  POSITION: 0,
  /** rgb: Unity's C, which is colour times intensity over π. w: the bits of FEATURES. */
  COLOR: 1,
  /** xyz: the unit direction that it shines in. w: 1 − cos(outer cone angle). */
  FORWARD: 2,
  /** xyz: its unit right axis. w: the slope of the cone's ramp. */
  RIGHT: 3,
  /** x: the cookie's first texel in the grid texture, where its channels follow each other. yz: its size in texels. w: one over its width in space. */
  COOKIE: 4,
  /** x: the falloff table's first texel. y: its length. z: the floor on d² if the table is divided by d², else 0. */
  TABLE: 5,
  /** x: the shadow's strength. y: its first tile. zw: near and far or, for cascades, the start and length of depth. */
  SHADOW: 6,
  /**
   * x: the tangent of a spot map's half angle, CUBE_SHADOW for six faces, or the number of cascades.
   * y: the source's radius, or a sun's tangent. z: the half angle that bounds the light. w: a profile's first angle.
   */
  SHAPE: 7,
  /** Each holds one value for each cascade: its centre along the light's right and up, and one over its width. */
  CASCADE_X: 8,
  CASCADE_Y: 9,
  CASCADE_SCALE: 10,
  /** x: the IES profile's first texel. yz: its size in texels. w: the angle of its last row. */
  PROFILE: 11,
  /** xy: an area light's half sizes, or else a lamp's radius and a sun's sine. zw: the low and high halves of its layers. */
  SOURCE: 12,
  COUNT: 13,
} as const;

/** A plain light, which is an unshadowed point light with glTF's falloff, has only this many fields. */
export const PLAIN_FIELDS: number = FIELDS.COLOR + 1;

/** The bits that say which of a light's fields the shader must read. From bit CHANNEL_SHIFT is its shadow mask's channel plus 1. */
export const FEATURES = {
  SPOT: 1,
  COOKIE: 2,
  TABLE: 4,
  URP: 8,
  PROFILE: 16,
  BAKED: 32,
  COLORED: 64,
  SOFT: 128,
  LAYERS: 256,
  DISK: 512,
  CHANNEL_SHIFT: 10,
} as const;

/** The width of the light table, in lights. It is a power of two. */
export const LIGHT_ROW = 256;

/** The width of the grid texture, which holds every cookie, profile and falloff table. It is a power of two. */
export const GRID_ROW = 2048;

/** The index that a pass for one light is given when it has none. */
export const NO_LIGHT = -1;

/** The most lights that a mesh is shaded with at its vertices. */
export const MAX_VERTEX_LIGHTS = 8;

/** The width of the textures that hold rigs and poses. It is a power of two. */
export const RIG_ROW = 1024;

/** A vec4 holds one value for each cascade. */
export const MAX_CASCADES = 4;

/** A cube face spans 90°, so its tangent is 1. The sign tells it from a spot's single map. */
export const CUBE_SHADOW = -1;

/** The texels along each edge of a shadow map that only its filter reads. */
export const SHADOW_MARGIN = 8;

/** The share of a cascade's width over which it blends into the next. */
export const CASCADE_BLEND = 0.04;

/** Where a blended or glass caster passes no more light than this, it is drawn into the depth map. */
export const SOLID_TRANSMITTANCE = 0.01;

/** The faces round the axis of a light volume. */
export const VOLUME_SEGMENTS = 12;

/** A light volume's rings start at this vertex. Those before it make a triangle that covers the screen. */
export const VOLUME_FIRST_VERTEX = 3;

/** The floats that each type of uniform takes, and those that it is aligned to, by the std140 rules. */
export const STD140 = {
  float: [1, 1],
  vec2: [2, 2],
  vec3: [3, 4],
  vec4: [4, 4],
  mat2x3: [8, 4],
  'vec4[13]': [4 * 13, 4],
  'vec4[192]': [768, 4],
} as const;

/** A uniform block. Shaders read its members as `instance.member`. */
export interface UniformBlock<Member extends string = string> {
  name: string;
  instance: string;
  members: Record<Member, keyof typeof STD140>;
}

/** What every pass of one frame shares. */
export const FRAME_BLOCK = {
  name: 'FrameUniforms',
  instance: 'frame',
  members: {
    /** The view's right and up axes, each as long as half the view: at a depth of 1 unless it is orthographic. */
    viewRight: 'vec3',
    viewUp: 'vec3',
    viewHalfHeight: 'float',
    viewForward: 'vec3',
    /** 1 for an orthographic view, and 0 for a perspective one. */
    orthographic: 'float',
    near: 'float',
    far: 'float',
    viewportSize: 'vec2',
    inverseViewportSize: 'vec2',
    /** The distance in pixels from a pixel's centre to its farthest sample. */
    maxSampleOffset: 'float',
    /** The factor on radiance as the target stores it, and the factor that then completes the exposure. */
    preExposure: 'float',
    postExposure: 'float',
    /** 1 where meshes are drawn straight to the canvas, and else 0. */
    toCanvas: 'float',
    /** The largest value that the target holds. */
    maxRadiance: 'float',
    ambient: 'vec3',
    /** The roughness at which the environment shows as the background. */
    backgroundBlur: 'float',
    /** Each is 1 or 0: whether the environment is behind the scene, and whether the background is left clear. */
    showsEnvironment: 'float',
    transparent: 'float',
    /** The cosine and sine of the environment's rotation about +Y. */
    environmentRotation: 'vec2',
    /** The factor from the environment's texels to radiance. */
    environmentScale: 'float',
    environmentLastLevel: 'float',
    /** The columns, rows and slices of the cluster grid. */
    clusterCounts: 'vec3',
    /** A depth z is in slice floor(log₂(z · clusterDepthScale + clusterDepthOffset) · slicesPerOctave). */
    clusterDepthScale: 'float',
    clusterDepthOffset: 'float',
    slicesPerOctave: 'float',
    /** The light table starts with this many directional lights, and then this many local ones with no range. */
    directionalCount: 'float',
    unrangedCount: 'float',
    /** The area lights are those from the first of these to the second. */
    areaLights: 'vec2',
    fogColor: 'vec3',
    /** The depth of the camera, which an orthographic view leaves behind. */
    eyeDepth: 'float',
    fogTerms: 'vec4',
    /** How far away a surface still occludes in screen space. */
    occlusionDistance: 'float',
    /** x: a tile's side in texels. y: the tiles in a row. zw: one over the texture's width and height. */
    cascadeAtlas: 'vec4',
    localAtlas: 'vec4',
    /** The factor on every shadow bias. */
    shadowBias: 'float',
    /** Directional shadows have faded by depth · shadowFadeScale + shadowFadeOffset. */
    shadowFadeScale: 'float',
    shadowFadeOffset: 'float',
    /** The FIELDS of the first light in the table. */
    firstLight: 'vec4[13]',
  },
} as const satisfies UniformBlock;

/** A baked scene's probes. Positions are measured from the eye, and a rotation is a cosine and a sine. */
export const PROBE_BLOCK = {
  name: 'ProbeUniforms',
  instance: 'probes',
  members: {
    volumePosition: 'vec3',
    volumeBias: 'float',
    volumeCounts: 'vec3',
    volumeRotation: 'vec2',
    /** The factor from the reflection probes' texels to radiance, and the share of a layer's side within its border. */
    radianceScale: 'float',
    innerShare: 'float',
    lastLevel: 'float',
    lastProbe: 'float',
    /** Three for each of MAX_REFLECTION_PROBES: its position with the cosine, its box's least corner with the sine, and its greatest. */
    boxes: 'vec4[192]',
  },
} as const satisfies UniformBlock;

type FactorName = {
  [Name in PropertyName]: (typeof MATERIAL_PROPERTIES)[Name]['type'] extends 'number' | 'color' ? Name : never;
}[PropertyName];

/** The properties of a material that are uniforms, with their types. Its choices and flags are defines. */
export const MATERIAL_FACTORS: [FactorName, 'float' | 'vec3'][] = /* @__PURE__ */ PROPERTY_ROWS.flatMap(
  ([name, { type }]) =>
    type === 'number' || type === 'color' ? [[name as FactorName, type === 'color' ? 'vec3' : 'float']] : [],
);

/** A material's factors, and the UV transform of each map. */
export const MATERIAL_BLOCK: UniformBlock<FactorName | `${MapName}Transform`> = {
  name: 'MaterialUniforms',
  instance: 'material',
  members: /* @__PURE__ */ Object.fromEntries([
    ...MATERIAL_FACTORS,
    ...MAP_ROWS.map(([name]) => [`${name}Transform`, 'mat2x3']),
  ]),
};

/** Every uniform block, in the order of their binding points. */
export const UNIFORM_BLOCKS: readonly UniformBlock[] = [FRAME_BLOCK, MATERIAL_BLOCK, PROBE_BLOCK];
