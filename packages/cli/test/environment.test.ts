import { readFileSync, writeFileSync } from 'node:fs';
import { evaluateSH9, scale } from '@lambent/math';
import { decodeExr } from '@lambent/scene/exr';
import { decodeHdr, encodeHdr } from '@lambent/scene/hdr';
import { decodeEnvironment } from '@lambent/scene/ktx2';
import { decodeProfile } from '@lambent/scene/table';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { lambent } from '../../../tests/support/cli';
import { expectClose } from '../../../tests/support/close';
import { scratchFolder } from '../../../tests/support/files';
import { gltf } from '../../../tests/support/gltf';
import { iesText } from '../../../tests/support/ies';
import { compass, paintPanorama } from '../../../tests/support/panoramas';
import { pixelAt } from '../../../tests/support/scenes';

const at = scratchFolder();
const SKY = encodeHdr(paintPanorama(128, compass));
writeFileSync(at('sky.HDR'), SKY);
writeFileSync(
  at('lamp.ies'),
  iesText([0, 180], [0], () => 100),
);
const lamp = gltf(({ triangle }) => ({
  extensionsUsed: ['KHR_lights_punctual'],
  extensions: { KHR_lights_punctual: { lights: [{ type: 'point', name: 'lamp', intensity: 0 }] } },
  meshes: [triangle()],
  cameras: [{ type: 'orthographic', orthographic: { xmag: 0.01, ymag: 0.01, znear: 0, zfar: 9 } }],
  nodes: [{ mesh: 0 }, { translation: [0.25, 0.25, 2], camera: 0, extensions: { KHR_lights_punctual: { light: 0 } } }],
  scenes: [{ nodes: [0, 1] }],
}));
writeFileSync(at('lamp.gltf'), JSON.stringify(lamp));

test('bake env writes the cube, SH9 and a preview', async () => {
  const { status } = lambent(
    'bake',
    'env',
    at('sky.HDR'),
    '-o',
    at('sky.ktx2'),
    '--size',
    32,
    '--sh',
    at('sh.json'),
    '--preview',
    at('sky.png'),
  );
  expect(status).toBe(0);
  expect(decodeEnvironment(readFileSync(at('sky.ktx2'))).levels.map(({ size }) => size)).toEqual([32, 16, 8]);
  expectClose(
    evaluateSH9(JSON.parse(readFileSync(at('sh.json'))).coefficients, [0, 1, 0]),
    compass([0, 2 / 3, 0]),
    0.01,
  );
  expect(await sharp(at('sky.png')).metadata()).toMatchObject({ width: 1024, height: 512 });
});

test.each(['sky.HDR', 'sky.ktx2'])('render --env %s lights the scene, turned and scaled', (env) => {
  lambent(
    'render',
    at('lamp.gltf'),
    '-o',
    at('lit.hdr'),
    '--size',
    1,
    '--model',
    'lambert',
    '--env',
    at(env),
    '--env-rotation',
    -90,
    '--env-intensity',
    2,
  );
  expectClose(decodeHdr(readFileSync(at('lit.hdr'))).data, scale(compass([2 / 3, 0, 0]), 2), 0.015);
});

test('render --ies gives a light its candela', () => {
  lambent(
    'render',
    at('lamp.gltf'),
    '-o',
    at('lit.exr'),
    '--size',
    1,
    '--model',
    'lambert',
    '--ies',
    `lamp=${at('lamp.ies')}`,
  );
  expectClose(pixelAt(decodeExr(readFileSync(at('lit.exr'))), 0, 0), Array(3).fill(100 / 4 / Math.PI), 1e-3);
});

test('bake ies reports lumens, keeps candela and draws the plot', () => {
  const { stdout } = lambent('bake', 'ies', at('lamp.ies'), '-o', at('lamp.png'), '--plot', at('lamp.svg'), '--json');
  expectClose(JSON.parse(stdout).lumens, 400 * Math.PI, 1e-6);
  expect(decodeProfile(readFileSync(at('lamp.png'))).data[7]).toBe(100);
  expect(readFileSync(at('lamp.svg'), 'utf8')).toContain('1257 lm');
});

test("bake dfg writes Babylon's PNG with its gamma", async () => {
  lambent('bake', 'dfg', '-o', at('dfg.png'), '--size', 1, '--target', 'babylon');
  const [red, green] = await sharp(at('dfg.png')).raw().toBuffer();
  expectClose(
    [red, green].map((byte) => (byte / 255) ** 2.2),
    [0.022, 0.857],
    0,
    0.008,
  );
});

test.each([
  [['bake', 'env', at('half.hdr'), '-o', at('x.ktx2')], /half\.hdr: it ends before its last row/],
  [['bake', 'env', at('lamp.ies'), '-o', at('x.ktx2')], /lamp\.ies: it is not a Radiance HDR/],
  [['bake', 'env', at('sky.HDR'), '-o', at('x.ktx2'), '--size', 100], /--size.*power of two/],
  [['bake', 'env', at('sky.png'), '-o', at('x.ktx2'), '--preview', at('sky.png')], /--preview.*is an input/],
  [['bake', 'ies', at('sky.HDR'), '-o', at('x.exr')], /sky\.HDR: it has no TILT= line/],
  [['render', at('lamp.gltf'), '-o', at('sky.HDR'), '--env', at('sky.HDR')], /is an input/],
  [['render', at('lamp.gltf'), '-o', at('x.png'), '--ies', `bulb=${at('lamp.ies')}`], /one of "lamp"/],
  [['render', at('lamp.gltf'), '-o', at('x.png'), '--env-rotation', 9], /Add --env/],
])('bad command %# ends with one message', (args, message) => {
  writeFileSync(at('half.hdr'), SKY.subarray(0, SKY.length / 2));
  const { status, stderr } = lambent(...args);
  expect([status, stderr.trim().split('\n').length]).toEqual([1, 1]);
  expect(stderr).toMatch(message);
});
