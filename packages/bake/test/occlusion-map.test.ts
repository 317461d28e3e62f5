// A material's occlusion map darkens indirect light only, whether light is live or baked.

import { bakeLightmap, bakeOcclusion, render } from '@lambent/bake';
import { loadGltf } from '@lambent/scene/gltf';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { bakedGlb, jsonOf } from '../../../tests/support/lightmaps';
import { occludedFloor } from '../../../tests/support/occluded-floor';
import { pixelAt } from '../../../tests/support/scenes';
import { fromAbove } from '../../../tests/support/stage';

const file = await occludedFloor(0.5, 1);
const skyOf = (lux) => Array(3).fill(lux / Math.PI);

const middleOf = async (scene) =>
  pixelAt(await render(scene, { camera: fromAbove(0.1), width: 1, height: 1, model: 'lambert' }), 0, 0)[0];
const luxOf = async (scene) => (Math.PI * (await middleOf(scene))) / 0.5;

test.each([
  [1, 0],
  [0, 2],
  [1, 2],
])('under a sun of %d lux and a sky of %d', async (sun, sky) => {
  const live = { ...(await loadGltf(file)), ambient: skyOf(sky) };
  live.lights.length = sun;
  const bakes = await Promise.all([false, true].map((indirectOnly) => bakeLightmap(live, { size: 16, indirectOnly })));
  const scenes = [live, ...bakes.map(({ scene }) => scene)];
  expectClose(await Promise.all(scenes.map(luxOf)), Array(3).fill(sun + 0.2 * sky), 0.005);
});

test('the share of direct light is stored, and a second bake replaces it', async () => {
  const once = await bakedGlb(file, 'lightmap', { ambient: skyOf(2) });
  const twice = await bakedGlb(once, 'lightmap', { ambient: skyOf(4) });
  expectClose([await luxOf(await loadGltf(once)), await luxOf(await loadGltf(twice))], [1.4, 1.8], 0.01);
  expect(jsonOf(twice).bufferViews).toHaveLength(jsonOf(once).bufferViews.length);
});

test('a stored bake with a share of direct light still opens', async () => {
  expectClose(
    await luxOf(await loadGltf(new URL('../../../tests/stored/lightmap-direct-share-v1.glb', import.meta.url))),
    1.4,
    0.01,
  );
});

test('an unlit bake has the occlusion in it', async () => {
  const glb = await bakedGlb(file, 'unlit', { ambient: skyOf(2) });
  // It is exposed for 3 lux, and neutral tone mapping takes 0.04 off.
  expectClose(await middleOf(await loadGltf(glb)), (0.5 * 1.4) / 3 - 0.04, 0.02);
});

test('baked occlusion does not darken a baked sun', async () => {
  const scene = await loadGltf(file);
  const [floor] = scene.meshes;
  floor.material.occlusionMap = undefined;
  scene.meshes.push({ ...floor, matrix: [0.5, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0.5, 0, 0, 0.5, 0, 1] });
  const lit = await bakeLightmap(scene, { size: 64, samples: 1, bounces: 0 });
  const { scene: both } = await bakeOcclusion(lit.scene, { size: 32, samples: 16, distance: 10 });
  const camera = fromAbove(0.01);
  const [radiance] = pixelAt(await render(both, { camera, width: 1, height: 1, model: 'lambert' }), 0, 0);
  expectClose(radiance, 0.5 / Math.PI, 0.01);
});
