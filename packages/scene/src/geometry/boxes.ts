import type { ReadonlyMat4, ReadonlyVec } from '@lambent/math';

/** An axis-aligned box as six numbers: its centre, and then its half extents. */
export type Box = Float64Array;

/** Writes the box round a transformed box to `out`. */
export function transformBox(m: ReadonlyMat4, box: Box, out: Box): void {
  for (let row = 0; row < 3; row++) {
    out[row] = m[row] * box[0] + m[row + 4] * box[1] + m[row + 8] * box[2] + m[row + 12];
    out[row + 3] = Math.abs(m[row]) * box[3] + Math.abs(m[row + 4]) * box[4] + Math.abs(m[row + 8]) * box[5];
  }
}

/** How far a box reaches from its centre along a unit axis. */
export function reachAlong(box: Box, axis: ReadonlyVec): number {
  return Math.abs(axis[0]) * box[3] + Math.abs(axis[1]) * box[4] + Math.abs(axis[2]) * box[5];
}

/** The distance from a point to the nearest part of a box or, with `side` −1, to the farthest. */
export function distanceToBox(box: Box, point: ReadonlyVec, side = 1): number {
  const x = Math.max(Math.abs(point[0] - box[0]) - side * box[3], 0);
  const y = Math.max(Math.abs(point[1] - box[1]) - side * box[4], 0);
  const z = Math.max(Math.abs(point[2] - box[2]) - side * box[5], 0);
  return Math.sqrt(x * x + y * y + z * z);
}

/** The box that has these two corners. */
export function boxFromCorners(min: ReadonlyVec, max: ReadonlyVec): Box {
  return new Float64Array(6).map((_, i) => (i < 3 ? min[i] + max[i] : max[i - 3] - min[i - 3]) / 2);
}

/** The box round one or more boxes. */
export function unionOfBoxes(boxes: readonly Box[]): Box {
  const side = (sign: number): number[] =>
    [0, 1, 2].map((c) => sign * boxes.reduce((most, box) => Math.max(most, sign * box[c] + box[c + 3]), -Infinity));
  return boxFromCorners(side(-1), side(1));
}
