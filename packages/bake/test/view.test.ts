import { chooseView, render, turntable } from '@lambent/bake';
import { compose, normalize, radians } from '@lambent/math';
import { box, createScene, quad } from '@lambent/scene';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { channelOf, FRONT } from '../../../tests/support/scenes';

const product = (geometry, position = [0, 0, 0]) =>
  createScene({ meshes: [{ geometry, material: {}, matrix: compose(position) }] });

/** The least distance from the scene to each edge of a picture, as a share of its side: left, right, top and bottom. */
async function marginsOf(scene, options) {
  const image = await render(scene, {
    width: 200,
    height: 100,
    samples: 1,
    transparent: true,
    mode: 'realtime',
    ...options,
  });
  const covered = channelOf(image, 3).flatMap((alpha, i) =>
    alpha ? [[((i % 200) + 0.5) / 200, (Math.floor(i / 200) + 0.5) / 100]] : [],
  );
  return [0, 1].flatMap((axis) => [
    Math.min(...covered.map((at) => at[axis])),
    1 - Math.max(...covered.map((at) => at[axis])),
  ]);
}

test('products of every shape and size get one angle and one margin', async () => {
  const [azimuth, elevation] = [radians(30), radians(20)];
  const direction = [
    -Math.sin(azimuth) * Math.cos(elevation),
    -Math.sin(elevation),
    -Math.cos(azimuth) * Math.cos(elevation),
  ];
  for (const geometry of [box(1), box(0.02, 0.3, 0.02), box(300, 5, 200), box(0.05, 1, 2), quad(5, 1)]) {
    const scene = product(geometry, [7, 3, -2]);
    expectClose(chooseView(scene).camera.direction, direction);
    expectClose(Math.min(...(await marginsOf(scene))), 0.06, 0, 0.015);
  }
  expectClose(Math.min(...(await marginsOf(product(box(1)), { padding: 0.25 }))), 0.25, 0, 0.015);
});

test("an orbit runs from +Z towards +X, and overrides the scene's cameras", () => {
  const scene = { ...product(box(1)), cameras: [FRONT] };
  const { position, up } = chooseView(scene, { orbit: [Math.PI / 2, 0] }).camera;
  expectClose([normalize(position), up], [1, 0, 0, 0, 1, 0], 0, 1e-9);
  expectClose(chooseView(scene, { orbit: [Math.PI / 2, Math.PI / 2] }).camera.up, [-1, 0, 0], 0, 1e-9);
});

test('an eye that is placed looks at a point or at the middle, and two ways of placing it are refused', () => {
  const scene = product(box(1), [0, 2, 0]);
  expect(chooseView(scene, { from: [0, 0, 5], to: [1, 0, 0], fovY: 1 }).camera).toMatchObject({
    direction: [1, 0, -5],
    fovY: 1,
  });
  expect(chooseView(scene, { from: [0, 0, 5] }).camera.direction).toEqual([0, 2, -5]);
  expect(() => chooseView(scene, { from: [0, 0, 5], orbit: [0, 0] })).toThrow('Both from and orbit');
  expect(() => chooseView(scene, { to: [0, 0, 5] })).toThrow('to needs from');
  expect(() => chooseView(scene, { from: [0, 2, 0] })).toThrow('one point');
  expect(() => chooseView(scene, { camera: FRONT, fovY: 1 })).toThrow('orthographic');
});

test('a turntable turns meshes and lights round the middle, under one camera that fits every frame', async () => {
  const scene = {
    ...product(box(4, 1, 1), [10, 0, 0]),
    lights: [{ type: 'spot', position: [12, 0, 0], direction: [1, 0, 0] }],
  };
  const { view, sceneAt } = turntable(scene, 8, { width: 200, height: 100 });
  const [light] = sceneAt(2).lights;
  expectClose([light.position, light.direction], [10, 0, 2, 0, 0, 1], 0, 1e-9);
  const margins = await Promise.all(Array.from({ length: 8 }, (_, frame) => marginsOf(sceneAt(frame), view)));
  expectClose(Math.min(...margins.flat()), 0.06, 0, 0.015);
});
