import { readFileSync, writeFileSync } from 'node:fs';
import { prefilterLevels } from '@lambent/bake';
import { type Cube, integrateDfg, luminance, type Vec3 } from '@lambent/math';
import type { FloatImage } from '@lambent/scene';
import { decodeExr } from '@lambent/scene/exr';
import { decodeEnvironment } from '@lambent/scene/ktx2';
import { loadPanorama } from '@lambent/scene/panorama';
import { convolver, probeTexels, relativeError } from '../tests/support/convolve';
import { bestOf, check, corpusFile, cost, type Figure, runPeer, scratchFile, timeLambent } from './harness';

const PANORAMAS = ['noon_grass', 'spruit_sunrise', 'studio_small_03', 'empty_warehouse_01'];
const PROBES = 100;

const cmgen = (...args: string[]): string => runPeer('cmgen', args, 'libfilament-tools');
const fastest = (...args: string[]): number => Math.min(...[1, 2, 3, 4, 5].map(() => timeLambent(...args).seconds));

/** The mean error of the rough levels against brute force, in percent. */
function meanError(panorama: FloatImage, levels: { cube: Cube; alpha: number }[], turn = (d: Vec3): Vec3 => d): number {
  const convolve = convolver(panorama);
  const errors = levels.flatMap(({ cube, alpha }) =>
    probeTexels(cube, PROBES).map(({ direction, value }) => relativeError(value, convolve(turn(direction), alpha))),
  );
  return (100 * errors.reduce((a, b) => a + b)) / errors.length;
}

function cmgenError(path: string, name: string, panorama: FloatImage): number {
  const log = cmgen('--size=256', '--format=exr', `--ibl-ld=${scratchFile('ld')}`, path);
  const levels = [...log.matchAll(/Level (\d+), roughness = ([\d.e-]+)/g)].slice(1).map(([, level, alpha]) => {
    const faces = ['px', 'nx', 'py', 'ny', 'pz', 'nz'].map((face) =>
      decodeExr(readFileSync(scratchFile(`ld/${name}/m${level}_${face}.exr`))),
    );
    const data = Float32Array.from(faces.flatMap((face) => [...face.data.filter((_, i) => i % 4 < 3)]));
    return { cube: { size: faces[0].width, data }, alpha: Number(alpha) };
  });
  // Its axes are not ours, so it gets whichever quarter turn or mirror image suits it best.
  const turns = Array.from(
    { length: 8 },
    (_, i) =>
      ([x, y, z]: Vec3): Vec3 => [(i & 1 ? -1 : 1) * (i & 4 ? z : x), y, (i & 2 ? -1 : 1) * (i & 4 ? x : z)],
  );
  const convolve = convolver(panorama);
  const { cube, alpha } = levels[2];
  const misfits = turns.map((turn) =>
    probeTexels(cube, 16).reduce(
      (sum, { direction, value }) =>
        sum + Math.abs(Math.log(luminance(value) / luminance(convolve(turn(direction), alpha)))),
      0,
    ),
  );
  return meanError(panorama, levels, turns[misfits.indexOf(Math.min(...misfits))]);
}

export async function* measure(): AsyncIterable<Figure> {
  const output = scratchFile('cube.ktx2');
  const noon = corpusFile('env/noon_grass_1k.hdr');
  const theirs = await bestOf(3, () =>
    cmgen('-q', '--size=256', '--format=exr', `--ibl-ld=${scratchFile('ld')}`, noon),
  );
  yield cost(
    'Prefilter to a 256 cube, whole process',
    's',
    fastest('bake', 'env', noon, '-o', output),
    'cmgen',
    theirs,
  );

  for (const name of PANORAMAS.map((stem) => `${stem}_1k`)) {
    const path = corpusFile(`env/${name}.hdr`);
    const panorama = await loadPanorama(path);
    timeLambent('bake', 'env', path, '-o', output);
    const alphas = prefilterLevels();
    const levels = decodeEnvironment(readFileSync(output)).levels.map((cube, i) => ({ cube, alpha: alphas[i].alpha }));
    const error = meanError(panorama, levels.slice(1));
    check(error < 1, `the prefilter of ${name} is off by ${error}%`);
    yield cost(`Its mean error on ${name}`, '%', error, 'cmgen', cmgenError(path, name, panorama));
  }

  const table = scratchFile('dfg.exr');
  const theirTable = await bestOf(5, () => cmgen('-q', '--size=256', `--ibl-dfg=${table}`));
  yield cost(
    '256x256 DFG table, whole process',
    's',
    fastest('bake', 'dfg', '--size', '256', '-o', table),
    'cmgen',
    theirTable,
  );
  const red = decodeExr(readFileSync(table)).data[4 * (128 * 256 + 128)];
  check(Math.abs(red - integrateDfg(128.5 / 256, 128.5 / 256)[0]) < 0.002, 'the DFG table is off');

  for (const format of ['hdr', 'exr']) {
    const large = scratchFile(`large.${format}`);
    runPeer('oiiotool', [noon, '--resample', '8192x4096', '-o', large], 'openimageio-tools');
    const { seconds, megabytes } = timeLambent('bake', 'env', large, '-o', output);
    writeFileSync(large, '');
    yield { work: `Prefilter of an 8192x4096 .${format}`, value: seconds, unit: 's' };
    yield { work: 'Its peak memory', value: megabytes, unit: 'MB' };
  }
}
