// Prints, as JSON, the bytes that each call of out-calls.js allocates with one kind of array.

import * as m from '@lambent/math';
import { bytesPerCall } from '../../../../tests/support/garbage.js';
import { ARRAY_KINDS, outCalls, outFor } from './out-calls.js';

/** These take thousands of samples, so a few calls are enough for V8 to optimise them. */
const INTEGRALS = ['environmentSH9', 'deringSH9'];

const array = ARRAY_KINDS[process.argv[2]];
const figures = {};
for (const [name, variant, makeArguments] of outCalls(array)) {
  const title = `${name} ${variant}`.trim();
  const args = makeArguments();
  figures[title] = bytesPerCall(
    m[name],
    [...args, outFor(m[name](...args), array)],
    INTEGRALS.includes(title) ? 10 : 2000,
  );
}
console.log(JSON.stringify(figures));
