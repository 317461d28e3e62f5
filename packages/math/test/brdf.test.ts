import * as m from '@lambent/math';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyLight, between, color, direction, surface, unit } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';

const WHITE = [1, 1, 1];
const UP = [0, 0, 1];
const tilted = (degrees) => [Math.sin(m.radians(degrees)), 0, Math.cos(m.radians(degrees))];
const above = direction.filter((v) => v[2] > 0.05).map((v) => m.normalize(v));

test('the classic terms have their textbook values', () => {
  expectClose(m.ambient([0.5, 1, 0], [0.2, 0.2, 0.2]), [0.1, 0.2, 0]);
  expectClose(m.emission([0.5, 1, 0], 4), [2, 4, 0]);
  expectClose(m.lambert([2, 2, 2], [1, 0.5, 0], UP, tilted(60)), [1, 0.5, 0]);
  expectClose(m.lambert(WHITE, WHITE, UP, tilted(120)), [0, 0, 0]);
  expectClose(m.halfLambert(WHITE, WHITE, UP, tilted(120))[0], 0.25);
  expectClose(m.halfLambert(WHITE, WHITE, UP, tilted(60), 0.8, 0.2)[0], 0.6);
  expectClose(m.halfLambert(WHITE, WHITE, UP, tilted(180), 0.8, 0.2)[0], 0);
  // The eye is 20° from the mirror direction, so the half vector is 10° from the normal.
  expectClose(m.phong(WHITE, WHITE, UP, tilted(30), tilted(-50), 8)[0], Math.cos(m.radians(20)) ** 8);
  expectClose(m.blinnPhong(WHITE, WHITE, UP, tilted(30), tilted(-50), 8)[0], Math.cos(m.radians(10)) ** 8);
  expectClose([0, 0.5, 1].map(m.shininessFromRoughness), [2048, 64, 2]);
  expectClose(m.roughnessFromShininess(64), 0.5);
});

test('no highlight shows on the unlit side', () => {
  for (const highlight of [m.phong, m.blinnPhong]) {
    expect(highlight(WHITE, WHITE, UP, tilted(89), tilted(-70), 2)[0]).toBeGreaterThan(0.5);
    expect(highlight(WHITE, WHITE, UP, tilted(91), tilted(-70), 2)).toEqual([0, 0, 0]);
  }
});

test("diffuse plus specular colour never exceeds 1 in Unity's two workflows", () => {
  fc.assert(
    fc.property(color, color, unit, (albedo, specular, metallic) => {
      for (const { diffColor, specColor } of [
        m.diffuseAndSpecular({ albedo, specular }),
        m.diffuseAndSpecular({ albedo, metallic }),
      ]) {
        expect(m.maxComponent(m.add(diffColor, specColor))).toBeLessThanOrEqual(1 + 1e-15);
        expect(Math.min(...diffColor)).toBeGreaterThanOrEqual(0);
      }
    }),
  );
  expect(m.kDieletricSpec).toEqual([0.04, 0.04, 0.04, 0.96]);
  expect(m.kDielectricSpec).toBe(m.kDieletricSpec);
});

test("the glTF BRDF equals Appendix B, written out with Smith's Λ", () => {
  fc.assert(
    fc.property(color, unit, between(0.05, 1), above, above, (albedo, metallic, roughness, l, v) => {
      const a2 = roughness ** 4;
      const h = m.normalize(m.add(l, v));
      const tanSq = (w) => 1 / w[2] ** 2 - 1;
      const lambda = (w) => (Math.sqrt(1 + a2 * tanSq(w)) - 1) / 2;
      const lobe = a2 / (Math.PI * h[2] ** 4 * (a2 + tanSq(h)) ** 2) / (1 + lambda(l) + lambda(v)) / (4 * l[2] * v[2]);
      const w = (1 - m.dot(v, h)) ** 5;
      const expected = albedo.map((c) =>
        m.mix(m.mix(c / Math.PI, lobe, 0.04 + 0.96 * w), lobe * (c + (1 - c) * w), metallic),
      );
      expectClose(m.gltfBRDF({ albedo, metallic, roughness }, UP, l, v), expected, 1e-7);
    }),
  );
});

test.each(['gltf', 'urp', 'standard', 'lambert'])('%s is reciprocal', (model) => {
  fc.assert(
    fc.property(surface, fc.boolean(), above, above, (point, metal, a, b) => {
      const material = { ...point, normal: UP, specular: metal ? undefined : point.specular };
      const brdf = (l, view) => m.scale(m.reflectLight(model, { ...material, view }, l, WHITE), 1 / l[2]);
      expectClose(brdf(a, b), brdf(b, a), 1e-7);
    }),
  );
});

test.each(m.SHADING_MODELS)('%s is finite and not negative for any valid input', (model) => {
  fc.assert(
    fc.property(
      surface,
      anyLight,
      fc.constantFrom('apart', 'on the light', 'opposite', 'no normal'),
      (point, light, arrangement) => {
        const special = {
          'on the light': { position: light.position },
          opposite: { view: light.direction },
          'no normal': { normal: [0, 0, 0] },
        }[arrangement];
        for (const value of m.shadeLight(model, { ...point, ...special }, light))
          expect(value >= 0 && value < Infinity).toBe(true);
      },
    ),
  );
});

test('a white Lambert plane under 1 lux has radiance 1/π, and the other models stay near it', () => {
  const point = { position: [0, 0, 0], normal: UP, view: UP, albedo: WHITE, roughness: 1 };
  const sun = { type: 'directional', intensity: 1 };
  expectClose(m.shadeLight('lambert', point, sun)[0], 1 / Math.PI);
  for (const model of m.SHADING_MODELS.filter((name) => name !== 'unlit'))
    expectClose(m.shadeLight(model, point, sun)[0], 1 / Math.PI, 0.04);
  expectClose(m.shadeLight('lambert', point, { ...sun, shadowStrength: 0.3 }, 0)[0], 0.7 / Math.PI);
});

test('the split-sum integrals have their published values', () => {
  expectClose([m.integrateDfg(0.5, 0.5), m.integrateDfg(0.1, 0.25)], [0.835, 0.022, 0.505, 0.392], 0, 0.0015);
  // Head on at roughness 1, the albedo has the closed form 1 − ln 2.
  const [a, b] = m.integrateDfg(1, 1);
  expectClose(a + b, 1 - Math.LN2, 1e-4);
});

test('a white glTF surface returns all of a uniform sky', () => {
  fc.assert(
    fc.property(unit, unit, above, (metallic, roughness, view) => {
      const point = { position: UP, normal: UP, view, albedo: WHITE, metallic, roughness };
      expectClose(m.shadeIndirect('gltf', point, [1, 2, 3]), [1, 2, 3]);
    }),
    { numRuns: 40 },
  );
});

test("Standard's indirect term uses a fifth power and the surface reduction", () => {
  const colors = m.diffuseAndSpecularFromMetallic([0.5, 0.5, 0.5], 0);
  const expected = 0.48 * 2 + (3 * (0.04 + 0.5 / 32)) / (1 + 1 / 16);
  expectClose(m.brdf1UnityPBSIndirect(colors, 0.5, UP, tilted(60), [2, 2, 2], [3, 3, 3])[0], expected);
});
