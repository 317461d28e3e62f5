// One pass of an à-trous filter that stops at edges in the guides and at differences that noise cannot explain
// (Dammertz et al. 2010, Schied et al. 2017). Each lane is one of a pixel's four signals.

import { FILM_TASK_ROWS, FilmGuide, FilmJob, FilmSignals } from '../../build/shared';
import { add, atMost, div, lengthSq3, mad, mul, oneMinus, splat, square, sub } from '../lanes';
import { GUIDE_ONE } from '../path/film';
import { scale } from '../vector';

/** The squared distance between two unit normals at which a weight has fallen to about 1/e. */
const NORMAL_TOLERANCE: f32 = 0.1;

/** How far two points may be off one plane, in widths of a pixel for each pixel between them, and in shares of the slope. */
const FLAT_TOLERANCE: f32 = 2;
const SLOPE_TOLERANCE: f32 = 0.3;

// @inline
function low(packed: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_low_i16x8_s(packed));
}

// @inline
function high(packed: v128): v128 {
  return f32x4.convert_i32x4_s(i32x4.extend_high_i16x8_s(packed));
}

/** About e⁻ˣ, but exactly 0 from 4 on. NaN gives 0. */
// @inline
function falloff(x: v128): v128 {
  const left = oneMinus(scale(x, 0.25));
  return v128.and(square(square(left)), f32x4.gt(left, splat(0)));
}

/** The B₃ spline's weight two, one or no steps from its middle. */
// @inline
function spline(offset: i32): f32 {
  return offset == 0 ? 0.375 : abs(offset) == 1 ? 0.25 : 0.0625;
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

/** With `varianceOnly`, which is a constant where this is inlined, the light is left as it is. */
// @inline
function filterPixel(job: FilmJob, x: i32, y: i32, out: FilmSignals, varianceOnly: bool): void {
  const width = job.render.width;
  const index = y * width + x;
  const own = FilmSignals.at(job.signals, index);
  out.red = own.red;
  out.green = own.green;
  out.blue = own.blue;
  out.variance = own.variance;
  if (!varianceOnly && !v128.any_true(f32x4.gt(own.variance, splat(1e-10)))) return;

  const guide = FilmGuide.at(job.guides, index);
  const normalX = low(guide.normalXY);
  const normalY = high(guide.normalXY);
  const normalZ = low(guide.normalZAlbedo);
  const inverseAlbedo = div(splat(2), add(high(guide.normalZAlbedo), splat(1e-3)));
  const slopeX = slopeOf(job, index - i32(x > 0), index, index + i32(x + 1 < width));
  const slopeY = slopeOf(job, y > 0 ? index - width : index, index, y + 1 < job.rows ? index + width : index);
  const pixel = mad(guide.distance, splat(job.pixelSpread), splat(job.pixelWidth + 1e-20));
  const slack = mad(add(f32x4.abs(slopeX), f32x4.abs(slopeY)), splat(SLOPE_TOLERANCE), scale(pixel, FLAT_TOLERANCE));
  const step = job.step;
  const inverseSlack = div(splat(1 / <f32>step), slack);
  const strength = splat(3 * job.strength);
  const ownNoise = mad(own.variance, strength, splat(1e-20));

  let total = splat(spline(0) * spline(0));
  let red = splat(0);
  let green = splat(0);
  let blue = splat(0);
  let variance = mul(own.variance, varianceOnly ? total : square(total));
  for (let j = -2; j <= 2; j++) {
    if (<u32>(y + j * step) >= <u32>job.rows) continue;
    const onRow = mad(slopeY, splat(<f32>(j * step)), guide.distance);
    for (let i = -2; i <= 2; i++) {
      if (<u32>(x + i * step) >= <u32>width || (i | j) == 0) continue;
      const at = index + (j * width + i) * step;
      const other = FilmSignals.at(job.signals, at);
      const near = FilmGuide.at(job.guides, at);
      const turn = lengthSq3(
        sub(low(near.normalXY), normalX),
        sub(high(near.normalXY), normalY),
        sub(low(near.normalZAlbedo), normalZ),
      );
      const offPlane = mul(sub(near.distance, mad(slopeX, splat(<f32>(i * step)), onRow)), inverseSlack);
      let gap = mad(turn, splat(1 / (NORMAL_TOLERANCE * GUIDE_ONE * GUIDE_ONE)), square(offPlane));
      const r = sub(other.red, own.red);
      const g = sub(other.green, own.green);
      const b = sub(other.blue, own.blue);
      if (!varianceOnly) gap = add(gap, div(lengthSq3(r, g, b), mad(other.variance, strength, ownNoise)));
      // A pixel that has little of a signal knows little of it.
      const trust = atMost(mul(high(near.normalZAlbedo), inverseAlbedo), splat(1));
      const weight = mul(falloff(gap), scale(trust, spline(i) * spline(j)));
      total = add(total, weight);
      variance = mad(other.variance, varianceOnly ? weight : square(weight), variance);
      if (varianceOnly) continue;
      red = mad(r, weight, red);
      green = mad(g, weight, green);
      blue = mad(b, weight, blue);
    }
  }
  out.variance = div(variance, varianceOnly ? total : square(total));
  if (varianceOnly) return;
  out.red = add(own.red, div(red, total));
  out.green = add(own.green, div(green, total));
  out.blue = add(own.blue, div(blue, total));
}

/** The result is the task's rows of FilmSignals. With a `strength` of 0, only the variance is smoothed. */
export function filterRows(job: FilmJob, scratch: usize, task: i32): void {
  const width = job.render.width;
  const top = task * FILM_TASK_ROWS;
  for (let y = top; y < min(top + FILM_TASK_ROWS, job.rows); y++) {
    for (let x = 0; x < width; x++) {
      const out = FilmSignals.at(scratch, (y - top) * width + x);
      if (job.strength > 0) filterPixel(job, x, y, out, false);
      else filterPixel(job, x, y, out, true);
    }
  }
}
