// Glass and the other layers in the CPU renderer and in bakes.

import { readFileSync } from 'node:fs';
import { bakeLightmap, bakeOcclusion, render } from '@lambent/bake';
import { createTracer, loadKernels } from '@lambent/kernels-as';
import { compose, luminance } from '@lambent/math';
import { box, createScene, estimateExposure, plane, sphere } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { fixture } from '../../../tests/support/files';
import { layeredFurnace } from '../../../tests/support/furnace';
import { edgesIn, GLASS_SHADOWS, PANE, refractedEdge, sidewaysAt45, THROUGH_GLASS } from '../../../tests/support/glass';
import { bakedGlb, irradianceProbe, jsonOf } from '../../../tests/support/lightmaps';
import { channelOf, frontScene, pixelAt, wall } from '../../../tests/support/scenes';
import { floor, fromAbove } from '../../../tests/support/stage';
import { WHITE_LAYERS } from '../../../tests/support/white-layers';
import { bakeAndProbe, NOON, placed, UP } from './support/baking';

const middleOf = async (scene, options, channels) =>
  pixelAt(await render(scene, { width: 1, height: 1, samples: 1, mode: 'realtime', ...options }), 0, 0, channels);
const GLASS = { transmission: 1, roughness: 0 };
const AMBER = [1, 0.5, 0.25];

describe.each(GLASS_SHADOWS)('the shadow of $name', ({ scene, color }) => {
  test('is right live, and for the light meter', async () => {
    expectClose(await middleOf(scene), color, 0.002, 1e-4);
    if (color[0] > 0) expectClose(2 ** -estimateExposure(scene), luminance(color), 0.03);
  });

  test('is right baked', async () => {
    const probe = await bakeAndProbe(scene, { size: 128, samples: 1, bounces: 0 });
    expectClose(
      probe([0, 0, 0], UP),
      color.map((value) => value * Math.PI),
      0.01,
      1e-3,
    );
  });
});

test.each(THROUGH_GLASS)('$name has its colour', async ({ scene, color }) => {
  expectClose(await middleOf(scene), color, 0.002, 1e-4);
});

test("a volume moves what is behind it by Snell's law, each colour by its own index", async () => {
  const image = await render(refractedEdge({ thickness: 1.5, dispersion: 8 }), {
    width: 400,
    height: 400,
    samples: 1,
    mode: 'realtime',
  });
  expectClose(
    edgesIn(image),
    [1.4, 1.5, 1.6].map((ior) => 1.5 * sidewaysAt45(ior)),
    0,
    0.006,
  );
});

test('rough glass blurs an edge more the farther behind it lies, and not at an index of 1', async () => {
  const blurOf = async (material, gap) => {
    const half = wall({ model: 'unlit' }, 0, { geometry: box(100, 100, 0.01), matrix: compose([50, 0, -gap]) });
    const row = channelOf(
      await render(frontScene([half, wall({ ...GLASS, ...material })]), { width: 100, height: 100, mode: 'realtime' }),
    ).slice(5000, 5100);
    return row.filter((value) => value > 0.25 * row[99] && value < 0.75 * row[99]).length / 50;
  };
  // Half of GGX's slopes along one axis are within α / √3, and the lobe turns a ray by twice the slope.
  for (const gap of [0.5, 1]) expectClose(await blurOf({ roughness: 0.3 }, gap), (4 * 0.09 * gap) / Math.sqrt(3), 0.3);
  expect(await blurOf({ roughness: 0.3, ior: 1 }, 1)).toBe(0);
});

test('on a clear background, glass is as clear as its darkest channel and keeps its colour', async () => {
  const scene = frontScene([wall({ ...GLASS, baseColor: AMBER })], { ambient: [1, 1, 1] });
  expectClose(await middleOf(scene, { transparent: true }, 4), [0.76, 0.28, 0.04, 0.76], 0.002);
});

test.each(Object.entries(WHITE_LAYERS))('in a furnace, white %s vanishes', async (_, layers) => {
  const { data } = await render(layeredFurnace(layers), { width: 48, height: 48, samples: 1, mode: 'realtime' });
  expectClose(
    data,
    data.map((_, i) => (i % 4 < 3 ? 2 : 1)),
    0.005,
  );
});

test('glass-window.gltf lets in what a pane passes, live, traced, baked, and from the baked file', async () => {
  const scene = await loadGltf(fixture('glass-window.gltf'));
  const baked = await loadGltf(
    await bakedGlb(fixture('glass-window.gltf'), 'lightmap', { size: 64, samples: 64, bounces: 0 }),
  );
  const lambert = { model: 'lambert' };
  const seen = [
    await middleOf(scene, lambert),
    await middleOf(scene, { ...lambert, mode: 'traced', bounces: 0 }),
    await middleOf(baked, lambert),
  ];
  expectClose(
    seen.map(([radiance]) => (Math.PI * radiance) / 0.5),
    [PANE, PANE, PANE],
    0.005,
  );
});

