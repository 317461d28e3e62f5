import { loadKernels, shadeBatch, shadeVertexBatch, shadingDfgTable } from '@lambent/kernels-as';
import * as m from '@lambent/math';
import fc from 'fast-check';
import { afterEach, describe, expect, test } from 'vitest';
import { anyLight, between, color, highlight, light, surface, triple, unit } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { ABSOLUTE, expectShadingParity, RELATIVE } from '../../../tests/support/parity';
import { colorAt, planar, surfaceBatch } from './support/planar';

const kernels = await loadKernels();
afterEach(() => expect(kernels.bytesInUse).toBe(0));

const inWorkflow = (points, metal) =>
  points.map((point) => ({ ...point, specular: metal ? undefined : point.specular }));
const fewPoints = fc
  .tuple(fc.array(surface, { maxLength: 9 }), fc.boolean())
  .map(([points, metal]) => inWorkflow(points, metal));

function check(model, points, lights, visibility) {
  const radiance = shadeBatch(kernels, { model, surfaces: surfaceBatch(points), lights, visibility });
  expect(radiance.length).toBe(points.length * 3);
  for (const [i, point] of points.entries()) {
    expectShadingParity(
      colorAt(radiance, i),
      model,
      point,
      lights,
      visibility?.map((values) => values?.[i]),
    );
  }
}

describe.each(m.SHADING_MODELS.filter((model) => model !== 'unlit'))('%s', (model) => {
  test.each(['directional', 'point', 'spot'])('equals math under a %s light', (type) => {
    fc.assert(fc.property(fewPoints, light(type), (points, source) => check(model, points, [source])));
  });

  test.each(['directional', 'point', 'spot'])('equals math at the highlight of a %s light', (type) => {
    fc.assert(
      fc.property(highlight(type), fc.boolean(), ([point, source], metal) =>
        check(model, inWorkflow([point], metal), [source]),
      ),
    );
  });

  test('equals math with several lights and their visibility', () => {
    const seen = fc.option(fc.array(unit, { minLength: 9, maxLength: 9 }), { nil: undefined });
    fc.assert(
      fc.property(fewPoints, fc.array(fc.tuple(anyLight, seen), { maxLength: 5 }), (points, pairs) => {
        const visibility = pairs.map(([, values]) => values && new Float32Array(values.slice(0, points.length)));
        check(
          model,
          points,
          pairs.map(([source]) => source),
          visibility,
        );
      }),
    );
  });

  test('is finite on the light itself, opposite it, and with no normal or view', () => {
    fc.assert(
      fc.property(surface, anyLight, (point, source) => {
        const zero = [0, 0, 0];
        const { forward, right } = m.lookFrame(source.direction);
        const lit = { position: m.add(source.position, forward), indirectDiffuse: [1, 1, 1] };
        const odd = [
          { position: source.position },
          { view: forward },
          { normal: zero },
          { view: zero },
          { normal: right, view: forward },
        ];
        const surfaces = surfaceBatch(odd.map((changes) => ({ ...point, ...lit, ...changes })));
        for (const value of shadeBatch(kernels, { model, surfaces, lights: [source] }))
          expect(value >= 0 && value < Infinity).toBe(true);
      }),
    );
  });
});

test.each(m.SHADING_MODELS)('%s equals math under ambient light', (model) => {
  fc.assert(
    fc.property(fewPoints, triple(0, 4), triple(0, 4), (bare, indirectDiffuse, indirectSpecular) => {
      const points = bare.map((point) => ({ ...point, indirectDiffuse, indirectSpecular }));
      const radiance = shadeBatch(kernels, { model, surfaces: surfaceBatch(points), lights: [] });
      for (const [i, point] of points.entries()) {
        const expected = m.shadeIndirect(model, point, indirectDiffuse, indirectSpecular, shadingDfgTable(kernels));
        expectClose(colorAt(radiance, i), expected, RELATIVE, ABSOLUTE);
      }
    }),
  );
});

test('culling loses no light across thousands of neighbouring points', () => {
  const material = { normal: [0, 1, 0], view: [0, 1, 0], albedo: [1, 0.5, 0.25], roughness: 0.5 };
  // A slow spiral, so that each batch is small and most lights miss it.
  const points = Array.from({ length: 4099 }, (_, i) => ({
    ...material,
    position: [(i / 1000) * Math.cos(i / 200), -1, (i / 1000) * Math.sin(i / 200)].map(Math.fround),
  }));
  const visibility = [new Float32Array(points.length).map((_, i) => (i % 7) / 7)];
  fc.assert(
    fc.property(fc.array(anyLight, { minLength: 4, maxLength: 4 }), (lights) =>
      check('urp', points, lights, visibility),
    ),
    { numRuns: 12 },
  );
});

test('roughness 0 with n = v = l is bright and finite', () => {
  const point = {
    position: [0, 0, 0],
    normal: [0, 0, 1],
    view: [0, 0, 1],
    albedo: [1, 1, 1],
    metallic: 1,
    roughness: 0,
  };
  const [radiance] = shadeBatch(kernels, { surfaces: surfaceBatch([point]), lights: [{ type: 'directional' }] });
  expectClose(radiance, 1 / (4 * Math.PI * 0.002 ** 2), 1e-5);
});

test('vertex lights and SH9 equal math', () => {
  const harmonics = fc.array(color, { minLength: 9, maxLength: 9 });
  fc.assert(
    fc.property(
      fewPoints,
      fc.array(anyLight, { maxLength: 8 }),
      harmonics,
      between(0.3, 1.5),
      (points, sources, sh, outerConeAngle) => {
        const lights = sources.map((source) => m.toVertexLight(m.resolveLight({ ...source, outerConeAngle })));
        const lit = shadeVertexBatch(kernels, {
          position: planar(points, 'position'),
          normal: planar(points, 'normal'),
          lights,
          sh: m.packSH9(sh),
        });
        for (const [i, { position, normal }] of points.entries()) {
          expectClose(
            colorAt(lit, i),
            m.shadeVertexLightsFull(lights, position, normal, m.evaluateSH9(sh, normal)),
            RELATIVE,
            ABSOLUTE,
          );
        }
      },
    ),
  );
});

test('bad arguments are refused by name', () => {
  const surfaces = surfaceBatch(fc.sample(surface, 2));
  const attempt = (changes, out) => () =>
    shadeBatch(kernels, { surfaces, lights: [{ type: 'point' }], ...changes }, out);
  expect(attempt({ model: 'toon' })).toThrow('model is "toon"');
  expect(attempt({ surfaces: { ...surfaces, normal: new Float32Array(5) } })).toThrow(
    'normal has 5 numbers, but 2 points need 6',
  );
  expect(attempt({ surfaces: { ...surfaces, view: [1, 2, 3, 4, 5, 6] } })).toThrow('view must be a Float32Array');
  expect(attempt({ visibility: [new Float32Array(1)] })).toThrow('visibility[0] has 1');
  expect(attempt({}, new Float32Array(2))).toThrow('out has 2');
});
