// The highlights of lights that have a radius. Math's brdf/widening.ts documents them.

import { LIGHT_DIRECTIONAL, Light, LOBE_CLEARCOAT, LOBE_SPECULAR, MIN_WIDENED_COSINE } from '../../build/shared';
import { reflectUnitLight } from '../bsdf/bsdf';
import { Bsdf, toWorld } from '../bsdf/surface';
import { sub } from '../lanes';
import { addScaled, dot, length, mirrorDirection, normalizeOr, withW, wOf, xOf, yOf } from '../vector';

/** The sine of the half angle that a light fills. */
// @inline
export function sourceSine(light: Light, position: v128): f32 {
  if (light.radius == 0 || light.type == LIGHT_DIRECTIONAL) return light.radius;
  return min<f32>(light.radius / length(sub(light.position, position)), 1);
}

/** The direction to shade a highlight from, with the factor on it in the fourth lane. */
export function widenHighlight(normal: v128, view: v128, toLight: v128, alpha: f32, sine: f32): v128 {
  const cosine = max<f32>(abs<f32>(dot(normal, view)), MIN_WIDENED_COSINE);
  const rim = (Mathf.PI / 4) * alpha * (1 + cosine);
  const plateau = (sine * sine) / (sqrt<f32>(rim * rim + sine * sine) + rim);
  const gap = sub(mirrorDirection(view, normal), toLight);
  const moved = addScaled(toLight, gap, plateau / max<f32>(max<f32>(length(gap), plateau), 1e-30));
  const lobe: f32 = 4 * alpha * alpha * cosine;
  return withW(normalizeOr(moved, toLight), dot(normal, toLight) > 0 ? lobe / (lobe + sine * sine) : 0);
}

/** `reflectUnitLight` for a light that fills a half angle of this sine. */
export function reflectSource(lobes: i32, bsdf: Bsdf, toLight: v128, sine: f32): v128 {
  if (sine == 0) return reflectUnitLight(lobes, bsdf, toLight);
  const view = toWorld(bsdf, bsdf.wo);
  let sum = reflectUnitLight(lobes & ~((1 << LOBE_SPECULAR) | (1 << LOBE_CLEARCOAT)), bsdf, toLight);
  const base = widenHighlight(bsdf.normal, view, toLight, sqrt<f32>(xOf(bsdf.alpha) * yOf(bsdf.alpha)), sine);
  sum = addScaled(sum, reflectUnitLight(1 << LOBE_SPECULAR, bsdf, base), wOf(base));
  if (!(lobes & (1 << LOBE_CLEARCOAT))) return sum;
  const coat = widenHighlight(toWorld(bsdf, bsdf.clearcoatNormal), view, toLight, bsdf.clearcoatAlpha, sine);
  return addScaled(sum, reflectUnitLight(1 << LOBE_CLEARCOAT, bsdf, coat), wOf(coat));
}
