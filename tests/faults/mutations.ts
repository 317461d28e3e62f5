// fast-check arbitraries that damage a valid file a little.

import fc from 'fast-check';

const WORDS = [
  0,
  1,
  2,
  127,
  128,
  255,
  256,
  16384,
  65535,
  2 ** 24,
  2 ** 31 - 1,
  2 ** 31,
  2 ** 32 - 1,
  0x7f800000,
  0x7fc00000,
  0x7c007c00,
];
const TOKENS = [
  '',
  '0',
  '-1',
  '0.5',
  '1e39',
  '-1e39',
  '1e-46',
  '1e308',
  '1e999',
  'NaN',
  '99999999',
  '4096',
  '360',
  '1,5',
  '"',
  'x',
  '\0',
  '\n',
  'null',
  '[]',
  '{}',
];
const VALUES = [
  undefined,
  null,
  true,
  0,
  1,
  2,
  3,
  7,
  -1,
  0.5,
  1e-30,
  1e-46,
  1e7,
  -9e11,
  1e19,
  1e30,
  -1e30,
  3e38,
  1e39,
  65536,
  2 ** 32,
  '',
  '1',
  '__proto__',
  [],
  [0],
  [[]],
  {},
];

const several = (edit) => fc.array(edit, { minLength: 1, maxLength: 3 });
const place = fc.noBias(fc.nat(2 ** 30));

/** An edit may leave a file as it was, and reading that would prove nothing. */
const changed = (valid, edited) => edited.filter((bytes) => !bytes.equals(Buffer.from(valid)));

/** Half of the edits fall near the start, where the sizes are. */
export function damagedBytes(valid) {
  const edit = fc.record({
    at: place,
    early: fc.boolean(),
    kind: fc.constantFrom('byte', 'byte', 'word', 'word', 'cut', 'drop', 'repeat'),
    byte: fc.nat(255),
    word: fc.constantFrom(...WORDS),
  });
  const edited = several(edit).map((edits) =>
    edits.reduce((bytes, { at, early, kind, byte, word }) => {
      const start = at % (Math.min(bytes.length, early ? 400 : Infinity) || 1);
      if (kind === 'cut') return bytes.subarray(0, start);
      const patch = {
        byte: Buffer.of(byte),
        word: Buffer.from(Uint32Array.of(word).buffer),
        drop: Buffer.of(),
        repeat: bytes.subarray(start, start + byte),
      }[kind];
      return Buffer.concat([
        bytes.subarray(0, start),
        patch,
        bytes.subarray(start + { byte: 1, word: 4, drop: byte, repeat: 0 }[kind]),
      ]);
    }, Buffer.from(valid)),
  );
  return changed(valid, edited);
}

/** Replaces numbers and words. */
export function damagedText(valid) {
  const edited = several(fc.tuple(place, fc.constantFrom(...TOKENS))).map((edits) => {
    const parts = valid.split(/([\w.]+)/);
    for (const [at, token] of edits) parts[2 * (at % (parts.length >> 1)) + 1] = token;
    return Buffer.from(parts.join(''));
  });
  return changed(valid, edited);
}

/** Replaces or removes values at any depth. */
export function damagedJson(valid) {
  const edited = several(fc.tuple(place, fc.constantFrom(...VALUES))).map((edits) => {
    const json = JSON.parse(JSON.stringify(valid));
    const slots = [];
    const visit = (owner) => {
      for (const key of typeof owner === 'object' ? Object.keys(owner) : []) {
        slots.push([owner, key]);
        visit(owner[key]);
      }
    };
    visit(json);
    for (const [at, value] of edits) {
      const [owner, key] = slots[at % slots.length];
      owner[key] = structuredClone(value);
    }
    return Buffer.from(JSON.stringify(json));
  });
  return changed(JSON.stringify(valid), edited);
}
