import {
  bakeDfgTable,
  bakeLightmap,
  bakeOcclusion,
  loadEnvironment,
  prefilter,
  render,
  studioLighting,
  toDisplay,
} from '@lambent/bake';
import * as m from '@lambent/math';
import { box, createScene, frameScene, needsLighting, plane, quad, sphere } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyLight, color, unit } from '../../../tests/support/arbitraries';
import { expectClose } from '../../../tests/support/close';
import { fixture } from '../../../tests/support/files';
import { expectShadingParity } from '../../../tests/support/parity';
import { channelOf, FRONT, frontScene, HEADLIGHT, pixelAt, wall } from '../../../tests/support/scenes';

const draw = (scene, size = 8, options = {}) =>
  render(scene, { width: size, height: size, samples: 1, mode: 'realtime', ...options });
const LAMBERT = { model: 'lambert' };

test.each(m.SHADING_MODELS.filter((model) => model !== 'unlit'))(
  'each pixel of a %s wall equals math at its centre',
  async (model) => {
    const camera = { type: 'perspective', position: [0, 0, 2], direction: [0, 0, -1], fovY: 2 * Math.atan(0.25) };
    await fc.assert(
      fc.asyncProperty(
        color,
        unit,
        unit,
        fc.array(anyLight, { maxLength: 3 }),
        async (albedo, metallic, roughness, lights) => {
          const scene = createScene({ meshes: [wall({ baseColor: albedo, metallic, roughness })], lights });
          const image = await render(scene, {
            width: 6,
            height: 4,
            samples: 1,
            mode: 'realtime',
            camera,
            model,
            shadows: false,
          });
          for (let i = 0; i < 24; i++) {
            const position = [((i % 6) - 2.5) / 4, (1.5 - Math.floor(i / 6)) / 4, 0];
            const point = {
              position,
              normal: [0, 0, 1],
              view: m.subtract(camera.position, position),
              albedo,
              metallic,
              roughness,
            };
            expectShadingParity(pixelAt(image, i % 6, Math.floor(i / 6)), model, point, lights);
          }
        },
      ),
      { numRuns: 10 },
    );
  },
);

test('materials of different models share a picture, and emission is added once, unshadowed', async () => {
  const half = (x, material) => ({ geometry: quad(1, 2), material, matrix: m.compose([x, 0, 0]) });
  const meshes = [
    half(-0.5, { ...LAMBERT, emissive: [2, 0, 0] }),
    half(0.5, { model: 'unlit', baseColor: [0.1, 0.2, 0.3] }),
  ];
  const image = await draw(frontScene(meshes, { lights: [HEADLIGHT, HEADLIGHT], ambient: [0.5, 0.5, 0.5] }), 40);
  expectClose([pixelAt(image, 0, 0), pixelAt(image, 39, 39)], [4.5, 2.5, 2.5, 0.1, 0.2, 0.3], 1e-6);
});

test.each([
  [0, 0],
  [0.5, 1],
  [1, 0.3],
  [1, 1],
])('a white ball of metallic %d and roughness %d vanishes in a uniform sky', async (metallic, roughness) => {
  const image = await draw(
    frontScene([{ geometry: sphere(0.9), material: { metallic, roughness } }], { ambient: [1, 1, 1] }),
    32,
  );
  expectClose(
    image.data,
    image.data.map(() => 1),
    1e-4,
  );
});

test.each([
  [0.01, 0],
  [1, 0],
  [100, 0],
  [1, 1e5],
])('a low sun gives no acne and no gap at scale %d, %d from the origin', async (size, offset) => {
  const at = (x, y, z) => [x * size + offset, y * size + offset, z * size];
  const placed = (geometry, y) => ({
    geometry,
    material: LAMBERT,
    matrix: m.compose(at(0, y, 0), m.axisAngle([0, 1, 0], geometry.indices.length > 36 ? 0.7 : 0), [size, size, size]),
  });
  const elevation = m.radians(5);
  const scene = createScene({
    meshes: [placed(plane(20, 20, 7), 0), placed(box(1), 0.5)],
    lights: [{ ...HEADLIGHT, direction: [Math.cos(elevation), -Math.sin(elevation), 0] }],
    cameras: [{ type: 'orthographic', position: at(0, 3, 0), direction: [0, -1, 0], halfHeight: size }],
  });
  const expected = Array.from({ length: 128 * 128 }, (_, i) =>
    i % 128 >= 96 && Math.abs(Math.floor(i / 128) - 63.5) < 32 ? 0 : Math.sin(elevation),
  );
  expectClose(channelOf(await draw(scene, 128)), expected, 1e-4);
});

