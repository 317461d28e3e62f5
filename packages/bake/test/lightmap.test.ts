import { readFileSync } from 'node:fs';
import { bakeLightmap, bakeOcclusion, prefilter, render } from '@lambent/bake';
import * as m from '@lambent/math';
import { sampleBilinear } from '@lambent/math/internal';
import { box, createScene, cylinder, paintImage, plane, quad, sphere } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { convolver } from '../../../tests/support/convolve';
import { hasShared, shared } from '../../../tests/support/files';
import { diagonalStrip } from '../../../tests/support/large-scenes';
import { insideOut, irradianceProbe } from '../../../tests/support/lightmaps';
import { compass, paintPanorama } from '../../../tests/support/panoramas';
import { pixelAt } from '../../../tests/support/scenes';
import { floor, fromAbove, seeded } from '../../../tests/support/stage';
import { bakeAndProbe, grey, NOON, placed, UP } from './support/baking';

describe('closed forms', () => {
  const room = {
    geometry: insideOut(box(2)),
    material: { model: 'lambert', baseColor: [0.5, 0.8, 0.2], emissive: [1, 1, 1] },
  };
  const series = (bounces) => room.material.baseColor.map((albedo) => (1 - albedo ** (bounces + 1)) / (1 - albedo));

  test.each([0, 1, 3])('inside a box that emits 1, %d bounces give π(1 + ρ + …)', async (bounces) => {
    const probe = await bakeAndProbe({ meshes: [room] }, { bounces, samples: 512 });
    for (const at of [
      [0, -1, 0],
      [0.7, -1, -0.4],
      [0.9, -1, 0.9],
    ])
      expectClose(probe(at, UP), m.scale(series(bounces), Math.PI), 0.01);
  });

  test('render --bounces gives the same in that box', async () => {
    const camera = { ...fromAbove(0.5), position: [0, 0, 0] };
    const image = await render(createScene({ meshes: [room] }), {
      camera,
      width: 1,
      height: 1,
      samples: 4096,
      bounces: 2,
      model: 'lambert',
    });
    expectClose(pixelAt(image, 0, 0), series(3), 0.02);
  });

  test('a plane under 1 lux has E = 1, under a sky π, and under both the sum', async () => {
    const slanted = { ...NOON, direction: [3, -4, 0], intensity: 1.25 };
    for (const [parts, expected] of [
      [{ lights: [slanted] }, 1],
      [{ ambient: grey(1) }, Math.PI],
      [{ lights: [NOON], ambient: grey(1) }, 1 + Math.PI],
    ]) {
      const probe = await bakeAndProbe({ meshes: [floor(2)], ...parts });
      expectClose([probe([0, 0, 0], UP), probe([0.999, 0, -0.999], UP)], [grey(expected), grey(expected)], 1e-4);
    }
  });

  test('a turned environment with a sun gives the irradiance of brute force', async () => {
    const panorama = paintPanorama(256, (direction, i) => (i === 30 * 256 + 40 ? grey(2e4) : compass(direction)));
    const environment = { ...(await prefilter(panorama, { size: 64 })), rotation: Math.PI / 2, intensity: 2 };
    const probe = await bakeAndProbe({ meshes: [placed(box(1), [0, 0, 0])], environment });
    for (const [normal, unturned] of [
      [UP, UP],
      [
        [0, 0, 1],
        [-1, 0, 0],
      ],
      [
        [-1, 0, 0],
        [0, 0, -1],
      ],
    ]) {
      expectClose(probe(m.scale(normal, 0.5), normal), m.scale(convolver(panorama)(unturned, 1), 2 * Math.PI), 0.015);
    }
  });

  test('a small panel lights the floor by its form factor, from its front only', async () => {
    const panel = (geometry) => placed(geometry, [0, 1, 0], { baseColor: [0, 0, 0], emissive: grey(10) });
    const side = 0.25 / Math.hypot(1, 0.25);
    const facing = await bakeAndProbe({ meshes: [floor(1), panel(insideOut(plane(0.5)))] }, { bounces: 0 });
    expectClose(facing([0, 0, 0], UP), grey(10 * 4 * side * Math.atan(side)), 0.01);
    expect((await bakeAndProbe({ meshes: [floor(1), panel(plane(0.5))] }, { bounces: 0 }))([0, 0, 0], UP)).toEqual([
      0, 0, 0,
    ]);
  });

  test('occlusion beside a tall wall is a half, and ends at the distance', { tags: ['long'] }, async () => {
    const scene = createScene({ meshes: [floor(2), placed(box(1, 200, 200), [-1.5, 0, 0])] });
    for (const [distance, expected] of [
      [1000, 0.5],
      [0.5, 1],
    ]) {
      const baked = await bakeOcclusion(scene, { size: 1024, samples: 64, distance });
      const image = await render(
        { ...baked.scene, ambient: grey(1) },
        { camera: { ...fromAbove(0.1), position: [0, 1, 0] }, width: 1, height: 1, model: 'lambert' },
      );
      expectClose(pixelAt(image, 0, 0), grey(expected), 0.04);
    }
  });
});

