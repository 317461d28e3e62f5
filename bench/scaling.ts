// How time and memory grow with ten times the work, how much a second thread gives, and what awkward inputs cost.

import { buildSync } from 'esbuild';
import { measureAwkwardInputs } from './awkward-inputs';
import { check, type Figure, inRepository, timeNode } from './harness';
import type { ScalingJob } from './scaling-job';

// Compiled here, so that no compiler is in the memory that is measured.
const PROGRAM = inRepository('bench/build/scaling-job.mjs');

function run(job: ScalingJob): { seconds: number; megabytes: number; mean: number; count: number } {
  const { megabytes, printed } = timeNode([PROGRAM, JSON.stringify(job)]);
  return { ...JSON.parse(printed), megabytes };
}

const RENDER: ScalingJob = { kind: 'render', triangles: 100_000, lights: 16, area: 1e6, samples: 1 };
const TRACED: ScalingJob = { ...RENDER, kind: 'traced', area: 400 ** 2, samples: 8 };
const LIGHTMAP: ScalingJob = { kind: 'lightmap', triangles: 25_000, lights: 16, area: 384 ** 2, samples: 32 };

function* growth(work: string, small: ReturnType<typeof run>, large: ReturnType<typeof run>): Iterable<Figure> {
  yield { work: `${work}, time`, value: large.seconds / small.seconds, unit: 'x' };
  yield { work: `${work}, peak memory`, value: large.megabytes / small.megabytes, unit: 'x' };
}

/** The same, for two jobs that must be as bright as each other. */
function checkedGrowth(work: string, small: ReturnType<typeof run>, large: ReturnType<typeof run>): Iterable<Figure> {
  check(Math.abs(large.mean / small.mean - 1) < 0.2, `${work} changed the brightness`);
  return growth(work, small, large);
}

export async function* measure(): AsyncIterable<Figure> {
  const entryPoints = [inRepository('bench/scaling-job.ts')];
  buildSync({ entryPoints, bundle: true, packages: 'external', format: 'esm', outfile: PROGRAM });
  for (const job of [RENDER, TRACED, LIGHTMAP]) {
    const small = run(job);
    for (const what of ['triangles', 'lights', 'area'] as const)
      yield* checkedGrowth(`${job.kind} at ten times the ${what}`, small, run({ ...job, [what]: 10 * job[what] }));
    if (job === RENDER) continue;
    const [few, many] = [1000, 10_000].map((emitters) => run({ ...job, emitters }));
    yield* checkedGrowth(`${job.kind} at ten times the emitters`, few, many);
  }
  const [few, many] = [1, 10].map((times) => run({ ...LIGHTMAP, kind: 'probes', area: times * LIGHTMAP.area }));
  yield* checkedGrowth(`${many.count} probes against ${few.count}`, few, many);
  const paged = { ...LIGHTMAP, area: 256 ** 2 };
  const [thin, thick] = [20, 72].map((texelsPerUnit) => run({ ...paged, texelsPerUnit }));
  // Their first pages hold different parts of the scene, so only their number can be checked.
  check(thick.count >= 9 * thin.count, `${thick.count} pages are not ten times ${thin.count}`);
  yield* growth(`${thick.count} pages against ${thin.count}`, thin, thick);
  const bakes: ScalingJob[] = [
    { ...LIGHTMAP, area: 1024 ** 2, samples: 128 },
    { ...LIGHTMAP, kind: 'occlusion', area: 1024 ** 2, samples: 128 },
    { ...LIGHTMAP, kind: 'prefilter', area: 1024 ** 2 },
  ];
  for (const job of bakes) {
    const [one, two] = [1, 2].map((threads) => run({ ...job, threads }));
    check(one.mean === two.mean, `the ${job.kind} depends on the number of threads`);
    yield { work: `${job.kind} on two threads, against one`, value: one.seconds / two.seconds, unit: 'x' };
  }
  for (const tilt of [0, 0.6]) {
    const [grid, strip] = (['grid', 'strip'] as const).map((floor) =>
      run({ ...LIGHTMAP, area: 1024 ** 2, floor, tilt }),
    );
    check(Math.abs(strip.mean / grid.mean - 1) < 0.05, 'the strip is not lit as the grid is');
    const work = `lightmap of 20,000 long diagonal triangles, ${tilt ? 'tilted' : 'level'}, against a grid of 200,000`;
    yield { work, value: strip.seconds / grid.seconds, unit: 'x' };
  }
  yield* measureAwkwardInputs();
}
