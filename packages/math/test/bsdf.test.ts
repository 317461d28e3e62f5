import { bsdfPdf, evaluateBsdf, lobesOf, sampleBsdf } from '@lambent/math';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { describeLobes } from '../../../tests/support/lobes';

function eachQuery(inputs, answer) {
  const results = new Float64Array((inputs.length / 3) * 4);
  for (let i = 0; i < inputs.length / 3; i++) {
    results.set(answer([inputs[3 * i], inputs[3 * i + 1], inputs[3 * i + 2]]), 4 * i);
  }
  return results;
}

describeLobes({
  evaluate: (lobes, surface, wo, directions) =>
    eachQuery(directions, (wi) => [...evaluateBsdf(lobes, surface, wo, wi), bsdfPdf(lobes, surface, wo, wi)]),
  sample: (lobes, surface, wo, randoms) =>
    eachQuery(randoms, (random) => {
      const wi = sampleBsdf(lobes, surface, wo, random);
      return wi ? [...wi, bsdfPdf(lobes, surface, wo, wi)] : [0, 0, 1, 0];
    }),
});

const plastic = { albedo: [0.8, 0.4, 0], roughness: 0.5 };
const UP = [0, 0, 1];

test('head on, the lobes have the values of the glTF specification', () => {
  // D is 1 / (πα²), V is 1/4 and F is 0.04, with α = 0.25.
  expectClose(evaluateBsdf(['specular'], plastic, UP, UP), Array(3).fill(0.16 / Math.PI));
  expectClose(evaluateBsdf(['diffuse'], plastic, UP, UP), [0.768 / Math.PI, 0.384 / Math.PI, 0]);
});

test('a surface has only the lobes that scatter any light', () => {
  expect(lobesOf('gltf', plastic)).toEqual(['diffuse', 'specular']);
  expect(lobesOf('gltf', { ...plastic, metallic: 1 })).toEqual(['specular']);
  expect(lobesOf('gltf', { ...plastic, metallic: 1, specular: [0.1, 0.1, 0.1] })).toEqual(['diffuse', 'specular']);
  expect(lobesOf('phong', plastic)).toEqual(['lambert']);
  expect(lobesOf('unlit', plastic)).toEqual([]);
});

test('a surface that scatters nothing gives no sample, and a pdf of 0', () => {
  for (const lobes of [[], ['lambert']]) {
    const black = { albedo: [0, 0, 0], roughness: 1 };
    expect(sampleBsdf(lobes, black, UP, [0.5, 0.5, 0.5])).toBeUndefined();
    expect(bsdfPdf(lobes, black, UP, UP)).toBe(0);
  }
});

test('an unknown lobe or model is refused by name', () => {
  expect(() => evaluateBsdf(['glossy'], plastic, UP, UP)).toThrow('lobe is "glossy", but must be one of lambert');
  expect(() => lobesOf('pbr', plastic)).toThrow('model is "pbr"');
});
