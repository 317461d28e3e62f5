// The kernels allocate nothing and keep no state between calls that another thread could see.
// Every address comes from the host, whose allocations are padded to a multiple of 16 bytes.

export { bsdfScratchBytes, evaluateBsdfs, sampleBsdfs } from './bsdf/queries';
export { composeRows } from './denoise/compose';
export { filterRows, filterScratchBytes } from './denoise/filter';
export { downsampleRow, trimPoles, widenRow } from './environment/panorama';
export { prefilterScratchBytes, prefilterTile } from './environment/prefilter';
export { finishTree, scatterRow } from './environment/tree';
export { heapBase } from './heap';
export { directScratchBytes, directTile } from './integrators/direct';
export { indirectScratchBytes, indirectTile } from './integrators/indirect';
export { occlusionScratchBytes, occlusionTile } from './integrators/occlusion';
export { panoramaRow, panoramaScratchBytes } from './integrators/panorama';
export { pathScratchBytes, pathTile } from './integrators/path';
export { realtimeScratchBytes, realtimeTile } from './integrators/realtime';
export { volumeScratchBytes, volumeTask } from './integrators/volume';
export { materialScratchBytes, materialTile } from './lightmap/material';
export { passBand } from './lightmap/passes';
export { reflectionScratchBytes, reflectionTile } from './lightmap/reflections';
export { stitchSeams } from './lightmap/seams';
export { surveyScratchBytes, surveyTile } from './lightmap/survey';
export { deinterleave, interleave } from './shading/interleave';
export { shadePlanes, shadeScratchBytes } from './shading/planar';
export { shadeVertices } from './shading/vertex';
export { buildMipmaps } from './surface/mipmaps';
export { bakeFalloffCurve, bakeFalloffPoints, sampleAttenuation } from './tables/attenuation';
export { bakeSpotCookie, sampleCookie } from './tables/cookie';
export { bakeDfgRow, bakeDfgTask } from './tables/dfg';
export { fitLtcRow, ltcScratchBytes } from './tables/ltc';
export { intersectRays, rayScratchBytes, shadowRays } from './trace/batches';
export { buildScratchBytes, buildSubtree, buildTop, joinSubtrees } from './trace/build';
export { listSlots, markSides } from './trace/bvh';
export { packSubtree } from './trace/pack';
export { placeTriangles } from './trace/place';
export { buildPyramid, pyramidBytes } from './transport/brightness';
export { listEmitters } from './transport/emitters';
export { buildLightTree } from './transport/light-tree-build';
export { listBrightTexels, listSkyStarts } from './transport/sky';
