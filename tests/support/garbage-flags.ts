// Node's flags for a process that counts garbage with garbage.js.

/** The young generation holds a whole round, and V8 optimises at fixed points, so every run gives the same figures. */
export const GARBAGE_FLAGS = [
  '--expose-gc',
  '--min-semi-space-size=32',
  '--no-concurrent-recompilation',
  '--no-concurrent-osr',
];

/**
 * For tests. Every object that the source makes is counted, as V8 may not optimise one away. A number that crosses a
 * call is not, as what V8 inlines varies with its version. The `garbage` benchmark counts those too.
 */
export const SOURCE_GARBAGE_FLAGS = [
  ...GARBAGE_FLAGS,
  '--no-turbo-escape',
  '--no-maglev',
  '--max-inlined-bytecode-size=5000',
  '--max-inlined-bytecode-size-cumulative=20000',
  '--max-inlined-bytecode-size-absolute=30000',
];
