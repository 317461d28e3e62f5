// A bake is small, and stays whole through glTF-Transform.

import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  cloneDocument,
  dedup,
  draco,
  flatten,
  instance,
  join as joinMeshes,
  meshopt,
  palette,
  prune,
  quantize,
  textureCompress,
  unpartition,
  weld,
} from '@gltf-transform/functions';
import { render } from '@lambent/bake';
import { countTriangles } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import { MeshoptEncoder } from 'meshoptimizer';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { stopsApart } from '../support/blocks';
import { lambent } from '../support/cli';
import { expectClose } from '../support/close';
import { corpusModels, fixture, hasShared, repository, scratchFolder, shared } from '../support/files';
import { bytesOf } from '../support/gltf';
import { io, transformed } from '../support/gltf-transform';
import { bakedKit, KIT_VIEW, kitGltf } from '../support/kit';
import { bakedGlb, expectValidGlb, irradianceProbe, jsonOf } from '../support/lightmaps';

const at = scratchFolder();
const load = (source) => loadGltf(source, { onWarning: () => {} });
const pictureOf = async (glb) => render(await load(glb), { ...KIT_VIEW, width: 96, height: 64 });
const withoutOurs = (glb) =>
  Buffer.from(Buffer.from(glb).toString('latin1').replaceAll('LAMBENT_lightmap', 'UNKNOWN_whatever'), 'latin1');

function bake(input, ...flags) {
  const { status, stderr, stdout } = lambent('bake', 'lightmap', input, '-o', at('lit.glb'), '--json', ...flags);
  expect(status, stderr).toBe(0);
  return { glb: readFileSync(at('lit.glb')), report: JSON.parse(stdout) };
}

/** Runs glTF-Transform's own command line, with the guide's config file. */
function optimized(glb) {
  writeFileSync(at('in.glb'), glb);
  const cli = join(repository, 'tests/node_modules/@gltf-transform/cli/bin/cli.js');
  const config = join(repository, 'apps/docs/samples/gltf-transform.config.mjs');
  execFileSync(process.execPath, [cli, 'optimize', at('in.glb'), at('out.glb'), '--config', config], { stdio: 'pipe' });
  return readFileSync(at('out.glb'));
}

/** The tops of two copies and of two instances have the direct light of the kit's sun and lamp. */
function expectSunAndLamp(scene) {
  const [probe, [sun, lamp]] = [irradianceProbe(scene), scene.lights];
  for (const point of [
    [-2, 1, -2],
    [2, 1, -2],
    [-2, 0.5, 2],
    [-0.5, 0.5, 2],
  ]) {
    const [x, y, z] = point.map((value, c) => lamp.position[c] - value);
    expectClose(
      probe(point, [0, 1, 0])[0],
      -sun.intensity * sun.direction[1] + (lamp.intensity * y) / Math.hypot(x, y, z) ** 3,
      0.02,
    );
  }
}

const kit = await bakedKit({ texelsPerUnit: 20 });
const kitPicture = await pictureOf(kit);

describe('through glTF-Transform', () => {
  test.each([
    ['reading and writing', (glb) => transformed(glb)],
    ['cloneDocument', async (glb) => io.writeBinary(cloneDocument(await io.readBinary(glb)))],
    ['dedup and prune', (glb) => transformed(glb, dedup(), prune())],
    ['meshopt', (glb) => transformed(glb, meshopt({ encoder: MeshoptEncoder }))],
    ['draco', (glb) => transformed(glb, draco())],
    ['textureCompress', (glb) => transformed(glb, textureCompress({ encoder: sharp, targetFormat: 'webp' }))],
    ['optimize', optimized],
  ])('a bake survives %s', async (_, change) => {
    const after = await change(kit);
    await expectValidGlb(after);
    expect(stopsApart(kitPicture, await pictureOf(after)).high).toBeLessThan(0.02);
    const { probes, lights } = await load(after);
    expect([probes, lights.map(({ baked }) => baked)]).toEqual([(await load(kit)).probes, [true, true, undefined]]);
    expectClose(
      irradianceProbe(await load(withoutOurs(after)), 0.01)([2, 1, -2], [0, 1, 0]),
      irradianceProbe(await load(kit))([2, 1, -2], [0, 1, 0]),
      0.1,
    );
  });

  test('with no MOZ_lightmap, prune keeps the UVs', async () => {
    const bare = await bakedKit({}, { moz: false });
    expect(jsonOf(bare).images).toBeUndefined();
    const after = await transformed(bare, prune());
    await expectValidGlb(after);
    expect(stopsApart(await pictureOf(bare), await pictureOf(after)).high).toBe(0);
  });

  test('a bake of format 1 survives', async () => {
    const after = await transformed(readFileSync(new URL('../stored/lightmap-v1.glb', import.meta.url)), prune());
    expectClose(irradianceProbe(await load(after))([0.6, 1, 0], [0, 1, 0]), [Math.PI, Math.PI, Math.PI], 0.005);
  });
});

