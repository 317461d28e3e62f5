// Shadows against closed forms, with the faults and tutorial mistakes that concern them.

import { add, compose, radians, scale } from '@lambent/math';
import { box, createScene, paintImage, plane, quad } from '@lambent/scene';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { pixelAt } from '../../../tests/support/scenes';
import { floor, fromAbove, lookingAt, PER_PIXEL_PATHS, resized } from '../../../tests/support/stage';

const LAMBERT = { model: 'lambert' };
const NOON = { type: 'directional', direction: [0, -1, 0], intensity: Math.PI };
const LAMP = { type: 'point', position: [0, 10, 0], intensity: 100 * Math.PI };
const LIGHTS = {
  sun: NOON,
  point: LAMP,
  spot: { ...LAMP, type: 'spot', direction: [0, -1, 0], innerConeAngle: 0.3, outerConeAngle: 0.5 },
};

/** Above the camera, so only its shadow shows. */
const canopy = (material, rest = {}) => ({ geometry: plane(2), material, matrix: compose([0, 6, 0]), ...rest });
const row = (frame, y) => Array.from({ length: frame.width }, (_, x) => pixelAt(frame, x, y)[0]);

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);

  /** The light on the middle of a white floor that would read 1, on each path. */
  async function under(meshes, light, ground = floor(4)) {
    const scene = createScene({ meshes: [ground, ...meshes], lights: [light], cameras: [fromAbove(0.2)] });
    const frames = await gpu.drawEach(scene, { width: 8, cascadeSize: 256 }, PER_PIXEL_PATHS);
    return frames.map((frame) => row(frame, 4).reduce((a, b) => a + b) / 8);
  }
  const thrice = (value) => [value, value, value];

  describe.each(Object.keys(LIGHTS))('under a %s', (name) => {
    const light = LIGHTS[name];

    test('a strength of 0.3 leaves 0.7, not its square', async () => {
      expectClose(await under([canopy({})], { ...light, shadowStrength: 0.3 }), thrice(0.7), 0.005);
    });

    test('casting is off, on or two-sided, and receiving on or off', async () => {
      const facingDown = { matrix: compose([0, 6, 0], [1, 0, 0, 0]) };
      const mirrored = { matrix: compose([0, 6, 0], undefined, [-1, 1, 1]) };
      expectClose(await under([canopy({}, { castShadows: 'off' })], light), thrice(1), 0.005);
      expectClose(await under([canopy({}, { castShadows: 'on', ...mirrored })], light), thrice(0));
      expectClose(await under([canopy({}, { castShadows: 'on', ...facingDown })], light), thrice(1), 0.005);
      expectClose(await under([canopy({}, facingDown)], light), thrice(0));
      expectClose(await under([canopy({})], light, { ...floor(4), receiveShadows: false }), thrice(1), 0.005);
    });

    test('a blended caster throws a partial shadow', async () => {
      expectClose(await under([canopy({ alphaMode: 'blend', opacity: 0.25 })], light), thrice(0.75), 0.05);
    });
  });

  test('a cut-out casts by texture alpha times colour alpha, and equality stays', async () => {
    const cutOut = (alpha, opacity) =>
      canopy({ alphaMode: 'mask', opacity, baseColorMap: { image: paintImage(1, 1, () => [1, 1, 1, alpha]) } });
    expectClose(await under([cutOut(0.6, 0.6)], NOON), thrice(1), 0.005);
    expectClose(await under([cutOut(1, 0.5)], NOON), thrice(0));
  });

  test('a surface that casts nothing, or is blended, shows its own shadow and not that of what lies behind it', async () => {
    const lowRoof = canopy({}, { matrix: compose([0, 0.5, 0]) });
    const lid = (material) => canopy({ ...LAMBERT, ...material }, { matrix: compose([0, 1, 0]), castShadows: 'off' });
    expectClose(await under([lowRoof, lid({})], NOON), thrice(1), 0.005);
    const hidden = { ...lowRoof, matrix: compose([0, 0.5, 0], [1, 0, 0, 0]) };
    expectClose(await under([hidden, lid({ alphaMode: 'blend', opacity: 0.5 })], NOON), thrice(0.5), 0.005);
  });

  test.each([0.01, 1, 100])(
    'a sun 5° up leaves no stripes and no bright line at a contact, at scale %d',
    async (factor) => {
      const [sine, cosine] = [Math.sin(radians(5)), Math.cos(radians(5))];
      const cube = { geometry: box(1), material: { ...LAMBERT, baseColor: [0, 0, 0] }, matrix: compose([0, 0.5, 0]) };
      const sheet = {
        geometry: quad(1),
        material: {},
        matrix: compose([0, 0.5, 1.25], [0, Math.SQRT1_2, 0, Math.SQRT1_2]),
      };
      const sun = { type: 'directional', direction: [cosine, -sine, 0], intensity: Math.PI / sine };
      const scene = createScene({ meshes: [floor(10), cube, sheet], lights: [sun], cameras: [fromAbove(2)] });
      for (const frame of await gpu.drawEach(resized(scene, factor), { width: 256 }, PER_PIXEL_PATHS)) {
        for (const y of [10, 50, 80]) expectClose(row(frame, y), Array(256).fill(1), 0.01);
        expectClose(row(frame, 128).slice(0, 95), Array(95).fill(1), 0.01);
        expect(Math.max(...row(frame, 128).slice(96))).toBeLessThan(0.01);
        expect(Math.max(...row(frame, 208).slice(129))).toBeLessThan(0.02);
      }
    },
  );

  test('with no bias there are stripes, so the test above can fail', async () => {
    const scene = createScene({
      meshes: [floor(10)],
      lights: [{ ...NOON, direction: [1, -0.1, 0] }],
      cameras: [fromAbove(2)],
    });
    const [biased, unbiased] = await gpu.drawEach(scene, {}, [{}, { shadowBias: 0 }]);
    expect(Math.min(...row(unbiased, 9))).toBeLessThan(0.8 * Math.min(...row(biased, 9)));
  });

  test('a camera with no far plane sees shadows out to the horizon, or fading at a shadow distance', async () => {
    const roof = { geometry: plane(1000, 2000), material: {}, matrix: compose([500, 50, 0]) };
    const scene = createScene({
      meshes: [floor(2000, LAMBERT, 200), roof],
      lights: [NOON],
      cameras: [lookingAt([0, 2, 3], [0, 2, -1], { fovY: Math.PI / 2 })],
    });
    const variants = [...PER_PIXEL_PATHS, ...[1, 2, 3].map((cascades) => ({ cascades }))];
    const [faded, ...frames] = await gpu.drawEach(scene, { width: 200 }, [{ shadowDistance: 10 }, ...variants]);
    for (const [i, frame] of frames.entries())
      for (const y of [100, 110, 130])
        expectClose(
          [pixelAt(frame, 2, y)[0], pixelAt(frame, 197, y)[0]],
          [1, 0],
          0.01,
          0,
          `${JSON.stringify(variants[i])}, row ${y}`,
        );
    // Row y shows the floor at a depth of 200 / (y − 99.5).
    expectClose(
      [130, 122, 115].map((y) => pixelAt(faded, 197, y)[0]),
      [0, (200 / 22.5 - 8) / 2, 1],
      0,
      0.02,
    );
  });

  test("a cascade's edges stay put as the camera slides by less than a texel", async () => {
    const post = { geometry: box(0.5, 2, 0.5), material: {}, matrix: compose([0, 1, 0], [0, 0.38, 0, 0.925]) };
    const sun = { ...NOON, direction: [1, -1, 0.3] };
    const pixel = 2 / 64;
    const [still, moved] = await Promise.all(
      [0, 3].map((pixels) => {
        const cameras = [fromAbove(1, [1.5 + pixels * pixel, 0, 0.5])];
        return gpu.draw(createScene({ meshes: [floor(200), post], lights: [sun], cameras }), {
          cascadeSize: 256,
          cascades: 2,
          shadowDistance: 40,
        });
      }),
    );
    expect(row(still, 24).filter((value) => value > 0.05 && value < 0.6).length).toBeGreaterThan(5);
    for (const y of [16, 24, 32]) expectClose(row(moved, y).slice(0, 61), row(still, y).slice(3), 0, 0.01);
  });

  test.each([
    ['sun', { ...NOON, sourceRadius: 0.01 }, (height) => 0.02 * height],
    ['lamp', { ...LAMP, sourceRadius: 0.1 }, (height) => (0.2 * height) / (10 - height)],
  ])("PCSS widens a %s's penumbra with the caster's height", async (_, light, width) => {
    for (const height of [3, 6]) {
      const half = { geometry: plane(2, 4), material: {}, matrix: compose([1, height, 0]) };
      const scene = createScene({ meshes: [floor(4), half], lights: [light], cameras: [fromAbove(0.25)] });
      const frame = await gpu.draw(scene, { width: 128, shadowFilter: 'pcss', cascadeSize: 1024 });
      const mean = row(frame, 0).map(
        (_, x) => Array.from({ length: 32 }, (_, y) => pixelAt(frame, x, y + 48)[0]).reduce((a, b) => a + b) / 32,
      );
      // Past a straight edge, a disc goes from 10% to 90% hidden over 0.687 of its width.
      expectClose((mean.filter((value) => value > 0.1 && value < 0.9).length * 0.5) / 128, 0.687 * width(height), 0.35);
    }
  });

  test('on a phone, the cascades of two suns shrink to fit its largest texture, and say so', async () => {
    const lights = [NOON, { ...NOON, direction: [1, -1, 0] }];
    const scene = createScene({ meshes: [floor(4), canopy({})], lights, cameras: [fromAbove(0.2)] });
    const frame = await gpu.draw(scene, { width: 4, phone: true });
    expectClose(row(frame, 2), Array(4).fill(Math.SQRT1_2), 0.005);
    expect(frame.statistics.overBudget).toEqual([expect.stringContaining('Cascades are 1024 texels wide')]);
  });

  test('200 point lights all keep their shadows, in smaller maps', async () => {
    const lights = Array.from({ length: 200 }, (_, i) => ({
      ...LAMP,
      position: add(LAMP.position, scale([1, 0, 1], i / 1e4)),
      intensity: Math.PI / 2,
    }));
    const scene = createScene({
      meshes: [floor(12), canopy({})],
      lights,
      cameras: [{ ...fromAbove(5), position: [0, 2, 0] }],
    });
    const frame = await gpu.draw(scene, { width: 11 });
    expect(frame.statistics).toMatchObject({ localShadowSize: 128, shadowMapsDrawn: 1200, overBudget: [] });
    expect(pixelAt(frame, 5, 5)[0]).toBe(0);
    expect(pixelAt(frame, 0, 5)[0]).toBeGreaterThan(0.7);
  });
});
