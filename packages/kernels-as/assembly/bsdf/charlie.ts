// The terms of the "Charlie" model of sheen, on four independent lanes.

import { CHARLIE_OFFSET, CHARLIE_ROUGH, CHARLIE_SMOOTH } from '../../build/shared';
import { add, div, exp2, mad, mix, mul, oneMinus, power, splat, sub } from '../lanes';
import { scale, splatW, splatX, splatY, splatZ, xOf, yOf } from '../vector';

/** D, from 1 − (n·h)². */
// @inline
export function distributionCharlie(sineSq: v128, alpha: f32): v128 {
  return scale(power(sineSq, splat(0.5 / alpha)), (2 + 1 / alpha) / (2 * Mathf.PI));
}

// @inline
function logLambda(x: v128, alpha: f32): v128 {
  const t: f32 = (1 - alpha) * (1 - alpha);
  const fit = mix(CHARLIE_ROUGH, CHARLIE_SMOOTH, splat(t));
  const offset = xOf(CHARLIE_OFFSET) + (yOf(CHARLIE_OFFSET) - xOf(CHARLIE_OFFSET)) * t;
  return add(div(splatX(fit), mad(splatY(fit), power(x, splatZ(fit)), splat(1))), mad(splatW(fit), x, splat(offset)));
}

/** Smith's Λ. */
export function lambdaCharlie(cosine: v128, alpha: f32): v128 {
  const near = logLambda(f32x4.pmin(cosine, oneMinus(cosine)), alpha);
  const far = sub(mul(logLambda(splat(0.5), alpha), splat(2)), near);
  return exp2(scale(v128.bitselect(near, far, f32x4.lt(cosine, splat(0.5))), Mathf.LOG2E));
}
