// The boundary between two clear media, which mirrors and refracts in its microfacets (Walter et al. 2007).
// `eta` is the index of the far side over that of the eye's side.

import { mix, saturate, splat } from '../lanes';
import { addScaled, dot, normalizeOr, scale, zOf } from '../vector';
import { distribution, visibleArea } from './ggx';

/** Fresnel's reflectance of unpolarised light. It is 1 past the critical angle. */
export function fresnelDielectric(cosine: f32, eta: f32): f32 {
  const farSq: f32 = 1 - (1 - cosine * cosine) / (eta * eta);
  if (farSq <= 0) return 1;
  const far = sqrt<f32>(farSq);
  const parallel = (eta * cosine - far) / (eta * cosine + far);
  const perpendicular = (cosine - eta * far) / (cosine + eta * far);
  return (parallel * parallel + perpendicular * perpendicular) / 2;
}

/**
 * Fresnel's curve, stretched to run from `tint` times its own value head on to `grazing`, so that a material's specular
 * colour and film still show.
 */
export function tintedFresnel(cosine: f32, eta: f32, tint: v128, grazing: v128): v128 {
  const reflectance = fresnelDielectric(cosine, eta);
  if (reflectance >= 1) return splat(1);
  const facing = fresnelDielectric(1, eta);
  return saturate(mix(scale(tint, facing), grazing, splat((reflectance - facing) / (1 - facing))));
}

/** The direction in which `wo` goes on through a microfacet that does not mirror it all. */
// @inline
export function refract(wo: v128, half: v128, eta: f32): v128 {
  const cosine = dot(wo, half);
  const far = sqrt<f32>(max<f32>(1 - (1 - cosine * cosine) / (eta * eta), 0));
  return addScaled(scale(half, cosine / eta - far), wo, -1 / eta);
}

/** The normal of the microfacet that refracts `wo` into `wi`. */
// @inline
export function refractingNormal(wo: v128, wi: v128, eta: f32): v128 {
  const half = normalizeOr(addScaled(wo, wi, eta), splat(0));
  return zOf(half) < 0 ? f32x4.neg(half) : half;
}

/** The pdf of refracting `wo` into `wi` in a normal that it can see. */
export function refractionPdf(alpha: v128, wo: v128, wi: v128, half: v128, eta: f32): f32 {
  const near = dot(wo, half);
  const far = dot(wi, half);
  if (near <= 0 || far >= 0 || zOf(wi) >= 0) return 0;
  const visible: f32 = (2 * distribution(alpha, half, half) * near) / visibleArea(alpha, wo);
  const spread = near + eta * far;
  return (visible * eta * eta * -far) / max<f32>(spread * spread, 1e-12);
}

/** Smith's G₁: the share of the light along a direction that leaves without meeting another microfacet. */
// @inline
export function unmaskedShare(alpha: v128, wi: v128): f32 {
  return (2 * abs<f32>(zOf(wi))) / visibleArea(alpha, f32x4.abs(wi));
}
