// An image's mip levels in the kernels' memory. The caller holds the image too, so only the rows that a job reads are stored.

import { type Image, linearToSrgb, srgbToLinear } from '@lambent/math';
import type { Kernels } from '../kernels';
import { layoutOf, SIZES } from '../layout';
import * as RECORDS from '../records';
import type { Arena } from '../runtime/arena';

export type ColorSpace = 'srgb' | 'linear';

interface Level {
  width: number;
  height: number;
  /** The address of its table of rows. */
  rows: number;
}

function decodeTable(): Float32Array {
  return new Float32Array(256).map((_, byte) => srgbToLinear(byte / 255));
}

function encodeTable(): Uint8Array {
  const steps = SIZES.SRGB_ENCODE_STEPS;
  return new Uint8Array(steps).map((_, step) => Math.round(255 * linearToSrgb((step / (steps - 1)) ** 2)));
}

export class MipChain {
  readonly levels: Level[];
  /** The address of its array of Level records. */
  readonly address: number;
  /** The address of the table that decodes sRGB, or 0. */
  readonly decode: number;

  constructor(
    private readonly kernels: Kernels,
    private readonly arena: Arena,
    readonly image: Image,
    space: ColorSpace,
  ) {
    this.levels = Array.from({ length: Math.floor(Math.log2(Math.max(image.width, image.height))) + 1 }, (_, level) => {
      const height = Math.max(image.height >> level, 1);
      return { width: Math.max(image.width >> level, 1), height, rows: arena.zeroed(height) };
    });
    this.address = arena.records(RECORDS.Level, this.levels);
    this.decode = space === 'srgb' ? arena.once(decodeTable, () => arena.copy(decodeTable())) : 0;
  }

  /** The sharpest level of at most this many texels. */
  levelWithin(texels: number): number {
    return this.levels.findIndex(({ width, height }) => width * height <= texels);
  }

  request(level: number): void {
    const rows = this.rowsOf(this.levels[level]);
    for (let row = 0; row < rows.length; row++) rows[row] ||= SIZES.ROW_REQUESTED;
  }

  /** Asks for all of every level from this one on, or from the sharpest of which any row is wanted. */
  requestWhole(from: number): void {
    for (let level = Math.min(from, this.sharpestWanted()); level < this.levels.length; level++) this.request(level);
  }

  /** Makes the sharpest stored level the first, so that the kernels see a smaller image and never a missing row. */
  dropUnstored(): void {
    const { bytes } = layoutOf(RECORDS.Level);
    const memory = new Uint8Array(this.kernels.heap.memory.buffer, this.address, bytes * this.levels.length);
    const dropped = this.sharpestWanted();
    for (const level of this.levels.keys()) {
      const source = bytes * Math.min(level + dropped, this.levels.length - 1);
      memory.copyWithin(bytes * level, source, source + bytes);
    }
  }

  /** Stores the rows that the host has requested or a kernel has tried to read. */
  load(): void {
    const { kernels, arena, decode } = this;
    const counts = this.levels.map((level) =>
      this.rowsOf(level).reduce((sum, row) => sum + +(row === SIZES.ROW_REQUESTED), 0),
    );
    const levels = this.levels.slice(0, counts.findLastIndex((count) => count > 0) + 1);
    if (levels.length === 0) return;
    // These come before the temporary blocks, so that the next image reuses the memory of those.
    const encode = decode && arena.once(encodeTable, () => arena.copy(encodeTable()));
    const kept = levels.map(({ width }, i) => arena.allocate(4 * width * counts[i]));
    kernels.scoped((temporary) => {
      const whole = levels.map(({ width, height }, i) => {
        const pixels = counts[i] === height ? kept[i] : temporary.allocate(4 * width * height);
        const rows = new Uint32Array(height).map((_, row) => pixels + 4 * width * row);
        return { width, height, pixels, rows: temporary.copy(rows) };
      });
      const records = temporary.records(RECORDS.Level, whole);
      const memory = new Uint8Array(kernels.heap.memory.buffer);
      memory.set(this.image.data, whole[0].pixels);
      kernels.call.buildMipmaps(records, whole.length, decode, encode);
      for (const [i, { width, pixels }] of whole.entries()) {
        const rows = this.rowsOf(levels[i]);
        for (let row = 0, target = kept[i]; row < rows.length; row++) {
          if (rows[row] !== SIZES.ROW_REQUESTED) continue;
          if (pixels !== kept[i]) memory.copyWithin(target, pixels + 4 * width * row, pixels + 4 * width * (row + 1));
          rows[row] = target;
          target += 4 * width;
        }
      }
    });
  }

  private sharpestWanted(): number {
    const level = this.levels.findIndex((candidate) => this.rowsOf(candidate).some(Boolean));
    return level < 0 ? this.levels.length : level;
  }

  private rowsOf({ rows, height }: Level): Uint32Array {
    return new Uint32Array(this.kernels.heap.memory.buffer, rows, height);
  }
}
