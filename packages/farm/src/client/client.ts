import { randomUUID } from 'node:crypto';
import type { Farm } from '@lambent/bake';
import { FarmError, Server } from '../server';
import { type FileJob, type SubmittedFileJob, submitFileJob } from './files';
import { type Parcel, parcelOf } from './inputs';
import { Run } from './run';
import { TaskSpreader } from './tasks';

/** The options of `connectFarm`. */
export interface ConnectOptions {
  /**
   * A client that connects again under the same name takes up the work that was finished. No two clients may have one
   * name at once. The default is a new one.
   */
  name?: string;
  /** The whole seconds to wait when Redis or the last worker is lost. The default is 60. */
  patience?: number;
  /** Called when earlier work is taken up. */
  onNote?: (message: string) => void;
  /** Called when Redis or the last worker is lost. The default is `console.warn`. */
  onWarning?: (message: string) => void;
}

/** A connection to a farm. Pass it as the `farm` of `render`, `bakeLightmap` or `bakeOcclusion`. */
export interface FarmClient extends Farm {
  /** The threads of all its workers. */
  readonly threads: number;
  /** Names a file for `submit`. It is sent when a job first needs it, and stays in Redis until it is released. */
  pack(bytes: Uint8Array): Parcel;
  release(parcel: Parcel): void;
  /** Resolves once the job's files have been sent. */
  submit(job: FileJob): Promise<SubmittedFileJob>;
  /** Stops any work, and deletes all that this client has in Redis. */
  close(): Promise<void>;
  /** The same, but finished work stays there for a day, for a client of the same name. */
  cancel(): Promise<void>;
}

/**
 * Connects to the Redis server at a `redis://` or `rediss://` URL. It throws a `FarmError` within seconds if that is not
 * there, or has no worker. A program does not end until the client is closed.
 */
export async function connectFarm(url: string, options: ConnectOptions = {}): Promise<FarmClient> {
  const { name = randomUUID(), patience = 60, onNote = () => {}, onWarning = console.warn } = options;
  if (!(patience >= 2)) throw new RangeError(`patience is ${patience}, but must be at least 2 seconds.`);
  const server = new Server(url);
  const run = await Run.start(server, { name, patience, onNote, onWarning }).catch((error) => {
    server.disconnect();
    throw error instanceof FarmError ? error : server.explain(error);
  });
  const spreader = new TaskSpreader(run);
  return {
    get threads() {
      return run.threads;
    },
    runTasks: (job, signal) => spreader.spread(job, signal),
    pack(bytes) {
      const parcel = parcelOf(bytes);
      run.inputs.hold(parcel);
      return parcel;
    },
    release: (parcel) => run.inputs.release(parcel),
    submit: (job) => submitFileJob(run, job),
    close: () => run.close(false),
    cancel: () => run.close(true),
  };
}
