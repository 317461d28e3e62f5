import type { Arena } from './runtime/arena';

/** Points are copied in and shaded this many at a time, which keeps them in the cache and the memory bounded. */
const SLICE_POINTS = 2048;

/** The extra cache line keeps one point's values from falling in the same cache set. */
export const PLANE_STRIDE: number = SLICE_POINTS * 4 + 64;

/** Streams planar arrays through WebAssembly memory, a slice at a time. */
export class PlaneStream {
  private readonly inputs: { values: Float32Array; planes: number; address: number }[] = [];

  constructor(
    private readonly arena: Arena,
    readonly count: number,
  ) {
    if (!Number.isInteger(count)) throw new RangeError('position must have 3 numbers for each point.');
  }

  /** Returns the address at which each slice of the array will lie. */
  input(name: string, values: Float32Array, planes: number): number {
    this.check(name, values, planes);
    const address = this.arena.allocate(planes * PLANE_STRIDE);
    this.inputs.push({ values, planes, address });
    return address;
  }

  /** Calls the kernel for each slice, and gathers the three planes that it writes at `result`. */
  run(
    result: number,
    kernel: (points: number) => void,
    out: Float32Array = new Float32Array(this.count * 3),
  ): Float32Array {
    this.check('out', out, 3);
    for (let first = 0; first < this.count; first += SLICE_POINTS) {
      const points = Math.min(SLICE_POINTS, this.count - first);
      for (const { values, planes, address } of this.inputs) {
        for (let plane = 0; plane < planes; plane++) {
          const start = plane * this.count + first;
          this.arena.floats(address + plane * PLANE_STRIDE, points).set(values.subarray(start, start + points));
        }
      }
      kernel(points);
      for (let plane = 0; plane < 3; plane++) {
        out.set(this.arena.floats(result + plane * PLANE_STRIDE, points), plane * this.count + first);
      }
    }
    return out;
  }

  private check(name: string, values: Float32Array, planes: number): void {
    if (!(values instanceof Float32Array)) throw new TypeError(`${name} must be a Float32Array.`);
    if (values.length !== planes * this.count) {
      throw new RangeError(
        `${name} has ${values.length} numbers, but ${this.count} points need ${planes * this.count}.`,
      );
    }
  }
}
