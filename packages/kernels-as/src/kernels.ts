import type { KernelName } from '../build/kernels';
import { instantiate, type KernelInstance } from './runtime/instance';

/** An instance of all the kernels, from `loadKernels`. */
export type Kernels = KernelInstance<KernelName>;

/** The options of `loadKernels`. */
export interface KernelOptions {
  /**
   * Lets workers read this instance's memory in place of a copy each, where the host has SharedArrayBuffer.
   * It has no effect on results.
   */
  shareMemory?: boolean;
}

/** Compiles the kernels, the first time, and returns a new instance of them. */
export async function loadKernels({ shareMemory = false }: KernelOptions = {}): Promise<Kernels> {
  const shared = shareMemory && typeof SharedArrayBuffer !== 'undefined';
  const { binary } = await (shared ? import('../build/kernels-threaded') : import('../build/kernels'));
  return instantiate(binary, shared);
}

/** An instance whose memory follows from its present work alone, and so can be named by its content and sent elsewhere. */
export async function loadClearingKernels(): Promise<Kernels> {
  const kernels = await loadKernels({ shareMemory: true });
  kernels.heap.clears = true;
  return kernels;
}
