import * as m from '@lambent/math';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { between, color, direction } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';

const attenuationAt = (light, position) => m.incidentLight(m.resolveLight(light), position).attenuation;
const QUARTERS = { width: 2, height: 2, faces: 1, data: Float32Array.of(1, 2, 3, 4) };

test("the built-in curve has Unity's values", () => {
  expectClose([0, 0.25, 0.64, 0.81, 1].map(m.builtinAttenuation), [1, 0.137931, 0.058824, 0.024837, 0], 0, 1e-6);
});

test("glTF's window is not squared, and no range means plain 1/d²", () => {
  expectClose(m.gltfAttenuation(4, 4), 15 / 16 / 4);
  expectClose(m.distanceAttenuation(4, 4), (15 / 16) ** 2 / 4);
  expectClose(attenuationAt({ type: 'point' }, [0, 1000, 0]), 1e-6);
});

test.each(m.FALLOFF_CURVES)('%s falloff never rises, and is 0 at the range', (curve) => {
  fc.assert(
    fc.property(between(0.02, 500), between(0, 1.2), between(0, 1.2), (range, a, b) => {
      const at = (share) => m.falloffAt(curve, (share * range) ** 2, range);
      expect(at(Math.min(a, b))).toBeGreaterThanOrEqual(at(Math.max(a, b)));
      expect(at(0.99)).toBeGreaterThan(0);
      expect(at(1)).toBe(0);
    }),
  );
});

test('a table is indexed by squared distance, with exact ends, and stops at the range', () => {
  const table = { data: Float32Array.of(1, 0.5, 0.25), inverseSquare: false };
  expectClose(
    [0, 0.25, 1, 7].map((q) => m.sampleAttenuation(table, q)),
    [1, 0.75, 0.25, 0.25],
  );
  expectClose(attenuationAt({ type: 'point', falloff: table, range: 4 }, [2, 0, 0]), 0.75);
  expectClose(
    attenuationAt({ type: 'point', falloff: { ...table, inverseSquare: true }, range: 4 }, [2, 0, 0]),
    0.75 / 4,
  );
  expect(attenuationAt({ type: 'point', falloff: table, range: 4 }, [4.1, 0, 0])).toBe(0);
  expectClose(m.effectiveRange({ intensity: 4 }), 20);
});

test("Unity's default inner angle for 30° is 21.80208°", () => {
  expectClose(2 * m.degrees(m.defaultInnerConeAngle(m.radians(15))), 21.80208, 0, 1e-5);
});

test("world-to-light matrices have Unity's five forms", () => {
  // This light looks along +X, so its right is +Z.
  const pose = { position: [1, 2, 3], direction: [1, 0, 0], range: 10, outerConeAngle: Math.atan(0.5), cookieSize: 4 };
  const coord = (type) => m.transformHomogeneous(m.worldToLight(m.resolveLight({ type, ...pose })), [6, 4, 4]);
  expectClose(coord('point'), [0.1, 0.2, 0.5, 1]);
  expectClose(coord('spot'), [0.1, 0.2, 0.5, 0.5]);
  expectClose(coord('directional').slice(0, 2), [0.75, 1]);
  expect(attenuationAt({ type: 'directional' }, [5, 5, 5])).toBe(1);
});

test("a spot's cookie is upright, replaces the cone, reaches the full range and shines only forwards", () => {
  const spot = { type: 'spot', outerConeAngle: Math.PI / 4, cookie: QUARTERS, falloff: 'builtin', range: 10 };
  const mask = (p) => attenuationAt(spot, p) / m.builtinAttenuation(m.dot(p, p) / 100);
  expectClose(
    [
      [-0.9, 0.9, -1],
      [0.9, 0.9, -1],
      [-0.9, -0.9, -1],
      [0.9, -0.9, -1],
      [0, 0, -9.9],
    ].map(mask),
    [1, 2, 3, 4, 2.5],
  );
  expect(
    [
      [1.1, 0, -1],
      [0, 0, 1],
    ].map(mask),
  ).toEqual([0, 0]);
});

test("a directional light's cookie repeats", () => {
  const sun = { type: 'directional', cookie: QUARTERS, cookieSize: 4 };
  expectClose(
    [
      [-1, 1, 0],
      [1, 1, 7],
      [-9, -1, 0],
      [5, -13, 0],
    ].map((p) => attenuationAt(sun, p)),
    [1, 2, 3, 4],
  );
});

test("a point light's cookie has OpenGL's faces", () => {
  const cookie = { width: 2, height: 2, faces: 6, data: new Float32Array(24).map((_, i) => i) };
  // The top left of each face, from table 8.19 of the OpenGL 4.6 specification.
  const corners = [
    [2, 1, 1],
    [-2, 1, -1],
    [-1, 2, -1],
    [-1, -2, 1],
    [-1, 1, 2],
    [1, 1, -2],
  ];
  expectClose(
    corners.map((p) => 6 * attenuationAt({ type: 'point', cookie }, p)),
    [0, 4, 8, 12, 16, 20],
  );
});

