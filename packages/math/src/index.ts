export * from './algebra/frame';
export {
  axisAngle,
  compose,
  identity,
  invert,
  type Mat4,
  multiplyMatrices,
  type ReadonlyMat4,
  transformDirection,
  transformHomogeneous,
  transformPoint,
  type WritableMat4,
} from './algebra/mat4';
export * from './algebra/normal-matrix';
export * from './algebra/scalar';
export {
  add,
  addScaled,
  copy,
  cross,
  distance,
  dot,
  type Filled,
  halfVector,
  length,
  maxComponent,
  mirrorDirection,
  multiply,
  normalize,
  perChannel,
  type ReadonlyVec,
  reflect,
  scale,
  subtract,
  type Vec2,
  type Vec3,
  type Vec4,
  vec3,
  type WritableVec,
} from './algebra/vec3';
export { distributionCharlie, visibilityCharlie } from './brdf/charlie';
export * from './brdf/classic';
export * from './brdf/dfg';
export * from './brdf/gltf';
export * from './brdf/iridescence';
export * from './brdf/microfacet';
export { sheenAlbedo } from './brdf/sheen-table';
export * from './brdf/standard';
export {
  type BRDFData,
  directBRDFSpecular,
  environmentBRDF,
  environmentFresnelTerm,
  initializeBRDFData,
  lightingPhysicallyBased,
} from './brdf/urp';
export * from './brdf/volume';
export {
  type DiffuseAndSpecular,
  diffuseAndSpecular,
  diffuseAndSpecularFromMetallic,
  energyConservationBetweenDiffuseAndSpecular,
  kDielectricSpec,
  kDieletricSpec,
  oneMinusReflectivityFromMetallic,
  type Reflectance,
} from './brdf/workflow';
export { bsdfPdf, evaluateBsdf, LOBE_NAMES, type LobeName, lobesOf, sampleBsdf } from './bsdf/bsdf';
export { type LayerLight, multiscatterAlbedo } from './bsdf/environment';
export type { BsdfSurface } from './bsdf/surface';
export * from './color/exposure';
export * from './color/srgb';
export { TONE_MAPPERS, type ToneMapper, toneMap, toneMapAces, toneMapAgx, toneMapNeutral } from './color/tone-mapping';
export * from './data/camera';
export { type Cube, type CubeUv, cubeDirection, cubeFaceUv, panoramaDirection, sampleCube } from './data/cube';
export { deform } from './data/deformation';
export { WRAP_MODES, type WrapMode } from './data/grid';
export type { LayerProperty, LayerValues } from './data/layers';
export { type Lightmap, MAX_LIGHTMAP_SIZE } from './data/lightmap';
export { type Material, type MaterialMaps, type ResolvedMaterial, resolveMaterial } from './data/material';
export {
  ALPHA_MODES,
  type AlphaMode,
  LAYERS,
  type LayerName,
  MATERIAL_MAPS,
  MATERIAL_PROPERTIES,
  type MapName,
  type MapQuantity,
  type MaterialMap,
  type MaterialProperty,
  type PropertyName,
  SHADING_MODELS,
  type ShadingModel,
} from './data/material-table';
export type { Deformation, MorphTarget, Rig } from './data/mesh';
export {
  type Geometry,
  MAX_TRIANGLES,
  MESH_BAKE_MODES,
  type Mesh,
  type MeshBakeMode,
  SHADOW_CASTING,
  type ShadowCasting,
} from './data/mesh';
export {
  type IrradianceVolume,
  MAX_REFLECTION_PROBES,
  type ProbeSpace,
  type Probes,
  type ReflectionProbe,
} from './data/probes';
export { FILTERS, type Filter, type Image, resolveTexture, type Texture } from './data/texture';
export { lightIlluminance, sourceSine } from './light/area';
export { angleAttenuation, coneAttenuation, defaultInnerConeAngle, getSpotAngleAttenuation } from './light/cone';
export { projectCookie, sampleCookie, worldToLight } from './light/cookie';
export * from './light/environment';
export * from './light/falloff';
export { FOG_MODES, type Fog, type FogMode, fogFactor } from './light/fog';
export * from './light/incident';
export {
  type Cookie,
  effectiveRange,
  isAreaLight,
  LIGHT_BAKE_MODES,
  LIGHT_IMPORTANCES,
  LIGHT_TYPES,
  type Light,
  type LightBakeMode,
  type LightImportance,
  type LightType,
  lightArea,
  MAX_LIGHTS,
  type ResolvedLight,
  resolveLight,
} from './light/light';
export * from './light/ltc';
export * from './light/ltc-table';
export { type LightProfile, type ProfileTotals, profileTotals, sampleProfile } from './light/profile';
export { type ForwardLights, lightInfluence, rankLights } from './light/ranking';
export {
  addLightToSH9,
  deringSH9,
  evaluateSH9,
  type PackedSH9,
  packSH9,
  projectSH9,
  type SH9,
  shadeSH9,
  uniformSH9,
} from './light/sh9';
export * from './light/vertex-lights';
export * from './shade';
export * from './unity';
