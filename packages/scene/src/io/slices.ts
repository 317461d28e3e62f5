// Long work on the main thread is written as a generator that yields often.

/** A slice ends within one frame of a 60 Hz screen. */
const SLICE_MS = 12;

/** Runs work with no pause. */
export function runToEnd<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Runs work a few milliseconds at a time, so that a page stays responsive and a signal is heard. */
export async function inSlices<Result>(work: Generator<unknown, Result>, signal?: AbortSignal): Promise<Result> {
  for (let deadline = performance.now() + SLICE_MS; ; ) {
    const step = signal?.aborted ? work.throw(signal.reason) : work.next();
    if (step.done) return step.value;
    if (performance.now() < deadline) continue;
    // A message is never delayed, as a timer is in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    await new Promise((resume) => {
      port1.onmessage = resume;
      port2.postMessage(0);
    });
    port1.close();
    deadline = performance.now() + SLICE_MS;
  }
}
