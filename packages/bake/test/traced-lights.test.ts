// The path tracer's sources against closed forms.

import { bakeLightmap, prefilter, render } from '@lambent/bake';
import * as m from '@lambent/math';
import { box, createScene, plane, sphere } from '@lambent/scene';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { irradianceProbe } from '../../../tests/support/lightmaps';
import { paintPanorama } from '../../../tests/support/panoramas';
import { channelOf, frontScene, wall } from '../../../tests/support/scenes';
import { floor, seeded, stillLife } from '../../../tests/support/stage';
import {
  BLACK,
  expectEveryPixel,
  formFactor,
  glowing,
  grey,
  MATTE,
  MIRROR,
  mean,
  meanColor,
  ON_THE_FLOOR,
  roof,
  trace,
} from './support/tracing';

const DOWN = [0, -1, 0];
const onFloor = (parts, others = [], material = MATTE) =>
  createScene({ meshes: [floor(0.1, material), ...others], cameras: [ON_THE_FLOOR], ...parts });

/** Each light, with the lux that it gives the floor. */
const SIZED_LIGHTS = [
  [
    'a rect',
    { type: 'rect', position: [0, 1, 0], direction: DOWN, size: [3, 1], intensity: 5 },
    5 * Math.PI * formFactor(3, 1, 1),
  ],
  [
    'a rect that almost touches',
    { type: 'rect', position: [0, 0.05, 0], direction: DOWN, size: [2, 2] },
    Math.PI * formFactor(2, 2, 0.05),
  ],
  ['a rect from behind', { type: 'rect', position: [0, 1, 0], direction: [0, 1, 0] }, 0],
  ['a disk', { type: 'disk', position: [0, 2, 0], direction: DOWN, size: [2, 2], intensity: 5 }, Math.PI],
  ['a sphere', { type: 'point', position: [0, 3, 4], sourceRadius: 2, intensity: 25 }, 0.6],
  // The floor sees the upper half of a cone of 30°, whose projected solid angle is θ − sin θ cos θ.
  [
    'a sphere on the horizon',
    { type: 'point', position: [2, 0, 0], sourceRadius: 1, intensity: Math.PI },
    Math.PI / 6 - Math.sqrt(3) / 4,
  ],
  ['a soft spot', { type: 'spot', position: [0, 2, 0], direction: DOWN, sourceRadius: 0.5, intensity: 8 }, 2],
  ['a wide sun', { type: 'directional', direction: [0.6, -0.8, 0], sourceRadius: 0.4, intensity: 2 }, 1.6],
];

describe.each(SIZED_LIGHTS)('%s', (_, light, lux) => {
  test('gives its lux in math', () => {
    expectClose(m.lightIlluminance(m.resolveLight(light), [0, 0, 0], [0, 1, 0]), lux, 1e-3);
  });

  test('gives its lux when traced', async () => {
    expectEveryPixel(await trace(onFloor({ lights: [light] })), grey(lux / Math.PI));
  });
});

test.each(SIZED_LIGHTS.slice(0, 4))('%s gives its lux in a bake, whose scene can be drawn', async (_, light, lux) => {
  const { scene } = await bakeLightmap(onFloor({ lights: [light] }), { size: 16 });
  expectClose(irradianceProbe(scene)([0, 0, 0], [0, 1, 0]), grey(lux), 0.02);
  expectEveryPixel(await render(scene, { width: 1, height: 1 }), grey(lux / Math.PI));
});

test('slanted area lights agree with math, and their height lies along up', async () => {
  for (const type of ['rect', 'disk']) {
    const light = { type, position: [1, 0.4, 0.3], direction: [-1, -0.3, 0], up: [0, 1, 0.4], size: [0.5, 3] };
    const lux = m.lightIlluminance(m.resolveLight(light), [0, 0, 0], [0, 1, 0]);
    expectEveryPixel(await trace(onFloor({ lights: [light] })), grey(lux / Math.PI));
  }
});

