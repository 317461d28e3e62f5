// The denoiser, the ground, backgrounds and modes.

import {
  bakeLightmap,
  chooseMode,
  needsStudio,
  openToStudio,
  render,
  shareThreads,
  studioLighting,
  toDisplay,
} from '@lambent/bake';
import { axisAngle, compose, linearToSrgb, perChannel, srgbToLinear } from '@lambent/math';
import { box, createScene, paintImage, quad, sphere } from '@lambent/scene';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { insideOut } from '../../../tests/support/lightmaps';
import { channelOf, FRONT, frontScene, HEADLIGHT, pixelAt, wall } from '../../../tests/support/scenes';
import { floor, lookingAt } from '../../../tests/support/stage';
import {
  BLACK,
  expectEveryPixel,
  formFactor,
  GLASS,
  grey,
  MATTE,
  MIRROR,
  mean,
  ON_THE_FLOOR,
  roof,
  trace,
} from './support/tracing';

const bytesAt = ({ width, data }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];
const rms = (a, b) => Math.sqrt(mean(a.map((value, i) => (value - b[i]) ** 2)));

describe('the denoiser', () => {
  // Each texel fills a pixel, and is lit through a small hole, which makes much noise.
  const shade = (x, y) => ((x + y) % 2 ? 0.4 : 0.6);
  const image = paintImage(32, 32, (u, v) => grey(shade(Math.floor(32 * u), Math.floor(32 * v))));
  const checker = { ...MATTE, baseColorMap: { image, magFilter: 'nearest' } };
  const turned = axisAngle([0, 1, 0], Math.PI);
  const baffle = (z) => ({
    geometry: quad(2000),
    material: { ...BLACK, doubleSided: true },
    matrix: compose([0, 0, z]),
  });
  const open = 1 - formFactor(2000, 2000, 400);

  test.each([
    ['in plain view', [wall(checker), baffle(400)], 1, 0],
    ['behind a pane', [wall(checker), wall({ ...GLASS, specularFactor: 0 }, 1), baffle(400)], 1, 0],
    [
      'behind a solid',
      [
        wall(checker),
        { geometry: box(3, 3, 1), material: { ...GLASS, specularFactor: 0, thickness: 1 }, matrix: compose([0, 0, 1]) },
        baffle(400),
      ],
      1,
      0,
    ],
    ['in a mirror', [wall(MIRROR, -94), wall(checker, 0, { matrix: compose([0, 0, 6], turned) }), baffle(-394)], 1, 1],
  ])('keeps a texture %s', async (_, meshes, passed, mirrored) => {
    const scene = frontScene(meshes, { ambient: grey(1) });
    const expected = Array.from(
      { length: 1024 },
      (_, i) => passed * open * srgbToLinear(shade((i % 32) + mirrored, i >> 5)),
    );
    const errorWith = async (denoise) =>
      rms(channelOf(await trace(scene, { width: 32, height: 32, denoise })), expected) / mean(expected);
    expect(await errorWith(false)).toBeGreaterThan(0.04);
    expect(await errorWith(true)).toBeLessThan(0.02);
  });

  test("keeps the edge of a sun's shadow in a noisy sky", async () => {
    const blind = { geometry: quad(2), material: BLACK, matrix: compose([1, 0, 300]) };
    const scene = frontScene(
      [
        wall(MATTE),
        blind,
        { ...baffle(400), castShadows: 'two-sided', geometry: quad(800), matrix: compose([401, 0, 400]) },
      ],
      {
        ambient: grey(1),
        lights: [{ ...HEADLIGHT, intensity: 0.1 * Math.PI }],
      },
    );
    const picture = await trace(scene, { width: 32, height: 32 });
    const column = (x) => mean(channelOf(picture).filter((_, i) => i % 32 === x));
    expectClose(column(15) - column(16), 0.1, 0.05);
  });

  test('leaves no firefly where a mirror ball throws a lamp round a room', { tags: ['long'] }, async () => {
    const room = { geometry: box(6), material: { ...MATTE, baseColor: grey(0.6), doubleSided: true } };
    const balls = [MIRROR, { ...GLASS, thickness: 1 }].map((material, i) => ({
      geometry: sphere(0.7),
      material,
      matrix: compose([2 * i - 1, 0, 1]),
    }));
    const lights = [{ type: 'point', position: [0, 1, 1.5], sourceRadius: 0.01, intensity: 20 }];
    const scene = createScene({ meshes: [room, ...balls], lights, cameras: [lookingAt([0, 0, 0], [0, 0, -3])] });
    const red = channelOf(await trace(scene, { width: 96, height: 96 }));
    const standsOut = (i) => red[i] / mean([red[i - 1], red[i + 1], red[i - 96], red[i + 96]]);
    expect(
      Math.max(...red.slice(96, -96).map((_, i) => (i % 96 === 0 || i % 96 === 95 ? 1 : standsOut(i + 96)))),
    ).toBeLessThan(1.03);
  });
});

