import { binLights, loadRealtimeKernels } from '@lambent/kernels-as/realtime';
import { addScaled, distance, dot, normalize } from '@lambent/math';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, direction, triple, unit } from '../../../tests/support/arbitraries';

const kernels = await loadRealtimeKernels();
const VIEW = {
  columns: 16,
  rows: 9,
  slices: 12,
  near: 0.1,
  far: 20,
  halfWidth: 1.2,
  halfHeight: 0.7,
  orthographic: false,
};

const bin = (lights, options) =>
  binLights(
    kernels,
    { ...VIEW, ...options, lights: new Float32Array(lights.flat(2)), count: lights.length },
    structuredClone,
  );

/** The list for a point, found as the shader finds it, or undefined if the point is out of view. */
function listAt(result, { halfWidth, halfHeight, near, far, orthographic }, [x, y, z]) {
  const [u, v] = [x / halfWidth, y / halfHeight].map((value) => value / (orthographic ? 1 : z) / 2 + 0.5);
  if (!(z >= near && z < far && u >= 0 && u < 1 && v >= 0 && v < 1)) return undefined;
  const slice = Math.floor(Math.log2(z * result.depthScale + result.depthOffset) * result.slicesPerOctave);
  const cluster =
    (Math.max(slice, 0) * result.rows + Math.floor(v * result.rows)) * result.columns + Math.floor(u * result.columns);
  const [end, counts] = result.clusters.subarray(2 * cluster);
  return {
    lights: [...result.lists.subarray(end - (counts >>> 16) - (counts & 65535), end)],
    leadCount: counts >>> 16,
  };
}

const light = fc.tuple(
  triple(-1, 1).map(([x, y, z]) => [4 * x, 3 * y, 6 + 7 * z]),
  between(0.05, 6),
  direction,
  fc.oneof(fc.constant(Math.PI), between(0.02, 1.5707)),
);

test.each([false, true])('every point that a light reaches finds it in its list (orthographic: %s)', (orthographic) => {
  const view = orthographic ? { ...VIEW, orthographic, halfWidth: 5, halfHeight: 4, near: 0 } : VIEW;
  const probes = fc.array(fc.tuple(direction, unit), { minLength: 40, maxLength: 40 });
  let checked = 0;
  fc.assert(
    fc.property(fc.array(light, { maxLength: 7 }), probes, (lights, offsets) => {
      const result = bin(lights, { ...view, leadCount: 2, firstIndex: 10 });
      for (const [index, [position, range, axis, angle]] of lights.entries()) {
        for (const [towards, share] of offsets) {
          const ray = angle < 1 ? normalize(addScaled(axis, towards, Math.sin(angle))) : towards;
          const list =
            dot(ray, axis) >= Math.cos(angle) &&
            listAt(result, view, addScaled(position, ray, range * Math.cbrt(share)));
          if (!list) continue;
          expect(list.lights).toContain(10 + index);
          expect(list.leadCount).toBe(list.lights.filter((number) => number < 12).length);
          checked++;
        }
      }
    }),
  );
  expect(checked).toBeGreaterThan(2000);
  expect(kernels.bytesInUse).toBe(0);
});

test('lists are tight: a point well outside a sphere or a cone does not find it', () => {
  const view = { ...VIEW, columns: 64, rows: 36, slices: 64 };
  const result = bin(
    [
      [[1, 0, 5], 2, [0, 0, 1], Math.PI],
      [[-2, 0, 5], 4, [1, 0, 0], 1],
    ],
    view,
  );
  fc.assert(
    fc.property(triple(-3, 3), ([x, y, z]) => {
      const lights = listAt(result, view, [x, y, z + 5])?.lights ?? [];
      if (distance([x, y, z], [1, 0, 0]) > 2.7) expect(lights).not.toContain(0);
      if (Math.hypot(y, z) * Math.cos(1) - (x + 2) * Math.sin(1) > 0.7) expect(lights).not.toContain(1);
    }),
  );
});

test('when the lists would overflow, the grid gets coarser and loses no light', () => {
  const result = bin(Array(5000).fill([[0, 0, 5], 100, [0, 0, 1], Math.PI]));
  expect(result.columns).toBe(8);
  expect(listAt(result, VIEW, [0, 0, 3]).lights).toHaveLength(5000);
});
