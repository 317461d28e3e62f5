import { bakeLightmap, bakeOcclusion, render } from '@lambent/bake';
import { createScene, needsLighting, paintImage, sphere } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { ENCLOSED } from '../../../tests/support/enclosures';
import { fixture } from '../../../tests/support/files';
import { bytesOf, editedFixture } from '../../../tests/support/gltf';
import { insideOut, irradianceProbe } from '../../../tests/support/lightmaps';
import { pixelAt } from '../../../tests/support/scenes';
import { floor } from '../../../tests/support/stage';

const middleOf = async (scene, options) =>
  pixelAt(await render(scene, { width: 1, height: 1, samples: 1, model: 'lambert', ...options }), 0, 0)[0];

test.each(ENCLOSED)('$name gives $lux lux', async ({ scene, lux }) => {
  expectClose(Math.PI * (await middleOf(scene)), lux, 1e-4);
});

test.each([
  ['lamp-in-bulb.gltf', 10],
  ['sky-dome.gltf', 3],
])('%s gives %d lux live, traced and baked', async (name, lux) => {
  const scene = await loadGltf(fixture(name));
  const baked = await bakeLightmap(scene, { size: 64, samples: 32 });
  // Many samples would spread over the pixel, across which the lamp's light falls by 1%.
  const traced = { bounces: 1, samples: 64, camera: { ...scene.cameras[0], halfHeight: 0.001 } };
  const seen = [await middleOf(scene), await middleOf(scene, traced), await middleOf(baked.scene)];
  expectClose(
    seen.map((radiance) => (Math.PI * radiance) / 0.5),
    [lux, lux, lux],
    0.01,
  );
});

test("a bulb that does not block its own lamp still blocks the sun's light", async () => {
  const { scene } = ENCLOSED[0];
  const sun = { type: 'directional', direction: [-0.6, -0.8, 0], intensity: 100 };
  const both = { ...scene, lights: [sun, ...scene.lights] };
  expectClose(Math.PI * (await middleOf(both)), 8, 1e-4);
  const probe = irradianceProbe((await bakeLightmap(both, { size: 128, samples: 1, bounces: 0 })).scene);
  expect(probe([0, 0, 0], [0, 1, 0])[0]).toBeLessThan(8.2);
});

test("a bulb of glTF's transmissive glass lets its lamp out", async () => {
  const json = editedFixture('lamp-in-bulb.gltf', ({ materials }) => {
    materials[1] = { extensions: { KHR_materials_transmission: { transmissionFactor: 1 } } };
  });
  expectClose((Math.PI * (await middleOf(await loadGltf(bytesOf(json), { onWarning() {} })))) / 0.5, 10, 1e-4);
});

test('a glowing dome lights a bake, takes none of its texels, and does not set the reach of occlusion', async () => {
  const emissiveMap = { image: paintImage(1, 1, () => [1, 1, 1]) };
  const dome = {
    geometry: insideOut(sphere(500, 16)),
    material: { baseColor: [0, 0, 0], emissive: [1, 1, 1], emissiveMap },
  };
  const scene = createScene({ meshes: [floor(2), dome] });
  const baked = await bakeLightmap(scene, { size: 32 });
  expect(baked.texelsPerUnit).toBeGreaterThan(14);
  expectClose(irradianceProbe(baked.scene)([0, 0, 0], [0, 1, 0]), Array(3).fill(Math.PI), 0.02);
  expect(needsLighting(baked.scene)).toBe(false);
  expectClose((await bakeOcclusion(scene, { size: 16, samples: 1 })).distance, Math.hypot(2, 2) / 3);
});
