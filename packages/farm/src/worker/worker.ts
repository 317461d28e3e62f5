import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { KERNELS_VERSION, threadCount } from '@lambent/bake/internal';
import { type Job, WaitingError, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import * as v from 'valibot';
import {
  EXPIRY_SECONDS,
  endChannel,
  inputsKey,
  JobData,
  type JobReturn,
  LOCK_MS,
  MAX_RESULT_BYTES,
  PREFIX,
  QUEUE,
  resultsKey,
  workerChannel,
} from '../protocol';
import { FarmError, Server } from '../server';
import { tidyQueue } from '../tidy';
import { Downloads, MissingInput } from './downloads';
import { TaskRunner } from './tasks';

/** Does the jobs that clients `submit`. `lambent worker` has one that renders the pictures of a batch. */
export interface FileRunner {
  version: string;
  /** It must leave this thread free, or the job is taken for stalled. A file's `name` follows from its content. */
  run(job: {
    settings: unknown;
    files: { name: string; read(): Promise<Uint8Array> }[];
    threads: number;
    signal: AbortSignal;
    onProgress(fraction: number): void;
  }): Promise<Uint8Array>;
  /** Frees what it keeps between jobs. */
  release(): void;
}

/** The options of `startWorker`. */
export interface WorkerOptions {
  /** The jobs that it does at once. The default is one for each core. */
  threads?: number;
  files?: FileRunner;
  /** Called when it refuses a job, when one fails, and when it loses Redis. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

/** A worker that is taking jobs. */
export interface FarmWorker {
  /** Its server's URL, with no user or password. */
  readonly server: string;
  readonly threads: number;
  /** Hands its jobs back to the queue, and disconnects. */
  stop(): Promise<void>;
}

/** A worker frees its memory when a run ends or, if the client has died, after this long with no job. */
const IDLE_MS = 600_000;

const PROGRESS_MS = 500;
const RETRY_MS = 1000;
const STOP_MS = 2000;

/** A result is kept only while its run goes on, and the first of two workers to finish a job decides it. */
const STORE_RESULT = `
if redis.call('EXISTS', KEYS[1]) == 0 then return end
redis.call('HSETNX', KEYS[2], ARGV[1], ARGV[2])
redis.call('EXPIRE', KEYS[2], ARGV[3])`;

class RunningWorker implements FarmWorker {
  readonly server: string;
  private readonly worker: Worker<unknown, JobReturn>;
  private readonly downloads: Downloads;
  private readonly tasks: TaskRunner;
  /** What stops each job that is under way, with its ID. */
  private readonly active = new Map<AbortController, string>();
  private readonly idle = setTimeout(() => this.release(), IDLE_MS).unref();
  private runEnded = false;
  private stopped?: Promise<void>;

  constructor(
    private readonly redis: Server,
    control: Redis,
    private readonly data: Redis,
    readonly threads: number,
    private readonly warn: (message: string) => void,
    private readonly files?: FileRunner,
  ) {
    this.server = redis.name;
    this.downloads = new Downloads(data);
    this.tasks = new TaskRunner(this.downloads);
    this.worker = new Worker(QUEUE, (job, token) => this.process(job, token), {
      connection: control,
      prefix: PREFIX,
      concurrency: threads,
      lockDuration: LOCK_MS,
      runRetryDelay: RETRY_MS,
      // Clients check for stalled jobs.
      skipStalledCheck: true,
    });
    // A run may end before its last job does, and its client then cannot clear the queue's keys.
    const tidy = (job?: Job): void => void tidyQueue(control, String(job?.data?.run)).catch(() => {});
    this.worker.on('completed', tidy).on('failed', tidy);
    this.worker.on(
      'error',
      (error) => control.status === 'ready' && !this.stopped && warn(redis.explain(error).message),
    );
    let connected = true;
    control.on('ready', () => (connected = true));
    control.on('reconnecting', () => {
      if (connected) warn(`Redis at ${redis.name} does not answer. Waiting for it.`);
      connected = false;
    });
  }

  /** Stops the jobs whose IDs start so. */
  end(prefix: string): void {
    for (const [stop, id] of this.active) if (id.startsWith(prefix)) stop.abort();
    this.runEnded = true;
    this.release();
  }

  stop(): Promise<void> {
    this.stopped ??= (async () => {
      const closing = this.worker.close();
      for (const stop of this.active.keys()) stop.abort();
      await Promise.race([closing, sleep(STOP_MS, undefined, { ref: false })]);
      clearTimeout(this.idle);
      this.redis.disconnect();
      await this.release();
    })();
    return this.stopped;
  }

  private async release(): Promise<void> {
    if (this.active.size > 0) return;
    this.runEnded = false;
    this.downloads.clear();
    this.files?.release();
    await this.tasks.release();
  }

  private async process(job: Job, token?: string): Promise<JobReturn> {
    const stop = new AbortController();
    this.active.set(stop, job.id as string);
    if (this.stopped) stop.abort();
    try {
      await this.finish(job, this.accepted(job.data), stop.signal);
      return null;
    } catch (cause) {
      if (this.stopped) {
        await job.moveToWait(token);
        throw new WaitingError();
      }
      if (stop.signal.aborted || (cause instanceof MissingInput && !(await this.data.exists(inputsKey(job.data.run)))))
        return null;
      const error = (cause as Error).name === 'ReplyError' ? this.redis.explain(cause as Error) : (cause as Error);
      this.warn(error.message);
      const message = `The worker on ${hostname()} ${error instanceof FarmError ? 'cannot go on' : 'failed'}: ${error.message}`;
      if (error instanceof FarmError) return message;
      throw new Error(message);
    } finally {
      this.active.delete(stop);
      this.idle.refresh();
      if (this.runEnded || this.stopped) this.release();
    }
  }

  /** The version is read first, as another one's job may have any shape. */
  private accepted(data: Partial<JobData> | null): JobData {
    const own = data?.kind === 'file' ? this.files?.version : KERNELS_VERSION;
    if (own === undefined) throw new FarmError('It takes no files. Start it with "lambent worker".');
    if (data?.version !== own) {
      throw new FarmError(
        `It runs Lambent ${own}, and refuses a job from Lambent ${String(data?.version).slice(0, 64)}. Install the same version on every machine.`,
      );
    }
    const { success, output } = v.safeParse(JobData, data);
    if (!success) throw new FarmError('It refuses a job that is not as Lambent sends them.');
    return output;
  }

  private async finish(job: Job, data: JobData, signal: AbortSignal): Promise<void> {
    const [id, keys] = [job.id as string, [inputsKey(data.run), resultsKey(data.run)]];
    const [wanted, done] = await Promise.all([this.data.exists(keys[0]), this.data.hexists(keys[1], id)]);
    if (!wanted || done) return;
    signal.throwIfAborted();
    const result = await (data.kind === 'tasks' ? this.tasks.run(data, signal) : this.runFile(job, data, signal));
    if (result.length > MAX_RESULT_BYTES)
      throw new RangeError(`its result is larger than the limit of ${MAX_RESULT_BYTES / 2 ** 20} MB.`);
    const bytes = Buffer.from(result.buffer, result.byteOffset, result.length);
    await this.data.eval(STORE_RESULT, keys.length, ...keys, id, bytes, EXPIRY_SECONDS);
  }

  private runFile(job: Job, data: JobData & { kind: 'file' }, signal: AbortSignal): Promise<Uint8Array> {
    let reported = performance.now();
    return (this.files as FileRunner).run({
      settings: data.settings,
      files: data.files.map((digests) => ({
        name: digests.join(),
        read: () => this.downloads.whole(data.run, digests),
      })),
      threads: Math.min(data.threads, this.threads),
      signal,
      onProgress(fraction) {
        if (performance.now() - reported < PROGRESS_MS) return;
        reported = performance.now();
        job.updateProgress(fraction).catch(() => {});
      },
    });
  }
}

/**
 * Takes jobs from the farm at a `redis://` or `rediss://` URL, until it is stopped. It throws a `FarmError` within seconds
 * if Redis is not there. Later it waits for Redis for as long as that is away.
 */
export async function startWorker(url: string, options: WorkerOptions = {}): Promise<FarmWorker> {
  const threads = threadCount(options.threads);
  const server = new Server(url);
  let worker: RunningWorker | undefined;
  try {
    // Large values have a connection of their own, so that they do not hold up the renewal of locks.
    const [control, data, listener] = await Promise.all([server.connect(), server.connect(), server.connect()]);
    listener.on('message', (_channel, prefix) => worker?.end(prefix));
    await listener.subscribe(
      endChannel(server.database),
      `${workerChannel(server.database)}${threads}:${randomUUID()}`,
    );
    worker = new RunningWorker(server, control, data, threads, options.onWarning ?? console.warn, options.files);
    return worker;
  } catch (error) {
    server.disconnect();
    throw error instanceof FarmError ? error : server.explain(error as Error);
  }
}
