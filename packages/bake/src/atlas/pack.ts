// Packs charts into a square by their true outlines, largest first, so that small ones fill the holes in large ones.

import type { Chart } from './charts';
import { eachSpan } from './raster';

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
  const spans: number[] = [];

  for (const [index, chart] of charts.entries()) {
    if (index % 64 === 0) yield;
    const [width, height] = [chart.width, chart.height].map((side) => Math.floor(side * density + 2 * INSET) + 2);
    if (!(Math.max(width, height) <= size)) return false;
    // A chart smaller than its texels sits in the middle of them.
    const [offsetX, offsetY] = [(width - 1 - chart.width * density) / 2, (height - 1 - chart.height * density) / 2];
    lefts.fill(size, 0, height + PADDING);
    rights.fill(-1, 0, height + PADDING);
    spans.length = 0;
    for (const triangle of chart.triangles) {
      for (let at = 6 * triangle; at < 6 * triangle + 6; at += 2) {
        placed[at] = flat[at] * density + offsetX;
        placed[at + 1] = flat[at + 1] * density + offsetY;
      }
      eachSpan(placed, 6 * triangle, 1, (row, first, last) => {
        for (let y = row; y <= row + PADDING; y++) {
          lefts[y] = Math.min(lefts[y], first);
          rights[y] = Math.max(rights[y], last + PADDING);
          spans.push(y, first, last + PADDING);
        }
      });
    }

    const kind = Math.round(4 * Math.log2(width)) * 64 + Math.round(4 * Math.log2(height));
    let [x, y, row, clearRows] = [0, resumeAt.get(kind) ?? 0, 0, 0];
    while (clearRows < height + PADDING) {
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
    for (let i = 0; i < spans.length; i += 3) {
      for (let at = x + spans[i + 1]; at <= x + spans[i + 2]; at++)
        bits[(y + spans[i]) * stride + (at >> 5)] |= 1 << (at & 31);
    }
    for (const triangle of chart.triangles) for (let i = 0; i < 6; i++) placed[6 * triangle + i] += i & 1 ? y : x;
  }
  return true;
}
