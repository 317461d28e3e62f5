// How time and memory grow with ten times the work, and how much a second thread gives.

import { buildSync } from 'esbuild';
import { check, type Figure, inRepository, timeNode } from './harness';
import type { ScalingJob } from './scaling-job';

// Compiled here, so that no compiler is in the memory that is measured.
const PROGRAM = inRepository('bench/build/scaling-job.mjs');

function run(job: ScalingJob): { seconds: number; megabytes: number; mean: number } {
  const { megabytes, printed } = timeNode(PROGRAM, JSON.stringify(job));
  return { ...JSON.parse(printed), megabytes };
}

const RENDER: ScalingJob = { kind: 'render', triangles: 100_000, lights: 16, area: 1e6, samples: 1 };
const LIGHTMAP: ScalingJob = { kind: 'lightmap', triangles: 25_000, lights: 16, area: 384 ** 2, samples: 32 };

export async function* measure(): AsyncIterable<Figure> {
  buildSync({ entryPoints: [inRepository('bench/scaling-job.ts')], format: 'esm', outfile: PROGRAM });
  for (const job of [RENDER, LIGHTMAP]) {
    const small = run(job);
    for (const what of ['triangles', 'lights', 'area'] as const) {
      const large = run({ ...job, [what]: 10 * job[what] });
      check(Math.abs(large.mean / small.mean - 1) < 0.2, `ten times the ${what} changed the brightness`);
      const work = `${job.kind} at ten times the ${what}`;
      yield { work: `${work}, time`, value: large.seconds / small.seconds, unit: 'x' };
      yield { work: `${work}, peak memory`, value: large.megabytes / small.megabytes, unit: 'x' };
    }
  }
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
}
