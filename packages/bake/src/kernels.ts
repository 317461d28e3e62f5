import { type Kernels, loadKernels } from '@lambent/kernels-as';

let recent: WeakRef<Kernels> | undefined;

/**
 * The instance that jobs share. Reusing it keeps memory flat over many jobs, since the collector does not count
 * shared memory and would let old instances pile up. Holding it weakly lets an idle program give it back.
 */
export async function jobKernels(): Promise<Kernels> {
  const kernels = recent?.deref() ?? (await loadKernels({ shareMemory: true }));
  recent = new WeakRef(kernels);
  return kernels;
}
