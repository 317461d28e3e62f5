// Whole frames against the CPU renderer.

import { render } from '@lambent/bake';
import { compose, luminance } from '@lambent/math';
import { createScene, paintImage, quad } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { agreement, trace, visibilityOf } from './support/agreement';
import { corpusModels, hasShared, shared } from './support/files';
import { onEachRasteriser, useGpu } from './support/gpu';
import { RASTERISERS } from './support/rasterisers';
import {
  broadsideCamera,
  floor,
  fromAbove,
  lightsFor,
  lookingAt,
  PER_PIXEL_PATHS,
  resized,
  seeded,
  stillLife,
  toleranceOf,
} from './support/stage';

const SIZE = { width: 320, height: 240 };

/** SwiftShader snaps vertices to a sixteenth of a pixel, which moves a highlight on small triangles by over 1%. */
const CORPUS_SIZE = { width: 1024, height: 1024 };

/** Each map as one texel of its mean colour, which leaves nothing to texture filtering. */
function withFlatMaps(scene) {
  const images = new Map();
  const flat = (image) => {
    const sums = [0, 0, 0, 0];
    if (!images.has(image))
      for (let i = 0; i < image.data.length; i++) sums[i & 3] += (4 * image.data[i]) / image.data.length;
    images.set(image, images.get(image) ?? { width: 1, height: 1, data: Uint8Array.from(sums, Math.round) });
    return images.get(image);
  };
  const meshes = scene.meshes.map((mesh) => {
    const entries = Object.entries(mesh.material).map(([key, value]) => [
      key,
      value?.image ? { ...value, image: flat(value.image) } : value,
    ]);
    return { ...mesh, material: Object.fromEntries(entries) };
  });
  return { scene: { ...scene, meshes }, textured: images.size > 0 };
}

async function load(name) {
  const loaded = await loadGltf(shared('corpus/gltf', name), { onWarning: () => {} });
  // WebGL blurs a copy of the picture where the CPU traces frosted glass, so material-models.test.ts compares that.
  const material = { transmission: 0 };
  for (const mesh of loaded.meshes) Object.assign(mesh.material, material);
  const camera = broadsideCamera(loaded, CORPUS_SIZE.width / CORPUS_SIZE.height);
  const parts = { cameras: [camera], lights: lightsFor(loaded, camera), ambient: [0.1, 0.1, 0.1] };
  return [
    { ...loaded, ...parts },
    { url: `corpus/gltf/${name.replaceAll('\\', '/')}`, material, ...parts },
  ];
}

async function expectParityOn(gpus, scene, options = {}, paths = PER_PIXEL_PATHS, size = SIZE) {
  const [traced, ...drawn] = await Promise.all([
    trace(scene, size, { model: options.model, shadows: options.shadows }),
    ...gpus.map((gpu) => gpu.drawEach(scene, { ...size, ...options }, paths)),
  ]);
  expect(traced.judged.length).toBeGreaterThan(15_000);
  for (const [at, frames] of drawn.entries()) {
    for (const [i, frame] of frames.entries())
      expect
        .soft(agreement(frame, traced, toleranceOf(paths[i])), `${paths[i].path} on ${gpus[at].name}`)
        .toBeGreaterThan(0.99);
  }
}

