// Small files that claim too much, and huge ones that are no use. Each is given to the command line under a cap on memory and time.

import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { truncateSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { crc32 } from 'node:zlib';
import { encodeExr } from '@lambent/scene/exr';
import { loadIes } from '@lambent/scene/ies';
import { loadStoredEnvironment } from '@lambent/scene/ktx2';
import { loadPanorama } from '@lambent/scene/panorama';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli';
import { scratchFolder } from '../support/files';
import { bytesOf, dataUri, gltf, png } from '../support/gltf';
import { serveFolder } from '../support/server';

const at = scratchFolder();
const PIXEL = await png(1, 1, [1, 2, 3, 255]);
const times = (length, make) => Array.from({ length }, (_, i) => make(i));

function pngClaiming(width, height) {
  const bytes = Buffer.from(PIXEL);
  bytes.writeUInt32BE(width, 16);
  bytes.writeUInt32BE(height, 20);
  bytes.writeUInt32BE(crc32(bytes.subarray(12, 29)), 29);
  return bytes;
}

function exrClaiming(width, height) {
  const bytes = Buffer.from(encodeExr({ width: 2, height: 1, channels: 3, data: new Float32Array(6) }));
  const corner = new Uint8Array(Int32Array.of(width - 1, height - 1).buffer);
  for (const name of ['dataWindow', 'displayWindow']) bytes.set(corner, bytes.indexOf(name) + name.length + 19);
  return bytes;
}

const model = (describe) => bytesOf(gltf(describe));
const unbacked = (accessor, count) => accessor([0, 0, 0], 3, { bufferView: undefined, count });
const textured = (images) =>
  model(({ triangle }) => ({
    images: images.map((bytes) => ({ uri: dataUri(bytes) })),
    textures: images.map((_, source) => ({ source })),
    materials: images.map((_, index) => ({ emissiveTexture: { index } })),
    meshes: [{ primitives: images.flatMap((_, material) => triangle({}, { material }).primitives) }],
  }));

function expectRefused(command, name, cause) {
  const output = at(command === 'render' ? 'out.png' : command.includes('lightmap') ? 'out.glb' : 'out.ktx2');
  const reporter = new URL('../support/peak-memory.js', import.meta.url).href;
  const args = ['--max-old-space-size=128', '--import', reporter, CLI, ...command.split(' '), at(name), '-o', output];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 30_000 });
  expect(stderr).toMatch(/^lambent: [^\n]+\n$/);
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
  expect(Number.parseFloat(stdout)).toBeLessThan(250);
}

test.each([
  ['bake env', 'wide.hdr', '#?RADIANCE\n\n-Y 20000 +X 40000\n', '40000×20000, and the limit is 16384'],
  ['bake env', 'wide.exr', exrClaiming(30000, 15000), '30000×15000, and the limit is 16384'],
  ['bake env', 'hollow.exr', exrClaiming(16384, 8192), 'not a whole OpenEXR image'],
  ['bake env', 'wide.png', pngClaiming(20000, 10000), '20000×10000, and the limit is 16384'],
  ['bake ies', 'angles.ies', 'TILT=NONE\n1 -1 1 90000 90000 1 2 0 0 0\n1 1 10\n0', '4096'],
  ['render', 'texture.gltf', textured([pngClaiming(30000, 30000)]), '30000×30000, and the limit is 16384'],
  [
    'render',
    'textures.gltf',
    textured(times(5, () => pngClaiming(16384, 16384))),
    'texels in its images, and the limit',
  ],
  [
    'render',
    'triangles.gltf',
    model(({ accessor, triangle }) => ({ meshes: [triangle({ POSITION: unbacked(accessor, 6e7) })] })),
    '20000000 triangles',
  ],
  [
    'render',
    'copies.gltf',
    model(({ accessor, triangle }) => ({
      meshes: [triangle({ POSITION: unbacked(accessor, 3e6) })],
      nodes: times(20, () => ({ mesh: 0 })),
    })),
    '20000000 triangles',
  ],
  [
    'render',
    'instances.gltf',
    model(({ accessor }) => ({
      extensionsUsed: ['EXT_mesh_gpu_instancing'],
      nodes: [
        { mesh: 0, extensions: { EXT_mesh_gpu_instancing: { attributes: { TRANSLATION: unbacked(accessor, 9e6) } } } },
      ],
    })),
    '9000000 meshes',
  ],
  [
    'render',
    'accessors.gltf',
    model(({ accessor }) => void times(50, () => unbacked(accessor, 4e7))),
    'bytes of vertices',
  ],
  [
    'render',
    'deep.gltf',
    model(() => ({ nodes: times(50000, (i) => (i < 49999 ? { children: [i + 1] } : { mesh: 0 })) })),
    '50000 levels of nodes',
  ],
  [
    'render',
    'lights.gltf',
    model(() => ({
      extensions: { KHR_lights_punctual: { lights: [{ type: 'point' }] } },
      nodes: times(70000, () => ({ extensions: { KHR_lights_punctual: { light: 0 } } })),
    })),
    '70000 lights, and the limit is 65535',
  ],
  ['bake lightmap --size 8192', 'atlas.gltf', model(() => ({})), '4096'],
])('%s %s', (command, name, bytes, cause) => {
  writeFileSync(at(name), bytes);
  expectRefused(command, name, cause);
});