test('a stored bake of version 2, with pages, copies, instances and backs, still opens', async () => {
  const scene = await load(new URL('../stored/lightmap-v2-pages.glb', import.meta.url));
  expect(new Set(scene.meshes.map(({ lightmap }) => lightmap.data)).size).toBeGreaterThan(1);
  expectSunAndLamp(scene);
});

describe('copies', () => {
  test('share all their accessors, and instances stay instances, in a file and once it is loaded', async () => {
    const glb = await bakedKit();
    const { nodes, meshes } = jsonOf(glb);
    const crates = [1, 4, 5, 6].map((node) => ({ ...meshes[nodes[node].mesh].primitives[0], material: 0 }));
    expect(crates).toEqual(Array(4).fill(crates[0]));
    expect([nodes.length, Object.keys(nodes[7].extensions.EXT_mesh_gpu_instancing.attributes)]).toEqual([
      9,
      ['TRANSLATION', '_LIGHTMAP_OFFSET_0'],
    ]);
    const loaded = (await load(glb)).meshes;
    expect(['geometry', 'material', 'lightmap'].map((part) => new Set(loaded.map((mesh) => mesh[part])).size)).toEqual([
      4, 4, 10,
    ]);
  });

  test('each have their own light, also after an occlusion bake and after another lightmap', async () => {
    const sunAndLamp = await bakedGlb(bytesOf(kitGltf()), 'lightmap', { size: 256, bounces: 0 });
    const again = await bakedGlb(sunAndLamp, 'lightmap', { size: 200, bounces: 0 });
    expect(jsonOf(again).accessors).toHaveLength(jsonOf(sunAndLamp).accessors.length);
    for (const glb of [sunAndLamp, again, await bakedGlb(sunAndLamp, 'occlusion', { size: 128 })])
      expectSunAndLamp(await load(glb));
  });

  test('a level of 300 is at most 1.5 MB at 512', { tags: ['long'] }, async () => {
    const { glb } = bake(fixture('modular-level.glb'), '--size', 512);
    expect(glb.length).toBeLessThan(1.5e6);
    expect(new Set((await load(glb)).meshes.map(({ geometry }) => geometry)).size).toBe(4);
  });
});

describe('compression', () => {
  const plain = async (...transforms) =>
    io.writeBinary(
      await (await io.readJSON({ json: kitGltf(), resources: {} })).transform(unpartition(), ...transforms),
    );
  const compressedBy = {
    EXT_meshopt_compression:
      ({ accessors, bufferViews }) =>
      (index) =>
        bufferViews[accessors[index].bufferView].extensions.EXT_meshopt_compression,
    KHR_draco_mesh_compression:
      ({ accessors }) =>
      (index) =>
        accessors[index].bufferView === undefined,
    KHR_mesh_quantization:
      ({ accessors }) =>
      (index) =>
        accessors[index].componentType !== 5126,
  };

  test.each([
    ['EXT_meshopt_compression', () => plain(meshopt({ encoder: MeshoptEncoder }))],
    ['KHR_draco_mesh_compression', () => plain(draco())],
    ['KHR_mesh_quantization', () => plain(quantize())],
    ['EXT_meshopt_compression', () => plain(), '--compress'],
  ])('%s goes out, with the same picture (case %#)', async (name, input, ...flags) => {
    writeFileSync(at('plain.glb'), await plain());
    writeFileSync(at('packed.glb'), await input());
    const settings = ['--size', 128, '--samples', 4, '--bounces', 0, '--no-probes'];
    const expected = await once(() => pictureOf(bake(at('plain.glb'), ...settings).glb));
    const { glb } = bake(at('packed.glb'), ...settings, ...flags);
    await expectValidGlb(glb);
    const json = jsonOf(glb);
    expect(json.extensionsRequired).toContain(name);
    const attributes = json.meshes.flatMap(({ primitives }) =>
      primitives.flatMap((own) => Object.values(own.attributes)),
    );
    expect(attributes.every(compressedBy[name](json))).toBe(true);
    expect(stopsApart(expected, await pictureOf(await transformed(glb))).median).toBeLessThan(0.02);
  });
  let reference;
  const once = (make) => (reference ??= make());
});

