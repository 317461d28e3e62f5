// Each damaged file is read and used with a finite result, or refused with its name and a cause.

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { bakeLightmap, loadEnvironment, prefilter, render } from '@lambent/bake';
import { bakeAttenuation, loadKernels } from '@lambent/kernels-as';
import { box, createScene, InputError } from '@lambent/scene';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { encodeExr } from '@lambent/scene/exr';
import { encodeHdr } from '@lambent/scene/hdr';
import { loadIes } from '@lambent/scene/ies';
import { encodeEnvironment } from '@lambent/scene/ktx2';
import { decodeAttenuation, encodeAttenuation, loadCurve } from '@lambent/scene/table';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/files';
import { bytesOf, compressedGlb } from '../support/gltf';
import { angles, iesText } from '../support/ies';
import { damagedBytes, damagedJson, damagedText } from '../support/mutations';
import { compass, paintPanorama } from '../support/panoramas';
import { richGltf } from '../support/rich-gltf';

const inScratch = scratchFolder();
const kernels = await loadKernels();
const quietly = { onWarning: () => {} };
const meshes = [{ geometry: box(1), material: { roughness: 0.4 } }];
const pictureOf = async (scene) => (await render(scene, { width: 8, height: 8, samples: 1 })).data;

/** What a slip in our own code, or a trap, would say. */
const NO_CAUSE =
  /Cannot (read|set|destructure|convert)|is not (a function|iterable)|unreachable|memory access|out of bounds|Invalid (typed )?array length|call stack|undefined|\[object |\n\s+at /;

/** Each has a way to load a file, and a way to use it that gives numbers. */
const USES = {
  environment: [
    (path) => loadEnvironment(path, { size: 16, ...quietly }),
    (environment) => pictureOf(createScene({ meshes, environment })),
  ],
  profile: [
    (path) => loadIes(path, quietly),
    (profile) => pictureOf(createScene({ meshes, lights: [{ type: 'point', position: [0, 0, 2], profile }] })),
  ],
  curve: [loadCurve, (curve) => bakeAttenuation(kernels, { curve, size: 16 }).data],
  model: [
    (path) => loadGltfToBake(path, quietly),
    async ({ scene, moving, encode }) => {
      const picture = await pictureOf(scene);
      const { lightmap, meshes } = await bakeLightmap(scene, { size: 32, samples: 2, bounces: 1, moving });
      encode(meshes, { lightmap });
      return [...picture, ...lightmap.data];
    },
  ],
};

const sky = paintPanorama(32, compass);
const IES = iesText(angles(0, 90, 30), angles(0, 180, 90), (v, h) => 100 - v + h, {
  tilt: 'INCLUDE\n1\n2\n0 90\n1 0.9',
});
const CSV = 'distance,value\n0,1\n0.25,0.6\n0.5,0.2\n1,0\n';
const POINTS = [
  [0, 1],
  [0.5, 0.3],
  [1, 0],
];
const baked = await loadGltfToBake(bytesOf(richGltf()));
const bake = await bakeLightmap(baked.scene, { size: 32, samples: 2, moving: baked.moving });

/** We write only ZIP, so the other compressions are tried where oiiotool is installed, as .ci/run sees to. */
function compressedExrs() {
  writeFileSync(inScratch('plain.exr'), encodeExr(sky));
  return ['piz', 'rle', 'pxr24', 'b44', 'dwaa', 'zips'].flatMap((method) => {
    const tiles = method === 'zips' ? ['--tile', '16', '16'] : [];
    const path = inScratch(`${method}.exr`);
    const { status } = spawnSync('oiiotool', [
      inScratch('plain.exr'),
      '--nosoftwareattrib',
      '--resample',
      '128x64',
      '-d',
      'half',
      '--compression',
      method,
      ...tiles,
      '-o',
      path,
    ]);
    return status === 0 ? [[`${method}.exr`, readFileSync(path)]] : [];
  });
}

const FILES = [
  ['sky.hdr', 'environment', encodeHdr(sky)],
  ['sky.exr', 'environment', encodeExr(sky)],
  ...compressedExrs().map(([name, bytes]) => [name, 'environment', bytes]),
  ['sky.ktx2', 'environment', encodeEnvironment(await prefilter(sky, { size: 16 }))],
  ['lamp.ies', 'profile', IES, damagedText(IES)],
  ['curve.csv', 'curve', CSV, damagedText(CSV)],
  ['curve.json', 'curve', JSON.stringify(POINTS), damagedJson(POINTS)],
  ['model.gltf', 'model', bytesOf(richGltf()), damagedJson(richGltf())],
  ['baked.glb', 'model', baked.encode(bake.meshes, { lightmap: bake.lightmap })],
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
  expect(await outcomeOf(name, kind, valid)).toBe('read');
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

test.each(['png', 'exr', 'ktx2', 'json'])('a table in .%s', { timeout: 0 }, (format) => {
  fc.assert(
    fc.property(
      damagedBytes(encodeAttenuation(bakeAttenuation(kernels, { curve: 'builtin', size: 16 }), format)),
      (bytes) => {
        try {
          return decodeAttenuation(bytes).data.every(Number.isFinite);
        } catch (error) {
          return error instanceof InputError;
        }
      },
    ),
  );
});