describe.runIf(hasShared)('the corpus, on every rasteriser', { tags: ['long'] }, () => {
  const gpus = RASTERISERS.map((rasteriser) => useGpu(rasteriser));

  test.each(corpusModels())('%s', async (name) => {
    const [scene, source] = await load(name);
    const flat = withFlatMaps(scene);
    await expectParityOn(gpus, flat.scene, {}, PER_PIXEL_PATHS, CORPUS_SIZE);
    if (!flat.textured) return;
    // Rasterisers choose mip levels and spread anisotropic samples in their own ways.
    const [traced, ...drawn] = await Promise.all([
      trace(scene, SIZE),
      ...gpus.map((gpu) => gpu.drawEach(source, SIZE, PER_PIXEL_PATHS)),
    ]);
    // Capped, as one glint in a mirror can outweigh the rest of the picture.
    const total = ({ data }) =>
      traced.judged.reduce((sum, pixel) => sum + Math.min(luminance(data.subarray(4 * pixel)), 1), 0);
    for (const frame of drawn.flat()) {
      expect.soft(agreement(frame, traced, 0.1)).toBeGreaterThan(0.85);
      expect.soft(Math.abs(total(frame) / total(traced) - 1)).toBeLessThan(0.03);
    }
  });
});

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);
  const expectParity = (...args) => expectParityOn([gpu], ...args);

  test('every model under every kind of light', () => expectParity(stillLife(1)));

  const glossy = (seed) => stillLife(seed, ['gltf']);
  test('an orthographic camera', () =>
    expectParity({
      ...glossy(2),
      cameras: [lookingAt([30, 50, 80], [0, 0, 0], { type: 'orthographic', halfHeight: 4 })],
    }));
  test('a camera among the objects', () =>
    expectParity({ ...glossy(3), cameras: [lookingAt([1.2, 2.2, 1.2], [0, 0.5, -2], { fovY: 1.3 })] }));
  test.each([1e-3, 1e3])('a scene at scale %d', (factor) => expectParity(resized(glossy(4), factor)));
  test('a scene 100 km from the origin', () => expectParity(resized(glossy(5), 1, [1e5, 2e3, -1e5])));
  test('multisampling', () => expectParity(glossy(6), { antialias: true }));
  test('the limits and extensions of a phone', () => expectParity(glossy(7), { phone: true, antialias: true }));
  test('one model for the whole scene, without shadows', () =>
    expectParity(stillLife(8), { model: 'urp', shadows: false }));
  test('falloff and cones from lookup tables', () => expectParity(glossy(9), { lookupTables: true, shadows: false }));
  test.each(['hard', 'tent3', 'tent7'])('the %s filter', (shadowFilter) =>
    expectParity(glossy(10), { shadowFilter }, [{ path: 'clustered' }]),
  );

  test('blended surfaces, in any order', () => {
    const scene = glossy(11);
    const pane = (z, baseColor) => ({
      geometry: quad(5, 3),
      material: { baseColor, opacity: 0.4, alphaMode: 'blend', doubleSided: true },
      matrix: compose([z - 4, 2.5, z]),
      castShadows: 'off',
    });
    scene.meshes.unshift(pane(5, [1, 0, 0]), pane(3.8, [0, 1, 0]), pane(4.4, [0, 0, 1]));
    return expectParity(scene);
  });

  test('a fully textured material, with 20 shadowed point lights, on a phone', { tags: ['long'] }, () => {
    const map = (paint, rest) => ({
      image: paintImage(3, 3, paint),
      wrapU: 'clamp',
      wrapV: 'mirror',
      magFilter: 'nearest',
      ...rest,
    });
    const scene = glossy(14);
    const [ground] = scene.meshes;
    ground.geometry.uvs.push(ground.geometry.uvs[0].map((value) => 1 - value));
    ground.geometry.colors = Float32Array.of(1, 1, 1, 1, 1, 0.8, 1, 1, 0.7, 1, 1, 1, 1, 1, 0.9, 1);
    ground.material = {
      specular: [0.5, 0.5, 0.5],
      roughness: 0.6,
      emissive: [0.05, 0.05, 0.05],
      baseColorMap: map((u, v) => [0.7 + u / 4, 0.7 + v / 4, 0.8], { transform: [0, 1.3, -0.8, 0, 0.9, 0.1] }),
      metallicRoughnessMap: map((u) => [0, 0.8 + u / 5, 0]),
      specularGlossinessMap: map((u, v) => [0.5, 0.5 + u / 5, 0.5, 0.7 + v / 5]),
      normalMap: map((u, v) => [0.45 + u / 10, 0.45 + v / 10, 1], { uvSet: 1 }),
      occlusionMap: map((u) => [u, 0, 0], { uvSet: 1 }),
      emissiveMap: map((_, v) => [v, 1, 0.5]),
    };
    scene.lights = Array.from({ length: 20 }, (_, i) => ({
      type: 'point',
      position: [0.1 * Math.sin(i), 6, 0.1 * Math.cos(i)],
      intensity: 4,
      range: 20,
    }));
    return expectParity(scene, { phone: true, shadowFilter: 'hard' });
  });

  test('4,096 point and spot lights', () => {
    const random = seeded(1);
    const lights = Array.from({ length: 4096 }, (_, i) => ({
      type: i % 8 ? 'point' : 'spot',
      position: [random(-7, 7), random(0.1, 0.6), random(-7, 7)],
      direction: [random(-1, 1), -0.5, random(-1, 1)],
      outerConeAngle: random(0.3, 1.57),
      color: [random(), random(), random()],
      intensity: 0.1,
      range: random(0.4, 1),
      castShadows: false,
    }));
    const scene = { ...glossy(12), lights };
    return expectParity(scene, {}, [{ path: 'clustered' }, { path: 'deferred' }]);
  });

  async function expectHardShadows(scene, source = scene) {
    const options = { ...SIZE, model: 'lambert', samples: 1 };
    const traced = visibilityOf(await render(scene, options), await render(scene, { ...options, shadows: false }));
    const settings = { ...SIZE, model: 'lambert', shadowFilter: 'hard' };
    const [unshadowed, ...frames] = await gpu.drawEach(source, settings, [{ shadows: false }, ...PER_PIXEL_PATHS]);
    for (const [index, frame] of frames.entries()) {
      const seen = visibilityOf(frame, unshadowed);
      const lit = [...traced.keys()].filter((i) => i % 4 === 1 && traced[i] >= 0 && seen[i] >= 0);
      expect(lit.filter((i) => traced[i] < 0.5).length / lit.length).toBeGreaterThan(0.04);
      const same = lit.filter((i) => traced[i] < 0.5 === seen[i] < 0.5);
      expect.soft(same.length / lit.length, PER_PIXEL_PATHS[index].path).toBeGreaterThan(0.98);
    }
  }

  test.each([
    ['sun', { type: 'directional', direction: [-1, -1.2, 0.3] }],
    ['point light', { type: 'point', position: [1.2, 2.4, 1.1] }],
    ['spot', { type: 'spot', position: [4, 5, 1], direction: [-4, -5, -1], range: 20 }],
    ['spot of 170°', { type: 'spot', position: [1.2, 3, 1.1], direction: [0.1, -1, 0], outerConeAngle: 1.48 }],
  ])('the hard shadows of a %s are the traced ones', (_, light) =>
    expectHardShadows({ ...glossy(13), lights: [light], ambient: [0, 0, 0] }),
  );

  test('many lights add up without loss', async () => {
    const lights = Array.from({ length: 1024 }, () => ({
      type: 'point',
      position: [0, 100, 0],
      intensity: 1e4 * Math.PI,
      castShadows: false,
    }));
    const scene = createScene({ meshes: [floor(1)], lights, cameras: [fromAbove(0.4)] });
    for (const frame of await gpu.drawEach(scene, { width: 4 }, PER_PIXEL_PATHS))
      expect(frame.data[20] / 1024).toBeCloseTo(1, 3);
  });

  describe.runIf(hasShared)('the corpus', { tags: ['long'] }, () => {
    test.each(['dream-apartment.glb', 'hotel-room.glb'])(
      "a sun's hard shadows in %s are the traced ones",
      async (name) => {
        const lit = (scene) => ({ ...scene, lights: scene.lights.slice(0, 1), ambient: [0, 0, 0] });
        await expectHardShadows(...(await load(name)).map(lit));
      },
    );
  });
});
