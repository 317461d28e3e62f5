import { type Kernels, loadKernels } from '@lambent/kernels-as';
import { loadClearingKernels } from '@lambent/kernels-as/internal';

/**
 * Jobs share an instance. Reusing it keeps memory flat over many jobs, since the collector does not count shared memory
 * and would let old instances pile up. Holding it weakly lets an idle program give it back.
 */
function reused(load: () => Promise<Kernels>): () => Promise<Kernels> {
  let recent: WeakRef<Kernels> | undefined;
  return async () => {
    const kernels = recent?.deref() ?? (await load());
    recent = new WeakRef(kernels);
    return kernels;
  };
}

export const jobKernels: () => Promise<Kernels> = reused(() => loadKernels({ shareMemory: true }));

/** The instance of the jobs whose memory is sent to a farm. */
export const farmKernels: () => Promise<Kernels> = reused(loadClearingKernels);
