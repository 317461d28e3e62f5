// Bulbs, sky domes and occlusion maps, in WebGL.

import { loadGltf } from '@lambent/scene/gltf';
import { test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { ENCLOSED } from '../../../tests/support/enclosures';
import { useGpu } from '../../../tests/support/gpu';
import { fromAbove, PER_PIXEL_PATHS } from '../../../tests/support/stage';

const gpu = useGpu('swiftshader');
const SIZE = { width: 4, height: 4, localShadowSize: 128, cascadeSize: 256 };

test.each(ENCLOSED)('$name gives $lux lux', async ({ scene, lux }) => {
  expectClose(Math.PI * (await gpu.draw(scene, SIZE)).data[0], lux, 0.04, 0.02);
});

test('every path lets a lamp out of its bulb', async () => {
  const frames = await gpu.drawEach(ENCLOSED[0].scene, SIZE, PER_PIXEL_PATHS);
  expectClose(
    frames.map(({ data }) => Math.PI * data[0]),
    [8, 8, 8],
    0.05,
  );
});

test('shadows follow when a bulb or a dome stops glowing, and starts again', async () => {
  for (const name of ['a lamp in an unlit bulb', 'a sun outside an unlit dome']) {
    const { scene } = ENCLOSED.find((each) => each.name === name);
    const seen = await gpu.run(
      async ([scene, { width, height, ...options }]) => {
        const renderer = await lambent.createRenderer(new OffscreenCanvas(width, height), options);
        const radiances = [];
        for (const model of ['unlit', 'gltf', 'unlit']) {
          scene.meshes[1].material.model = model;
          renderer.render(scene);
          radiances.push((await renderer.readLinear()).data[0]);
        }
        renderer.dispose();
        return radiances;
      },
      [scene, SIZE],
    );
    expectClose(seen, [8 / Math.PI, 0, 8 / Math.PI], 0.04, 0.01);
  }
});

test('an occlusion map darkens a baked sky, and not a baked sun', async () => {
  const scene = await loadGltf(new URL('../../../tests/stored/lightmap-direct-share-v1.glb', import.meta.url));
  const paths = [...PER_PIXEL_PATHS, { path: 'vertex-lit' }];
  const frames = await gpu.drawEach({ ...scene, cameras: [fromAbove(0.1)] }, { ...SIZE, model: 'lambert' }, paths);
  expectClose(
    frames.map(({ data }) => (Math.PI * data[0]) / 0.5),
    Array(4).fill(1.4),
    0.015,
  );
});
