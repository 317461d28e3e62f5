import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { AccessError, paintImage } from '@lambent/scene';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { loadGltf } from '@lambent/scene/gltf';
import { encodePng } from '@lambent/scene/png';
import { loadRecipe } from '@lambent/scene/recipe';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { fixture, scratchFolder } from '../../../tests/support/files';

const bytesOf = (json) => new TextEncoder().encode(typeof json === 'string' ? json : JSON.stringify(json));
const schema = JSON.parse(readFileSync(new URL('../dist/recipe.schema.json', import.meta.url), 'utf8'));
const fitsSchema = new Ajv().compile(schema);

const inScratch = scratchFolder();
const IES = 'IESNA:LM-63-2002\nTILT=NONE\n1 -1 1 2 1 1 2 0 0 0\n1 1 0\n0 180\n0\n70 70\n';

test('a recipe reads the files beside it, whatever their names, and fits the published schema', async () => {
  const folder = inScratch();
  mkdirSync(join(folder, 'my parts'));
  writeFileSync(
    join(folder, 'my parts', '50% #1.png'),
    encodePng(paintImage(2, 1, (u) => [u > 0.5, u > 0.5, u > 0.5])),
  );
  for (const name of ['lamp.ies', 'sky.hdr']) writeFileSync(join(folder, name), IES);
  const json = {
    $schema: 'recipe.schema.json',
    environment: { image: 'sky.hdr', rotation: 90 },
    lights: [
      { type: 'rect', position: [0, 2, 0], direction: [0, -1, 0], size: [2, 1], intensity: 300 },
      { type: 'spot', cookie: 'my parts\\50% #1.png', profile: join(folder, 'lamp.ies') },
    ],
    objects: { 'Door*': { bake: 'moving' }, Hills: { texelScale: 0.1 }, Sun: { bake: 'mixed' } },
  };
  writeFileSync(join(folder, 'recipe.json'), JSON.stringify(json));
  const read = [];
  const { environment, lights, objects } = await loadRecipe(join(folder, 'recipe.json'), {
    onRead: (url) => read.push(url),
  });
  expect(fitsSchema(json)).toBe(true);
  expect(environment).toEqual({ image: pathToFileURL(join(folder, 'sky.hdr')), rotation: Math.PI / 2 });
  expect([lights[0], [...lights[1].cookie.data], lights[1].profile.data[0], objects, read.length]).toEqual([
    json.lights[0],
    [0, 1],
    70,
    json.objects,
    3,
  ]);

  const inner = join(folder, 'my parts', 'recipe.json');
  writeFileSync(inner, JSON.stringify({ environment: { image: '../sky.hdr' } }));
  await expect(loadRecipe(inner)).rejects.toThrow(AccessError);
  await expect(loadRecipe(inner, { allowedFolders: [folder] })).resolves.toBeDefined();
  writeFileSync(inner, JSON.stringify({ lights: [{ type: 'spot' }, { type: 'spot', cookie: 'gone.png' }] }));
  await expect(loadRecipe(inner)).rejects.toThrow('recipe.json: lights[1].cookie "gone.png": there is no such file');
});

test.each([
  [{ light: [] }, 'light is not a field. Choose from $schema, environment, sky, lights, sceneLights, objects.'],
  [{ lights: [{ type: 'point' }, {}] }, 'lights[1].type is missing.'],
  [
    { lights: [{ type: 'area' }] },
    'lights[0].type is "area", but must be one of directional, point, spot, rect, disk.',
  ],
  [{ lights: [{ type: 'rect', size: [1, 0] }] }, 'lights[0].size[1] is 0, but must be a number above 0.'],
  [{ lights: [{ type: 'point', position: [1, 2] }] }, 'lights[0].position is [1,2], but must be a list of 3 numbers.'],
  [
    { lights: [{ type: 'point', intensity: '300' }] },
    'lights[0].intensity is "300", but must be a number of at least 0.',
  ],
  [{ lights: [{ type: 'spot', outerConeAngle: 30 }] }, 'lights[0].outerConeAngle is 30, but must be in radians'],
  [{ objects: { 'Door*': { bake: 'no' } } }, 'objects["Door*"].bake is "no", but must be one of static, moving'],
  [{ objects: { constructor: { visible: 0 } } }, 'objects.constructor.visible is 0'],
  [{ environment: [] }, 'environment is a list, but must be an object.'],
  [{ environment: 'sky.hdr' }, 'environment is "sky.hdr", but must be an object.'],
  [null, 'it is null, but must be an object.'],
])('%j is refused by its path, and by the published schema', async (json, message) => {
  await expect(loadRecipe(bytesOf(json))).rejects.toThrow(message);
  expect(fitsSchema(json)).toBe(false);
});

