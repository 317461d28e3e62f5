// Mirrors, glass and every other lobe in the path tracer, against closed forms.

import { toDisplay } from '@lambent/bake';
import { axisAngle, compose } from '@lambent/math';
import { box, createScene, quad, sphere } from '@lambent/scene';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { layeredFurnace, whiteFurnace } from '../../../tests/support/furnace';
import { edgesIn, GLASS_SHADOWS, PANE } from '../../../tests/support/glass';
import { channelOf, FRONT, frontScene, HEADLIGHT, pixelAt, wall } from '../../../tests/support/scenes';
import { WHITE_LAYERS } from '../../../tests/support/white-layers';
import { bakeAndProbe, UP } from './support/baking';
import {
  expectEveryPixel,
  fresnel,
  GLASS,
  glowing,
  grey,
  MATTE,
  MIRROR,
  mean,
  meanColor,
  trace,
} from './support/tracing';

const AMBER = [1, 0.5, 0.25];
const TURNED = axisAngle([0, 1, 0], Math.PI);

describe('in a furnace', () => {
  test('white balls of every roughness and metalness vanish', async () => {
    const red = channelOf(await trace(await whiteFurnace(), { width: 120, height: 120 }));
    const ballOf = (i) => 10 * Math.floor(i / 1440) + Math.floor((i % 120) / 12);
    const balls = Array.from({ length: 100 }, (_, ball) => mean(red.filter((_, i) => ballOf(i) === ball)));
    expectClose(balls, Array(100).fill(2), 0.01);
    // A pixel on an outline may have had a single sample of its ball.
    expect(red.filter((value) => Math.abs(value - 2) > 0.04).length).toBeLessThan(0.003 * red.length);
  });

  test.each(Object.entries(WHITE_LAYERS))('white %s vanishes', async (_, layers) => {
    expectEveryPixel(await trace(layeredFurnace(layers), { width: 48, height: 48 }), grey(2));
  });

  test.each(Object.entries(WHITE_LAYERS))(
    'white %s converges to the sky with no denoiser',
    { tags: ['long'] },
    async (_, layers) => {
      expectEveryPixel(
        await trace(layeredFurnace(layers), { width: 2, height: 2, samples: 4096, denoise: false }),
        grey(2),
      );
    },
  );
});

test('two mirrors that face each other sum the series of their glow', async () => {
  // The eye is between them, and looks so nearly head on that they reflect their own colours.
  const mirror = { ...MIRROR, baseColor: [0.9, 0.7, 0.5], emissive: grey(1) };
  const meshes = [
    wall(mirror, 0, { geometry: quad(100) }),
    { geometry: quad(100), material: mirror, matrix: compose([0, 0, 6], TURNED) },
  ];
  expectEveryPixel(await trace(frontScene(meshes)), [10, 1 / 0.3, 2]);
});

test('a periscope of two mirrors keeps an edge sharp, and where it was', async () => {
  const slanted = (x, turn) => ({
    geometry: quad(4),
    material: MIRROR,
    matrix: compose([x, 0, 0], axisAngle([0, 1, 0], turn)),
  });
  const half = wall(glowing(1), 0, { geometry: quad(8), matrix: compose([50 + 4.25, 0, -100]) });
  const image = await trace(frontScene([slanted(0, Math.PI / 4), slanted(50, Math.PI / 4 + Math.PI), half]));
  expectClose([pixelAt(image, 9, 8), pixelAt(image, 10, 8)], [grey(0), grey(1)], 0.01, 0.001);
});

test('an unlit surface shows in a mirror, with its own colour whatever the exposure', async () => {
  const card = {
    geometry: quad(9),
    material: { model: 'unlit', baseColor: [0.2158, 0, 1] },
    matrix: compose([0, 0, 6], TURNED),
  };
  const image = await trace(frontScene([wall(MIRROR), card]));
  expectEveryPixel(image, [0.2158, 0, 1], 0.001);
  expect([...toDisplay(image, { exposure: -12 }).data.subarray(0, 4)]).toEqual([128, 0, 255, 255]);
});

