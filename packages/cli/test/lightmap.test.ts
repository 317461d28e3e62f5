import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { render } from '@lambent/bake';
import { environmentRadiance, srgbToLinear } from '@lambent/math';
import { sampleVolume } from '@lambent/math/internal';
import { plane } from '@lambent/scene';
import { decodeExr } from '@lambent/scene/exr';
import { loadGltf } from '@lambent/scene/gltf';
import { encodeHdr } from '@lambent/scene/hdr';
import { describe, expect, test } from 'vitest';
import { stopsApart } from '../../../tests/support/blocks';
import { CLI, lambent } from '../../../tests/support/cli';
import { expectClose } from '../../../tests/support/close';
import { fixture, scratchFolder } from '../../../tests/support/files';
import { dataUri, png } from '../../../tests/support/gltf';
import { expectValidGlb, irradianceProbe, jsonOf } from '../../../tests/support/lightmaps';
import { compass, paintPanorama } from '../../../tests/support/panoramas';
import { roomGltf } from '../../../tests/support/room';
import { pixelAt } from '../../../tests/support/scenes';
import { fromAbove } from '../../../tests/support/stage';

const at = scratchFolder();
const QUICK = ['--size', 64, '--samples', 16];
const quietly = { onWarning: () => {} };
writeFileSync(at('room.gltf'), JSON.stringify(roomGltf()));

async function bake(input, ...flags) {
  const { status, stderr } = lambent('bake', 'lightmap', input, '-o', at('lit.glb'), ...QUICK, ...flags);
  expect(status, stderr).toBe(0);
  const bytes = readFileSync(at('lit.glb'));
  await expectValidGlb(bytes);
  return bytes;
}

test('the bytes are the same on one thread and on two', async () => {
  const bytes = [
    await bake(at('room.gltf'), '--size', 128, '--sky', 1, '--threads', 1),
    await bake(at('room.gltf'), '--size', 128, '--sky', 1, '--threads', 2),
  ];
  expect(Buffer.compare(...bytes)).toBe(0);
});

test('the EXR, our extension and MOZ_lightmap hold the same irradiance', async () => {
  const bytes = await bake(at('room.gltf'), '--exr', at('atlas.exr'));
  const exact = decodeExr(readFileSync(at('atlas.exr'))).data.filter((_, i) => i % 4 < 3);
  const { meshes, lights } = await loadGltf(bytes);
  const peak = Math.max(...exact);
  expectClose(meshes[0].lightmap.data, exact, 0.004, peak / 250);
  expect(lights.map((light) => light.baked)).toEqual([true, true]);
  const stock = await loadGltf(
    Buffer.from(bytes.toString('latin1').replaceAll('LAMBENT_lightmap', 'UNKNOWN_whatever'), 'latin1'),
    quietly,
  );
  expectClose(stock.meshes[0].lightmap.data, exact, 0, peak / 254);
});

test('all else in the file is kept, and baking again does not grow it', async () => {
  const image = dataUri(await png(1, 1, [255, 255, 255, 255]));
  const rich = roomGltf((json, { accessor, view }) => {
    const [crate] = json.meshes[1].primitives;
    Object.assign(crate.attributes, {
      TEXCOORD_0: accessor(new Array(48).fill(0), 2),
      TEXCOORD_1: accessor(new Array(48).fill(0.5), 2),
    });
    crate.targets = [
      { POSITION: accessor(new Array(72).fill(0.25), 3, { min: [0.25, 0.25, 0.25], max: [0.25, 0.25, 0.25] }) },
    ];
    json.materials[1].extensions = {
      KHR_materials_sheen: { sheenColorTexture: { index: 0, texCoord: 1 } },
      ACME_paint: { view: view(Uint8Array.of(1, 2, 3, 4)) },
    };
    json.nodes[1].extras = { note: 'keep me' };
    json.scenes[0].nodes.push(json.nodes.push({ mesh: 1, translation: [-2, 0.5, 0] }) - 1);
    const sampler = { input: accessor([0, 1], 1, { min: [0], max: [1] }), output: accessor([0, 2, 0, 1, 2, 0], 3) };
    return {
      extensionsUsed: [...json.extensionsUsed, 'KHR_materials_sheen', 'ACME_paint'],
      images: [{ uri: image }],
      textures: [{ source: 0 }],
      animations: [{ samplers: [sampler], channels: [{ sampler: 0, target: { node: 3, path: 'translation' } }] }],
    };
  });
  writeFileSync(at('rich.gltf'), JSON.stringify(rich));
  const bytes = await bake(at('rich.gltf'));
  const json = jsonOf(bytes);
  expect(json).toMatchObject({ animations: rich.animations, extensions: rich.extensions });
  expect(json.nodes[1].extras).toEqual({ note: 'keep me' });
  expect(json.nodes[4].mesh).not.toBe(json.nodes[1].mesh);
  const [crate] = json.meshes[json.nodes[1].mesh].primitives;
  expect([Object.keys(crate.attributes).sort().join(), crate.targets.length]).toEqual([
    'NORMAL,POSITION,TEXCOORD_0,TEXCOORD_1,TEXCOORD_2',
    1,
  ]);
  const { KHR_materials_sheen, ACME_paint } = json.materials[crate.material].extensions;
  expect(KHR_materials_sheen.sheenColorTexture.texCoord).toBe(2);
  const start = 28 + bytes.readUInt32LE(12) + json.bufferViews[ACME_paint.view].byteOffset;
  expect([...bytes.subarray(start, start + 4)]).toEqual([1, 2, 3, 4]);

  writeFileSync(at('once.glb'), bytes);
  const again = jsonOf(await bake(at('once.glb')));
  for (const list of ['accessors', 'bufferViews', 'images', 'textures', 'materials'])
    expect(again[list], list).toHaveLength(json[list].length);
});