test('with no denoiser, the error falls with the samples, and another seed gives other noise', async () => {
  const scene = createScene({ meshes: [floor(0.1), roof(2, 1, BLACK)], cameras: [ON_THE_FLOOR], ambient: grey(1) });
  const redOf = async (samples, seed) => channelOf(await trace(scene, { samples, seed, denoise: false }));
  const truth = Array(256).fill(1 - formFactor(2, 2, 1));
  const [coarse, fine] = [await redOf(16), await redOf(1024)];
  // Random samples would gain a factor of 8.
  expect(rms(coarse, truth) / rms(fine, truth)).toBeGreaterThan(10);
  expectClose(mean(fine), truth[0], 0.003);
  expect(await redOf(16, 1)).not.toEqual(coarse);
});

describe('the ground', () => {
  const post = { geometry: box(0.01), material: BLACK, matrix: compose([0.9, 0.005, 0]) };
  const scene = createScene({ meshes: [roof(2, 1, BLACK), post], cameras: [ON_THE_FLOOR], ambient: grey(2) });
  const hidden = formFactor(2, 2, 1);

  test('darkens the sky, a colour and alpha by the light that it loses', async () => {
    expectEveryPixel(await trace(scene, { ground: true }), grey(2 * (1 - hidden)));
    const onOrange = await trace(scene, { ground: true, background: [1, 0.5, 0], width: 64, height: 64 });
    expectClose(
      [pixelAt(onOrange, 16, 32), pixelAt(onOrange, 0, 0)],
      [1 - hidden, (1 - hidden) / 2, 0, 1, 0.5, 0],
      0.02,
    );
    expectClose(
      pixelAt(await trace(scene, { ground: true, transparent: true }), 8, 8, 4),
      [0, 0, 0, hidden],
      0.02,
      1e-6,
    );
  });

  test('weighs each light by its share, and lies at a given height', async () => {
    const lights = [{ type: 'directional', direction: [0, -1, 0], intensity: 2 * Math.PI }];
    const lower = await trace({ ...scene, lights }, { ground: -1, background: grey(1) });
    expectClose(pixelAt(lower, 8, 8), grey((1 - formFactor(2, 2, 2)) / 2), 0.02);
  });

  test('is unseen where nothing shades it, and gives a matte model no light and no shade', async () => {
    const ball = createScene({ meshes: [{ geometry: sphere(1), material: MATTE }], ambient: grey(1) });
    const picture = await trace(ball, {
      ground: true,
      transparent: true,
      width: 64,
      height: 64,
      padding: 0.45,
      orbit: [0, 0.1],
    });
    expectClose(
      [pixelAt(picture, 32, 33, 4), pixelAt(picture, 1, 62, 4), pixelAt(picture, 32, 2, 4)],
      [1, 1, 1, 1, ...Array(8).fill(0)],
      0.01,
      0.002,
    );
  });
});

describe.each(['traced', 'realtime'])('a background in a %s picture', (mode) => {
  const bytes = [244, 17, 128];
  const background = perChannel((c) => srgbToLinear(bytes[c] / 255));
  const pane = wall({ ...GLASS, ior: 1, baseColor: [0.5, 1, 1] }, 0, { matrix: compose([1, 1, 0]) });
  const scene = frontScene([pane, wall(MATTE, 0, { matrix: compose([1, -1, 0]) })], {
    lights: [{ ...HEADLIGHT, intensity: 1e4, direction: [1, 0, -1] }],
  });

  test('is its exact colour, whatever the exposure and the tone mapper, and shows through glass', async () => {
    const image = await trace(scene, { mode, background });
    for (const options of [{}, { exposure: -20, toneMap: 'aces' }])
      expect(bytesAt(toDisplay(image, options), 7, 12)).toEqual([...bytes, 255]);
    expect(bytesAt(toDisplay(image), 12, 3)).toEqual([Math.round(255 * linearToSrgb(background[0] / 2)), 17, 128, 255]);
    expectClose(pixelAt(image, 2, 2), background, 1e-5);
  });
});

test('glass keeps its highlights over black, and over nothing', async () => {
  const scene = frontScene([wall(GLASS)], {
    lights: [{ type: 'rect', position: [0, 0, 9], size: [4, 4], intensity: 6.5 }],
  });
  const mirrored = 6.5 * (0.08 / 1.04);
  const shown = toDisplay(await trace(scene, { background: grey(0) }), { exposure: 0, toneMap: 'none' });
  expectClose(bytesAt(shown, 8, 8)[0], 255 * linearToSrgb(mirrored), 0.01);
  const [red, , , alpha] = pixelAt(await trace(scene, { transparent: true }), 8, 8, 4);
  expectClose(red, mirrored, 0.01);
  expect(alpha).toBeGreaterThanOrEqual(red);
});

test('exposure is metered by the light that falls, even on a speck', async () => {
  const lights = [{ ...HEADLIGHT, intensity: 1024 * Math.PI }];
  for (const geometry of [quad(2), quad(0.02)]) {
    const image = await trace(frontScene([{ geometry, material: { ...MIRROR, baseColor: grey(0.1) } }], { lights }), {
      width: 256,
      height: 256,
      samples: 1,
    });
    expectClose(image.autoExposure, -10, 0.001);
  }
});

