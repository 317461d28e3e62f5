// Math's layers against each extension's formulas, which are written out here as the specifications give them.

import * as m from '@lambent/math';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { direction, LAYER_CASES, layeredSurface } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { WHITE_LAYERS } from '../../../tests/support/white-layers';

const { PI, abs, cos, exp, max, min, sin, sqrt } = Math;
const rgb = (value) => [0, 1, 2].map(value);
const schlick = (f0, f90, cosine) => f0 + (f90 - f0) * (1 - min(abs(cosine), 1)) ** 5;
const iorToF0 = (a, b) => ((a - b) / (a + b)) ** 2;
const alphaOf = (roughness) => max(roughness ** 2, 0.002);
const ggx = (NoH, a) => (NoH > 0 ? (a * a) / (PI * (NoH * NoH * (a * a - 1) + 1) ** 2) : 0);
const root = (cosine, a) => sqrt(a * a + (1 - a * a) * cosine * cosine);

function specularBrdf(n, l, v, a) {
  const [NoL, NoV] = [m.dot(n, l), abs(m.dot(n, v))];
  return NoL > 0 ? ggx(m.dot(n, m.halfVector(l, v)), a) / (2 * (NoV * root(NoL, a) + NoL * root(NoV, a))) : 0;
}

function anisotropicBrdf(n, t, l, v, at, ab) {
  const [b, h] = [m.cross(n, t), m.halfVector(l, v)];
  const D = 1 / (PI * at * ab * ((m.dot(h, t) / at) ** 2 + (m.dot(h, b) / ab) ** 2 + m.dot(h, n) ** 2) ** 2);
  const stretched = (w) => Math.hypot(at * m.dot(t, w), ab * m.dot(b, w), m.dot(n, w));
  return m.dot(h, n) > 0 ? (D * 0.5) / (m.dot(n, l) * stretched(v) + abs(m.dot(n, v)) * stretched(l)) : 0;
}

function sheenBrdf(NoL, NoV, NoH, a) {
  const [A, B, C, D, E] = [
    [21.5473, 25.3245],
    [3.82987, 3.32435],
    [0.19823, 0.16801],
    [-1.9776, -1.27393],
    [-4.32054, -4.85967],
  ].map(([from, to]) => m.mix(from, to, (1 - a) ** 2));
  const L = (x) => A / (1 + B * max(x, 0) ** C) + D * x + E;
  const lambda = (x) => (x < 0.5 ? exp(L(x)) : exp(2 * L(0.5) - L(1 - x)));
  return (
    ((2 + 1 / a) * max(1 - NoH * NoH, 0) ** (0.5 / a)) / (2 * PI) / ((1 + lambda(NoV) + lambda(NoL)) * 4 * NoV * NoL)
  );
}

function sensitivity(opd, shift) {
  const phase = 2 * PI * opd * 1e-9;
  const lobe = (value, position, variance, c) =>
    (value * sqrt(2 * PI * variance) * cos(position * phase + shift[c]) * exp(-phase * phase * variance)) / 1.0685e-7;
  const x = lobe(5.4856e-13, 1.681e6, 4.3278e9, 0) + lobe(9.747e-14, 2.2399e6, 4.5282e9, 0);
  const xyz = [x, lobe(4.4201e-13, 1.7953e6, 9.3046e9, 1), lobe(5.2481e-13, 2.2084e6, 6.6121e9, 2)];
  return [
    [3.2404542, -1.5371385, -0.4985314],
    [-0.969266, 1.8760108, 0.041556],
    [0.0556434, -0.2040259, 1.0572252],
  ].map((row) => m.dot(row, xyz));
}

function iridescentFresnel(ior, f0, thickness, cos1) {
  const cos2 = sqrt(1 - (1 - cos1 * cos1) / (ior * ior));
  const R12 = schlick(iorToF0(ior, 1), 1, cos1);
  const baseIor = f0.map((value) => sqrt(min(value + 0.0001, 0.9999))).map((r) => (1 + r) / (1 - r));
  const phi = baseIor.map((value) => PI + (value < ior ? PI : 0));
  const S = [1, 2].map((order) => sensitivity(order * 2 * ior * thickness * cos2, m.scale(phi, order)));
  return rgb((c) => {
    const R23 = schlick(iorToF0(baseIor[c], ior), 1, cos2);
    const R123 = m.clamp(R12 * R23, 1e-5, 0.9999);
    const Rs = ((1 - R12) ** 2 * R23) / (1 - R123);
    return m.saturate(R12 + Rs + (Rs - (1 - R12)) * 2 * (sqrt(R123) * S[0][c] + R123 * S[1][c]));
  });
}

