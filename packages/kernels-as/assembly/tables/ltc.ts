// Fits linearly transformed cosines to the GGX lobe. Math's light/ltc.ts has the table's layout.
// In the frame of the lobe's mean direction, a cosine is widened along x and y, and leant along x.

import { evaluateGgx, ggxPdf, isotropic, sampleGgx } from '../bsdf/ggx';
import { alphaFromRoughness } from '../bsdf/surface';
import { add, div, exp2, lengthSq3, mad, mul, positivePart, splat, square, sub, sumOfLanes } from '../lanes';
import { goldenRatioSample } from '../sampling/random';
import { addScaled, normalizeOr, scale, unitAxis, xOf, yOf, zOf } from '../vector';

const SAMPLES: i32 = 1024;

/** Each of these planes has a float for each sample: its x, y and z, the lobe's density, and one over its pdf. */
const PLANE: usize = SAMPLES * 4;

/** The last row is fitted at this n·v, as the lobe has no width at 0. */
const GRAZING: f32 = 0.01;

/** The search ends when its steps are this small. */
const FINEST_STEP: f32 = 1e-3;

/** Draws the samples, and returns the lobe's mean direction. They are left in its frame. */
function sampleLobe(alpha: v128, wo: v128, samples: usize): v128 {
  let mean = splat(0);
  let albedo: f32 = 0;
  for (let i = 0; i < SAMPLES; i++) {
    const wi = sampleGgx(alpha, wo, (<f32>i + 0.5) / <f32>SAMPLES, goldenRatioSample(i, 0.5));
    const pdf = ggxPdf(alpha, wo, wi);
    const inverse: f32 = pdf > 0 ? 1 / pdf : 0;
    const value = evaluateGgx(alpha, wo, wi) * zOf(wi);
    const at = samples + <usize>i * 4;
    store<f32>(at, xOf(wi));
    store<f32>(at, yOf(wi), PLANE);
    store<f32>(at, zOf(wi), 2 * PLANE);
    store<f32>(at, value, 3 * PLANE);
    store<f32>(at, inverse, 4 * PLANE);
    mean = addScaled(mean, wi, value * inverse);
    albedo += (value * inverse) / <f32>SAMPLES;
  }
  // Head on, the lobe is round.
  const axis = xOf(wo) > 0 ? normalizeOr(mul(mean, f32x4(1, 0, 1, 0)), wo) : wo;
  for (let at = samples; at < samples + PLANE; at += 16) {
    const x = v128.load(at);
    const z = v128.load(at, 2 * PLANE);
    v128.store(at, sub(scale(x, zOf(axis)), scale(z, xOf(axis))));
    v128.store(at, add(scale(x, xOf(axis)), scale(z, zOf(axis))), 2 * PLANE);
    v128.store(at, scale(v128.load(at, 3 * PLANE), 1 / albedo), 3 * PLANE);
  }
  return axis;
}

/** The integral of the squared error. `shape` has log₂ of the two widths, and the lean in widths. */
function errorOf(shape: v128, samples: usize): f32 {
  const inverse = exp2(f32x4.neg(shape));
  let sum = splat(0);
  for (let at = samples; at < samples + PLANE; at += 16) {
    const z = v128.load(at, 2 * PLANE);
    const x = sub(scale(v128.load(at), xOf(inverse)), scale(z, zOf(shape)));
    const lengthSq = lengthSq3(x, scale(v128.load(at, PLANE), yOf(inverse)), z);
    const density = div(scale(positivePart(z), (xOf(inverse) * yOf(inverse)) / Mathf.PI), square(lengthSq));
    sum = mad(square(sub(density, v128.load(at, 3 * PLANE))), v128.load(at, 4 * PLANE), sum);
  }
  return sumOfLanes(sum);
}

/** A compass search: it steps along each axis while that helps, and then halves its step. */
function fit(start: v128, round: bool, samples: usize): v128 {
  let shape = start;
  const ways = round ? 2 : 6;
  let least = errorOf(shape, samples);
  for (let step: f32 = 0.5; step > FINEST_STEP; ) {
    const before = least;
    for (let way = 0; way < ways; way++) {
      const tried = addScaled(shape, round ? f32x4(1, 1, 0, 0) : unitAxis(way >> 1), way & 1 ? -step : step);
      const error = errorOf(tried, samples);
      if (!(error < least)) continue;
      shape = tried;
      least = error;
    }
    if (least == before) step /= 2;
  }
  return shape;
}

export function ltcScratchBytes(): usize {
  return 5 * PLANE;
}

export function fitLtcRow(size: i32, row: i32, samples: usize, out: usize): void {
  const down = <f32>row / <f32>(size - 1);
  const cosine = max<f32>(1 - down * down, GRAZING);
  const wo = f32x4(sqrt<f32>(1 - cosine * cosine), 0, cosine, 0);
  for (let column = 0; column < size; column++) {
    const alpha = alphaFromRoughness(<f32>column / <f32>(size - 1));
    const axis = sampleLobe(isotropic(alpha), wo, samples);
    const wide = min<f32>(2 * alpha, 1);
    const shape = fit(f32x4(Mathf.log2(wide), Mathf.log2(wide * min<f32>(cosine + alpha, 1)), 0, 0), row == 0, samples);
    // The matrix is scaled so that y stays as it is.
    const widths = exp2(shape);
    const along = yOf(widths) / xOf(widths);
    const lean = yOf(widths) * zOf(shape);
    const sine = xOf(axis);
    const upright = zOf(axis);
    v128.store(
      out + <usize>column * 16,
      f32x4(along * upright - lean * sine, yOf(widths) * sine, -along * sine - lean * upright, yOf(widths) * upright),
    );
  }
}
