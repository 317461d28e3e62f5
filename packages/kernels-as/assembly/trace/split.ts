// Splits a run of boxes in two by the binned surface area heuristic (Wald 2007).

import { BOX_BYTES } from '../../build/shared';
import { add, div, hoisted, mad, mul, splat } from '../lanes';
import { splatX, splatY, splatZ } from '../vector';
import { centreOf, EMPTY_BOX, measureRun, negatedSpan, Run, sizeOf } from './run';

const MAX_BINS: usize = 32;

/** One bin of each of the three axes. Each is a box, with a count in place of a triangle, until `transposeBin`. */
@unmanaged
class Bins {
  x: v128;
  y: v128;
  z: v128;
  counts: v128;
  /** The cost of this bin and all after it, as one child. */
  tailCost: v128;
}

const BIN_SHIFT = 7;
const BIN_BYTES: usize = 1 << BIN_SHIFT;
export const SPLIT_SCRATCH_BYTES: usize = MAX_BINS * BIN_BYTES;

/** `box` has the largest 16-bit numbers in place of its triangle, so the count outlasts the `min`. */
// @inline
function grow(bin: usize, box: v128, one: v128): void {
  v128.store(bin, i32x4.add(i16x8.min_s(v128.load(bin), box), one));
}

/** `toBin` takes a distance from the least centre to a bin's number, in 16 bits of fraction. */
// @inline
function fillBins(run: Run, toBin: v128, bins: usize, end: usize): void {
  const least = run.centres;
  const factor = hoisted(bins, toBin);
  const starts = hoisted(bins, i32x4.add(i32x4.splat(<i32>bins), i32x4(0, 16, 32, 0)));
  const lowHalves = hoisted(bins, i32x4.splat(0xffff));
  const one = hoisted(bins, i32x4(0, 0, 0, 1));
  const noTriangle = hoisted(bins, i32x4(0, 0, 0, 0x7fff7fff));
  const boxLanes = hoisted(bins, i32x4(-1, -1, -1, 0));
  for (let at = bins; at < end; at += BIN_BYTES) {
    const bin = changetype<Bins>(at);
    bin.x = bin.y = bin.z = EMPTY_BOX;
  }
  for (let at = run.start, last = run.end; at < last; at += BOX_BYTES) {
    const box = v128.bitselect(v128.load(at), noTriangle, boxLanes);
    const numbers = i32x4.shr_u(i32x4.mul(v128.and(i16x8.sub(centreOf(box), least), lowHalves), factor), 16);
    const places = i32x4.add(i32x4.shl(numbers, BIN_SHIFT), starts);
    grow(<usize>i32x4.extract_lane(places, 0), box, one);
    grow(<usize>i32x4.extract_lane(places, 1), box, one);
    grow(<usize>i32x4.extract_lane(places, 2), box, one);
  }
}

/** Puts the axis that was binned along in the lanes, and the sides of the boxes in the fields. */
// @inline
function transposeBin(bin: Bins): void {
  const z = bin.z;
  const front = v128.shuffle<i32>(bin.x, bin.y, 0, 4, 1, 5);
  const back = v128.shuffle<i32>(bin.x, bin.y, 2, 6, 3, 7);
  const frontZ = v128.shuffle<i32>(z, z, 0, 4, 1, 5);
  const backZ = v128.shuffle<i32>(z, z, 2, 6, 3, 7);
  bin.x = v128.shuffle<i64>(front, frontZ, 0, 2);
  bin.y = v128.shuffle<i64>(front, frontZ, 1, 3);
  bin.z = v128.shuffle<i64>(back, backZ, 0, 2);
  bin.counts = v128.shuffle<i64>(back, backZ, 1, 3);
}

/** Leaves are tested four triangles at a time, so that is how they are counted. */
// @inline
function cost(x: v128, y: v128, z: v128, counts: v128, cell: v128): v128 {
  const width = mul(f32x4.convert_i32x4_s(negatedSpan(x)), splatX(cell));
  const height = mul(f32x4.convert_i32x4_s(negatedSpan(y)), splatY(cell));
  const depth = mul(f32x4.convert_i32x4_s(negatedSpan(z)), splatZ(cell));
  const leaves = f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.add(counts, i32x4.splat(3)), 2));
  return mul(mad(width, add(height, depth), mul(height, depth)), leaves);
}

