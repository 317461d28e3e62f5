// Faults that users of other renderers have met, and the mistakes that tutorials make in render paths.

import * as m from '@lambent/math';
import { createScene, paintImage, quad, sphere } from '@lambent/scene';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { FRONT, frontScene, HEADLIGHT, pixelAt, wall } from '../../../tests/support/scenes';
import { floor, fromAbove, PER_PIXEL_PATHS, seeded } from '../../../tests/support/stage';

const ALL_PATHS = [...PER_PIXEL_PATHS, { path: 'vertex-lit' }];
const LAMBERT = { model: 'lambert' };

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);
  const centres = async (scene, options = {}, variants = ALL_PATHS) =>
    (await gpu.drawEach(scene, { width: 5, ...options }, variants)).map((frame) => pixelAt(frame, 2, 2));
  const inEach = (color, variants = ALL_PATHS) => variants.map(() => color);

  test('a double-sided sphere with scale (−1, −1, −1) looks the same as unmirrored', async () => {
    const ball = (s) => ({
      geometry: sphere(1, 64),
      material: { doubleSided: true },
      matrix: m.compose([0, 0, 0], undefined, [s, s, s]),
    });
    const lights = [{ type: 'directional', direction: [1, -1, -1], castShadows: false }];
    const [plain, mirrored] = await Promise.all(
      [1, -1].map((s) => gpu.drawEach(frontScene([ball(s)], { lights }), { width: 16 }, ALL_PATHS)),
    );
    for (const [i, frame] of mirrored.entries()) {
      expect(pixelAt(frame, 5, 5)[0]).toBeGreaterThan(0.25);
      expectClose(frame.data, plain[i].data, 0.02, 0.01);
    }
  });

  test.each([false, true])('a normal map looks raised with mirrored UVs too (tangents: %s)', async (withTangents) => {
    const normalMap = {
      image: paintImage(32, 32, (u, v) => m.normalize([u - 0.5, 0.5 - v, 0.6]).map((c) => c / 2 + 0.5)),
    };
    for (const mirror of [1, -1]) {
      const geometry = quad(2);
      geometry.uvs[0] = geometry.uvs[0].map((value, i) => (i % 2 ? value : 0.5 + mirror * (value - 0.5)));
      if (withTangents) geometry.tangents = new Float32Array(Array(4).fill([mirror, 0, 0, mirror]).flat());
      const lights = [{ type: 'directional', direction: [1, -1, -1] }];
      const scene = frontScene([{ geometry, material: { ...LAMBERT, normalMap } }], { lights });
      for (const frame of await gpu.drawEach(scene, { width: 8 }, PER_PIXEL_PATHS)) {
        expect(pixelAt(frame, 1, 4)[0]).toBeGreaterThan(2 * pixelAt(frame, 6, 4)[0]);
        expect(pixelAt(frame, 4, 1)[0]).toBeGreaterThan(2 * pixelAt(frame, 4, 6)[0]);
      }
    }
  });

  test('a map whose pixels each cover a long streak of it, as on an edge-on triangle, is drawn as its mean', async () => {
    const geometry = quad(2);
    geometry.uvs[0] = geometry.uvs[0].map((_, i, uvs) => 1e7 * uvs[i & ~1]);
    const baseColorMap = { image: paintImage(8, 8, (u) => [+(u < 0.5), 1, 0]) };
    const scene = frontScene([{ geometry, material: { model: 'unlit', baseColorMap } }]);
    expectClose(await centres(scene, {}, [{}]), [[0.5, 1, 0]], 0, 0.01);
  });

  test.each([false, true])('roughness 0 with n = v = l is bright and finite (half floats: %s)', async (phone) => {
    const scene = frontScene([wall({ roughness: 0, metallic: 1 })], {
      lights: Array(4).fill({ ...HEADLIGHT, intensity: 1000 }),
    });
    for (const frame of await gpu.drawEach(scene, { width: 5, phone }, PER_PIXEL_PATHS)) {
      expect(pixelAt(frame, 2, 2).every((value) => value > 6e4 && value < Infinity)).toBe(true);
      expect(pixelAt({ ...frame, data: frame.display }, 2, 2)).toEqual([255, 255, 255]);
    }
  });

  test('white, half metallic and rough, under a sky of 1, is 1', async () => {
    expectClose(
      await centres(frontScene([wall({ metallic: 0.5, roughness: 1 })], { ambient: [1, 1, 1] })),
      inEach([1, 1, 1]),
      0.003,
    );
  });

  test('ambient light and emission count once, however many passes there are', async () => {
    const scene = frontScene([wall({ ...LAMBERT, emissive: [0, 0.5, 0] })], {
      lights: Array.from({ length: 3 }, () => ({ ...HEADLIGHT })),
      ambient: [0.25, 0, 0],
    });
    expectClose(await centres(scene), inEach([3.25, 3.5, 3]), 0.002);
  });

  test('additive passes draw the faces that the base pass draws', async () => {
    const turned = wall({ model: 'half-lambert' }, 0, {
      matrix: m.compose([0, 0, 1], [0, 1, 0, 0]),
      castShadows: 'off',
    });
    const scene = frontScene([wall(LAMBERT), turned], { lights: [{ ...HEADLIGHT }, { ...HEADLIGHT }] });
    expectClose(await centres(scene), inEach([2, 2, 2]), 0.002);
  });

  test('faces that coincide take each light once, past the 255 that a stencil counts', async () => {
    const lights = Array.from({ length: 300 }, () => ({ ...HEADLIGHT, intensity: Math.PI / 300, castShadows: false }));
    const scene = frontScene([wall(LAMBERT), wall({ ...LAMBERT })], { lights });
    expectClose(await centres(scene, {}, PER_PIXEL_PATHS), inEach([1, 1, 1], PER_PIXEL_PATHS), 0.002);
  });

  test('a blended surface is drawn, and a transparent background stays clear', async () => {
    const scene = frontScene([wall({ ...LAMBERT, alphaMode: 'blend', opacity: 0.25 }, 0, { castShadows: 'off' })], {
      lights: [HEADLIGHT],
    });
    for (const frame of await gpu.drawEach(scene, { width: 10, height: 5, transparent: true }, ALL_PATHS)) {
      expectClose(pixelAt(frame, 5, 2, 4), [0.25, 0.25, 0.25, 0.25], 0.002);
      expect(pixelAt({ ...frame, data: frame.display }, 0, 2, 4)).toEqual([0, 0, 0, 0]);
    }
  });

  test.each(m.TONE_MAPPERS)('the canvas shows the exposed picture, through the %s mapper', async (toneMap) => {
    const color = [0.3, 0.1, 0.02];
    const { display, data } = await gpu.draw(createScene({ ambient: color, cameras: [FRONT] }), {
      width: 1,
      exposure: 1.5,
      toneMap,
      phone: true,
    });
    expectClose(data, [...color, 1], 1e-3);
    expectClose(
      display.subarray(0, 3),
      m.toneMap(toneMap, m.expose(color, 1.5)).map((c) => 255 * m.linearToSrgb(c)),
      0,
      1,
    );
  });

  test('every path smooths a slanted edge', async () => {
    const slanted = wall({ model: 'unlit' }, 0, {
      matrix: m.compose([0, -2, 0], m.axisAngle([0, 0, 1], 0.15), [4, 2, 1]),
    });
    const variants = [{ antialias: false }, ...ALL_PATHS];
    const frames = await gpu.drawEach(frontScene([slanted]), { antialias: true, toneMap: 'none' }, variants);
    const [jagged, ...smooth] = frames.map(
      ({ display }) => display.filter((value, i) => i % 4 === 0 && value > 10 && value < 245).length,
    );
    expect(jagged).toBe(0);
    for (const count of smooth) expect(count).toBeGreaterThan(32);
  });

  describe('lights at vertices', () => {
    const random = seeded(3);
    const lamps = Array.from({ length: 11 }, (_, i) => ({
      type: i % 3 === 2 ? 'spot' : 'point',
      position: [random(-1, 1), 1 + 0.4 * i, random(-1, 1)],
      direction: [0, -1, 0],
      falloff: i % 2 ? 'builtin' : 'gltf',
      intensity: i % 2 ? 1 : 3,
      range: 9,
    }));
    const albedo = [0.8, 0.5, 0.3];
    // With 8 pixels and 16 squares across, every pixel's centre is a vertex.
    const stage = (lights, material = {}) =>
      createScene({
        meshes: [floor(2, { ...LAMBERT, baseColor: albedo, ...material }, 16)],
        lights,
        cameras: [fromAbove(1)],
      });
    const eachPixel = (shade) =>
      Array.from({ length: 64 }, (_, i) => [
        ...m.multiply(albedo, shade([((i % 8) - 3.5) / 4, 0, ((i >> 3) - 3.5) / 4])),
        1,
      ]);
    const asVertexLights = (indices) => indices.map((i) => m.toVertexLight(m.resolveLight(lamps[i])));

    const harmonicsOf = (indices) => {
      const harmonics = m.uniformSH9();
      for (const light of indices.map((i) => m.resolveLight(lamps[i]))) {
        const { lightDir, attenuation } = m.incidentLight(light, [0, 0, 0]);
        m.addLightToSH9(harmonics, lightDir, m.scale(light.color, (light.intensity * attenuation) / Math.PI));
      }
      return m.evaluateSH9(harmonics, [0, 1, 0]);
    };
    const sumOf = (...colors) => colors.reduce((a, b) => m.add(a, b));
    const mix = (from, to, share) => m.addScaled(m.scale(from, 1 - share), to, share);
    const influenceOf = (i) => m.lightInfluence(m.resolveLight(lamps[i]), [0, 0, 0]);

    test('vertex-lit is ShadeVertexLightsFull with the brightest eight, and SH with the rest', async () => {
      const { data, statistics } = await gpu.draw(stage(lamps), { width: 8, path: 'vertex-lit' });
      const [{ vertex, sh }] = statistics.placements;
      expect([vertex.length, sh.length, statistics.overBudget.length]).toEqual([8, 3, 0]);
      expect(vertex).toContain(0);
      const [before, last, next] = [vertex[6], vertex[7], sh[0]].map(influenceOf);
      const fade = Math.max(1 - (last - next) / Math.min(before - next, last / 4), 0);
      const full = (indices, p) => m.shadeVertexLightsFull(asVertexLights(indices), p, [0, 1, 0]);
      const expected = eachPixel((p) =>
        sumOf(full(vertex.slice(0, 7), p), mix(full([vertex[7]], p), harmonicsOf([vertex[7]]), fade), harmonicsOf(sh)),
      );
      expectClose(data, expected, 2e-3);
    });

    test("forward's demoted lights are Shade4PointLights and SH, and none vanishes", async () => {
      const { data, statistics } = await gpu.draw(stage(lamps), { width: 8, path: 'forward', pixelLightCount: 2 });
      const [{ pixel, vertex, sh }] = statistics.placements;
      expect([pixel.length, vertex.length, sh.length, statistics.passes.additive]).toEqual([2, 4, 5, 2]);
      const { pixelFade, vertexFade } = m.rankLights(lamps.map(m.resolveLight), [0, 0, 0], 2);
      const white = (position) => ({ position, normal: [0, 1, 0], view: [0, 1, 0], albedo: [1, 1, 1], roughness: 1 });
      const atVertex = (indices, p) => m.shade4PointLights(asVertexLights(indices), p, [0, 1, 0]);
      const atPixel = (i, p) => m.shadeLight('lambert', white(p), lamps[i]);
      const expected = eachPixel((p) =>
        sumOf(
          atPixel(pixel[0], p),
          mix(atPixel(pixel[1], p), atVertex([pixel[1]], p), pixelFade),
          atVertex(vertex.slice(0, 3), p),
          mix(atVertex([vertex[3]], p), harmonicsOf([vertex[3]]), vertexFade),
          harmonicsOf(sh),
        ),
      );
      expectClose(data, expected, 2e-3);
    });

    test.each([
      ['forward', 0],
      ['forward', 4],
      ['vertex-lit', 7],
    ])('on the %s path, with %d brighter lamps, two that change rank do not pop', async (path, brighter) => {
      const lamp = (x, intensity) => ({ type: 'point', position: [x, 0.3, 0], intensity, castShadows: false });
      const far = Array.from({ length: brighter }, (_, i) => ({ ...lamp(0, 300 + 100 * i), position: [0, 9, 0] }));
      const options = { width: 8, path, pixelLightCount: 1 };
      const [before, after] = await Promise.all(
        [0.999, 1.001].map((share) =>
          gpu.draw(stage([...far, lamp(-0.8, 1), lamp(0.8, share)], { model: 'gltf', roughness: 0.4 }), options),
        ),
      );
      expect(after.statistics.placements).not.toEqual(before.statistics.placements);
      expectClose(after.data, before.data, 0.02);
    });

    test('important lights are not capped, and the main light takes no additive pass', async () => {
      const lights = [
        { type: 'directional', direction: [0, -1, 0] },
        ...lamps.slice(0, 5).map((lamp) => ({ ...lamp, importance: 'important' })),
      ];
      const [all, limited] = await gpu.drawEach(stage(lights), { path: 'forward', pixelLightCount: 1 }, [
        {},
        { additivePassLimit: 2 },
      ]);
      expect(all.statistics.placements[0].main).toBe(0);
      expect(all.statistics.passes).toMatchObject({ 'shadow collection': 1, base: 1, additive: 5 });
      expect(limited.statistics.passes.additive).toBe(2);
    });

    test('a per-vertex material is exact at its vertices, and misses a highlight between them', async () => {
      const lamp = { type: 'point', position: [0, 1, 0], castShadows: false };
      const material = { model: 'blinn-phong', perVertex: true };
      const at = (position) =>
        m.shadeLight('blinn-phong', { position, normal: [0, 1, 0], view: [0, 1, 0], albedo, roughness: 0.5 }, lamp);
      const fine = await gpu.draw(stage([lamp], material), { width: 8, path: 'forward' });
      expectClose(pixelAt(fine, 3, 3), at([-0.125, 0, -0.125]), 2e-3);
      const coarse = { ...stage([lamp]), meshes: [floor(2, { ...material, baseColor: albedo })] };
      expectClose(await centres(coarse, {}, [{ path: 'forward' }]), at([1, 0, 1]), 2e-3);
    });
  });
});