test('a coarse smooth ball has no facets at its terminator', async () => {
  const scene = frontScene([{ geometry: sphere(0.9, 16), material: LAMBERT }], {
    lights: [{ ...HEADLIGHT, direction: [1, -0.4, -0.3] }],
  });
  expectClose((await draw(scene, 96)).data, (await draw(scene, 96, { shadows: false })).data, 0, 0.02);
});

test('shadows honour strength, the switches on lights and meshes, and blended casters', async () => {
  const shadowed = async (light, receiver, caster) => {
    const meshes = [wall(LAMBERT, 0, receiver), wall({}, 6, caster)];
    return pixelAt(await draw(frontScene(meshes, { lights: [{ ...HEADLIGHT, ...light }] })), 2, 3)[0];
  };
  expect(await shadowed()).toBe(0);
  expectClose(await shadowed({ shadowStrength: 0.3 }), 0.7, 1e-6);
  expectClose(await shadowed({}, {}, { material: { alphaMode: 'blend', opacity: 0.25 } }), 0.75, 1e-6);
  expectClose(
    [
      await shadowed({ castShadows: false }),
      await shadowed({}, { receiveShadows: false }),
      await shadowed({}, {}, { castShadows: 'off' }),
    ],
    [1, 1, 1],
    1e-6,
  );
  expect(await shadowed({ type: 'point', position: [0, 0, 6] })).toBeGreaterThan(0.02);
});

test('single-sided surfaces vanish from behind, and mirroring changes nothing', async () => {
  const lights = [{ ...HEADLIGHT, direction: [1, -1, -1] }];
  const turned = (doubleSided) =>
    frontScene([wall({ ...LAMBERT, doubleSided }, 0, { matrix: m.compose([0, 0, 0], [0, 1, 0, 0]) })], { lights });
  expect(pixelAt(await draw(turned(false), 8, { transparent: true }), 2, 2, 4)).toEqual([0, 0, 0, 0]);
  expectClose(pixelAt(await draw(turned(true)), 2, 2)[0], Math.sqrt(1 / 3), 1e-6);
  for (const doubleSided of [false, true]) {
    const ball = (s) =>
      draw(
        frontScene(
          [{ geometry: sphere(0.9), material: { doubleSided }, matrix: m.compose([0, 0, 0], undefined, [s, s, s]) }],
          { lights },
        ),
        24,
      );
    expectClose((await ball(-1)).data, (await ball(1)).data, 0.03, 0.01);
  }
});

test('blended layers composite in order, in any number, and also when they lie on a solid', async () => {
  const pane = (baseColor, opacity, z) => wall({ model: 'unlit', baseColor, opacity, alphaMode: 'blend' }, z);
  const solid = wall({ model: 'unlit', baseColor: [0, 0, 1] });
  // Nine pixels put three rays exactly through the edge that each pane's triangles share.
  const colors = async (meshes, options) => [...(await draw(frontScene(meshes), 3, options)).data];
  const everywhere = (rgba) => Array(9).fill(rgba);
  expectClose(
    await colors([pane([1, 0, 0], 0.5, 2), pane([0, 1, 0], 0.5, 0), solid, pane([1, 1, 1], 0.9, -1)]),
    everywhere([0.5, 0.25, 0.25, 1]),
    1e-6,
  );
  const stack = Array.from({ length: 100 }, (_, i) => pane([1, 0, 0], 0.01, 0.01 * i + 1));
  expectClose(await colors([solid, ...stack]), everywhere([1 - 0.99 ** 100, 0, 0.99 ** 100, 1]), 1e-4);
  expectClose(await colors([pane([1, 0.5, 0], 0.5, 0)], { transparent: true }), everywhere([0.5, 0.25, 0, 0.5]), 1e-6);
});

