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

/** What the `gltf` model can add to a core material. Each is one of glTF's extensions, but that `specular` includes `ior`. */
export const LAYERS = [
  'specular',
  'iridescence',
  'anisotropy',
  'clearcoat',
  'sheen',
  'transmission',
  'volume',
  'dispersion',
  'diffuseTransmission',
] as const;
/** The name of a layer. */
export type LayerName = (typeof LAYERS)[number];

/** A row of `MATERIAL_PROPERTIES`. A colour is linear RGB, and its range holds for each channel. */
export type MaterialProperty = (
  | { type: 'number'; default: number; min?: number; max?: number; gltfDefault?: number }
  | { type: 'color'; default?: Readonly<Vec3>; min?: number; max?: number }
  | { type: 'choice'; default: string; choices: readonly string[] }
  | { type: 'flag'; default: boolean }
) & {
  /** Its path in the JSON of a glTF material. Where that is absent it is `gltfDefault` or, with none, `default`. */
  gltf?: string;
  /** The layer that reads it. A core property has none. */
  layer?: LayerName;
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
  /** With `blend`, opacity fades only the diffuse light, as in Unity's Transparent mode. A material with layers ignores it. */
  preserveSpecular: { type: 'flag', default: false },
  /** Whether the back of each triangle is seen and lit too. */
  doubleSided: { type: 'flag', default: false, gltf: 'doubleSided' },
  /** Whether the forward path lights the surface at its vertices and interpolates the result (Gouraud shading). */
  perVertex: { type: 'flag', default: false },
  /** The index of refraction of a non-metal, which sets its reflectance and bends light in a volume. 0 reflects all light. */
  ior: { type: 'number', default: 1.5, min: 0, layer: 'specular', gltf: 'extensions/KHR_materials_ior/ior' },
  /** The factor on a non-metal's reflection, at every angle. */
  specularFactor: {
    type: 'number',
    default: 1,
    min: 0,
    max: 1,
    layer: 'specular',
    gltf: 'extensions/KHR_materials_specular/specularFactor',
  },
  /** The factor on a non-metal's reflectance seen head on. */
  specularColor: {
    type: 'color',
    default: [1, 1, 1],
    min: 0,
    layer: 'specular',
    gltf: 'extensions/KHR_materials_specular/specularColorFactor',
  },
  /** How much of the surface has a thin film, whose colour turns with the view. */
  iridescence: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    layer: 'iridescence',
    gltf: 'extensions/KHR_materials_iridescence/iridescenceFactor',
  },
  /** The film's index of refraction. */
  iridescenceIor: {
    type: 'number',
    default: 1.3,
    min: 1,
    layer: 'iridescence',
    gltf: 'extensions/KHR_materials_iridescence/iridescenceIor',
  },
  /** The film's thickness where its map is 0, in nanometres. */
  iridescenceThicknessMinimum: {
    type: 'number',
    default: 100,
    min: 0,
    layer: 'iridescence',
    gltf: 'extensions/KHR_materials_iridescence/iridescenceThicknessMinimum',
  },
  /** The film's thickness in nanometres, where it has no map or that is 1. */
  iridescenceThicknessMaximum: {
    type: 'number',
    default: 400,
    min: 0,
    layer: 'iridescence',
    gltf: 'extensions/KHR_materials_iridescence/iridescenceThicknessMaximum',
  },
  /** How far highlights stretch along the tangent, as on brushed metal. */
  anisotropy: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    layer: 'anisotropy',
    gltf: 'extensions/KHR_materials_anisotropy/anisotropyStrength',
  },
  /** The angle from the tangent to that stretch, counter-clockwise in radians. */
  anisotropyRotation: {
    type: 'number',
    default: 0,
    layer: 'anisotropy',
    gltf: 'extensions/KHR_materials_anisotropy/anisotropyRotation',
  },
  /** How much of the surface has a coat of clear varnish. */
  clearcoat: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    layer: 'clearcoat',
    gltf: 'extensions/KHR_materials_clearcoat/clearcoatFactor',
  },
  /** The coat's perceptual roughness. */
  clearcoatRoughness: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    layer: 'clearcoat',
    gltf: 'extensions/KHR_materials_clearcoat/clearcoatRoughnessFactor',
  },
  /** The factor on the slopes of `clearcoatNormalMap`. */
  clearcoatNormalScale: {
    type: 'number',
    default: 1,
    layer: 'clearcoat',
    gltf: 'extensions/KHR_materials_clearcoat/clearcoatNormalTexture/scale',
  },
  /** The colour of the fibres that stand on cloth. Black is none. */
  sheenColor: {
    type: 'color',
    default: [0, 0, 0],
    min: 0,
    max: 1,
    layer: 'sheen',
    gltf: 'extensions/KHR_materials_sheen/sheenColorFactor',
  },
  /** How far the fibres lean. At low values, sheen shows only at the rim. */
  sheenRoughness: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    layer: 'sheen',
    gltf: 'extensions/KHR_materials_sheen/sheenRoughnessFactor',
  },
  /** The share of the light under a non-metal's surface that goes on through it, as in glass, tinted by the base colour. */
  transmission: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    layer: 'transmission',
    gltf: 'extensions/KHR_materials_transmission/transmissionFactor',
  },
  /** The depth of the solid behind the surface, in the mesh's own units. At 0 it is a thin wall, which bends no light. */
  thickness: {
    type: 'number',
    default: 0,
    min: 0,
    layer: 'volume',
    gltf: 'extensions/KHR_materials_volume/thicknessFactor',
  },
  /** What is left of white light after `attenuationDistance` in the solid. */
  attenuationColor: {
    type: 'color',
    default: [1, 1, 1],
    min: 0,
    max: 1,
    layer: 'volume',
    gltf: 'extensions/KHR_materials_volume/attenuationColor',
  },
  /** That distance, in world units. */
  attenuationDistance: {
    type: 'number',
    default: Infinity,
    min: 0,
    max: Infinity,
    layer: 'volume',
    gltf: 'extensions/KHR_materials_volume/attenuationDistance',
  },
  /** How far the solid parts light into colours: 20 over its Abbe number. */
  dispersion: {
    type: 'number',
    default: 0,
    min: 0,
    layer: 'dispersion',
    gltf: 'extensions/KHR_materials_dispersion/dispersion',
  },
  /** The share of diffuse light that leaves by the far side, as in a leaf or paper. */
  diffuseTransmission: {
    type: 'number',
    default: 0,
    min: 0,
    max: 1,
    layer: 'diffuseTransmission',
    gltf: 'extensions/KHR_materials_diffuse_transmission/diffuseTransmissionFactor',
  },
  /** The colour of that light. */
  diffuseTransmissionColor: {
    type: 'color',
    default: [1, 1, 1],
    min: 0,
    max: 1,
    layer: 'diffuseTransmission',
    gltf: 'extensions/KHR_materials_diffuse_transmission/diffuseTransmissionColorFactor',
  },
} as const satisfies Record<string, MaterialProperty>;

