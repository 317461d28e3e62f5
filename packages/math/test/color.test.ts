import * as m from '@lambent/math';
import fc from 'fast-check';
import { Euler, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { between, triple } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';

test('sRGB has its standard values and round-trips every byte', () => {
  expectClose([0, 0.04045, 0.5, 1].map(m.srgbToLinear), [0, 0.0031308, 0.2140411, 1], 0, 1e-7);
  for (let byte = 0; byte < 256; byte++) expectClose(255 * m.linearToSrgb(m.srgbToLinear(byte / 255)), byte);
});

test('exposure is in stops', () => {
  expectClose(m.expose([1, 2, 3], -1), [0.5, 1, 1.5]);
  expectClose(m.ev100FromCamera(16, 1 / 128, 100), 15);
  expectClose(m.expose([1.2 * 2 ** 15, 0, 0], m.stopsFromEv100(15))[0], 1);
});

test('PBR Neutral gives back a base colour under its 4% highlight, and compresses above 0.76', () => {
  fc.assert(
    fc.property(triple(0.04, 0.75), (base) =>
      expectClose(m.toneMapNeutral(base.map((c) => c + 0.04)), base, 1e-7, 1e-8),
    ),
  );
  expectClose(m.toneMapNeutral([1.04, 1.04, 1.04]), [0.88, 0.88, 0.88]);
});

test.each(m.TONE_MAPPERS)('%s stays within [0, 1], and brighter grey is never darker', (mapper) => {
  fc.assert(
    fc.property(triple(0, 1), between(-12, 40), (color, stops) => {
      for (const value of m.toneMap(mapper, m.expose(color, stops))) expect(value >= 0 && value <= 1).toBe(true);
      const grey = (ev) => m.luminance(m.toneMap(mapper, m.expose([1, 1, 1], ev)));
      expect(grey(stops + 0.5)).toBeGreaterThanOrEqual(grey(stops) - 1e-12);
    }),
  );
});

test("a Unity light of intensity 1 makes a facing white surface read 1, and built-in's 2 reads 4.595", () => {
  const reading = (unity) => {
    const facing = { position: [0, 0, 0], normal: [0, 0, -1], view: [0, 0, -1], albedo: [1, 1, 1], roughness: 1 };
    return m.shadeLight('lambert', facing, m.fromUnityLight({ type: 'directional', ...unity }))[0];
  };
  expectClose(reading({ pipeline: 'urp' }), 1);
  expectClose(reading({ pipeline: 'urp', intensity: 2, color: [0.5, 0, 0] }), 2 * 0.2140411, 1e-6);
  expectClose(reading({ pipeline: 'builtin', intensity: 2 }), 4.595, 1e-4);
  expectClose(reading({ pipeline: 'builtin', intensity: 2, linearIntensity: true }), 2);
});

test("a Unity light's pose is mirrored in X, and its angles are halved", () => {
  const light = m.fromUnityLight({
    pipeline: 'urp',
    type: 'spot',
    position: [1, 2, 3],
    rotation: [50, -30, 10],
    spotAngle: 60,
    innerSpotAngle: 20,
  });
  const turned = (axis) =>
    new Vector3(...axis)
      .applyEuler(new Euler(...[50, -30, 10].map(m.radians), 'YXZ'))
      .multiply(new Vector3(-1, 1, 1))
      .toArray();
  expectClose([light.position, light.direction, light.up], [[-1, 2, 3], turned([0, 0, 1]), turned([0, 1, 0])]);
  expect(light.direction[1]).toBeLessThan(0);
  expectClose([light.innerConeAngle, light.outerConeAngle, light.range], [m.radians(10), m.radians(30), 10]);
});

test("Standard's metallic slider is in gamma, and URP's is not", () => {
  const inspector = { color: [0.5, 1, 0, 0.25], metallic: 0.5, smoothness: 0.8 };
  const [urp, standard] = ['urp', 'builtin'].map((pipeline) => m.fromUnityMaterial({ pipeline, ...inspector }));
  expect([urp.model, standard.model]).toEqual(['urp', 'standard']);
  expectClose(
    [urp.metallic, standard.metallic, urp.roughness, urp.opacity, urp.baseColor],
    [0.5, 0.2140411, 0.2, 0.25, 0.2140411, 1, 0],
    1e-6,
  );
});
