export * from './attenuation';
export * from './cookie';
export { bakeDfg, DFG_DEFAULTS, type DfgOptions, MAX_DFG_SIZE, shadingDfgTable } from './dfg';
export * from './kernels';
export * from './limits';
export { BATCH_LAYOUTS, type BatchLayout, type BatchScalars, type BatchVectors } from './planes';
export * from './shade';
export * from './shade-vertices';
export { createTracer, type HitBatch, type RayBatch, type Tracer } from './tracer';