const slab = (material, depth, z = 0, side = 6) => ({
  geometry: box(side, side, depth),
  material: { ...GLASS, thickness: 1, ...material },
  matrix: compose([0, 0, z]),
});
const BACKLIGHT = wall(glowing(1), -4, { geometry: quad(20) });

/** What a slab passes head on, if each face reflects `reflectance` and one crossing leaves `left`. */
const throughSlab = (reflectance, left) => ((1 - reflectance) ** 2 * left) / (1 - (reflectance * left) ** 2);
const reflectanceBetween = (a, b) => ((a - b) / (a + b)) ** 2;

test("a slab at 45° shifts an edge by Snell's law, each colour by its own index, and passes what Fresnel's leaves", async () => {
  const turned = { ...slab({ dispersion: 8 }, 1), matrix: compose([0, 0, 0], axisAngle([0, 1, 0], Math.PI / 4)) };
  const half = wall(glowing(1), 0, { geometry: quad(8), matrix: compose([4, 0, -4]) });
  const image = await trace(frontScene([turned, half]), {
    width: 400,
    height: 4,
    camera: { ...FRONT, halfHeight: 0.01 },
  });
  const iors = [1.4, 1.5, 1.6];
  const inside = (ior) => Math.asin(Math.SQRT1_2 / ior);
  expectClose(
    edgesIn(image),
    iors.map((ior) => Math.sin(Math.PI / 4 - inside(ior)) / Math.cos(inside(ior))),
    0.02,
  );
  const plain = await trace(frontScene([{ ...turned, material: { ...GLASS, thickness: 1 } }, BACKLIGHT]));
  expectEveryPixel(plain, grey(throughSlab(fresnel(Math.PI / 4, 1.5), 1)), 0.005);
});

test.each([0.5, 2])('a slab %d deep absorbs by its real depth, whatever thickness it claims', async (depth) => {
  const image = await trace(
    frontScene([slab({ attenuationColor: AMBER, attenuationDistance: 1, thickness: 9 }, depth), BACKLIGHT]),
  );
  expectEveryPixel(
    image,
    AMBER.map((left) => throughSlab(0.04, left ** depth)),
    0.005,
  );
});

test('the shadow of a slab has its real depth too, traced and baked', async () => {
  const { scene, color } = GLASS_SHADOWS.find(({ name }) => name === 'a solid block');
  const [ground, block] = scene.meshes;
  const meshes = [ground, { ...block, material: { ...block.material, thickness: 7 } }];
  expectEveryPixel(await trace({ ...scene, meshes }, { bounces: 0 }), color, 0.005);
  const probe = await bakeAndProbe({ ...scene, meshes }, { size: 128, samples: 1, bounces: 0 });
  expectClose(
    probe([0, 0, 0], UP),
    color.map((value) => Math.PI * value),
    0.01,
  );
});

test.each(GLASS_SHADOWS)('light through $name has its colour', async ({ scene, color }) => {
  expectEveryPixel(await trace(scene, { bounces: 0 }), color);
});

test('the sun through a tinted pane gives a dark floor its colour', async () => {
  const { scene } = GLASS_SHADOWS.find(({ name }) => name === 'an amber pane');
  const meshes = [{ ...scene.meshes[0], material: { ...MATTE, baseColor: grey(0.2) } }, scene.meshes[1]];
  expectEveryPixel(
    await trace({ ...scene, meshes }),
    AMBER.map((value) => 0.2 * PANE * value),
  );
});

