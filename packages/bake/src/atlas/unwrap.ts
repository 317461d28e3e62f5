import { MAX_LIGHTMAP_SIZE } from '@lambent/math';
import { arrange, type Block, type Copy, type Item, isCopy, type Sheet } from './arrange';
import { makeCharts } from './charts';
import type { Faces } from './faces';
import { MIN_CHART_TEXELS } from './pack';
import { fillPages } from './pages';
import { longestEdgeOf } from './soup';

/** The most of an atlas that charts of the least size may take, which leaves the rest for detail. */
const MAX_SHARE_OF_SMALLEST = 0.75;

/** The search for the density stops when it is known to within this factor. */
const CLOSE_ENOUGH = 1.02;

/** A chart on one of several pages is no longer than this share of its side. */
const LONGEST_CHART = 0.9;

export class AtlasTooSmall extends RangeError {}

function tooSmall(size: number, chartCount: number): AtlasTooSmall {
  const needed =
    2 ** Math.ceil(Math.log2(Math.max(Math.sqrt((chartCount * MIN_CHART_TEXELS) / MAX_SHARE_OF_SMALLEST), size + 1)));
  const remedy =
    needed <= MAX_LIGHTMAP_SIZE ? `A size of ${needed} would do.` : 'Ask for a density, which spreads it over pages.';
  return new AtlasTooSmall(
    `An atlas of ${size} is too small for the ${chartCount} separate pieces of this scene. ${remedy}`,
  );
}

export interface UnwrapOptions {
  size: number;
  /** The groups of meshes that share the charts of their first. */
  groups: number[][];
  /** With these, there are as many pages as this density takes. `lots` has the number of each triangle's. */
  paging?: { density: number; lots: Int32Array };
}

export interface Unwrapped {
  /** Each corner's place on its page, in texels from the centre of the first. */
  corners: Float32Array;
  /** The top left texel of each mesh that shares a block. */
  places: Map<number, [x: number, y: number]>;
  /** The page of each triangle, if a density was given. */
  pages?: Uint16Array;
  chartCount: number;
  density: number;
  /** The share of a page that triangles cover. */
  coverage: number;
}

/** The highest density at which the items fit on one page, where it leaves them. */
function* fillOnePage(items: Item[], chartCount: number, sheet: Sheet, densest: number): Generator<void, number> {
  const { size } = sheet;
  if (chartCount * MIN_CHART_TEXELS > MAX_SHARE_OF_SMALLEST * size * size) throw tooSmall(size, chartCount);
  let [fits, fails, density] = [0, densest, 0.8 * densest];
  while (fails > fits * CLOSE_ENOUGH) {
    if (density < 1e-6 * densest) throw tooSmall(size, chartCount);
    if (yield* arrange(items, sheet, density)) fits = density;
    else fails = density;
    density = fits > 0 ? Math.sqrt(fits * fails) : 0.8 * fails * Math.min(1, (4 * fails) / densest);
  }
  yield* arrange(items, sheet, fits);
  return fits;
}

/** Gives every copy its leader's corners, at its own place. */
function placeCopies(
  { firsts, backFaces }: Faces,
  corners: Float32Array,
  group: number[],
  places: Unwrapped['places'],
): void {
  const [leader] = group;
  for (const mesh of group.toReversed()) {
    const place = places.get(mesh) as number[];
    for (let from = firsts[leader], to = firsts[mesh]; to < firsts[mesh + 1]; from++, to++) {
      for (let i = 0; i < 6; i++) {
        const back = corners[6 * backFaces[from] + i];
        corners[6 * to + i] = corners[6 * from + i] + place[i & 1];
        corners[6 * backFaces[to] + i] = back + place[i & 1];
      }
    }
  }
}

/** Gives each face its place, at one density times its scale. */
export function* unwrap(faces: Faces, { size, groups, paging }: UnwrapOptions): Generator<void, Unwrapped> {
  const { firsts, triangles, scales, areas, count } = faces;
  let [area, longest] = [0, 0];
  for (let face = 0; face < count; face++) {
    area += areas[face] * scales[face] ** 2;
    if (areas[face] > 0) longest = Math.max(longest, longestEdgeOf(faces, face) * scales[face]);
  }
  // A needle has next to no area, but must still fit across the atlas.
  const densest = paging?.density ?? size / Math.max(Math.sqrt(area), longest / 2);

  // A chart keeps to one zone: a lot, or the leader of a group. The other copies are in none.
  const zones = paging?.lots.slice() ?? new Int32Array(firsts[firsts.length - 1]);
  const blocks = new Map<number, Block>();
  const copies = groups.flatMap((group) => {
    const [zone, block] = [zones.length + blocks.size, { charts: [] }];
    blocks.set(zone, block);
    for (const mesh of group) zones.fill(mesh === group[0] ? zone : -1, firsts[mesh], firsts[mesh + 1]);
    return group.map((mesh): Copy => ({ block, mesh }));
  });
  const sheet = { size, flat: new Float32Array(6 * count), corners: new Float32Array(6 * count) };
  const limits = { cell: 2 / densest, size, longest: paging ? (LONGEST_CHART * size - 3) / densest : Infinity };
  const items: Item[] = [...copies];
  for (const chart of yield* makeCharts(faces, zones, limits, sheet.flat))
    (blocks.get(zones[triangles[chart.triangles[0]]])?.charts ?? items).push(chart);
  const chartCount = items.reduce((sum, item) => sum + (isCopy(item) ? item.block.charts.length : 1), 0);

  let [density, pages]: [number, Uint16Array?] = [densest];
  if (paging) {
    const { lots } = paging;
    const byLot = Array.from({ length: lots.reduce((a, b) => Math.max(a, b)) + 1 }, (): Item[] => []);
    for (const item of items) byLot[lots[isCopy(item) ? firsts[item.mesh] : triangles[item.triangles[0]]]].push(item);
    const lotPages = yield* fillPages(byLot, sheet, density);
    pages = Uint16Array.from(lots, (lot) => lotPages[lot]);
  } else {
    density = yield* fillOnePage(items, chartCount, sheet, densest);
  }
  const places = new Map(copies.map(({ mesh, place }) => [mesh, place as [number, number]]));
  for (const group of groups) placeCopies(faces, sheet.corners, group, places);
  return { corners: sheet.corners, places, pages, chartCount, density, coverage: area * (density / size) ** 2 };
}
