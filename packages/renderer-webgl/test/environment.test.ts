import { loadEnvironment, prefilter } from '@lambent/bake';
import { encodeHdr } from '@lambent/scene/hdr';
import { parseIes, toProfile } from '@lambent/scene/ies';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { agreement, trace } from '../../../tests/support/agreement';
import { expectClose } from '../../../tests/support/close';
import { whiteFurnace } from '../../../tests/support/furnace';
import { onEachRasteriser, useGpu } from '../../../tests/support/gpu';
import { angles, iesText } from '../../../tests/support/ies';
import { compass, paintPanorama } from '../../../tests/support/panoramas';
import { frontScene, pixelAt, wall } from '../../../tests/support/scenes';
import { PER_PIXEL_PATHS, stillLife, toleranceOf } from '../../../tests/support/stage';

const SIZE = { width: 320, height: 240 };
const ALL_PATHS = [...PER_PIXEL_PATHS, { path: 'vertex-lit' }];

onEachRasteriser((rasteriser) => {
  const gpu = useGpu(rasteriser);

  test('the white furnace', async () => {
    const scene = await whiteFurnace();
    for (const { data, statistics } of await gpu.drawEach(scene, { width: 200 }, ALL_PATHS)) {
      // The sky alone would pass too.
      expect(statistics.triangles).toBeGreaterThan(scene.meshes.length * 12);
      expect(data.filter((value, i) => i % 4 < 3 && Math.abs(value - 2) > 0.02)).toHaveLength(0);
    }
  });

  test('a turned environment with a sun beyond half floats lights and shows as on the CPU', {
    tags: ['long'],
  }, async () => {
    const map = await prefilter(
      paintPanorama(512, (direction, i) => (i === 60 * 512 + 90 ? [2e5, 1e5, 1e5] : compass(direction))),
      { size: 128 },
    );
    const scene = {
      ...stillLife(1, ['gltf', 'urp', 'standard']),
      lights: [],
      environment: { ...map, rotation: 2, intensity: 0.3 },
    };
    const [traced, frames] = await Promise.all([
      trace(scene, SIZE),
      gpu.drawEach(scene, { ...SIZE, phone: true }, ALL_PATHS),
    ]);
    for (const [i, frame] of frames.entries()) {
      expect.soft(agreement(frame, traced, toleranceOf(ALL_PATHS[i])), ALL_PATHS[i].path).toBeGreaterThan(0.99);
      expectClose(pixelAt(frame, 0, 0), pixelAt(traced, 0, 0), 0.01);
    }
  });

  test('an asymmetric IES profile lights a wall as on the CPU', async () => {
    const candela = (v, h) =>
      Math.round(20 + (100 + (h % 360) / 4) * Math.cos(v / 40) ** 2 * (1.3 + Math.sin((h * Math.PI) / 180)));
    const profile = toProfile(parseIes(iesText(angles(0, 120, 5), angles(0, 360, 15), candela)));
    const lights = [
      {
        type: 'point',
        position: [-0.3, 0.6, 0.4],
        direction: [0, -1, 0],
        up: [0.3, 0, 1],
        profile,
        intensity: 0.01,
        castShadows: false,
      },
      {
        type: 'spot',
        position: [0.5, 0, 1],
        direction: [0, -0.2, -1],
        range: 3,
        profile,
        intensity: 0.01,
        castShadows: false,
      },
    ];
    const scene = frontScene([wall({})], { lights });
    const size = { width: 128, height: 128 };
    const [traced, frames] = await Promise.all([trace(scene, size), gpu.drawEach(scene, size, PER_PIXEL_PATHS)]);
    expect(pixelAt(traced, 30, 60)[0] / pixelAt(traced, 60, 60)[0]).not.toBeCloseTo(1, 1);
    for (const frame of frames) expect(agreement(frame, traced, 0.01)).toBeGreaterThan(0.995);
  });
});

describe('in a page', () => {
  const gpu = useGpu('swiftshader');

  test('a raw .hdr is prefiltered to the same values as in Node, while timers keep running', async () => {
    const bytes = encodeHdr(paintPanorama(2048, compass));
    const { irradiance, ticks } = await gpu.run(async (bytes) => {
      let ticks = 0;
      const timer = setInterval(() => ticks++);
      const map = await lambent.bake.loadEnvironment(bytes);
      clearInterval(timer);
      return { irradiance: map.irradiance.data, ticks };
    }, bytes);
    expect(irradiance).toEqual((await loadEnvironment(bytes)).irradiance.data);
    expect(ticks).toBeGreaterThan(0);
  });

  test.each(['png', 'jpeg'])('a .%s panorama loads, and a truncated one is an error', async (format) => {
    const noise = Buffer.from(new Uint8Array(256 * 128 * 3).map((_, i) => (i * i) % 251));
    const bytes = new Uint8Array(
      await sharp(noise, { raw: { width: 256, height: 128, channels: 3 } })
        .toFormat(format)
        .toBuffer(),
    );
    const load = (file) =>
      gpu.run(
        (file) =>
          lambent.bake.loadEnvironment(file, { size: 16 }).then(
            ({ levels }) => levels.length,
            (error) => error.message,
          ),
        file,
      );
    expect(await load(bytes)).toBe(2);
    expect(await load(bytes.slice(0, bytes.length / 2))).toContain('not a whole image');
  });
});
