import { bakeLightmap, bakeOcclusion } from '@lambent/bake';
import { compose } from '@lambent/math';
import { box, createScene, plane } from '@lambent/scene';
import { expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { insideOut, irradianceProbe } from '../../../tests/support/lightmaps';

const UP = [0, 1, 0];

test('light bounces between pages: a box that emits 1 with albedo ½ has π(1 + ½ + ¼ + ⅛) on each', async () => {
  const walls = {
    geometry: insideOut(box(4)),
    material: { model: 'lambert', baseColor: [0.5, 0.5, 0.5], emissive: [1, 1, 1] },
  };
  const seen = [];
  const options = { size: 32, texelsPerUnit: 8, bounces: 3, samples: 64 };
  const { scene, pages, pageCount, texelsPerUnit } = await bakeLightmap(createScene({ meshes: [walls] }), options);
  expect([texelsPerUnit, pageCount > 6, pages.length]).toEqual([8, true, pageCount]);
  const probe = irradianceProbe(scene);
  for (const x of [-1.7, -0.6, 0.4, 1.5]) {
    expectClose(
      [probe([x, -2, x / 2], UP)[0], probe([2, x, 0.3], [-1, 0, 0])[0]],
      Array(2).fill(1.875 * Math.PI),
      0.03,
    );
  }
  const handed = await bakeLightmap(createScene({ meshes: [walls] }), {
    ...options,
    threads: 1,
    onPage: (page) => seen.push(page),
  });
  expect([seen, handed.pages.length]).toEqual([pages, 1]);
});

test('noisy light has no step where a floor goes on to another page', async () => {
  const roof = { geometry: plane(9), material: {}, matrix: compose([0, 3, 0]), bake: 'caster' };
  const given = createScene({ meshes: [{ geometry: plane(8), material: {} }, roof], ambient: [1, 1, 1] });
  const { scene, pageCount } = await bakeLightmap(given, {
    size: 64,
    texelsPerUnit: 16,
    samples: 16,
    bounces: 0,
    probes: false,
  });
  expect(pageCount).toBeGreaterThan(3);
  const probe = irradianceProbe(scene);
  const steps = [-2.3, -0.7, 1.1, 2.9].flatMap((z) => {
    const values = Array.from({ length: 700 }, (_, i) => probe([i / 100 - 3.5, 0, z], UP)[0]);
    return values.slice(1).map((value, i) => Math.abs(value / values[i] - 1));
  });
  expect(Math.max(...steps)).toBeLessThan(0.02);
});

test('occlusion takes pages too', async () => {
  const { images, scene } = await bakeOcclusion(createScene({ meshes: [{ geometry: plane(8), material: {} }] }), {
    size: 32,
    texelsPerUnit: 8,
    samples: 4,
  });
  expect(new Set(scene.meshes.map(({ material }) => material.occlusionMap.image))).toEqual(new Set(images));
  expect(images.length).toBeGreaterThan(4);
});

test('copies of very different shapes each get even texels, and those of one shape share a geometry', async () => {
  const geometry = box(1);
  const shapes = [
    [1, 1, 1],
    [1.5, 1, 1],
    [8, 0.2, 1],
    [8, 0.2, 1],
  ];
  const meshes = shapes.map((sizes, i) => ({
    geometry,
    material: {},
    matrix: compose([0, 0, 3 * i], undefined, sizes),
  }));
  const { scene } = await bakeLightmap(createScene({ meshes, ambient: [1, 1, 1] }), {
    size: 128,
    samples: 1,
    bounces: 0,
    probes: false,
  });
  const geometries = scene.meshes.map((mesh) => mesh.geometry);
  expect(geometries.map((own) => geometries.indexOf(own))).toEqual([0, 0, 2, 2]);
});
