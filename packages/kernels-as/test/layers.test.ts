// `shadeBatch` with layers, against math.

import { loadKernels, shadeBatch, shadingDfgTable } from '@lambent/kernels-as';
import * as m from '@lambent/math';
import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { anyLight, color, LAYER_CASES, layeredSurface, unit } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { ABSOLUTE, expectShadingParity, RELATIVE } from '../../../tests/support/parity';
import { colorAt, planar } from './support/planar';

const kernels = await loadKernels();
afterEach(() => expect(kernels.bytesInUse).toBe(0));

/** Every point gets every field that any has, so that each can be an array. */
function batchOf(points) {
  const fields = [...new Set(points.flatMap(Object.keys))];
  const filled = points.map((point) => ({ ...m.resolveMaterial({}), ...point }));
  return Object.fromEntries(fields.map((field) => [field, planar(filled, field)]));
}

const several = (point) => fc.array(point, { minLength: 2, maxLength: 6 });

test.each(LAYER_CASES)('%s equals math under every kind of light, with shadows', (_, layers) => {
  fc.assert(
    fc.property(several(layeredSurface(layers)), anyLight, unit, (points, light, seen) => {
      const radiance = shadeBatch(kernels, { surfaces: batchOf(points), lights: [light], visibility: [seen] });
      for (const [i, point] of points.entries())
        expectShadingParity(colorAt(radiance, i), 'gltf', point, [light], [seen]);
    }),
  );
});

test.each(LAYER_CASES)('%s reflects ambient light as math does', (_, layers) => {
  const names = ['Diffuse', 'Specular', 'Clearcoat', 'Sheen', 'Transmission', 'DiffuseTransmission'];
  const ambient = fc.record(Object.fromEntries(names.map((name) => [`indirect${name}`, color])));
  const lit = fc.tuple(layeredSurface(layers), ambient).map(([point, light]) => ({ ...point, ...light }));
  fc.assert(
    fc.property(several(lit), (points) => {
      const radiance = shadeBatch(kernels, { surfaces: batchOf(points), lights: [] });
      for (const [i, point] of points.entries()) {
        const expected = m.shadeIndirect(
          'gltf',
          point,
          point.indirectDiffuse,
          point.indirectSpecular,
          shadingDfgTable(kernels),
        );
        expectClose(colorAt(radiance, i), expected, RELATIVE, ABSOLUTE);
      }
    }),
  );
});

const POINT = { position: [0, 0, 0], normal: [0, 1, 0], view: [0.3, 1, 0], albedo: [0.8, 0.4, 0.2], roughness: 0.4 };
const SUN = { type: 'directional', direction: [0.2, -1, 0.1] };

test('constants serve for layers over several slices, and leave nothing behind for the next call', () => {
  const layers = {
    clearcoat: 1,
    clearcoatRoughness: 0.3,
    sheenColor: [0, 0, 1],
    sheenRoughness: 0.5,
    attenuationDistance: Infinity,
  };
  for (const point of [{ ...POINT, ...layers }, { ...POINT, anisotropy: 0.5 }, POINT]) {
    const out = shadeBatch(
      kernels,
      { surfaces: point, lights: [SUN], layout: 'interleaved' },
      new Float32Array(3 * 5000),
    );
    expectClose([out.subarray(0, 3), out.subarray(-3)], Array(2).fill(m.shadeLight('gltf', point, SUN)), RELATIVE);
  }
});

test('other models ignore layers, and a layer of the wrong length is refused by name', () => {
  const surfaces = { ...POINT, clearcoat: 1 };
  expectClose(
    shadeBatch(kernels, { model: 'urp', surfaces, lights: [SUN] }),
    m.shadeLight('urp', POINT, SUN),
    RELATIVE,
  );
  const uneven = { ...POINT, position: new Float32Array(6), clearcoat: new Float32Array(3) };
  expect(() => shadeBatch(kernels, { surfaces: uneven, lights: [] })).toThrow(
    'clearcoat has 3 numbers, but 2 points need 2',
  );
});