test('--indirect-only leaves the lights live', async () => {
  const scene = await loadGltf(await bake(at('room.gltf'), '--indirect-only', '--bounces', 0));
  expect([scene.lights[0].baked, Math.max(...scene.meshes[0].lightmap.data)]).toEqual([undefined, 0]);
});

test('--target unlit folds colour and light into unlit materials', async () => {
  writeFileSync(at('dark.gltf'), JSON.stringify(roomGltf(() => ({ scenes: [{ nodes: [1] }] }))));
  const scene = await loadGltf(await bake(at('dark.gltf'), '--target', 'unlit', '--sky', 5));
  expect(scene.meshes[0].material.model).toBe('unlit');
  // Neutral tone mapping takes 0.04 off colours that it does not compress.
  const seen = pixelAt(await render(scene, { camera: fromAbove(0.1, [0.6, 1, 0]), width: 1, height: 1 }), 0, 0);
  expectClose(seen, [0.76, 0.26, 0.16], 0, srgbToLinear(1) - srgbToLinear(254 / 255));
});

test('--target unlit keeps the detail of a texture that is finer than the atlas, on both sides, at the exposure that is given', async () => {
  const stripes = dataUri(
    await png(
      64,
      64,
      Array.from({ length: 4 * 64 * 64 }, (_, i) => (i & 8 && i % 4 < 3 ? 0 : 255)),
    ),
  );
  const sheet = roomGltf(({ meshes: [{ primitives }], materials }, { accessor }) => {
    primitives[0].attributes.TEXCOORD_0 = accessor(plane(6).uvs[0], 2);
    Object.assign(materials[0], { doubleSided: true }).pbrMetallicRoughness.baseColorTexture = { index: 0 };
    return { images: [{ uri: stripes }], textures: [{ source: 0 }], scenes: [{ nodes: [0, 2] }] };
  });
  writeFileSync(at('sheet.gltf'), JSON.stringify(sheet));
  const scene = await loadGltf(
    await bake(at('sheet.gltf'), '--size', 32, '--target', 'unlit', '--sky', 0.25, '--exposure', -1),
  );
  expect(scene.meshes[0].material.baseColorMap.image.width).toBeGreaterThan(32);
  const seenFrom = async (y) =>
    (await render(scene, { from: [0, y, 0.01], to: [0, 0, 0], fovY: 0.5, width: 128, height: 8 })).data.filter(
      (_, i) => i % 4 === 0,
    );
  const [above, below] = [await seenFrom(0.5), await seenFrom(-0.5)];
  expect(Math.min(...above)).toBeLessThan(Math.max(...above) / 2);
  expect(Math.max(...below)).toBeLessThan(0.8 * 0.25 * 0.5);
  expect(Math.max(...above)).toBeGreaterThan(2 * Math.max(...below));
});

