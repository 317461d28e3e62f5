// Light layers, fog, coloured cookies and Unity's Transparent mode, in every form that draws them.

import { bakeLightmap, render } from '@lambent/bake';
import { compose } from '@lambent/math';
import { createScene, plane, quad } from '@lambent/scene';
import { expect, test } from 'vitest';
import { useBothRenderers } from './support/both-renderers';
import { expectClose } from './support/close';
import { onEachRasteriser } from './support/gpu';
import { FRONT, frontScene, HEADLIGHT, pixelAt, wall } from './support/scenes';
import { floor, fromAbove } from './support/stage';

const LAMBERT = { model: 'lambert' };
const SIZE = { width: 4, height: 4 };

/** Two halves of a floor on layers 1 and 31. A canopy over both, out of the view, is on the second. */
function layered(light) {
  const half = (x, layers) => ({ geometry: plane(1, 2), material: LAMBERT, matrix: compose([x, 0, 0]), layers });
  return createScene({
    meshes: [
      half(-0.5, 2),
      half(0.5, 2 ** 31),
      { ...floor(9), matrix: compose([0, 3, 0]), layers: 2 ** 31, bake: 'caster' },
    ],
    lights: [
      { ...light, color: [1, 0, 0], layers: 2 },
      { ...light, color: [0, 1, 0], layers: ~2, castShadows: false },
      { ...light, color: [0, 0, 1] },
    ],
    cameras: [{ ...fromAbove(1), position: [0, 1, 0] }],
  });
}

/** Each gives the floor π lux, to within 1%. */
const FAR_LIGHTS = [
  { type: 'directional', intensity: Math.PI },
  { type: 'point', intensity: 900 * Math.PI, range: 1000 },
  { type: 'rect', intensity: 900 * Math.PI },
].map((light) => ({ ...light, position: [0, 30, 0], direction: [0, -1, 0] }));

test('a bake keeps to layers', async () => {
  for (const light of FAR_LIGHTS) {
    const { scene } = await bakeLightmap(layered(light), { size: 32, bounces: 0, probes: false });
    const frame = await render({ ...scene, lights: [] }, SIZE);
    expectClose([pixelAt(frame, 0, 1), pixelAt(frame, 3, 1)], [1, 0, 0, 0, 1, 0], 0.03, 0.01, light.type);
  }
});

test('a bake holds no fog', async () => {
  const bake = async (fog) =>
    (await bakeLightmap(createScene({ meshes: [floor(2)], ambient: [1, 1, 1], fog }), { size: 16 })).scene;
  const [clear, foggy] = [await bake(), await bake({ mode: 'exponential', color: [9, 0, 0], density: 5 })];
  expect([foggy.probes, foggy.meshes]).toEqual([clear.probes, clear.meshes]);
});

onEachRasteriser((rasteriser) => {
  const drawRealtime = useBothRenderers(rasteriser);
  const drawAll = async (scene) => [
    ...(await drawRealtime(scene, SIZE)),
    ['traced', await render(scene, { ...SIZE, mode: 'traced', bounces: 0, samples: 256, denoise: false })],
  ];

  test.each(FAR_LIGHTS)('a $type light reaches, and is blocked by, only the meshes of its layers', async (light) => {
    for (const [form, frame] of await drawAll(layered(light)))
      expectClose([pixelAt(frame, 0, 1), pixelAt(frame, 3, 1)], [1, 0, 0, 0, 1, 0], 0.03, 1e-3, form);
  });

  test.each([
    [{ mode: 'linear', start: 1, end: 11 }, 0.6],
    [{ mode: 'exponential', density: 0.1 }, Math.exp(-0.5)],
    [{ mode: 'exponential-squared', density: 0.1 }, Math.exp(-0.25)],
  ])('fog of %j counts once under several lights, and spares the background', async (fog, left) => {
    const lights = [HEADLIGHT, { ...HEADLIGHT, color: [0, 1, 0] }];
    const meshes = [{ geometry: quad(1, 2), material: LAMBERT, matrix: compose([-0.5, 0, 0]) }];
    const scene = frontScene(meshes, { lights, fog: { ...fog, color: [0, 0, 3] } });
    for (const [form, frame] of await drawAll(scene))
      expectClose(
        [pixelAt(frame, 0, 1), pixelAt(frame, 3, 1)],
        [left, 2 * left, 3 - 2 * left, 0, 0, 0],
        0.01,
        1e-4,
        form,
      );
  });

  test('a cookie passes its colours', async () => {
    const cookie = { width: 1, height: 1, faces: 1, channels: 3, data: Float32Array.of(1, 0.5, 0.25) };
    const spot = { type: 'spot', position: [0, 0, 100], intensity: 1e4 * Math.PI, color: [1, 1, 2], cookie };
    for (const [form, frame] of await drawAll(frontScene([wall(LAMBERT)], { lights: [spot] })))
      expectClose(pixelAt(frame, 1, 1), [1, 0.5, 0.5], 0.01, 0, form);
  });

  test('a mesh that is not visible neither shows nor casts a shadow', async () => {
    const meshes = [wall({ ...LAMBERT, baseColor: [1, 0, 0] }, 1, { visible: false }), wall(LAMBERT)];
    for (const [form, frame] of await drawAll(frontScene(meshes, { lights: [HEADLIGHT] })))
      expectClose(pixelAt(frame, 1, 1), [1, 1, 1], 0.01, 0, form);
  });

  test("Transparent keeps a clear pane's highlight, where Fade loses it", async () => {
    const pane = (rest) =>
      createScene({ meshes: [wall({ model: 'urp', roughness: 0.5, ...rest })], lights: [HEADLIGHT], cameras: [FRONT] });
    const clear = { alphaMode: 'blend', opacity: 0.1, baseColor: [1, 0, 0] };
    // Head on, URP's highlight is 0.04 / (α² (4α + 2)), and its diffuse colour is 0.96 of the albedo.
    const highlight = 0.04 / (0.25 ** 2 * 3);
    for (const [preserveSpecular, kept] of [
      [true, 1],
      [false, 0.1],
    ]) {
      for (const [form, frame] of await drawRealtime(pane({ ...clear, preserveSpecular }), SIZE))
        expectClose(pixelAt(frame, 1, 1, 2), [0.096 + kept * highlight, kept * highlight], 0.01, 0, form);
    }
  });
});
