// The Lambert lobe: the base colour, scattered evenly.

import { splat } from '../lanes';
import { sphericalDirection } from '../sampling/directions';
import { scale, zOf } from '../vector';

// @inline
export function evaluateLambert(albedo: v128, wi: v128): v128 {
  return zOf(wi) > 0 ? scale(albedo, 1 / Mathf.PI) : splat(0);
}

/** Draws a direction in proportion to its cosine. The floor keeps it off the horizon, where its pdf would be 0. */
// @inline
export function sampleLambert(u: f32, v: f32): v128 {
  return sphericalDirection(sqrt<f32>(max<f32>(1 - u, 1e-8)), v);
}

// @inline
export function lambertPdf(wi: v128): f32 {
  return max<f32>(zOf(wi), 0) / Mathf.PI;
}
