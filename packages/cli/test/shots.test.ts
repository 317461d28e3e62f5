// Product shots: formats, cameras, batches and recipes.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { decodeExr } from '@lambent/scene/exr';
import { loadGltf } from '@lambent/scene/gltf';
import { encodeHdr } from '@lambent/scene/hdr';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { lambent } from '../../../tests/support/cli';
import { expectClose } from '../../../tests/support/close';
import { fixture, scratchFolder } from '../../../tests/support/files';
import { gltf, png, withVariants } from '../../../tests/support/gltf';
import { paintPanorama } from '../../../tests/support/panoramas';
import { channelOf, pixelAt } from '../../../tests/support/scenes';

const at = scratchFolder();

function save(name, content) {
  mkdirSync(at(name, '..'), { recursive: true });
  writeFileSync(at(name), content instanceof Uint8Array ? content : JSON.stringify(content));
  return at(name);
}

/** A triangle with corners at the origin, +X and +Y. */
const triangle = (material = {}, rest = {}) =>
  gltf((parts) => ({
    materials: [{ pbrMetallicRoughness: { baseColorFactor: [0.5, 0.5, 0.5, 1], metallicFactor: 0 }, ...material }],
    meshes: [parts.triangle({}, { material: 0 })],
    nodes: [{ name: 'Sail', mesh: 0 }],
    ...rest,
  }));
const SAIL = save('sail.gltf', triangle());
const SMALL = ['--size', 24, '--samples', 8];
const HEAD_ON = ['--from', '0.25,0.25,1', '--to', '0.25,0.25,0', '--fov', 1, '--size', 4, '--model', 'lambert'];

function json(...args) {
  const { status, stdout } = lambent(...args, '--json');
  return { status, ...JSON.parse(stdout) };
}

function exr(...args) {
  const { status, stderr } = lambent('render', ...args, '-o', at('out.exr'));
  expect(status, stderr).toBe(0);
  return decodeExr(readFileSync(at('out.exr')));
}

test('--json says which mode ran', () => {
  const modeOf = (...flags) => json('render', SAIL, '-o', at('mode.png'), ...SMALL, ...flags);
  expect(modeOf()).toMatchObject({ status: 0, mode: 'traced', lighting: 'studio', exposure: 0 });
  expect([
    modeOf('--mode', 'realtime').mode,
    modeOf('--model', 'urp').mode,
    modeOf('--model', 'urp', '--bounces', 1).mode,
  ]).toEqual(['realtime', 'realtime', 'traced']);
});

test.each([
  ['png', 'png', 0],
  ['JPG', 'jpeg', 1],
  ['webp', 'webp', 2],
  ['avif', 'heif', 2],
])('a .%s has the background that was asked for', { tags: ['long'] }, async (extension, format, tolerance) => {
  const path = at(`shot.${extension}`);
  expect(
    lambent('render', SAIL, '-o', path, '--size', 64, '--samples', 1, '--background', 'F4C1EA', '--exposure', 3).status,
  ).toBe(0);
  expect((await sharp(path).metadata()).format).toBe(format);
  const corner = await sharp(path).extract({ left: 63, top: 0, width: 1, height: 1 }).removeAlpha().raw().toBuffer();
  expectClose(corner, [0xf4, 0xc1, 0xea], 0, tolerance);
});

test('--ground puts a shadow in the alpha of a .webp', { tags: ['long'] }, async () => {
  const alphaOf = async (...flags) => {
    expect(
      lambent('render', SAIL, '-o', at('clear.webp'), ...SMALL, '--padding', 0.25, '--transparent', ...flags).status,
    ).toBe(0);
    return (await sharp(readFileSync(at('clear.webp'))).stats()).channels[3].mean;
  };
  expect(await alphaOf('--ground')).toBeGreaterThan(1.1 * (await alphaOf()));
});

test('--orbit is in degrees, and --seed and --no-denoise reach the tracer', { tags: ['long'] }, () => {
  const coverage = (orbit) =>
    channelOf(exr(SAIL, ...SMALL, '--transparent', '--orbit', orbit, '--fov', 1), 3).reduce((a, b) => a + b) / 576;
  // The triangle is half of a square that fills 0.88 of each side.
  expectClose([coverage('0,0'), coverage('-60,0'), coverage('180,0')], [0.88 ** 2 / 2, 0.88 ** 2 / 4, 0], 0.03);
  const [a, b, c] = [[], ['--seed', 1], ['--no-denoise']].map((flags) => exr(SAIL, ...SMALL, ...flags).data);
  expect([a.every((value, i) => value === b[i]), a.every((value, i) => value === c[i])]).toEqual([false, false]);
});