test('a mirror shows each light with its size and radiance, and the eye does not', async () => {
  const seen = async (light) =>
    channelOf(await trace(frontScene([wall(MIRROR)], { lights: [light] }), { width: 32, height: 32 }));
  const rect = await seen({ type: 'rect', position: [0, 0, 3], size: [1, 0.5], intensity: 7 });
  expectClose([rect[16 * 32 + 22], rect[22 * 32 + 16], mean(rect)], [7, 0, (7 * 0.5) / 4], 0.02, 1e-4);
  // A sphere's intensity is its radiance times the area that it shows.
  expectClose(mean(await seen({ type: 'point', position: [0, 0, 3], sourceRadius: 0.5, intensity: 8 })), 8 / 4, 0.02);
  const facing = frontScene([], { lights: [{ type: 'rect', direction: [0, 0, 1] }] });
  expectEveryPixel(await trace(facing), grey(0));
});

test('a rough mirror gathers a light and an emitter of one shape alike', async () => {
  const metal = { metallic: 1, roughness: 0.4 };
  const lights = [{ type: 'rect', position: [0, 1, 0], direction: DOWN, size: [0.6, 0.6], intensity: 3 }];
  const lit = await trace(onFloor({ lights }, [], metal));
  expectClose(meanColor(await trace(onFloor({}, [roof(0.6, 1, glowing(3))], metal))), meanColor(lit), 0.02);
  expect(meanColor(lit)[0]).toBeGreaterThan(1);
});

test('a sun of some size casts the penumbra of a disc', async () => {
  // The edge of a roof cuts off a segment of the disc, half of its radius from its middle.
  const edge = roof(20, 1, BLACK);
  edge.matrix[12] = 10 + 0.05;
  const lights = [{ type: 'directional', direction: DOWN, sourceRadius: 0.1, intensity: Math.PI }];
  expectEveryPixel(await trace(onFloor({ lights }, [edge])), grey(2 / 3 + Math.sqrt(3) / 4 / Math.PI));
});

test('a roof hides its form factor of the sky, and gives it as an emitter', async () => {
  const hidden = formFactor(2, 2, 1);
  expectEveryPixel(await trace(onFloor({ ambient: grey(2) }, [roof(2, 1, BLACK)])), grey(2 * (1 - hidden)));
  expectEveryPixel(await trace(onFloor({}, [roof(2, 1, glowing(3))])), grey(3 * hidden));
});

test('a sun in a panorama gives its light once, on matte and on glossy surfaces', async () => {
  const panorama = paintPanorama(256, ([, y]) => grey(y > Math.cos(0.3) ? 40 : 0.2));
  const environment = await prefilter(panorama, { size: 64 });
  const rows = Array.from({ length: 128 }, (_, row) => (Math.PI * (row + 0.5)) / 128).filter(
    (angle) => angle < 0.3,
  ).length;
  const sine = Math.sin((Math.PI * rows) / 128);
  expectEveryPixel(await trace(onFloor({ environment })), grey(0.2 + 39.8 * sine ** 2));
  const lights = [
    { type: 'directional', direction: DOWN, sourceRadius: Math.asin(sine), intensity: 39.8 * Math.PI * sine ** 2 },
  ];
  const metal = { metallic: 1, roughness: 0.4 };
  const underLight = meanColor(await trace(onFloor({ lights, ambient: grey(0.2) }, [], metal)));
  expectClose(meanColor(await trace(onFloor({ environment }, [], metal))), underLight, 0.02);
});

