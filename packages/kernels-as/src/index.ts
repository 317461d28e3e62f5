export * from './attenuation';
export * from './cookie';
export { bakeDfg, DFG_DEFAULTS, type DfgOptions, MAX_DFG_SIZE, shadingDfgTable } from './dfg';
export * from './kernels';
export * from './limits';
export * from './shade';
export * from './tracer';
