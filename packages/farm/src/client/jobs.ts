import { Queue, QueueEvents, Worker } from 'bullmq';
import type { Redis } from 'ioredis';
import { type JobData, type JobReturn, PREFIX, QUEUE, resultsKey, STALLED_CHECK_MS } from '../protocol';
import { FarmError } from '../server';

/** A job that fails is tried once more. One may outlive this many workers, as cheap machines are often taken away. */
const ATTEMPTS = 2;
const MAX_STALLS = 5;

export interface Offer {
  /** It follows from the job's content, so BullMQ adds a job only once, and a client that starts again finds its result. */
  id: string;
  data: JobData;
  onProgress?(fraction: number): void;
}

interface Pending extends Offer {
  resolve(result: Buffer): void;
  reject(error: Error): void;
}

/** The jobs that a run has on the queue, and their results. */
export class Jobs {
  private readonly queue: Queue<JobData, JobReturn>;
  private readonly events: QueueEvents<JobReturn>;
  private readonly checker: Worker;
  private readonly results: string;
  private readonly pending = new Map<string, Pending>();
  /** Whether a job has ended or made progress since the last `review`. */
  private heard = false;

  /** `since` is Redis's time in milliseconds, and `fail` ends the whole run. */
  constructor(
    private readonly control: Redis,
    private readonly data: Redis,
    run: string,
    since: number,
    private readonly fail: (error: unknown) => void,
  ) {
    const options = { connection: control, prefix: PREFIX };
    const defaultJobOptions = { attempts: ATTEMPTS, removeOnComplete: true, removeOnFail: true, stackTraceLimit: 0 };
    this.results = resultsKey(run);
    this.queue = new Queue(QUEUE, { ...options, defaultJobOptions, skipMetasUpdate: true });
    this.events = new QueueEvents(QUEUE, { ...options, lastEventId: `${since - 1}-0` });
    // BullMQ's check for stalled jobs writes keys, so it runs here and an idle farm leaves Redis empty. It takes no job.
    this.checker = new Worker(QUEUE, null, {
      ...options,
      stalledInterval: STALLED_CHECK_MS,
      maxStalledCount: MAX_STALLS,
    });
    // A connection that is lost comes back by itself, and the client watches for one that does not.
    for (const part of [this.queue, this.events, this.checker] as NodeJS.EventEmitter[]) part.on('error', () => {});
    this.checker.startStalledCheckTimer().catch(fail);
    this.events
      .on('progress', ({ jobId, data }) => this.hear(jobId, (job) => job.onProgress?.(Number(data))))
      .on('failed', ({ jobId, failedReason }) => this.hear(jobId, (job) => job.reject(new Error(failedReason))))
      .on('completed', ({ jobId, returnvalue }) =>
        this.hear(jobId, (job) => (returnvalue ? fail(new FarmError(returnvalue)) : this.fetch(job).catch(fail))),
      );
  }

  /** The result that a job already has, if any. */
  resultOf(id: string): Promise<Buffer | null> {
    return this.data.hgetBuffer(this.results, id);
  }

  async isFinished(id: string): Promise<boolean> {
    return (await this.data.hexists(this.results, id)) === 1;
  }

  async replaceResult(id: string, result: Uint8Array): Promise<void> {
    await this.data.hset(this.results, id, Buffer.from(result));
  }

  async dropResults(ids: readonly string[]): Promise<void> {
    await this.data.hdel(this.results, ...ids);
  }

  /** Queues jobs whose inputs have been sent, and returns the result of each. */
  add(offers: readonly Offer[]): Promise<Buffer>[] {
    const results = offers.map((offer) =>
      new Promise<Buffer>((resolve, reject) => this.pending.set(offer.id, { ...offer, resolve, reject })).finally(() =>
        this.pending.delete(offer.id),
      ),
    );
    this.enqueue(offers).catch(this.fail);
    return results;
  }

  /** Takes the jobs whose IDs start so off the queue. It returns those that workers have already taken. */
  async withdraw(prefix: string): Promise<string[]> {
    const ids = [...this.pending.keys()].filter((id) => id.startsWith(prefix));
    for (const id of ids) this.pending.delete(id);
    const removed = await Promise.all(ids.map((id) => this.queue.remove(id)));
    return ids.filter((_, index) => !removed[index]);
  }

  /** Whether any of these jobs is still there, because a worker has it. */
  async anyLeft(ids: readonly string[]): Promise<boolean> {
    return (await Promise.all(ids.map((id) => this.queue.remove(id)))).includes(0);
  }

  /** Events can be missed, as Redis trims them and may restart. So when all is quiet, each job is looked for again. */
  async review(): Promise<void> {
    const quiet = !this.heard;
    this.heard = false;
    if (!quiet) return;
    const jobs = [...this.pending.values()];
    // A job that is still there is waited for even if it has its result, or a worker that died just then would leave it.
    const found = await Promise.all(
      jobs.map(async (job) => (await this.control.exists(this.queue.toKey(job.id))) > 0 || this.fetch(job)),
    );
    await this.enqueue(jobs.filter(({ id }, index) => !found[index] && this.pending.has(id)));
  }

  /** Closes the connections that BullMQ has made for itself. Jobs can still be withdrawn. */
  async stopListening(): Promise<void> {
    await Promise.allSettled([this.checker.close(true), this.events.close()]);
  }

  private hear(id: string, handle: (job: Pending) => unknown): void {
    const job = this.pending.get(id);
    this.heard ||= job !== undefined;
    try {
      if (job) handle(job);
    } catch (error) {
      job?.reject(error as Error);
    }
  }

  private async fetch({ id, resolve }: Pending): Promise<boolean> {
    const result = await this.resultOf(id);
    if (result) resolve(result);
    return result !== null;
  }

  private async enqueue(offers: readonly Offer[]): Promise<void> {
    if (offers.length > 0)
      await this.queue.addBulk(offers.map(({ id, data }) => ({ name: data.kind, data, opts: { jobId: id } })));
  }
}
