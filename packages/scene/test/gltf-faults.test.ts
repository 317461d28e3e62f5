import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { pathToFileURL } from 'node:url';
import { AccessError, box } from '@lambent/scene';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { loadGltf } from '@lambent/scene/gltf';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../../tests/support/files';
import { bytesOf, compressedGlb, dataUri, gltf, png } from '../../../tests/support/gltf';

const inScratch = scratchFolder();
const PIXEL = await png(1, 1, [1, 2, 3, 255]);
mkdirSync(inScratch('model'));
writeFileSync(inScratch('secret.png'), PIXEL);

const textured = (uri) =>
  gltf(({ triangle }) => ({
    images: [{ uri }],
    textures: [{ source: 0 }],
    materials: [{ emissiveTexture: { index: 0 } }],
    meshes: [triangle({}, { material: 0 })],
  }));

function saveModel(content) {
  writeFileSync(inScratch('model', 'scene.gltf'), content instanceof Uint8Array ? content : JSON.stringify(content));
  return inScratch('model', 'scene.gltf');
}

test.each([
  ['an empty file', new Uint8Array(0), 'it is empty'],
  ['another format', PIXEL, 'not glTF'],
  ['broken JSON', bytesOf(gltf(() => ({}))).slice(0, 50), 'could not be read as glTF'],
  ['other JSON', { name: 'package' }, 'no asset.version'],
  ['glTF 1', { asset: { version: '1.0' } }, 'it is glTF 1.0'],
  ['a cut GLB', (await compressedGlb('meshopt', box())).slice(0, -8), 'cut short'],
  ['a required extension', gltf(() => ({ extensionsRequired: ['MSFT_texture_dds'] })), 'requires MSFT_texture_dds'],
  ['a node cycle', gltf(() => ({ nodes: [{ children: [1] }, { children: [0] }] })), 'cycle'],
  ['a missing mesh', gltf(() => ({ nodes: [{ mesh: 3 }] })), 'mesh 3, which does not exist'],
  [
    'an index out of range',
    gltf(({ accessor, triangle }) => ({ meshes: [triangle({}, { indices: accessor(Uint8Array.of(0, 1, 3), 1) })] })),
    'index 3 is out of range',
  ],
  [
    'NaN positions',
    gltf(({ accessor, triangle }) => ({ meshes: [triangle({ POSITION: accessor(Array(9).fill(NaN), 3) })] })),
    'positions[0] is NaN',
  ],
  [
    'an overlong accessor',
    gltf(({ accessor, triangle }) => ({ meshes: [triangle({ POSITION: accessor([0, 0, 0], 3, { count: 300 }) })] })),
    'runs past the end',
  ],
  [
    'a vast accessor',
    gltf(({ accessor, triangle }) => ({
      meshes: [triangle({ POSITION: accessor([0, 0, 0], 3, { bufferView: undefined, count: 2e9 }) })],
    })),
    'the limit is',
  ],
  [
    'too few values for its instances',
    gltf(({ accessor }) => {
      const attributes = { TRANSLATION: accessor([0, 0, 0, 1, 0, 0], 3), _COLOR_0: accessor([1, 0, 0], 3) };
      return { nodes: [{ mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes } } }] };
    }),
    'node 0 has fewer values than instances',
  ],
  ['a number in quotes', gltf(() => ({ nodes: [{ mesh: 0, scale: [1, '1', 1] }] })), 'nodes[0].scale is [1,"1",1]'],
  [
    'a camera with no type',
    gltf(() => ({ cameras: [{}] })),
    'cameras[0].type is missing, but must be one of perspective,',
  ],
  ['a list for an object', gltf(() => ({ nodes: [[]] })), 'nodes[0] is [], but must be an object'],
  [
    'an attribute named as a part of every object',
    gltf(({ triangle }) => ({ meshes: [triangle({ constructor: 99 })] })),
    'attributes.constructor refers to accessor 99, which does not exist',
  ],
  ['a missing texture', textured('gone.png'), 'cannot read "gone.png": there is no such file'],
  ['a cut texture', textured(dataUri(PIXEL.subarray(0, 45))), 'cannot decode image'],
  [
    'an SVG texture',
    textured(dataUri('<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>')),
    'not PNG, JPEG',
  ],
])('%s is refused with the name and the cause', async (_, content, cause) => {
  const error = await loadGltf(saveModel(content)).catch((failure) => failure);
  expect(error.message).toContain('scene.gltf: ');
  expect(error.message).toContain(cause);
});

