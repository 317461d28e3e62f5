import type { JobDescriptor } from '@lambent/kernels-as/internal/worker';

/** A descriptor starts a job, and a number asks for one of its tasks. */
export type Request = JobDescriptor | number;
export type Reply = { task: number; result: Float32Array } | { error: string };

export interface Thread {
  send(request: Request): void;
  /** Resolves once the thread can no longer touch shared memory. */
  stop(): Promise<unknown>;
}

/** What differs between Node and browsers. The package's import conditions pick one. */
export interface Threads {
  available(): number;
  /** A thread that dies replies with an error. */
  start(onReply: (reply: Reply) => void): Thread;
}
