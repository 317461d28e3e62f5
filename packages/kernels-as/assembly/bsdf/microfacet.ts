// The terms of the GGX microfacet model, on four independent lanes. H is l + v, not normalised, and comes in two parts:
// `NoH` along the normal and `tangentSq`, the squared length of the rest. Taking 1 − (n·h)² as a difference would cancel
// at the peak of a highlight, and lose over 1% there.

import { MIN_HALF_LENGTH_SQ, MIN_VISIBILITY_DENOMINATOR } from '../../build/shared';
import { add, atLeast, atMost, div, mad, mul, oneMinus, schlickWeight, splat, square, wherePositive } from '../lanes';

/** π times D, the density of microfacet normals (Walter et al. 2007). */
// @inline
export function distributionGGX(NoH: v128, tangentSq: v128, alphaSq: v128): v128 {
  const halfSq = add(tangentSq, square(NoH));
  const inverse = div(halfSq, atLeast(mad(alphaSq, square(NoH), tangentSq), splat(MIN_HALF_LENGTH_SQ)));
  return wherePositive(NoH, mul(alphaSq, square(inverse)));
}

/** Smith's √(α² + (1 − α²)·cos²). */
// @inline
export function stretchedCosine(cosine: v128, alphaSq: v128): v128 {
  return f32x4.sqrt(mad(oneMinus(alphaSq), square(cosine), alphaSq));
}

/** n·l times V, the height-correlated Smith term (Heitz 2014). Neither cosine may be negative. */
// @inline
export function visibilitySmithGGX(NoL: v128, NoV: v128, alphaSq: v128): v128 {
  const smith = mad(NoV, stretchedCosine(NoL, alphaSq), mul(NoL, stretchedCosine(NoV, alphaSq)));
  return div(mul(NoL, splat(0.5)), atLeast(smith, splat(MIN_VISIBILITY_DENOMINATOR)));
}

/** The weight of white in F, Schlick's Fresnel term, from |H|². The cosine v·h is |H| / 2. */
// @inline
export function fresnelWeight(halfSq: v128): v128 {
  return schlickWeight(atMost(mul(f32x4.sqrt(halfSq), splat(0.5)), splat(1)));
}
