// Where two surfaces meet, a shadow map must neither darken the lit side nor let light through to the other.

import { render } from '@lambent/bake';
import { compose } from '@lambent/math';
import { box, createScene } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { expect, test } from 'vitest';
import { fixture } from '../../../tests/support/files';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { channelOf } from '../../../tests/support/scenes';
import { lookingAt, PER_PIXEL_PATHS, resized } from '../../../tests/support/stage';

const SIZE = { width: 72, height: 48 };
const LAMP = { type: 'point', position: [0, 2, 0], intensity: 20, range: 10 };
const LIGHTS = {
  lamp: LAMP,
  spot: { ...LAMP, type: 'spot', direction: [1, -0.2, -1], innerConeAngle: 0.8, outerConeAngle: 1 },
  sun: { type: 'directional', direction: [0.4, -0.5, -0.7] },
};
const ACROSS = lookingAt([1, 1.6, 2], [4, 1.2, -4]);
const CLOSE = lookingAt([3.6, 0.3, -3.5], [3.95, 0, -3.95]);
const withAndWithoutSmoothing = (variants) =>
  variants.flatMap((variant) => [false, true].map((antialias) => ({ ...variant, antialias })));

const room = await loadGltf(fixture('box-room.glb'));
// One corner of it, which a sun can reach.
const walls = room.meshes
  .filter(({ name }) => ['Floor', 'Right', 'BackR'].includes(name))
  .map((mesh) => ({ ...mesh, material: { model: 'lambert' } }));

/** The least of each pixel and its neighbours, which allows for where an edge falls. */
function darkestNearby({ width, height, data }, x, y) {
  let least = Infinity;
  for (let row = Math.max(y - 1, 0); row <= Math.min(y + 1, height - 1); row++) {
    for (let column = Math.max(x - 1, 0); column <= Math.min(x + 1, width - 1); column++) {
      least = Math.min(least, data[4 * (row * width + column)]);
    }
  }
  return least;
}

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);

  async function expectAsBrightAsTraced(scene, variants) {
    const traced = await render(scene, { ...SIZE, samples: 1, mode: 'realtime' });
    const floors = channelOf(traced).map((_, i) => darkestNearby(traced, i % SIZE.width, Math.floor(i / SIZE.width)));
    expect(floors.filter((value) => value > 0.01).length).toBeGreaterThan(200);
    for (const [i, frame] of (await gpu.drawEach(scene, SIZE, variants)).entries()) {
      const dark = channelOf(frame).filter((value, pixel) => value < 0.9 * floors[pixel] - 1e-3);
      expect(dark, JSON.stringify(variants[i])).toEqual([]);
    }
  }

  test('the room of boxes has no dark line in a corner, with default settings', () =>
    expectAsBrightAsTraced({ ...room, lights: [LAMP], cameras: [lookingAt([-2, 1.6, 2], [-4, 1.2, -4])] }, [
      { antialias: true },
    ]));

  test.each([...PER_PIXEL_PATHS, ...['hard', 'tent3', 'tent7', 'pcss'].map((shadowFilter) => ({ shadowFilter }))])(
    'corners are as bright as traced, from near and far, with %o',
    { tags: ['long'] },
    async (variant) => {
      for (const light of Object.values(LIGHTS)) {
        for (const camera of [ACROSS, CLOSE]) {
          const scene = createScene({ meshes: walls, lights: [light], cameras: [camera] });
          await expectAsBrightAsTraced(scene, withAndWithoutSmoothing([{ ...variant, cascadeSize: 1024 }]));
        }
      }
    },
  );

  test.each([0.001, 1000])('and at a scale of %d', async (factor) => {
    for (const light of [LAMP, LIGHTS.sun]) {
      const scene = createScene({ meshes: walls, lights: [light], cameras: [CLOSE] });
      await expectAsBrightAsTraced(resized(scene, factor), withAndWithoutSmoothing([{}]));
    }
  });

  test('a closed box stays dark: wholly with thin walls, and all but a trace if they have no thickness', async () => {
    const shell = {
      geometry: box(7.9, 3, 7.9),
      material: { model: 'lambert', doubleSided: true },
      matrix: compose([0, 1.5, 0]),
    };
    const lights = [
      { type: 'directional', direction: [-0.4, -0.5, 0.7], intensity: Math.PI },
      { type: 'point', position: [7, 5, -1], intensity: 150 },
    ];
    const lining = { ...shell, geometry: box(7.94, 3.04, 7.94) };
    // Outside, the walls read about 0.8.
    for (const [meshes, most] of [
      [[shell, lining], 0],
      [[shell], 0.2],
    ]) {
      const scene = createScene({ meshes, lights, cameras: [CLOSE] });
      for (const frame of await gpu.drawEach(scene, SIZE, withAndWithoutSmoothing([{}]))) {
        expect(Math.max(...channelOf(frame))).toBeLessThanOrEqual(most);
      }
    }
  });
});
