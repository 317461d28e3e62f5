import type { Arena } from './runtime/arena';
import type { Region } from './runtime/heap';

/** Four floats for each texel of a lightmap, in the kernels' memory. Light is RGB and the variance of its luminance. */
export class TexelBuffer {
  /** @internal */
  address: number;

  /**
   * `spares` has the memory of released buffers of this size, which it reuses. Its contents are undefined.
   * @internal
   */
  constructor(
    private readonly arena: Arena,
    private readonly size: number,
    private readonly spares: number[],
  ) {
    this.address = spares.pop() ?? arena.allocate(16 * size * size);
  }

  /** A view that is valid until the kernels' next allocation. */
  get floats(): Float32Array {
    return this.arena.floats(this.address, 4 * this.size ** 2);
  }

  region(): Region {
    return { start: this.address, end: this.address + 16 * this.size ** 2 };
  }

  /** Copies out the first three channels, or all four. */
  read(channels: 3 | 4 = 3): Float32Array {
    const stored = this.floats;
    const values = new Float32Array(channels * this.size ** 2);
    for (let from = 0, to = 0; to < values.length; from += 4) {
      for (let c = 0; c < channels; c++) values[to++] = stored[from + c];
    }
    return values;
  }

  /** Lets the next buffer have its memory. */
  release(): void {
    this.spares.push(this.address);
  }
}
