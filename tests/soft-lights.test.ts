// Lights that have a size, in real time on the CPU and in WebGL, against closed forms and the traced picture.

import { readFileSync } from 'node:fs';
import { render } from '@lambent/bake';
import { bakeLtc, loadKernels } from '@lambent/kernels-as';
import { compose, shadingLtcTable } from '@lambent/math';
import { box, createScene, sphere } from '@lambent/scene';
import { decodeExr } from '@lambent/scene/exr';
import { RectAreaLightTexturesLib } from 'three/examples/jsm/lights/RectAreaLightTexturesLib.js';
import { expect, test } from 'vitest';
import { useBothRenderers } from './support/both-renderers';
import { lambent } from './support/cli';
import { expectClose } from './support/close';
import { scratchFolder } from './support/files';
import { onEachRasteriser } from './support/gpu';
import { channelOf } from './support/scenes';
import { floor, fromAbove, lookingAt } from './support/stage';

const at = scratchFolder();
const DOWN = { direction: [0, -1, 0], up: [0, 0, -1], intensity: 1 };
const sum = (values) => values.reduce((a, b) => a + b, 0);

/** The form factor to a parallel rectangle that has a corner straight above the point, at a height of 1. */
function underCorner(x, y) {
  const [a, b] = [Math.hypot(1, x), Math.hypot(1, y)];
  return ((x / a) * Math.atan(y / a) + (y / b) * Math.atan(x / b)) / (2 * Math.PI);
}

/** Each light, with the form factor from the floor at (x, z). The formulas are those of Howell's catalogue. */
const CLOSED_FORMS = {
  'a rect': [
    { type: 'rect', position: [0, 1, 0], size: [2, 1], ...DOWN },
    (x, z) => sum([1 - x, 1 + x].flatMap((a) => [0.5 - z, 0.5 + z].map((b) => underCorner(a, b)))),
  ],
  'a disk': [
    { type: 'disk', position: [0, 1, 0], size: [1.6, 1.6], ...DOWN },
    (x, z, s = 1 + x * x + z * z) => 0.5 - (0.5 * (s - 0.64)) / Math.sqrt((s + 0.64) ** 2 - 2.56 * (s - 1)),
  ],
  'a rect that is half under the floor': [
    { type: 'rect', position: [0, 0, -3], direction: [0, 0, 1], size: [4, 2], intensity: 1 },
    (x, z, d = z + 3, slant = Math.hypot(d, 1)) =>
      sum([2 - x, 2 + x].map((w) => Math.atan(w / d) - (d / slant) * Math.atan(w / slant))) / (2 * Math.PI),
  ],
};

test('the table that shading uses is what the kernels fit', async () => {
  const { size, data } = shadingLtcTable();
  expectClose(data, bakeLtc(await loadKernels(), { size }).data, 1e-3, 1e-4);
});

test("bake ltc writes the matrix that three.js's first table has, to within the two fits", () => {
  expect(lambent('bake', 'ltc', '-o', at('ltc.exr')).status).toBe(0);
  const [ours, theirs] = [
    decodeExr(readFileSync(at('ltc.exr'))).data,
    RectAreaLightTexturesLib.init().LTC_FLOAT_1.image.data,
  ];
  const errors = Array.from(ours, (value, i) => Math.abs(value - theirs[i])).sort((a, b) => a - b);
  expect(errors[Math.floor(0.9 * errors.length)]).toBeLessThan(0.03);
});

