import type { ReadonlyVec } from '@lambent/math';
import { checkChoice, checkNumber, checkVector, refusal } from '@lambent/math/internal';
import type { Kernels } from './kernels';
import { Arena } from './runtime/arena';

/** The ways in which an array holds the vectors or colours of many points. */
export const BATCH_LAYOUTS = ['planar', 'interleaved'] as const;
/** `planar` is all the x values, then all the y, then all the z. `interleaved` is x, y, z for each point in turn. */
export type BatchLayout = (typeof BATCH_LAYOUTS)[number];

/** A vector or colour for each point, as a Float32Array, or three numbers that stand for every point. */
export type BatchVectors = Float32Array | ReadonlyVec;
/** A number for each point, as a Float32Array, or one that stands for every point. */
export type BatchScalars = Float32Array | number;

/** Points are copied in and shaded this many at a time, which keeps them in the cache and the memory bounded. */
const SLICE_POINTS = 2048;

/** The extra cache line keeps one point's values from falling in the same cache set. */
export const PLANE_STRIDE: number = SLICE_POINTS * 4 + 64;

const viewsOf = new WeakMap<Float32Array, Float32Array[]>();

/** A part of an array. It is kept in a numbered slot, so that the next call with the same array makes no garbage. */
function cachedView(array: Float32Array, slot: number, start: number, length: number): Float32Array {
  if (length === array.length) return array;
  if (!viewsOf.has(array)) viewsOf.set(array, []);
  const views = viewsOf.get(array) as Float32Array[];
  if (views[slot]?.length !== length || views[slot].byteOffset !== array.byteOffset + 4 * start) {
    views[slot] = array.subarray(start, start + length);
  }
  return views[slot];
}

interface Input {
  name: string;
  /** Its place in a list of that name, or −1. */
  index: number;
  values: BatchVectors | undefined;
  planes: number;
  address: number;
}

const nameOf = (name: string, index: number): string => (index < 0 ? name : `${name}[${index}]`);
const isVarying = ({ values, planes }: Input): boolean => values !== undefined && (planes === 1 || values.length !== 3);

function checkLength(name: string, index: number, values: ReadonlyVec, planes: number, count: number): void {
  if (values.length === planes * count) return;
  throw new RangeError(
    `${nameOf(name, index)} has ${values.length} numbers, but ${count} points need ${planes * count}.`,
  );
}

/**
 * Streams the caller's arrays through WebAssembly memory as planes, a slice at a time. One stream serves every call
 * on its kernels, from `open` to `close`, and reuses its objects.
 */
export class PlaneStream {
  readonly arena: Arena;
  /** The address of the three planes that a kernel writes. */
  result = 0;
  /** The first `inputCount` are in use. */
  private readonly inputs: Input[] = [];
  private inputCount = 0;
  private count = 0;
  private out: Float32Array | undefined;
  /** The address through which interleaved values pass, or 0 for planar ones. */
  private triples = 0;

  constructor(private readonly kernels: Kernels) {
    this.arena = new Arena(kernels.heap);
  }

  open(layout: BatchLayout = 'planar'): void {
    const isPlanar = checkChoice('layout', layout, BATCH_LAYOUTS) === 'planar';
    this.result = this.arena.allocate(3 * PLANE_STRIDE);
    this.triples = isPlanar ? 0 : this.arena.allocate(3 * PLANE_STRIDE);
  }

  /** Returns the address of the planes in which each slice of these values will lie. */
  vectors(name: string, values: BatchVectors): number {
    if (values instanceof Float32Array) return this.add(name, -1, values, 3);
    if (values?.length === 3) return this.add(name, -1, checkVector(name, values, 3), 3);
    throw new TypeError(`${name} must be a Float32Array, or three numbers for all the points.`);
  }

  /** Returns the address of the plane in which each slice of these values will lie. */
  scalars(name: string, values: BatchScalars, index = -1): number {
    if (values instanceof Float32Array) return this.add(name, index, values, 1);
    if (typeof values !== 'number') throw refusal(nameOf(name, index), values, 'a Float32Array or a number');
    if (!Number.isFinite(values)) checkNumber(nameOf(name, index), values);
    const address = this.add(name, index, undefined, 1);
    this.arena.heap.floats.fill(values, address / 4, address / 4 + SLICE_POINTS);
    return address;
  }

