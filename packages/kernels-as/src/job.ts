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
  /** Whether workers share the job's memory. If not, each is sent a copy. */
  readonly shared: boolean;
  /** Runs and collects every task on this thread, and yields after each. */
  runHere(): Generator<unknown, void>;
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
  const shared = !(kernels.heap.memory.buffer instanceof ArrayBuffer);
  return {
    taskCount: plan.taskCount,
    collect,
    shared,
    *runHere() {
      const scratch = arena.allocate(scratchBytes);
      for (let task = 0; task < plan.taskCount; task++) {
        kernels.call[plan.kernel](plan.record, scratch, task);
        yield collect(task, arena.floats(scratch, plan.resultFloats).slice());
      }
    },
    describe() {
      const scratch = arena.allocate(scratchBytes);
      const { memory, top } = kernels.heap;
      return {
        ...plan,
        scratch,
        module: kernels.module,
        memory: shared ? memory : new Uint8Array(memory.buffer, 0, top).slice(),
      };
    },
    dispose: () => arena.dispose(),
  };
}

/** Work whose jobs write to the kernels' memory. Each must have run there before the work goes on. */
export type Steps<Result> = Generator<Job, Result>;

/** Runs work and its jobs on this thread. */
export function runStepsHere<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    Array.from(step.value.runHere());
    step.value.dispose();
  }
}