onEachRasteriser((rasteriser) => {
  const drawAll = useBothRenderers(rasteriser);
  const traced = (scene, size) => render(scene, { ...size, mode: 'traced', bounces: 0, samples: 1024, denoise: false });

  test.each(Object.keys(CLOSED_FORMS))(
    'the irradiance under %s is its closed form, to three parts in a hundred',
    async (name) => {
      const [light, formFactor] = CLOSED_FORMS[name];
      const expected = Array.from({ length: 64 }, (_, i) => formFactor(((i % 8) - 3.5) / 2, ((i >> 3) - 3.5) / 2));
      for (const range of [undefined, 100]) {
        const scene = createScene({ meshes: [floor(6)], lights: [{ ...light, range }], cameras: [fromAbove(2)] });
        for (const [form, frame] of await drawAll(scene, { width: 8, height: 8 }))
          expectClose(channelOf(frame), expected, 0.03, 0, form);
      }
    },
  );

  const AT_45 = { position: [0, 2, -2], direction: [0, -1, 1], castShadows: false };
  const SOURCES = {
    rect: { type: 'rect', size: [1.5, 1], ...AT_45 },
    disk: { type: 'disk', size: [1, 1], ...AT_45 },
    sphere: { type: 'point', sourceRadius: 0.4, ...AT_45 },
    sun: { type: 'directional', sourceRadius: 0.1, ...AT_45 },
  };

  test.each(Object.keys(SOURCES).flatMap((name) => [0.15, 0.3, 0.6].map((roughness) => [name, roughness])))(
    "a %s's highlight at roughness %d has the traced one's peak and energy",
    { tags: ['long'] },
    async (name, roughness) => {
      const size = { width: 32, height: 32 };
      // Under a point or a sun, real time leaves out the light that scatters twice. A dark metal has next to none.
      const [grey, tolerance] = SOURCES[name].size ? [1, 0.1] : [0.1, 0.15];
      const scene = createScene({
        meshes: [floor(20, { metallic: 1, roughness, baseColor: [grey, grey, grey] })],
        lights: [SOURCES[name]],
        cameras: [lookingAt([0, 2, 2], [0, 0, 0], { fovY: 0.8 })],
      });
      const measure = (frame) => {
        const sorted = channelOf(frame).sort((a, b) => b - a);
        return [sum(sorted.slice(0, 8)), sum(sorted)];
      };
      const expected = measure(await traced(scene, size));
      for (const [form, frame] of await drawAll(scene, size)) expectClose(measure(frame), expected, tolerance, 0, form);
    },
  );

  test.each([
    { type: 'disk', size: [0.8, 0.8], ...DOWN },
    { type: 'rect', size: [0.9, 0.5], ...DOWN },
    { type: 'point', sourceRadius: 0.4 },
  ])("by default, a $type's penumbra is the traced one", { tags: ['long'] }, async (light) => {
    const size = { width: 32, height: 32 };
    const scene = createScene({
      meshes: [floor(8), { geometry: box(4, 0.02, 4), material: {}, matrix: compose([2, 1, 0]) }],
      lights: [{ ...light, position: [0, 3, 0] }],
      cameras: [{ ...fromAbove(0.4), position: [0, 0.5, 0] }],
    });
    const profile = (frame, values = channelOf(frame)) =>
      Array.from({ length: 32 }, (_, x) => sum(values.filter((_, i) => i % 32 === x)));
    const expected = profile(await traced(scene, size));
    expect(expected.filter((value) => value > 0.1 * expected[0] && value < 0.9 * expected[0]).length).toBeGreaterThan(
      8,
    );
    for (const [form, frame] of await drawAll(scene, size, { samples: 8 }))
      expectClose(profile(frame), expected, 0, 0.1 * expected[0], form);
  });

  test('ambient occlusion brings the floor round a ball and a box three times nearer the traced picture', async () => {
    const size = { width: 128, height: 96 };
    const grey = { model: 'lambert', baseColor: [0.5, 0.5, 0.5] };
    const shapes = [sphere(0.5), box(1)].map((geometry, i) => ({
      geometry,
      material: grey,
      matrix: compose([1.6 * i - 0.8, 0.5, 0]),
    }));
    const scene = createScene({
      meshes: [floor(8, grey), ...shapes],
      ambient: [1, 1, 1],
      cameras: [lookingAt([1, 2.5, 4], [0, 0.2, 0], { fovY: 0.55 })],
    });
    const expected = channelOf(await render(scene, { ...size, mode: 'traced' }));
    const errorOf = (frame) => sum(channelOf(frame).map((value, i) => Math.abs(value - expected[i])));
    const frames = await drawAll(scene, size, { ambientOcclusion: true });
    const without = errorOf(frames.shift()[1]);
    for (const [form, frame] of frames) expect(errorOf(frame), form).toBeLessThan(without / 3);
  });
});
