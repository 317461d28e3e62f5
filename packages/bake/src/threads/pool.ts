import type { Job } from '@lambent/kernels-as/internal';
import { checkInteger } from '@lambent/math/internal';
import { threads } from '#threads';
import { serve } from './serve';
import type { Reply, Thread } from './threads';

/** The options of every job that runs on worker threads. */
export interface WorkOptions {
  /** The number of workers. The default is one for each core. The result does not depend on it. */
  threads?: number;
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

/** Workers for the length of one piece of work. They start at once, and boot while the caller prepares a job. */
export class Pool {
  private readonly workers: Thread[];
  private onReply: (worker: number, reply: Reply) => void;
  private earlyFailure?: Reply;

  private constructor(
    count: number,
    private readonly signal: AbortSignal | undefined,
  ) {
    this.onReply = (_, reply) => {
      if ('error' in reply) this.earlyFailure = reply;
    };
    const start = count > 0 ? threads.start : startOnThisThread;
    this.workers = Array.from({ length: count || 1 }, (_, worker) => start((reply) => this.onReply(worker, reply)));
  }

  /** Runs `work` with at most `usefulThreads` workers, and stops them however it ends. */
  static async use<Result>(
    options: WorkOptions,
    usefulThreads: number,
    work: (pool: Pool) => Promise<Result>,
  ): Promise<Result> {
    options.signal?.throwIfAborted();
    const wanted = checkInteger(
      'threads',
      options.threads ?? Math.min(threads.available(), MAX_THREADS),
      1,
      MAX_THREADS,
    );
    const pool = new Pool(
      usefulThreads > TOO_SMALL_FOR_A_THREAD ? Math.min(wanted, Math.ceil(usefulThreads)) : 0,
      options.signal,
    );
    try {
      return await work(pool);
    } finally {
      await pool.stop();
    }
  }

  /** Runs every task of a job, and then disposes of it. */
  async run(job: Job, onProgress?: (fraction: number) => void): Promise<void> {
    const idle = this.onReply;
    let abort = (): void => {};
    try {
      await new Promise<void>((resolve, reject) => {
        abort = () => reject(this.signal?.reason);
        this.signal?.throwIfAborted();
        this.signal?.addEventListener('abort', abort);
        this.dispatch(job, onProgress, resolve, reject);
      });
    } catch (error) {
      // The job's memory cannot be freed while a worker may still be writing to it.
      this.onReply = idle;
      await this.stop();
      throw error;
    } finally {
      this.onReply = idle;
      this.signal?.removeEventListener('abort', abort);
      job.dispose();
    }
  }

  private dispatch(
    job: Job,
    onProgress: WorkOptions['onProgress'],
    resolve: () => void,
    reject: (error: unknown) => void,
  ): void {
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
        done++;
        onProgress?.(done / job.taskCount);
        if (done === job.taskCount) resolve();
      } catch (error) {
        reject(error);
      }
    };
    if (this.earlyFailure) this.onReply(0, this.earlyFailure);
    if (job.taskCount === 0) resolve();
    for (const worker of this.workers) worker.send(job.describe());
    for (let round = 0; round < TASKS_IN_FLIGHT; round++) for (const worker of this.workers.keys()) sendTask(worker);
  }

  private async stop(): Promise<void> {
    await Promise.all(this.workers.map((worker) => worker.stop()));
  }
}
