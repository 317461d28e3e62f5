import type { KernelName } from '../build/kernels';
import type { Kernels } from './kernels';
import type { Arena } from './runtime/arena';
import type { JobDescriptor } from './worker';

/** Work cut into tasks that may run in any order, on any thread, with the same result. */
export interface Job {
  readonly taskCount: number;
  /** Makes what one more thread needs to run tasks. Pass it to `joinJob` there. */
  describe(): JobDescriptor;
  /** Takes in the result of a task. */
  collect(task: number, result: Float32Array): void;
  /** Frees the job's memory. No thread may be running a task of it. */
  dispose(): void;
}

interface JobPlan extends Pick<Job, 'taskCount' | 'collect'> {
  kernel: KernelName;
  record: number;
  scratchBytes: number;
  resultFloats: number;
}

/** @internal */
export function createJob(kernels: Kernels, arena: Arena, { collect, scratchBytes, ...plan }: JobPlan): Job {
  return {
    taskCount: plan.taskCount,
    collect,
    describe() {
      const scratch = arena.allocate(scratchBytes);
      const { memory, top } = kernels.heap;
      const unshared = memory.buffer instanceof ArrayBuffer;
      return {
        ...plan,
        scratch,
        module: kernels.module,
        memory: unshared ? new Uint8Array(memory.buffer, 0, top).slice() : memory,
      };
    },
    dispose: () => arena.dispose(),
  };
}
