// Each kind of file that Lambent writes, opened in real three.js and Babylon.js with the engine's own loader.

import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bakeDfgTable, prefilter } from '@lambent/bake';
import { encodeHdr } from '@lambent/scene/hdr';
import { encodeEnvironment } from '@lambent/scene/ktx2';
import { encodeAttenuation, encodeCookie, encodeDfg, encodeProfile } from '@lambent/scene/table';
import { DataUtils } from 'three';
import { getDFGLUT } from 'three/src/renderers/shaders/DFGLUTData.js';
import { beforeAll, describe, expect, test } from 'vitest';
import { expectClose } from '../../../tests/support/close';
import { fixture, repository } from '../../../tests/support/files';
import { bytesOf, dataUri, editedFixture } from '../../../tests/support/gltf';
import { useGpu } from '../../../tests/support/gpu';
import { bakedGlb } from '../../../tests/support/lightmaps';
import { occludedFloor } from '../../../tests/support/occluded-floor';
import { paintPanorama } from '../../../tests/support/panoramas';
import { lookingAt } from '../../../tests/support/stage';

const gpu = useGpu('swiftshader', new URL('support/engines-page.js', import.meta.url));
const ENGINES = ['three', 'babylon'];

beforeAll(() =>
  copyFileSync(join(repository, 'packages/scene/node_modules/fflate/umd/index.js'), gpu.inSite('fflate.js')),
);

let served = 0;
/** Each file gets a name of its own, as the engines cache by URL. */
function serve(bytes, extension) {
  const url = `${served++}.${extension}`;
  writeFileSync(gpu.inSite(url), bytes);
  return url;
}
const inEngine = (job, engine, options) =>
  gpu.run(([job, engine, options]) => engines[job][engine](options), [job, engine, options]);

describe('tables and cubes', { tags: ['long'] }, () => {
  /** The first channels of each texel, top row first. These loaders put the top row at v = 1. */
  const FLIPPED = ['three png', 'three exr', 'babylon exr'];
  async function open(engine, format, bytes, channels = 1) {
    const { width, height, data } = await inEngine('readTexture', engine, serve(bytes, format));
    const rows = Array.from({ length: height }, (_, y) =>
      data.slice(4 * width * y, 4 * width * (y + 1)).filter((_, i) => i % 4 < channels),
    );
    return FLIPPED.includes(`${engine} ${format}`) ? rows.reverse() : rows;
  }

  // Babylon.js reads only Basis from a KTX2, and neither engine reads a table from JSON.
  test.each([
    ['three', 'png'],
    ['three', 'exr'],
    ['three', 'ktx2'],
    ['babylon', 'png'],
    ['babylon', 'exr'],
  ])('%s reads a falloff, a cookie and a profile from %s', async (engine, format) => {
    // A browser keeps 8 bits of a PNG, and both engines keep half floats of an EXR.
    const precision = { png: [0, 1 / 255], exr: [1e-3, 0], ktx2: [1e-6, 0] }[format];
    const ramp = (length) => Float32Array.from({ length }, (_, i) => (i + 1) / length);
    const candela = ramp(5 * 19).map((share) => 900 * share);
    const profile = { width: 5, height: 19, firstAngle: 0, lastAngle: Math.PI, data: candela };
    for (const [bytes, expected] of [
      [encodeAttenuation({ data: ramp(7), inverseSquare: false }, format), ramp(7)],
      [encodeCookie({ width: 3, height: 3, faces: 6, data: ramp(54) }, format), ramp(54)],
      [encodeProfile(profile, format), format === 'png' ? ramp(5 * 19) : candela],
    ]) {
      expectClose(await open(engine, format, bytes), expected, ...precision);
    }
  });

  test.each(['png', 'exr', 'ktx2'])("three reads a DFG table from %s that is the engine's own", async (format) => {
    const own = Array.from(getDFGLUT().image.data, DataUtils.fromHalfFloat);
    const bytes = encodeDfg(await bakeDfgTable({ size: 16 }), 'three', format);
    // Its own table is up to 0.014 from the converged integral at grazing angles.
    expectClose(await open('three', format, bytes, 2), own, 0, 0.02);
  });

  // It takes the six faces for one flat texture, so only the adapter can show a cube, as environment.test.ts does.
  test('three opens an environment, and reads its first face', async () => {
    const sky = await prefilter(
      paintPanorama(64, ([x]) => (x > 0.3 ? [4, 2, 1] : [0, 0, 0])),
      { size: 16, target: 'three' },
    );
    expectClose(await open('three', 'ktx2', encodeEnvironment(sky, 'three'), 3), Array(256).fill([4, 2, 1]), 0.002);
  });

  test.each(['png', 'exr'])('babylon shades metal with a DFG table from %s as with its own', async (format) => {
    const dfg = serve(encodeDfg(await bakeDfgTable(), 'babylon', format), format);
    const sky = await prefilter(
      paintPanorama(16, () => [1, 1, 1]),
      { size: 16, target: 'babylon' },
    );
    const url = serve(encodeEnvironment(sky, 'babylon'), 'ktx2');
    const camera = lookingAt([0, 0, 8], [0, 0, 0], { fovY: 0.26 });
    for (const roughness of [0.15, 0.9]) {
      const ball = { url, camera, roughness, metallic: 1, grey: 0.3 };
      const ours = await inEngine('drawBall', 'babylon', { ...ball, dfg });
      expectClose(ours, await inEngine('drawBall', 'babylon', ball), 0.03, 0.003);
    }
  });
});