test('near and far clip, and samples average the coverage of an edge', async () => {
  const unlit = (red) => ({ model: 'unlit', baseColor: [red, 0, 0] });
  const clipped = (near, far) =>
    draw(frontScene([wall(unlit(1), 2), wall(unlit(0.5), 0)]), 1, { camera: { ...FRONT, near, far } });
  expect([(await clipped(0, 9)).data[0], (await clipped(4, 9)).data[0], (await clipped(4, 4.5)).data[0]]).toEqual([
    1, 0.5, 0,
  ]);
  const covering = frontScene([wall(unlit(1), 0, { matrix: m.compose([-1.5, 0, 0]) })]);
  expectClose((await draw(covering, 1, { samples: 16, transparent: true })).data, [0.25, 0, 0, 0.25]);
});

test('the bytes do not depend on the number of threads', async () => {
  const scene = frontScene([{ geometry: sphere(0.8), material: {} }, wall(LAMBERT, -1)], await studioLighting());
  const [one, three] = await Promise.all(
    [1, 3].map((threads) => render(scene, { width: 150, height: 101, samples: 3, mode: 'realtime', threads })),
  );
  expect(Buffer.compare(Buffer.from(one.data.buffer), Buffer.from(three.data.buffer))).toBe(0);
});

test('progress reaches 1, a signal stops the work, and bad options are refused', async () => {
  const scene = frontScene([wall({})]);
  const fractions = [];
  await draw(scene, 64, { onProgress: (fraction) => fractions.push(fraction) });
  expect(fractions).toEqual([0.25, 0.5, 0.75, 1]);
  const controller = new AbortController();
  await expect(
    draw(scene, 4096, { signal: controller.signal, onProgress: () => controller.abort(new Error('enough')) }),
  ).rejects.toThrow('enough');
  await expect(draw(scene, 0.5)).rejects.toThrow('width is 0.5');
  await expect(draw(scene, 8, { threads: 0 })).rejects.toThrow('threads is 0');
  await expect(draw(frontScene([wall({ name: 'oak', roughness: 2 })]))).rejects.toThrow(
    'material "oak": roughness is 2',
  );
  expect([...(await draw(createScene({ ambient: [1, 2, 3] }), 1)).data]).toEqual([1, 2, 3, 1]);
});

test('framing shows all of a scene, large, at any scale and shape of picture', async () => {
  for (const [size, width, height] of [
    [1e-3, 60, 100],
    [1e4, 100, 50],
  ]) {
    const scene = createScene({
      meshes: [{ geometry: box(3 * size, size, 2 * size), material: {}, matrix: m.compose([40 * size, 0, 0]) }],
    });
    const alpha = channelOf(await render(scene, { width, height, samples: 1, transparent: true }), 3);
    const covered = [...alpha.keys()].filter((i) => alpha[i]);
    const reach = Math.max(
      ...covered.flatMap((i) => [
        Math.abs(((i % width) + 0.5) / width - 0.5),
        Math.abs((Math.floor(i / width) + 0.5) / height - 0.5),
      ]),
    );
    expect(reach).toBeGreaterThan(0.4);
    expect(reach).toBeLessThan(0.45);
    expect(frameScene(scene, { aspectRatio: 1 }).direction[2]).toBeLessThan(0);
  }
});

test('automatic exposure follows the light and not the colour', async () => {
  const shown = async (grey, lux) => {
    const image = await draw(
      frontScene([wall({ ...LAMBERT, baseColor: [grey, grey, grey] })], { lights: [{ ...HEADLIGHT, intensity: lux }] }),
    );
    return [...toDisplay(image, { toneMap: 'none' }).data.subarray(0, 4)];
  };
  expect([await shown(0.18, 1e5), await shown(0.18, 0.01), await shown(0.01, 1)]).toEqual([
    [118, 118, 118, 255],
    [118, 118, 118, 255],
    [25, 25, 25, 255],
  ]);
  const premultiplied = { width: 1, height: 1, channels: 4, data: Float32Array.of(0.036, 0, 9, 0.4) };
  expect([...toDisplay(premultiplied, { exposure: 1, toneMap: 'none' }).data]).toEqual([118, 0, 255, 102]);
});