test('--texels-per-unit takes as many pages as it needs, and refuses too many at once', async () => {
  writeFileSync(at('kit.gltf'), bytesOf(kitGltf()));
  const { glb, report } = bake(at('kit.gltf'), '--size', 64, '--samples', 4, '--texels-per-unit', 16);
  expect(report).toMatchObject({
    texelsPerUnit: 16,
    pages: new Set((await load(glb)).meshes.map(({ lightmap }) => lightmap.data)).size,
  });
  // The floor alone is 36 square units.
  expect(report.pages).toBeGreaterThan((36 * 16 ** 2) / 64 ** 2);
  expect(lambent('bake', 'lightmap', at('kit.gltf'), '-o', at('no.glb'), '--texels-per-unit', 1e5).stderr).toContain(
    'limit of 256 pages',
  );
});

describe.runIf(hasShared)('the corpus', { tags: ['long'] }, () => {
  const NOTHING_TO_BAKE = ['Fox.glb', 'RiggedFigure', 'UnlitTest.glb'];
  test.each(corpusModels())(
    '%s bakes into a file that is valid before and after glTF-Transform, or has nothing to bake',
    async (name) => {
      const input = shared('corpus/gltf', name);
      const flags = [
        '--size',
        /hotel|apartment|Spheres/.test(name) ? 512 : 128,
        '--samples',
        1,
        '--bounces',
        0,
        '--sky',
        1,
        '--no-denoise',
      ];
      if (NOTHING_TO_BAKE.some((start) => name.startsWith(start))) {
        expect(lambent('bake', 'lightmap', input, '-o', at('lit.glb'), ...flags).stderr).toContain(
          'Skinned and unlit meshes are left out',
        );
        return;
      }
      const { glb } = bake(input, ...flags);
      const shipped = await transformed(
        glb,
        dedup(),
        instance(),
        palette(),
        flatten(),
        joinMeshes(),
        weld(),
        prune(),
        meshopt({ encoder: MeshoptEncoder }),
      );
      // The validator does not look into meshopt's views, so it also gets them unpacked.
      const unpacked = await transformed(shipped, (document) => document.disposeExtension('EXT_meshopt_compression'));
      for (const bytes of [glb, shipped, unpacked]) await expectValidGlb(bytes);
      expect((await load(shipped)).meshes.every(({ lightmap }) => lightmap)).toBe(true);
      const [before, after] = [await load(input), await load(glb)];
      // Only a ground is cut.
      expect(countTriangles(after)).toBeGreaterThanOrEqual(countTriangles(before));
      expect(countTriangles(after)).toBeLessThan(countTriangles(before) + 1000);
      expect(after.meshes.every(({ lightmap }) => lightmap)).toBe(true);
      const [a, b] = await Promise.all(
        [before, after].map((scene) =>
          render(
            {
              lights: [],
              ambient: [0, 0, 0],
              cameras: scene.cameras,
              meshes: scene.meshes.map((mesh) => ({
                ...mesh,
                material: { ...mesh.material, model: 'unlit' },
                lightmap: undefined,
              })),
            },
            { width: 64, samples: 1 },
          ),
        ),
      );
      expect(a.data.filter((value, i) => Math.abs(value - b.data[i]) > 0.01).length).toBeLessThan(a.data.length / 200);
    },
  );
});
