import { MAX_LIGHTMAP_SIZE, type Mesh } from '@lambent/math';
import { makeCharts } from './charts';
import { MIN_CHART_TEXELS, pack } from './pack';
import { eachSpan } from './raster';
import { nextCorner, type Soup } from './soup';

/** The most of an atlas that charts of the least size may take, which leaves the rest for detail. */
const MAX_SHARE_OF_SMALLEST = 0.75;

/** The search for the density stops when it is known to within this factor. */
const CLOSE_ENOUGH = 1.02;

function tooSmall(size: number, chartCount: number): RangeError {
  const needed =
    2 ** Math.ceil(Math.log2(Math.max(Math.sqrt((chartCount * MIN_CHART_TEXELS) / MAX_SHARE_OF_SMALLEST), size + 1)));
  const remedy = needed <= MAX_LIGHTMAP_SIZE ? `A size of ${needed} would do.` : 'Split the scene, or simplify it.';
  return new RangeError(
    `An atlas of ${size} is too small for the ${chartCount} separate pieces of this scene. ${remedy}`,
  );
}

function longestEdge({ positions, areas }: Soup): number {
  let longest = 0;
  for (let corner = 0; corner < 3 * areas.length; corner++) {
    for (let c = 0; c < 3 && areas[Math.floor(corner / 3)] > 0; c++) {
      longest = Math.max(longest, Math.abs(positions[3 * corner + c] - positions[3 * nextCorner(corner) + c]));
    }
  }
  return longest;
}

/** Gives each corner its place in the atlas, in texels from the centre of the first, at one density for all. */
export function* unwrap(
  soup: Soup,
  size: number,
): Generator<void, { corners: Float32Array; chartCount: number; density: number }> {
  const area = soup.areas.reduce((a, b) => a + b, 0);
  // A needle has next to no area, but must still fit across the atlas.
  const densest = size / Math.max(Math.sqrt(area), longestEdge(soup) / 2);
  const flat = new Float32Array(6 * soup.count);
  const charts = yield* makeCharts(soup, 2 / densest, flat);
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
  return { corners, chartCount: charts.length, density: fits };
}

/** Shares of the surface that may overlap or have no room, in a second UV set that is kept. Exporters leave slivers. */
const MAX_OVERLAP = 0.001;
const MAX_SQUASHED = 0.001;

/** The meshes' second UV set in texels, if together they make an atlas: inside it, with room, and without overlap. */
export function* existingAtlas(
  meshes: readonly Mesh[],
  soup: Soup,
  size: number,
): Generator<void, Float32Array | undefined> {
  const corners = new Float32Array(6 * soup.count);
  for (const [index, { geometry }] of meshes.entries()) {
    const uvs = geometry.uvs?.[1];
    if (!uvs) return undefined;
    for (let i = 0; i < 2 * geometry.indices.length; i++) {
      const value = uvs[2 * geometry.indices[i >> 1] + (i & 1)];
      if (!(value > -1e-4 && value < 1 + 1e-4)) return undefined;
      corners[6 * soup.firsts[index] + i] = value * size - 0.5;
    }
  }
  // Overlap is judged on a grid of its own, as a small atlas could miss it.
  const grid = 1024;
  const taken = new Uint8Array(grid * grid);
  const points = new Float64Array(6);
  let [covered, overlapping, squashed, total] = [0, 0, 0, 0];
  for (let triangle = 0; triangle < soup.count; triangle++) {
    if (triangle % 1024 === 0) yield;
    // The odd shift keeps the grid's points off edges that two triangles share.
    for (let i = 0; i < 6; i++)
      points[i] = ((corners[6 * triangle + i] + 0.5) / size) * grid - (i & 1 ? 0.4871 : 0.5213);
    const uvArea =
      (points[2] - points[0]) * (points[5] - points[1]) - (points[3] - points[1]) * (points[4] - points[0]);
    total += soup.areas[triangle];
    if (uvArea === 0) squashed += soup.areas[triangle];
    eachSpan(points, 0, 0, (row, first, last) => {
      for (let at = row * grid + first; at <= row * grid + last; at++, covered++) {
        overlapping += taken[at] ?? 0;
        taken[at] = 1;
      }
    });
    if (overlapping > MAX_OVERLAP * grid * grid) return undefined;
  }
  return covered > 0 && overlapping <= MAX_OVERLAP * covered && squashed <= MAX_SQUASHED * total ? corners : undefined;
}