/** The colour of a floor at a point, seen from above. */
async function colorAt(engine, model, [x, z], options = {}) {
  const url = model instanceof Uint8Array ? serve(model, 'glb') : serve(bytesOf(model), 'gltf');
  const camera = lookingAt([x, 5, z + 0.01], [x, 0, z], { fovY: 0.01 });
  return (await inEngine('drawModel', engine, { url, camera, size: 1, ...options })).slice(0, 3);
}

/** A matte surface of albedo 0.8 under some lux. Each engine's 4% gloss moves it a little. */
const expectLit = (color, lux) =>
  expectClose(
    color,
    lux.map((value) => (0.8 * value) / Math.PI),
    0.05,
    0.012,
  );

describe.each(ENGINES)('baked files in %s', { tags: ['long'] }, (engine) => {
  test('a lightmap shows on a specular-glossiness material', async () => {
    const json = editedFixture('spec-gloss.gltf', ({ nodes }) => delete nodes[1].extensions);
    const glb = await bakedGlb(bytesOf(json), 'lightmap', { ambient: [1, 0.5, 0.25] });
    expectLit(await colorAt(engine, glb, [0, 0]), [Math.PI, Math.PI / 2, Math.PI / 4]);
  });

  test('an occlusion map darkens a baked sky, and not a baked sun', async () => {
    const colorOf = async (floor, skyLux) =>
      colorAt(engine, await bakedGlb(floor, 'lightmap', { ambient: Array(3).fill(skyLux / Math.PI) }), [0, 0]);
    expectLit(await colorOf(await occludedFloor(0.8, 1), 0), [1, 1, 1]);
    // three.js lightens the occlusion of a pale surface, so this one is a tenth as pale under ten times the light.
    const dark = await occludedFloor(0.08, 10);
    const [sun, both] = [await colorOf(dark, 0), await colorOf(dark, 20)];
    expectLit(
      both.map((value, c) => value - sun[c]),
      Array(3).fill(2 * 0.2),
    );
  });

  test('instances keep their colours', async () => {
    const glb = await bakedGlb(fixture('instance-colours.gltf'));
    expectLit(await colorAt(engine, glb, [-1.5, 0]), [1, 0, 0]);
    expectLit(await colorAt(engine, glb, [1.5, 0]), [0, 0, 1]);
  });

  test('--target unlit needs no light, and has the colours of instances once', async () => {
    const json = editedFixture('instance-colours.gltf', ({ buffers }) => {
      buffers[5].uri = dataUri(Float32Array.of(0.5, 0.5, 0.5, 0.25, 0.25, 0.25).buffer);
    });
    const glb = await bakedGlb(bytesOf(json), 'unlit');
    const [left, right] = [
      await colorAt(engine, glb, [-1.5, 0], { stock: true }),
      await colorAt(engine, glb, [1.5, 0], { stock: true }),
    ];
    // Neutral tone mapping takes 0.04 off colours that it does not compress.
    expect(left[0]).toBeGreaterThan(0.1);
    expectClose((left[0] + 0.04) / (right[0] + 0.04), 2, 0.03);
  });

  test("an occlusion bake darkens the floor under a roof, and keeps another tool's lightmap", async () => {
    const json = editedFixture('moz-lightmap.gltf', ({ nodes, scenes, materials }) => {
      scenes[0].nodes.push(nodes.push({ mesh: 0, translation: [0, 6, 0], scale: [6, 1, 6] }) - 1);
      // three.js lightens the occlusion of a pale surface, so this one is a tenth as pale under ten times the light.
      materials[0].pbrMetallicRoughness.baseColorFactor = [0.08, 0.08, 0.08, 1];
      materials[0].extensions.MOZ_lightmap = { index: 0, intensity: 10 };
      materials[0].doubleSided = true;
    });
    const glb = await bakedGlb(bytesOf(json), 'occlusion', { size: 64, samples: 256, distance: 100 });
    // A square as wide as twice its height hides 55.4% of the view from under its middle.
    expectLit(await colorAt(engine, glb, [0, 0]), Array(3).fill((1 - 0.554) * (128 / 255)));
  });

  test('a lightmap in MOZ_texture_rgbe shows, top row first', async () => {
    const data = Float32Array.of(6, 3, 1.5, 1, 1, 1);
    const json = editedFixture('moz-rgbe.gltf', ({ images }) => {
      images[0].uri = serve(encodeHdr({ width: 1, height: 2, channels: 3, data }), 'hdr');
    });
    expectLit(await colorAt(engine, json, [0, -0.5]), [6, 3, 1.5]);
  });
});

describe('baked files in three', { tags: ['long'] }, () => {
  test.each([
    ['khr-meshopt.glb', true],
    ['khr-meshopt-fallback.glb', true],
    ['khr-meshopt-fallback.glb', false],
  ])('%s opens, with a meshopt decoder: %s', async (name, meshopt) => {
    expectLit(await colorAt('three', await bakedGlb(fixture(name)), [0, 0], { meshopt }), [1, 1, 1]);
  });

  test('every instance still morphs', async () => {
    const json = editedFixture('instance-morph.gltf', ({ accessors, buffers }) => {
      buffers[5].uri = dataUri(Float32Array.from({ length: 12 }, (_, i) => (i % 3 === 2 ? 8 : 0)).buffer);
      Object.assign(accessors[5], { min: [0, 0, 8], max: [0, 0, 8] });
    });
    const glb = await bakedGlb(bytesOf(json));
    for (const x of [-1.5, 1.5]) {
      expectLit(await colorAt('three', glb, [x, 0], { time: 0.5 }), [0, 0, 0]);
      expectLit(await colorAt('three', glb, [x, 4], { time: 0.5 }), [1, 1, 1]);
    }
  });
});
