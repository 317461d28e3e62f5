// The sheen lobe: Charlie's D·V, with no Fresnel term.

import { MIN_HALF_LENGTH_SQ, MIN_VISIBILITY_DENOMINATOR } from '../../build/shared';
import { add, splat } from '../lanes';
import { dot, scale, xOf, yOf, zOf } from '../vector';
import { distributionCharlie, lambdaCharlie } from './charlie';
import { alphaFromRoughness, Bsdf } from './surface';

/** D at the half vector of two local directions. */
// @inline
function sheenDistribution(wo: v128, wi: v128, alpha: f32): f32 {
  const half = add(wo, wi);
  const sineSq = (xOf(half) * xOf(half) + yOf(half) * yOf(half)) / max<f32>(dot(half, half), MIN_HALF_LENGTH_SQ);
  return xOf(distributionCharlie(splat(sineSq), alpha));
}

export function evaluateSheen(bsdf: Bsdf, wi: v128): v128 {
  const NoL = zOf(wi);
  if (NoL <= 0) return splat(0);
  const NoV = abs<f32>(zOf(bsdf.wo));
  const alpha = alphaFromRoughness(bsdf.sheenRoughness);
  const lambdas = lambdaCharlie(f32x4(NoL, NoV, 1, 1), alpha);
  const hidden: f32 = (1 + xOf(lambdas) + yOf(lambdas)) * max<f32>(4 * NoL * NoV, MIN_VISIBILITY_DENOMINATOR);
  return scale(bsdf.sheenColor, ((1 - bsdf.clearcoat) * sheenDistribution(bsdf.wo, wi, alpha)) / hidden);
}
