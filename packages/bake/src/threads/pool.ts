import type { Kernels } from '@lambent/kernels-as';
import { type Job, KERNELS_VERSION, type Steps } from '@lambent/kernels-as/internal';
import { checkInteger } from '@lambent/math/internal';
import { inSlices } from '@lambent/scene/internal';
import { threads } from '#threads';
import { farmKernels, jobKernels } from '../kernels';
import type { Farm, FarmOptions } from './farm';
import { serve } from './serve';
import type { Reply, Thread } from './threads';

/** The options of every job that runs on worker threads. */
export interface WorkOptions {
  /** The number of workers, or those that `shareThreads` keeps. The default is one for each core. The result does not depend on it. */
  threads?: number | SharedThreads;
  /** Stops the work, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  /** Called with the share done, from 0 to 1. */
  onProgress?: (fraction: number) => void;
}

export const WORK_OPTIONS: readonly (keyof WorkOptions)[] = ['threads', 'signal', 'onProgress'];

/** The most threads that a job can use. */
export const MAX_THREADS = 256;

/** Each worker is kept this many tasks ahead, so that it does not wait for the main thread between them. */
const TASKS_IN_FLIGHT = 4;

/** Work worth less than this share of a thread takes a few milliseconds, and is done without one. */
const TOO_SMALL_FOR_A_THREAD = 0.125;

function startOnThisThread(onReply: (reply: Reply) => void): Thread {
  let stopped = false;
  const handle = serve((reply) => stopped || onReply(reply));
  return {
    send: handle,
    async stop() {
      stopped = true;
      // Tasks that were already sent run in turn before this resumes.
      await handle(-1);
    },
  };
}

/** Workers that outlast one render or bake. Pass it as the `threads` of each. */
export interface SharedThreads {
  /** Ends the workers, once the work that has them is done. A program does not end while they run. */
  stop(): Promise<void>;
}

export function threadCount(wanted: number | undefined): number {
  return checkInteger('threads', wanted ?? Math.min(threads.available(), MAX_THREADS), 1, MAX_THREADS);
}

/** Starts workers for a series of renders or bakes, which then take them in turn. The default is one for each core. */
export function shareThreads(count?: number): SharedThreads {
  return new SharedPool(threadCount(count));
}

class SharedPool implements SharedThreads {
  private readonly pool: Pool;
  private turn: Promise<unknown> = Promise.resolve();

  constructor(count: number) {
    this.pool = new Pool(count);
  }

  lend<Result>(work: (pool: Pool) => Promise<Result>): Promise<Result> {
    const result = this.turn.then(() => work(this.pool));
    this.turn = result.catch(() => {});
    return result;
  }

  stop(): Promise<void> {
    return this.lend((pool) => pool.stop());
  }
}

/** Workers that start at once, and boot while the caller prepares a job. With a `count` of 0, this thread does the work. */
export class Pool {
  private workers: Thread[] = [];
  private onReply?: (worker: number, reply: Reply) => void;
  private earlyFailure?: Reply;
  private signal?: AbortSignal;
  private farm?: Farm;

  constructor(private readonly count: number) {
    this.start();
  }

  /** Runs `work` with the options' shared workers or else at most `usefulThreads` new ones, which stop however it ends. */
  static async use<Result>(
    { threads: wanted, signal, farm }: WorkOptions & FarmOptions,
    usefulThreads: number,
    work: (pool: Pool) => Promise<Result>,
  ): Promise<Result> {
    const runWith = (pool: Pool): Promise<Result> => {
      signal?.throwIfAborted();
      pool.signal = signal;
      pool.farm = farm;
      return work(pool);
    };
    signal?.throwIfAborted();
    if (farm !== undefined && typeof farm?.runTasks !== 'function')
      throw new TypeError('farm must be the result of await connectFarm(), from @lambent/farm.');
    if (wanted instanceof SharedPool) return wanted.lend(runWith);
    const most = threadCount(wanted as number | undefined);
    const pool = new Pool(usefulThreads > TOO_SMALL_FOR_A_THREAD ? Math.min(most, Math.ceil(usefulThreads)) : 0);
    try {
      return await runWith(pool);
    } finally {
      await pool.stop();
    }
  }

  /** The instance in which to prepare this pool's jobs. */
  kernels(): Promise<Kernels> {
    return this.farm ? farmKernels() : jobKernels();
  }

  /** Runs every task of a job, and then disposes of it. */
  async run(job: Job, onProgress?: (fraction: number) => void): Promise<void> {
    const { farm, signal } = this;
    const { taskCount } = job;
    let done = 0;
    const collect: Job['collect'] = (task, result) => {
      job.collect(task, result);
      done++;
      onProgress?.(done / taskCount);
    };
    try {
      if (farm && job.image)
        await farm.runTasks({ ...job.image(), version: KERNELS_VERSION, taskCount, collect }, signal);
      else await this.runOnThreads({ ...job, collect });
    } finally {
      job.dispose();
    }
  }

  /** Runs a job that writes to the kernels' memory. Workers that would each get a copy of that leave it to this thread. */
  runInPlace(job: Job): Promise<void> {
    return job.shared ? this.run(job) : inSlices(job.runHere(), this.signal).finally(job.dispose);
  }

  async runSteps<Result>(steps: Steps<Result>): Promise<Result> {
    let step = steps.next();
    while (!step.done) {
      step = await this.runInPlace(step.value).then(
        () => steps.next(),
        (error) => steps.throw(error),
      );
    }
    return step.value;
  }

  private async runOnThreads(job: Job): Promise<void> {
    if (this.workers.length === 0) this.start();
    let abort = (): void => {};
    try {
      await new Promise<void>((resolve, reject) => {
        abort = () => reject(this.signal?.reason);
        this.signal?.throwIfAborted();
        this.signal?.addEventListener('abort', abort);
        this.dispatch(job, resolve, reject);
      });
    } catch (error) {
      // The job's memory cannot be freed while a worker may still be writing to it.
      await this.stop();
      throw error;
    } finally {
      this.onReply = undefined;
      this.signal?.removeEventListener('abort', abort);
    }
  }

  private dispatch(job: Job, resolve: () => void, reject: (error: unknown) => void): void {
    let sent = 0;
    let done = 0;
    const sendTask = (worker: number): void => {
      if (sent < job.taskCount) this.workers[worker].send(sent++);
    };
    this.onReply = (worker, reply) => {
      try {
        if ('error' in reply) throw new Error(`A worker thread failed: ${reply.error}.`);
        sendTask(worker);
        job.collect(reply.task, reply.result);
        if (++done === job.taskCount) resolve();
      } catch (error) {
        reject(error);
      }
    };
    if (this.earlyFailure) this.onReply(0, this.earlyFailure);
    if (job.taskCount === 0) resolve();
    for (const worker of this.workers) worker.send(job.describe());
    for (let round = 0; round < TASKS_IN_FLIGHT; round++) for (const worker of this.workers.keys()) sendTask(worker);
  }

  /** A later job starts new workers. */
  async stop(): Promise<void> {
    const { workers } = this;
    this.workers = [];
    await Promise.all(workers.map((worker) => worker.stop()));
  }

  private start(): void {
    const start = this.count > 0 ? threads.start : startOnThisThread;
    const workers = Array.from({ length: this.count || 1 }, (_, worker) =>
      start((reply) => {
        if (workers !== this.workers) return;
        if (this.onReply) this.onReply(worker, reply);
        else if ('error' in reply) this.earlyFailure = reply;
      }),
    );
    this.workers = workers;
    this.earlyFailure = undefined;
  }
}
