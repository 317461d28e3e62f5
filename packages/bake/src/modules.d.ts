// Types for what the build supplies.

declare module '#threads' {
  export const threads: import('./threads/threads').Threads;
}

/** threads/serve.ts as a script that defines the global `lambent`. */
declare const WORKER_SOURCE: string;
