// The forms that shadeBatch's arrays may take. shading.test.ts holds the planar form to math.

import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { loadKernels, shadeBatch, shadeVertexBatch } from '@lambent/kernels-as';
import * as m from '@lambent/math';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { surface } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { SOURCE_GARBAGE_FLAGS } from '../../../tests/support/garbage-flags';
import { planar } from './support/planar';

const kernels = await loadKernels();
const lights = [
  { type: 'point', position: [1, 4, 2], intensity: 30 },
  { type: 'directional', direction: [0.3, 1, -0.2] },
];
const VECTORS = ['position', 'normal', 'view', 'albedo', 'indirectDiffuse', 'indirectSpecular'];
const SCALARS = ['roughness', 'metallic'];

const pointsOf = (count) =>
  fc.sample(surface, count).map((point, i) => ({
    ...point,
    metallic: (i % 5) / 4,
    indirectDiffuse: [0.1, (i % 3) / 2, 0.3],
    indirectSpecular: [(i % 7) / 6, 0.2, 0.4],
  }));
const batchOf = (points, pack) =>
  Object.fromEntries([...VECTORS, ...SCALARS].map((field) => [field, pack(points, field)]));
const interleaved = (points, field) => Float32Array.from(points.flatMap((point) => point[field]));
const toTriples = (planes) => planes.map((_, i) => planes[((i % 3) * planes.length) / 3 + Math.floor(i / 3)]);

// A slice has 2,048 points and a packet has 4.
describe.each([0, 1, 2, 3, 7, 2048, 4101])('with %i points', (count) => {
  const points = pointsOf(count);
  const visibility = [new Float32Array(count).map((_, i) => (i % 4) / 3)];

  test('interleaved arrays give the planar result, interleaved', () => {
    const planes = shadeBatch(kernels, { surfaces: batchOf(points, planar), lights, visibility });
    expect(planes.length).toBe(3 * count);
    expect(
      shadeBatch(kernels, { surfaces: batchOf(points, interleaved), lights, visibility, layout: 'interleaved' }),
    ).toEqual(toTriples(planes));

    const vertices = (pack, layout) =>
      shadeVertexBatch(kernels, {
        position: pack(points, 'position'),
        normal: pack(points, 'normal'),
        lights: lights.map((light) => m.toVertexLight(m.resolveLight(light))),
        layout,
      });
    expect(vertices(interleaved, 'interleaved')).toEqual(toTriples(vertices(planar)));
  });

  test('a constant gives the result of an array that is filled with it', () => {
    const varying = batchOf(points, planar);
    for (const field of [...VECTORS, ...SCALARS, 'specular']) {
      const value = SCALARS.includes(field) ? 0.4 : [0.2, 0.7, 0.1];
      const filled = planar(Array(count).fill({ [field]: value }), field);
      const shade = (values, seen) =>
        shadeBatch(kernels, { surfaces: { ...varying, [field]: values }, lights, visibility: [seen] }).join();
      expect(shade(value, 0.25), field).toBe(shade(filled, new Float32Array(count).fill(0.25)));
    }
  });
});

const point = {
  position: [0, 0, 0],
  normal: [0, 1, 0],
  view: Float32Array.of(0, 1, 0),
  albedo: [1, 0.5, 0],
  roughness: 1,
};
const lamp = { model: 'lambert', lights: [{ type: 'point', position: [0, 2, 0], intensity: 4 * Math.PI }] };

test('constants alone are one point, or as many as out holds, and a visibility of 0 is shadow', () => {
  expectClose(shadeBatch(kernels, { ...lamp, surfaces: point }), [1, 0.5, 0], 1e-6);
  expectClose(shadeBatch(kernels, { ...lamp, surfaces: point }, new Float32Array(6)), [1, 1, 0.5, 0.5, 0, 0], 1e-6);
  expect([...shadeBatch(kernels, { ...lamp, surfaces: point, visibility: [0] })]).toEqual([0, 0, 0]);
});

test('a metallic of null is absent, as in a material', () => {
  expectClose(shadeBatch(kernels, { ...lamp, surfaces: { ...point, metallic: null } }), [1, 0.5, 0], 1e-6);
});

test('an array that is used again is read again, in whichever layout', () => {
  const position = new Float32Array(3 * 3000);
  const shade = (layout) => shadeBatch(kernels, { ...lamp, surfaces: { ...point, position }, layout });
  expectClose(shade('planar')[2999], 1, 1e-6);
  position.fill(1, 3000, 6000);
  expectClose(shade('planar')[2999], 4, 1e-6);
  position.set(toTriples(position));
  expectClose(shade('interleaved')[3 * 2999], 4, 1e-6);
});

test.each([
  [{ roughness: NaN }, 'roughness is NaN'],
  [{ roughness: '0.5' }, 'roughness is "0.5", but must be a Float32Array or a number'],
  [{ roughness: undefined }, 'roughness is undefined'],
  [{ albedo: 0.8 }, 'albedo must be a Float32Array, or three numbers'],
  [{ normal: [0, Infinity, 0] }, 'normal[1] is Infinity'],
  [{ position: new Float32Array(7) }, 'position must have 3 numbers for each point'],
])('%o is refused by name, and no memory is lost', (changes, message) => {
  expect(() => shadeBatch(kernels, { ...lamp, surfaces: { ...point, ...changes } })).toThrow(message);
  expect(kernels.bytesInUse).toBe(0);
});

test('an unknown layout is refused', () => {
  expect(() => shadeBatch(kernels, { ...lamp, surfaces: point, layout: 'xyz' })).toThrow('one of planar, interleaved');
});

test('a call with out makes no garbage', () => {
  const script = fileURLToPath(new URL('support/measure-garbage.js', import.meta.url));
  const { cookie, ...plain } = JSON.parse(execFileSync(process.execPath, [...SOURCE_GARBAGE_FLAGS, script]));
  expect(Object.keys(plain)).toEqual(['planar', 'interleaved', 'constants']);
  expect(Object.entries(plain).filter(([, bytes]) => !(Math.abs(bytes) < 8))).toEqual([]);
  expect(cookie).toBeLessThan(1000);
});
