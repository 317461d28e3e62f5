// How alike two pixels are in what they show. Each lane is one of a pixel's four signals.

import { FilmGuide, FilmJob } from '../../build/shared';
import { add, atLeast, atMost, div, lengthSq3, mad, mul, splat, square, sub } from '../lanes';
import { GUIDE_ONE } from '../path/film';
import { scale } from '../vector';

/** The squared distance between two unit normals at which likeness has fallen to a quarter. */
const NORMAL_TOLERANCE: f32 = 0.15;

/**
 * A pixel on a crease has a short mean normal. Its tolerances grow by this times what that lacks, so that it takes light
 * from each side by its share of it, and the crease stays smooth.
 */
const CREASE_TOLERANCE: f32 = 3;

/** How far two points may be off one plane, in widths of a pixel for each pixel between them, and in shares of the slope. */
const FLAT_TOLERANCE: f32 = 2;
const SLOPE_TOLERANCE: f32 = 0.3;

/** The pixel that is being filtered. */
@unmanaged
export class Centre {
  normalX: v128;
  normalY: v128;
  normalZ: v128;
  inverseTolerance: v128;
  distance: v128;
  /** How much the distance grows for one step across and one down, and one over how far it may stray from that. */
  slopeX: v128;
  slopeY: v128;
  inverseSlack: v128;
  inverseAlbedo: v128;
}

// @inline
function low(packed: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(packed));
}

// @inline
function high(packed: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(packed));
}

/** The gentler of the slopes of distance on each side of a pixel, which keeps to its own surface. */
// @inline
function slopeOf(job: FilmJob, before: i32, index: i32, after: i32): v128 {
  const here = FilmGuide.at(job.guides, index).distance;
  const back = sub(here, FilmGuide.at(job.guides, before).distance);
  const on = sub(FilmGuide.at(job.guides, after).distance, here);
  if (before == index || after == index) return add(back, on);
  return v128.bitselect(back, on, f32x4.lt(f32x4.abs(back), f32x4.abs(on)));
}

// @inline
export function setCentre(job: FilmJob, x: i32, y: i32, centre: Centre): void {
  const width = job.render.width;
  const index = y * width + x;
  const guide = FilmGuide.at(job.guides, index);
  const slopeX = slopeOf(job, index - i32(x > 0), index, index + i32(x + 1 < width));
  const slopeY = slopeOf(job, y > 0 ? index - width : index, index, y + 1 < job.rows ? index + width : index);
  const pixel = mad(guide.distance, splat(job.pixelSpread), splat(job.pixelWidth + 1e-20));
  const slack = mad(add(f32x4.abs(slopeX), f32x4.abs(slopeY)), splat(SLOPE_TOLERANCE), scale(pixel, FLAT_TOLERANCE));
  centre.normalX = low(guide.normalXY);
  centre.normalY = high(guide.normalXY);
  centre.normalZ = low(guide.normalZAlbedo);
  const lacking = sub(splat(GUIDE_ONE * GUIDE_ONE), lengthSq3(centre.normalX, centre.normalY, centre.normalZ));
  const tolerance = mad(lacking, splat(CREASE_TOLERANCE), splat(NORMAL_TOLERANCE * GUIDE_ONE * GUIDE_ONE));
  centre.inverseTolerance = div(splat(1), tolerance);
  centre.distance = guide.distance;
  centre.slopeX = scale(slopeX, <f32>job.step);
  centre.slopeY = scale(slopeY, <f32>job.step);
  centre.inverseSlack = div(splat((NORMAL_TOLERANCE * GUIDE_ONE * GUIDE_ONE) / <f32>job.step), mul(slack, tolerance));
  centre.inverseAlbedo = div(splat(2), add(high(guide.normalZAlbedo), splat(1e-3)));
}

/** From 0 to 1. `rise` is how much farther the other pixel would be on the centre's plane. */
// @inline
export function likeness(centre: Centre, other: FilmGuide, rise: v128): v128 {
  const turn = lengthSq3(
    sub(low(other.normalXY), centre.normalX),
    sub(high(other.normalXY), centre.normalY),
    sub(low(other.normalZAlbedo), centre.normalZ),
  );
  const offPlane = mul(sub(sub(other.distance, centre.distance), rise), centre.inverseSlack);
  // A pixel that has little of a signal knows little of it.
  const trust = atMost(mul(high(other.normalZAlbedo), centre.inverseAlbedo), splat(1));
  const gap = mad(turn, centre.inverseTolerance, mad(offPlane, offPlane, splat(1)));
  return div(trust, square(gap));
}

/** How many times less of a signal the centre has than another pixel, from 1 to 8. On an outline it has had fewer samples. */
// @inline
export function scarcity(centre: Centre, other: FilmGuide): v128 {
  return atMost(atLeast(mul(high(other.normalZAlbedo), scale(centre.inverseAlbedo, 0.5)), splat(1)), splat(8));
}

/** Whether a pixel shows no surface and no ground, and so has nothing to filter. */
// @inline
export function isOpenSky(guide: FilmGuide): bool {
  return !v128.any_true(v128.or(guide.normalXY, v128.and(guide.normalZAlbedo, i16x8(-1, -1, -1, -1, -1, -1, -1, 0))));
}