test('a bake for unlit materials leaves glass as it is', async () => {
  const { materials } = jsonOf(await bakedGlb(fixture('glass-window.gltf'), 'unlit'));
  expect(materials[0].extensions).toEqual({ KHR_materials_unlit: {} });
  expect(materials[1]).toEqual(JSON.parse(readFileSync(fixture('glass-window.gltf'), 'utf8')).materials[1]);
});

test('the sky and an emitter shine through a tinted dome into a bake', async () => {
  // From the middle of a ball, every ray meets the glass head on.
  const dome = placed(sphere(1, 48), [0, 0, 0], { ...GLASS, baseColor: AMBER });
  const black = { baseColor: [0, 0, 0] };
  const expected = AMBER.map((value) => PANE * Math.PI * value);
  const ground = placed(plane(0.1), [0, 0, 0], black);
  const glow = {
    ...placed(sphere(3, 16), [0, 0, 0], { ...black, emissive: [1, 1, 1], doubleSided: true }),
    castShadows: 'two-sided',
  };
  for (const parts of [{ meshes: [ground, dome], ambient: [1, 1, 1] }, { meshes: [ground, dome, glow] }]) {
    const view = {
      ...createScene(parts),
      meshes: [{ ...ground, material: { model: 'lambert' } }, ...parts.meshes.slice(1)],
    };
    const camera = { ...fromAbove(0.01), position: [0, 0.5, 0] };
    expectClose(
      await middleOf(view, { camera, mode: 'traced', bounces: 0, samples: 4096 }),
      expected.map((value) => value / Math.PI),
      0.02,
    );
  }
  const probe = await bakeAndProbe(
    { meshes: [ground, dome], ambient: [1, 1, 1] },
    { size: 128, bounces: 0, samples: 16 },
  );
  expectClose(probe([0, 0, 0], UP), expected, 0.02);
});

test('a lamp in coloured glass is tinted by it, where a colourless bulb lets all of it out', async () => {
  const lit = (material) =>
    createScene({
      meshes: [floor(2), placed(sphere(0.1), [0, 1, 0], material)],
      lights: [{ type: 'point', position: [0, 1, 0], intensity: Math.PI }],
      cameras: [{ ...fromAbove(0.01), position: [0, 0.5, 0] }],
    });
  expectClose(
    await middleOf(lit({ ...GLASS, baseColor: AMBER }), { model: 'lambert' }),
    AMBER.map((value) => PANE * value),
    0.002,
  );
  expectClose(await middleOf(lit(GLASS), { model: 'lambert' }), [1, 1, 1], 0.002);
});

test('a leaf glows with the light behind it, and that light bounces on', async () => {
  const leaf = {
    baseColor: [0, 0, 0],
    diffuseTransmission: 0.5,
    diffuseTransmissionColor: AMBER,
    specularFactor: 0,
    doubleSided: true,
  };
  const meshes = [placed(plane(1), [0, 0, 0], { baseColor: [0, 0, 0] }), placed(plane(40), [0, 0.2, 0], leaf)];
  const scene = createScene({ meshes, lights: [{ ...NOON, intensity: 2 }] });
  const camera = { type: 'orthographic', position: [0, 0.1, 0], direction: UP, halfHeight: 0.01 };
  expectClose(
    await middleOf(scene, { camera }),
    AMBER.map((value) => value / Math.PI),
    0.002,
  );
  const probe = irradianceProbe((await bakeLightmap(scene, { size: 128, samples: 32, bounces: 1 })).scene);
  expectClose(probe([0, 0, 0], UP), AMBER, 0.03);
});

test('clear glass hardly occludes, and a tracer sees through it', async () => {
  const meshes = [placed(plane(0.1), [0, 0, 0]), placed(sphere(1, 32), [0, 0, 0], GLASS)];
  const { image } = await bakeOcclusion(createScene({ meshes }), { size: 64, samples: 4, distance: 5 });
  expect(image.data.some((value, i) => i % 4 === 0 && Math.abs(value - PANE * 255) < 2)).toBe(true);
  const tracer = createTracer(await loadKernels(), meshes);
  expectClose(
    tracer.visibility({ origins: Float32Array.of(0, 0.1, 0), directions: Float32Array.of(0, 1, 0) }),
    [PANE],
    0.001,
  );
  tracer.dispose();
});

test('rough glass gives the same bytes on any number of threads', async () => {
  const scene = refractedEdge({ thickness: 1, roughness: 0.4, dispersion: 2 });
  const [one, two] = await Promise.all(
    [1, 2].map((threads) => render(scene, { width: 80, height: 40, samples: 2, mode: 'realtime', threads })),
  );
  expect(one.data).toEqual(two.data);
});