describe('lights', () => {
  const expected = (lights, position) =>
    lights
      .map((light) =>
        m.shadeLight('lambert', { position, normal: UP, view: UP, albedo: grey(Math.PI), roughness: 1 }, light),
      )
      .reduce((a, b) => m.add(a, b));

  test('a spot with a cookie and a lamp with a profile are as in math', async () => {
    const cookie = { width: 2, height: 1, faces: 1, data: Float32Array.of(0.2, 1) };
    const profile = {
      width: 3,
      height: 2,
      firstAngle: 0,
      lastAngle: Math.PI,
      data: Float32Array.of(9, 9, 9, 1, 20, 1),
    };
    const above = { position: [0, 2, 0], direction: [0, -1, 0] };
    const lights = [
      { ...above, type: 'spot', cookie, intensity: 5, color: [1, 0, 0] },
      { ...above, type: 'point', profile, color: [0, 1, 1] },
    ];
    const probe = await bakeAndProbe({ meshes: [floor(2)], lights });
    for (const at of [
      [0.6, 0, 0.2],
      [-0.5, 0, 0.7],
    ])
      expectClose(probe(at, UP), expected(lights, at), 0.01);
  });

  test('500 lights, half of them shut away, add up', async () => {
    const random = seeded(2);
    const lamp = (height) => ({
      type: 'point',
      position: [random(-1, 1), height + random(), random(-1, 1)],
      intensity: random(0.1, 1),
    });
    const [open, shut] = [1, 3.5].map((height) => Array.from({ length: 250 }, () => lamp(height)));
    const probe = await bakeAndProbe(
      { meshes: [floor(2), placed(plane(20), [0, 3, 0], { model: 'unlit' })], lights: [...open, ...shut] },
      { bounces: 0 },
    );
    for (const at of [
      [0, 0, 0],
      [-0.5, 0, 0.7],
    ])
      expectClose(probe(at, UP), expected(open, at), 0.02);
  });

  test('cut-outs, partial opacity and textured colour shape the light', async () => {
    const halves = { image: paintImage(2, 1, (u) => [1, 1, 1, +(u < 0.5)]), magFilter: 'nearest' };
    const under = (material) =>
      bakeAndProbe({ meshes: [floor(2), placed(plane(2), [0, 1, 0], material)], lights: [NOON] }, { bounces: 0 });
    const cut = await under({ alphaMode: 'mask', baseColorMap: halves });
    expectClose([cut([-0.5, 0, 0], UP), cut([0.5, 0, 0], UP)], [grey(0), grey(1)], 1e-4);
    expectClose((await under({ alphaMode: 'blend', opacity: 0.25 }))([0, 0, 0], UP), grey(0.75), 1e-4);

    const ground = floor(400, {
      model: 'lambert',
      baseColorMap: { image: paintImage(1, 1, () => [1, 0, m.linearToSrgb(0.5)]) },
    });
    const probe = await bakeAndProbe(
      { meshes: [ground, { ...placed(quad(8), [0, 4.5, 0]), castShadows: 'off' }], lights: [NOON] },
      { size: 256, bounces: 1 },
    );
    expectClose(probe([0, 2, 0], [0, 0, 1]), [0.5, 0, 0.25], 0.03);
  });

  test('a mesh that receives no shadows is lit under a roof, and bounces that light', async () => {
    const roof = placed(insideOut(plane(100)), [0, 1, 0]);
    const meshes = [{ ...floor(100, { model: 'lambert', baseColor: grey(0.5) }), receiveShadows: false }, roof];
    const probe = await bakeAndProbe({ meshes, lights: [NOON] }, { bounces: 1 });
    expectClose([probe([0, 0, 0], UP), probe([0, 1, 0], [0, -1, 0])], [grey(1), grey(0.5)], 0.01);
    const camera = { ...fromAbove(0.01), direction: UP };
    const traced = await render(createScene({ meshes, lights: [NOON] }), {
      camera,
      width: 1,
      height: 1,
      bounces: 1,
      model: 'lambert',
    });
    expectClose(pixelAt(traced, 0, 0), grey(0.5 / Math.PI), 0.02);
  });

  test.each([false, true])('baked equals live, and the sky counts once (indirect only: %s)', async (indirectOnly) => {
    const lights = [NOON, { type: 'point', position: [0.2, 2, 0] }];
    const live = createScene({
      meshes: [floor(2, { model: 'blinn-phong', baseColor: [0.8, 0.5, 0.2] })],
      lights,
      ambient: grey(0.3),
      cameras: [fromAbove(0.9)],
    });
    const { scene } = await bakeLightmap(live, { size: 64, indirectOnly });
    const added = { type: 'directional', direction: [1, -1, 0] };
    const [before, after] = await Promise.all(
      [live, scene].map((each) => render({ ...each, lights: [added, ...each.lights] }, { width: 8, height: 8 })),
    );
    expectClose(after.data, before.data, 0.005);
  });
});

