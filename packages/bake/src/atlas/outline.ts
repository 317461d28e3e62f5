// Finds where the surface is cut in the atlas. Work that follows these edges takes no longer for slivers than for squares.

import { eachSpan } from './raster';
import { nextCorner, type Soup } from './soup';

/** The distance between two corners along both axes, in texels. */
export function apart(corners: Float32Array, a: number, b: number): number {
  return Math.abs(corners[2 * a] - corners[2 * b]) + Math.abs(corners[2 * a + 1] - corners[2 * b + 1]);
}

/** Whether the smooth surface ends at an edge, or goes on somewhere else in the atlas. */
export function isCut({ twins }: Soup, corners: Float32Array, edge: number): boolean {
  const twin = twins[edge];
  return twin < 0 || apart(corners, edge, nextCorner(twin)) + apart(corners, nextCorner(edge), twin) >= 0.01;
}

const segment = new Float64Array(6);

/** Calls `visit` with each row of texels within `reach` of the edge from one corner to the next. */
export function eachSpanOfEdge(
  corners: Float32Array,
  edge: number,
  reach: number,
  visit: (row: number, first: number, last: number) => void,
): void {
  for (let c = 0; c < 2; c++) {
    segment[c] = corners[2 * edge + c];
    segment[2 + c] = segment[4 + c] = corners[2 * nextCorner(edge) + c];
  }
  eachSpan(segment, 0, reach, visit);
}