/** The radiance from a light of 1 lux. */
function specified(point, toLight) {
  const p = { ...m.resolveMaterial({}), ...point };
  const [n, v, nc] = [p.normal, p.view, p.clearcoatNormal].map((vector) => m.normalize(vector));
  const above = m.dot(n, toLight) > 0;
  const l = above ? toLight : m.reflect(toLight, n);
  const h = m.halfVector(l, v);
  const [NoL, NoV, VoH, alpha] = [m.dot(n, l), abs(m.dot(n, v)), m.dot(v, h), alphaOf(p.roughness)];

  const f0 = rgb((c) => min(iorToF0(p.ior, 1) * p.specularColor[c], 1) * p.specularFactor);
  const fresnel = (base, f90) => {
    const film = iridescentFresnel(p.iridescenceIor, base, p.iridescenceThicknessMaximum, NoV);
    // The fade over 10 nm is Lambent's own.
    const share = p.iridescence * min(p.iridescenceThicknessMaximum / 10, 1);
    return rgb((c) => m.mix(schlick(base[c], f90, VoH), film[c], share));
  };
  const [dielectricF, metalF] = [fresnel(f0, p.specularFactor), fresnel(p.albedo, 1)];
  const flat = m.normalize(m.addScaled(p.tangent, n, -m.dot(n, p.tangent)));
  const t = m.addScaled(m.scale(flat, cos(p.anisotropyRotation)), m.cross(n, flat), sin(p.anisotropyRotation));
  const specular = !above
    ? 0
    : p.anisotropy
      ? anisotropicBrdf(n, t, l, v, m.mix(alpha, 1, p.anisotropy ** 2), alpha)
      : specularBrdf(n, l, v, alpha);
  const btdf = above ? 0 : ggx(m.dot(n, h), alpha) / ((NoL + root(NoL, alpha)) * (NoV + root(NoV, alpha)));
  const sheen = above ? sheenBrdf(NoL, NoV, m.dot(n, h), alphaOf(p.sheenRoughness)) : 0;
  const scaling = min(...[NoV, NoL].map((x) => 1 - max(...p.sheenColor) * m.sheenAlbedo(x, p.sheenRoughness)));
  const coat = specularBrdf(nc, toLight, v, alphaOf(p.clearcoatRoughness)) * max(m.dot(nc, toLight), 0);

  return rgb((c) => {
    const beer = p.thickness ? p.attenuationColor[c] ** (p.thickness / p.attenuationDistance) : 1;
    const diffuse =
      m.mix(above ? p.albedo[c] : 0, above ? 0 : p.diffuseTransmissionColor[c] * beer, p.diffuseTransmission) / PI;
    const base = m.mix(diffuse, btdf * p.albedo[c] * beer, p.transmission);
    const material = m.mix(
      (1 - max(...dielectricF)) * base + dielectricF[c] * specular,
      metalF[c] * specular,
      p.metallic,
    );
    return m.mix(
      (p.sheenColor[c] * sheen + material * scaling) * NoL,
      coat,
      p.clearcoat * schlick(0.04, 1, m.dot(nc, v)),
    );
  });
}

test.each(LAYER_CASES)("%s is its specification's formula, lit from either side", (_, layers) => {
  fc.assert(
    fc.property(layeredSurface(layers), direction, (point, towards) => {
      const toLight = m.normalize(towards);
      fc.pre([point.view, toLight].every((w) => abs(m.dot(point.normal, w)) > 0.01));
      const radiance = m.shadeLight('gltf', point, { type: 'directional', direction: m.scale(toLight, -1) });
      expectClose(radiance, specified(point, toLight), 1e-4, 1e-7);
    }),
  );
});

