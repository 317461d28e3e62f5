// Small scenes that other bakers get wrong. Each is baked, written and opened again.

import { bakeLightmap, render } from '@lambent/bake';
import * as m from '@lambent/math';
import { box, createScene, plane } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { stopsApart } from '../../../tests/support/blocks';
import { expectClose } from '../../../tests/support/close';
import { fixture } from '../../../tests/support/files';
import { bakedGlb, insideOut, irradianceProbe } from '../../../tests/support/lightmaps';
import { pixelAt } from '../../../tests/support/scenes';
import { floor, fromAbove } from '../../../tests/support/stage';
import { bakeAndProbe, grey, NOON, placed, UP } from './support/baking';

const opened = async (name, options) =>
  loadGltf(await bakedGlb(fixture(name), 'lightmap', { size: 64, samples: 128, threads: undefined, ...options }));

/** The lux in the middle of the file's own view, whose albedo is 0.5. */
async function luxOf(scene) {
  return (pixelAt(await render(scene, { width: 9, height: 9, model: 'lambert' }), 4, 4)[0] * Math.PI) / 0.5;
}

/** The texels that cover each mesh's triangles, on the front or the back. */
function texelsOf({ geometry: { indices, uvs, backUvs }, lightmap }, back = false, keep = () => true) {
  const set = (back && backUvs) || uvs[1];
  let sum = 0;
  for (let i = 0; i < indices.length; i += 3) {
    const [a, b, c] = [0, 1, 2].map((corner) => [...set.subarray(2 * indices[i + corner]).subarray(0, 2), 0]);
    if (keep(i / 3)) sum += m.length(m.cross(m.subtract(b, a), m.subtract(c, a))) / 2;
  }
  return sum * lightmap.width * lightmap.height;
}

test.each([
  ['glass-window.gltf', 0.94, 0.021],
  ['double-sided-room.gltf', 1.5, 0.1],
  ['double-sided-sheet.gltf', 1, 0.02],
])('%s has %d lux', async (name, lux, tolerance) => {
  const seen = await luxOf(await opened(name));
  expectClose(seen, lux, tolerance);
});

test('a metal ball shows the room that it is in', async () => {
  const view = { width: 16, height: 16 };
  const [baked, traced] = [await opened('metal-black.gltf'), await loadGltf(fixture('metal-black.gltf'))];
  const pictures = [await render(baked, view), await render(traced, { ...view, samples: 256 })];
  expectClose(pixelAt(pictures[0], 8, 8), pixelAt(pictures[1], 8, 8), 0.25);
  expect(stopsApart(...pictures).median).toBeLessThan(0.2);
});

test('halves that a normal map tilts to and from a low sun keep their relief', async () => {
  const image = await render(await opened('normal-map-lost.gltf'), { width: 8, height: 8, model: 'lambert' });
  const halves = [1, 6].map((x) => pixelAt(image, x, 4)[0]).sort((a, b) => b - a);
  expectClose(halves, [0.996, 0.087], 0, 0.02);
});

describe('texels go where the detail is', () => {
  test('a 0.5 m box on a 250 m ground has its shadow', async () => {
    const scene = await opened('huge-ground.gltf', { size: 256, samples: 32 });
    expect(await luxOf(scene)).toBeLessThan(0.35);
    const probe = irradianceProbe(scene);
    for (const x of [-120, -30, -7, -2, 5, 60]) expectClose(probe([x, 0, 1.3], UP), grey(Math.SQRT1_2), 0.02);
  });

  test('the cut ground has no crack, and its other attributes follow', async () => {
    const ground = placed(plane(200), [0, 0, 0]);
    const { scene } = await bakeLightmap(createScene({ meshes: [ground, placed(box(1), [3, 0.5, 1])] }), {
      size: 128,
      samples: 1,
      probes: false,
    });
    const { positions, indices, uvs } = scene.meshes[0].geometry;
    expect(indices.length).toBeGreaterThan(100);
    const at = (corner) => positions.subarray(3 * indices[corner]).subarray(0, 3);
    const edges = [...indices.keys()].map((i) => [at(i), at(i % 3 === 2 ? i - 2 : i + 1)]);
    const known = new Set(edges.map(String));
    const onRim = (point) => Math.max(Math.abs(point[0]), Math.abs(point[2])) === 100;
    expect(edges.filter(([a, b]) => !known.has(String([b, a])) && !(onRim(a) && onRim(b)))).toEqual([]);
    for (const vertex of indices) expectClose(uvs[0][2 * vertex], positions[3 * vertex] / 200 + 0.5, 0, 1e-6);
  });

  test('a room on a 100 m ground keeps most of them, and has a patch of sun', async () => {
    const scene = await opened('sunny-room.glb', { size: 256, samples: 8 });
    const probe = irradianceProbe(scene);
    const floorMesh = scene.meshes.find(({ name }) => name === 'floor');
    const { indices, normals } = floorMesh.geometry;
    const density = Math.sqrt(texelsOf(floorMesh, false, (i) => normals[3 * indices[3 * i] + 1] > 0.5) / (5.3 * 4.3));
    const all = scene.meshes.reduce((sum, mesh) => sum + texelsOf(mesh), 0);
    expect((88.6 * density ** 2) / all).toBeGreaterThan(0.5);
    // The sun is 20 lux at 37° up, and the pane lets 0.9 through.
    expect(probe([-1.17, 0, -0.6], UP)[0]).toBeGreaterThan(10);
    expect(probe([1.5, 0, 1], UP)[0]).toBeLessThan(2);
  });

  test('texelScale multiplies the density', async () => {
    const meshes = [1, 3].map((texelScale, y) => ({ ...placed(plane(1), [0, y, 0]), texelScale }));
    const [plain, dense] = (await bakeLightmap(createScene({ meshes }), { size: 64, samples: 1, probes: false })).scene
      .meshes;
    expectClose(texelsOf(dense) / texelsOf(plain), 9, 1e-3);
  });
});

