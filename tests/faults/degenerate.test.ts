// Scenes that are valid but odd. Those that are refused are in scene/gltf-faults.test.ts.

import { readFileSync, writeFileSync } from 'node:fs';
import { decodeExr } from '@lambent/scene/exr';
import { expect, test } from 'vitest';
import { lambent } from '../support/cli';
import { expectClose } from '../support/close';
import { scratchFolder } from '../support/files';
import { gltf } from '../support/gltf';

const at = scratchFolder();
const SQUARE = [-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, -1, 0, 1, 1, 0, -1, 1, 0];

/** A white square that fills the view, with 1 lux on its middle from a lamp 100 m away. */
const wall = ({ positions = SQUARE, normals, range, origin = [0, 0, 0] }) =>
  gltf(({ accessor }) => ({
    extensionsUsed: ['KHR_lights_punctual'],
    extensions: { KHR_lights_punctual: { lights: [{ type: 'point', intensity: 1e4, range }] } },
    materials: [{ pbrMetallicRoughness: { metallicFactor: 0 } }],
    meshes: [
      {
        primitives: [
          { material: 0, attributes: { POSITION: accessor(positions, 3), NORMAL: normals && accessor(normals, 3) } },
        ],
      },
    ],
    cameras: [{ type: 'perspective', perspective: { yfov: 0.5, znear: 0.1 } }],
    nodes: [
      { translation: origin, children: [1, 2, 3] },
      { mesh: 0 },
      { camera: 0, translation: [0, 0, 2] },
      { translation: [0, 0, 100], extensions: { KHR_lights_punctual: { light: 0 } } },
    ],
  }));

function run(json, ...words) {
  writeFileSync(at('scene.gltf'), JSON.stringify(json));
  return lambent(...words, at('scene.gltf'));
}

function expectEvenLight(path) {
  const { status, stderr } = lambent('render', path, '-o', at('out.exr'), '--size', '8x8', '--model', 'lambert');
  expect(status, stderr).toBe(0);
  expectClose(
    decodeExr(readFileSync(at('out.exr'))).data.filter((_, i) => i % 4 === 1),
    Array(64).fill(1 / Math.PI),
    0.01,
  );
}

test.each([
  ['triangles of no area among the rest', { positions: [...Array(9).fill(0.5), ...SQUARE, 0, 0, 1, 1, 0, 1, 2, 0, 1] }],
  ['zero normals', { normals: Array(18).fill(0) }],
  ['NaN normals', { normals: Array(18).fill(NaN) }],
  ['a light of zero range', { range: 0 }],
  ['a place 100 km from the origin', { origin: [1e5, 20, -1e5] }],
])('%s changes neither a render nor a bake', (_, oddity) => {
  expect(run(wall(oddity), 'bake', 'lightmap', '-o', at('lit.glb'), '--size', 32, '--samples', 4).status).toBe(0);
  for (const path of ['scene.gltf', 'lit.glb']) expectEvenLight(at(path));
});

test.each([
  ['no nodes', { asset: { version: '2.0' } }],
  ['only triangles of no area', wall({ positions: Array(9).fill(1) })],
])('a scene with %s renders as its sky, and has nothing to bake', (_, json) => {
  expect(run(json, 'render', '-o', at('out.exr'), '--size', '2x2', '--sky', 0.5).status).toBe(0);
  expect([...decodeExr(readFileSync(at('out.exr'))).data.slice(0, 4)]).toEqual([0.5, 0.5, 0.5, 1]);
  expect(run(json, 'bake', 'lightmap', '-o', at('none.glb'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('scene.gltf: There is nothing to bake'),
  });
});