test.each([
  ['bake ies', 'huge.ies', 'IESNA:LM-63-2002\n', 'larger than the limit of 32 MB'],
  ['bake attenuation --curve', 'huge.csv', '0,1\n', 'larger than the limit of 4 MB'],
  ['render', 'video.glb', 'ftyp', 'it is not glTF'],
  ['bake env', 'video.hdr', 'ftyp', 'it is not a Radiance HDR'],
  ['bake env', 'huge.hdr', '#?RADIANCE\n\n-Y 12288 +X 24576\n', '24576×12288, and the limit is 16384'],
  ['bake env', 'huge.exr', exrClaiming(24576, 12288), '24576×12288, and the limit is 16384'],
  ['bake env', 'huge.png', pngClaiming(24576, 12288), '24576×12288, and the limit is 16384'],
  ['bake env', 'square.exr', exrClaiming(8192, 8192), 'so it is no panorama'],
])('%s %s, of 400 MB, is refused unread', (command, name, start, cause) => {
  writeFileSync(at(name), start);
  truncateSync(at(name), 4e8);
  expectRefused(command, name, cause);
});

test.each([
  ['stated to be too long', loadIes, { 'content-length': 2 ** 30 }, 0, 'limit of 32 MB'],
  ['of no stated length', loadIes, {}, 2 ** 25 + 1, 'limit of 32 MB'],
  ['that is no baked cube', (url) => loadStoredEnvironment(url, ['three']), {}, 2 ** 17, 'it is not a KTX2 file'],
  ['of the wrong type', loadPanorama, {}, 2 ** 17, 'it is not a Radiance HDR'],
])(
  'a download %s is refused and dropped before its end',
  { timeout: 10_000 },
  async (_, load, headers, sent, cause) => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const refused = expect(load(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`)).rejects.toThrow(cause);
    const [, response] = await once(server, 'request');
    // The response is never ended, so only the reader can close it.
    response.writeHead(200, headers).flushHeaders();
    response.write(Buffer.alloc(sent));
    await Promise.all([refused, once(response, 'close')]);
    server.close();
  },
);

test('a download of many pieces is read whole', async () => {
  const image = {
    width: 256,
    height: 128,
    channels: 4,
    data: new Float32Array(2 ** 17).map((_, i) => Math.sin(i) ** 2),
  };
  writeFileSync(at('served.exr'), encodeExr(image));
  const { url, close } = await serveFolder(at());
  const { data } = await loadPanorama(`${url}served.exr`).finally(close);
  expect(Buffer.from(data.buffer).equals(Buffer.from(image.data.buffer))).toBe(true);
});