test('every missing file is named, up to twenty', async () => {
  const json = textured('wall.png');
  json.images.push({ uri: 'floor.png' }, { uri: '../secret.png' });
  const causeOf = async (load) => (await load(saveModel(json)).catch((failure) => failure)).message;
  for (const load of [loadGltf, loadGltfToBake]) {
    expect(await causeOf(load)).toMatch(
      /"..\/secret.png": it lies outside.*"floor.png", "wall.png": there is no such file/,
    );
    await expect(load(saveModel(json))).rejects.toThrow(AccessError);
  }
  json.buffers[0].uri = 'mesh.bin';
  expect(await causeOf(loadGltf)).toContain('"floor.png", "mesh.bin", "wall.png": there is no such file');
  json.images.push(...Array.from({ length: 96 }, (_, i) => ({ uri: `x${i}.png` })));
  expect(await causeOf(loadGltf)).toMatch(/"x15.png": there is no such file.* 80 more/);
});

test('images that only hidden nodes use cannot stop the rest from loading', async () => {
  const vast = Buffer.from(PIXEL);
  for (const at of [16, 20]) vast.writeUInt32BE(16384, at);
  const json = textured(dataUri(PIXEL));
  for (let i = 1; i <= 5; i++) {
    json.images.push({ uri: dataUri(vast) });
    json.textures.push({ source: i });
    json.materials.push({ emissiveTexture: { index: i } });
    json.meshes.push({ primitives: [{ ...json.meshes[0].primitives[0], material: i }] });
    json.scenes[0].nodes.push(
      json.nodes.push({ mesh: i, extensions: { KHR_node_visibility: { visible: false } } }) - 1,
    );
  }
  const warnings = [];
  expect((await loadGltf(bytesOf(json), { onWarning: (text) => warnings.push(text) })).meshes).toHaveLength(1);
  expect(warnings).toEqual([expect.stringContaining('hidden nodes are left out')]);
});

test('a BOM, and file names however they are escaped, make no difference', async () => {
  for (const [name, uri] of [
    ['a b.png', 'a%20b.png'],
    ['a b.png', 'a b.png'],
    ['100% #1.png', '100% #1.png'],
    ['灯.png', './灯.png'],
  ]) {
    writeFileSync(inScratch('model', name), PIXEL);
    const { meshes } = await loadGltf(
      saveModel(Buffer.from(`\ufeff${JSON.stringify(textured(uri), null, 1).replaceAll('\n', '\r\n')}`)),
    );
    expect([...meshes[0].material.emissiveMap.image.data]).toEqual([1, 2, 3, 255]);
  }
});

test('bytes take their other files from `resources`', async () => {
  const bytes = bytesOf(textured('a%20b.png'));
  await expect(loadGltf(bytes)).rejects.toThrow('`resources`');
  expect((await loadGltf(bytes, { resources: { 'a b.png': PIXEL } })).meshes[0].material.emissiveMap.image.width).toBe(
    1,
  );
});

test('a model cannot read outside its folder unless that is allowed', async () => {
  symlinkSync(inScratch(), inScratch('model', 'link'), 'junction');
  for (const uri of [
    '../secret.png',
    '%2e%2e/secret.png',
    '..\\secret.png',
    'link/secret.png',
    pathToFileURL(inScratch('secret.png')).href,
  ]) {
    const path = saveModel(textured(uri));
    await expect(loadGltf(path), uri).rejects.toThrow(AccessError);
    expect((await loadGltf(path, { allowedFolders: [inScratch()] })).meshes).toHaveLength(1);
  }
});

test('a file on disk cannot reach a server, and a URL reads from its own', async () => {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end(request.url.endsWith('.png') ? PIXEL : bytesOf(textured('pixel.png')));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  try {
    await expect(loadGltf(saveModel(textured(`${origin}/pixel.png`)))).rejects.toThrow('another host');
    expect(requests).toEqual([]);
    await loadGltf(`${origin}/models/scene.gltf`);
    expect(requests).toEqual(['/models/scene.gltf', '/models/pixel.png']);
  } finally {
    server.close();
  }
});
