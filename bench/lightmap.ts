// Time to equal error. Cycles and Lambent treat hidden texels differently, so each is measured against its own
// converged result, which two independent bakes give: their difference is √2 times the error of either. Lambent's bias
// from caching and denoising is counted too, by measuring it against a bake of many samples.

import { readFileSync, writeFileSync } from 'node:fs';
import { bakeLightmap } from '@lambent/bake';
import { loadGltfToBake } from '@lambent/scene/baked-gltf';
import { decodeExr } from '@lambent/scene/exr';
import { withoutMeshopt } from './cycles';
import { check, corpusFile, cost, type Figure, inRepository, runPeer, scratchFile, timeLambent } from './harness';

const SIZE = 1024;
const CYCLES_SAMPLES = 64;
const CONVERGED_SAMPLES = 512;

function bakeWithCycles(scene: string, seed: number): { seconds: number; green: Float32Array; covered: number[] } {
  const out = scratchFile('cycles.f32');
  const args = [
    '-b',
    '-P',
    inRepository('bench/native/cycles-bake.py'),
    '--',
    scene,
    out,
    SIZE,
    CYCLES_SAMPLES,
    3,
    seed,
  ];
  const log = runPeer('blender', args.map(String), 'blender python3-numpy');
  const data = new Float32Array(new Uint8Array(readFileSync(out)).buffer);
  const at = (texel: number): number => 4 * ((SIZE - 1 - Math.floor(texel / SIZE)) * SIZE + (texel % SIZE));
  const green = new Float32Array(SIZE * SIZE).map((_, texel) => data[at(texel) + 1]);
  return {
    seconds: Number(log.match(/bake seconds: (\S+)/)?.[1]),
    green,
    covered: [...green.keys()].filter((texel) => data[at(texel) + 3] > 0),
  };
}

function bakeWithLambent(
  scene: string,
  samples: number,
  ...flags: string[]
): { seconds: number; megabytes: number; green: Float32Array } {
  const atlas = scratchFile('atlas.exr');
  const run = timeLambent(
    'bake',
    'lightmap',
    scene,
    '-o',
    scratchFile('lit.glb'),
    '--exr',
    atlas,
    '--sky',
    '1',
    '--no-probes',
    '--bounces',
    '3',
    '--samples',
    `${samples}`,
    ...flags,
  );
  return { ...run, green: decodeExr(readFileSync(atlas)).data.filter((_, i) => i % 4 === 1) };
}

export async function* measure(): AsyncIterable<Figure> {
  const source = corpusFile('gltf/dream-apartment.glb');
  // Cycles bakes the front of each face alone, so ours get no texels on their backs.
  const model = await loadGltfToBake(await withoutMeshopt(source, { singleSided: true }));
  const start = performance.now();
  let unwrapped = 0;
  const onProgress = (): void => {
    unwrapped ||= performance.now() - start;
  };
  const laidOut = await bakeLightmap(model.scene, { size: SIZE, samples: 1, bounces: 0, probes: false, onProgress });
  const scene = scratchFile('unwrapped.glb');
  writeFileSync(scene, model.encode(laidOut.meshes, { lightmap: laidOut.lightmap }));

  const [cycles, again] = [0, 1].map((seed) => bakeWithCycles(scene, seed));
  const { covered } = cycles;
  const meanOf = (value: (texel: number) => number): number =>
    covered.reduce((sum, texel) => sum + value(texel), 0) / covered.length;
  const distance = (a: Float32Array, b: Float32Array): number =>
    Math.sqrt(meanOf((texel) => (a[texel] - b[texel]) ** 2));
  const target = distance(cycles.green, again.green) / Math.SQRT2;
  yield cost('Unwrapping dream-apartment.glb', 's', unwrapped / 1000, "Cycles' bake", cycles.seconds);

  const converged = bakeWithLambent(scene, CONVERGED_SAMPLES, '--no-denoise', '--seed', '1').green;
  const differences = covered
    .filter((texel) => converged[texel] > 0.3)
    .map((texel) => (cycles.green[texel] + again.green[texel]) / 2 / converged[texel] - 1);
  const bias = differences.sort((a, b) => a - b)[differences.length >> 1];
  check(Math.abs(bias) < 0.02, `the lightmap differs from Cycles' by ${bias}`);
  yield { work: "Median difference of lit texels from Cycles'", value: 100 * bias, unit: '%' };

  for (const flags of [['--no-denoise'], []]) {
    for (const samples of [4, 8, 12, 16, 20, 24, 28, 30, 32, 36, 40, 48, 64, 96].slice(flags.length > 0 ? 3 : 0)) {
      const { seconds, green } = bakeWithLambent(scene, samples, ...flags);
      if (distance(green, converged) > target) continue;
      yield cost(
        `Lightmap to Cycles' error at 64 samples, ${flags.length > 0 ? 'no denoiser' : 'denoised'} (${samples} samples)`,
        's',
        seconds,
        'Cycles',
        cycles.seconds,
      );
      break;
    }
  }
  yield {
    work: 'Peak memory of the whole job, with unwrapping',
    value: bakeWithLambent(source, 16).megabytes,
    unit: 'MB',
  };
}
