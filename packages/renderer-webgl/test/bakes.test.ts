import { bakeLightmap, render } from '@lambent/bake';
import { compose } from '@lambent/math';
import { BAKE_VIEWS, bakeView, paintImage, quad } from '@lambent/scene';
import { expect, test } from 'vitest';
import { stopsApart } from '../../../tests/support/blocks';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { ball, CHROME, GREY, house } from '../../../tests/support/house';

const SIZE = { width: 96, height: 64 };
const relief = { image: paintImage(8, 1, (u) => [0.5 + 0.35 * Math.sin(6.3 * u), 0.5, 0.85]) };

/** Both rooms through their door, with each part of a bake in view, and a mixed lamp. */
async function bakeHouse() {
  const scene = house();
  scene.meshes.push(
    { geometry: quad(1.2), material: { normalMap: relief, roughness: 0.4 }, matrix: compose([5, 1.2, -1.9]) },
    {
      geometry: quad(0.6),
      material: { diffuseTransmission: 0.7, doubleSided: true },
      matrix: compose([5.7, 1.8, 1.2], [0, 0.38, 0, 0.925]),
    },
    ball([4.1, 1, 0], CHROME),
    ball([5.6, 0.9, 0], GREY),
  );
  scene.lights.push(
    { type: 'directional', direction: [2, -1, -0.3], intensity: 6 },
    { type: 'point', position: [5, 0.4, 1.4], intensity: 0.2, bake: 'mixed' },
  );
  scene.cameras = [{ type: 'perspective', position: [7.4, 1.5, 1.7], direction: [-3, -0.5, -2], fovY: 1 }];
  return (await bakeLightmap(scene, { size: 128, samples: 16, bounces: 2 })).scene;
}

let baking;
const baked = () => {
  baking ??= bakeHouse();
  return baking;
};

function expectAlike(frame, image, context) {
  const { median, high } = stopsApart({ ...SIZE, data: frame.data }, image);
  expect(median, context).toBeLessThan(0.02);
  expect(high, context).toBeLessThan(0.1);
}

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);

  for (const path of ['clustered', 'forward', 'deferred']) {
    test(`the ${path} path shows a bake as the CPU does`, { tags: ['long'] }, async () => {
      const scene = await baked();
      expectAlike(await gpu.draw(scene, { ...SIZE, path }), await render(scene, { ...SIZE, samples: 1 }), path);
    });
  }

  test('it does so within the limits of a phone', { tags: ['long'] }, async () => {
    const scene = await baked();
    expectAlike(await gpu.draw(scene, { ...SIZE, phone: true }), await render(scene, { ...SIZE, samples: 1 }), 'phone');
  });

  test('baked lights draw no shadow map, unless something in the scene has no lightmap', {
    tags: ['long'],
  }, async () => {
    const scene = await baked();
    const lights = scene.lights.filter((light) => light.baked);
    const still = { ...scene, lights, meshes: scene.meshes.filter((mesh) => mesh.lightmap) };
    const shadowPasses = ({ statistics }) => Object.keys(statistics.passes).filter((name) => /shadow/.test(name));
    const frame = await gpu.draw(still, SIZE);
    expect(shadowPasses(frame)).toEqual([]);
    expectAlike(frame, await render(still, { ...SIZE, samples: 1 }), 'still');
    expect(shadowPasses(await gpu.draw({ ...scene, lights }, SIZE))).not.toEqual([]);
  });

  test('each view of a bake is as the CPU shows it, and is its own', { tags: ['long'] }, async () => {
    const scene = await baked();
    const frames = await gpu.drawEach(
      scene,
      SIZE,
      BAKE_VIEWS.map((debugView) => ({ debugView })),
    );
    for (const [i, view] of BAKE_VIEWS.entries())
      expectAlike(frames[i], await render(bakeView(scene, view), { ...SIZE, samples: 1, mode: 'realtime' }), view);
    expect(new Set(frames.map(({ display }) => display.join())).size).toBe(BAKE_VIEWS.length);
  });
});