test.each([
  ['{\n  "sky": 1,\n  "sky": 2\n}', 'line 3: sky is there twice.'],
  ['{\n  "sky": 1\n  "lights": []\n}', 'line 3, column 3 is not valid JSON: comma expected'],
  ['{ “sky”: 1 }', 'line 1, column 3 is not valid JSON'],
  ['{ "sky": 0,5 }', 'line 1, column 12 is not valid JSON'],
  ['{ "lights": [{ "type": "spot", "direction": [0, 0, 0] }] }', 'lights[0]: direction'],
  ['['.repeat(1e5), 'it is a list'],
  [`{"sky":${'['.repeat(1e5)}`, 'nested more than 8 deep'],
  ['{\0}\0', 'not UTF-8'],
  [' ', 'it is empty'],
])('text %#, which is at fault, is refused with its cause', async (text, message) => {
  await expect(loadRecipe(bytesOf(text))).rejects.toThrow(message);
});

test('a mark of byte order, comments and trailing commas change nothing', async () => {
  expect(await loadRecipe(bytesOf('\ufeff// Dusk\r\n{ "sky": 0.5, /* none */ "lights": [], }'))).toEqual({
    sky: 0.5,
    lights: [],
    objects: {},
  });
});

describe('objects', () => {
  const json = JSON.parse(readFileSync(fixture('lamp-in-bulb.gltf'), 'utf8'));
  const lamp = { KHR_lights_punctual: { light: 0 } };
  const model = (extras) =>
    bytesOf({
      ...json,
      scenes: [{ nodes: [0, 3] }],
      nodes: [
        { name: 'Door.L', children: [1, 2] },
        { name: 'Handle', mesh: 0, extras },
        { name: 'Cafe\u0301 (1)', extensions: lamp },
        { name: 'Floor', mesh: 0 },
      ],
    });

  test('a pattern covers the children of what it matches, and a child or a later pattern overrides it', async () => {
    const objects = {
      'D*r*': { castShadows: false, intensity: 3 },
      'Caf\u00e9 (1)': { intensity: 4, sourceRadius: 1 },
      '*(1)': { sourceRadius: 2 },
    };
    const { meshes, lights } = await loadGltf(model(), { objects });
    expect(meshes.map((mesh) => mesh.castShadows)).toEqual(['off', undefined]);
    expect(lights).toMatchObject([{ castShadows: false, intensity: 4, sourceRadius: 2 }]);
    expect(await loadGltf(model(), { objects: { 'Door.L': { visible: false } } })).toMatchObject({
      meshes: [{ name: 'Floor' }],
      lights: [],
    });
  });

  test("a node's extras hold the same fields, and the recipe overrides them", async () => {
    const file = model({ lambent: { bake: 'moving', receiveShadows: false } });
    const movingWith = async (objects) =>
      [...(await loadGltfToBake(file, { objects })).moving].map((mesh) => [mesh.name, mesh.receiveShadows]);
    expect(await movingWith()).toEqual([['Handle', false]]);
    expect(await movingWith({ 'Door*': { bake: 'static' } })).toEqual([]);
    await expect(loadGltf(model({ lambent: { bake: 1 } }))).rejects.toThrow('nodes[1].extras.lambent.bake is 1');
  });

  test.each(['Door', 'Door?L', 'Floor*Floor', `${'*a'.repeat(40)}b`])(
    'the pattern %s matches nothing, which is an error',
    async (pattern) => {
      await expect(loadGltf(model(), { objects: { [pattern]: {} } })).rejects.toThrow(
        /matches no node. Its nodes are "Door.L", "Handle"/,
      );
    },
  );
});
