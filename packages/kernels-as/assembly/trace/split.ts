// Splits a run of boxes in two by the binned surface area heuristic (Wald 2007).

import { BOX_BYTES } from '../../build/shared';
import { add, div, mul, splat, sub, wherePositive } from '../lanes';
import { xOf, yOf, zOf } from '../vector';
import { Box } from './place';

const BINS: i32 = 16;

/** A run of boxes, their bounds, and the bounds of their doubled centres. */
@unmanaged
export class Run {
  min: v128;
  max: v128;
  centreMin: v128;
  centreMax: v128;
  start: usize;
  end: usize;
}

export const RUN_BYTES: usize = 80;

@unmanaged
class Bin {
  min: v128;
  max: v128;
  count: i32;
  /** The cost of this bin and all after it, as one child. */
  tailCost: f32;
}

const BIN_BYTES: usize = 48;
export const SPLIT_SCRATCH_BYTES: usize = 3 * <usize>BINS * BIN_BYTES;

// @inline
export function sizeOf(run: Run): i32 {
  return <i32>((run.end - run.start) / <usize>BOX_BYTES);
}

// @inline
export function halfArea(min: v128, max: v128): f32 {
  const size = sub(max, min);
  return xOf(size) * (yOf(size) + zOf(size)) + yOf(size) * zOf(size);
}

/** Leaves are tested four triangles at a time, so that is how they are counted. */
// @inline
function cost(min: v128, max: v128, count: i32): f32 {
  return halfArea(min, max) * <f32>((count + 3) >> 2);
}

// @inline
function binAt(bins: usize, axis: i32, index: i32): Bin {
  return changetype<Bin>(bins + <usize>(axis * BINS + index) * BIN_BYTES);
}

// @inline
function grow(bin: Bin, min: v128, max: v128): void {
  bin.min = f32x4.pmin(bin.min, min);
  bin.max = f32x4.pmax(bin.max, max);
  bin.count++;
}

/** A box's bin along each axis. */
// @inline
function binsOf(box: Box, origin: v128, toBin: v128): v128 {
  return i32x4.min_s(i32x4.trunc_sat_f32x4_s(mul(sub(add(box.min, box.max), origin), toBin)), i32x4.splat(BINS - 1));
}

export function measureRun(run: Run, start: usize, end: usize): void {
  let min = splat(Infinity);
  let max = splat(-Infinity);
  let centreMin = min;
  let centreMax = max;
  for (let at = start; at < end; at += BOX_BYTES) {
    const box = changetype<Box>(at);
    const centre = add(box.min, box.max);
    min = f32x4.pmin(min, box.min);
    max = f32x4.pmax(max, box.max);
    centreMin = f32x4.pmin(centreMin, centre);
    centreMax = f32x4.pmax(centreMax, centre);
  }
  run.min = min;
  run.max = max;
  run.centreMin = centreMin;
  run.centreMax = centreMax;
  run.start = start;
  run.end = end;
}

function fillBins(run: Run, toBin: v128, bins: usize): void {
  for (let index = 0; index < 3 * BINS; index++) {
    const bin = binAt(bins, 0, index);
    bin.min = splat(Infinity);
    bin.max = splat(-Infinity);
    bin.count = 0;
  }
  for (let at = run.start; at < run.end; at += BOX_BYTES) {
    const box = changetype<Box>(at);
    const index = binsOf(box, run.centreMin, toBin);
    grow(binAt(bins, 0, i32x4.extract_lane(index, 0)), box.min, box.max);
    grow(binAt(bins, 1, i32x4.extract_lane(index, 1)), box.min, box.max);
    grow(binAt(bins, 2, i32x4.extract_lane(index, 2)), box.min, box.max);
  }
}

/** Returns axis · BINS + the first bin of the second child, or −1 if every centre is in one bin. */
function cheapestPlane(bins: usize, total: i32): i32 {
  let best = -1;
  let bestCost: f32 = Infinity;
  for (let axis = 0; axis < 3; axis++) {
    let min = splat(Infinity);
    let max = splat(-Infinity);
    let count = 0;
    for (let index = BINS - 1; index > 0; index--) {
      const bin = binAt(bins, axis, index);
      if (bin.count == 0) continue;
      min = f32x4.pmin(min, bin.min);
      max = f32x4.pmax(max, bin.max);
      count += bin.count;
      bin.tailCost = cost(min, max, count);
    }
    min = splat(Infinity);
    max = splat(-Infinity);
    count = 0;
    for (let index = 0; count < total; index++) {
      const bin = binAt(bins, axis, index);
      if (bin.count == 0) continue;
      const planeCost = count > 0 ? cost(min, max, count) + bin.tailCost : <f32>Infinity;
      if (planeCost < bestCost) {
        bestCost = planeCost;
        best = axis * BINS + index;
      }
      min = f32x4.pmin(min, bin.min);
      max = f32x4.pmax(max, bin.max);
      count += bin.count;
    }
  }
  return best;
}

/** Moves the boxes before the plane to the front, and returns the address of the first one after it. */
function partition(run: Run, toBin: v128, plane: i32): usize {
  const onAxis = i32x4.eq(i32x4(0, 1, 2, 3), i32x4.splat(plane / BINS));
  const firstAfter = i32x4.splat(plane % BINS);
  let middle = run.start;
  for (let at = run.start; at < run.end; at += BOX_BYTES) {
    const box = changetype<Box>(at);
    const before = v128.any_true(v128.and(i32x4.lt_s(binsOf(box, run.centreMin, toBin), firstAfter), onAxis));
    // Swapping every time is quicker than a branch that is mispredicted half the time.
    const other = changetype<Box>(middle);
    const min = box.min;
    const max = box.max;
    box.min = other.min;
    box.max = other.max;
    other.min = min;
    other.max = max;
    middle += <usize>before * BOX_BYTES;
  }
  return middle;
}

/** Leaves the first part in `run` and puts the rest in `second`. `evenly` halves it, wherever the boxes lie. */
export function splitRun(run: Run, second: Run, evenly: bool, bins: usize): void {
  const extent = sub(run.centreMax, run.centreMin);
  const toBin = wherePositive(sub(extent, splat(1e-30)), div(splat(<f32>BINS), extent));
  let plane = -1;
  if (!evenly) {
    fillBins(run, toBin, bins);
    plane = cheapestPlane(bins, sizeOf(run));
  }
  const middle = plane < 0 ? run.start + <usize>(sizeOf(run) >> 1) * BOX_BYTES : partition(run, toBin, plane);
  measureRun(second, middle, run.end);
  measureRun(run, run.start, middle);
}
