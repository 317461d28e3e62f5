// The one declaration of a material. Its types, validation, the glTF reader, change detection, the records of the
// kernels and the shaders, and the manual's table all follow from these rows and their comments.

import type { Vec3 } from '../algebra/vec3';

/** The lighting models that a material can use. */
export const SHADING_MODELS = [
  'gltf',
  'urp',
  'standard',
  'blinn-phong',
  'phong',
  'lambert',
  'half-lambert',
  'unlit',
] as const;
/** The name of a lighting model. */
export type ShadingModel = (typeof SHADING_MODELS)[number];

/** The ways to read opacity: not at all, as a cut-out, or as coverage. */
export const ALPHA_MODES = ['opaque', 'mask', 'blend'] as const;
/** How a material's opacity is read. */
export type AlphaMode = (typeof ALPHA_MODES)[number];

/** A row of `MATERIAL_PROPERTIES`. A colour is linear RGB, and its range holds for each channel. */
export type MaterialProperty = (
  | { type: 'number'; default: number; min?: number; max?: number; gltfDefault?: number }
  | { type: 'color'; default?: Readonly<Vec3>; min?: number; max?: number }
  | { type: 'choice'; default: string; choices: readonly string[] }
  | { type: 'flag'; default: boolean }
) & {
  /** Its path in the JSON of a glTF material. Where that is absent it is `gltfDefault` or, with none, `default`. */
  gltf?: string;
};

/** Each property of a material that is not a map, with its default, its range and its source in glTF. */
export const MATERIAL_PROPERTIES = {
  /** The lighting model. */
  model: { type: 'choice', default: 'gltf', choices: SHADING_MODELS },
  /** The diffuse colour of a non-metal, and the reflectance of a metal. */
  baseColor: { type: 'color', default: [1, 1, 1], min: 0, gltf: 'pbrMetallicRoughness/baseColorFactor' },
  /** The share of a pixel that the surface covers. `alphaMode` says how it is used. */
  opacity: { type: 'number', default: 1, min: 0, max: 1, gltf: 'pbrMetallicRoughness/baseColorFactor/3' },
  /** The share of the surface that is metal. */
  metallic: { type: 'number', default: 0, min: 0, max: 1, gltf: 'pbrMetallicRoughness/metallicFactor', gltfDefault: 1 },
  /** Perceptual roughness, which is one minus Unity's smoothness. */
  roughness: {
    type: 'number',
    default: 0.5,
    min: 0,
    max: 1,
    gltf: 'pbrMetallicRoughness/roughnessFactor',
    gltfDefault: 1,
  },
  /** Reflectance seen head on. Giving it selects the specular workflow, which ignores `metallic`. */
  specular: { type: 'color', min: 0, gltf: 'extensions/KHR_materials_pbrSpecularGlossiness/specularFactor' },
  /** Emitted radiance. It may exceed 1. */
  emissive: { type: 'color', default: [0, 0, 0], min: 0, gltf: 'emissiveFactor' },
  /** The factor on the slopes of `normalMap`. */
  normalScale: { type: 'number', default: 1, gltf: 'normalTexture/scale' },
  /** How much of `occlusionMap` applies. */
  occlusionStrength: { type: 'number', default: 1, min: 0, max: 1, gltf: 'occlusionTexture/strength' },
  /** Whether opacity is ignored, cuts the surface out, or blends it with what lies behind. */
  alphaMode: { type: 'choice', default: 'opaque', choices: ALPHA_MODES, gltf: 'alphaMode' },
  /** With `mask`, the surface exists where its opacity is at least this. */
  alphaCutoff: { type: 'number', default: 0.5, min: 0, gltf: 'alphaCutoff' },
  /** Whether the back of each triangle is seen and lit too. */
  doubleSided: { type: 'flag', default: false, gltf: 'doubleSided' },
  /** The share of light that glass passes. It is not shaded: it only tells a clear bulb from an opaque one. */
  transmission: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    gltf: 'extensions/KHR_materials_transmission/transmissionFactor',
  },
  /** Whether the forward path lights the surface at its vertices and interpolates the result (Gouraud shading). */
  perVertex: { type: 'flag', default: false },
} as const satisfies Record<string, MaterialProperty>;

/** The name of a row of `MATERIAL_PROPERTIES`. */
export type PropertyName = keyof typeof MATERIAL_PROPERTIES;

/** A row of `MATERIAL_MAPS`. */
export interface MaterialMap {
  /** The encoding of red, green and blue. Alpha is always linear. */
  colorSpace: 'srgb' | 'linear';
  /**
   * What its channels hold. Those named for a property multiply it. `smoothness` multiplies one minus the roughness,
   * and `normal` and `occlusion` have their strengths in `normalScale` and `occlusionStrength`.
   */
  channels: { [Name in PropertyName | 'smoothness' | 'normal' | 'occlusion']?: 'r' | 'g' | 'b' | 'a' | 'rgb' };
  /** A property that must be given for the map to be read. */
  requires?: PropertyName;
  /** The path of its texture reference in the JSON of a glTF material. */
  gltf: string;
}

/** Each texture of a material, with its channels, its colour space and its source in glTF. */
export const MATERIAL_MAPS = {
  /** Colour, with opacity in alpha. */
  baseColorMap: {
    colorSpace: 'srgb',
    channels: { baseColor: 'rgb', opacity: 'a' },
    gltf: 'pbrMetallicRoughness/baseColorTexture',
  },
  /** Roughness in green and metallic in blue. */
  metallicRoughnessMap: {
    colorSpace: 'linear',
    channels: { roughness: 'g', metallic: 'b' },
    gltf: 'pbrMetallicRoughness/metallicRoughnessTexture',
  },
  /** Specular colour, with smoothness in alpha. It is read only in the specular workflow. */
  specularGlossinessMap: {
    colorSpace: 'srgb',
    channels: { specular: 'rgb', smoothness: 'a' },
    requires: 'specular',
    gltf: 'extensions/KHR_materials_pbrSpecularGlossiness/specularGlossinessTexture',
  },
  /** Normals in tangent space, with +Y towards the top of the image. */
  normalMap: { colorSpace: 'linear', channels: { normal: 'rgb' }, gltf: 'normalTexture' },
  /** The share of ambient light that arrives, in red. It does not darken direct light. */
  occlusionMap: { colorSpace: 'linear', channels: { occlusion: 'r' }, gltf: 'occlusionTexture' },
  /** The colour of the emitted light. */
  emissiveMap: { colorSpace: 'srgb', channels: { emissive: 'rgb' }, gltf: 'emissiveTexture' },
} as const satisfies Record<string, MaterialMap>;

/** The name of a row of `MATERIAL_MAPS`. */
export type MapName = keyof typeof MATERIAL_MAPS;

/** The rows of `MATERIAL_PROPERTIES`, to loop over. */
export const PROPERTY_ROWS = /* @__PURE__ */ Object.entries(MATERIAL_PROPERTIES) as [PropertyName, MaterialProperty][];

/** The rows of `MATERIAL_MAPS`, to loop over. */
export const MAP_ROWS = /* @__PURE__ */ Object.entries(MATERIAL_MAPS) as [MapName, MaterialMap][];
