/** @module-tag long */

// Layers and glass in whole WebGL frames, against closed forms and against the CPU renderer.

import { bakeLightmap, render } from '@lambent/bake';
import { axisAngle, compose, MATERIAL_MAPS } from '@lambent/math';
import { box, createScene, paintImage, plane, sphere } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { agreement, trace } from './support/agreement';
import { expectClose } from './support/close';
import { fixture } from './support/files';
import { layeredFurnace } from './support/furnace';
import { edgesIn, GLASS_SHADOWS, refractedEdge, sidewaysAt45, THROUGH_GLASS } from './support/glass';
import { onEachRasteriser, useGpu } from './support/gpu';
import { channelOf, frontScene, pixelAt, wall } from './support/scenes';
import { floor, fromAbove, lookingAt, PER_PIXEL_PATHS } from './support/stage';
import { WHITE_LAYERS } from './support/white-layers';

const SMALL = { width: 8, height: 8, cascadeSize: 256, localShadowSize: 128 };
const ALL_PATHS = [...PER_PIXEL_PATHS, { path: 'vertex-lit' }];
const GLASS = { transmission: 1, roughness: 0 };

/** A sky whose every face and level has a colour of its own, so that each lobe's direction and roughness show. */
const cube = (size) => ({
  size,
  data: new Float32Array(18 * size * size).map(
    (_, i) => 0.1 + ((Math.floor(i / (3 * size * size)) * 5 + (i % 3) * 3 + size) % 7) / 10,
  ),
});
const SKY = { levels: [cube(8), cube(4), cube(2)], irradiance: cube(4) };
const LIGHTS = [
  { type: 'directional', direction: [-0.4, -0.6, -0.7], intensity: 2 },
  { type: 'point', position: [0.4, 0.3, -2], intensity: 5, color: [1, 0.8, 0.6] },
];
const EVERY_LAYER = {
  ...{
    baseColor: [0.9, 0.6, 0.4],
    metallic: 0.3,
    roughness: 0.5,
    emissive: [0.1, 0.1, 0.1],
    ior: 1.7,
    specularFactor: 0.9,
  },
  ...{ iridescence: 0.8, anisotropy: 0.7, anisotropyRotation: 0.5, clearcoat: 0.9, clearcoatRoughness: 0.6 },
  ...{
    sheenColor: [0.5, 0.7, 0.9],
    sheenRoughness: 0.7,
    diffuseTransmission: 0.5,
    diffuseTransmissionColor: [0.4, 0.9, 0.5],
  },
  ...{ transmission: 0.4, thickness: 0.1, attenuationColor: [0.5, 0.8, 0.9], attenuationDistance: 0.1, dispersion: 1 },
};

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);
  // SwiftShader takes seconds for each shader, so it draws most scenes on one path.
  const some = (paths) => (rasteriser === 'swiftshader' ? paths.slice(0, 1) : paths);

  test.each(GLASS_SHADOWS)('the shadow of $name is right, and even', async ({ scene, color }) => {
    const variants = some([...PER_PIXEL_PATHS, { shadowFilter: 'hard' }, { shadowFilter: 'pcss' }]);
    for (const frame of await gpu.drawEach(scene, SMALL, variants)) {
      expectClose(frame.data, Array(64).fill([...color, 1]), 0.01, 0.004);
    }
  });

  test.each(THROUGH_GLASS)('$name has its colour', async ({ scene, color }) => {
    for (const frame of await gpu.drawEach(scene, SMALL, some([{ antialias: true }, ...ALL_PATHS]))) {
      expectClose(frame.data, Array(64).fill([...color, 1]), 0.005, 0.001);
    }
  });

  test('glass-window.gltf gives 0.92 to 0.96 lux, live and baked, on every path and on a phone', async () => {
    const scene = await loadGltf(fixture('glass-window.gltf'));
    for (const shown of [scene, (await bakeLightmap(scene, { size: 64 })).scene]) {
      const options = { ...SMALL, model: 'lambert' };
      for (const frame of [
        ...(await gpu.drawEach(shown, options, PER_PIXEL_PATHS)),
        await gpu.draw(shown, { ...options, phone: true }),
      ]) {
        expectClose((Math.PI * pixelAt(frame, 4, 4)[0]) / 0.5, 0.94, 0, 0.02);
      }
    }
  });

  test("a volume moves what is behind it by Snell's law, each colour by its own index", async () => {
    const frame = await gpu.draw(refractedEdge({ thickness: 1.5, dispersion: 8 }), { width: 400 });
    expectClose(
      edgesIn(frame),
      [1.4, 1.5, 1.6].map((ior) => 1.5 * sidewaysAt45(ior)),
      0,
      0.006,
    );
  });

  test('rough glass blurs an edge more as it gets rougher', async () => {
    const blurs = [];
    for (const roughness of [0, 0.2, 0.4]) {
      const half = wall({ model: 'lambert', emissive: [1, 1, 1] }, 0, {
        geometry: box(100, 100, 0.01),
        matrix: compose([50, 0, -1]),
      });
      const row = channelOf(await gpu.draw(frontScene([half, wall({ ...GLASS, roughness })]), { width: 200 })).slice(
        20_000,
        20_200,
      );
      blurs.push(row.filter((value) => value > 0.25 * row[199] && value < 0.75 * row[199]).length / 100);
    }
    // The middle half of the true lobe is 4α / √3 wide. The renderer guesses the gap, and so is within a factor of 3.
    expect(blurs[0]).toBe(0);
    for (const [i, alpha] of [0.04, 0.16].entries())
      expect(Math.abs(Math.log(blurs[i + 1] / ((4 * alpha) / Math.sqrt(3))))).toBeLessThan(Math.log(3));
    expect(blurs[2]).toBeGreaterThan(2 * blurs[1]);
  });

  test('on a clear background, glass is as clear as its darkest channel and keeps its colour', async () => {
    const scene = frontScene([wall({ ...GLASS, baseColor: [1, 0.5, 0.25] })], { ambient: [1, 1, 1] });
    expectClose(
      pixelAt(await gpu.draw(scene, { ...SMALL, transparent: true }), 4, 4, 4),
      [0.76, 0.28, 0.04, 0.76],
      0.005,
    );
  });

  test('what is inside a jar is drawn between its two sides', async () => {
    const jar = { geometry: sphere(0.9), material: { ...GLASS, baseColor: [1, 0.5, 0.5], doubleSided: true } };
    const ghost = {
      geometry: sphere(0.2),
      material: { model: 'lambert', alphaMode: 'blend', emissive: [1, 1, 1] },
      matrix: compose([0, 0, 0.4]),
    };
    expectClose(pixelAt(await gpu.draw(frontScene([jar, ghost]), { width: 9 }), 4, 4), [0.96, 0.48, 0.48], 0.01);
  });

  test('a blended surface is not shaded by itself or by one behind it, and is by one before it', async () => {
    const sheet = (height) => ({
      geometry: plane(2),
      material: { model: 'lambert', alphaMode: 'blend', opacity: 0.5 },
      matrix: compose([0, height, 0]),
    });
    const lights = [{ type: 'directional', direction: [0.6, -0.8, 0], intensity: Math.PI / 0.8 }];
    const scene = createScene({
      meshes: [{ ...floor(4), material: { model: 'lambert' } }, sheet(0.3), sheet(0.6)],
      lights,
      cameras: [fromAbove(0.1)],
    });
    expectClose(channelOf(await gpu.draw(scene, SMALL)), Array(64).fill(0.5 + 0.25 * 0.5 + 0.25 * 0.25), 0.005);
  });

  test('shadows follow when glass is added, tinted, made opaque and moved', async () => {
    const { scene, color } = GLASS_SHADOWS[0];
    const seen = await gpu.run(
      async ([scene, options]) => {
        const { renderer, close } = await lambent.open(options);
        const pane = scene.meshes.pop();
        const steps = [
          () => {},
          () => scene.meshes.push(pane),
          () => Object.assign(pane.material, { baseColor: [0.5, 1, 1] }),
          // More lights make the atlas grow.
          () => scene.lights.push(...[1, 2].map(() => ({ ...scene.lights[0], intensity: 1e-9 }))),
          () => Object.assign(pane.material, { transmission: 0 }),
          () => Object.assign(pane.material, { transmission: 1 }),
          () => Object.assign(pane, { matrix: lambent.compose([0.9, 1, 0]) }),
        ];
        const found = [];
        for (const step of steps) {
          step();
          renderer.render(scene);
          found.push((await renderer.readLinear()).data[0]);
        }
        close();
        return found;
      },
      [scene, SMALL],
    );
    expectClose(seen, [1, color[0], color[0] / 2, color[0] / 2, 0, color[0] / 2, 1], 0.005, 0.001);
  });

  test.each(Object.entries(WHITE_LAYERS))('in a furnace, white %s vanishes', async (_, layers) => {
    for (const { data } of await gpu.drawEach(layeredFurnace(layers), { width: 48 }, some(ALL_PATHS))) {
      expectClose(
        data,
        data.map((_, i) => (i % 4 < 3 ? 2 : 1)),
        0.005,
      );
    }
  });

  const { transmission, ...OPAQUE_LAYERS } = EVERY_LAYER;
  test.each([
    ['opaque layers', { ...OPAQUE_LAYERS, thickness: 0, doubleSided: true }],
    ['every layer', { ...EVERY_LAYER, roughness: 0.3, ior: 1 }],
  ])('with %s, each path draws what the CPU does', async (_, material) => {
    const meshes = [
      { geometry: sphere(0.4, 96), material, matrix: compose([-0.5, 0.5, 0]) },
      { geometry: sphere(0.4, 96), material, matrix: compose([0.5, 0.5, 0], axisAngle([0, 1, 0], 1), [-1, 1, 1]) },
      wall(material, 0, { matrix: compose([-0.5, -0.5, 0], axisAngle([0, 1, 0], 0.4), [0.4, 0.4, 0.4]) }),
      wall(material, 0, { matrix: compose([0.5, -0.5, 0], axisAngle([0, 1, 0], 2.8), [0.4, 0.4, 0.4]) }),
    ];
    const scene = createScene({ meshes, lights: LIGHTS, environment: SKY, cameras: [lookingAt([0, 0, 3], [0, 0, 0])] });
    const size = { width: 256, height: 256 };
    const traced = await trace(scene, size, { shadows: false });
    expect(traced.judged.length).toBeGreaterThan(8000);
    for (const frame of await gpu.drawEach(scene, { ...size, shadows: false }, PER_PIXEL_PATHS)) {
      expect(agreement(frame, traced, 0.02)).toBeGreaterThan(0.98);
    }
  });

  describe('a material with every map', () => {
    const WRAPS = ['repeat', 'clamp', 'mirror'];
    // Each has its own image, size, wrapping and transform, and is read outside its unit square.
    const mapFor = (name, i) => ({
      image: paintImage(16 << (i % 3), 32, (u, v) => {
        const wave = (phase) => 0.55 + 0.35 * Math.sin(2 * Math.PI * (phase % 2 ? u : v) + phase);
        return /ormalMap/.test(name)
          ? [0.2 + wave(i) / 2, 0.2 + wave(i + 1) / 2, 1]
          : [wave(i), wave(i + 1), wave(i + 2), wave(i + 3)];
      }),
      wrapU: WRAPS[i % 3],
      wrapV: WRAPS[(i >> 1) % 3],
      transform: [0.5, 0, 0, 0.5, 0.7 + i / 100, -0.2],
    });
    const maps = Object.fromEntries(Object.keys(MATERIAL_MAPS).map((name, i) => [name, mapFor(name, i)]));
    const sceneWith = (material) => {
      const lightmap = { width: 1, height: 1, data: Float32Array.of(0.3, 0.2, 0.1), uvSet: 0 };
      const cookie = { width: 1, height: 1, faces: 1, data: Float32Array.of(0.8) };
      const meshes = [wall({ ...EVERY_LAYER, specular: [0.2, 0.2, 0.2], ior: 1, ...material }, 0, { lightmap })];
      return frontScene(meshes, { lights: [{ ...LIGHTS[0], cookie }, LIGHTS[1]], environment: SKY });
    };
    const size = { width: 32, height: 32 };
    const difference = (a, b) => a.data.reduce((sum, value, i) => sum + Math.abs(value - b.data[i]), 0) / a.data.length;

    test('fits a phone with both kinds of shadow, a cookie, an environment and a lightmap, and matches the CPU', async () => {
      const expected = await render(sceneWith(maps), { ...size, samples: 1, mode: 'realtime' });
      for (const frame of await gpu.drawEach(
        sceneWith(maps),
        { ...SMALL, ...size, phone: true },
        some(PER_PIXEL_PATHS),
      )) {
        expectClose(frame.data, expected.data, 0.03, 0.003);
      }
    });

    if (rasteriser === 'llvmpipe')
      test.each(Object.keys(maps))('%s alone changes the picture as it does on the CPU', async (name) => {
        const rest = name === 'specularGlossinessMap' ? {} : { specular: undefined };
        const [bare, mapped] = [
          sceneWith({ ...rest, ior: 1.3, roughness: 0.3 }),
          sceneWith({ ...rest, ior: 1.3, roughness: 0.3, [name]: maps[name] }),
        ];
        const options = { ...size, samples: 1, mode: 'realtime', shadows: false };
        const expected = await render(mapped, options);
        const change = difference(await render(bare, options), expected);
        expect(change).toBeGreaterThan(3e-4);
        expect(difference(await gpu.draw(mapped, { ...size, shadows: false }), expected)).toBeLessThan(change / 3);
      });
  });
});