test('SH9 reproduces the irradiance of radiance in its bands, and packs as Unity does', () => {
  // The cosine lobe scales bands 0, 1 and 2 by 1, ⅔ and ¼.
  const bands = ([x, y, z], one, two) => [
    2 + one * y,
    one * (x - z) + two * x * y,
    two * (3 * z * z - 1 + x * x - y * y + y * z - x * z),
  ];
  const sh = m.projectSH9((d) => bands(d, 1, 1));
  fc.assert(
    fc.property(direction, color, (raw, light) => {
      const n = m.normalize(raw);
      expectClose(m.evaluateSH9(sh, n), bands(n, 2 / 3, 1 / 4), 0, 1e-4);
      expectClose(m.shadeSH9(m.packSH9(sh), n), bands(n, 2 / 3, 1 / 4), 0, 1e-4);
      expectClose(m.evaluateSH9(m.addLightToSH9(m.uniformSH9(), n, light), n), m.scale(light, 17 / 16));
    }),
  );
});

test('the vertex-lit path has cones and directional lights, and takes eight', () => {
  const vertexLight = (light) =>
    m.toVertexLight(
      m.resolveLight({ intensity: Math.PI, range: 5, falloff: 'builtin', direction: [0, -1, 0], ...light }),
    );
  const shade = (lights, position = [0, 0, 0]) =>
    m.shadeVertexLightsFull(lights, position, [0, 1, 0], [0.1, 0.1, 0.1])[0];
  const spot = vertexLight({ type: 'spot', position: [0, 2, 0], outerConeAngle: 0.5 });
  expectClose(shade([vertexLight({ type: 'directional' })]), 1.1);
  expectClose(shade(Array(8).fill(spot)), 0.1 + 8 / 5);
  expectClose(shade([spot], [2, 0, 0]), 0.1);
  expectClose(m.shade4PointLights([spot], [2, 0, 0], [0, 1, 0])[0], Math.SQRT1_2 / 9);
  expect(() => shade(Array(9).fill(spot))).toThrow('up to 8');
});

test.each([
  [{ type: 'area' }, 'type is "area"'],
  [{ type: 'point', name: 'lamp', range: 0 }, 'light "lamp": range is 0'],
  [{ type: 'spot', direction: [0, 0, 0] }, 'direction must not be zero'],
  [{ type: 'spot', outerConeAngle: 30 }, 'outerConeAngle is 30'],
  [{ type: 'point', position: [0, NaN, 0] }, 'position[1] is NaN'],
  [{ type: 'point', cookie: QUARTERS }, 'needs 6'],
])('a bad light is refused: %j', (light, message) => {
  expect(() => m.resolveLight(light)).toThrow(message);
});

describe('ranking lights for the forward path', () => {
  const lamp = (x, rest) => m.resolveLight({ type: 'point', position: [x, 0, 0], range: 50, ...rest });
  const ranksOf = (lights, count) => {
    const { main, pixel, vertex, sh } = m.rankLights(lights, [0, 0, 0], count);
    return [lights.indexOf(main), ...[pixel, vertex, sh].map((group) => group.map((light) => lights.indexOf(light)))];
  };

  test('the nearest of equal lights are per-pixel, four more are per-vertex, and the rest go to SH', () => {
    expect(ranksOf([8, 7, 6, 5, 4, 3, 2, 1].map(lamp), 2)).toEqual([-1, [7, 6], [5, 4, 3, 2], [1, 0]]);
  });

  test('the brightest sun and every important light are per-pixel whatever the count, and a not-important one never is', () => {
    const sun = (intensity) => m.resolveLight({ type: 'directional', intensity });
    const lights = [
      sun(0.001),
      sun(0.002),
      lamp(9, { importance: 'important' }),
      lamp(1, { importance: 'not-important' }),
      lamp(2),
    ];
    expect(ranksOf(lights, 0)).toEqual([1, [2], [3, 4], [0]]);
    expect(ranksOf(lights, 9)).toEqual([1, [2, 4, 0], [3], []]);
  });

  test.each([undefined, 10])('an inverse-square light of range %s keeps its brightness at a vertex', (range) => {
    const light = m.toVertexLight(lamp(2, { range, intensity: 4 * Math.PI }));
    expectClose(m.shade4PointLights([light], [0, 0, 0], [1, 0, 0]), [1, 1, 1], 1e-3);
  });
});

test.each([false, true])("projectSH9's callback may itself project and dering (with out: %s)", (withOut) => {
  const out = () => (withOut ? m.uniformSH9() : undefined);
  let inner;
  const radiance = (d) => {
    const value = 1 + d[1];
    inner ??= m.deringSH9(m.projectSH9(() => [5, 5, 5], 4096, out()));
    return [value, value, value];
  };
  // The cosine lobe keeps a constant, and two thirds of a linear term.
  expectClose(m.evaluateSH9(m.projectSH9(radiance, 4096, out()), [0, 1, 0]), Array(3).fill(5 / 3), 1e-3);
  expectClose(m.evaluateSH9(inner, [0, 1, 0]), [5, 5, 5], 1e-3);
});

test('without out, projectSH9 gives its callback directions that it may keep', () => {
  const kept = [];
  m.projectSH9((d) => kept.push(d) && [1, 1, 1], 4);
  expect(kept.map((d) => d[1])).toEqual([0.75, 0.25, -0.25, -0.75]);
});
