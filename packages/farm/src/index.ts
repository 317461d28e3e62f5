export { type ConnectOptions, connectFarm, type FarmClient } from './client/client';
export type { FileJob, SubmittedFileJob } from './client/files';
export type { Parcel } from './client/inputs';
export { FarmError } from './server';
export { type FarmWorker, type FileRunner, startWorker, type WorkerOptions } from './worker/worker';
