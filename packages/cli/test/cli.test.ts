import { existsSync, linkSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decodeExr } from '@lambent/scene/exr';
import { decodeAttenuation, decodeCookie } from '@lambent/scene/table';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { lambent } from '../../../tests/support/cli';
import { expectClose } from '../../../tests/support/close';
import { scratchFolder } from '../../../tests/support/files';
import { gltf, png } from '../../../tests/support/gltf';
import { pixelAt } from '../../../tests/support/scenes';

const at = scratchFolder();

function save(name, content) {
  writeFileSync(
    at(name),
    typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
  );
  return at(name);
}

const model = (rest = {}, material = {}) =>
  gltf(({ triangle }) => ({
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [0.5, 0.25, 1, 1], metallicFactor: 0 }, ...material }],
    meshes: [triangle({}, { material: 0 })],
    ...rest,
  }));
const textured = (uri) => model({ images: [{ uri }], textures: [{ source: 0 }] }, { emissiveTexture: { index: 0 } });

const BARE = save('bare ❤.GLTF', model());
const LIT = save(
  'lit.gltf',
  model({
    extensionsUsed: ['KHR_lights_punctual'],
    extensions: { KHR_lights_punctual: { lights: [{ type: 'directional', intensity: 1 }] } },
    cameras: [{ type: 'orthographic', orthographic: { xmag: 0.2, ymag: 0.1, znear: 0, zfar: 9 } }],
    nodes: [
      { mesh: 0, extensions: { KHR_lights_punctual: { light: 0 } } },
      { name: 'close', camera: 0, translation: [0.3, 0.3, 1] },
      { name: 'away', camera: 0, translation: [5, 0, 1] },
    ],
    scenes: [{ nodes: [0, 1, 2] }],
  }),
);
const PIXEL = await png(1, 1, [1, 2, 3, 255]);

function renderExr(...args) {
  expect(lambent('render', ...args, '-o', at('out.exr'), '--samples', 1).status).toBe(0);
  return decodeExr(readFileSync(at('out.exr')));
}

test('an EXR is linear radiance, through the first camera and in its shape', () => {
  const image = renderExr(LIT, '--model', 'lambert', '--exposure', 5);
  expect([image.width, image.height]).toEqual([1024, 512]);
  expectClose(pixelAt(image, 9, 9, 4), [0.5 / Math.PI, 0.25 / Math.PI, 1 / Math.PI, 1], 1e-6);
  expect(pixelAt(renderExr(LIT, '--size', 2, '--camera', 'away', '--sky', 3), 0, 0, 4)).toEqual([3, 3, 3, 1]);
  expect(pixelAt(renderExr(LIT, '--size', 2, '--camera', 1, '--transparent'), 0, 0, 4)).toEqual([0, 0, 0, 0]);
});

test('a PNG is exposed, tone-mapped and sRGB, and missing folders are made', async () => {
  const output = at('new', 'folder', 'OUT.PNG');
  const { stdout, stderr } = lambent(
    'render',
    LIT,
    '-o',
    output,
    '--size',
    '1x1',
    '--model',
    'lambert',
    '--tone-map',
    'none',
    '--quiet',
  );
  expect(stdout + stderr).toBe('');
  expect([...(await sharp(output).raw().toBuffer())]).toEqual([188, 137, 255, 255]);
});

test('a scene with no light gets the studio and says so, unless --sky is given', () => {
  const { stdout, stderr } = lambent('render', BARE, '-o', at('bare.png'), '--size', '8x6', '--json');
  expect(JSON.parse(stdout)).toMatchObject({ width: 8, height: 6, triangles: 1, lighting: 'studio' });
  expect(stderr).toContain('studio');
  expect(Math.max(...renderExr(BARE, '--size', 8, '--sky', 0).data.filter((_, i) => i % 4 < 3))).toBe(0);
});

test('tables are baked from built-in curves and from a spreadsheet', () => {
  lambent('bake', 'attenuation', '--size', 5, '-o', at('builtin.ktx2'));
  expectClose(
    decodeAttenuation(readFileSync(at('builtin.ktx2'))).data,
    [1, 1 / 7.25, 1 / 13.5, 0.25 / 0.36 / 19.75, 0],
    1e-6,
  );
  lambent(
    'bake',
    'attenuation',
    '--size',
    5,
    '-o',
    at('user.json'),
    '--curve',
    save('curve.csv', '\ufeffLampe\r\nd;Wert\r\n0;2\r\n0,5;1,5\r\n1;0\r\n'),
  );
  expect(JSON.parse(readFileSync(at('user.json'), 'utf8')).data.slice(0, 2)).toEqual([2, 1.5]);
});

