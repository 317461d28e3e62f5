import type { ReadonlyVec } from '@lambent/math';
import { layoutOf, type RECORDS, type RecordLayout, type RecordName } from '../layout';
import type { Heap } from './heap';

/** Values for a record's fields. Whatever is left out is 0. */
export type RecordValues<Name extends RecordName> = {
  -readonly [Field in keyof (typeof RECORDS)[Name]]?: (typeof RECORDS)[Name][Field] extends 'vec'
    ? ReadonlyVec
    : number | boolean;
};

const layouts = new Map<RecordName, RecordLayout>();

/** A group of allocations that are freed together. */
export class Arena {
  private readonly addresses: number[] = [];
  private readonly placed = new Map<string, Map<object, number>>();

  constructor(private readonly heap: Heap) {}

  allocate(bytes: number): number {
    const address = this.heap.allocate(bytes);
    this.addresses.push(address);
    return address;
  }

  /** Gives back the end of a block. */
  shrink(address: number, bytes: number): void {
    this.heap.free(address, bytes);
  }

  /** A view that is valid until the next allocation. */
  floats(address: number, count: number): Float32Array {
    return new Float32Array(this.heap.memory.buffer, address, count);
  }

  /** Copies an array in, and returns its address. */
  copy(values: ArrayBufferView): number {
    const address = this.allocate(values.byteLength);
    new Uint8Array(this.heap.memory.buffer).set(
      new Uint8Array(values.buffer, values.byteOffset, values.byteLength),
      address,
    );
    return address;
  }

  /** Copies numbers in as 32-bit floats. An absent array gets the address 0. */
  copyFloats(values: ArrayLike<number> | undefined): number {
    if (!values) return 0;
    const address = this.allocate(values.length * 4);
    this.floats(address, values.length).set(values);
    return address;
  }

  /** Allocates this many floats, all 0. */
  zeroed(count: number): number {
    const address = this.allocate(4 * count);
    this.floats(address, count).fill(0);
    return address;
  }

  /** Copies RGB floats in. A texel is read as four floats, so the last one is followed by a zero. */
  copyRgb(values: Float32Array): number {
    const address = this.allocate(4 * values.length + 4);
    this.floats(address, values.length + 1)
      .fill(0, values.length)
      .set(values);
    return address;
  }

  /** Writes an array of records, and returns its address. */
  records<Name extends RecordName>(name: Name, list: readonly RecordValues<Name>[]): number {
    const layout = layouts.get(name) ?? layoutOf(name);
    layouts.set(name, layout);
    const address = this.allocate(layout.bytes * list.length);
    const view = new DataView(this.heap.memory.buffer, address);
    for (const [index, values] of list.entries()) {
      for (const [field, type, offset] of layout.fields) {
        const at = index * layout.bytes + offset;
        const value = (values as Record<string, ReadonlyVec | number | boolean | undefined>)[field];
        if (type === 'vec') {
          for (let i = 0; i < 4; i++) view.setFloat32(at + i * 4, (value as ReadonlyVec | undefined)?.[i] ?? 0, true);
        } else if (type === 'f32') view.setFloat32(at, Number(value ?? 0), true);
        else view.setUint32(at, Number(value ?? 0), true);
      }
    }
    return address;
  }

  record<Name extends RecordName>(name: Name, values: RecordValues<Name>): number {
    return this.records(name, [values]);
  }

  /** Runs `place` the first time that an object is seen for a purpose, so that shared data is stored once. */
  once(source: object, place: () => number, purpose = ''): number {
    const addresses = this.placed.get(purpose) ?? new Map<object, number>();
    this.placed.set(purpose, addresses);
    const address = addresses.get(source) ?? place();
    addresses.set(source, address);
    return address;
  }

  dispose(): void {
    for (const address of this.addresses.splice(0).reverse()) this.heap.free(address);
    this.placed.clear();
  }
}
