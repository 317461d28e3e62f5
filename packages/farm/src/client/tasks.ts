// Spreads the jobs of a render or a bake, each of which is a stage, by their tasks.

import { setImmediate } from 'node:timers/promises';
import type { FarmJob, Region } from '@lambent/bake/internal';
import { CHUNK_BYTES, digest, type Stage } from '../protocol';
import { type Parcel, parcelOf } from './inputs';
import type { Offer } from './jobs';
import type { Run } from './run';

/** A range of tasks takes a thread about a tenth of a second, beside which the queue's own cost is small. */
const RAYS_PER_RANGE = 2 ** 19;
const MAX_RANGE_BYTES = 2 ** 22;

/** A small stage is still cut into this many ranges, so that it ends evenly. */
const FEWEST_RANGES = 16;

/** A stage's inputs stay in Redis for this many more, as those that follow share most of them. */
const STAGES_HELD = 4;

/** A result that took fewer rays for each float is quickly made again, so it is not kept for a later start. */
const RAYS_WORTH_KEEPING = 2;

/** The ranges depend on the job alone, so that a run which starts again on another number of workers has the same ones. */
function rangesOf({ taskCount, raysPerTask, resultFloats }: FarmJob): { first: number; count: number }[] {
  const most = Math.min(RAYS_PER_RANGE / raysPerTask, MAX_RANGE_BYTES / (4 * resultFloats), taskCount / FEWEST_RANGES);
  const size = Math.max(Math.floor(most), 1);
  return Array.from({ length: Math.ceil(taskCount / size) }, (_, index) => ({
    first: index * size,
    count: Math.min(size, taskCount - index * size),
  }));
}

export class TaskSpreader {
  private readonly digests = new WeakMap<Region, Stage['chunks']>();
  private readonly held: Pick<Parcel, 'digests'>[] = [];
  private turn: Promise<unknown> = Promise.resolve();

  constructor(private readonly run: Run) {}

  /** Stages take the farm in turn, as each has tasks for all of it. */
  spread(job: FarmJob, signal?: AbortSignal): Promise<void> {
    const earlier = this.turn;
    const done = this.run.guard((stop) => earlier.then(() => this.runStage(job, stop)), signal);
    this.turn = Promise.allSettled([earlier, done]).then(() => {});
    return done;
  }

  private async runStage(job: FarmJob, signal: AbortSignal): Promise<void> {
    const { inputs, jobs, name: run } = this.run;
    const { version, kernel, record, scratchBytes, resultFloats } = job;
    const chunks: Stage['chunks'] = [];
    for (const region of job.regions) chunks.push(...(await this.chunksOf(job, region, signal)));
    const stage: Stage = { call: { kernel, record, scratchBytes, resultFloats }, chunks };
    const manifest = parcelOf(Buffer.from(JSON.stringify(stage)));
    const parcels = [manifest, ...chunks.map((chunk) => ({ bytes: job.read(chunk), digests: [chunk.digest] }))];
    this.hold(parcels);

    const prefix = `${run}.${digest(version + manifest.digests)}.`;
    const ranges = rangesOf(job).map((range) => ({
      id: `${prefix}${range.first}`,
      data: { kind: 'tasks' as const, version, run, stage: [...manifest.digests], ...range },
    })) satisfies Offer[];
    const collect = ({ data: { first, count } }: (typeof ranges)[number], result: Buffer | null): void => {
      signal.throwIfAborted();
      if (result?.length !== 4 * count * resultFloats) throw this.run.lostData();
      const floats = new Float32Array(new Uint8Array(result).buffer);
      for (let i = 0; i < count; i++) job.collect(first + i, floats.subarray(i * resultFloats, (i + 1) * resultFloats));
    };

    const finished = await Promise.all(ranges.map(({ id }) => jobs.isFinished(id)));
    const open = ranges.filter((_, index) => !finished[index]);
    if (open.length > 0) await inputs.send(parcels, signal);
    signal.throwIfAborted();
    signal.addEventListener('abort', () => this.run.withdraw(prefix));
    const collectEarlier = async (): Promise<void> => {
      for (const range of ranges.filter((_, index) => finished[index])) collect(range, await jobs.resultOf(range.id));
    };
    if (open.length < ranges.length) this.run.noteResumed();
    await Promise.all([
      collectEarlier(),
      ...jobs.add(open).map((result, index) => result.then((bytes) => collect(open[index], bytes))),
    ]);
    if (job.raysPerTask < RAYS_WORTH_KEEPING * resultFloats) await jobs.dropResults(ranges.map(({ id }) => id));
  }

  /** A region is read only for the first job that has it, so a stage costs no more than what is new in it. */
  private async chunksOf(job: FarmJob, region: Region, signal: AbortSignal): Promise<Stage['chunks']> {
    signal.throwIfAborted();
    const known = this.digests.get(region);
    if (known) return known;
    const chunks: Stage['chunks'] = [];
    for (let start = region.start; start < region.end; start += CHUNK_BYTES) {
      const end = Math.min(start + CHUNK_BYTES, region.end);
      chunks.push({ start, end, digest: digest(job.read({ start, end })) });
      await setImmediate(undefined, { signal });
    }
    this.digests.set(region, chunks);
    return chunks;
  }

  private hold(parcels: readonly Parcel[]): void {
    const all = { digests: parcels.flatMap(({ digests }) => digests) };
    this.run.inputs.hold(all);
    this.held.push(all);
    for (const old of this.held.splice(0, this.held.length - STAGES_HELD - 1)) this.run.inputs.release(old);
  }
}