describe('faults of other bakers', () => {
  test('a double-sided sphere with scale (−1, −1, −1) bakes as unmirrored', async () => {
    for (const s of [1, -1]) {
      const probe = await bakeAndProbe({
        meshes: [placed(sphere(1), [0, 0, 0], { doubleSided: true }, [s, s, s])],
        lights: [NOON],
      });
      expectClose(probe(m.normalize([0.6, 0.8, 0.01]), [0.6, 0.8, 0]), grey(0.8), 0.02);
    }
  });

  test.each([1e-3, 1e4])('every triangle of a sphere of radius %d gets texels', async (radius) => {
    const { scene, lightmap } = await bakeLightmap(
      createScene({ meshes: [placed(sphere(radius, 96), [0, 0, 0])], ambient: grey(1) }),
      { size: 64, samples: 16 },
    );
    const { indices, uvs, positions } = scene.meshes[0].geometry;
    const corners = [...indices].filter(
      (vertex) => Math.abs(positions[3 * vertex + 1]) < 0.999 * radius && uvs[1][2 * vertex] > 0.5 / 64,
    );
    expect(corners.length).toBeGreaterThan(0.97 * indices.length);
    const values = corners.map(
      (i) => sampleBilinear(lightmap.data, 64, 64, uvs[1].subarray(2 * i), 'clamp', 'clamp', [0, 0, 0])[0],
    );
    expect(Math.min(...values)).toBeGreaterThan(0.99 * Math.PI);
  });

  test('a smooth cylinder under a sky has no step across its cuts', async () => {
    const probe = await bakeAndProbe(
      { meshes: [floor(3), placed(cylinder(0.5, 1), [0, 0.5, 0])], ambient: grey(1) },
      { size: 96, samples: 32 },
    );
    for (const height of [0.2, 0.5, 0.8]) {
      const values = Array.from({ length: 1441 }, (_, i) => [
        Math.cos((i * Math.PI) / 720),
        0,
        Math.sin((i * Math.PI) / 720),
      ]).map((n) => probe([n[0] / 2, height, n[2] / 2], n)[0]);
      expect(Math.max(...values.slice(1).map((value, i) => Math.abs(value / values[i] - 1)))).toBeLessThan(0.005);
    }
  });

  test.each([
    ['two skins', (matrix) => [box(1.004), insideOut(box(1))].map((geometry) => ({ geometry, material: {}, matrix }))],
    ['one double-sided skin', (matrix) => [{ geometry: box(1), material: { doubleSided: true }, matrix }]],
  ])('the floor inside a closed box of %s stays black, with a sun outside', async (_, walls) => {
    const matrix = m.compose([0.013, 0.4, 0.027], m.axisAngle(UP, 0.4));
    const probe = await bakeAndProbe(
      { meshes: [floor(4), ...walls(matrix)], lights: [{ ...NOON, direction: [1, -2, 0.4] }], ambient: grey(0.3) },
      { size: 128 },
    );
    const inside = Array.from({ length: 41 * 41 }, (_, i) =>
      m.transformPoint(matrix, [((i % 41) / 20 - 1) * 0.499, -0.4, (Math.floor(i / 41) / 20 - 1) * 0.499]),
    );
    expect(Math.max(...inside.map((at) => probe(at, UP)[0]))).toBe(0);
    expect(probe(m.transformPoint(matrix, [-0.62, -0.4, 0]), UP)[0]).toBeGreaterThan(1);
  });

  test('a solid box or a rug leaves no dark rim on the floor round it', async () => {
    const meshes = [floor(4), placed(box(1, 0.3, 1), [-1.013, 0.15, 0]), placed(plane(1), [1.013, 0.002, 0])];
    const probe = await bakeAndProbe({ meshes, lights: [NOON] }, { bounces: 0 });
    for (let z = -0.4; z < 0.4; z += 0.05)
      for (const x of [-1.52, -0.505, 0.505, 1.52]) expect(probe([x, 0, z], UP)[0]).toBeGreaterThan(0.9);
  });
});

