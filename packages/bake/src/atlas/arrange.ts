// Places charts, and the blocks of charts that copies share, on one page at one density.

import type { Chart } from './charts';
import { Packer, rectangle, type Shape, shapeOf } from './pack';

/** The charts of the first of a group of copies. Once packed, their corners are measured from its top left. */
export interface Block {
  charts: Chart[];
  packed?: { density: number; shape?: Shape };
}

/** One copy of a block. `place` is its top left texel. */
export interface Copy {
  block: Block;
  mesh: number;
  place?: [x: number, y: number];
}

export type Item = Chart | Copy;

/** `flat` has each corner's place on its chart, and `corners` gets that in texels. */
export interface Sheet {
  size: number;
  flat: Float32Array;
  corners: Float32Array;
}

/** A block is tried at these multiples of the side of a square of its area. */
const BLOCK_WIDTHS = [1, 1.3, 1.7, 2.2];

/** The texels round a chart: those that filtering reads, and the padding. */
const MARGIN = 3;

export const isCopy = (item: Item): item is Copy => 'block' in item;

/** About as many texels as an item's box takes. */
export function texelsOf(item: Item, density: number): number {
  if (isCopy(item)) return item.block.charts.reduce((sum, chart) => sum + texelsOf(chart, density), 0);
  return (item.width * density + MARGIN) * (item.height * density + MARGIN);
}

function* packItems(items: readonly Item[], packer: Packer, sheet: Sheet, density: number): Generator<void, boolean> {
  const { flat, corners } = sheet;
  for (const [index, item] of items.entries()) {
    if (index % 64 === 0) yield;
    const place = packer.add(
      isCopy(item) ? (item.block.packed?.shape as Shape) : shapeOf(item, flat, density, corners),
    );
    if (!place) return false;
    if (isCopy(item)) item.place = place;
    else for (const triangle of item.triangles) for (let i = 0; i < 6; i++) corners[6 * triangle + i] += place[i & 1];
  }
  return true;
}

/** Finds the rectangle that wastes least of a page whose rows are filled with it. */
function* packBlock({ charts }: Block, sheet: Sheet, density: number): Generator<void, Shape | undefined> {
  const { size } = sheet;
  let [area, widest, stacked] = [0, 0, 0];
  for (const chart of charts.sort((a, b) => texelsOf(b, density) - texelsOf(a, density))) {
    area += texelsOf(chart, density);
    widest = Math.max(widest, chart.width * density + MARGIN);
    stacked += Math.ceil(chart.height * density + MARGIN + 1);
  }
  const evenShare = (width: number): number => (size + 1) / Math.max(Math.floor((size + 1) / (width + 1)), 1);
  const widths = BLOCK_WIDTHS.map((factor) => Math.floor(evenShare(Math.max(widest, factor * Math.sqrt(area))) - 1));
  let [best, least] = [0, Infinity];
  for (const width of new Set(widths)) {
    const packer = new Packer(width, Math.min(stacked, size));
    const fits = yield* packItems(charts, packer, sheet, density);
    const waste = fits ? evenShare(packer.used.width) * (packer.used.height + 1) : Infinity;
    if (waste < least) [best, least] = [width, waste];
  }
  const packer = new Packer(best || size, Math.min(stacked, size));
  return (yield* packItems(charts, packer, sheet, density))
    ? rectangle(packer.used.width, packer.used.height)
    : undefined;
}

/** Returns whether the items fit on a page. If they do, each has its place. */
export function* arrange(items: readonly Item[], sheet: Sheet, density: number): Generator<void, boolean> {
  const areas = new Float64Array(items.length);
  for (const [index, item] of items.entries()) {
    if (!isCopy(item)) {
      areas[index] = texelsOf(item, density);
      continue;
    }
    const { block } = item;
    if (block.packed?.density !== density) block.packed = { density, shape: yield* packBlock(block, sheet, density) };
    const { shape } = block.packed;
    if (!shape) return false;
    areas[index] = (shape.width + 1) * (shape.height + 1);
  }
  const order = Uint32Array.from(items.keys()).sort((a, b) => areas[b] - areas[a] || a - b);
  return yield* packItems(
    Array.from(order, (index) => items[index]),
    new Packer(sheet.size, sheet.size),
    sheet,
    density,
  );
}
