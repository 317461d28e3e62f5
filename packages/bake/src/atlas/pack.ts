// Packs shapes by their true outlines. Given the largest first, small ones fill the holes in large ones.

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

/** An outline in texels, where texel i is centred on i. `width` and `height` count the texels that it is read from. */
export interface Shape {
  width: number;
  height: number;
  points: Float32Array;
  outline: readonly number[];
}

/** Writes a chart's corners in texels to `points`. One that is smaller than its texels sits in the middle of them. */
export function shapeOf(chart: Chart, flat: Float32Array, density: number, points: Float32Array): Shape {
  const [width, height] = [chart.width, chart.height].map((side) => Math.floor(side * density + 2 * INSET) + 2);
  const [offsetX, offsetY] = [(width - 1 - chart.width * density) / 2, (height - 1 - chart.height * density) / 2];
  for (const triangle of chart.triangles) {
    for (let at = 6 * triangle; at < 6 * triangle + 6; at += 2) {
      points[at] = flat[at] * density + offsetX;
      points[at + 1] = flat[at + 1] * density + offsetY;
    }
  }
  return { width, height, points, outline: chart.outline };
}

/** A shape that takes all of its texels, as two triangles. */
export function rectangle(width: number, height: number): Shape {
  const [left, top, right, bottom] = [0.5, 0.5, width - 1.5, height - 1.5];
  const points = Float32Array.of(left, top, right, top, right, bottom, right, bottom, left, bottom, left, top);
  return { width, height, points, outline: [0, 1, 3, 4] };
}

/** The free room of a rectangle of texels. */
export class Packer {
  /** The texels that the shapes so far reach, from the top left. */
  readonly used = { width: 0, height: 0 };
  private readonly stride: number;
  private readonly bits: Uint32Array;
  private readonly lefts: Int32Array;
  private readonly rights: Int32Array;
  private readonly windings: Int16Array;
  /** Free room only shrinks, so the search for a shape starts at the row where the last one of its size fitted. */
  private readonly resumeAt = new Map<number, number>();
  private x = 0;
  private y = 0;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.stride = (width + PADDING + 32) >> 5;
    this.bits = new Uint32Array(this.stride * (height + PADDING));
    this.lefts = new Int32Array(height + PADDING);
    this.rights = new Int32Array(height + PADDING);
    this.windings = new Int16Array((width + PADDING) * (height + PADDING));
  }

  /** Takes the first room for a shape, and returns its top left texel. */
  add(shape: Shape): [x: number, y: number] | undefined {
    if (!(shape.width <= this.width && shape.height <= this.height) || !this.find(shape)) return undefined;
    this.fill(shape);
    const { used, x, y } = this;
    [used.width, used.height] = [Math.max(used.width, x + shape.width), Math.max(used.height, y + shape.height)];
    return [x, y];
  }

  private find({ width, height, points, outline }: Shape): boolean {
    const { lefts, rights, bits, stride } = this;
    lefts.fill(this.width, 0, height + PADDING);
    rights.fill(-1, 0, height + PADDING);
    for (const edge of outline) eachSpanOfEdge(points, edge, 1, this.measureSpan);
    const kind = Math.round(4 * Math.log2(width)) * 64 + Math.round(4 * Math.log2(height));
    let [x, y] = [0, this.resumeAt.get(kind) ?? 0];
    for (let row = 0, clearRows = 0; clearRows < height + PADDING; ) {
      if (y + height > this.height) return false;
      const taken = rights[row] < 0 ? -1 : lastTaken(bits, (y + row) * stride, x + lefts[row], x + rights[row]);
      if (taken < 0) {
        clearRows++;
        row = (row + 1) % (height + PADDING);
        continue;
      }
      clearRows = 0;
      x = taken + 1 - lefts[row];
      if (x + width <= this.width) continue;
      x = 0;
      y++;
    }
    this.resumeAt.set(kind, y);
    [this.x, this.y] = [x, y];
    return true;
  }

  private fill({ height, points, outline }: Shape): void {
    const { lefts, rights, windings } = this;
    const stride = this.width + PADDING;
    for (const edge of outline) {
      eachSpanOfEdge(points, edge, 1, this.takeSpan);
      addCrossings(windings, stride, points, edge);
    }
    for (let row = 0; row < height; row++) {
      for (let column = lefts[row], winding = 0; column <= rights[row]; column++) {
        winding += windings[row * stride + column];
        windings[row * stride + column] = 0;
        if (winding !== 0) this.take(row, column);
      }
    }
  }

  private take(row: number, column: number): void {
    this.bits[(this.y + row) * this.stride + ((this.x + column) >> 5)] |= 1 << ((this.x + column) & 31);
  }

  private readonly measureSpan = (top: number, first: number, last: number): void => {
    for (let row = top; row <= top + PADDING; row++) {
      this.lefts[row] = Math.min(this.lefts[row], first);
      this.rights[row] = Math.max(this.rights[row], last + PADDING);
    }
  };

  private readonly takeSpan = (top: number, first: number, last: number): void => {
    for (let row = top; row <= top + PADDING; row++)
      for (let column = first; column <= last + PADDING; column++) this.take(row, column);
  };
}
