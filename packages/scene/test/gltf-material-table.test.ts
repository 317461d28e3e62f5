// Every row of the material table that has a glTF path is read from it and checked at it, new rows included.

import { MAP_ROWS, PROPERTY_ROWS } from '@lambent/math/internal';
import { loadGltf } from '@lambent/scene/gltf';
import { describe, expect, test } from 'vitest';
import { bytesOf, dataUri, gltf, png } from '../../../tests/support/gltf';

const PIXEL = await png(1, 1, [1, 2, 3, 255]);

/** The material of a file that has one value at a path, and whatever must be beside it. */
async function materialWith(path, value) {
  const definition = { normalTexture: { index: 0 }, occlusionTexture: { index: 0 } };
  const keys = path.split('/');
  const make = (owner, key) =>
    (owner[key] ??= key.endsWith('Factor') ? [1, 1, 1, 1] : key.endsWith('Texture') ? { index: 0 } : {});
  keys.slice(0, -1).reduce(make, definition)[keys.at(-1)] = value;
  const json = gltf(({ triangle }) => ({
    images: [{ uri: dataUri(PIXEL) }],
    textures: [{ source: 0 }],
    materials: [definition],
    meshes: [triangle({}, { material: 0 })],
  }));
  return (await loadGltf(bytesOf(json), { onWarning() {} })).meshes[0].material;
}

const pathInMessages = (path) => `materials[0].${path.replace(/\/\d$/, '').replaceAll('/', '.')}`;

describe.each(PROPERTY_ROWS.filter(([, row]) => row.gltf))('%s', (name, row) => {
  test('is read from its path', async () => {
    const number = (row.min ?? 0) + 0.375;
    const value = { number, color: [0.25, 0.5, 0.75], flag: !row.default, choice: row.choices?.at(-1) }[row.type];
    const stored = row.type === 'choice' ? value.toUpperCase() : value;
    expect((await materialWith(row.gltf, stored))[name]).toEqual(value);
  });

  test('is refused by its path if it has the wrong type', async () => {
    await expect(materialWith(row.gltf, 'x')).rejects.toThrow(`${pathInMessages(row.gltf)} is `);
  });
});

describe.each(MAP_ROWS)('%s', (name, row) => {
  test('is read from its path', async () => {
    const { image, uvSet } = (await materialWith(row.gltf, { index: 0, texCoord: 3 }))[name];
    expect([...image.data, uvSet]).toEqual([1, 2, 3, 255, 3]);
  });

  test('is refused by its path if its texture does not exist', async () => {
    await expect(materialWith(row.gltf, { index: 7 })).rejects.toThrow(
      `${pathInMessages(row.gltf)}.index refers to texture 7, which does not exist`,
    );
  });
});

test('a value outside its range is clamped, and a null is taken as absent', async () => {
  expect((await materialWith('emissiveFactor', [-1, 2, 0.5])).emissive).toEqual([0, 2, 0.5]);
  expect((await materialWith('pbrMetallicRoughness/roughnessFactor', 2)).roughness).toBe(1);
  expect((await materialWith('pbrMetallicRoughness', null)).metallic).toBe(1);
});
