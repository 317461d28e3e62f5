// Small files that claim too much. Each is given to the command line under a cap on memory and time.

import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { encodeExr } from '@lambent/scene/exr';
import { expect, test } from 'vitest';
import { CLI } from '../support/cli';
import { scratchFolder } from '../support/files';
import { bytesOf, dataUri, gltf, png } from '../support/gltf';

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
  bytes.set(new Uint8Array(Int32Array.of(width - 1, height - 1).buffer), bytes.indexOf('dataWindow') + 29);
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

test.each([
  ['bake env', 'wide.hdr', '#?RADIANCE\n\n-Y 20000 +X 40000\n', '40000×20000, and the limit is 16384'],
  ['bake env', 'wide.exr', exrClaiming(30000, 15000), '30000×15000, and the limit is 16384'],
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
  const output = at({ 'bake env': 'out.ktx2', 'bake ies': 'out.exr', render: 'out.png' }[command] ?? 'out.glb');
  const reporter = new URL('../support/peak-memory.js', import.meta.url).href;
  const args = ['--max-old-space-size=128', '--import', reporter, CLI, ...command.split(' '), at(name), '-o', output];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 30_000 });
  expect(stderr).toMatch(/^lambent: [^\n]+\n$/);
  expect(stderr).toContain(cause);
  expect(status).toBe(1);
  expect(Number.parseFloat(stdout)).toBeLessThan(250);
});