test('--target unlit meters a room from within', async () => {
  const scene = await loadGltf(await bake(fixture('sunny-room.glb'), '--size', 128, '--target', 'unlit', '--sky', 1));
  const { data } = await render(scene, { from: [2, 1.5, 1.6], to: [-1.5, 1.5, 1], width: 8, height: 8 });
  expect(data.filter((_, i) => i % 4 === 0).sort()[32]).toBeGreaterThan(0.2);
});

test('bake ao --ground darkens the foot of a wall by half, and its top hardly at all', async () => {
  writeFileSync(at('crate.gltf'), JSON.stringify(roomGltf(() => ({ scenes: [{ nodes: [1] }] }))));
  expect(
    lambent('bake', 'ao', at('crate.gltf'), '-o', at('ao.glb'), '--size', 256, '--samples', 64, '--ground').status,
  ).toBe(0);
  const scene = { ...(await loadGltf(at('ao.glb'))), ambient: [1, 1, 1] };
  const redAt = async (y) =>
    pixelAt(
      await render(scene, { from: [0.6, y, 3], to: [0.6, y, 0], fovY: 0.001, width: 1, height: 1, model: 'lambert' }),
      0,
      0,
    )[0];
  expectClose([await redAt(0.02), await redAt(0.9)], [0.8 / 2, 0.8], 0.07);
});

test('bake ao writes the standard occlusionTexture', async () => {
  expect(lambent('bake', 'ao', at('room.gltf'), '-o', at('ao.glb'), ...QUICK).status).toBe(0);
  await expectValidGlb(readFileSync(at('ao.glb')));
  const scene = { ...(await loadGltf(at('ao.glb'))), lights: [], ambient: [1, 1, 1] };
  const image = await render(scene, { camera: fromAbove(2.5), width: 25, height: 25, model: 'lambert' });
  expectClose(pixelAt(image, 1, 12)[0], 0.8, 0.01);
  expect(pixelAt(image, 12, 12)[0]).toBeLessThan(0.6);
});

test('a stored bake of version 1 still opens', async () => {
  const probe = irradianceProbe(await loadGltf(new URL('../../../tests/stored/lightmap-v1.glb', import.meta.url)));
  expectClose(probe([0.6, 1, 0], [0, 1, 0]), [Math.PI, Math.PI, Math.PI], 0.005);
});

test('a stored bake of version 2 still opens, whole', async () => {
  // A double-sided sheet with a normal map, under a 2 lux sun and a sky of 0.5, over a recipe's lamp of 4 cd 2 m below.
  const scene = await loadGltf(new URL('../../../tests/stored/lightmap-v2.glb', import.meta.url));
  const probe = irradianceProbe(scene);
  expectClose(
    [probe([0, 0, 0], [0, 1, 0])[0], probe([0, 0, 0], [0, -1, 0])[0]],
    [2 + Math.PI / 2, 1 + Math.PI / 2],
    0.02,
  );
  expect(
    scene.lights.map(({ type, baked, shadowMaskChannel, bake }) => [type, baked, shadowMaskChannel, bake]),
  ).toEqual([
    ['directional', true, 0, undefined],
    ['point', true, 1, undefined],
    ['spot', undefined, undefined, 'mixed'],
  ]);
  const { direction, shadowMask, reflections, directShare } = scene.meshes[0].lightmap;
  expect([direction, shadowMask, reflections, directShare].map(({ length }) => length / 32 ** 2)).toEqual([4, 4, 4, 1]);
  expectClose(environmentRadiance(scene.environment, [1, 0, 0]), [0.5, 0.5, 0.5], 0.01);
  // The probe sees the sky, and a little of the sheet.
  expectClose(environmentRadiance(scene.probes.reflections[0], [1, 0, 0]), [0.5, 0.5, 0.5], 0.05);
  expectClose(sampleVolume(scene.probes.volume, [0, 0.2, 0], [0, 1, 0]).diffuse, [0.5, 0.5, 0.5], 0.1);
});

