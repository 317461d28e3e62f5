// The transmission lobe of a thin wall: an isotropic GGX reflection that leaves by the far side.

import { mul, saturate, splat } from '../lanes';
import { scale, yOf, zOf } from '../vector';
import { distribution, isotropic, visibleArea } from './ggx';
import { underDielectric } from './layering';
import { Bsdf, otherSide } from './surface';

// @inline
export function transmissionAlpha(bsdf: Bsdf): v128 {
  return isotropic(yOf(bsdf.alpha));
}

export function evaluateTransmission(bsdf: Bsdf, wi: v128): v128 {
  if (zOf(wi) >= 0) return splat(0);
  const above = otherSide(wi);
  const alpha = transmissionAlpha(bsdf);
  const areas = visibleArea(alpha, above) * visibleArea(alpha, f32x4.abs(bsdf.wo));
  const share = (bsdf.transmission * underDielectric(bsdf, above) * distribution(alpha, bsdf.wo, above)) / areas;
  return scale(mul(bsdf.albedo, bsdf.attenuation), share);
}

/** The colour that one face gives. A volume has two. */
// @inline
export function glassTint(bsdf: Bsdf): v128 {
  const tint = saturate(mul(bsdf.albedo, bsdf.attenuation));
  return bsdf.thin ? tint : f32x4.sqrt(tint);
}