test("a cookie's angles are across the whole cone", () => {
  lambent('bake', 'cookie', '--inner', 0, '--outer', 90, '--size', 5, '-o', at('cookie.exr'));
  const edge = ((1 / Math.hypot(1, 0.4) - Math.SQRT1_2) / (1 - Math.SQRT1_2)) ** 2;
  expectClose(decodeCookie(readFileSync(at('cookie.exr'))).data.slice(10, 15), [0, edge, 1, edge, 0], 1e-5);
});

test.each([[], ['render'], ['bake'], ['bake', 'attenuation'], ['bake', 'cookie']].map((words) => [words]))(
  '%j has help with an example',
  (words) => {
    expect(lambent(...words, '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('Example:\n  lambent '),
    });
  },
);

test.each([
  [['render', at('gone.glb')], 'gone.glb: there is no such file'],
  [['render', at()], 'this is a folder'],
  [['render', BARE, '--size', '99999x10'], '--size'],
  [['render', BARE, '--samples', '0'], '--samples'],
  [['render', BARE, '--sky', '0,5'], '--sky'],
  [['render', BARE, '--exposure', 'bright'], '--exposure'],
  [['render', BARE, '--model', 'toon'], 'blinn-phong'],
  [['render', BARE, '--sise', '5'], 'Did you mean --size'],
  [['render', LIT, '--camera', 'top'], '"close", "away"'],
  [['render', BARE, '-o', at('out.gif')], '.png or .jpg'],
  [['render', BARE, '-o', at('lit.gltf', 'out.png')], 'not a folder'],
  [['bake', 'attenuation', '--curve', 'linear'], '--curve linear'],
  [['bake', 'attenuation', '--curve', save('bad.csv', '0,1\n0.5,?\n1,0')], 'bad.csv: line 2'],
  [['bake', 'attenuation', '--curve', save('bright.csv', '0,2\n1,0')], 'Use EXR'],
  [['bake', 'cookie', '--inner', '50'], '--inner 50 is wider than --outer 30'],
])('%j fails with one line, and keeps the earlier output', (args, cause) => {
  const earlier = save('earlier.png', 'earlier');
  const { status, stdout, stderr } = lambent(...args, ...(args.includes('-o') ? [] : ['-o', earlier]));
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^lambent: [^\n]+\n$/);
  expect(stderr).toContain(cause);
  expect(readFileSync(earlier, 'utf8')).toBe('earlier');
  expect(readdirSync(at()).filter((name) => name.startsWith('earlier'))).toEqual(['earlier.png']);
});

test('output never replaces an input: not a curve, a texture or a link to one', () => {
  const curve = save('points.json', '[[0,1],[1,0]]');
  expect(lambent('bake', 'attenuation', '--curve', curve, '-o', curve).stderr).toContain('is an input');
  linkSync(save('map.png', PIXEL), at('alias.png'));
  for (const name of ['map.png', 'alias.png'])
    expect(lambent('render', save('mapped.gltf', textured('map.png')), '-o', at(name)).stderr).toContain('is an input');
  expect([readFileSync(at('map.png')), readFileSync(curve, 'utf8')]).toEqual([PIXEL, '[[0,1],[1,0]]']);
});

test('reading outside the folder takes --allow-dir', () => {
  mkdirSync(at('inner'));
  save('outer.png', PIXEL);
  const args = ['render', save('inner/model.gltf', textured('../outer.png')), '-o', at('allowed.png'), '--size', 2];
  expect(JSON.parse(lambent(...args, '--json').stdout).error).toContain('--allow-dir');
  expect(existsSync(at('allowed.png'))).toBe(false);
  expect(lambent(...args, '--allow-dir', at()).status).toBe(0);
});

test('names from files put no control codes on the terminal', () => {
  const { stderr } = lambent(
    'render',
    save('codes.gltf', model({ extensionsUsed: ['A\u001b[2J\u009bB'] })),
    '-o',
    at('codes.png'),
    '--size',
    2,
  );
  expect(stderr).toContain('A\\u001b[2J\\u009bB');
});

test('spaces, other scripts and upper-case extensions in paths make no difference', () => {
  mkdirSync(at('模型 №1 #%'));
  const [plain, odd] = [
    ['twin.gltf', 'twin.png'],
    ['模型 №1 #%/Лампа 1.GLTF', '模型 №1 #%/图 1.PNG'],
  ].map(([model, picture]) => {
    expect(lambent('render', save(model, readFileSync(LIT)), '-o', at(picture), '--size', 8).status).toBe(0);
    return readFileSync(at(picture));
  });
  expect(odd).toEqual(plain);
});
