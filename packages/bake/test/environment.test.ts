import { readFileSync } from 'node:fs';
import { bakeDfgTable, loadEnvironment, prefilter, prefilterLevels, render } from '@lambent/bake';
import * as m from '@lambent/math';
import { cubeTexelSolidAngle, sampleBilinear, spiralDirection } from '@lambent/math/internal';
import { createScene, DFG_TARGETS } from '@lambent/scene';
import { decodeExr } from '@lambent/scene/exr';
import { decodeEnvironment, encodeEnvironment } from '@lambent/scene/ktx2';
import { loadPanorama } from '@lambent/scene/panorama';
import { arrangeDfg } from '@lambent/scene/table';
import { read } from 'ktx-parse';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { convolver, meanRadiance, probeTexels, relativeError } from '../../../tests/support/convolve';
import { hasShared, shared } from '../../../tests/support/files';
import { whiteFurnace } from '../../../tests/support/furnace';
import { AXES, CORPUS_PANORAMAS, compass, paintPanorama } from '../../../tests/support/panoramas';
import { FRONT, frontScene, pixelAt, wall } from '../../../tests/support/scenes';

function meanOf({ size, data }) {
  const sum = [0, 0, 0];
  for (let texel = 0; texel < 6 * size * size; texel++) {
    const solidAngle = cubeTexelSolidAngle(texel % size, Math.floor(texel / size) % size, size);
    m.addScaled(sum, data.subarray(3 * texel), solidAngle / (4 * Math.PI), sum);
  }
  return sum;
}

const compassMap = await prefilter(paintPanorama(256, compass), { size: 64 });

test('a linear gradient keeps its direction, and its irradiance has the closed form', () => {
  for (const axis of [...AXES, m.normalize([1, 1, 1]), m.normalize([-1, 0.2, 1])]) {
    expectClose(m.environmentRadiance(compassMap, axis), compass(axis), 0, 0.005);
    expectClose(m.environmentIrradiance(compassMap, axis), compass(m.scale(axis, 2 / 3)), 0, 0.005);
  }
  expectClose(
    m.environmentRadiance({ ...compassMap, rotation: Math.PI / 2, intensity: 2 }, [0, 0, -1]),
    m.scale(compass([1, 0, 0]), 2),
    0,
    0.01,
  );
});

test.each([2, 64, 1000])('a uniform panorama %d wide stays uniform at every level', async (width) => {
  const { levels, irradiance } = await prefilter(
    paintPanorama(width, () => [1, 1, 1]),
    { size: 128 },
  );
  for (const { data } of [...levels, irradiance])
    expect(data.reduce((worst, value) => Math.max(worst, Math.abs(value - 1)), 0)).toBeLessThan(0.01);
});

test.each([
  ['at the equator', 512, 128 * 512 + 77],
  ['on an edge of the cube', 512, 100 * 512 + 64],
  ['at a pole', 512, 9],
  ['of a panorama that is reduced first', 3000, 500 * 3000 + 1234],
])('one texel of 200000 %s keeps its energy in every level of the stored cube', async (_, width, bright) => {
  const panorama = paintPanorama(width, (_, i) => (i === bright ? [2e5, 2e5, 2e5] : [0, 0, 0]));
  const { levels, irradiance } = decodeEnvironment(encodeEnvironment(await prefilter(panorama)));
  for (const cube of [...levels, irradiance]) expectClose(meanOf(cube), meanRadiance(panorama), 0.01);
});

test.each(AXES)(
  'SH9 of one bright texel towards (%d, %d, %d) is brightest there, and never negative',
  async (...axis) => {
    let nearest = [-1, 0];
    paintPanorama(128, (direction, i) => {
      if (m.dot(direction, axis) > nearest[0]) nearest = [m.dot(direction, axis), i];
      return [0, 0, 0];
    });
    const panorama = paintPanorama(128, (_, i) => (i === nearest[1] ? [1e4, 1e4, 1e4] : [0, 0, 0]));
    const sh = m.environmentSH9(await prefilter(panorama, { size: 32 }));
    const values = Array.from({ length: 5000 }, (_, i) => spiralDirection(i, 5000)).map((normal) => [
      m.evaluateSH9(sh, normal)[0],
      m.dot(normal, axis),
    ]);
    expect(Math.min(...values.map(([value]) => value))).toBeGreaterThanOrEqual(0);
    expect(values.sort((a, b) => b[0] - a[0])[0][1]).toBeGreaterThan(0.99);
    expectClose(sh[0], meanRadiance(panorama), 0.01);
  },
);

