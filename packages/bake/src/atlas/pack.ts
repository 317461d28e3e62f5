// Packs charts into a square by their true outlines, largest first, so that small ones fill the holes in large ones.

import type { Chart } from './charts';
import { eachSpanOfEdge } from './outline';
import { nextCorner } from './soup';

/** Empty texels between the texels of two charts. */
const PADDING = 1;

/** A chart of any size is read from at least 2 × 2 texels. */
export const MIN_CHART_TEXELS: number = (2 + PADDING) ** 2;

/** Keeps a chart's edge off a line of texel centres, where rounding would decide which texels it reads. */
const INSET = 0.02;

/** The last taken texel of a row within a span, or −1. */
function lastTaken(bits: Uint32Array, row: number, first: number, last: number): number {
  for (let word = last >> 5; word >= first >> 5; word--) {
    let found = bits[row + word];
    if (word === last >> 5) found &= -1 >>> (31 - (last & 31));
    if (word === first >> 5) found &= -1 << (first & 31);
    if (found) return 32 * word + 31 - Math.clz32(found);
  }
  return -1;
}

/** Along each row, adds 1 where an outline is entered and takes 1 where it is left. A running sum is 0 outside it. */
function addCrossings(windings: Int16Array, stride: number, placed: Float32Array, edge: number): void {
  const [from, to] = [2 * edge, 2 * nextCorner(edge)];
  const rise = placed[to + 1] - placed[from + 1];
  const bottom = Math.max(placed[from + 1], placed[to + 1]);
  for (let row = Math.ceil(Math.min(placed[from + 1], placed[to + 1])); row < bottom; row++) {
    const x = placed[from] + ((placed[to] - placed[from]) * (row - placed[from + 1])) / rise;
    windings[row * stride + Math.ceil(x)] += Math.sign(rise);
  }
}

/** Writes each corner's place in texels to `placed`, where texel i is centred on i. Returns false if they do not fit. */
export function* pack(
  charts: readonly Chart[],
  flat: Float32Array,
  density: number,
  size: number,
  placed: Float32Array,
): Generator<void, boolean> {
  const stride = (size + PADDING + 32) >> 5;
  const bits = new Uint32Array(stride * (size + PADDING));
  // Free room only shrinks, so the search for a chart starts at the row where the last one of its size fitted.
  const resumeAt = new Map<number, number>();
  const [lefts, rights] = [new Int32Array(size + PADDING), new Int32Array(size + PADDING)];
  const windings = new Int16Array((size + PADDING) ** 2);
  let [x, y] = [0, 0];
  const take = (row: number, column: number): void => {
    bits[(y + row) * stride + ((x + column) >> 5)] |= 1 << ((x + column) & 31);
  };
  const measureSpan = (top: number, first: number, last: number): void => {
    for (let row = top; row <= top + PADDING; row++) {
      lefts[row] = Math.min(lefts[row], first);
      rights[row] = Math.max(rights[row], last + PADDING);
    }
  };
  const takeSpan = (top: number, first: number, last: number): void => {
    for (let row = top; row <= top + PADDING; row++)
      for (let column = first; column <= last + PADDING; column++) take(row, column);
  };

  for (const [index, chart] of charts.entries()) {
    if (index % 64 === 0) yield;
    const [width, height] = [chart.width, chart.height].map((side) => Math.floor(side * density + 2 * INSET) + 2);
    if (!(Math.max(width, height) <= size)) return false;
    // A chart smaller than its texels sits in the middle of them.
    const [offsetX, offsetY] = [(width - 1 - chart.width * density) / 2, (height - 1 - chart.height * density) / 2];
    lefts.fill(size, 0, height + PADDING);
    rights.fill(-1, 0, height + PADDING);
    for (const triangle of chart.triangles) {
      for (let at = 6 * triangle; at < 6 * triangle + 6; at += 2) {
        placed[at] = flat[at] * density + offsetX;
        placed[at + 1] = flat[at + 1] * density + offsetY;
      }
    }
    for (const edge of chart.outline) eachSpanOfEdge(placed, edge, 1, measureSpan);

    const kind = Math.round(4 * Math.log2(width)) * 64 + Math.round(4 * Math.log2(height));
    [x, y] = [0, resumeAt.get(kind) ?? 0];
    for (let row = 0, clearRows = 0; clearRows < height + PADDING; ) {
      if (y + height > size) return false;
      const taken = rights[row] < 0 ? -1 : lastTaken(bits, (y + row) * stride, x + lefts[row], x + rights[row]);
      if (taken < 0) {
        clearRows++;
        row = (row + 1) % (height + PADDING);
        continue;
      }
      clearRows = 0;
      x = taken + 1 - lefts[row];
      if (x + width <= size) continue;
      x = 0;
      y++;
    }
    resumeAt.set(kind, y);
    for (const edge of chart.outline) {
      eachSpanOfEdge(placed, edge, 1, takeSpan);
      addCrossings(windings, size + PADDING, placed, edge);
    }
    for (let row = 0; row < height; row++) {
      for (let column = lefts[row], winding = 0; column <= rights[row]; column++) {
        winding += windings[row * (size + PADDING) + column];
        windings[row * (size + PADDING) + column] = 0;
        if (winding !== 0) take(row, column);
      }
    }
    for (const triangle of chart.triangles) for (let i = 0; i < 6; i++) placed[6 * triangle + i] += i & 1 ? y : x;
  }
  return true;
}
