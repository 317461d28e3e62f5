import { render } from '@lambent/bake';
import { axisAngle, compose } from '@lambent/math';
import { box, createScene, frameScene, plane, quad, sphere } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { fixture } from '../../../tests/support/files';
import { insideOut } from '../../../tests/support/lightmaps';
import { channelOf } from '../../../tests/support/scenes';
import { seeded } from '../../../tests/support/stage';

const RED = { model: 'unlit', baseColor: [1, 0, 0] };
const GREEN = { model: 'unlit', baseColor: [0, 1, 0] };
const placed = (geometry, position, rotation, material = RED) => ({
  geometry,
  material,
  matrix: compose(position, rotation),
});
const ball = placed(sphere(1, 32), [3, 2, 1]);
const speck = (position) => placed(box(0.002), position, undefined, GREEN);

/** The share of the automatic picture that is red. */
async function redShare(meshes) {
  const red = channelOf(await render(createScene({ meshes }), { width: 48, height: 48, samples: 4, mode: 'realtime' }));
  return red.reduce((a, b) => a + b) / red.length;
}

/** A ball that touches all four margins of a square picture. */
const BALL_SHARE = (Math.PI / 4) * 0.88 ** 2;

test('a stray triangle 2 km away is left out', async () => {
  const { meshes } = await loadGltf(fixture('stray-triangle-framing.gltf'));
  expectClose(await redShare(meshes.map((mesh) => ({ ...mesh, material: RED }))), BALL_SHARE, 0.06);
});

const random = seeded(1);
const farVertex = {
  ...ball.geometry,
  normals: undefined,
  uvs: undefined,
  positions: Float32Array.of(...ball.geometry.positions, 1e4, 0, 0),
};

test.each([
  ['a stray 20 m away', [speck([20, 0, 0])]],
  ['strays at many distances', [1e2, 1e5, 1e8].flatMap((far) => [speck([far, 0, 0]), speck([0, -far, far])])],
  ['500 strays all round', Array.from({ length: 500 }, () => speck([0, 0, 0].map(() => random(-3000, 3000))))],
  ['a second ball 2 km away', [placed(sphere(0.9), [2000, 0, 0], undefined, GREEN)]],
  ['a vertex that no triangle uses', [{ ...ball, geometry: farVertex }]],
  ['a box that is wholly clear', [placed(box(100), [0, 0, 0], undefined, { alphaMode: 'blend', opacity: 0 })]],
  ['a sky dome', [placed(insideOut(sphere(500)), [0, 0, 0], undefined, GREEN)]],
  ['a small double-sided dome', [placed(sphere(2), [3, 2, 1], undefined, { ...GREEN, doubleSided: true })]],
])('a ball fills the picture in spite of %s', async (_, others) => {
  expectClose(await redShare([ball, ...others]), BALL_SHARE, 0.03);
});

test('a single-sided panel shows, whichever way it faces', async () => {
  const turns = [
    ...[1, 2, 3].flatMap((quarter) =>
      [
        [1, 0, 0],
        [0, 1, 0],
      ].map((axis) => axisAngle(axis, (quarter * Math.PI) / 2)),
    ),
    ...Array.from({ length: 30 }, () => axisAngle([random(-1, 1), random(-1, 1), random(-1, 1)], random(0, 7))),
  ];
  for (const turn of turns) expect(await redShare([placed(quad(1), [0, 0, 0], turn)])).toBeGreaterThan(0.1);
  const mirrored = { geometry: plane(1), material: RED, matrix: compose([0, 0, 0], undefined, [1, -1, 1]) };
  expect(await redShare([mirrored])).toBeGreaterThan(0.5);
});

test('a mast, a near neighbour and an unlit hull stay in the picture', () => {
  const distanceFor = (...meshes) => frameScene({ meshes }, { aspectRatio: 1, direction: [0, 0, -1] }).position[2];
  // The distance from which a flat thing of this size fills the picture.
  const filling = (size) => size / 2 / (0.88 * Math.tan(Math.PI / 12));
  const card = placed(quad(1), [0, 0, 0]);
  expectClose(distanceFor(card, placed(quad(0.001, 9), [0, 5, 0])), filling(10));
  expectClose(distanceFor(card, placed(quad(1), [9, 0, 0])), filling(10));
  const seat = placed(box(3, 0.5, 1), [0, 0, 0], undefined, {});
  expectClose(distanceFor(placed(box(4, 1, 1.5), [0, 0, 0]), seat), filling(4) + 0.75);
});
