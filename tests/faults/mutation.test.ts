// Each damaged file is read and used with a finite result, or refused with its name and a cause. The whole file must
// give the right value, and some damaged ones must be read, so a reader cannot pass by refusing them all.

import { readFileSync, writeFileSync } from 'node:fs';
import { bakeLightmap, loadEnvironment, prefilter, render } from '@lambent/bake';
import { bakeAttenuation, loadKernels } from '@lambent/kernels-as';
import { sampleCube } from '@lambent/math';
import { box, countTriangles, createScene, InputError } from '@lambent/scene';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { decodeExr, encodeExr } from '@lambent/scene/exr';
import { encodeHdr } from '@lambent/scene/hdr';
import { loadIes } from '@lambent/scene/ies';
import { encodeEnvironment } from '@lambent/scene/ktx2';
import { decodeAttenuation, encodeAttenuation, loadCurve } from '@lambent/scene/table';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectClose } from '../support/close';
import { fixture, scratchFolder } from '../support/files';
import { bytesOf, compressedGlb } from '../support/gltf';
import { angles, iesText } from '../support/ies';
import { hasOiiotool, oiiotool, writeStep } from '../support/oiiotool';
import { compass, paintPanorama } from '../support/panoramas';
import { damagedBytes, damagedJson, damagedText } from './mutations';
import { richGltf } from './rich-gltf';

const inScratch = scratchFolder();
const kernels = await loadKernels();
const quietly = { onWarning: () => {} };
const meshes = [{ geometry: box(1), material: { roughness: 0.4 } }];
const pictureOf = async (scene) => (await render(scene, { width: 8, height: 8, samples: 1 })).data;

