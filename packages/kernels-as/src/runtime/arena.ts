import type { ReadonlyVec } from '@lambent/math';
import { layoutOf, type RecordFields } from '../layout';
import type * as records from '../records';
import { aligned, type Heap, type Region } from './heap';

/** Values for a record's fields. Whatever is left out is 0. */
export type FieldValues<Fields extends RecordFields> = {
  -readonly [Field in keyof Fields]?: Fields[Field] extends 'vec' ? ReadonlyVec : number | boolean;
};

/** The same, for the record of this name. */
export type RecordValues<Name extends keyof typeof records> = FieldValues<(typeof records)[Name]>;

/** A group of allocations that are freed together. It can then be used again, and makes no garbage of its own. */
export class Arena {
  /** The first `count` entries are the bounds of the blocks. */
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private count = 0;
  private readonly placed = new Map<string, Map<object, number>>();

  constructor(readonly heap: Heap) {}

  allocate(bytes: number): number {
    const size = aligned(Math.max(bytes, 1));
    const address = this.heap.allocate(size);
    this.starts[this.count] = address;
    this.ends[this.count++] = address + size;
    return address;
  }

  /** Gives back all of the latest block but its first `bytes`. */
  shrinkLast(bytes: number): void {
    const last = this.count - 1;
    const end = Math.min(this.starts[last] + aligned(bytes), this.ends[last]);
    this.heap.free(end, this.ends[last]);
    this.ends[last] = end;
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
    this.heap.floats.set(values, address / 4);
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
  records<Fields extends RecordFields>(record: Fields, list: readonly FieldValues<Fields>[]): number {
    const { bytes } = layoutOf(record);
    const address = this.allocate(bytes * list.length);
    for (let index = 0; index < list.length; index++) this.write(record, address + index * bytes, list[index]);
    return address;
  }

  record<Fields extends RecordFields>(record: Fields, values: FieldValues<Fields>): number {
    const address = this.allocate(layoutOf(record).bytes);
    this.write(record, address, values);
    return address;
  }

  /** Runs `place` the first time that an object is seen for a purpose, so that shared data is stored once. */
  once(source: object, place: () => number, purpose = ''): number {
    const addresses = this.placed.get(purpose) ?? new Map<object, number>();
    this.placed.set(purpose, addresses);
    const address = addresses.get(source) ?? place();
    addresses.set(source, address);
    return address;
  }

  /** Its blocks as they are now, in order, with those that touch joined. */
  regions(): Region[] {
    const [starts, ends] = [this.starts, this.ends].map((bounds) =>
      Uint32Array.from(bounds.slice(0, this.count)).sort(),
    );
    const regions: Region[] = [];
    for (let first = 0, last = 0; last < this.count; last++) {
      if (ends[last] === starts[last + 1]) continue;
      regions.push({ start: starts[first], end: ends[last] });
      first = last + 1;
    }
    return regions;
  }

  dispose(): void {
    for (; this.count > 0; this.count--) this.heap.free(this.starts[this.count - 1], this.ends[this.count - 1]);
    if (this.placed.size > 0) this.placed.clear();
  }

  private write(
    record: RecordFields,
    address: number,
    values: Record<string, ReadonlyVec | number | boolean | undefined>,
  ): void {
    const { fields } = layoutOf(record);
    const { floats, words } = this.heap;
    for (let index = 0; index < fields.length; index++) {
      const { name: field, type, offset } = fields[index];
      const at = (address + offset) / 4;
      const value = values[field];
      if (type === 'vec') for (let i = 0; i < 4; i++) floats[at + i] = (value as ReadonlyVec | undefined)?.[i] ?? 0;
      else if (type === 'f32') floats[at] = Number(value ?? 0);
      else words[at] = Number(value ?? 0);
    }
  }
}
