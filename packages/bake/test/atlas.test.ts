import { bakeLightmap, bakeOcclusion, render } from '@lambent/bake';
import { box, createScene, paintImage, plane } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { fixture } from '../../../tests/support/files';
import { irradianceProbe } from '../../../tests/support/lightmaps';
import { channelOf } from '../../../tests/support/scenes';
import { fromAbove } from '../../../tests/support/stage';
import { bakeAndProbe, grey, NOON, placed, UP } from './support/baking';

describe('the atlas', () => {
  const crumbs = (count) => {
    const [geometry, material] = [box(0.01), {}];
    return Array.from({ length: count }, (_, i) => placed(geometry, [i % 50, 0, Math.floor(i / 50)], material));
  };

  test('each of thousands of instances gets its own texels', async () => {
    const roof = placed(plane(25, 100), [12, 1, 0], { model: 'unlit' });
    const probe = await bakeAndProbe(
      { meshes: [...crumbs(2000), roof], lights: [NOON] },
      { size: 512, samples: 1, bounces: 0 },
    );
    for (let i = 0; i < 2000; i += 7)
      expectClose(probe([i % 50, 0.005, Math.floor(i / 50)], UP), grey(+(i % 50 > 24)), 1e-4);
  });

  test('one that is too small names a size that does', async () => {
    const scene = createScene({ meshes: crumbs(500) });
    await expect(bakeLightmap(scene, { size: 64 })).rejects.toThrow('A size of 256 would do.');
    expect((await bakeLightmap(scene, { size: 256, samples: 1 })).chartCount).toBe(3000);
  });

  test('a spiral ramp does not overlap itself', async () => {
    const ramp = plane(1, 1, 64);
    for (let i = 0; i < ramp.positions.length; i += 3) {
      const [radius, turn] = [2 + ramp.positions[i], 12 * (ramp.positions[i + 2] + 0.5)];
      ramp.positions.set([radius * Math.cos(turn), turn / 6, radius * Math.sin(turn)], i);
    }
    const probe = await bakeAndProbe(
      { meshes: [{ geometry: ramp, material: {} }], lights: [NOON] },
      { size: 128, bounces: 0 },
    );
    const at = (turn) => probe([2 * Math.cos(turn), turn / 6 + 0.01, 2 * Math.sin(turn)], UP);
    expectClose([at(2), at(2 + 2 * Math.PI)], [grey(0), grey(1)], 1e-3);
  });

  test('charts of a second UV set that touch do not share their light', async () => {
    const probe = irradianceProbe(
      (await bakeLightmap(await loadGltf(fixture('uv2-no-padding.gltf')), { size: 64 })).scene,
    );
    for (const x of [-0.499, 0, 0.499])
      for (const z of [-0.499, 0, 0.499]) expectClose(probe([x, 0.5, z], UP), grey(1), 1e-3);
  });

  test('a second UV set is kept only at sizes where its charts have a gap', async () => {
    const halves = [0, 1].map((i) => {
      const geometry = plane(1);
      geometry.uvs.push(geometry.uvs[0].map((value, c) => (c % 2 ? value : 0.49 * value + 0.51 * i)));
      return placed(geometry, [0, i, 0]);
    });
    const chartsAt = async (size) =>
      (await bakeLightmap(createScene({ meshes: halves }), { size, samples: 1 })).chartCount;
    expect([await chartsAt(32), await chartsAt(128)]).toEqual([2, undefined]);
  });

  test('a second UV set that fills a corner of the atlas gives way, but not one that a long strip needs', async () => {
    const quantized = await bakeLightmap(await loadGltf(fixture('uv2-quantized.glb')), { size: 64, samples: 1 });
    expect(quantized.coverage).toBeGreaterThan(0.9);
    const strip = await bakeLightmap(createScene({ meshes: [placed(plane(100, 1), [0, 0, 0])] }), {
      size: 64,
      samples: 1,
    });
    expect((await bakeLightmap(strip.scene, { size: 64, samples: 1 })).chartCount).toBeUndefined();
  });

  test('a sparse second UV set is kept where a new one would not fit', async () => {
    const meshes = Array.from({ length: 25 }, (_, i) => {
      const [geometry, cell] = [plane(0.5), [i % 5, Math.floor(i / 5)]];
      geometry.uvs.push(geometry.uvs[0].map((value, c) => (3 * cell[c % 2] + 0.6 + 0.8 * value) / 16));
      return placed(geometry, [cell[0], 0, cell[1]]);
    });
    const { scene, chartCount } = await bakeLightmap(createScene({ meshes, lights: [NOON] }), { size: 16, samples: 1 });
    expect(chartCount).toBeUndefined();
    expectClose(irradianceProbe(scene)([2, 0, 3], UP), grey(1), 1e-3);
  });

  test('copies of a mesh share all their vertex data', async () => {
    const { scene } = await bakeLightmap(createScene({ meshes: crumbs(50) }), { size: 128, samples: 1 });
    const distinct = (pick) => new Set(scene.meshes.map(({ geometry }) => pick(geometry))).size;
    expect([(g) => g.positions, (g) => g.indices, (g) => g.uvs[0], (g) => g.uvs[1]].map(distinct)).toEqual([
      1, 1, 1, 1,
    ]);
  });

  test('a plane that is mirrored onto itself bakes', async () => {
    const meshes = [1, -1].map((x) => placed(plane(1), [0, 0, 0], {}, [x, 1, 1]));
    expectClose((await bakeAndProbe({ meshes, lights: [NOON] }))([0.1, 0, 0.2], UP), grey(1), 1e-3);
  });

  test('a lightmap follows its UV set when occlusion needs a new one', async () => {
    const geometry = plane(1);
    geometry.uvs.push(geometry.uvs[0]);
    const lightmap = {
      width: 2,
      height: 1,
      data: Float32Array.of(1, 1, 1, 3, 3, 3),
      holdsLights: true,
      holdsSky: true,
    };
    const meshes = [-0.5, 0.5].map((x) => ({ ...placed(geometry, [x, 0, 0], { model: 'lambert' }), lightmap }));
    const { scene, chartCount } = await bakeOcclusion(createScene({ meshes }), { size: 32, samples: 4 });
    const image = await render(scene, { camera: fromAbove(0.25), width: 4, height: 1, samples: 1 });
    expect(chartCount).toBeGreaterThan(0);
    expectClose(
      channelOf(image),
      [1, 3, 1, 3].map((lux) => lux / Math.PI),
      1e-4,
    );
  });

  test('a valid second UV set is kept, and one that overlaps moves aside with its maps', async () => {
    const geometry = plane(1);
    geometry.uvs.push(geometry.uvs[0]);
    const material = { emissiveMap: { image: paintImage(1, 1, () => [0, 0, 0]), uvSet: 1 } };
    const bake = (count) =>
      bakeLightmap(
        createScene({ meshes: Array.from({ length: count }, (_, y) => placed(geometry, [0, y, 0], material)) }),
        { size: 16, samples: 1 },
      );
    expect((await bake(1)).scene.meshes[0].geometry).toBe(geometry);
    const [moved] = (await bake(2)).scene.meshes;
    expect([moved.geometry.uvs.length, moved.material.emissiveMap.uvSet]).toEqual([3, 2]);
  });
});
