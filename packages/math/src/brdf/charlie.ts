// The "Charlie" model of sheen (Conty and Kulla 2017), as in KHR_materials_sheen. `alpha` is the square of its roughness.

import { mix } from '../algebra/scalar';
import { CHARLIE_OFFSET, CHARLIE_ROUGH, CHARLIE_SMOOTH, MIN_VISIBILITY_DENOMINATOR } from '../constants';

/**
 * D, the density of the normals of upright fibres, per steradian. It peaks where they lie in the surface.
 *
 * @example
 * distributionCharlie(0, 1); // 0.477
 */
export function distributionCharlie(NoH: number, alpha: number): number {
  return ((2 + 1 / alpha) * Math.max(1 - NoH * NoH, 0) ** (0.5 / alpha)) / (2 * Math.PI);
}

/** The fit's a, b, c, d and e for the last α, then its value at ½, and then that α. */
const fit = [NaN, NaN, NaN, NaN, NaN, NaN, NaN];

/** V8 works out a logarithm and an exponential sooner than a power. */
const logLambda = (x: number): number => fit[0] / (1 + fit[1] * Math.exp(fit[2] * Math.log(x))) + fit[3] * x + fit[4];

/** Smith's Λ: the area of fibres that is hidden from a direction, over the area that is seen. */
function lambdaCharlie(cosine: number, alpha: number): number {
  if (alpha !== fit[6]) {
    for (let i = 0; i < 4; i++) fit[i] = mix(CHARLIE_ROUGH[i], CHARLIE_SMOOTH[i], (1 - alpha) ** 2);
    fit[4] = mix(CHARLIE_OFFSET[0], CHARLIE_OFFSET[1], (1 - alpha) ** 2);
    fit[5] = logLambda(0.5);
    fit[6] = alpha;
  }
  return Math.exp(cosine < 0.5 ? logLambda(cosine) : 2 * fit[5] - logLambda(Math.max(1 - cosine, 0)));
}

/** V, given the sum of Λ for the eye and for the light. */
const visibilityFromLambdas = (NoL: number, NoV: number, lambdas: number): number =>
  1 / ((1 + lambdas) * Math.max(4 * NoL * NoV, MIN_VISIBILITY_DENOMINATOR));

/**
 * V, the fibres' masking and shadowing divided by 4·(n·l)·(n·v). Neither cosine may be negative.
 *
 * @example
 * visibilityCharlie(1, 1, 0.5); // 0.25
 */
export function visibilityCharlie(NoL: number, NoV: number, alpha: number): number {
  return visibilityFromLambdas(NoL, NoV, lambdaCharlie(NoL, alpha) + lambdaCharlie(NoV, alpha));
}

/** V as a function of n·l, for many lights that one eye sees. */
export function visibilityCharlieForEye(NoV: number, alpha: number): (NoL: number) => number {
  const eye = lambdaCharlie(NoV, alpha);
  return (NoL) => visibilityFromLambdas(NoL, NoV, lambdaCharlie(NoL, alpha) + eye);
}
