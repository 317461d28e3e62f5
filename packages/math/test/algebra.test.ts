import * as m from '@lambent/math';
import { pixelSamples } from '@lambent/math/internal';
import fc from 'fast-check';
import { Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { between, direction, rotation, triple } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';

const stretch = fc.tuple(between(0.05, 20), fc.constantFrom(1, -1)).map(([size, sign]) => size * sign);
const trs = fc.tuple(triple(-9, 9), rotation, fc.tuple(stretch, stretch, stretch));
const sheared = fc.tuple(trs, trs).map(([a, b]) => m.multiplyMatrices(m.compose(...a), m.compose(...b)));
const three = (matrix) => new Matrix4().fromArray(matrix);

test("matrices equal three.js's", () => {
  fc.assert(
    fc.property(trs, sheared, triple(-5, 5), ([t, r, s], other, point) => {
      const matrix = m.compose(t, r, s);
      expectClose(matrix, new Matrix4().compose(new Vector3(...t), new Quaternion(...r), new Vector3(...s)).elements);
      expectClose(m.multiplyMatrices(matrix, other), three(matrix).multiply(three(other)).elements, 1e-9, 1e-9);
      expectClose(m.invert(other), three(other).invert().elements, 1e-6, 1e-6);
      expectClose(m.normalMatrix(other), new Matrix3().getNormalMatrix(three(other)).elements, 1e-6, 1e-6);
      expectClose(
        m.transformPoint(other, point),
        new Vector3(...point).applyMatrix4(three(other)).toArray(),
        1e-9,
        1e-9,
      );
      expect(m.isMirrored(other)).toBe(three(other).determinant() < 0);
    }),
  );
});

test('a transformed normal stays perpendicular to transformed tangents, and on its own side', () => {
  fc.assert(
    fc.property(sheared, direction, (model, normal) => {
      const moved = m.transformNormal(m.normalMatrix(model), normal);
      const { right, up } = m.lookFrame(normal);
      for (const tangent of [right, up])
        expectClose(m.dot(moved, m.normalize(m.transformDirection(model, tangent))), 0, 0, 1e-7);
      expect(m.dot(moved, m.transformDirection(model, normal))).toBeGreaterThan(0);
      expectClose(m.length(moved), 1);
    }),
  );
});

test('a model scaled flat gets the normal of its plane, and one scaled to nothing stays finite', () => {
  fc.assert(
    fc.property(rotation, (turn) => {
      const flat = m.compose([1, 2, 3], turn, [2, 0, 3]);
      const up = m.transformDirection(m.compose([0, 0, 0], turn), [0, 1, 0]);
      expectClose(m.transformNormal(m.normalMatrix(flat), [0.6, 0.8, 0]), up, 1e-9, 1e-9);
      expect(m.invert(m.compose([0, 0, 0], [0, 0, 0, 1], [2, 0, 3]))).toBeUndefined();
    }),
  );
  expect(m.transformNormal(m.normalMatrix(m.compose([0, 0, 0], undefined, [0, 0, 0])), [0, 1, 0])).toEqual([0, 1, 0]);
});

test('reflect is an involution, and the half vector of a mirror pair is the normal', () => {
  fc.assert(
    fc.property(direction, direction, (l, rawNormal) => {
      const n = m.normalize(rawNormal);
      expectClose(m.reflect(m.reflect(l, n), n), l);
      if (m.dot(l, n) > 0.01) expectClose(m.halfVector(l, m.mirrorDirection(l, n)), n, 1e-9, 1e-9);
    }),
  );
  expect(m.reflect([1, -1, 0], [0, 1, 0])).toEqual([1, 1, 0]);
  expect(m.halfVector([0, 1, 0], [0, -1, 0])).toEqual([0, 0, 0]);
});

test('a frame is right-handed and orthonormal, even along its up vector', () => {
  fc.assert(
    fc.property(direction, direction, (look, hint) => {
      const { right, up, forward } = m.lookFrame(look, hint);
      expectClose(m.cross(up, right), m.normalize(look), 1e-9, 1e-9);
      expectClose([m.length(right), m.length(up), m.dot(right, forward)], [1, 1, 0], 1e-9, 1e-9);
    }),
  );
  expectClose(Object.values(m.lookFrame([0, -1, 0])), [
    [1, 0, 0],
    [0, 0, -1],
    [0, -1, 0],
  ]);
});

test('pixel samples: one is the centre, and any count has one in each row and column', () => {
  expect(pixelSamples(1)).toEqual([[0.5, 0.5]]);
  for (const count of [2, 4, 7, 16]) {
    for (const axis of [0, 1]) {
      expect(new Set(pixelSamples(count).map((sample) => Math.floor(sample[axis] * count))).size).toBe(count);
    }
  }
});
