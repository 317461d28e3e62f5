// A signal ends a command at once, unless it has something to clean up. Listening all the time would make it wait for
// whatever the main thread is computing.

import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

const cleanUps = new Set<() => unknown>();
let dying = false;

function stopListening(): void {
  for (const signal of SIGNALS) process.off(signal, die);
}

/** A second signal does not wait for the clean-ups. */
async function die(signal: NodeJS.Signals): Promise<void> {
  dying = true;
  stopListening();
  await Promise.allSettled([...cleanUps].map(async (cleanUp) => cleanUp()));
  process.kill(process.pid, signal);
  // The first process of a container outlives its own signal.
  process.exit(128 + constants.signals[signal]);
}

export const forever = (): Promise<never> => new Promise(() => {});

/** It never returns if a signal has come. Node polls for one between two turns of its loop, not before the first. */
export async function pollSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
  if (dying) await forever();
}

/**
 * Runs `cleanUp` however `work` ends. After a signal the process then dies by it, which is how a shell knows to stop.
 */
export async function withCleanUp<Result>(cleanUp: () => unknown, work: () => Promise<Result>): Promise<Result> {
  if (dying) await forever();
  if (cleanUps.size === 0) for (const signal of SIGNALS) process.on(signal, die);
  cleanUps.add(cleanUp);
  try {
    return await work();
  } finally {
    await cleanUp();
    await pollSignals();
    cleanUps.delete(cleanUp);
    if (cleanUps.size === 0) stopListening();
  }
}