describe('a baked file is all that a viewer needs', { tags: ['long'] }, () => {
  const VIEW = ['--size', '24x16', '--from', '3,3,4', '--to', '0,0,0'];
  function pictureOf(path, ...flags) {
    const { status, stderr } = lambent('render', path, '-o', at('seen.exr'), ...VIEW, ...flags);
    expect(status, stderr).toBe(0);
    return decodeExr(readFileSync(at('seen.exr')));
  }
  const named = (more = () => ({})) =>
    JSON.stringify(
      roomGltf((json, helpers) => {
        for (const [i, name] of ['Floor', 'Door', 'Sun', 'Lamp'].entries()) json.nodes[i].name = name;
        return more(json, helpers);
      }),
    );

  test("it holds the recipe's sky, lights and settings, which do not count twice when they are given again", async () => {
    writeFileSync(at('named.gltf'), named());
    writeFileSync(at('sky.hdr'), encodeHdr(paintPanorama(64, compass)));
    const lights = [
      { type: 'rect', position: [2, 2, 0], direction: [0, -1, 0], intensity: 4 },
      { type: 'spot', position: [-1, 2, -1], direction: [0, -1, 0], intensity: 9, bake: 'live' },
    ];
    const objects = { Sun: { bake: 'mixed', intensity: 1 }, Lamp: { visible: false }, Door: { texelScale: 2 } };
    writeFileSync(
      at('recipe.json'),
      JSON.stringify({ environment: { image: 'sky.hdr', rotation: 70, intensity: 0.3 }, lights, objects }),
    );
    const recipe = ['--recipe', at('recipe.json')];
    const bytes = await bake(at('named.gltf'), ...recipe, '--size', 128);
    const stored = await loadGltf(bytes);
    expect(stored.lights.map(({ type, baked }) => [type, baked])).toEqual([
      ['directional', undefined],
      ['rect', true],
      ['spot', undefined],
    ]);
    const alone = pictureOf(at('lit.glb'));
    expect(stopsApart(alone, pictureOf(at('named.gltf'), ...recipe)).high).toBeLessThan(0.1);
    expect(stopsApart(alone, pictureOf(at('lit.glb'), ...recipe)).high).toBeLessThan(0.02);

    writeFileSync(at('once.glb'), bytes);
    for (const flags of [[], recipe]) {
      const again = await loadGltf(await bake(at('once.glb'), '--size', 128, ...flags));
      expect([again.lights.length, again.environment.rotation]).toEqual([3, stored.environment.rotation]);
    }
  });

  test('an animated door is lit by probes, and one whose channel holds still is baked', async () => {
    for (const [end, hasTexels] of [
      [2, false],
      [0.6, true],
    ]) {
      const swinging = named((_, { accessor }) => {
        const samplers = [
          { input: accessor([0, 1], 1, { min: [0], max: [1] }), output: accessor([0.6, 0.5, 0, end, 0.5, 0], 3) },
        ];
        return { animations: [{ samplers, channels: [{ sampler: 0, target: { node: 1, path: 'translation' } }] }] };
      });
      writeFileSync(at('door.gltf'), swinging);
      const scene = await loadGltf(await bake(at('door.gltf'), '--bounces', 0));
      expect(scene.meshes.map(({ lightmap }) => Boolean(lightmap))).toEqual([true, hasTexels]);
      expect(irradianceProbe({ meshes: scene.meshes.slice(0, 1) })([0.6, 0, 0], [0, 1, 0])[0] > 1).toBe(!hasTexels);
    }
  });

  test('--view shows each part of it, and says when there is none', async () => {
    await bake(at('room.gltf'));
    const pictures = ['texel-density', 'charts', 'lightmap', 'probes'].map((view) =>
      pictureOf(at('lit.glb'), '--view', view),
    );
    expect(new Set(pictures.map(({ data }) => data.join())).size).toBe(4);
    expect(lambent('render', at('room.gltf'), '-o', at('no.png'), '--view', 'charts').stderr).toContain(
      'has no lightmap',
    );
  });
});

test.each(['SIGINT', 'SIGKILL'])('%s leaves the earlier output whole, and nothing else', async (signal) => {
  const folder = at(signal);
  lambent('bake', 'ao', at('room.gltf'), '-o', `${folder}/lit.glb`, ...QUICK);
  const earlier = readFileSync(`${folder}/lit.glb`);
  writeFileSync(at('unlit.gltf'), JSON.stringify(roomGltf(() => ({ scenes: [{ nodes: [0, 1] }] }))));
  const child = spawn(process.execPath, [
    CLI,
    'bake',
    'lightmap',
    at('unlit.gltf'),
    '-o',
    `${folder}/lit.glb`,
    '--samples',
    '65536',
  ]);
  // The note on studio lighting comes just before the bake.
  await once(child.stderr, 'data');
  child.kill(signal);
  expect((await once(child, 'exit'))[0]).not.toBe(0);
  expect([readdirSync(folder), Buffer.compare(readFileSync(`${folder}/lit.glb`), earlier)]).toEqual([['lit.glb'], 0]);
});
