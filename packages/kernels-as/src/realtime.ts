// What a real-time renderer needs of the kernels, without the weight of the ray tracer.

import { binary, type KernelName } from '../build/realtime';
import { instantiate, type KernelInstance } from './runtime/instance';

export { bakeAttenuation } from './attenuation';
export * from './clusters';
export { bakeSpotCookie } from './cookie';
export { shadingDfgTable } from './dfg';

/** An instance of the kernels for tables and light binning. */
export type RealtimeKernels = KernelInstance<KernelName>;

/** Compiles the small module of kernels, the first time, and returns a new instance of it. */
export function loadRealtimeKernels(): Promise<RealtimeKernels> {
  return instantiate(binary, false);
}
