// The path tracer beside Cycles: whether they agree, and how soon each reaches the same error.

import { chooseView, loadEnvironment, type RenderOptions, render, toDisplay, type ViewOptions } from '@lambent/bake';
import { luminance, type PerspectiveCamera } from '@lambent/math';
import type { Scene } from '@lambent/scene';
import { loadGltf } from '@lambent/scene/gltf';
import sharp from 'sharp';
import { type CyclesJob, renderWithCycles, type Timed, withoutMeshopt } from './cycles';
import { check, corpusFile, cost, type Figure, scratchFile, timeLambent } from './harness';

interface Case extends Pick<CyclesJob, 'sky' | 'only'> {
  name: string;
  model: string;
  view: ViewOptions;
  environment?: string;
}

const CHAIR = 'gltf/SheenChair/SheenChair.gltf';
const STUDIO = 'env/studio_small_03_1k.hdr';

const AGREEMENT_CASES: Case[] = [
  { name: 'The Cornell box', model: 'gltf/CornellBox.glb', view: { width: 48, height: 48, orbit: [0, 0], padding: 0 } },
  {
    name: 'The apartment',
    model: 'gltf/dream-apartment.glb',
    sky: 1,
    view: { width: 64, orbit: [0.5, 1], padding: 0 },
  },
  {
    name: 'A glass vase',
    model: 'materials/GlassVaseFlowers.glb',
    only: 'GlassTransmission',
    environment: 'env/spruit_sunrise_1k.hdr',
    view: { width: 40, height: 64, padding: 0 },
  },
];

const SPEED_CASES: (Case & { samples: number; denoisedSamples: number })[] = [
  { name: 'SheenChair', model: CHAIR, environment: STUDIO, view: { width: 384 }, samples: 256, denoisedSamples: 64 },
  {
    name: 'The hotel room',
    model: 'gltf/hotel-room.glb',
    environment: 'env/noon_grass_1k.hdr',
    view: { width: 128, from: [8500, 1400, -9000], to: [11500, 700, -5000] },
    samples: 256,
    denoisedSamples: 4,
  },
];

const CONVERGED = 4096;
const BOUNCES = 8;

/** The same scene for both. With `plain`, it has only the materials that the two define alike. */
async function setUp(item: Case, bounces: number, plain: boolean): Promise<[Scene, RenderOptions, CyclesJob]> {
  const { sky = 0, only } = item;
  const scene = await loadGltf(corpusFile(item.model), { onWarning: () => {} });
  const environment = item.environment && corpusFile(item.environment);
  if (environment) scene.environment = await loadEnvironment(environment, { size: 512 });
  scene.ambient = [sky, sky, sky];
  if (only) scene.meshes = scene.meshes.filter(({ material }) => material.name === only);
  const view = chooseView(scene, item.view);
  const model = await withoutMeshopt(corpusFile(item.model));
  const job = { ...view, camera: view.camera as PerspectiveCamera, model, environment, sky, only, bounces, plain };
  return [scene, { ...view, bounces, model: plain ? 'lambert' : undefined }, job];
}

async function* measureAgreement(item: Case): AsyncIterable<Figure> {
  const [scene, options, job] = await setUp(item, 64, true);
  const { data } = await render(scene, { ...options, samples: CONVERGED, denoise: false });
  const coverage = await render(scene, {
    ...options,
    bounces: undefined,
    model: 'unlit',
    mode: 'realtime',
    transparent: true,
  });
  const [theirs] = renderWithCycles(job, [{ samples: CONVERGED, seed: 0 }]);
  const gaps: number[] = [];
  for (let at = 0; at < data.length; at += 4) {
    const [ours, peer] = [data, theirs.data].map((pixels) => luminance(pixels.subarray(at)));
    if (coverage.data[at + 3] === 1 && peer > 0) gaps.push(Math.abs(ours / peer - 1));
  }
  const median = gaps.sort((a, b) => a - b)[gaps.length >> 1];
  check(median < 0.02, `${item.name} is ${100 * median}% from Cycles at the median pixel`);
  yield {
    work: `${item.name}, converged, from Cycles at the median pixel of the model`,
    value: 100 * median,
    unit: '%',
  };
}

