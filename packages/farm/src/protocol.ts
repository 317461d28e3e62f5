// What clients and workers agree on: the names in Redis, the data of each kind of job, and the limits.

import { createHash } from 'node:crypto';
import * as v from 'valibot';

export const PREFIX = 'lambent';
export const QUEUE = 'jobs';

/** Inputs travel in chunks of this size, each named by its content. */
export const CHUNK_BYTES = 2 ** 20;

/** Redis takes no larger value. */
export const MAX_RESULT_BYTES = 2 ** 29;

/** What a run keeps in Redis lasts this long after its client was last there. */
export const EXPIRY_SECONDS = 24 * 3600;

/** A worker that dies loses its jobs when their locks run out, at the next check for stalled jobs. */
export const LOCK_MS = 8000;
export const STALLED_CHECK_MS = 1000;

export const digest = (content: Uint8Array | string): string =>
  createHash('sha256').update(content).digest('base64url');

/** A run is one client's work. This hash has its chunks by their digests, and is there only while the run goes on. */
export const inputsKey = (run: string): string => `${PREFIX}:${run}:inputs`;

/** This hash has the result of each of its finished jobs. */
export const resultsKey = (run: string): string => `${PREFIX}:${run}:results`;

/** A message here ends the jobs whose IDs start with it. Channels span a server's databases, so each has its own. */
export const endChannel = (database: number): string => `${PREFIX}:${database}:end`;

/** Each worker listens on a channel that starts so and goes on with its threads, which is how clients count them. */
export const workerChannel = (database: number): string => `${PREFIX}:${database}:worker:`;

const Digest = v.pipe(v.string(), v.regex(/^[\w-]{43}$/));
const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const Address = whole(0, 2 ** 32);

/** The digests of the chunks of a file. */
const Chunks = v.array(Digest);

/** A range of the tasks of a stage. */
export const TasksData = v.strictObject({
  kind: v.literal('tasks'),
  version: v.string(),
  run: Digest,
  stage: Chunks,
  first: whole(0, 2 ** 31),
  count: whole(1, 2 ** 16),
});

/** A whole piece of work, which a `FileRunner` does. */
export const FileData = v.strictObject({
  kind: v.literal('file'),
  version: v.string(),
  run: Digest,
  settings: v.unknown(),
  files: v.array(Chunks),
  threads: whole(1, 2 ** 31),
});

export const JobData = v.variant('kind', [TasksData, FileData]);
export type JobData = v.InferOutput<typeof JobData>;

/** A job returns nothing, as its result is stored apart, or else the reason why the whole run must stop. */
export type JobReturn = string | null;

/** The kernels' memory for one job of a render or a bake, and the call that runs its tasks. */
export const Stage = v.strictObject({
  call: v.strictObject({
    kernel: v.string(),
    record: Address,
    scratchBytes: whole(0, 2 ** 28),
    resultFloats: whole(0, 2 ** 22),
  }),
  chunks: v.array(v.strictObject({ start: Address, end: Address, digest: Digest })),
});
export type Stage = v.InferOutput<typeof Stage>;
