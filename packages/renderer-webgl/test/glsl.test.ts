// Seeded inputs through the shipped GLSL, on a real rasteriser, against math.

import { loadKernels, shadingDfgTable } from '@lambent/kernels-as';
import * as m from '@lambent/math';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as any from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { ABSOLUTE, expectShadingParity, RELATIVE } from '../../../tests/support/parity';

const LIT_MODELS = m.SHADING_MODELS.filter((model) => model !== 'unlit');
const sample = (arbitrary, share = 1) => fc.sample(arbitrary, Math.min(share * fc.readConfigureGlobal().numRuns, 1300));
const dfgTable = shadingDfgTable(await loadKernels());

/** Every second point uses the metallic workflow. */
const inWorkflow = (point, i) => (i % 2 ? { ...point, specular: undefined } : point);
const rowsOf = (point, extra = 0) => [
  ...[...point.position, extra, ...point.normal, point.roughness, ...point.view, point.specular ? 0 : point.metallic],
  ...[...point.albedo, 0, ...(point.specular ?? [0.04, 0.04, 0.04]), 0],
];
const surfaceOf = (model) => `const int model = ${m.SHADING_MODELS.indexOf(model)};
  Surface s = materialSurface(model, normalize(given(1).xyz), normalize(given(2).xyz), given(3).rgb, given(4).rgb, given(2).w, given(1).w);`;

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);
  const run = (body, inputs, lights = []) =>
    gpu.run(
      async ([body, inputs, lights]) => lambent.runShader(body, inputs, await lambent.packLights(lights)),
      [body, inputs, lights],
    );

  async function expectLit(model, cases, incident) {
    const lobes = `${model.replace(/-(.)/, (_, letter) => letter.toUpperCase())}Lobes`;
    const points = cases.map(([point], i) => inWorkflow(point, i));
    const results = await run(
      `${surfaceOf(model)} int light = int(gl_FragCoord.y); vec3 p = given(0).xyz; Incident incident = ${incident};
       result.rgb = reflectLobes(s, ${lobes}(s, incident.direction)) * incident.color;`,
      points.map((point, i) => rowsOf(point, +(cases[i][1].type === 'directional'))),
      cases.map(([, light]) => light),
    );
    expect(results.filter((color) => color[0] > 1e-3).length).toBeGreaterThan(cases.length / 10);
    for (const [i, result] of results.entries()) expectShadingParity(result, model, points[i], [cases[i][1]]);
  }

  test.each(LIT_MODELS)('%s equals math under every light, falloff and cookie, and at highlights', (model) => {
    const cases = ['directional', 'point', 'spot'].flatMap((type) => [
      ...sample(fc.tuple(any.surface, any.light(type))),
      ...sample(any.highlight(type)),
    ]);
    const incident = 'directionalIncident(light, p); if (given(0).w == 0.0) incident = localIncident(light, p)';
    return expectLit(model, cases, incident);
  });

  test('area lights fill the share of a cosine and of the GGX lobe that math gives', async () => {
    const cases = sample(fc.tuple(any.surface, any.areaLight), 4);
    const { size, data } = m.shadingLtcTable();
    const results = await gpu.run(
      async ([body, inputs, lights, table]) =>
        lambent.runShader(body, inputs, { ...(await lambent.packLights(lights)), table }, 'uniform sampler2D table;'),
      [
        `int light = int(gl_FragCoord.y); vec3 p = given(0).xyz, n = normalize(given(1).xyz), v = normalize(given(2).xyz);
         AreaShape shape = areaShape(light, p); float matte = formFactor(shape, surfaceSpace(n, v));
         result.rg = areaRadiance(light, p).r * vec2(matte, sign(matte) * formFactor(shape, lobeSpace(table, n, v, given(1).w)));`,
        cases.map(([point]) => rowsOf(point)),
        cases.map(([, light]) => ({ ...light, color: [1, 1, 1], intensity: 1 })),
        { width: size, height: size, data, linear: true },
      ],
    );
    expect(results.filter(([matte]) => matte > 1e-3).length).toBeGreaterThan(cases.length / 10);
    for (const [i, [{ position, normal, view, roughness }, source]] of cases.entries()) {
      const [light, n, v] = [m.resolveLight(source), m.normalize(normal), m.normalize(view)];
      expectClose(results[i][0], m.formFactor(light, position, n), RELATIVE, ABSOLUTE);
      // A sampler weighs its texels in as few as 8 bits.
      if (m.dot(n, v) > 0.2) expectClose(results[i][1], m.lobeFormFactor(light, position, n, v, roughness), 0.02, 1e-3);
    }
  });

  test('the short form for plain point lights equals math', () => {
    const cases = sample(any.highlight('point')).map(([point, light]) => [
      point,
      { ...light, falloff: 'gltf', cookie: undefined, profile: undefined },
    ]);
    return expectLit('gltf', cases, 'plainIncident(light, p)');
  });

  test.each(LIT_MODELS)('%s reflects ambient light as math does', async (model) => {
    const points = sample(any.surface).map(inWorkflow);
    const dfgOf = ({ normal, view, roughness }) => m.sampleDfg(dfgTable, Math.abs(m.dot(normal, view)), roughness);
    const results = await run(
      `${surfaceOf(model)} vec3 diffuse, specular;
       indirectWeights(model, s, given(3).rgb, given(4).rgb, given(2).w, given(5).xy, diffuse, specular);
       result.rgb = diffuse * 0.7 + specular * 2.0;`,
      points.map((point) => [...rowsOf(point), ...dfgOf(point), 0, 0]),
    );
    const expected = points.map((point) => m.shadeIndirect(model, point, [0.7, 0.7, 0.7], [2, 2, 2], dfgTable));
    expectClose(results, expected, RELATIVE, ABSOLUTE);
  });

  test('each layer equals math under lights and ambient light, in its shadow and in its mirror direction', async () => {
    const cases = any.LAYER_CASES.flatMap(([, layers]) =>
      sample(fc.tuple(any.layeredSurface(layers), any.light('directional')), 0.5),
    );
    const fields = Object.entries(m.MATERIAL_PROPERTIES).filter(
      ([name, { layer }]) => layer || /^(baseColor|metallic|roughness|specular)$/.test(name),
    );
    const rows = cases.flatMap(([point, light]) => {
      const [n, v, l] = [point.normal, point.view, m.scale(light.direction, -1)].map((direction) =>
        m.normalize(direction),
      );
      const values = { ...m.resolveMaterial({}), attenuationDistance: 1e30, ...point, baseColor: point.albedo };
      values.specular = Array(3).fill(m.reflectanceFromIor(values.ior));
      const sheen = [v, l].map((w) => m.sheenAlbedo(Math.min(Math.abs(m.dot(n, w)), 1), values.sheenRoughness));
      const tables = [...m.sampleDfg(dfgTable, Math.abs(m.dot(n, v)), point.roughness), ...sheen];
      const vectors = [n, v, l, point.tangent, point.clearcoatNormal, ...fields.map(([name]) => [values[name]].flat())];
      return [0, 1, 2, 3].map((query) => [
        query,
        0,
        0,
        0,
        ...tables,
        ...vectors.flatMap((vector) => [...vector, 0, 0, 0].slice(0, 4)),
      ]);
    });
    const assignments = fields.map(
      ([name, { type }], i) => `inputs.${name} = given(${i + 7}).${type === 'color' ? 'rgb' : 'r'};`,
    );
    const results = await run(
      `MaterialInputs inputs; ${assignments.join('')}
       vec4 tables = given(1); float query = given(0).x;
       Bsdf b = prepareBsdf(inputs, given(2).xyz, given(5).xyz, normalize(given(6).xyz), given(3).xyz, tables.z);
       vec3 ambient = reflectEnvironment(b, tables.xy, vec3(0.7), vec3(2), vec3(3), vec3(1.5), vec3(0.4));
       ambient += 0.9 * b.tint * b.transmission * enteringShare(b, tables.xy);
       result.rgb = query == 0.0 ? reflectLayers(b, given(4).xyz, tables.w, 1.0, vec3(1)) : query == 1.0 ? ambient
         : query == 2.0 ? gltfTransmittance(b) : gltfMirrorDirection(b);`,
      rows,
    );
    const grey = (value) => [value, value, value];
    for (const [i, [point, { direction }]] of cases.entries()) {
      const [direct, ambient, transmittance, mirrored] = results.slice(4 * i, 4 * i + 4);
      const [normal, view] = [m.normalize(point.normal), m.normalize(point.view)];
      expectShadingParity(direct, 'gltf', point, [
        { type: 'directional', position: [0, 0, 0], direction, intensity: Math.PI },
      ]);
      const light = {
        indirectClearcoat: grey(3),
        indirectSheen: grey(1.5),
        indirectTransmission: grey(0.9),
        indirectDiffuseTransmission: grey(0.4),
      };
      expectClose(
        ambient,
        m.shadeIndirect('gltf', { ...point, ...light }, grey(0.7), grey(2), dfgTable),
        RELATIVE,
        ABSOLUTE,
      );
      expectClose(transmittance, m.gltfTransmittance(point, normal, view), RELATIVE, ABSOLUTE);
      if (m.dot(normal, view) > 0.2) expectClose(mirrored, m.gltfMirrorDirection(point, normal, view), 0, RELATIVE);
    }
  });

  describe('the terms of the BRDFs', () => {
    const points = [
      ...sample(fc.tuple(any.surface, any.direction)).map(([point, lightDir]) => ({ ...point, lightDir })),
      ...sample(any.highlight('directional')).map(([point, { direction }]) => ({
        ...point,
        lightDir: m.scale(direction, -1).map(Math.fround),
      })),
    ]
      .map(({ roughness, ...point }) => {
        const [n, v, l] = [point.normal, point.view, point.lightDir].map((direction) => m.normalize(direction));
        const h = m.halfVector(l, v);
        const cosines = { NoL: m.dot(n, l), NoV: m.dot(n, v), NoH: m.dot(n, h), LoH: m.dot(l, h) };
        return { point, n, v, l, roughness, alpha: m.alphaFromRoughness(roughness), ...cosines };
      })
      .filter(({ NoL, NoV }) => NoL > 1e-3 && NoV >= 0.2);
    const urpData = (roughness) => m.initializeBRDFData({ albedo: [1, 1, 1], smoothness: 1 - roughness });

    test.each([
      ['distributionGGX(s, NoH, tangentSq)', (p) => m.distributionGGX(p.NoH, p.alpha)],
      ['visibilitySmithGGX(s, NoL)', (p) => m.visibilitySmithGGX(p.NoL, p.NoV, p.alpha)],
      ['schlickWeight(NoL)', (p) => m.schlickWeight(p.NoL)],
      ['dot(fresnelSchlick(NoL), vec2(0.3, 1.0))', (p) => m.fresnelSchlick(0.3, p.NoL)],
      ['disneyDiffuse(s.NoV, NoL, LoH, s.roughness)', (p) => m.disneyDiffuse(p.NoV, p.NoL, p.LoH, p.roughness)],
      ['ggxTerm(NoH, tangentSq, alpha)', (p) => m.ggxTerm(p.NoH, p.alpha)],
      ['smithJointGGXVisibilityTerm(NoL, s.NoV, alpha)', (p) => m.smithJointGGXVisibilityTerm(p.NoL, p.NoV, p.alpha)],
      [
        'directBRDFSpecular(NoH, tangentSq, max(alpha, URP_MIN_ALPHA))',
        (p) => m.directBRDFSpecular(urpData(p.roughness), p.n, p.l, p.v),
      ],
    ])('%s equals math, at highlights too', async (term, expected) => {
      expect(points.filter(({ NoH }) => NoH > 0.9999).length).toBeGreaterThan(points.length / 10);
      const results = await run(
        `${surfaceOf('gltf')} vec3 l = normalize(given(5).xyz); float alpha = sqrt(s.alphaSq);
         float NoL = dot(s.normal, l), NoH = NoL + s.NoV, LoH = dot(l, normalize(l + s.view));
         float tangentSq = halfTangentSq(s, l, NoH); result.r = ${term};`,
        points.map(({ point, roughness }) => [...rowsOf({ ...point, roughness }), ...point.lightDir, 0]),
      );
      expectClose(
        results.map(([value]) => value),
        points.map(expected),
        RELATIVE,
        ABSOLUTE,
      );
    });
  });

  test('the three falloff formulas equal math', async () => {
    const cases = sample(fc.tuple(any.between(0, 0.99), any.between(0.1, 50)));
    const results = await run(
      'vec2 g = given(0).xy; result.rgb = vec3(builtinAttenuation(g.x * g.y), gltfAttenuation(g.x, g.y), distanceAttenuation(g.x, g.y));',
      cases.map(([q, range]) => [q * range * range, range ** -2, 0, 0]),
    );
    const expected = cases.map(([q, range]) =>
      ['builtin', 'gltf', 'urp'].map((curve) => m.falloffAt(curve, q * range * range, range)),
    );
    expectClose(results, expected, RELATIVE, ABSOLUTE);
  });

  test('SH9 equals math', async () => {
    const cases = sample(fc.tuple(any.direction, any.direction, any.color));
    const shs = cases.map(([, from, color]) => m.addLightToSH9(m.uniformSH9([0.1, 0.2, 0.3]), from, color));
    const results = await run(
      'vec4 sh[7]; for (int i = 0; i < 7; i++) sh[i] = given(i + 1); result.rgb = shadeSH9(sh, given(0).xyz);',
      cases.map(([normal], i) => [...normal, 0, ...Object.values(m.packSH9(shs[i])).flat()]),
    );
    expectClose(
      results,
      cases.map(([normal], i) => m.evaluateSH9(shs[i], normal)),
      RELATIVE,
      ABSOLUTE,
    );
  });

  test.each(m.TONE_MAPPERS)('the %s tone mapper and sRGB are within half a level of math', async (mapper) => {
    const colors = sample(fc.tuple(any.color, any.between(-8, 8))).map(([color, stops]) => m.expose(color, stops));
    const results = await run(
      `result.rgb = linearToSrgb(toneMap${mapper[0].toUpperCase()}${mapper.slice(1)}(given(0).rgb));`,
      colors.map((color) => [...color, 0]),
    );
    expectClose(
      results,
      colors.map((color) => m.toneMap(mapper, color).map(m.linearToSrgb)),
      0,
      0.5 / 255,
    );
  });
});