async function* measureSpeed(item: (typeof SPEED_CASES)[number]): AsyncIterable<Figure> {
  const [scene, options, job] = await setUp(item, BOUNCES, false);
  const { width, height } = job;
  const { autoExposure: exposure } = await render(scene, { ...options, samples: 1 });
  async function trace(settings: RenderOptions): Promise<Timed> {
    const start = performance.now();
    const { data } = await render(scene, { ...options, ...settings });
    return { data, seconds: (performance.now() - start) / 1000 };
  }
  /** In levels of 255, as a screen shows the two. */
  function meanSquare(a: Timed, b: Timed): number {
    const [first, second] = [a, b].map(
      ({ data }) => toDisplay({ width, height, channels: 4, data }, { exposure }).data,
    );
    return [...first].reduce((sum, level, i) => sum + (level - second[i]) ** 2, 0) / (3 * width * height);
  }
  /** Two seeds of a renderer with no bias differ by twice the variance of one. */
  const noiseOf = ([a, b]: Timed[]): { error: number; seconds: number } => ({
    error: Math.sqrt(meanSquare(a, b) / 2),
    seconds: Math.min(a.seconds, b.seconds),
  });
  const cyclesAt = (samples: number): ReturnType<typeof noiseOf> =>
    noiseOf(
      renderWithCycles(
        job,
        [1, 2].map((seed) => ({ samples, seed })),
      ),
    );
  const tracePair = async (samples: number): Promise<Timed[]> => [
    await trace({ samples, seed: 1, denoise: false }),
    await trace({ samples, seed: 2, denoise: false }),
  ];
  const row = (kind: string, ours: number, error: number, theirs: ReturnType<typeof noiseOf>): Figure =>
    cost(
      `${item.name}, ${kind}, to ${error.toFixed(2)} levels (Cycles ${theirs.error.toFixed(2)})`,
      's',
      ours,
      'Cycles',
      theirs.seconds,
    );

  // Lambent takes more samples until it has no more error than Cycles.
  const target = cyclesAt(item.samples);
  for (let samples = item.samples / 2; ; samples = Math.round(samples * Math.SQRT2)) {
    const { error, seconds } = noiseOf(await tracePair(samples));
    if (error > target.error) continue;
    yield row('no denoiser', seconds, error, target);
    break;
  }

  // A denoised picture has bias too, so its error is against a converged one, less the noise that is left in that.
  const converged = await tracePair(CONVERGED / 4);
  const denoised = await trace({ samples: item.denoisedSamples });
  const error = Math.sqrt(
    (meanSquare(denoised, converged[0]) + meanSquare(denoised, converged[1]) - meanSquare(converged[0], converged[1])) /
      2,
  );
  // Cycles takes more samples while it still has more error, so the ratio is if anything too low.
  let [samples, theirs] = [item.samples, target];
  check(theirs.error >= error, 'Cycles has less error than the denoised picture at its first try');
  while (theirs.error > 1.2 * error) {
    samples = Math.round(samples * (theirs.error / (1.1 * error)) ** 2);
    const next = cyclesAt(samples);
    if (next.error < error) break;
    theirs = next;
  }
  yield row('denoised', denoised.seconds, error, theirs);
}

async function* measureShot(): AsyncIterable<Figure> {
  const output = scratchFile('shot.png');
  const runs = [1, 2, 3].map(() => timeLambent('render', corpusFile(CHAIR), '-o', output, '--ground'));
  const { channels } = await sharp(output).stats();
  check(channels[0].mean > channels[2].mean + 20, 'the shot has no orange chair');
  const work = 'lambent render SheenChair.gltf --ground, 1024x768';
  yield { work: `${work}, whole process`, value: Math.min(...runs.map((run) => run.seconds)), unit: 's' };
  yield { work: `${work}, peak memory`, value: Math.max(...runs.map((run) => run.megabytes)), unit: 'MB' };
}

export async function* measure(): AsyncIterable<Figure> {
  yield* measureShot();
  for (const item of AGREEMENT_CASES) yield* measureAgreement(item);
  for (const item of SPEED_CASES) yield* measureSpeed(item);
}