/** The name of a row of `MATERIAL_PROPERTIES`. */
export type PropertyName = keyof typeof MATERIAL_PROPERTIES;

/** What only a map holds. */
export type MapQuantity =
  'smoothness' | 'normal' | 'occlusion' | 'iridescenceThickness' | 'anisotropyDirection' | 'clearcoatNormal';

/** A row of `MATERIAL_MAPS`. */
export interface MaterialMap {
  /** The encoding of red, green and blue. Alpha is always linear. */
  colorSpace: 'srgb' | 'linear';
  /**
   * What its channels hold. Those named for a property multiply it. `smoothness` multiplies one minus the roughness,
   * and `normal` and `occlusion` have their strengths in `normalScale` and `occlusionStrength`.
   */
  channels: { [Name in PropertyName | MapQuantity]?: 'r' | 'g' | 'b' | 'a' | 'rgb' };
  /** A property that must be given for the map to be read. */
  requires?: PropertyName;
  /** The layer that reads it. A core map has none. */
  layer?: LayerName;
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
  /** The strength of a non-metal's reflection, in alpha. */
  specularFactorMap: {
    colorSpace: 'linear',
    channels: { specularFactor: 'a' },
    layer: 'specular',
    gltf: 'extensions/KHR_materials_specular/specularTexture',
  },
  /** The colour of that reflection. */
  specularColorMap: {
    colorSpace: 'srgb',
    channels: { specularColor: 'rgb' },
    layer: 'specular',
    gltf: 'extensions/KHR_materials_specular/specularColorTexture',
  },
  /** Where the film lies, in red. */
  iridescenceMap: {
    colorSpace: 'linear',
    channels: { iridescence: 'r' },
    layer: 'iridescence',
    gltf: 'extensions/KHR_materials_iridescence/iridescenceTexture',
  },
  /** The film's thickness in green, from its minimum to its maximum. */
  iridescenceThicknessMap: {
    colorSpace: 'linear',
    channels: { iridescenceThickness: 'g' },
    layer: 'iridescence',
    gltf: 'extensions/KHR_materials_iridescence/iridescenceThicknessTexture',
  },
  /** The direction of the stretch in red and green, in tangent space, and its strength in blue. */
  anisotropyMap: {
    colorSpace: 'linear',
    channels: { anisotropyDirection: 'rgb', anisotropy: 'b' },
    layer: 'anisotropy',
    gltf: 'extensions/KHR_materials_anisotropy/anisotropyTexture',
  },
  /** Where the coat lies, in red. */
  clearcoatMap: {
    colorSpace: 'linear',
    channels: { clearcoat: 'r' },
    layer: 'clearcoat',
    gltf: 'extensions/KHR_materials_clearcoat/clearcoatTexture',
  },
  /** The coat's roughness, in green. */
  clearcoatRoughnessMap: {
    colorSpace: 'linear',
    channels: { clearcoatRoughness: 'g' },
    layer: 'clearcoat',
    gltf: 'extensions/KHR_materials_clearcoat/clearcoatRoughnessTexture',
  },
  /** The coat's normals. The coat does not follow `normalMap`. */
  clearcoatNormalMap: {
    colorSpace: 'linear',
    channels: { clearcoatNormal: 'rgb' },
    layer: 'clearcoat',
    gltf: 'extensions/KHR_materials_clearcoat/clearcoatNormalTexture',
  },
  /** The colour of the fibres. */
  sheenColorMap: {
    colorSpace: 'srgb',
    channels: { sheenColor: 'rgb' },
    layer: 'sheen',
    gltf: 'extensions/KHR_materials_sheen/sheenColorTexture',
  },
  /** Their roughness, in alpha. */
  sheenRoughnessMap: {
    colorSpace: 'linear',
    channels: { sheenRoughness: 'a' },
    layer: 'sheen',
    gltf: 'extensions/KHR_materials_sheen/sheenRoughnessTexture',
  },
  /** Where the surface is glass, in red. */
  transmissionMap: {
    colorSpace: 'linear',
    channels: { transmission: 'r' },
    layer: 'transmission',
    gltf: 'extensions/KHR_materials_transmission/transmissionTexture',
  },
  /** The depth of the solid, in green. */
  thicknessMap: {
    colorSpace: 'linear',
    channels: { thickness: 'g' },
    layer: 'volume',
    gltf: 'extensions/KHR_materials_volume/thicknessTexture',
  },
  /** Where diffuse light passes, in alpha. */
  diffuseTransmissionMap: {
    colorSpace: 'linear',
    channels: { diffuseTransmission: 'a' },
    layer: 'diffuseTransmission',
    gltf: 'extensions/KHR_materials_diffuse_transmission/diffuseTransmissionTexture',
  },
  /** The colour of that light. */
  diffuseTransmissionColorMap: {
    colorSpace: 'srgb',
    channels: { diffuseTransmissionColor: 'rgb' },
    layer: 'diffuseTransmission',
    gltf: 'extensions/KHR_materials_diffuse_transmission/diffuseTransmissionColorTexture',
  },
} as const satisfies Record<string, MaterialMap>;

/** The name of a row of `MATERIAL_MAPS`. */
export type MapName = keyof typeof MATERIAL_MAPS;

/** The rows of `MATERIAL_PROPERTIES`, to loop over. */
export const PROPERTY_ROWS = /* @__PURE__ */ Object.entries(MATERIAL_PROPERTIES) as [PropertyName, MaterialProperty][];

/** The rows of `MATERIAL_MAPS`, to loop over. */
export const MAP_ROWS = /* @__PURE__ */ Object.entries(MATERIAL_MAPS) as [MapName, MaterialMap][];
