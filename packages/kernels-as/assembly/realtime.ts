// The few kernels that a real-time renderer needs, as a module of their own.

export { countClusters, fillClusters } from './clusters';
export { heapBase } from './heap';
export { bakeFalloffCurve, bakeFalloffPoints } from './tables/attenuation';
export { bakeSpotCookie } from './tables/cookie';
export { bakeDfgRow } from './tables/dfg';