describe('a liquid in a glass', () => {
  const liquid = { ior: 1.33, attenuationColor: AMBER, attenuationDistance: 1 };
  const glass = { ior: 2, attenuationColor: [0.5, 1, 1], attenuationDistance: 1 };
  // Light that is mirrored twice comes to under 2%, and is left out.
  const faces = (1 - reflectanceBetween(1, 2)) * (1 - reflectanceBetween(2, 1.33)) * (1 - reflectanceBetween(1.33, 1));

  test.each([
    ['touches it', 1],
    ['overlaps it', 1.2],
  ])('that %s has one face with it, and no air between', async (_, depth) => {
    const image = await trace(frontScene([slab(glass, 1, 0.5), slab(liquid, depth, depth / 2 - 1, 5), BACKLIGHT]));
    expectEveryPixel(
      image,
      AMBER.map((left, c) => faces * left ** depth * glass.attenuationColor[c] ** (2 - depth)),
      0.01,
    );
  });

  test('that lies within it takes its place', async () => {
    const image = await trace(frontScene([slab({ ...glass, ior: 1.33 }, 3), slab(liquid, 1, 0, 5), BACKLIGHT]));
    expectEveryPixel(
      image,
      [0.25, 0.5, 0.25].map((left) => throughSlab(reflectanceBetween(1, 1.33), left)),
      0.005,
    );
  });
});

test('an eye inside a solid sees its absorption, and total reflection past the critical angle', async () => {
  const water = slab({ attenuationColor: AMBER, attenuationDistance: 1 }, 2, 0, 1000);
  const camera = { type: 'perspective', position: [0, 0, 0], direction: [0, 0, -1], fovY: 0.01 };
  const scene = createScene({ meshes: [water, wall(glowing(1), -4, { geometry: quad(20) })], cameras: [camera] });
  expectEveryPixel(
    await trace(scene),
    AMBER.map((left) => 0.96 * left),
    0.005,
  );
  expectEveryPixel(await trace(scene, { camera: { ...camera, direction: [0.7, 0, -0.7] } }), grey(0));
});

test('a single sheet with a volume is a thin wall of that thickness', async () => {
  const sheet = wall({ ...GLASS, thickness: 2, attenuationColor: AMBER, attenuationDistance: 1 });
  expectEveryPixel(
    await trace(frontScene([sheet, BACKLIGHT])),
    AMBER.map((left) => PANE * left ** 2),
    0.005,
  );
});

test('glass that rests on a surface lets no sight through it', async () => {
  const scene = frontScene([slab({}, 1, 0.5), wall(glowing(1), 0, { geometry: quad(20) })], { ambient: [0, 0, 0] });
  const [radiance] = meanColor(await trace({ ...scene, meshes: [...scene.meshes, wall(glowing(50), -1)] }));
  expectClose(radiance, 0.96, 0.045);
});

test.each([
  ['thin', { doubleSided: true }],
  ['solid', { thickness: 1 }],
])(
  'frosted %s glass passes on a light as it does an emitter of the same shape',
  { tags: ['long'] },
  async (_, kind) => {
    const frosted = { geometry: sphere(0.9, 32), material: { ...GLASS, roughness: 0.5, ...kind } };
    const lights = [{ type: 'rect', position: [0, 0, -2], direction: [0, 0, 1], size: [1, 1], intensity: 3 }];
    const options = { camera: { ...FRONT, halfHeight: 0.5 }, samples: 1024, denoise: false };
    const lit = meanColor(await trace(frontScene([frosted], { lights }), options));
    expectClose(
      meanColor(await trace(frontScene([frosted, wall(glowing(3), -2, { geometry: quad(1) })]), options)),
      lit,
      0.02,
    );
    expect(lit[0]).toBeGreaterThan(0.2);
  },
);

test('blended layers composite in order, in any number', async () => {
  const pane = (baseColor, opacity, z) =>
    wall({ ...MATTE, baseColor, opacity, alphaMode: 'blend' }, z, { castShadows: 'off' });
  const stack = Array.from({ length: 100 }, (_, i) => pane([1, 0, 0], 0.01, 0.01 * i + 1));
  const image = await trace(frontScene([pane([0, 0, 1], 1, 0), ...stack], { lights: [HEADLIGHT] }), {
    width: 4,
    height: 4,
  });
  expectClose(meanColor(image), [1 - 0.99 ** 100, 0, 0.99 ** 100], 0.02);
});
