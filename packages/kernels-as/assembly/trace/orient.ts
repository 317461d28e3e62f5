// Upright boxes round long, slanted triangles all overlap, and a ray must then test every one. A node over such triangles
// keeps its boxes along turned axes instead (Woop et al. 2014).

import { BOX_BYTES } from '../../build/shared';
import { sub } from '../lanes';
import { addScaled, cross, dot, normalizeOr, rotate, scale, withW, wOf } from '../vector';
import { Box, Triangle, triangleIn } from './place';
import { halfArea, measureRun, Run, sizeOf } from './split';

/** The quaternion that leaves the world's axes as they are. */
export const UPRIGHT: v128 = f32x4(0, 0, 0, 1);

/** A run is judged by this many of its triangles. */
const SAMPLES: i32 = 8;

/** Turning is tried where a ray through a run would enter this many of its boxes. It must shrink them by this factor. */
const CROWDED: f32 = 96;
const WORTH_TURNING: f32 = 3;

/** An upright node is quicker to test, so its boxes may be this much larger. */
const WORTH_RIGHTING: f32 = 1.5;

// @inline
export function isUpright(rotation: v128): bool {
  return i32x4.all_true(f32x4.eq(rotation, UPRIGHT));
}

/** The shortest turn from a unit vector to an axis, or to the axis's other end if that is nearer. */
function turnTowards(from: v128, axis: v128): v128 {
  const cosine = dot(from, axis);
  const sum = withW(scale(cross(from, axis), copysign<f32>(1, cosine)), 1 + abs<f32>(cosine));
  return scale(sum, 1 / sqrt<f32>(dot(sum, sum) + wOf(sum) * wOf(sum)));
}

/** The turn that lays a triangle's longest edge along X and its normal along Z. */
function aligning(triangle: Triangle): v128 {
  const ab = withW(sub(triangle.b, triangle.a), 0);
  const ac = withW(sub(triangle.c, triangle.a), 0);
  const bc = sub(ac, ab);
  const longer = dot(ab, ab) > dot(ac, ac) ? ab : ac;
  const x = f32x4(1, 0, 0, 0);
  const z = f32x4(0, 0, 1, 0);
  const edge = normalizeOr(dot(bc, bc) > dot(longer, longer) ? bc : longer, x);
  const first = turnTowards(edge, x);
  const across = cross(edge, dot(ab, ab) > dot(ac, ac) ? ac : ab);
  const second = turnTowards(normalizeOr(rotate(first, across), z), z);
  const vector = addScaled(addScaled(cross(second, first), first, wOf(second)), second, wOf(first));
  return withW(vector, wOf(first) * wOf(second) - dot(first, second));
}

// @inline
function sampleOf(run: Run, index: i32): Box {
  return changetype<Box>(run.start + <usize>(((2 * index + 1) * sizeOf(run)) / (2 * SAMPLES)) * BOX_BYTES);
}

/** Fits a box to its triangle, along turned axes. Returns half its area. */
function refit(box: Box, triangles: usize, rotation: v128, keep: bool): f32 {
  const triangle = triangleIn(box, triangles);
  const a = rotate(rotation, withW(triangle.a, 0));
  const b = rotate(rotation, withW(triangle.b, 0));
  const c = rotate(rotation, withW(triangle.c, 0));
  const min = f32x4.pmin(f32x4.pmin(a, b), c);
  const max = f32x4.pmax(f32x4.pmax(a, b), c);
  if (keep) {
    box.min = v128.shuffle<f32>(min, box.min, 0, 1, 2, 7);
    box.max = max;
  }
  return halfArea(min, max);
}

function sampledArea(run: Run, triangles: usize, rotation: v128): f32 {
  let area: f32 = 0;
  for (let i = 0; i < SAMPLES; i++) area += refit(sampleOf(run, i), triangles, rotation, false);
  return area;
}

/** Chooses the axes for a run whose boxes lie along those of `rotation`, fits the boxes to them, and returns them. */
export function orientRun(run: Run, triangles: usize, rotation: v128): v128 {
  if (<f32>sizeOf(run) <= CROWDED) return rotation;
  let area: f32 = 0;
  let largest = sampleOf(run, 0);
  for (let i = 0; i < SAMPLES; i++) {
    const box = sampleOf(run, i);
    area += halfArea(box.min, box.max);
    if (halfArea(box.min, box.max) > halfArea(largest.min, largest.max)) largest = box;
  }
  let chosen = rotation;
  if (!isUpright(rotation) && sampledArea(run, triangles, UPRIGHT) <= WORTH_RIGHTING * area) chosen = UPRIGHT;
  if (area * <f32>sizeOf(run) > CROWDED * <f32>SAMPLES * halfArea(run.min, run.max)) {
    const aligned = aligning(triangleIn(largest, triangles));
    if (WORTH_TURNING * sampledArea(run, triangles, aligned) < area) chosen = aligned;
  }
  if (i32x4.all_true(f32x4.eq(chosen, rotation))) return rotation;
  for (let at = run.start; at < run.end; at += BOX_BYTES) refit(changetype<Box>(at), triangles, chosen, true);
  measureRun(run, run.start, run.end);
  return chosen;
}