  /** Counts the points, after the last input is added, and returns the array that the results will go to. */
  start(out: Float32Array | undefined): Float32Array {
    if (out && !(out instanceof Float32Array)) throw new TypeError('out must be a Float32Array.');
    this.count = this.countPoints(out);
    for (let i = 0; i < this.inputCount; i++) {
      const { name, index, values, planes, address } = this.inputs[i];
      if (isVarying(this.inputs[i])) checkLength(name, index, values as ReadonlyVec, planes, this.count);
      else if (values) this.fill(address, values);
    }
    this.out = out ?? new Float32Array(3 * this.count);
    checkLength('out', -1, this.out, 3, this.count);
    return this.out;
  }

  /** Copies in the slice of this number, and returns how many points it has. There are none past the last. */
  read(slice: number): number {
    const first = slice * SLICE_POINTS;
    const points = Math.min(SLICE_POINTS, this.count - first);
    if (points <= 0) return 0;
    const { floats } = this.arena.heap;
    for (let i = 0; i < this.inputCount; i++) {
      if (!isVarying(this.inputs[i])) continue;
      const { planes, address } = this.inputs[i];
      const values = this.inputs[i].values as Float32Array;
      if (this.triples && planes === 3) {
        floats.set(cachedView(values, slice, 3 * first, 3 * points), this.triples / 4);
        this.kernels.call.deinterleave(this.triples, address, PLANE_STRIDE, points);
        continue;
      }
      for (let plane = 0; plane < planes; plane++) {
        const view = cachedView(values, slice * planes + plane, plane * this.count + first, points);
        floats.set(view, (address + plane * PLANE_STRIDE) / 4);
      }
    }
    return points;
  }

  /** Copies out the results of a slice. */
  write(slice: number, points: number): void {
    const first = slice * SLICE_POINTS;
    const { floats } = this.arena.heap;
    const out = this.out as Float32Array;
    const slot = points < SLICE_POINTS ? 3 : 0;
    if (this.triples) {
      this.kernels.call.interleave(this.triples, this.result, PLANE_STRIDE, points);
      out.set(cachedView(floats, slot, this.triples / 4, 3 * points), 3 * first);
      return;
    }
    for (let plane = 0; plane < 3; plane++) {
      const view = cachedView(floats, slot + plane, (this.result + plane * PLANE_STRIDE) / 4, points);
      out.set(view, plane * this.count + first);
    }
  }

  /** Frees the memory, and lets go of the caller's arrays. */
  close(): void {
    for (; this.inputCount > 0; this.inputCount--) this.inputs[this.inputCount - 1].values = undefined;
    this.out = undefined;
    this.arena.dispose();
  }

  private add(name: string, index: number, values: BatchVectors | undefined, planes: number): number {
    const address = this.arena.allocate(planes * PLANE_STRIDE);
    this.inputs[this.inputCount] ??= { name, index, values, planes, address };
    const input = this.inputs[this.inputCount++];
    input.name = name;
    input.index = index;
    input.values = values;
    input.planes = planes;
    input.address = address;
    return address;
  }

  /** The first input that is not a constant says how many points there are, or else `out` does. */
  private countPoints(out: Float32Array | undefined): number {
    for (let i = 0; i < this.inputCount; i++) {
      if (!isVarying(this.inputs[i])) continue;
      const { name, values, planes } = this.inputs[i];
      const { length } = values as Float32Array;
      if (length % planes !== 0) throw new RangeError(`${name} must have 3 numbers for each point, but has ${length}.`);
      return length / planes;
    }
    return out ? Math.ceil(out.length / 3) : 1;
  }

  /** Every slice shares the planes of a constant. */
  private fill(address: number, constant: ReadonlyVec): void {
    const { floats } = this.arena.heap;
    const points = Math.min(this.count, SLICE_POINTS);
    for (let plane = 0; plane < constant.length; plane++) {
      const start = (address + plane * PLANE_STRIDE) / 4;
      for (let i = 0; i < points; i++) floats[start + i] = constant[plane];
    }
  }
}

const streams = new WeakMap<Kernels, PlaneStream>();

/** The stream of these kernels, which the caller must open and close. */
export function streamOf(kernels: Kernels): PlaneStream {
  if (!streams.has(kernels)) streams.set(kernels, new PlaneStream(kernels));
  return streams.get(kernels) as PlaneStream;
}
