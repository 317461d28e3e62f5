// What Lambent's other packages share. It is no part of the public API, and may change in any release.

export * from './analysis/enclosures';
export { isInsideOut } from './analysis/rooms';
export { findSubject } from './analysis/subject';
export { entryOf } from './entry';
export { quantizeLightmap } from './formats/baked-gltf/quantize';
export * from './formats/half';
export { decodeRgbe } from './formats/hdr/rgbe';
export * from './formats/stored-bake/extension';
export { readSkyAndProbes } from './formats/stored-bake/read';
export * from './geometry/boxes';
export * from './geometry/cut';
export { splitGeometry } from './geometry/split';
export * from './gpu/lightmap';
export * from './gpu/probes';
export * from './gpu/rgb9e5';
export { bakeViewMeshes, hasTexels, withBakeView } from './inspect/bake-views';
export { inFile } from './io/errors';
export { inSlices } from './io/slices';
export { relink } from './nodes/relink';
export { checkScene } from './scene/check';
export { posedMeshes } from './scene/posed';