describe('both sides', () => {
  const twice = (geometry) => [geometry, insideOut(geometry)];
  test.each([
    ['faces up', [plane(1)]],
    ['faces down', [insideOut(plane(1))]],
    ['is doubled', twice(plane(1))],
    ['is doubled the same way', [plane(1), plane(1)]],
  ])('a double-sided sheet that %s has the sun above and a lamp below', async (_, geometries) => {
    const meshes = geometries.map((geometry) => placed(geometry, [0, 0, 0], { doubleSided: true }));
    const lights = [NOON, { type: 'point', position: [0, -2, 0], intensity: 12 }];
    const { scene } = await bakeLightmap(createScene({ meshes, lights }), { size: 32, bounces: 0, probes: false });
    for (const mesh of scene.meshes) {
      const probe = irradianceProbe({ meshes: [mesh] });
      expectClose([probe([0, 0, 0], UP), probe([0, 0, 0], [0, -1, 0])], [grey(1), grey(3)], 0.01);
    }
  });

  test('the insides of double-sided solids take no texels, however they are wound', async () => {
    const densityOf = async (geometry, doubleSided) => {
      const solids = [-3, 0, 3].map((x) => placed(geometry, [x, 0.3, 0], { doubleSided }));
      const baked = await bakeLightmap(createScene({ meshes: [floor(7), ...solids], lights: [NOON] }), {
        size: 128,
        samples: 1,
        probes: false,
      });
      expect(baked.scene.meshes.some((mesh) => mesh.geometry.backUvs)).toBe(false);
      expectClose(irradianceProbe(baked.scene)([3, 0.5, 0], UP), grey(1), 0.01);
      return baked.texelsPerUnit;
    };
    const single = await densityOf(box(0.4), false);
    expectClose([await densityOf(box(0.4), true), await densityOf(insideOut(box(0.4)), true)], [single, single], 0.03);
  });

  test('a lampshade glows with the light that is baked on its inside', async () => {
    const shade = placed(plane(1), [0, 0, 0], { diffuseTransmission: 0.6, roughness: 1, doubleSided: true });
    const source = createScene({
      meshes: [shade],
      lights: [{ type: 'point', position: [0, -1, 0] }],
      cameras: [fromAbove(0.01)],
    });
    const { scene } = await bakeLightmap(source, { size: 64, samples: 4 });
    const [baked, live] = await Promise.all(
      [scene, source].map((each) => render(each, { width: 1, height: 1, mode: 'realtime' })),
    );
    expect(live.data[0]).toBeGreaterThan(0.15);
    expectClose(baked.data, live.data, 0.04);
  });
});

