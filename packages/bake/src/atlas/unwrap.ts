import { MAX_LIGHTMAP_SIZE } from '@lambent/math';
import { makeCharts } from './charts';
import { MIN_CHART_TEXELS, pack } from './pack';
import { nextCorner, type Soup } from './soup';

/** The most of an atlas that charts of the least size may take, which leaves the rest for detail. */
const MAX_SHARE_OF_SMALLEST = 0.75;

/** The search for the density stops when it is known to within this factor. */
const CLOSE_ENOUGH = 1.02;

export class AtlasTooSmall extends RangeError {}

function tooSmall(size: number, chartCount: number): AtlasTooSmall {
  const needed =
    2 ** Math.ceil(Math.log2(Math.max(Math.sqrt((chartCount * MIN_CHART_TEXELS) / MAX_SHARE_OF_SMALLEST), size + 1)));
  const remedy = needed <= MAX_LIGHTMAP_SIZE ? `A size of ${needed} would do.` : 'Split the scene, or simplify it.';
  return new AtlasTooSmall(
    `An atlas of ${size} is too small for the ${chartCount} separate pieces of this scene. ${remedy}`,
  );
}

function longestEdge({ positions, areas }: Soup, scales: Float32Array): number {
  let longest = 0;
  for (let corner = 0; corner < 3 * areas.length; corner++) {
    for (let c = 0; c < 3 && areas[Math.floor(corner / 3)] > 0; c++) {
      const length = Math.abs(positions[3 * corner + c] - positions[3 * nextCorner(corner) + c]);
      longest = Math.max(longest, length * scales[Math.floor(corner / 3)]);
    }
  }
  return longest;
}

export interface Unwrapped {
  corners: Float32Array;
  chartCount: number;
  density: number;
  /** The share of the atlas that triangles cover. */
  coverage: number;
}

/** Gives each corner its place in the atlas, in texels from the centre of the first, at one density times its face's scale. */
export function* unwrap(soup: Soup, scales: Float32Array, size: number): Generator<void, Unwrapped> {
  const area = soup.areas.reduce((sum, own, face) => sum + own * scales[face] ** 2, 0);
  // A needle has next to no area, but must still fit across the atlas.
  const densest = size / Math.max(Math.sqrt(area), longestEdge(soup, scales) / 2);
  const flat = new Float32Array(6 * soup.count);
  const charts = yield* makeCharts(soup, scales, 2 / densest, size, flat);
  if (charts.length * MIN_CHART_TEXELS > MAX_SHARE_OF_SMALLEST * size * size) throw tooSmall(size, charts.length);
  charts.sort((a, b) => b.width * (b.height + 3 / densest) - a.width * (a.height + 3 / densest));

  const corners = new Float32Array(6 * soup.count);
  let [fits, fails, density] = [0, densest, 0.8 * densest];
  while (fails > fits * CLOSE_ENOUGH) {
    if (density < 1e-6 * densest) throw tooSmall(size, charts.length);
    if (yield* pack(charts, flat, density, size, corners)) fits = density;
    else fails = density;
    density = fits > 0 ? Math.sqrt(fits * fails) : 0.8 * fails * Math.min(1, (4 * fails) / densest);
  }
  yield* pack(charts, flat, fits, size, corners);
  return { corners, chartCount: charts.length, density: fits, coverage: area * (fits / size) ** 2 };
}
