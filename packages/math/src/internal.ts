// What Lambent's other packages share. It is no part of the public API, and may change in any release.

export { resampleSheenTable, sheenTable, tabulateSheen } from './brdf/sheen-table';
export { TONE_MAPPING_MATRICES } from './color/tone-mapping';
export * from './data/check';
export { cubeTexelSolidAngle } from './data/cube';
export { checkPose, checkRig, MORPHED } from './data/deformation';
export { sampleBilinear, wrapIndex } from './data/grid';
export { emitsLight, hasLayer, isDoubleSided, layerBit, layersOf, unifyWorkflows } from './data/layers';
export {
  checkLightmap,
  directIrradiance,
  LIGHTMAP_MAP_NAMES,
  LIGHTMAP_MAPS,
  type LightmapMapName,
  MAX_LIGHTMAP_LEVEL,
} from './data/lightmap';
export { activeMap, mapOf, needsTangents, tangentMapOf } from './data/maps';
export { MAP_ROWS, PROPERTY_ROWS } from './data/material-table';
export { checkGeometry, checkMesh } from './data/mesh';
export { checkProbes, countVolumeProbes, MAX_VOLUME_PLANES, VOLUME_PROBE } from './data/probes';
export { checkImage } from './data/texture';
export { cookieChannel, spotCookieWidth } from './light/cookie';
export { fogTerms } from './light/fog';
export { checkCookie, newResolvedLight, resolveLightInto } from './light/light';
export * from './light/probes';
export { checkProfile } from './light/profile';
export { byInfluence, fadeOf } from './light/ranking';
export * from './light/terms';
export * from './sampling';
