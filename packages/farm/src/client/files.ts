// Spreads a batch by its files, each of which one worker does whole.

import { digest } from '../protocol';
import type { Parcel } from './inputs';
import type { Run } from './run';

/** Work for a worker's `FileRunner`. */
export interface FileJob {
  /** A worker refuses it unless its runner has the same version. */
  version: string;
  /** JSON. With the files, it tells this job from every other of the run. */
  settings: unknown;
  files: readonly Parcel[];
  /** The most threads that it should take. The result must not depend on it. */
  threads: number;
  /** Whether a result that an earlier start left will do. */
  isUsable(result: Uint8Array): Promise<boolean>;
  onProgress(fraction: number): void;
}

/** A file job that is on the queue, or already done. */
export interface SubmittedFileJob {
  /** It rejects with a `FarmError` if the run cannot go on, and with another error if this job alone has failed. */
  result: Promise<Uint8Array>;
  /** Keeps something smaller in place of the result, once that has been saved. */
  replaceResult(result: Uint8Array): Promise<void>;
}

export async function submitFileJob(run: Run, job: FileJob): Promise<SubmittedFileJob> {
  const { inputs, jobs, name } = run;
  const { version, settings, threads, onProgress } = job;
  const files = job.files.map(({ digests }) => [...digests]);
  const id = `${name}.${digest(JSON.stringify([version, settings, files]))}`;
  const replaceResult = (result: Uint8Array): Promise<void> => run.guard(() => jobs.replaceResult(id, result));
  const earlier = await run.guard(() => jobs.resultOf(id));
  if (earlier && (await job.isUsable(earlier))) {
    run.noteResumed();
    return { result: Promise.resolve(earlier), replaceResult };
  }
  await run.guard((signal) => Promise.all([earlier && jobs.dropResults([id]), inputs.send(job.files, signal)]));
  const data = { kind: 'file' as const, version, run: name, settings, files, threads };
  const result = run.guard(() => jobs.add([{ id, data, onProgress }])[0]);
  // The caller may have other jobs to submit before it waits for this one.
  result.catch(() => {});
  return { result, replaceResult };
}
