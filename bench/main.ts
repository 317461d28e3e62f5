// `pnpm bench [name…] [--json]`: times Lambent beside its peers, and checks every result.

import { availableParallelism } from 'node:os';
import { type Figure, Unavailable } from './harness';

const BENCHMARKS: Record<string, () => Promise<{ measure(): AsyncIterable<Figure> }>> = {
  shading: () => import('./shading'),
  matrices: () => import('./matrices'),
  rays: () => import('./rays'),
  render: () => import('./render'),
  traced: () => import('./traced'),
  environment: () => import('./environment'),
  exr: () => import('./exr'),
  lightmap: () => import('./lightmap'),
  baked: () => import('./baked'),
  shipping: () => import('./shipping'),
  lights: () => import('./lights'),
  shadows: () => import('./shadows'),
  glass: () => import('./glass'),
  size: () => import('./size'),
  garbage: () => import('./garbage'),
  farm: () => import('./farm'),
  scaling: () => import('./scaling'),
};

const json = process.argv.includes('--json');
const names = process.argv.slice(2).filter((word) => !word.startsWith('--'));
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) throw new Error(`There is no benchmark "${unknown}". Choose from ${Object.keys(BENCHMARKS).join(', ')}.`);

const rounded = (value: number): number => +value.toPrecision(3);
const machine = `Node ${process.versions.node}, ${process.platform} ${process.arch}, ${availableParallelism()} cores`;
const figures: Figure[] = [];
if (!json) console.log(machine);
for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
  try {
    for await (const figure of (await BENCHMARKS[name]()).measure()) {
      figures.push(figure);
      const { work, value, unit, peer } = figure;
      const beside = peer ? `; ${peer.name} ${rounded(peer.value)}; ${rounded(peer.ratio)}x` : '';
      if (!json) console.log(`${work}: ${rounded(value)} ${unit}${beside}`);
    }
  } catch (error) {
    if (!(error instanceof Unavailable)) throw error;
    console.error(`Not all of "${name}" ran: ${error.message}`);
  }
}
if (json) console.log(JSON.stringify({ machine, figures }));
