// A signal ends a command at once, unless it has something to clean up. Listening all the time would make it wait for
// whatever the main thread is computing.

import { constants } from 'node:os';
import { setImmediate } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Lets the listener run if a signal has come. Node polls for one between two turns of its loop, not before the first.
 */
export async function pollSignals(): Promise<void> {
  await setImmediate();
  await setImmediate();
}

/**
 * Runs `cleanUp` however `work` ends. After a signal the process then dies by it, which is how a shell knows to stop.
 */
export async function withCleanUp(cleanUp: () => void, work: () => Promise<void>): Promise<void> {
  const stopListening = (): void => {
    for (const signal of SIGNALS) process.off(signal, die);
  };
  const die = (signal: NodeJS.Signals): void => {
    cleanUp();
    stopListening();
    process.kill(process.pid, signal);
    // The first process of a container outlives its own signal.
    process.exit(128 + constants.signals[signal]);
  };
  for (const signal of SIGNALS) process.on(signal, die);
  try {
    await work();
  } finally {
    cleanUp();
    await pollSignals();
    stopListening();
  }
}
