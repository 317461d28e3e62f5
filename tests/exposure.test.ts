// The quick meter against the CPU renderer's, which traces every pixel in the kernels.

import { bakeLightmap, prefilter, render } from '@lambent/bake';
import { compose } from '@lambent/math';
import {
  boundsOf,
  box,
  createScene,
  estimateExposure,
  frameScene,
  paintImage,
  sphere,
  studioPanorama,
} from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { fixture, hasShared, shared } from './support/files';
import { floor, fromAbove, lightsFor, lookingAt, resized, seeded, stillLife } from './support/stage';

async function expectAgreement(scene, camera?) {
  const { autoExposure } = await render(scene, { width: 96, samples: 1, mode: 'realtime', camera, threads: 1 });
  expect(Math.abs(estimateExposure(scene, camera) - autoExposure)).toBeLessThan(0.5);
}

const room = await loadGltf(fixture('box-room.glb'));
const INSIDE = lookingAt([-2, 1.6, 3], [2, 1, -4], { fovY: 1.1 });
const NOON = { type: 'directional', direction: [0.1, -1, 0.1], intensity: 50_000 };
const LAMP = { type: 'point', position: [0, 2, 0], intensity: 20 };
const random = seeded(5);
const SMALL_LAMPS = [
  ...Array.from({ length: 30 }, () => ({
    type: 'point',
    position: [random(-2.5, 2.5), 1.5, random(-2.5, 2.5)],
    intensity: 0.3,
    range: 2.5,
  })),
  { type: 'spot', position: [1.5, 2.8, 2.5], direction: [0, -1, 0], intensity: 30, outerConeAngle: 0.6 },
];
const ball = (radius, material, position = [0, 0, 0]) => ({
  geometry: sphere(radius),
  material,
  matrix: compose(position),
});
const outdoors = (mesh, light) => createScene({ meshes: [floor(6), mesh], lights: [light], cameras: [INSIDE] });
const emissiveMap = { image: paintImage(8, 8, (u) => (u < 0.5 ? [0, 0, 0] : [0.2, 0.2, 0.2])) };

test('a white floor under 8π lux needs −3 stops, and an empty scene none', () => {
  const lights = [{ type: 'directional', direction: [0, -1, 0], intensity: 8 * Math.PI }];
  expect(estimateExposure(createScene({ meshes: [floor(4)], lights }), fromAbove(1))).toBeCloseTo(-3, 6);
  expect(estimateExposure(createScene({ lights }))).toBe(0);
});

test.each([
  ['a room with 30 small lamps and a spot', { ...room, lights: SMALL_LAMPS }],
  ['the same from inside', { ...room, lights: SMALL_LAMPS }, INSIDE],
  [
    'a lamp in a room whose roof keeps the sun out',
    { ...room, lights: [NOON, LAMP] },
    lookingAt([0, 1.6, 2], [0, 1, -4]),
  ],
  ['a lamp over two huge triangles', createScene({ meshes: [floor(1000)], lights: [LAMP] }), INSIDE],
  ['every kind of light, mirrored and small', resized(stillLife(2), 1e-3, [5, 0, 0])],
  ['a sun in an unlit dome', outdoors(ball(50, { model: 'unlit', doubleSided: true }), NOON)],
  [
    'a lamp in a glowing bulb',
    outdoors(ball(0.05, { emissive: [1, 1, 1] }, LAMP.position), { ...LAMP, intensity: 900 }),
  ],
  [
    'a sun through dark glass',
    outdoors({ ...floor(99, { alphaMode: 'blend', opacity: 0.9 }), matrix: compose([0, 9, 0]) }, NOON),
  ],
  [
    'an emissive map',
    createScene({ meshes: [{ geometry: box(), material: { emissive: [900, 900, 900], emissiveMap } }] }),
  ],
])('%s', (_, scene, camera = undefined) => expectAgreement(scene, camera));

test('a baked room, with a live lamp added', async () => {
  const { scene } = await bakeLightmap(
    { ...room, lights: [{ ...LAMP, intensity: 400 }] },
    { size: 64, samples: 8, threads: 1 },
  );
  await expectAgreement(scene, INSIDE);
  await expectAgreement({ ...scene, lights: [...scene.lights, { ...LAMP, intensity: 9000 }] }, INSIDE);
});

describe.runIf(hasShared)('public models', { tags: ['long'] }, () => {
  test.each([
    'Suzanne/Suzanne.gltf',
    'SimpleInstancing.glb',
    'AlphaBlendModeTest.glb',
    'hotel-room.glb',
    'dream-apartment.glb',
  ])('%s under lamps, a sun and a sky, and with a lamp at its middle', async (name) => {
    const model = await loadGltf(shared('corpus/gltf', name), { onWarning() {} });
    const [sun, ...lamps] = lightsFor(model, frameScene(model, { aspectRatio: 1 }));
    const environment = { ...(await prefilter(studioPanorama(32), { size: 16, threads: 1 })), intensity: 40 };
    for (const parts of [{ lights: lamps }, { lights: [sun] }, { environment }])
      await expectAgreement({ ...model, ...parts });
    const { min, max } = boundsOf(model.meshes);
    const at = (...shares) => shares.map((share, c) => min[c] + share * (max[c] - min[c]));
    const lights = [{ type: 'point', position: at(0.7, 0.75, 0.45) }];
    await expectAgreement({ ...model, lights }, lookingAt(at(0.6, 0.6, 0.4), at(0.95, 0.3, 0.2), { fovY: 1.1 }));
  });
});
