// A GGX surface in its local frame, for one pair of directions. `alpha` is as in a Bsdf.

import { MIN_HALF_LENGTH_SQ, MIN_VISIBILITY_DENOMINATOR } from '../../build/shared';
import { add, div, mul } from '../lanes';
import { sphericalDirection } from '../sampling/directions';
import { dot, length, mirrorDirection, normalizeOr, xOf, yOf, zOf } from '../vector';

// @inline
export function isotropic(alpha: f32): v128 {
  return f32x4(alpha, alpha, 1, 0);
}

export function distribution(alpha: v128, wo: v128, wi: v128): f32 {
  const half = add(wo, wi);
  const slopes = div(half, alpha);
  const inverse = dot(half, half) / max<f32>(dot(slopes, slopes), MIN_HALF_LENGTH_SQ);
  return zOf(half) > 0 ? (inverse * inverse) / (Mathf.PI * xOf(alpha) * yOf(alpha)) : 0;
}

// @inline
export function visibleArea(alpha: v128, direction: v128): f32 {
  return zOf(direction) + length(mul(direction, alpha));
}

export function evaluateGgx(alpha: v128, wo: v128, wi: v128): f32 {
  if (zOf(wi) <= 0) return 0;
  const smith = abs<f32>(zOf(wo)) * length(mul(wi, alpha)) + zOf(wi) * length(mul(wo, alpha));
  return (0.5 * distribution(alpha, wo, wi)) / max<f32>(smith, MIN_VISIBILITY_DENOMINATOR);
}

/** Draws one of the normals that `wo` can see, from a spherical cap (Dupuy and Benyoub 2023). */
// @inline
export function sampleVisibleNormal(alpha: v128, wo: v128, u: f32, v: f32): v128 {
  const up = f32x4(0, 0, 1, 0);
  const view = normalizeOr(mul(wo, alpha), up);
  const onCap = sphericalDirection(1 - u * (1 + zOf(view)), v);
  return normalizeOr(mul(add(onCap, view), alpha), up);
}

export function sampleGgx(alpha: v128, wo: v128, u: f32, v: f32): v128 {
  return mirrorDirection(wo, sampleVisibleNormal(alpha, wo, u, v));
}

export function ggxPdf(alpha: v128, wo: v128, wi: v128): f32 {
  const area = visibleArea(alpha, wo);
  return zOf(wi) > 0 && area > 0 ? distribution(alpha, wo, wi) / (2 * area) : 0;
}