/** For each axis, the bits of the least cost, ending in the first bin of the second child. It is −1 if no plane parts them. */
// @inline
function cheapestPlanes(cell: v128, bins: usize, end: usize): v128 {
  const empty = i16x8.splat(0x7fff);
  let x = empty;
  let y = empty;
  let z = empty;
  let counts = i32x4.splat(0);
  for (let at = end - BIN_BYTES; at > bins; at -= BIN_BYTES) {
    const bin = changetype<Bins>(at);
    transposeBin(bin);
    x = i16x8.min_s(x, bin.x);
    y = i16x8.min_s(y, bin.y);
    z = i16x8.min_s(z, bin.z);
    counts = i32x4.add(counts, bin.counts);
    // An empty tail costs all ones, whose sign bit rules its plane out below.
    bin.tailCost = v128.or(cost(x, y, z, counts, cell), i32x4.eq(counts, i32x4.splat(0)));
  }
  transposeBin(changetype<Bins>(bins));
  x = y = z = empty;
  counts = i32x4.splat(0);
  let best = i32x4.splat(-1);
  for (let at = bins, plane = 1; at < end - BIN_BYTES; at += BIN_BYTES, plane++) {
    const bin = changetype<Bins>(at);
    x = i16x8.min_s(x, bin.x);
    y = i16x8.min_s(y, bin.y);
    z = i16x8.min_s(z, bin.z);
    counts = i32x4.add(counts, bin.counts);
    const tail = changetype<Bins>(at + BIN_BYTES).tailCost;
    const total = v128.bitselect(
      i32x4.splat(plane),
      add(cost(x, y, z, counts, cell), tail),
      i32x4.splat(<i32>MAX_BINS - 1),
    );
    best = i32x4.min_u(best, v128.or(total, i32x4.shr_s(tail, 31)));
  }
  return best;
}

/** Moves the boxes whose doubled centre is before a plane to the front, and returns the address of the first of the rest. */
// @inline
function partition(run: Run, axis: usize, plane: i32): usize {
  let middle = run.start;
  for (let at = middle, end = run.end; at < end; at += BOX_BYTES) {
    const ends = load<i32>(at + axis * 4);
    // Swapping every time is quicker than a branch that is mispredicted half the time.
    const box = v128.load(at);
    v128.store(at, v128.load(middle));
    v128.store(middle, box);
    middle += <usize>((((ends & 0xffff) - (ends >> 16) - plane) >> 31) & BOX_BYTES);
  }
  return middle;
}

/** Returns where the second part starts, or 0 if every centre is in one bin. */
function partitionByCost(run: Run, bins: usize): usize {
  const size = sizeOf(run);
  const count: usize = size < 24 ? MAX_BINS / 4 : size < 256 ? MAX_BINS / 2 : MAX_BINS;
  const spans = f32x4.convert_i32x4_s(i32x4.sub(i32x4.splat(1), negatedSpan(run.centres)));
  const toBin = i32x4.trunc_sat_f32x4_s(div(splat(<f32>(count << 16)), spans));
  fillBins(run, toBin, bins, bins + count * BIN_BYTES);
  v128.store(bins, cheapestPlanes(run.cell, bins, bins + count * BIN_BYTES));
  v128.store(bins, toBin, 16);
  let axis = <usize>(load<u32>(bins, 4) < load<u32>(bins));
  if (load<u32>(bins, 8) < load<u32>(bins + axis * 4)) axis = 2;
  const best = load<i32>(bins + axis * 4);
  if (best == -1) return 0;
  const factor = load<i32>(bins + axis * 4, 16);
  const least = <i32>load<i16>(changetype<usize>(run) + axis * 4, offsetof<Run>('centres'));
  return partition(run, axis, hoisted<i32>(bins, least + (((best & (<i32>MAX_BINS - 1)) << 16) + factor - 1) / factor));
}

/** Leaves the first part in `run` and puts the rest in `second`. `evenly` halves it, wherever the boxes lie. */
export function splitRun(run: Run, second: Run, evenly: bool, bins: usize): void {
  const middle: usize = evenly ? 0 : partitionByCost(run, bins);
  second.rotation = run.rotation;
  second.cell = run.cell;
  second.end = run.end;
  second.start = middle ? middle : run.start + <usize>(sizeOf(run) >> 1) * BOX_BYTES;
  run.end = second.start;
  measureRun(second);
  measureRun(run);
}
