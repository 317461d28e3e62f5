// Counts the bytes that a function allocates. Run it in a process of its own, with the flags of garbage-flags.ts.

import { getHeapSpaceStatistics } from 'node:v8';

const youngBytes = () => getHeapSpaceStatistics().find((space) => space.space_name === 'new_space').space_used_size;

function bytesOf(work, calls) {
  globalThis.gc({ type: 'minor' });
  const before = youngBytes();
  work(calls);
  return youngBytes() - before;
}

/**
 * What a call allocates once V8 has optimised it, as code that is not optimised puts every fraction on the heap.
 * Each function gets a loop of its own, as it would in a program, so that V8 may inline it there.
 */
export function bytesPerCall(fn, args, calls = 2000) {
  const names = args.map((_, i) => `a${i}`);
  const loop = new Function('fn', ...names, `return (calls) => { for (let i = 0; i < calls; i++) fn(${names}); }`)(
    fn,
    ...args,
  );
  for (let round = 0; round < 40; round++) loop(calls);
  // The median leaves out a round in which V8 compiled or collected.
  const rounds = [0, 1, 2].map(() => (bytesOf(loop, calls) - bytesOf(loop, 0)) / calls);
  return rounds.sort((a, b) => a - b)[1];
}
