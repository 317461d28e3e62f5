// Runs ranges of tasks, each on one thread, in a copy of the client's memory that the threads share.

import { type SharedThreads, shareThreads } from '@lambent/bake';
import { type JobCall, JobMemory, Pool } from '@lambent/bake/internal';
import * as v from 'valibot';
import { MAX_RESULT_BYTES, Stage, type TasksData } from '../protocol';
import type { Downloads } from './downloads';

/** Clients that share a farm take turns on a worker, which keeps the memory of this many of their runs. */
const MAX_REPLICAS = 4;

type Chunk = Stage['chunks'][number];

/** The memory of one run, which is brought from stage to stage by writing only what differs. */
class Replica {
  stage = '';
  users = 0;
  call?: Promise<JobCall>;
  readonly memory = JobMemory.create();
  /** The chunks that it holds, by their addresses. */
  private readonly held = new Map<number, Chunk>();
  private end = 0;

  constructor(readonly run: string) {}

  async load(downloads: Downloads, manifest: readonly string[]): Promise<JobCall> {
    const { run, held } = this;
    const { call, chunks } = v.parse(Stage, JSON.parse(String(await downloads.whole(run, manifest))));
    const missing = chunks.filter(({ start, digest }) => held.get(start)?.digest !== digest);
    for (const old of held.values())
      if (missing.some(({ start, end }) => start < old.end && old.start < end)) held.delete(old.start);
    // It never shrinks, so the threads' scratch memory overwrites no chunk that a later stage could use.
    this.end = chunks.reduce((last, { end }) => Math.max(last, end), this.end);
    const memory = await this.memory;
    memory.reserve(this.end);
    await downloads.each(
      run,
      missing.map(({ digest }) => digest),
      (bytes, index) => {
        memory.write(missing[index].start, bytes);
        held.set(missing[index].start, missing[index]);
      },
    );
    return call;
  }
}

export class TaskRunner {
  private readonly replicas = new Set<Replica>();
  private readonly idleThreads: SharedThreads[] = [];

  constructor(private readonly downloads: Downloads) {}

  /** Returns the tasks' results, one after another. */
  async run({ run, stage, first, count }: v.InferOutput<typeof TasksData>, signal: AbortSignal): Promise<Uint8Array> {
    const replica = this.replicaOf(run, stage);
    const threads = this.idleThreads.pop() ?? shareThreads(1);
    replica.users++;
    try {
      const [memory, call] = await Promise.all([replica.memory, replica.call as Promise<JobCall>]);
      if (4 * count * call.resultFloats > MAX_RESULT_BYTES) throw new RangeError('The job has too large a result.');
      const results = new Float32Array(count * call.resultFloats);
      await Pool.use({ threads, signal }, 1, (pool) =>
        pool.run(memory.jobOf(call, first, count, (task, result) => results.set(result, task * call.resultFloats))),
      );
      return new Uint8Array(results.buffer);
    } catch (error) {
      // Its memory may be half loaded.
      this.replicas.delete(replica);
      throw error;
    } finally {
      replica.users--;
      this.idleThreads.push(threads);
    }
  }

  /** Frees the memory and the threads that no job is using. */
  async release(): Promise<void> {
    for (const replica of this.replicas) if (replica.users === 0) this.replicas.delete(replica);
    await Promise.all(this.idleThreads.splice(0).map((threads) => threads.stop()));
  }

  private replicaOf(run: string, manifest: readonly string[]): Replica {
    const stage = manifest.join();
    const own = [...this.replicas].filter((replica) => replica.run === run);
    const replica =
      own.find((each) => each.stage === stage) ?? own.find(({ users }) => users === 0) ?? new Replica(run);
    if (replica.stage !== stage || !replica.call)
      [replica.stage, replica.call] = [stage, replica.load(this.downloads, manifest)];
    // The set is in order of use, and loses the oldest that is idle.
    this.replicas.delete(replica);
    for (const old of this.replicas)
      if (this.replicas.size >= MAX_REPLICAS && old.users === 0) this.replicas.delete(old);
    this.replicas.add(replica);
    return replica;
  }
}