test('SH9 of a gentle sky is not softened', () => {
  for (const axis of AXES)
    expectClose(m.evaluateSH9(m.environmentSH9(compassMap), axis), compass(m.scale(axis, 2 / 3)), 0, 0.005);
});

test('the stored cube is RGBA16F with 4 samples and 8 bytes a texel, and the same on any number of threads', async () => {
  const [one, two] = await Promise.all(
    [1, 2].map(async (threads) =>
      encodeEnvironment(await prefilter(paintPanorama(512, compass), { size: 128, threads })),
    ),
  );
  expect(Buffer.compare(one, two)).toBe(0);
  const { vkFormat, faceCount, levels, dataFormatDescriptor } = read(one);
  expect([
    vkFormat,
    faceCount,
    levels.length,
    dataFormatDescriptor[0].samples.length,
    dataFormatDescriptor[0].bytesPlane[0],
  ]).toEqual([97, 6, 5, 4, 8]);
  await expect(loadEnvironment(one.subarray(0, one.length - 100))).rejects.toThrow('again');
});

test('a stored cube of version 1 opens, and one baked for Babylon.js is prefiltered again', async () => {
  const stored = readFileSync(new URL('../../../tests/stored/environment-v1.ktx2', import.meta.url));
  const babylon = encodeEnvironment(
    await prefilter(
      paintPanorama(128, (d) => m.scale(compass(d), 1e5)),
      { size: 16, target: 'babylon' },
    ),
    'babylon',
  );
  for (const bytes of [stored, babylon]) {
    const map = await loadEnvironment(bytes);
    expect(map.levels.map(({ size }) => size)).toEqual([16, 8]);
    for (const axis of AXES)
      expectClose(m.scale(m.environmentIrradiance(map, axis), 1e-5), compass(m.scale(axis, 2 / 3)), 0, 0.02);
  }
});

test('the white furnace: a white gltf ball vanishes under a uniform panorama, at every roughness and metalness', async () => {
  const scene = await whiteFurnace();
  const { data } = await render(scene, { width: 200, height: 200, samples: 1, mode: 'realtime' });
  expect(data.filter((value, i) => i % 4 < 3 && Math.abs(value - 2) > 0.02)).toHaveLength(0);
});

test.each(m.SHADING_MODELS)('the renderer lights %s with a turned environment as math does', async (model) => {
  const environment = { ...compassMap, rotation: 1, intensity: 0.5 };
  const material = { model, baseColor: [0.9, 0.5, 0.2], metallic: 0.5, roughness: 0.4 };
  const turn = m.compose([0, 0, 0], m.axisAngle(m.normalize([1, 2, 0]), 0.7));
  const image = await render(frontScene([wall(material, 0, { matrix: turn })], { environment }), {
    mode: 'realtime',
    width: 1,
    height: 1,
    samples: 1,
  });
  const normal = m.transformDirection(turn, [0, 0, 1]);
  const point = { ...material, albedo: material.baseColor, position: [0, 0, 0], normal, view: [0, 0, 1] };
  const mirrored = m.environmentRadiance(environment, m.mirrorDirection([0, 0, 1], normal), 0.4);
  expectClose(
    pixelAt(image, 0, 0),
    m.shadeIndirect(model, point, m.environmentIrradiance(environment, normal), mirrored),
    4e-3,
  );
});

test('the background is optional', async () => {
  const behind = async (background) =>
    pixelAt(
      await render(createScene({ cameras: [FRONT], environment: { ...compassMap, background } }), { width: 1 }),
      0,
      0,
    );
  expectClose([await behind(true), await behind(false)], [compass([0, 0, -1]), [0, 0, 0]], 0, 0.005);
});