test('a batch names each picture, goes on past a bad file, and has the bytes of single shots', () => {
  const chair = withVariants();
  chair.extensions.KHR_materials_variants.variants[1].name = '../Deep: sea';
  const models = [save('chair.gltf', chair), save('broken.glb', Uint8Array.of(1, 2, 3)), SAIL];
  const { status, outputs, errors } = json(
    'render',
    ...models,
    '-o',
    at('batch/{name}-{variant}-{frame}.png'),
    '--variant',
    'all',
    '--turntable',
    2,
    ...SMALL,
  );
  const names = ['chair-Forest', 'chair-__Deep_ sea', 'sail-default'].flatMap((name) => [
    `${name}-000.png`,
    `${name}-001.png`,
  ]);
  expect([status, readdirSync(at('batch')).sort()]).toEqual([1, names.toSorted()]);
  expect(outputs.map(({ output }) => output)).toEqual(names.map((name) => at('batch', name)));
  expect(outputs[3]).toMatchObject({
    input: models[0],
    variant: '../Deep: sea',
    frame: 1,
    exposure: outputs[2].exposure,
  });
  expect(errors).toMatchObject([{ input: models[1], error: expect.stringContaining('broken.glb: it is not glTF') }]);
  expect(lambent('render', SAIL, '-o', at('one-{frame}.png'), '--turntable', 2, '--threads', 1, ...SMALL).status).toBe(
    0,
  );
  expect(readFileSync(at('one-000.png'))).toEqual(readFileSync(at('batch/sail-default-000.png')));
});

test.each([
  [[SAIL, save('other/sail.glb', triangle())], '{name}.png', 'sail.glb would be written there. Render them apart.'],
  [[SAIL, save('second.gltf', triangle())], 'one.png', 'Put {name} in the path.'],
  [[SAIL, '--turntable', 3], '{name}.png', 'every frame would be written there. Put {frame} in the path.'],
  [[save('looks.gltf', withVariants()), '--variant', 'all'], 'one.png', 'Put {variant} in the path.'],
  [[SAIL, '--transparent'], 'one.jpg', '--transparent needs alpha, which .jpg lacks'],
  [[SAIL, '--background', 'rgba(0,0,0,0.5)'], 'one.png', 'Give an opaque colour'],
  [[SAIL, '--from', '1,2'], 'one.png', 'Give 3 numbers with commas between them'],
  [[SAIL, '--to', '1,2,3'], 'one.png', '--to needs --from'],
  [[SAIL, '--mode', 'realtime', '--ground'], 'one.png', '--mode realtime has no --ground'],
  [
    [SAIL, '--recipe', save('bad.json', { lights: [{ type: 'rect', size: 2 }] })],
    'one.png',
    'bad.json: lights[0].size is 2',
  ],
  [[SAIL, '--recipe', save('stray.json', { objects: { 'Mast*': {} } })], 'one.png', 'objects["Mast*"] matches no node'],
])('mistake %# is refused before any work', { tags: ['long'] }, (args, name, message) => {
  const { status, stderr } = lambent('render', ...args, '-o', at('refused', name));
  expect([status, stderr, existsSync(at('refused'))]).toEqual([1, expect.stringContaining(message), false]);
});

test('a picture never replaces the texture of another model in its batch', async () => {
  const texture = await png(1, 1, [1, 2, 3, 255]);
  save('shop/first.png', texture);
  const textured = triangle(
    { emissiveTexture: { index: 0 } },
    { images: [{ uri: 'first.png' }], textures: [{ source: 0 }] },
  );
  const { status, stderr } = lambent(
    'render',
    save('shop/first.gltf', triangle()),
    save('shop/second.gltf', textured),
    '-o',
    at('shop/{name}.png'),
  );
  expect([status, stderr]).toEqual([1, expect.stringContaining('first.png: that file is an input')]);
  expect(readFileSync(at('shop/first.png')).equals(texture)).toBe(true);
});

test('a recipe lights a render, and flags override it', { tags: ['long'] }, () => {
  save('lit/sky.hdr', encodeHdr(paintPanorama(64, ([x]) => (x > 0 ? [2, 2, 2] : [0, 0, 0]))));
  const sun = { type: 'directional', intensity: Math.PI };
  const recipe = save('lit/recipe.json', {
    environment: { image: 'sky.hdr', rotation: -90, intensity: 3 },
    lights: [sun],
  });
  const seen = (...flags) => pixelAt(exr(SAIL, ...HEAD_ON, '--recipe', recipe, ...flags), 2, 2)[0] / 0.5;
  expectClose(
    [seen(), seen('--env-rotation', 90), seen('--env-intensity', 1), seen('--sky', 0.5)],
    [7, 1, 3, 1.5],
    0.02,
  );
});

test("a recipe's area light and sun are baked, and the baked file is not lit by them twice", { tags: ['long'] }, () => {
  const lights = [
    { type: 'disk', position: [0.25, 0.25, 2], size: [4, 4], intensity: 2 },
    { type: 'directional', intensity: Math.PI },
  ];
  const recipe = save('bake.json', { lights });
  expect(json('bake', 'lightmap', SAIL, '-o', at('lit.glb'), '--size', 32, '--recipe', recipe)).toMatchObject({
    status: 0,
    lighting: 'scene',
  });
  const seen = (...args) => pixelAt(exr(...args, ...HEAD_ON), 2, 2)[0] / 0.5;
  expectClose(
    [seen(SAIL, '--recipe', recipe), seen(at('lit.glb')), seen(at('lit.glb'), '--recipe', recipe)],
    [2, 2, 2],
    0.02,
  );
});