/** What a slip in our own code, or a trap, would say. */
const NO_CAUSE =
  /Cannot (read|set|destructure|convert)|is not (a function|iterable)|unreachable|memory access|out of bounds|Invalid (typed )?array length|call stack|undefined|\[object |\n\s+at /;

/** Each has a way to load a file, a way to use it that gives numbers, and a check of the undamaged file. */
const USES = {
  environment: [
    (path) => loadEnvironment(path, { size: 16, ...quietly }),
    (environment) => pictureOf(createScene({ meshes, environment })),
    // A cosine lobe keeps two thirds of the part of `compass` that is linear in direction.
    ({ irradiance }) => expectClose(sampleCube(irradiance, [1, 0, 0]), [1.1 + 2 / 3, 1.1, 1.1], 0.03),
  ],
  profile: [
    (path) => loadIes(path, quietly),
    (profile) => pictureOf(createScene({ meshes, lights: [{ type: 'point', position: [0, 0, 2], profile }] })),
    ({ data }) => expectClose([data[0], data.at(-1)], [100, 10], 1e-6),
  ],
  curve: [
    loadCurve,
    (curve) => bakeAttenuation(kernels, { curve, size: 16 }).data,
    (curve) => expect(curve).toEqual(POINTS),
  ],
  model: [
    (path) => loadGltfToBake(path, quietly),
    async ({ scene, moving, encode }) => {
      const picture = await pictureOf(scene);
      const { lightmap, meshes } = await bakeLightmap(scene, { size: 32, samples: 2, bounces: 1, moving });
      encode(meshes, { lightmap });
      return [...picture, ...lightmap.data];
    },
    ({ scene }) => expect(countTriangles(scene)).toBeGreaterThan(0),
  ],
};

const sky = paintPanorama(32, compass);
const IES = iesText(angles(0, 90, 30), angles(0, 180, 90), (v, h) => 100 - v + h, {
  tilt: 'INCLUDE\n1\n2\n0 90\n1 0.9',
});
const CSV = 'distance,value\n0,1\n0.25,0.6\n0.5,0.3\n1,0\n';
const POINTS = [
  [0, 1],
  [0.25, 0.6],
  [0.5, 0.3],
  [1, 0],
];
const baked = await loadGltfToBake(bytesOf(richGltf()));
const bake = await bakeLightmap(baked.scene, { size: 32, samples: 2, moving: baked.moving });

/** We write only plain ZIP, so the other layouts come from oiiotool. */
function foreignExrs() {
  const layouts = {
    rle: '--compression rle',
    piz: '--compression piz',
    pxr24: '-d G=float --compression pxr24',
    b44: '--compression b44a',
    dwaa: '--ch R,G,B,A=1,Z=R,diffuse.R=G,diffuse.G=B,diffuse.B=R --compression dwaa',
    tiles: '--tile 16 16 --compression zips',
    parts: '--attrib:type=float[8] chromaticities 0.64,0.33,0.3,0.6,0.15,0.06,0.3127,0.329 --dup --siappend',
  };
  writeFileSync(inScratch('plain.exr'), encodeExr(paintPanorama(128, compass)));
  const input = [inScratch('plain.exr')];
  oiiotool(
    Object.entries(layouts).map(([name, flags]) => writeStep(inScratch(`${name}.exr`), `-d half ${flags}`, { input })),
  );
  return Object.keys(layouts).map((name) => [`${name}.exr`, 'environment', readFileSync(inScratch(`${name}.exr`))]);
}

const FILES = [
  ['sky.hdr', 'environment', encodeHdr(sky)],
  ['sky.exr', 'environment', encodeExr(sky)],
  ...(hasOiiotool ? foreignExrs() : []),
  ['sky.ktx2', 'environment', encodeEnvironment(await prefilter(sky, { size: 16 }))],
  ['lamp.ies', 'profile', IES, damagedText(IES)],
  ['curve.csv', 'curve', CSV, damagedText(CSV)],
  ['curve.json', 'curve', JSON.stringify(POINTS), damagedJson(POINTS)],
  ['model.gltf', 'model', bytesOf(richGltf()), damagedJson(richGltf())],
  ['baked.glb', 'model', baked.encode(bake.meshes, { lightmap: bake.lightmap, scene: bake.scene })],
  ['draco.glb', 'model', await compressedGlb('draco', box(1))],
  ['meshopt.glb', 'model', await compressedGlb('meshopt', box(1))],
];

async function outcomeOf(name, kind, bytes) {
  const [load, use] = USES[kind];
  writeFileSync(inScratch(name), bytes);
  let loaded;
  let numbers;
  try {
    loaded = await load(inScratch(name));
    numbers = await use(loaded);
  } catch (error) {
    // A job is given data, so it is the command line that adds the file's name to its refusals.
    if (loaded) expect([RangeError, InputError]).toContain(error.constructor);
    else expect([error instanceof InputError, error.message.split(': ')[0]]).toEqual([true, inScratch(name)]);
    expect(
      error.message.replace(/\(.*\)/s, (detail) => (/glTF/.test(error.message) ? detail : '')),
      error.message,
    ).not.toMatch(NO_CAUSE);
    return 'refused';
  }
  expect(numbers.findIndex((value) => !Number.isFinite(value))).toBe(-1);
  return 'read';
}

test.each(FILES)('%s', { timeout: 0 }, async (name, kind, valid, byMeaning) => {
  const [load, , checkWhole] = USES[kind];
  expect(await outcomeOf(name, kind, valid)).toBe('read');
  checkWhole(await load(inScratch(name)));
  const outcomes = new Set();
  const damaged = byMeaning ? fc.oneof(damagedBytes(valid), { arbitrary: byMeaning, weight: 3 }) : damagedBytes(valid);
  await fc.assert(
    fc.asyncProperty(damaged, async (bytes) => void outcomes.add(await outcomeOf(name, kind, bytes))),
    {
      reporter: ({ failed, counterexample, errorInstance }) => {
        if (failed)
          throw new Error(`${errorInstance?.message}\nThe file, in base64: ${counterexample[0].toString('base64')}`);
      },
    },
  );
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
});

/** For a decoder of bytes, whose result has `data`. `isSound` is what any result must meet. */
function expectReadOrRefused(valid, decode, isSound) {
  const outcomes = new Set();
  fc.assert(
    fc.property(damagedBytes(valid), (bytes) => {
      let data;
      try {
        ({ data } = decode(bytes));
      } catch (error) {
        outcomes.add('refused');
        return error instanceof InputError;
      }
      outcomes.add('read');
      return isSound(data);
    }),
  );
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
}

test.each(['png', 'exr', 'ktx2', 'json'])('a table in .%s', { timeout: 0 }, (format) => {
  const data = Float32Array.from({ length: 16 }, (_, i) => 1 - i / 15);
  const valid = encodeAttenuation({ data, inverseSquare: false }, format);
  expectClose(decodeAttenuation(valid).data, data, 0, 1e-5);
  expectReadOrRefused(valid, decodeAttenuation, (read) => read.every(Number.isFinite));
});

test.each(['luminance-chroma-b44', 'subsampled-pxr24'])('%s.exr', { timeout: 0 }, (name) => {
  expectReadOrRefused(readFileSync(fixture(`${name}.exr`)), decodeExr, (read) => read.length > 0);
});
