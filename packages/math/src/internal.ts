// What Lambent's other packages share. It is no part of the public API, and may change in any release.

export { TONE_MAPPING_MATRICES } from './color/tone-mapping';
export * from './data/check';
export { cubeTexelSolidAngle } from './data/cube';
export { sampleBilinear, wrapIndex } from './data/grid';
export { directIrradiance } from './data/lightmap';
export { activeMap, mapOf, unifyWorkflows } from './data/material';
export { MAP_ROWS, PROPERTY_ROWS } from './data/material-table';
export { checkGeometry, checkMesh } from './data/mesh';
export { checkImage } from './data/texture';
export { spotCookieWidth } from './light/cookie';
export { checkCookie, newResolvedLight, resolveLightInto } from './light/light';
export { checkProfile } from './light/profile';
export { sortByInfluence } from './light/ranking';
export * from './light/terms';
export * from './sampling';