test('a live light is left out of the lightmap, and shines once with or without its recipe', {
  tags: ['long'],
}, async () => {
  const sun = { type: 'directional', intensity: Math.PI };
  const recipe = save('live.json', { lights: [sun, { ...sun, intensity: 2 * Math.PI, bake: 'live' }] });
  expect(lambent('bake', 'lightmap', SAIL, '-o', at('live.glb'), '--size', 32, '--recipe', recipe).status).toBe(0);
  const seen = (...args) => pixelAt(exr(at('live.glb'), ...args, ...HEAD_ON), 2, 2)[0] / 0.5;
  expectClose([seen(), seen('--recipe', recipe)], [3, 3], 0.02);
  expectClose(Math.max(...(await loadGltf(at('live.glb'))).meshes[0].lightmap.data), Math.PI, 0.02);
});

test("a recipe's lights can replace the scene's own, and count once in the file baked with it", {
  tags: ['long'],
}, () => {
  const sun = { type: 'directional', intensity: Math.PI };
  const bake = (input, output, recipe) =>
    lambent('bake', 'lightmap', input, '-o', at(output), '--size', 32, '--recipe', recipe);
  const seen = (...args) => pixelAt(exr(...args, ...HEAD_ON), 2, 2)[0] / 0.5;
  const lit = save(
    'bright.gltf',
    triangle(
      {},
      {
        extensions: { KHR_lights_punctual: { lights: [{ ...sun, intensity: 4 * Math.PI }] } },
        extensionsUsed: ['KHR_lights_punctual'],
        nodes: [{ mesh: 0, extensions: { KHR_lights_punctual: { light: 0 } } }],
      },
    ),
  );
  const [adding, replacing] = [true, false].map((sceneLights) =>
    save(`${sceneLights}.json`, { sceneLights, lights: [sun] }),
  );
  expect(bake(lit, 'replaced.glb', replacing).status).toBe(0);
  const baked = at('replaced.glb');
  expectClose(
    [seen(lit, '--recipe', adding), seen(lit, '--recipe', replacing), seen(baked), seen(baked, '--recipe', replacing)],
    [5, 1, 1, 1],
    0.02,
  );
});

test("--studio takes the place of a file's lights", { tags: ['long'] }, () => {
  const sun = {
    extensions: { KHR_lights_punctual: { lights: [{ type: 'directional', intensity: 1e4 }] } },
    extensionsUsed: ['KHR_lights_punctual'],
  };
  const lit = save(
    'sunny.gltf',
    triangle({}, { ...sun, nodes: [{ mesh: 0, extensions: { KHR_lights_punctual: { light: 0 } } }] }),
  );
  expect(exr(lit, ...SMALL, '--studio').data).toEqual(exr(SAIL, ...SMALL).data);
  expect(Math.max(...exr(lit, ...SMALL).data)).toBeGreaterThan(1000);
});

test('a recipe leaves a moving mesh out of an occlusion bake', { tags: ['long'] }, () => {
  const { nodes } = JSON.parse(readFileSync(fixture('glass-window.gltf'), 'utf8'));
  const file = save('two.gltf', {
    ...JSON.parse(readFileSync(fixture('glass-window.gltf'), 'utf8')),
    nodes: nodes.map((node, i) => ({ ...node, name: `part ${i}` })),
  });
  const meshesWith = (objects) =>
    json('bake', 'ao', file, '-o', at('ao.glb'), '--size', 32, '--recipe', save('ao.json', { objects })).meshes;
  expect([meshesWith({}), meshesWith({ 'part 1': { bake: 'moving' } })]).toEqual([2, 1]);
});

test.each(['traced', 'realtime'])('--animation and --time pose a scene in the %s mode', (mode) => {
  const sliding = gltf(({ accessor }) => ({
    animations: [
      {
        name: 'Slide',
        samplers: [{ input: accessor([0, 2], 1), output: accessor([-4, 0, 0, 4, 0, 0], 3) }],
        channels: [{ sampler: 0, target: { node: 0, path: 'translation' } }],
      },
    ],
  }));
  const path = save('sliding.gltf', sliding);
  const alphaAt = (...flags) => pixelAt(exr(path, ...HEAD_ON, '--mode', mode, '--transparent', ...flags), 1, 1, 4)[3];
  expect([alphaAt('--animation', 'Slide'), alphaAt('--time', 1)]).toEqual([0, 1]);
  expect(json('render', path, '-o', at('pose.png'), '--animation', 'Walk').error).toContain('Choose from "Slide"');
});
