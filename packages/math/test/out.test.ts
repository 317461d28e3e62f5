// What every function promises of its `out`.

import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import * as m from '@lambent/math';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { SOURCE_GARBAGE_FLAGS } from '../../../tests/support/garbage-flags';
import { ARRAY_KINDS, outCalls, outFor } from './support/out-calls.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const isNumbers = (value) => typeof value?.[0] === 'number';

/** Each vector and matrix in a value, at any depth. */
const arraysIn = (value) =>
  isNumbers(value) ? [value] : typeof value === 'object' && value ? Object.values(value).flatMap(arraysIn) : [];

describe.each(Object.entries(ARRAY_KINDS))('with each %s', (kind, array) => {
  const calls = outCalls(array);

  test('out is returned, with the result rounded once, and the inputs are left alone', () => {
    for (const [name, variant, makeArguments] of calls) {
      const args = makeArguments();
      const result = m[name](...args);
      const out = outFor(m[name](...args), array);
      for (const vector of arraysIn(out)) vector.fill(0.5);
      expect(m[name](...args, out), `${name} ${variant}`).toBe(out);
      expect(out, `${name} ${variant}`).toEqual(isNumbers(result) ? array(result) : result);
      expect(args, `${name} ${variant}`).toEqual(makeArguments());
    }
  });

  test('out may be any input of its size, or hold one', () => {
    let aliased = 0;
    for (const [name, variant, makeArguments] of calls) {
      const result = m[name](...makeArguments());
      const places = isNumbers(result) ? [undefined] : Object.keys(result).filter((key) => isNumbers(result[key]));
      for (const place of places) {
        const expected = place === undefined ? result : result[place];
        for (let input = 0; input < arraysIn(makeArguments()).length; input++) {
          const args = makeArguments();
          const target = arraysIn(args)[input];
          if (target.length !== expected.length) continue;
          const out = place === undefined ? target : Object.assign(structuredClone(result), { [place]: target });
          expect(m[name](...args, out)).toBe(out);
          const stored = target instanceof Float32Array ? expected.map(Math.fround) : expected;
          expect([...target], `${name} ${variant}, input ${input} as out ${place ?? ''}`).toEqual(stored);
          const others = (list) => arraysIn(list).filter((_, i) => arraysIn(args)[i] !== target);
          expect(others(args)).toEqual(others(makeArguments()));
          aliased++;
        }
      }
    }
    expect(aliased).toBeGreaterThan(calls.length);
  });

  test('a call with out makes no garbage', async () => {
    const { stdout } = await promisify(execFile)(process.execPath, [
      ...SOURCE_GARBAGE_FLAGS,
      here('support/measure-garbage.js'),
      kind,
    ]);
    const figures = Object.entries(JSON.parse(stdout));
    expect(figures.length).toBe(calls.length);
    // A call that may go to any model is not inlined, so a number may cross it on the heap, at 16 bytes.
    const limit = (title) => (/^shadeLight |with layers$/.test(title) ? 24 : 8);
    expect(figures.filter(([title, bytes]) => !(Math.abs(bytes) < limit(title)))).toEqual([]);
  });
});

describe('the declarations', () => {
  const program = ts.createProgram([here('../src/index.ts'), here('support/types.ts')], {
    strict: true,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    lib: ['lib.es2023.d.ts'],
    target: ts.ScriptTarget.ES2022,
    types: [],
    skipLibCheck: true,
  });

  test('give out to every function that returns more than a number, but those that set a scene up', () => {
    const checker = program.getTypeChecker();
    const exported = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(here('../src/index.ts'))),
    );
    const covered = outCalls(ARRAY_KINDS.tuple).map(([name]) => name);
    const uncovered = exported.filter((symbol) => {
      const [signature] = checker.getTypeOfSymbol(symbol).getCallSignatures();
      const isScalar = signature?.getReturnType().flags & (ts.TypeFlags.NumberLike | ts.TypeFlags.BooleanLike);
      return signature && !isScalar && !covered.includes(symbol.name);
    });
    const inPlace = ['addLightToSH9'];
    const setUp =
      /^(resolve|fromUnity)|^(lobesOf|toVertexLight|rankLights|profileTotals|deform|cameraRay|shadingLtcTable)$/;
    expect(uncovered.map(({ name }) => name).filter((name) => !setUp.test(name))).toEqual(inPlace);
  });

  test('follow the type of out, and tell 3 × 3 from 4 × 4', () => {
    const errors = program.getSemanticDiagnostics(program.getSourceFile(here('support/types.ts')));
    expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
  });
});

describe.each(Object.entries(ARRAY_KINDS))('a matrix of the wrong size, as a %s', (_, array) => {
  const otherSize = (matrix) => array(matrix.length === 9 ? m.identity() : m.normalMatrix(m.identity()));
  const isMatrix = (value) => isNumbers(value) && [9, 16].includes(value.length);
  const calls = [...outCalls(array), ['isMirrored', '', () => [array(m.identity())]]];

  test('is refused by name, as any input and as out', () => {
    const refused = new Set();
    for (const [name, , makeArguments] of calls) {
      const args = [...makeArguments(), m[name](...makeArguments())];
      for (const [index, value] of args.entries()) {
        if (!isMatrix(value)) continue;
        const order = Math.sqrt(value.length);
        const message = new RegExp(`^${name}: .* of ${25 - value.length}, but must be a ${order} × ${order} matrix`);
        expect(() => m[name](...args.with(index, otherSize(value)))).toThrow(message);
        refused.add(name);
      }
    }
    expect(refused.size).toBe(11);
  });
});

test('transformNormal says how to get its matrix', () => {
  expect(() => m.transformNormal(m.identity(), [0, 1, 0])).toThrow('such as normalMatrix(model) returns');
});

test('an empty array grows to hold a matrix, and a typed array of three cannot hold x, y, z and w', () => {
  expect(m.normalMatrix(m.identity([]), [])).toEqual([1, 0, 0, 0, 1, 0, 0, 0, 1]);
  expect(() => m.transformHomogeneous(m.identity(), [1, 2, 3], new Float32Array(3))).toThrow('out must have 4 numbers');
});
