// What Lambent's other packages share. It is no part of the public API, and may change in any release.

export * from './data/check';
export { cubeTexelSolidAngle } from './data/cube';
export { sampleBilinear } from './data/grid';
export { checkLightmap } from './data/lightmap';
export { activeMap, mapOf } from './data/material';
export { MAP_ROWS, PROPERTY_ROWS } from './data/material-table';
export { checkGeometry, checkMesh } from './data/mesh';
export { checkImage } from './data/texture';
export { checkCookie, checkResolved } from './light/light';
export { checkProfile } from './light/profile';
export { spiralDirection } from './sampling';
