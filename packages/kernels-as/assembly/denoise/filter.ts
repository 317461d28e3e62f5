// One pass of an à-trous filter that stops at edges in the guides and at differences that noise cannot explain
// (Dammertz et al. 2010, Schied et al. 2017). Each lane is one of a pixel's four signals.

import { FILM_TASK_ROWS, FilmGuide, FilmJob, FilmSignals } from '../../build/shared';
import { add, atLeast, atMost, div, lengthSq3, mad, mul, oneMinus, splat, square, sub } from '../lanes';
import { addScaled, scale } from '../vector';
import { Centre, isOpenSky, likeness, scarcity, setCentre } from './guides';

/**
 * A pixel counts for no more than its likest neighbour, or one on an edge, which is like none, would keep its noise.
 * But it counts for at least this.
 */
const LEAST_LIKENESS: f32 = 1e-7;

/** A firefly is taken to have at most this many times the variance of the pixels round it. */
const FIREFLY_VARIANCES: f32 = 100;

/** Noise of this variance, where white is 1, may spread into any pixel. One that found no light has none of its own. */
const FAINT_VARIANCE: f32 = 0.003;

/** The weights of taps one and two steps from the middle, along one axis. */
const NEAR_TAP: f32 = 0.7;
const FAR_TAP: f32 = 0.17;

/** About e⁻ˣ, but exactly 0 from 4 on. NaN gives 0. */
// @inline
function falloff(x: v128): v128 {
  const left = oneMinus(scale(x, 0.25));
  return v128.and(square(square(left)), f32x4.gt(left, splat(0)));
}

// @inline
function tapWeight(offset: i32): f32 {
  return offset == 0 ? 1 : abs(offset) == 1 ? NEAR_TAP : FAR_TAP;
}

// @inline
function isInside(job: FilmJob, x: i32, y: i32): bool {
  return <u32>x < <u32>job.render.width && <u32>y < <u32>job.rows;
}

/** A variance is a poor guess until it is averaged with its neighbours'. */
function smoothedVariance(job: FilmJob, x: i32, y: i32, centre: Centre): v128 {
  const width = job.render.width;
  const own = FilmSignals.at(job.signals, y * width + x);
  let total = splat(0);
  let sum = splat(0);
  let likest = splat(LEAST_LIKENESS);
  let nearest = splat(Infinity);
  for (let j = -2; j <= 2; j++) {
    for (let i = -2; i <= 2; i++) {
      if ((i | j) == 0 || !isInside(job, x + i, y + j)) continue;
      const at = (y + j) * width + x + i;
      const other = FilmSignals.at(job.signals, at);
      const rise = addScaled(scale(centre.slopeX, <f32>i), centre.slopeY, <f32>j);
      const alike = likeness(centre, FilmGuide.at(job.guides, at), rise);
      const weight = scale(alike, tapWeight(i) * tapWeight(j));
      likest = atLeast(likest, alike);
      total = add(total, weight);
      sum = mad(mul(other.variance, scarcity(centre, FilmGuide.at(job.guides, at))), weight, sum);
      nearest = atMost(
        nearest,
        lengthSq3(sub(other.red, own.red), sub(other.green, own.green), sub(other.blue, own.blue)),
      );
    }
  }
  const mean = div(mad(own.variance, likest, sum), add(total, likest));
  // A noisy pixel that is far from all its neighbours is a firefly, whatever its own samples say.
  const lone = atMost(scale(nearest, 1.0 / 3), scale(mean, FIREFLY_VARIANCES));
  return atMost(atLeast(atLeast(mean, lone), own.variance), splat(1e30));
}

/**
 * Filters over eight taps, in opposite pairs. A tap counts if it is near the pixel's value, or if the pair's mean is, so
 * that a gradient is smoothed and does not turn into terraces.
 */
