// The kernels allocate nothing and keep no state between calls that another thread could see.
// Every address comes from the host, whose allocations are padded to a multiple of 16 bytes.

export { absorbRow, trimPoles, widenRow } from './environment/panorama';
export { prefilterScratchBytes, prefilterTile } from './environment/prefilter';
export { finishTree, scatterRow } from './environment/tree';
export { heapBase } from './heap';
export { addRow, denoiseRow, dilateRow, sealRow, smoothVarianceRow } from './lightmap/filters';
export { stitchSeams } from './lightmap/seams';
export { linkRow } from './lightmap/survey';
export { bakeScratchBytes, bakeTile } from './lightmap/tile';
export { renderScratchBytes, renderTile } from './render/tile';
export { shadePlanes, shadeScratchBytes } from './shading/planar';
export { shadeVertices } from './shading/vertex';
export { buildMipmaps } from './surface/mipmaps';
export { bakeFalloffCurve, bakeFalloffPoints, sampleAttenuation } from './tables/attenuation';
export { bakeSpotCookie, sampleCookie } from './tables/cookie';
export { bakeDfgRow, bakeDfgTask } from './tables/dfg';
export { intersectRays, rayScratchBytes, shadowRays } from './trace/batches';
export { buildNodes, buildScratchBytes, builtLeafCount, packLeaves } from './trace/build';
export { placeTriangles } from './trace/place';
export { buildPyramid, pyramidBytes } from './transport/brightness';
export { listEmitters } from './transport/emitters';
export { listBrightTexels, listSlots } from './transport/lists';