test('thousands of lights of every kind add up to what math gives them', async () => {
  const random = seeded(3);
  const lights = Array.from({ length: 3000 }, (_, i) => ({
    type: i % 100 === 0 ? 'directional' : ['point', 'spot', 'rect', 'disk'][i % 4],
    position: [random(-20, 20), random(0.5, 4), random(-20, 20)],
    direction: [random(-1, 1), random(-1, 0.3), random(-1, 1)],
    intensity: random(0, 3) ** 3 / (i % 100 === 0 ? 50 : 1),
    range: i % 3 ? undefined : 12,
    sourceRadius: i % 5 ? 0 : 0.2,
  }));
  const lux = lights.reduce((sum, light) => sum + m.lightIlluminance(m.resolveLight(light), [0, 0, 0], [0, 1, 0]), 0);
  expectEveryPixel(await trace(onFloor({ lights }), { width: 32, height: 32 }), grey(lux / Math.PI));
});

test('an emitter of thousands of triangles is a sphere', async () => {
  const ball = { geometry: sphere(1, 96), material: glowing(4), matrix: m.compose([0, 2, 0]) };
  expectEveryPixel(await trace(onFloor({}, [ball])), grey(1));
});

test('with no bounce, every falloff, cone and cookie gives the light that real time does', async () => {
  const scene = { ...stillLife(2, ['lambert']), ambient: grey(0) };
  const options = { width: 24, height: 18, model: 'lambert', samples: 256 };
  const drawn = await render(scene, { ...options, mode: 'realtime' });
  expectClose(meanColor(await trace(scene, { ...options, bounces: 0, denoise: false })), meanColor(drawn), 0.005);
});

describe('in a closed box that emits 1 and reflects a half', () => {
  const material = { model: 'lambert', baseColor: grey(0.5), emissive: grey(1), doubleSided: true };
  const camera = { type: 'perspective', position: [0.1, 0.2, 0], direction: [1, 1, 1], fovY: 1.5 };
  const scene = createScene({ meshes: [{ geometry: box(2), material }], cameras: [camera], ambient: grey(100) });

  test.each([
    [undefined, 2],
    [0, 1.5],
    [2, 1.875],
  ])('%s bounces give %d, and none of the sky', async (bounces, radiance) => {
    expectEveryPixel(await trace(scene, { bounces }), grey(radiance));
  });
});

describe('what casts no shadow', () => {
  const sky = { ambient: grey(1), lights: [{ type: 'directional', direction: DOWN, intensity: Math.PI }] };

  test('hides neither the sky nor a light', async () => {
    expectEveryPixel(await trace(onFloor(sky, [roof(4, 1, BLACK, { castShadows: 'off' })])), grey(2));
    expectEveryPixel(await trace(onFloor(sky, [roof(4, 1, BLACK)]), { shadows: false }), grey(2));
  });

  test('is not a closed mesh that casts from its front alone, whose bounce stays', async () => {
    const white = {
      geometry: box(2, 0.1, 2),
      material: { ...MATTE, emissive: grey(1) },
      matrix: m.compose([0, 1.05, 0]),
    };
    const under = async (castShadows) =>
      meanColor(await trace(onFloor({ ambient: grey(1) }, [{ ...white, castShadows }])));
    // Its underside bounces the sky below, and glows as much again.
    expectClose([await under('on'), await under('two-sided')], Array(6).fill(1 + formFactor(2, 2, 1)), 0.02);
  });

  test('is still seen, and mirrored', async () => {
    const red = { geometry: plane(4), material: { ...MATTE, baseColor: [0.5, 0, 0] }, castShadows: 'off' };
    expectEveryPixel(await trace({ ...onFloor(sky), meshes: [red] }), [1, 0, 0]);
    const lamp = roof(4, 1, { ...BLACK, emissive: [0, 3, 0] }, { castShadows: 'off' });
    expectEveryPixel(await trace(onFloor({ ambient: grey(1) }, [lamp], MIRROR)), [0, 3, 0]);
  });
});

test('an area light of no size is refused', () => {
  expect(() => m.resolveLight({ type: 'rect', size: [1, 0] }, 2)).toThrow('lights[2]: size is 0');
});