function filterPixel(job: FilmJob, x: i32, y: i32, centre: Centre, out: FilmSignals): void {
  const width = job.render.width;
  const index = y * width + x;
  const own = FilmSignals.at(job.signals, index);
  const strength = splat(3 * job.strength);
  const ownNoise = mad(own.variance, strength, splat(1e-20));
  const loudest = mad(own.variance, splat(job.varianceRatio), splat(FAINT_VARIANCE));
  let total = splat(0);
  let red = splat(0);
  let green = splat(0);
  let blue = splat(0);
  let variance = splat(0);
  let likest = splat(LEAST_LIKENESS);
  for (let pair = 0; pair < 4; pair++) {
    const i = pair == 3 ? 1 : pair - 1;
    const j = i32(pair < 3);
    const hasA = isInside(job, x + i * job.step, y + j * job.step);
    const hasB = isInside(job, x - i * job.step, y - j * job.step);
    const atA = hasA ? index + (j * width + i) * job.step : index;
    const atB = hasB ? index - (j * width + i) * job.step : index;
    const rise = addScaled(scale(centre.slopeX, <f32>i), centre.slopeY, <f32>j);
    const alikeA = hasA ? likeness(centre, FilmGuide.at(job.guides, atA), rise) : splat(0);
    const alikeB = hasB ? likeness(centre, FilmGuide.at(job.guides, atB), f32x4.neg(rise)) : splat(0);
    likest = atLeast(likest, atLeast(alikeA, alikeB));

    const a = FilmSignals.at(job.signals, atA);
    const b = FilmSignals.at(job.signals, atB);
    const redA = sub(a.red, own.red);
    const greenA = sub(a.green, own.green);
    const blueA = sub(a.blue, own.blue);
    const redB = sub(b.red, own.red);
    const greenB = sub(b.green, own.green);
    const blueB = sub(b.blue, own.blue);
    const noiseA = mad(atMost(a.variance, loudest), strength, ownNoise);
    const noiseB = mad(atMost(b.variance, loudest), strength, ownNoise);
    const bend = div(lengthSq3(add(redA, redB), add(greenA, greenB), add(blueA, blueB)), add(noiseA, noiseB));
    const together = mul(falloff(bend), atMost(alikeA, alikeB));
    const tap = splat(i & j ? NEAR_TAP * NEAR_TAP : NEAR_TAP);
    const weightA = mul(atLeast(mul(falloff(div(lengthSq3(redA, greenA, blueA), noiseA)), alikeA), together), tap);
    const weightB = mul(atLeast(mul(falloff(div(lengthSq3(redB, greenB, blueB), noiseB)), alikeB), together), tap);
    total = add(total, add(weightA, weightB));
    variance = mad(a.variance, square(weightA), mad(b.variance, square(weightB), variance));
    red = mad(redA, weightA, mad(redB, weightB, red));
    green = mad(greenA, weightA, mad(greenB, weightB, green));
    blue = mad(blueA, weightA, mad(blueB, weightB, blue));
  }
  const inverse = div(splat(1), add(total, likest));
  out.variance = mul(mad(own.variance, square(likest), variance), square(inverse));
  out.red = mad(red, inverse, own.red);
  out.green = mad(green, inverse, own.green);
  out.blue = mad(blue, inverse, own.blue);
}

export function filterScratchBytes(width: i32): usize {
  return <usize>(FILM_TASK_ROWS * width) * offsetof<FilmSignals>() + offsetof<Centre>();
}

/** The result is the task's rows of FilmSignals. With a `strength` of 0, only the variance is smoothed. */
export function filterRows(job: FilmJob, scratch: usize, task: i32): void {
  const width = job.render.width;
  const top = task * FILM_TASK_ROWS;
  const end = min(top + FILM_TASK_ROWS, job.rows);
  const centre = changetype<Centre>(scratch + filterScratchBytes(width) - offsetof<Centre>());
  for (let y = top; y < end; y++) {
    for (let x = 0; x < width; x++) {
      const own = FilmSignals.at(job.signals, y * width + x);
      const out = FilmSignals.at(scratch, (y - top) * width + x);
      out.red = own.red;
      out.green = own.green;
      out.blue = own.blue;
      out.variance = own.variance;
      if (isOpenSky(FilmGuide.at(job.guides, y * width + x))) continue;
      setCentre(job, x, y, centre);
      if (job.strength > 0) filterPixel(job, x, y, centre, out);
      else out.variance = smoothedVariance(job, x, y, centre);
    }
  }
}
