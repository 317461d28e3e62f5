// Memory and file size follow what a model draws, however it shares its data.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { transformPoint } from '@lambent/math';
import { loadGltf } from '@lambent/scene/gltf';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { expectClose } from '../support/close';
import { repository, scratchFolder } from '../support/files';
import { bytesOf, dataUri, editedFixture } from '../support/gltf';
import { instancedQuadsGlb, largeTexturesGlb, sharedVerticesGlb } from '../support/large-gltf';
import { bakedGlb, jsonOf } from '../support/lightmaps';

const at = scratchFolder();

/** Opens a model, and writes it again with each mesh's own UVs as an atlas. */
const OPEN_AND_WRITE = `
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
const { scene, encode } = await loadGltfToBake(process.argv[1]);
const cornerUvs = ({ indices, uvs }) => new Float32Array(2 * indices.length).map((_, i) => uvs[0][2 * indices[i >> 1] + (i & 1)]);
const meshes = new Map(scene.meshes.map((mesh) => [mesh, cornerUvs(mesh.geometry)]));
console.log(meshes.size, encode(meshes, { occlusion: { width: 1, height: 1, data: new Uint8Array(4) } }).length / 2 ** 20);`;

function openAndWrite(bytes) {
  writeFileSync(at('model'), bytes);
  const flags = ['--max-old-space-size=256', '--import', './support/peak-memory.js', '--input-type=module'];
  const { stdout, stderr } = spawnSync(process.execPath, [...flags, '-e', OPEN_AND_WRITE, at('model')], {
    cwd: `${repository}tests`,
    encoding: 'utf8',
  });
  expect(stderr.slice(0, 300)).toBe('');
  const [meshes, fileMegabytes, peakMegabytes] = stdout.split(/\s/).map(Number);
  return { meshes, fileMegabytes, peakMegabytes };
}

/** A GLB as the JSON of a .gltf that holds its own data. */
function jsonWithData(glb) {
  const json = jsonOf(glb);
  json.buffers[0].uri = dataUri(glb.subarray(-json.buffers[0].byteLength));
  return json;
}

test('1,000 primitives that share their vertex accessors', () => {
  const { meshes, fileMegabytes, peakMegabytes } = openAndWrite(sharedVerticesGlb(1000));
  expect(meshes).toBe(1000);
  expect(fileMegabytes).toBeLessThan(8);
  expect(peakMegabytes).toBeLessThan(200);
});

test('500 that have accessors of their own over the same vertices, with tangents, morphs and a skin', () => {
  const json = jsonWithData(sharedVerticesGlb(500, { posed: true }));
  const ownCopies = (attributes) =>
    Object.fromEntries(
      Object.entries(attributes).map(([name, index]) => [name, json.accessors.push(json.accessors[index]) - 1]),
    );
  for (const primitive of json.meshes.flatMap(({ primitives }) => primitives)) {
    Object.assign(primitive, {
      attributes: ownCopies(primitive.attributes),
      targets: primitive.targets?.map(ownCopies),
    });
  }
  const { meshes, peakMegabytes } = openAndWrite(bytesOf(json));
  expect(meshes).toBe(1000);
  expect(peakMegabytes).toBeLessThan(250);
});

test('each primitive of a shared buffer gets its own vertices, posed', async () => {
  const { meshes } = await loadGltf(sharedVerticesGlb(4, { posed: true }));
  for (const [i, { geometry, matrix }] of meshes.entries()) {
    const [x, z] = [1.25 * (i & 1), 1.25 * ((i >> 1) & 1)];
    expect(geometry.positions).toHaveLength(3 * 121);
    for (let vertex = 0; vertex < 121; vertex++) {
      const [u, v] = geometry.uvs[0].subarray(2 * vertex);
      const position = transformPoint(matrix, geometry.positions.subarray(3 * vertex));
      // The first four are morphed up by a half, and the rest follow a joint down by one.
      expectClose(
        [position, geometry.tangents.subarray(4 * vertex, 4 * vertex + 3)],
        [x + u, i < 4 ? 0.5 : -1, z + v, 1, 0, 0],
        0,
        1e-5,
      );
    }
  }
});

test('100,000 instanced quads', () => {
  const { meshes, fileMegabytes, peakMegabytes } = openAndWrite(instancedQuadsGlb(100_000));
  expect(meshes).toBe(100_000);
  // Four vertices of 40 bytes and six indices of four make 17.5 MB.
  expect(fileMegabytes).toBeLessThan(18);
  expect(peakMegabytes).toBeLessThan(280);
});

test('nodes that show one mesh share all its vertex data', async () => {
  const json = editedFixture('spec-gloss.gltf', ({ nodes, scenes }) => {
    for (const x of [3, 6]) scenes[0].nodes.push(nodes.push({ mesh: 0, translation: [x, 0, 0] }) - 1);
  });
  const primitives = jsonOf(await bakedGlb(bytesOf(json))).meshes.map(({ primitives }) => primitives[0]);
  const distinct = (name) => new Set(primitives.map(({ attributes, indices }) => attributes[name] ?? indices)).size;
  expect(['POSITION', 'NORMAL', 'TEXCOORD_0', 'indices', 'TEXCOORD_1'].map(distinct)).toEqual([1, 1, 1, 1, 1]);
});

test('eight 4K textures take little more than their 512 MB, even as progressive JPEGs', async () => {
  const json = jsonWithData(largeTexturesGlb(8, 1));
  const create = { width: 4096, height: 4096, channels: 3, background: 'teal' };
  json.images.fill({ uri: dataUri(await sharp({ create }).jpeg({ progressive: true }).toBuffer()) });
  expect(openAndWrite(bytesOf(json)).peakMegabytes).toBeLessThan(1.5 * 512);
});
