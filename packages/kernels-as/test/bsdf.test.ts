import { loadKernels } from '@lambent/kernels-as';
import { evaluateBsdfs, sampleBsdfs } from '@lambent/kernels-as/internal';
import { bsdfPdf, evaluateBsdf, lobesOf, SHADING_MODELS, sampleBsdf } from '@lambent/math';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { between, color, LAYER_CASES } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { describeLobes } from '../../../tests/support/lobes';
import { ABSOLUTE, RELATIVE } from '../../../tests/support/parity';

const kernels = await loadKernels();
const materialOf = ({ albedo, ...rest }) => ({ baseColor: albedo, ...rest });

describeLobes({
  evaluate: (lobes, surface, wo, wi) => evaluateBsdfs(kernels, { lobes, material: materialOf(surface), wo }, wi),
  sample: (lobes, surface, wo, random) => sampleBsdfs(kernels, { lobes, material: materialOf(surface), wo }, random),
});

const direction = (lowest) =>
  fc.tuple(between(lowest, 1), between(0, 2 * Math.PI)).map(([z, azimuth]) => {
    const sine = Math.sqrt(1 - z * z);
    return [sine * Math.cos(azimuth), sine * Math.sin(azimuth), z];
  });

const surface = fc.record({
  albedo: color,
  metallic: fc.oneof(between(0, 1), fc.constantFrom(0, 1)),
  specular: fc.option(color, { nil: undefined }),
  roughness: between(0.1, 1),
});
const LAYERED = LAYER_CASES.map(([name, layers]) => [
  name,
  fc
    .tuple(surface, layers, direction(0.8))
    .map(([point, values, clearcoatNormal]) => ({ ...point, ...values, clearcoatNormal })),
]);
const model = fc.oneof(fc.constant('gltf'), fc.constantFrom(...SHADING_MODELS));

test("each model's value and pdf are math's", () => {
  fc.assert(
    fc.property(model, surface, direction(0.01), direction(-0.3), (model, surface, wo, wi) => {
      const lobes = lobesOf(model, surface);
      const expected = [...evaluateBsdf(lobes, surface, wo, wi), bsdfPdf(lobes, surface, wo, wi)];
      const material = { ...materialOf(surface), model };
      expectClose(evaluateBsdfs(kernels, { material, wo }, wi), expected, RELATIVE, ABSOLUTE);
    }),
  );
});

test("the same random numbers give math's direction", () => {
  const random = fc.tuple(between(0.001, 0.99), between(0, 0.999), between(0.001, 0.999));
  fc.assert(
    fc.property(model, surface, direction(0.01), random, (model, surface, wo, random) => {
      const wi = sampleBsdf(lobesOf(model, surface), surface, wo, random);
      const found = sampleBsdfs(kernels, { material: { ...materialOf(surface), model }, wo }, random);
      if (wi) expectClose(found.slice(0, 3), wi, 0, 1e-3);
      else expect(found[3] === 0 || found[2] < 1e-3).toBe(true);
    }),
  );
});

test.each(LAYERED)("with %s, the value, the pdf and the sampled direction are math's", (_, layered) => {
  const random = fc.tuple(between(0.001, 0.99), between(0, 0.999), between(0.001, 0.999));
  fc.assert(
    fc.property(layered, direction(0.05), direction(-1), random, (surface, wo, wi, random) => {
      const lobes = lobesOf('gltf', surface);
      const query = { material: materialOf(surface), clearcoatNormal: surface.clearcoatNormal, wo };
      fc.pre(Math.abs(wi[2]) > 0.01);
      expectClose(
        evaluateBsdfs(kernels, query, wi),
        [...evaluateBsdf(lobes, surface, wo, wi), bsdfPdf(lobes, surface, wo, wi)],
        RELATIVE,
        ABSOLUTE,
      );
      const sampled = sampleBsdf(lobes, surface, wo, random);
      const found = sampleBsdfs(kernels, query, random);
      if (sampled) expectClose(found.slice(0, 3), sampled, 0, 1e-3);
      else expect(found[3] === 0 || Math.abs(found[2]) < 1e-3).toBe(true);
    }),
  );
});
