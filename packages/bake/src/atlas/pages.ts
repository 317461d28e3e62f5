// Spreads a surface of a given density over pages. It is first parted into lots, each of which stays on one page.

import { add, perChannel, scale, type Vec3 } from '@lambent/math';
import { arrange, type Item, type Sheet, texelsOf } from './arrange';
import type { SidePlan } from './density';
import { MIN_CHART_TEXELS } from './pack';
import { longestEdgeOf, type Soup } from './soup';

/** The most texels and pages in a bake. The light that bounces between pages takes 8 bytes a texel. */
export const MAX_BAKED_TEXELS: number = 2 ** 28;
export const MAX_PAGES = 1024;

/** No edge is longer than this share of a page's side. */
export const LONGEST_EDGE = 0.45;

/** A lot takes at most this share of a page, and a piece that is within this share of its side is not parted. */
const LOT_SHARE = 1 / 3;
const WHOLE_PIECE = 0.25;

/** The search for a page's lots stops when it is within this share of the page. */
const CLOSE_ENOUGH = 0.03;

/** The density that is asked for, in texels a unit, and the side of a page. */
export interface Paging {
  density: number;
  size: number;
}

export function tooManyTexels({ density, size }: Paging): RangeError {
  return new RangeError(
    `At ${density} texels a unit, the scene needs more than the limit of ${Math.min(MAX_PAGES, Math.floor(MAX_BAKED_TEXELS / size ** 2))} pages of ${size}. Ask for fewer.`,
  );
}

export const fitsLimit = (pages: number, size: number): boolean =>
  pages <= MAX_PAGES && pages * size * size <= MAX_BAKED_TEXELS;

/** The share of a lot that each triangle would take if each of its sides were a chart of its own. */
export function lotShares(soup: Soup, sideScales: Float32Array, { density, size }: Paging): Float32Array {
  return soup.areas.map((area, triangle) => {
    let texels = 0;
    for (const own of sideScales.subarray(2 * triangle, 2 * triangle + 2)) {
      const length = own * density;
      if (own) texels += area * length * length + 1.5 * longestEdgeOf(soup, triangle) * length + MIN_CHART_TEXELS;
    }
    return texels / (LOT_SHARE * size * size);
  });
}

/** Halves a mesh's triangles across their longest axis until each part is a lot. */
function partMesh(triangles: number[], shares: Float32Array, placeOf: (triangle: number) => Vec3): number[][] {
  if (triangles.length < 2 || triangles.reduce((sum, triangle) => sum + shares[triangle], 0) <= 1) return [triangles];
  const places = triangles.map(placeOf);
  const min = perChannel((c) => places.reduce((least, place) => Math.min(least, place[c]), Infinity));
  const spans = perChannel((c) => places.reduce((most, place) => Math.max(most, place[c] - min[c]), 0));
  const axis = spans.indexOf(Math.max(...spans));
  const isLow = (i: number): boolean =>
    spans[axis] > 0 ? places[i][axis] - min[axis] < spans[axis] / 2 : 2 * i < places.length;
  return [true, false].flatMap((low) =>
    partMesh(
      triangles.filter((_, i) => isLow(i) === low),
      shares,
      placeOf,
    ),
  );
}

/** The number of each triangle's lot. They rise with the meshes, and a mesh that is `whole` is one lot. */
export function* findLots(
  { firsts, positions, count }: Soup,
  shares: Float32Array,
  planOf: (triangle: number) => SidePlan | undefined,
  whole: ReadonlySet<number>,
  { density, size }: Paging,
): Generator<void, Int32Array> {
  const placeOf = (triangle: number): Vec3 => {
    const piece = planOf(triangle)?.piece;
    if (piece && piece.extent * density < WHOLE_PIECE * size) return scale(add(piece.min, piece.max), 0.5);
    return perChannel(
      (c) => (positions[9 * triangle + c] + positions[9 * triangle + 3 + c] + positions[9 * triangle + 6 + c]) / 3,
    );
  };
  const lots = new Int32Array(count);
  for (let mesh = 0, lot = 0; mesh < firsts.length - 1; mesh++) {
    const triangles = Array.from({ length: firsts[mesh + 1] - firsts[mesh] }, (_, i) => firsts[mesh] + i);
    for (const part of whole.has(mesh) ? [triangles] : partMesh(triangles, shares, placeOf)) {
      for (const triangle of part) lots[triangle] = lot;
      lot++;
    }
    yield;
  }
  return lots;
}

/** Fills each page with as many of the next lots as fit, and returns the page of each. */
export function* fillPages(lots: readonly Item[][], sheet: Sheet, density: number): Generator<void, Uint16Array> {
  const { size } = sheet;
  const before = [0];
  for (const items of lots)
    before.push(items.reduce((sum, item) => sum + texelsOf(item, density) / size ** 2, before[before.length - 1]));
  const pages = new Uint16Array(lots.length);
  for (let first = 0, page = 0; first < lots.length; page++) {
    if (!fitsLimit(page + 1, size)) throw tooManyTexels({ density, size });
    // Charts reach into each other's boxes, so up to twice a page of boxes may fit.
    let [fits, fails] = [first + 1, first + 2];
    while (fails <= lots.length && before[fails] - before[first] < 2) fails++;
    while (fails > fits + 1 && (fails > lots.length || before[fails] - before[fits] > CLOSE_ENOUGH)) {
      const end = fails > lots.length && before[lots.length] - before[first] < 1.2 ? lots.length : (fits + fails) >> 1;
      if (yield* arrange(lots.slice(first, end).flat(), sheet, density)) fits = end;
      else fails = end;
    }
    if (!(yield* arrange(lots.slice(first, fits).flat(), sheet, density)))
      throw new RangeError(`A page of ${size} is too small for a part of this scene. Raise the size.`);
    pages.fill(page, first, fits);
    first = fits;
  }
  return pages;
}
