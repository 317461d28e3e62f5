// Upright boxes round long, slanted triangles all overlap, and a ray must then test every one. A node over such triangles
// keeps its boxes along turned axes instead (Woop et al. 2014).

import { BOX_BYTES } from '../../build/shared';
import { sub } from '../lanes';
import { addScaled, cross, dot, normalizeOr, rotate, scale, withW, wOf } from '../vector';
import { Triangle } from './place';
import {
  fitRun,
  halfArea,
  halfAreaOnGrid,
  isTooCoarse,
  isUpright,
  Run,
  sizeOf,
  triangleIn,
  turned,
  UPRIGHT,
} from './run';

/** A run is judged by this many of its triangles. */
const SAMPLES: i32 = 8;

/** Turning is tried where a ray through a run would enter this many of its boxes. It must shrink them by this factor. */
const CROWDED: f32 = 96;
const WORTH_TURNING: f32 = 3;

/** An upright node is quicker to test, so its boxes may be this much larger. */
const WORTH_RIGHTING: f32 = 1.5;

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
function sampleOf(run: Run, index: i32): usize {
  return run.start + <usize>(((2 * index + 1) * sizeOf(run)) / (2 * SAMPLES)) * BOX_BYTES;
}

/** Half the area of the boxes that the samples would have along turned axes. */
function sampledArea(run: Run, rotation: v128): f32 {
  let area: f32 = 0;
  for (let i = 0; i < SAMPLES; i++) {
    const triangle = triangleIn(sampleOf(run, i));
    const a = turned(rotation, false, triangle.a);
    const b = turned(rotation, false, triangle.b);
    const c = turned(rotation, false, triangle.c);
    area += halfArea(sub(f32x4.pmax(f32x4.pmax(a, b), c), f32x4.pmin(f32x4.pmin(a, b), c)));
  }
  return area;
}

function bestRotation(run: Run): v128 {
  const rotation = run.rotation;
  let area: f32 = 0;
  let largest = sampleOf(run, 0);
  for (let i = 0; i < SAMPLES; i++) {
    const own = halfAreaOnGrid(v128.load(sampleOf(run, i)), run);
    area += own;
    if (own > halfAreaOnGrid(v128.load(largest), run)) largest = sampleOf(run, i);
  }
  if (area * <f32>sizeOf(run) > CROWDED * <f32>SAMPLES * halfAreaOnGrid(run.bounds, run)) {
    const aligned = aligning(triangleIn(largest));
    if (WORTH_TURNING * sampledArea(run, aligned) < sampledArea(run, rotation)) return aligned;
  }
  if (isUpright(rotation)) return rotation;
  return sampledArea(run, UPRIGHT) <= WORTH_RIGHTING * sampledArea(run, rotation) ? UPRIGHT : rotation;
}

/** Gives a run a new grid if it needs other axes or finer cells. */
export function orientRun(run: Run): void {
  const rotation = <f32>sizeOf(run) > CROWDED ? bestRotation(run) : run.rotation;
  if (i32x4.all_true(f32x4.eq(rotation, run.rotation)) && !isTooCoarse(run)) return;
  run.rotation = rotation;
  fitRun(run);
}
