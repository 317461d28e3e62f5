// What `@lambent/bake` builds its jobs from. It is no part of the public API, and may change in any release.

export { KERNELS_VERSION } from '../build/version';
export * from './bsdf';
export * from './dfg-job';
export type { Film } from './film';
export { type Job, type JobCall, type JobImage, runStepsHere, type Steps } from './job';
export { JobMemory } from './job-memory';
export { loadClearingKernels } from './kernels';
export { SIDE_FLAGS, TEXEL_FLAGS } from './layout';
export * from './lightmap-world';
export type { Picture, PictureOptions } from './picture';
export * from './prefilter-job';
export * from './probe-jobs';
export * from './realtime-job';
export type { Region } from './runtime/heap';
export type { TexelBuffer } from './texel-buffer';
export * from './traced-world';
export { prepareTracer } from './tracer';
export type { World } from './world/world';
