import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { digest, EXPIRY_SECONDS, endChannel, inputsKey, resultsKey, workerChannel } from '../protocol';
import { FarmError, type Server } from '../server';
import { tidyQueue } from '../tidy';
import { Inputs } from './inputs';
import { Jobs } from './jobs';

/** Workers that were started with the client are given this long to appear. */
const WORKER_WAIT_MS = 3000;

/** A run that loses Redis or its last worker says so after this many seconds. */
const SECONDS_TO_WARN = 3;

/** A run that ends waits this long for workers to let go of its jobs, and this long for Redis. */
const WITHDRAW_MS = 1000;
const CLOSE_MS = 2000;

const POLL_MS = 50;

export interface RunOptions {
  name: string;
  patience: number;
  onNote(message: string): void;
  onWarning(message: string): void;
}

async function countThreads(redis: Redis, database: number): Promise<number> {
  const prefix = workerChannel(database);
  const channels = (await redis.pubsub('CHANNELS', `${prefix}*`)) as string[];
  return channels.reduce((sum, channel) => sum + (Number.parseInt(channel.slice(prefix.length), 10) || 0), 0);
}

/** One client's work on a farm, from connecting to closing. It fails as a whole when the farm does. */
export class Run {
  readonly name: string;
  readonly inputs: Inputs;
  readonly jobs: Jobs;
  private readonly ended = new AbortController();
  /** What stops each piece of work that is waiting on the farm. */
  private readonly guarded = new Set<AbortController>();
  private readonly watch: NodeJS.Timeout;
  private readonly busy = { checking: false, reviewing: false };
  private troubledSeconds = 0;
  private resumed = false;
  private closed?: Promise<void>;

  static async start(server: Server, options: RunOptions): Promise<Run> {
    // Large values have a connection of their own, so that they hold up neither the queue nor the checks.
    const [control, data] = await Promise.all([server.connect(), server.connect()]);
    const deadline = performance.now() + WORKER_WAIT_MS;
    for (;;) {
      const threads = await countThreads(control, server.database);
      if (threads > 0) {
        const [seconds, microseconds] = (await control.time()).map(Number);
        const key = inputsKey(digest(options.name));
        await Promise.all([control.hset(key, 'open', 1), control.expire(key, EXPIRY_SECONDS)]);
        return new Run(server, control, data, options, threads, 1000 * seconds + Math.floor(microseconds / 1000));
      }
      if (performance.now() > deadline)
        throw new FarmError(
          `No worker is on the farm at ${server.name}. Start "lambent worker --farm URL" on each machine.`,
        );
      await sleep(POLL_MS);
    }
  }

  private constructor(
    private readonly server: Server,
    private readonly control: Redis,
    private readonly data: Redis,
    private readonly options: RunOptions,
    /** The threads of all the workers, when any was last seen. */
    public threads: number,
    now: number,
  ) {
    this.name = digest(options.name);
    this.inputs = new Inputs(data, this.name, this.ended.signal);
    this.jobs = new Jobs(control, data, this.name, now, this.fail);
    this.watch = setInterval(() => this.tick(), 1000);
  }

  /** Runs work that waits on the farm. Its signal fires if it fails, if the caller's does, or if the run ends. */
  async guard<Result>(work: (signal: AbortSignal) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    for (const each of [signal, this.ended.signal]) each?.throwIfAborted();
    const stop = new AbortController();
    const abort = (): void => stop.abort(signal?.reason);
    signal?.addEventListener('abort', abort);
    this.guarded.add(stop);
    try {
      return await new Promise<Result>((resolve, reject) => {
        stop.signal.addEventListener('abort', () => reject(stop.signal.reason));
        work(stop.signal).then(resolve, (error) => stop.abort(this.explained(error)));
      });
    } finally {
      this.guarded.delete(stop);
      signal?.removeEventListener('abort', abort);
    }
  }

  /** Frees the workers of the jobs whose IDs start so. Closing does that for all. */
  withdraw(prefix: string): void {
    if (!this.ended.signal.aborted) this.endJobs(prefix).catch(this.fail);
  }

  noteResumed(): void {
    if (!this.resumed) this.options.onNote('The farm has finished work from an earlier start, which is taken up.');
    this.resumed = true;
  }

  lostData(): FarmError {
    return new FarmError(
      `Redis at ${this.server.name} has lost this run's data. Turn its persistence on, and start again.`,
    );
  }

  close(keepResults: boolean): Promise<void> {
    this.closed ??= this.end(keepResults);
    return this.closed;
  }

  private readonly fail = (error: unknown): void => {
    this.ended.abort(this.explained(error));
    for (const stop of this.guarded) stop.abort(this.ended.signal.reason);
  };

  private explained(error: unknown): unknown {
    return (error as Error)?.name === 'ReplyError' ? this.server.explain(error as Error) : error;
  }

  /** Ticks are counted in place of time, as a long stage on this thread says nothing of the farm. */
  private tick(): void {
    if (this.ended.signal.aborted) return;
    const { name } = this.server;
    const { patience, onWarning } = this.options;
    const trouble = this.busy.checking
      ? `Redis at ${name} does not answer`
      : `No worker is left on the farm at ${name}`;
    const seconds = this.guarded.size > 0 ? this.troubledSeconds++ : 0;
    if (seconds === SECONDS_TO_WARN && seconds < patience) onWarning(`${trouble}. Waiting for up to ${patience} s.`);
    if (seconds >= patience)
      this.fail(new FarmError(`${trouble}. Start again when that is mended, and the finished work is taken up.`));
    this.unlessBusy('checking', () => this.check());
    this.unlessBusy('reviewing', () => this.jobs.review());
  }

  private unlessBusy(activity: keyof Run['busy'], work: () => Promise<void>): void {
    if (this.busy[activity]) return;
    this.busy[activity] = true;
    work().then(() => {
      this.busy[activity] = false;
    }, this.fail);
  }

  private async check(): Promise<void> {
    const [threads, isOpen] = await Promise.all([
      countThreads(this.control, this.server.database),
      this.control.hexists(inputsKey(this.name), 'open'),
      ...[inputsKey, resultsKey].map((key) => this.control.expire(key(this.name), EXPIRY_SECONDS)),
    ]);
    if (!isOpen) throw this.lostData();
    if (threads > 0) [this.threads, this.troubledSeconds] = [threads, 0];
  }

  private async endJobs(prefix: string): Promise<string[]> {
    const taken = await this.jobs.withdraw(prefix);
    await this.control.publish(endChannel(this.server.database), prefix);
    return taken;
  }

  private async end(keepResults: boolean): Promise<void> {
    this.fail(new FarmError('The connection to the farm has been closed.'));
    clearInterval(this.watch);
    const clearUp = async (): Promise<void> => {
      const closing = this.jobs.stopListening();
      await this.data.unlink(inputsKey(this.name), ...(keepResults ? [] : [resultsKey(this.name)]));
      const taken = await this.endJobs(this.name);
      const deadline = performance.now() + WITHDRAW_MS;
      while ((await this.jobs.anyLeft(taken)) && performance.now() < deadline) await sleep(POLL_MS);
      await closing;
      await tidyQueue(this.control, this.name);
    };
    // What cannot be deleted now expires.
    await Promise.race([clearUp().catch(() => {}), sleep(CLOSE_MS, undefined, { ref: false })]);
    this.server.disconnect();
  }
}