describe('the DFG table', async () => {
  const table = await bakeDfgTable();

  test('is within 0.002 of the converged integral', () => {
    const indices = [0, 1, 2, 5, 12, 31, 50, 63];
    for (const row of indices) {
      for (const column of indices) {
        const expected = m.integrateDfg((column + 0.5) / 64, (row + 0.5) / 64, 65536);
        expectClose(
          table.data.subarray(2 * (row * 64 + column), 2 * (row * 64 + column) + 2),
          expected,
          0,
          0.002,
          `${column}, ${row}`,
        );
      }
    }
  });

  test.each(DFG_TARGETS)("has %s's axes and channels", (target) => {
    // n·v of 0.1 and roughness of 0.25 give A = 0.505 and B = 0.392.
    const [u, v] = { three: [0.25, 0.1], filament: [0.1, 0.75] }[target] ?? [0.1, 0.25];
    const { data } = arrangeDfg(table, target);
    const read = sampleBilinear(data, 64, 64, [u, v], 'clamp', 'clamp', [0, 0, 0]).slice(0, 2);
    expectClose(read, ['filament', 'babylon'].includes(target) ? [0.392, 0.897] : [0.505, 0.392], 0, 0.003);
  });

  test.each(DFG_TARGETS)("has in blue the sheen that %s's shaders read", (target) => {
    const ashikhmin = (NoL, NoV) => 0.25 / (NoL + NoV - NoL * NoV);
    const V = { three: () => 0, babylon: ashikhmin, filament: ashikhmin }[target] ?? m.visibilityCharlie;
    const { data } = arrangeDfg(table, target);
    for (const [column, row] of [
      [9, 25],
      [30, 60],
      [55, 40],
    ]) {
      const [NoV, alpha] = [(column + 0.5) / 64, ((row + 0.5) / 64) ** 2];
      let albedo = 0;
      for (let i = 0; i < 200 * 200; i++) {
        const [NoL, turn] = [((i % 200) + 0.5) / 200, (Math.PI * (Math.floor(i / 200) + 0.5)) / 200];
        const VoL = NoL * NoV + Math.sqrt((1 - NoL * NoL) * (1 - NoV * NoV)) * Math.cos(turn);
        const D = ((2 + 1 / alpha) * (1 - (NoL + NoV) ** 2 / (2 + 2 * VoL)) ** (0.5 / alpha)) / (2 * Math.PI);
        albedo += (2 * Math.PI * D * V(NoL, NoV, alpha) * NoL) / 200 ** 2;
      }
      expectClose([data[3 * ((target === 'filament' ? 63 - row : row) * 64 + column) + 2]], [albedo], 0.02, 0);
    }
  });

  test.runIf(hasShared)("agrees with cmgen's, whose rows lie one texel rougher", () => {
    const { data } = decodeExr(readFileSync(shared('reference/dfg-cmgen-64.exr')));
    const errors = Array.from({ length: 63 * 64 * 2 }, (_, i) => {
      const [texel, c] = [(i >> 1) + 64, i & 1];
      return Math.abs(data[4 * texel + c] - table.data[2 * ((64 - (texel >> 6)) * 64 + (texel & 63)) + c]);
    }).sort((a, b) => a - b);
    // Its 1,024 samples of the whole lobe are noisy at grazing angles.
    expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(0.001);
    expect(errors[Math.floor(0.99 * errors.length)]).toBeLessThan(0.01);
  });
});

test.runIf(hasShared).each(CORPUS_PANORAMAS)(
  '%s is prefiltered as brute force does it, with its energy',
  { tags: ['long'] },
  async (name) => {
    const panorama = await loadPanorama(shared(name));
    const { levels, irradiance } = decodeEnvironment(encodeEnvironment(await prefilter(panorama)));
    const convolve = convolver(panorama);
    for (const cube of [...levels, irradiance])
      expectClose(meanOf(cube), meanRadiance(panorama), 0.01, 0, `the ${cube.size} level`);
    for (const [level, { alpha }] of [...prefilterLevels().entries()].slice(1)) {
      const errors = probeTexels(levels[level], 16).map(({ direction, value }) =>
        relativeError(value, convolve(direction, alpha)),
      );
      expect.soft(Math.max(...errors), `level ${level}`).toBeLessThan(0.03);
    }
    const atTexels = probeTexels(irradiance, 32).map(({ direction, value }) =>
      relativeError(value, convolve(direction, 1)),
    );
    expect(Math.max(...atTexels)).toBeLessThan(0.03);
    // Between texels, filtering rounds off the crease where a sun sets, so single normals there are further off.
    const normals = Array.from({ length: 64 }, (_, i) => spiralDirection(i, 64));
    const filtered = normals.map((normal) => relativeError(m.sampleCube(irradiance, normal), convolve(normal, 1)));
    expect(filtered.reduce((a, b) => a + b) / filtered.length).toBeLessThan(0.03);
  },
);
