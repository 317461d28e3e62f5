const PAGE_BYTES = 65536;
const MAX_BYTES = 2 ** 32 - PAGE_BYTES;

/** Blocks start on a cache line, so that threads never share one and SIMD loads may run past a block's last value. */
const ALIGNMENT = 64;

/** The bytes that a block of this size takes. */
export const aligned = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** A range of the kernels' memory. */
export interface Region {
  readonly start: number;
  readonly end: number;
}

/** A first-fit allocator over WebAssembly memory. The kernels themselves allocate nothing. */
export class Heap {
  /** The end of the highest block in use. */
  top: number;
  bytesInUse = 0;
  /** Whether freed blocks are zeroed, so that no block holds anything of earlier work. */
  clears = false;
  /** Views of the whole memory, which an allocation may replace. */
  floats: Float32Array;
  words: Uint32Array;
  /** Gaps below `top`, in order of address. */
  private readonly gaps: { start: number; end: number }[] = [];

  constructor(
    readonly memory: WebAssembly.Memory,
    base: number,
  ) {
    this.top = aligned(base + 1);
    this.floats = new Float32Array(memory.buffer);
    this.words = new Uint32Array(memory.buffer);
  }

  /** `size` is aligned. The contents are whatever was there before, and any earlier view of the memory may go stale. */
  allocate(size: number): number {
    let index = 0;
    while (index < this.gaps.length && this.gaps[index].end - this.gaps[index].start < size) index++;
    const address = index < this.gaps.length ? this.takeFromGap(index, size) : this.extend(size);
    this.bytesInUse += size;
    return address;
  }

  /** Frees a block, or the end of one. */
  free(start: number, end: number): void {
    if (start >= end) return;
    this.bytesInUse -= end - start;
    if (this.clears) this.words.fill(0, start / 4, end / 4);
    const { gaps } = this;
    let index = gaps.length;
    while (index > 0 && gaps[index - 1].start >= start) index--;
    if (index < gaps.length && gaps[index].start === end) end = gaps.splice(index, 1)[0].end;
    if (index > 0 && gaps[index - 1].end === start) start = gaps.splice(--index, 1)[0].start;
    if (end === this.top) this.top = start;
    else gaps.splice(index, 0, { start, end });
  }

  private takeFromGap(index: number, size: number): number {
    const gap = this.gaps[index];
    gap.start += size;
    if (gap.start === gap.end) this.gaps.splice(index, 1);
    return gap.start - size;
  }

  private extend(size: number): number {
    const end = this.top + size;
    if (!(end <= MAX_BYTES)) {
      throw new RangeError(
        'This work needs more than the 4 GB that WebAssembly can address. Use fewer triangles or smaller textures.',
      );
    }
    const current = this.memory.buffer.byteLength;
    // Growing is slow and untouched pages cost nothing, so grow by at least a quarter.
    if (end > current) {
      this.memory.grow(Math.ceil((Math.min(Math.max(end, current * 1.25), MAX_BYTES) - current) / PAGE_BYTES));
      this.floats = new Float32Array(this.memory.buffer);
      this.words = new Uint32Array(this.memory.buffer);
    }
    this.top = end;
    return end - size;
  }
}