test('auto traces all but bakes and other models, and an option that needs the tracer wins', async () => {
  const plain = frontScene([wall({}), wall({ model: 'unlit' })], { lights: [HEADLIGHT] });
  const { scene: baked } = await bakeLightmap(plain, { size: 16, samples: 1 });
  const unity = frontScene([wall({}), wall({ model: 'urp' })]);
  const cases = [
    [plain],
    [baked],
    [unity],
    [plain, { model: 'phong' }],
    [unity, { model: 'gltf' }],
    [baked, { bounces: 0 }],
    [unity, { ground: true }],
    [plain, { mode: 'realtime' }],
  ];
  expect(cases.map((args) => chooseMode(...args)[0]).join('')).toBe('trrrtttr');
  expect((await render(plain, { width: 1 })).mode).toBe('traced');
  await expect(render(plain, { mode: 'realtime', bounces: 1 })).rejects.toThrow('The realtime mode has no bounces');
  await expect(render(plain, { mode: 'fast' })).rejects.toThrow('mode is "fast"');
  await expect(render(plain, { transparent: true, background: grey(1) })).rejects.toThrow(
    'transparent and have a background',
  );
});

test('a room that its emitters light needs no studio, but a product with a display does', {
  tags: ['long'],
}, async () => {
  const room = { geometry: box(4), material: { doubleSided: true } };
  const inside = createScene({
    meshes: [room, roof(1, 1.9, { emissive: grey(5) })],
    cameras: [lookingAt([0, 0, 1.5], [0, 0, 0])],
  });
  const product = createScene({
    meshes: [{ geometry: box(2), material: {} }, wall({ emissive: grey(5) }, 1.01, { geometry: quad(1) })],
  });
  const answers = [
    needsStudio(inside),
    needsStudio(product),
    needsStudio(inside, { mode: 'realtime' }),
    needsStudio({ ...product, lights: [HEADLIGHT] }),
  ];
  expect(await Promise.all(answers)).toEqual([false, true, true, false]);
});

test("a room that is framed from outside is lit through its walls' backs, and nothing else is", async () => {
  const room = createScene({ meshes: [{ geometry: insideOut(box(2)), material: MATTE }], ambient: grey(1) });
  const middleOf = async (scene) => pixelAt(await trace(scene), 8, 8);
  expectClose([await middleOf(room), await middleOf(openToStudio(room))], [grey(0), grey(1)], 0.02);
  const solid = { ...room, meshes: [{ geometry: box(2), material: MATTE }] };
  expect(openToStudio(solid)).toBe(solid);
  expect(openToStudio(room, { from: [0, 0, 0.5] })).toBe(room);
});

test('the bytes depend on neither the number of threads nor their being shared, even after a job is cancelled', async () => {
  const ball = { geometry: sphere(0.8), material: { ...GLASS, thickness: 1, roughness: 0.2, dispersion: 2 } };
  const scene = frontScene([ball, wall({ clearcoat: 1 }, -1)], await studioLighting());
  const shoot = async (threads, rest) =>
    (await trace(scene, { width: 70, height: 41, samples: 12, ground: true, threads, ...rest })).data;
  const threads = shareThreads(2);
  try {
    const controller = new AbortController();
    await expect(
      shoot(threads, { signal: controller.signal, onProgress: () => controller.abort(new Error('enough')) }),
    ).rejects.toThrow('enough');
    const [one, ...others] = await Promise.all([1, 3, threads, threads].map((count) => shoot(count)));
    for (const other of others) expect(other).toEqual(one);
  } finally {
    await threads.stop();
  }
});

test('a picture that is made in bands has no seam between them', { tags: ['long'] }, async () => {
  const scene = frontScene([wall(MATTE, 0, { geometry: quad(0.05, 2) }), wall(BLACK, 6, { geometry: quad(12) })], {
    ambient: grey(1),
  });
  const fractions = [];
  const camera = { ...FRONT, halfHeight: 0.01 };
  const image = await trace(
    { ...scene, meshes: scene.meshes.map((mesh, i) => (i ? mesh : { ...mesh, geometry: quad(0.004, 1) })) },
    {
      camera,
      width: 8192,
      height: 320,
      samples: 8,
      onProgress: (fraction) => fractions.push(fraction),
    },
  );
  const rows = Array.from({ length: 320 }, (_, y) =>
    mean(Array.from({ length: 40 }, (_, x) => pixelAt(image, 4076 + x, y)[0])),
  );
  expectClose(rows, Array(320).fill(1 - formFactor(12, 12, 6)), 0.03);
  expect(Math.max(...rows.slice(1).map((row, y) => Math.abs(row - rows[y])))).toBeLessThan(0.003);
  expect([fractions.toSorted((a, b) => a - b), fractions.at(-1)]).toEqual([fractions, 1]);
});
