// The public models of glTF's material extensions, drawn by the CPU, by WebGL and by three.js.
// PICTURES names a folder, where each model's pictures are then saved side by side, and ours again with shadows.

import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { loadEnvironment, render, toDisplay } from '@lambent/bake';
import { loadGltf } from '@lambent/scene/gltf';
import { encodePng } from '@lambent/scene/png';
import { beforeAll, describe, expect, test } from 'vitest';
import { corpusModels, hasShared, repository, shared } from './support/files';
import { useGpu } from './support/gpu';
import { broadsideCamera } from './support/stage';

const SIZE = 384;
const BLOCK = 8;
const PANORAMA = 'corpus/env/empty_warehouse_01_1k.hdr';
const SUN = { type: 'directional', direction: [-0.4, -0.7, -0.6], intensity: 2 };

/** The most that two pictures may differ by, as `difference` measures it. */
const LIMIT = 3;

/** WebGL spreads the glow of this bulb too far, as it guesses the gap behind frosted glass. */
const BETWEEN_OURS = { LightsPunctualLamp: 5 };

/** three.js gets the same limit, but where it has its own approximation of rough metal, of a film, of frost or of sheen. */
const FROM_THREE = {
  AnisotropyBarnLamp: 4,
  AnisotropyStrengthTest: 8.5,
  ClearcoatWicker: 3.5,
  IridescenceLamp: 5.5,
  LightsPunctualLamp: 7,
  SheenCloth: 6.5,
};

/** The mean difference in levels of 255 on the screen, between blocks of pixels that show some of the model. */
function difference(a, b, coverage) {
  const [first, second] = [a, b].map((image) => toDisplay(image, { exposure: 0 }).data);
  const differences = [];
  for (let corner = 0; corner < SIZE * SIZE; corner++) {
    if (corner % BLOCK || Math.floor(corner / SIZE) % BLOCK) continue;
    const pixels = Array.from(
      { length: BLOCK * BLOCK },
      (_, i) => 4 * (corner + Math.floor(i / BLOCK) * SIZE + (i % BLOCK)),
    );
    if (!pixels.some((at) => coverage.data[at + 3] > 0)) continue;
    for (let c = 0; c < 3; c++)
      differences.push(Math.abs(pixels.reduce((sum, at) => sum + first[at + c] - second[at + c], 0)) / pixels.length);
  }
  expect(differences.length).toBeGreaterThan(500);
  return differences.reduce((sum, value) => sum + value) / differences.length;
}

function save(name, images) {
  const rows = images.map((image) => toDisplay(image, { exposure: 0 }).data);
  const data = new Uint8Array(rows.length * rows[0].length);
  for (let row = 0; row < SIZE * rows.length; row++) {
    const start = 4 * SIZE * Math.floor(row / rows.length);
    data.set(rows[row % rows.length].subarray(start, start + 4 * SIZE), 4 * SIZE * row);
  }
  writeFileSync(
    join(process.env.PICTURES, `${name}.png`),
    encodePng({ width: SIZE * rows.length, height: SIZE, data }),
  );
}

describe.skipIf(!hasShared)('the material models', { tags: ['long'] }, () => {
  const gpu = useGpu('swiftshader');
  const three = useGpu('swiftshader', new URL('./support/three-page.js', import.meta.url));
  let environment;
  beforeAll(async () => {
    environment = await loadEnvironment(shared(PANORAMA), { size: 256 });
    cpSync(join(repository, 'tests/node_modules/three/examples/jsm/libs/basis'), three.inSite('basis'), {
      recursive: true,
    });
  });

  const models = [
    ...corpusModels('materials').map((name) => `materials/${name}`),
    'gltf/LightsPunctualLamp/LightsPunctualLamp.gltf',
  ];

  test.each(models)('%s looks alike in all three', async (name) => {
    const warnings = [];
    const model = await loadGltf(shared('corpus', name), { onWarning: (message) => warnings.push(message) });
    expect(warnings.join()).not.toMatch(/KHR_materials|KHR_texture/);
    const camera = broadsideCamera(model, 1);
    const parts = { lights: [SUN], environment, cameras: [camera] };
    const url = `corpus/${name}`;
    const size = { width: SIZE, height: SIZE };
    const asImage = (data) => ({ ...size, channels: 4, data });

    const coverage = await render(model, { ...size, camera, samples: 1, transparent: true, model: 'unlit' });
    // three.js has no shadows through glass, so it is compared without any.
    const [cpu, shadowedCpu] = [
      await render({ ...model, ...parts }, { ...size, mode: 'realtime', shadows: false }),
      await render({ ...model, ...parts }, { ...size, mode: 'realtime' }),
    ];
    const frames = await gpu.drawEach({ url, ...parts }, { ...size, antialias: true }, [{ shadows: false }, {}]);
    const [webgl, shadowedWebgl] = frames.map(({ data }) => asImage(data));
    const theirs = asImage(
      await three.run((view) => drawWithThree(view), { url, panorama: PANORAMA, camera, sun: SUN, size: SIZE }),
    );
    if (process.env.PICTURES) save(basename(name), [cpu, webgl, theirs, shadowedCpu, shadowedWebgl]);

    const [title] = basename(name).split('.');
    const limit = BETWEEN_OURS[title] ?? LIMIT;
    expect.soft(difference(cpu, webgl, coverage)).toBeLessThan(limit);
    expect.soft(difference(shadowedCpu, shadowedWebgl, coverage)).toBeLessThan(limit);
    for (const ours of [cpu, webgl])
      expect.soft(difference(ours, theirs, coverage)).toBeLessThan(FROM_THREE[title] ?? LIMIT);
  });
});