test('progress rises to 1, and a signal stops the work', async () => {
  const scene = createScene({ meshes: [floor(2), placed(sphere(), [0, 1, 0])], ambient: grey(1) });
  const seen = [];
  await bakeLightmap(scene, { size: 64, onProgress: (fraction) => seen.push(fraction) });
  expect([seen.toSorted((a, b) => a - b), seen.at(-1)]).toEqual([seen, 1]);
  const stopping = new AbortController();
  const endless = bakeLightmap(scene, {
    size: 256,
    samples: 65536,
    signal: stopping.signal,
    onProgress: (fraction) => fraction > 0 && stopping.abort(),
  });
  await expect(endless).rejects.toThrow('aborted');
});

test.runIf(hasShared)(
  "the Cornell box is within 2% (median) and 8% (95th percentile) of Cycles'",
  { tags: ['long'] },
  async () => {
    const cornell = await loadGltf(shared('corpus/gltf/CornellBox.glb'));
    // Cycles' surfaces were matte, and it followed 3 bounces.
    for (const { material } of cornell.meshes) material.model = 'lambert';
    const { scene } = await bakeLightmap(cornell, { size: 256, bounces: 3 });
    const probe = irradianceProbe(scene, 0.2);
    const errors = JSON.parse(readFileSync(shared('reference/cornell-probes.json'), 'utf8'))
      .probes.map(({ position, normal, irradiance }) =>
        Math.abs(m.luminance(probe(position, normal)) / m.luminance(irradiance) - 1),
      )
      .sort((a, b) => a - b);
    expect(errors[errors.length >> 1]).toBeLessThan(0.02);
    expect(errors[Math.floor(0.95 * errors.length)]).toBeLessThan(0.08);
  },
);

describe('models as people make them', () => {
  test('a floor of long slivers is lit as a plain one is', async () => {
    const rim = Array.from({ length: 201 }, (_, i) => [2, 0, 1 - i / 100]);
    const positions = new Float32Array([[-2, 0, 0], ...rim].flat());
    const indices = new Uint32Array(rim.slice(1).flatMap((_, i) => [0, i + 1, i + 2]));
    const lamp = { type: 'point', position: [1, 1, 0] };
    const probe = await bakeAndProbe(
      { meshes: [{ geometry: { positions, indices }, material: {} }], lights: [lamp] },
      { size: 128 },
    );
    for (const x of [-1, -0.3, 0.4, 1.5]) expectClose(probe([x, 0, 0.021], UP), grey(Math.hypot(x - 1, 1) ** -3), 0.01);
  });

  test('a ramp of 20,000 long diagonal triangles is lit as a plain one is', async () => {
    const matrix = m.compose([0, 0, 0], m.axisAngle([1, 0, 0], Math.acos(0.8)));
    const meshes = [{ geometry: diagonalStrip(20_000), material: {}, matrix }];
    const probe = await bakeAndProbe({ meshes, lights: [NOON], ambient: grey(1) }, { size: 128 });
    for (const x of [-6, -0.3, 4]) expectClose(probe([x, 0, 0], [0, 0.8, 0.6]), grey(0.8 + Math.PI), 1e-3);
  });

  test('a needle with next to no area bakes', async () => {
    const geometry = { positions: Float32Array.of(0, 0, 0, 1e9, 0, 0, 0, 0, -1e-20), indices: Uint32Array.of(0, 1, 2) };
    const { lightmap } = await bakeLightmap(createScene({ meshes: [{ geometry, material: {} }], lights: [NOON] }), {
      size: 32,
    });
    expectClose([Math.max(...lightmap.data)], [1], 1e-3);
  });

  test('a reversed, double-sided knob is lit on its outside, and a room that faces in is not', async () => {
    const reversed = (size, position) => placed(insideOut(box(size)), position, { doubleSided: true });
    const probe = await bakeAndProbe(
      { meshes: [floor(10), reversed(0.2, [2, 1, 0]), reversed(2, [-2, 1.5, 0])], lights: [NOON] },
      { size: 256, bounces: 0 },
    );
    expectClose(probe([2, 1.1, 0], UP), grey(1), 1e-3);
    expect(probe([-2, 2.5, 0], [0, -1, 0])).toEqual(grey(0));
  });
});
