const PAGE_BYTES = 65536;
const MAX_BYTES = 2 ** 32 - PAGE_BYTES;

/** Blocks start on a cache line, so that threads never share one and SIMD loads may run past a block's last value. */
const ALIGNMENT = 64;

const aligned = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** A first-fit allocator over WebAssembly memory. The kernels themselves allocate nothing. */
export class Heap {
  /** The end of the highest block in use. */
  top: number;
  bytesInUse = 0;
  private readonly sizes = new Map<number, number>();
  /** Gaps below `top`, in order of address. */
  private readonly gaps: { start: number; end: number }[] = [];

  constructor(
    readonly memory: WebAssembly.Memory,
    base: number,
  ) {
    this.top = aligned(base + 1);
  }

  /** The contents are whatever was there before. Any view of the memory made earlier may be stale afterwards. */
  allocate(bytes: number): number {
    const size = aligned(Math.max(bytes, 1));
    const index = this.gaps.findIndex(({ start, end }) => end - start >= size);
    const address = index < 0 ? this.extend(size) : this.takeFromGap(index, size);
    this.sizes.set(address, size);
    this.bytesInUse += size;
    return address;
  }

  /** Frees a block, or all of it after its first `keptBytes`. */
  free(address: number, keptBytes = 0): void {
    const freed = { start: address + aligned(keptBytes), end: address + (this.sizes.get(address) ?? 0) };
    if (freed.start >= freed.end) return;
    if (keptBytes > 0) this.sizes.set(address, freed.start - address);
    else this.sizes.delete(address);
    this.bytesInUse -= freed.end - freed.start;

    let index = this.gaps.findLastIndex(({ start }) => start < freed.start) + 1;
    if (this.gaps[index]?.start === freed.end) freed.end = this.gaps.splice(index, 1)[0].end;
    if (this.gaps[index - 1]?.end === freed.start) freed.start = this.gaps.splice(--index, 1)[0].start;
    if (freed.end === this.top) this.top = freed.start;
    else this.gaps.splice(index, 0, freed);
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
    if (end > current)
      this.memory.grow(Math.ceil((Math.min(Math.max(end, current * 1.25), MAX_BYTES) - current) / PAGE_BYTES));
    this.top = end;
    return end - size;
  }
}