describe('values worked out by hand, head on', () => {
  const UP = [0, 0, 1];
  const DOWN = [0, 0, -1];
  // At roughness 1, D is 1/π and V is 1/4.
  const timesPi = (surface, wi = UP) =>
    m.scale(m.gltfBRDF({ albedo: [0.5, 0.5, 0.5], roughness: 1, ...surface }, UP, wi, UP), PI);

  test.each([
    ['diamond', { ior: 2.42 }, UP, 0.82760507 * 0.5 + 0.17239493 / 4],
    ['an index of 0', { ior: 0 }, UP, 0.25],
    ['no specular', { specularFactor: 0 }, UP, 0.5],
    ['a specular colour that passes 1', { specularColor: [50, 50, 50], specularFactor: 0.5 }, UP, 0.25 + 0.125],
    ['a coat', { clearcoat: 1, clearcoatRoughness: 1 }, UP, 0.96 * 0.49 + 0.01],
    ['full anisotropy', { metallic: 1, roughness: 0.5, anisotropy: 1 }, UP, 0.5],
    ['glass from the front', { transmission: 1 }, UP, 0.01],
    ['glass from behind', { transmission: 1 }, DOWN, 0.12],
    [
      'a volume',
      { transmission: 1, thickness: 2, attenuationColor: [0.5, 0.5, 0.5], attenuationDistance: 1 },
      DOWN,
      0.03,
    ],
    ['a leaf from behind', { diffuseTransmission: 0.25 }, DOWN, 0.24],
  ])('%s', (_, surface, wi, expected) => {
    expectClose(timesPi(surface, wi), [expected, expected, expected], 1e-6);
  });

  test.each([0, 1])('a film of no thickness leaves a surface as it is, at a metallic of %i', (metallic) => {
    const bare = { albedo: [0.55, 0.5, 0.3], metallic };
    const film = { iridescence: 1, iridescenceIor: 1.8, iridescenceThicknessMaximum: 0 };
    for (const wi of [UP, [0.8, 0, 0.6]]) expectClose(timesPi({ ...bare, ...film }, wi), timesPi(bare, wi), 1e-12);
  });

  test('a film of no thickness reflects nearly as its base does, and a thick one as its two faces do without interference', () => {
    expectClose(m.fresnelIridescence([0.04, 0.04, 0.04], 1.3, 0, 1), [0.04, 0.04, 0.04], 0.12);
    const [top, bottom] = [iorToF0(1.3, 1), iorToF0(1.5, 1.3)];
    expectClose(
      m.fresnelIridescence([0.04, 0.04, 0.04], 1.3, 5000, 1),
      Array(3).fill((top + bottom - 2 * top * bottom) / (1 - top * bottom)),
      0.005,
    );
  });

  test("refraction keeps Snell's law, and dispersion spreads the index by (n − 1) over the Abbe number", () => {
    expectClose(m.refractedDirection([0.8, 0, 0.6], UP, 4 / 3), [-0.6, 0, -0.8]);
    const [red, green, blue] = m.dispersedIor(1.585, 20 / 32);
    expectClose([green, blue - red], [1.585, 0.585 / 32]);
  });
});

test.each(Object.entries(WHITE_LAYERS))('white %s returns all of a uniform sky', (_, layers) => {
  for (const [metallic, roughness, x] of [
    [0, 0.1, 0],
    [0.5, 0.6, 1],
    [1, 1, 9],
  ]) {
    const point = {
      position: [0, 0, 0],
      normal: [0, 0, 1],
      view: [x, 0, 1],
      albedo: [1, 1, 1],
      metallic,
      roughness,
      ...layers,
    };
    expectClose(m.shadeIndirect('gltf', point, [2, 2, 2]), [2, 2, 2], 0.002);
  }
});

test('a surface has the lobes of its layers, and glass that is all clear has no diffuse one', () => {
  const lobes = (layers) => m.lobesOf('gltf', { albedo: [1, 1, 1], roughness: 1, ...layers });
  expect(lobes({ transmission: 1, diffuseTransmission: 1 })).toEqual(['specular', 'transmission']);
  expect(lobes({ metallic: 1, transmission: 1, clearcoat: 1, sheenColor: [0, 0, 1] })).toEqual([
    'specular',
    'sheen',
    'clearcoat',
  ]);
  expect(lobes({ diffuseTransmission: 0.5, clearcoat: 0 })).toEqual(['diffuse', 'specular', 'diffuseTransmission']);
});

test('a layer that is out of its range is refused by name', () => {
  expect(() => m.resolveMaterial({ clearcoat: 2 })).toThrow('clearcoat is 2, but must be a number from 0 to 1');
  expect(() => m.resolveMaterial({ attenuationDistance: -1 })).toThrow('must be a number from 0 to Infinity');
  expect(m.resolveMaterial({}).attenuationDistance).toBe(Infinity);
});
