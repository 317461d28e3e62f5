import {
  bakeAttenuation,
  bakeDfg,
  bakeSpotCookie,
  loadKernels,
  sampleAttenuationBatch,
  sampleCookieBatch,
  shadingDfgTable,
} from '@lambent/kernels-as';
import * as m from '@lambent/math';
import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { between, cookie, table, unit } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { ABSOLUTE, RELATIVE } from '../../../tests/support/parity';

const kernels = await loadKernels();
afterEach(() => expect(kernels.bytesInUse).toBe(0));

const size = fc.integer({ min: 2, max: 300 });
const texels = (count, curve) => Array.from({ length: count }, (_, i) => curve(i / (count - 1)));

test.each([
  ['builtin', m.builtinAttenuation, false],
  ['urp', m.urpWindow, true],
  ['gltf', m.gltfWindow, true],
])('the %s table equals math, with exact ends', (curve, formula, inverseSquare) => {
  fc.assert(
    fc.property(size, (count) => {
      const baked = bakeAttenuation(kernels, { curve, size: count });
      expectClose(baked.data, texels(count, formula), 1e-5, 1e-6);
      expect([baked.data[0], baked.data.at(-1), baked.inverseSquare]).toEqual([1, 0, inverseSquare]);
    }),
  );
});

test("a user's points are resampled from distance to q", () => {
  expectClose(
    bakeAttenuation(kernels, {
      curve: [
        [0, 1],
        [1, 0],
      ],
      size: 5,
    }).data,
    [1, 0.5, 1 - Math.SQRT1_2, 1 - Math.sqrt(0.75), 0],
    1e-6,
  );
  const points = fc
    .array(fc.tuple(unit, between(0, 5)), { minLength: 2, maxLength: 9 })
    .map((list) => list.sort((a, b) => a[0] - b[0]));
  fc.assert(
    fc.property(points, size, (curve, count) => {
      expectClose(
        bakeAttenuation(kernels, { curve, size: count }).data,
        texels(count, (q) => m.evaluateCurve(curve, Math.sqrt(q))),
        1e-6,
        1e-6,
      );
    }),
  );
});

test('a spot cookie equals the cone seen through each texel, inside a black border', () => {
  fc.assert(
    fc.property(fc.integer({ min: 4, max: 21 }), between(0.01, 1.56), unit, (side, outerConeAngle, share) => {
      const innerConeAngle = outerConeAngle * share;
      const expected = Array.from({ length: side * side }, (_, i) => {
        const [x, y] = [i % side, Math.floor(i / side)];
        if (Math.min(x, y) === 0 || Math.max(x, y) === side - 1) return 0;
        const tangent = (Math.hypot(2 * x + 1 - side, 2 * y + 1 - side) / side) * Math.tan(outerConeAngle);
        return m.coneAttenuation(Math.cos(Math.atan(tangent)), innerConeAngle, outerConeAngle);
      });
      expectClose(
        bakeSpotCookie(kernels, { size: side, innerConeAngle, outerConeAngle }).data,
        expected,
        RELATIVE,
        ABSOLUTE,
      );
    }),
  );
});

test('sampling equals math, beyond the edges too', () => {
  const places = fc.array(fc.tuple(between(-2, 3), between(-2, 3)), { maxLength: 9 });
  fc.assert(
    fc.property(table, cookie(1), places, fc.constantFrom('clamp', 'repeat'), (falloff, mask, uv, wrap) => {
      const [u, v] = [0, 1].map((axis) => uv.map((pair) => pair[axis]));
      expectClose(
        sampleAttenuationBatch(kernels, falloff, u),
        u.map((q) => m.sampleAttenuation(falloff, q)),
        1e-5,
        1e-6,
      );
      expectClose(
        sampleCookieBatch(kernels, mask, u, v, wrap),
        uv.map(([x, y]) => m.sampleCookie(mask, x, y, wrap)),
        1e-5,
        1e-5,
      );
    }),
  );
});

test('the DFG table is within 0.002 of the 64-bit integral', () => {
  const expected = Array.from({ length: 64 }, (_, i) =>
    m.integrateDfg(((i % 8) + 0.5) / 8, (Math.floor(i / 8) + 0.5) / 8, 2 ** 17),
  );
  expectClose(bakeDfg(kernels, { size: 8 }).data, expected, 0, 0.002);
  fc.assert(
    fc.property(between(0.1, 1), unit, (NoV, roughness) => {
      expectClose(m.sampleDfg(shadingDfgTable(kernels), NoV, roughness), m.integrateDfg(NoV, roughness), 0, 0.015);
    }),
    { numRuns: 50 },
  );
});

test('results survive the memory growing, and bad arguments are refused', () => {
  const small = bakeAttenuation(kernels, { curve: 'gltf', size: 3 });
  expect(bakeSpotCookie(kernels, { size: 2048 }).data[1024 * 2049]).toBe(1);
  expect([...small.data]).toEqual([1, 0.75, 0]);
  expect(() => bakeAttenuation(kernels, { curve: 'gltf', size: 1 })).toThrow('size is 1');
  expect(() => bakeAttenuation(kernels, { curve: 'linear' })).toThrow('curve is "linear"');
  expect(() =>
    bakeAttenuation(kernels, {
      curve: [
        [0.5, 1],
        [0.2, 0],
      ],
    }),
  ).toThrow('point 1 is 0.2');
  expect(() => bakeSpotCookie(kernels, { innerConeAngle: 1, outerConeAngle: 0.5 })).toThrow('innerConeAngle is 1');
  expect(() =>
    sampleCookieBatch(kernels, { width: 2, height: 2, faces: 1, data: new Float32Array(3) }, [], []),
  ).toThrow('4 numbers');
});
