import type { KernelName } from '../build/kernels';
import type { Kernels } from './kernels';
import type { Arena } from './runtime/arena';
import type { Region } from './runtime/heap';
import type { JobDescriptor } from './worker';

/** How a job's tasks are run: the kernel, the address of its record, and the memory that it works in and leaves its result in. */
export interface JobCall {
  kernel: string;
  record: number;
  scratchBytes: number;
  resultFloats: number;
}

/** What another machine needs to run tasks of a job. */
export interface JobImage extends JobCall {
  /** The memory that the tasks read. A region that an earlier job had too is the same object only if its bytes are the same. */
  regions: readonly Region[];
  read(region: Region): Uint8Array;
  /** A rough measure of a task's cost. */
  raysPerTask: number;
}

/** Work cut into tasks that may run in any order, on any thread, with the same result. */
export interface Job {
  readonly taskCount: number;
  /** Makes what one more thread needs to run tasks. Pass it to `joinJob` there. */
  describe(): JobDescriptor;
  /** It is absent if the tasks write to the job's memory, or take less time to run than to send. */
  image?(): JobImage;
  /** Takes in the result of a task. */
  collect(task: number, result: Float32Array): void;
  /** Whether workers share the job's memory. If not, each is sent a copy. */
  readonly shared: boolean;
  /** Runs and collects every task on this thread, and yields after each. */
  runHere(): Generator<unknown, void>;
  /** Frees the job's memory. No thread may be running a task of it. */
  dispose(): void;
}

interface JobPlan extends JobCall, Pick<Job, 'taskCount' | 'collect'> {
  kernel: KernelName;
  /** The kernel's number for the job's task 0. */
  firstTask?: number;
  /** For a job that may run on other machines: what its tasks read besides its own arena. */
  portable?: Pick<JobImage, 'regions' | 'raysPerTask'>;
}

/** @internal */
export function createJob(
  kernels: Kernels,
  arena: Arena,
  { collect, taskCount, firstTask = 0, portable, ...call }: JobPlan,
): Job {
  const { heap } = kernels;
  const shared = !(heap.memory.buffer instanceof ArrayBuffer);
  return {
    taskCount,
    collect,
    shared,
    *runHere() {
      const scratch = arena.allocate(call.scratchBytes);
      for (let task = 0; task < taskCount; task++) {
        kernels.call[call.kernel](call.record, scratch, firstTask + task);
        yield collect(task, arena.floats(scratch, call.resultFloats).slice());
      }
    },
    describe: () => ({
      ...{ ...call, taskCount, firstTask },
      scratch: arena.allocate(call.scratchBytes),
      module: kernels.module,
      memory: shared ? heap.memory : new Uint8Array(heap.memory.buffer, 0, heap.top).slice(),
    }),
    image:
      portable &&
      (() => ({
        ...call,
        raysPerTask: portable.raysPerTask,
        regions: [...portable.regions, ...arena.regions()],
        read: ({ start, end }) => new Uint8Array(heap.memory.buffer, start, end - start),
      })),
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
    try {
      Array.from(step.value.runHere());
    } catch (error) {
      steps.throw(error);
    } finally {
      step.value.dispose();
    }
  }
}
