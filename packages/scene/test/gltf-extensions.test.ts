// Variants, Basis and AVIF textures, and IES lights.

import { readFileSync, writeFileSync } from 'node:fs';
import { incidentLight, resolveLight } from '@lambent/math';
import { listVariants, loadGltf } from '@lambent/scene/gltf';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { fixture, scratchFolder } from '../../../tests/support/files';
import { bytesOf, dataUri, gltf, withLuminaires, withVariants } from '../../../tests/support/gltf';

const inScratch = scratchFolder();
const strict = { onWarning: (message) => expect.fail(message) };

describe('variants', () => {
  const colors = async (variant) =>
    (await loadGltf(bytesOf(withVariants()), { ...strict, variant })).meshes.map(({ material }) => material.name);

  test('each gives its materials, and a primitive that it does not map keeps its own', async () => {
    expect(await listVariants(bytesOf(withVariants()))).toEqual(['Forest', 'Deep sea']);
    expect(await colors()).toEqual(['red', 'red']);
    expect(await colors('Forest')).toEqual(['green', 'red']);
    expect(await colors('Deep sea')).toEqual(['blue', 'blue']);
  });

  test('an unknown name lists those that there are', async () => {
    await expect(colors('forest')).rejects.toThrow('it has no variant "forest". Choose from "Forest", "Deep sea".');
    await expect(loadGltf(bytesOf(gltf(() => ({}))), { variant: 'Forest' })).rejects.toThrow('It has none.');
  });

  test('a mapping to a material that does not exist is refused by its path', async () => {
    const json = withVariants();
    json.materials.pop();
    await expect(loadGltf(bytesOf(json))).rejects.toThrow(
      'KHR_materials_variants.mappings[1].material refers to material 2',
    );
  });
});

describe('textures', () => {
  const imageOf = async (extension, bytes) => {
    const json = gltf(({ triangle }) => ({
      extensionsUsed: [extension],
      extensionsRequired: [extension],
      images: [{ uri: dataUri(bytes) }],
      textures: [{ extensions: { [extension]: { source: 0 } } }],
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      meshes: [triangle({}, { material: 0 })],
    }));
    return (await loadGltf(bytesOf(json), strict)).meshes[0].material.baseColorMap.image;
  };
  // The fixtures are these four quarters of a 16 × 8 image, through Basis Universal's encoder.
  const QUARTERS = [
    [255, 0, 0, 255],
    [0, 255, 0, 255],
    [0, 0, 255, 128],
    [200, 200, 200, 255],
  ];
  const PIXELS = Array.from({ length: 128 }, (_, i) => QUARTERS[2 * (i >> 6) + ((i >> 3) & 1)]).flat();

  test.each(['uastc', 'etc1s'])('%s is transcoded, top row first and with its alpha', async (kind) => {
    const { width, height, data } = await imageOf('KHR_texture_basisu', readFileSync(fixture(`quarters-${kind}.ktx2`)));
    expect([width, height]).toEqual([16, 8]);
    expectClose(data, PIXELS, 0, 8);
  });

  test('a damaged or oversized Basis image is refused by name, and the next one still opens', async () => {
    const good = readFileSync(fixture('quarters-etc1s.ktx2'));
    const huge = Buffer.from(good);
    huge.writeUInt32LE(60_000, 20);
    await expect(imageOf('KHR_texture_basisu', huge)).rejects.toThrow(/cannot decode image .*16384/);
    for (const length of [30, 100, good.length - 20]) {
      await expect(imageOf('KHR_texture_basisu', good.subarray(0, length))).rejects.toThrow('cannot decode image');
    }
    expect((await imageOf('KHR_texture_basisu', good)).width).toBe(16);
  });

  test('AVIF is decoded', async () => {
    const avif = await sharp(Uint8Array.from(PIXELS), { raw: { width: 16, height: 8, channels: 4 } })
      .avif({ lossless: true })
      .toBuffer();
    expectClose((await imageOf('EXT_texture_avif', avif)).data, PIXELS, 0, 2);
  });
});

describe('IES lights', () => {
  const candela = (light, position) => light.intensity * incidentLight(resolveLight(light), position).attenuation;

  test('a light has the candela of its profile, times its multiplier, along its node', async () => {
    const { json, text } = withLuminaires();
    const { lights } = await loadGltf(bytesOf(json), {
      ...strict,
      resources: { 'lamp.ies': new TextEncoder().encode(text) },
    });
    expect(lights.map(({ name, color }) => [name, color])).toEqual([
      ['In a file', [1, 0.5, 0]],
      ['In a view', [1, 1, 1]],
      ['In a URI', [1, 1, 1]],
    ]);
    expectClose([candela(lights[0], [0, 0, 0]), candela(lights[0], [1, 1, 0])], [200, 20], 0.01);
    for (const light of lights.slice(1))
      expectClose([candela(light, [0, 0, -1]), candela(light, [0, 1, 0])], [100, 10], 0.01);
  });

  test('a file that is missing, outside the folder or not IES is named', async () => {
    const load = (uri) => {
      const { json } = withLuminaires();
      json.extensions.EXT_lights_ies.lights[0].uri = uri;
      writeFileSync(inScratch('lamp.gltf'), JSON.stringify(json));
      return loadGltf(inScratch('lamp.gltf'));
    };
    await expect(load('gone.ies')).rejects.toThrow('cannot read "gone.ies": there is no such file');
    await expect(load('../lamp.ies')).rejects.toThrow("outside the model's folder");
    await expect(load('lamp.gltf')).rejects.toThrow('cannot read IES profile "lamp.gltf"');
  });
});

test('a mesh gets tangents for anisotropy, and an attenuation distance of 0 means none', async () => {
  const json = gltf(({ triangle, accessor }) => ({
    materials: [
      {
        extensions: {
          KHR_materials_anisotropy: { anisotropyStrength: 1 },
          KHR_materials_volume: { attenuationDistance: 0 },
        },
      },
    ],
    meshes: [
      triangle(
        { NORMAL: accessor([0, 0, 1, 0, 0, 1, 0, 0, 1], 3), TEXCOORD_0: accessor([0, 0, 0, 1, 1, 0], 2) },
        { material: 0 },
      ),
    ],
  }));
  const [{ geometry, material }] = (await loadGltf(bytesOf(json), strict)).meshes;
  expectClose(geometry.tangents.subarray(0, 3), [0, 1, 0], 0, 1e-6);
  expect(material.attenuationDistance).toBe(Infinity);
});