test('a scene needs lighting only if something in it would be black', () => {
  const [glowing, unlit, plain] = [{ emissive: [1, 1, 1] }, { model: 'unlit' }, {}].map((material) => wall(material));
  const scenes = [
    frontScene([plain]),
    frontScene([glowing, plain]),
    frontScene([glowing, unlit]),
    frontScene([plain], { lights: [HEADLIGHT] }),
  ];
  expect(scenes.map(needsLighting)).toEqual([true, true, false, false]);
});

describe('unlit materials', () => {
  const bytesAt = ({ width, data }, x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x) + 4)];

  test('show their own colour whatever the exposure and the tone mapper, and are not metered', async () => {
    const image = await draw(await loadGltf(fixture('unlit-exposure.gltf')), 20, { model: 'lambert' });
    expectClose(image.autoExposure, -Math.log2((2049 * Math.SQRT1_2) / Math.PI), 1e-5);
    for (const options of [{}, { exposure: 3 }, { toneMap: 'aces' }]) {
      expect(bytesAt(toDisplay(image, options), 5, 10)).toEqual([128, 128, 128, 255]);
    }
    expect(bytesAt(toDisplay(image, { toneMap: 'none' }), 15, 10)).toEqual([188, 188, 188, 255]);
    expectClose(pixelAt(image, 5, 10)[0], 0.2158, 1e-6);
  });

  test('share a pixel with lit ones, at an edge or by blending', async () => {
    const red = { model: 'unlit', baseColor: [1, 0, 0] };
    const half = Math.round(255 * m.linearToSrgb(0.5));
    for (const front of [
      wall({ ...red, alphaMode: 'blend', opacity: 0.5 }, 1),
      wall(red, 0, { matrix: m.compose([1, 0, 1]) }),
    ]) {
      const lit = wall({ ...LAMBERT, baseColor: [0, 1, 0] });
      const scene = frontScene([lit, front], { lights: [{ ...HEADLIGHT, intensity: 1e4, castShadows: false }] });
      const image = await draw(scene, 1, { samples: 16 });
      expect(bytesAt(toDisplay(image, { toneMap: 'none' }), 0, 0)).toEqual([half, half, 0, 255]);
    }
  });

  test.each(['realtime', 'traced'])('are multiplied by a lightmap (%s)', async (mode) => {
    const lightmap = { width: 1, height: 1, data: Float32Array.of(0.5, 1, 2), holdsLights: false, holdsSky: false };
    const scene = frontScene([wall({ model: 'unlit', baseColor: [0.8, 0.4, 0.2] }, 0, { lightmap })]);
    expectClose(pixelAt(await draw(scene, 1, { mode }), 0, 0), [0.4, 0.4, 0.4], 1e-6);
  });
});

test('a mistake in a call is named', async () => {
  const scene = frontScene([wall({}), wall({ model: 'unlit' })], { lights: [HEADLIGHT] });
  for (const job of [render, bakeLightmap, bakeOcclusion]) {
    await expect(job(scene, { sampels: 4 })).rejects.toThrow(/an option is "sampels", but must be one of .*samples/);
    await expect(job({ ...scene, lights: [HEADLIGHT, { type: 'point', range: -1 }] })).rejects.toThrow(
      'lights[1]: range',
    );
    const meshes = [...scene.meshes, wall({ roughness: 2 })];
    await expect(job({ ...scene, meshes })).rejects.toThrow('meshes[2].material: roughness is 2');
    await expect(job(Promise.resolve(scene))).rejects.toThrow('Await it first');
  }
  for (const job of [prefilter, loadEnvironment]) await expect(job('', { width: 4 })).rejects.toThrow('"width"');
  await expect(bakeDfgTable({ width: 4 })).rejects.toThrow('"width"');
  const image = await draw(scene, 1);
  expect(() => toDisplay(image, { tonemap: 'none' })).toThrow('"tonemap"');
});
