// The builder sorts runs of small boxes. They only steer it, as the tree's own boxes are fitted to the triangles afterwards.
// A box is one register: for each axis its first cell on a grid and its last cell negated, as 16 bits, and then its
// triangle's address. So one `min` joins two boxes.

import { BOX_BYTES } from '../../build/shared';
import { div, mul, splat, sub, wherePositive } from '../lanes';
import { maxComponent, rotate, withW, xOf, yOf, zOf } from '../vector';
import { Triangle } from './place';

/** The cells along an axis. The sum of a box's two ends still fits 15 bits. */
const CELLS: f32 = 16000;

/** A run of more than a few boxes gets a grid of its own once it spans fewer cells than this. */
const FEWEST_CELLS = 24;
const FEW_BOXES = 16;

/** The quaternion that leaves the world's axes as they are. */
export const UPRIGHT: v128 = f32x4(0, 0, 0, 1);

export const EMPTY_BOX: v128 = i32x4(0x7fff7fff, 0x7fff7fff, 0x7fff7fff, 0);

@unmanaged
export class Run {
  /** The box round its boxes, and the box round their doubled centres. */
  bounds: v128;
  centres: v128;
  /** The quaternion that turns the world's axes to those of its grid, and the sides of a cell, of which the longest is 1. */
  rotation: v128;
  cell: v128;
  start: usize;
  end: usize;
}

export const RUN_BYTES: usize = 80;

// @inline
export function isUpright(rotation: v128): bool {
  return i32x4.all_true(f32x4.eq(rotation, UPRIGHT));
}

// @inline
export function sizeOf(run: Run): i32 {
  return <i32>((run.end - run.start) / <usize>BOX_BYTES);
}

// @inline
export function triangleIn(box: usize): Triangle {
  return load<Triangle>(box, 12);
}

/** A box's doubled centre, as a box with no size. */
// @inline
export function centreOf(box: v128): v128 {
  return i16x8.sub(box, v128.shuffle<i16>(box, box, 1, 0, 3, 2, 5, 4, 7, 6));
}

/** The cells that a box spans along each axis, negated. */
// @inline
export function negatedSpan(box: v128): v128 {
  return i32x4.extadd_pairwise_i16x8_s(box);
}

// @inline
export function halfArea(size: v128): f32 {
  return xOf(size) * (yOf(size) + zOf(size)) + yOf(size) * zOf(size);
}

// @inline
export function halfAreaOnGrid(box: v128, run: Run): f32 {
  return halfArea(mul(f32x4.convert_i32x4_s(negatedSpan(box)), run.cell));
}

export function measureRun(run: Run): void {
  let bounds = EMPTY_BOX;
  let centres = EMPTY_BOX;
  for (let at = run.start, end = run.end; at < end; at += BOX_BYTES) {
    const box = v128.load(at);
    bounds = i16x8.min_s(bounds, box);
    centres = i16x8.min_s(centres, centreOf(box));
  }
  run.bounds = bounds;
  run.centres = centres;
}

// @inline
export function isTooCoarse(run: Run): bool {
  const narrow = i32x4.gt_s(negatedSpan(run.bounds), i32x4.splat(-FEWEST_CELLS));
  return sizeOf(run) > FEW_BOXES && v128.any_true(wherePositive(run.cell, narrow));
}

// @inline
export function turned(rotation: v128, upright: bool, corner: v128): v128 {
  return upright ? withW(corner, 0) : rotate(rotation, withW(corner, 0));
}

/** Lays a new grid over a run's triangles, along its axes, and fits its boxes to that. */
export function fitRun(run: Run): void {
  const rotation = run.rotation;
  const upright = isUpright(rotation);
  let low = splat(Infinity);
  let high = splat(-Infinity);
  for (let at = run.start; at < run.end; at += BOX_BYTES) {
    const triangle = triangleIn(at);
    const a = turned(rotation, upright, triangle.a);
    const b = turned(rotation, upright, triangle.b);
    const c = turned(rotation, upright, triangle.c);
    low = f32x4.pmin(low, f32x4.pmin(f32x4.pmin(a, b), c));
    high = f32x4.pmax(high, f32x4.pmax(f32x4.pmax(a, b), c));
  }
  const size = wherePositive(sub(sub(high, low), splat(1e-30)), sub(high, low));
  run.cell = wherePositive(size, div(size, splat(maxComponent(size))));
  // This goes through memory, or V8 would divide again for each box.
  run.bounds = wherePositive(size, div(splat(CELLS), size));
  const toCells = run.bounds;
  for (let at = run.start; at < run.end; at += BOX_BYTES) {
    const triangle = triangleIn(at);
    const a = turned(rotation, upright, triangle.a);
    const b = turned(rotation, upright, triangle.b);
    const c = turned(rotation, upright, triangle.c);
    const first = i32x4.trunc_sat_f32x4_s(mul(sub(f32x4.pmin(f32x4.pmin(a, b), c), low), toCells));
    const last = i32x4.trunc_sat_f32x4_s(mul(sub(f32x4.pmax(f32x4.pmax(a, b), c), low), toCells));
    v128.store(at, i32x4.replace_lane(v128.or(first, i32x4.shl(v128.not(last), 16)), 3, changetype<i32>(triangle)));
  }
  measureRun(run);
}