describe('lights', () => {
  const roof = placed(plane(2), [-1, 1, 0], { model: 'unlit', baseColor: grey(0) });
  const under = (x) => ({ camera: { ...fromAbove(1e-3), position: [x, 0.5, 0] }, width: 1, height: 1, shadows: false });

  test('the highlight of a baked sun is shadowed with no shadow map or ray', async () => {
    const source = createScene({ meshes: [floor(2, { metallic: 1, roughness: 0.5 }), roof], lights: [NOON] });
    const { scene } = await bakeLightmap(source, { size: 32, samples: 4 });
    const open = await render(source, { ...under(0.5), mode: 'realtime' });
    expectClose((await render(scene, under(0.5))).data, open.data, 0.01);
    expect((await render(scene, under(-0.5))).data[0]).toBeLessThan(1e-3 * open.data[0]);
  });

  test('lamps that are near each other get different channels, and a sun has one to itself', async () => {
    const lamps = Array.from({ length: 12 }, (_, i) => ({
      type: 'point',
      position: [10 * Math.floor(i / 3), 1, i % 3],
    }));
    const { scene } = await bakeLightmap(createScene({ meshes: [floor(2)], lights: [...lamps, NOON] }), {
      size: 16,
      samples: 1,
    });
    const channels = scene.lights.map(({ shadowMaskChannel }) => shadowMaskChannel);
    for (let room = 0; room < 12; room += 3)
      expect(new Set([...channels.slice(room, room + 3), channels[12]]).size).toBe(4);
  });

  test.each([
    ['baked', 1, 0.5, true],
    ['mixed', 0, 0.5, undefined],
    ['live', 0, 0, undefined],
  ])('a %s sun leaves %d lux on the floor, and %d above it', async (bake, direct, bounced, baked) => {
    const ceiling = {
      ...placed(insideOut(plane(1)), [0, 0.1, 0], { model: 'lambert', baseColor: grey(0) }),
      castShadows: 'off',
    };
    const meshes = [floor(3, { model: 'lambert', baseColor: grey(0.5) }), ceiling];
    const { scene } = await bakeLightmap(createScene({ meshes, lights: [{ ...NOON, bake }] }), {
      size: 32,
      probes: false,
    });
    const probe = irradianceProbe(scene);
    expectClose([probe([0, 0, 0], UP), probe([0, 0.1, 0], [0, -1, 0])], [grey(direct), grey(bounced)], 0.02);
    expect(scene.lights[0].baked).toBe(baked);
    const image = await render(scene, { camera: { ...fromAbove(1e-3), position: [1, 1, 0] }, width: 1, height: 1 });
    expectClose(pixelAt(image, 0, 0), grey(0.5 / Math.PI), 0.01);
  });

  test('a sun with a size has the penumbra of a disc behind an edge', async () => {
    const sourceRadius = 0.2;
    const probe = await bakeAndProbe({ meshes: [floor(1), roof], lights: [{ ...NOON, sourceRadius }] }, { bounces: 0 });
    for (const share of [-0.6, -0.3, 0, 0.3, 0.6]) {
      const seen = 0.5 + (Math.asin(share) + share * Math.sqrt(1 - share * share)) / Math.PI;
      expectClose(probe([share * Math.tan(sourceRadius), 0, 0], UP), grey(seen), 0, 0.04);
    }
  });

  test('a caster has a baked shadow and no texels, and a moving mesh has neither', async () => {
    const meshes = [
      floor(4),
      ...['caster', 'moving'].map((bake, i) => ({ ...placed(box(1), [2 * i - 1, 1, 0]), bake })),
    ];
    const baked = await bakeLightmap(createScene({ meshes, lights: [NOON] }), { size: 32, bounces: 0 });
    const probe = irradianceProbe(baked.scene);
    expectClose([probe([-1, 0, 0], UP), probe([1, 0, 0], UP)], [grey(0), grey(1)], 1e-3);
    expect([...baked.meshes.keys()]).toEqual([meshes[0]]);
  });

  test("a dark floor's highlight bounces as much light as it does when traced", async () => {
    const ceiling = placed(insideOut(plane(0.2)), [0, 0.1, 0], { model: 'lambert', baseColor: grey(0.5) });
    const source = createScene({
      meshes: [floor(3, { baseColor: grey(0.03), roughness: 0.7 }), ceiling],
      ambient: grey(1),
    });
    const view = { camera: { ...fromAbove(0.01), position: [0, 0.05, 0], direction: UP }, width: 1, height: 1 };
    const { scene } = await bakeLightmap(source, { size: 128, samples: 64, probes: false });
    expectClose(
      (await render(scene, view)).data,
      (await render(source, { ...view, mode: 'traced', samples: 4096, denoise: false })).data,
      0.2,
    );
  });
});

test('the night room is smooth: no firefly, no dark corner, and no step between pieces of wall', async () => {
  const probe = irradianceProbe(await opened('night-room.glb', { size: 256, samples: 32 }));
  // This line runs over the joints on each side of the window, and from one corner to the other.
  for (const height of [0.02, 0.5]) {
    const lux = Array.from({ length: 249 }, (_, i) => m.luminance(probe([-2.48 + 0.02 * i, height, -2], [0, 0, 1])));
    const steps = lux.slice(1).map((value, i) => Math.abs(Math.log2(value / lux[i])));
    expect(Math.max(...steps)).toBeLessThan(0.06);
  }
});
