// Whole baked files in each engine, against Lambent's own picture of them.

import { bakeLightmap, loadEnvironment, prefilter, render } from '@lambent/bake';
import { compose } from '@lambent/math';
import { sphere } from '@lambent/scene';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { loadGltf } from '@lambent/scene/gltf';
import { encodeEnvironment } from '@lambent/scene/ktx2';
import { describe, expect, test } from 'vitest';
import { stopsApart } from '../../../tests/support/blocks';
import { expectClose } from '../../../tests/support/close';
import { fixture, hasShared, shared } from '../../../tests/support/files';
import { bytesOf, editedFixture } from '../../../tests/support/gltf';
import { bakedKit, KIT_VIEW } from '../../../tests/support/kit';
import { bakedGlb } from '../../../tests/support/lightmaps';
import { occludedFloor } from '../../../tests/support/occluded-floor';
import { paintPanorama } from '../../../tests/support/panoramas';
import { pixelAt } from '../../../tests/support/scenes';
import { lookingAt } from '../../../tests/support/stage';
import { ENGINES, useEngine } from './support/engines';

const TENTH = Math.log2(1.1);
const SIZE = { width: 160, height: 120 };
const quiet = { onWarning: () => {} };

const made = new Map();
const once = (key, make) => made.get(key) ?? made.set(key, make()).get(key);

const ROOMS = {
  sunny: {
    path: fixture('sunny-room.glb'),
    camera: lookingAt([-2, 1.4, 1.7], [1, 0.8, -2], { fovY: 1.1, near: 0.05, far: 300 }),
    ball: { position: [-1.1, 1.22, 0.59], radius: 0.3, metallic: 0, roughness: 0.4, color: [0.6, 0.6, 0.6] },
  },
  hotel: {
    path: shared('corpus/gltf/hotel-room.glb'),
    camera: lookingAt([8500, 1400, -9000], [11500, 700, -5000], { fovY: 1.1, near: 50, far: 3e5 }),
    ball: { position: [9400, 1190, -7800], radius: 300, metallic: 1, roughness: 0.1, color: [0.9, 0.9, 0.9] },
  },
};

async function bakedRoom(name) {
  const { path, camera, ball } = ROOMS[name];
  const { scene, encode } = await loadGltfToBake(path, quiet);
  scene.environment = await loadEnvironment(shared('corpus/env/noon_grass_1k.hdr'));
  const baked = await bakeLightmap(scene, { size: 256, samples: 32 });
  const glb = encode(baked.meshes, { lightmap: baked.pages, scene: baked.scene });
  const opened = await loadGltf(glb, quiet);
  const { position, radius, color: baseColor, metallic, roughness } = ball;
  opened.meshes.push({
    geometry: sphere(radius),
    matrix: compose(position),
    material: { baseColor, metallic, roughness },
  });
  return { glb, ours: await render(opened, { camera, ...SIZE }) };
}

/** The mean of the 16 × 16 pixels in the middle, where the ball is. */
const middleOf = (picture) =>
  [0, 1, 2].map((c) =>
    Array.from({ length: 256 }, (_, i) => pixelAt(picture, 72 + (i % 16), 52 + (i >> 4))[c]).reduce((a, b) => a + b),
  );

const overhead = lookingAt([0, 5, 0.01], [0, 0, 0], { fovY: 0.01, near: 1, far: 10 });

describe.each(Object.keys(ENGINES))('%s', { tags: ['long'] }, (name) => {
  const engine = useEngine(name);
  const isPlain = !name.includes(' ');
  const floorColor = async (file, options) =>
    pixelAt(await engine.draw(file, { camera: overhead, width: 32, height: 32, ...options }), 16, 16);

  test.runIf(hasShared).each(isPlain ? ['sunny', 'hotel'] : ['sunny'])(
    'the %s room, and a ball that has moved in it, are within a tenth of ours',
    async (room) => {
      const { glb, ours } = await once(room, () => bakedRoom(room));
      const { camera, ball } = ROOMS[room];
      const theirs = await engine.draw(glb, { camera, ball, ...SIZE });
      expect(stopsApart(ours, theirs).median).toBeLessThan(TENTH);
      expectClose(middleOf(theirs), middleOf(ours), 0.1);
    },
  );

  test('pages, copies, instances, backs and added lights show on cloned materials, wherever the model is', async () => {
    const camera = lookingAt(KIT_VIEW.from, KIT_VIEW.to, { fovY: KIT_VIEW.fovY, near: 0.1, far: 100 });
    const glb = await once('kit', () => bakedKit({ texelsPerUnit: 20 }, { moz: false }));
    const ours = await once('kit picture', async () => render(await loadGltf(glb), { camera, ...SIZE, samples: 1 }));
    const { median, high } = stopsApart(
      ours,
      await engine.draw(glb, { camera, ...SIZE, shift: [5, -3, 2], clone: true }),
    );
    expect(median).toBeLessThan(TENTH / 2);
    expect(high).toBeLessThan(2 * TENTH);
  });

  test("a baked sky counts once under the engine's own, and the user's ambient light adds to it", async () => {
    const floor = editedFixture('moz-lightmap.gltf', ({ materials }) => delete materials[0].extensions);
    const sky = await prefilter(
      paintPanorama(64, () => [0.5, 0.5, 0.5]),
      { size: 32, target: name.startsWith('babylon') ? 'babylon' : 'three' },
    );
    const environment = engine.serve(encodeEnvironment(sky, name.startsWith('babylon') ? 'babylon' : 'three'), 'ktx2');
    const glb = await bakedGlb(bytesOf(floor), 'lightmap', { ambient: [0.5, 0.5, 0.5], probes: false });
    expectClose(await floorColor(glb, { environment, ambient: 0.25 }), Array(3).fill(0.8 * 0.75), 0.06);
  });

  test('an occlusion map does not darken a baked sun', async () => {
    expectClose(await floorColor(await bakedGlb(await occludedFloor(0.8, 1))), Array(3).fill(0.8 / Math.PI), 0.06);
  });

  test.each([
    ['moz-lightmap.gltf', 1 / Math.PI],
    ['moz-unlit.gltf', 1],
  ])('%s is lit as in Hubs', async (file, factor) => {
    const json = editedFixture(file, ({ materials }) =>
      Object.assign(materials[0].extensions.MOZ_lightmap, { intensity: 3, texCoord: undefined }),
    );
    expectClose(
      await floorColor(bytesOf(json)),
      Array(3).fill(0.8 * 3 * (128 / 255) * factor),
      factor === 1 ? 0.005 : 0.045,
    );
  });

  test.runIf(name === 'three')('a shader that is not as expected is an error', async () => {
    const swap = (text) =>
      engine.gpu.run(
        (own) => [ShaderChunk.lights_fragment_begin, Object.assign(ShaderChunk, { lights_fragment_begin: own })][0],
        text,
      );
    const chunk = await swap('');
    await expect(floorColor(await bakedGlb(await occludedFloor(0.8, 1)))).rejects.toThrow('does not know');
    await swap(chunk);
  });
});
