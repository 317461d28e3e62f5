// glTF's specular lobe: D·V·F of a GGX surface.

import { MEAN_SCHLICK_WEIGHT } from '../../build/shared';
import { mad, mix, mul, oneMinus, schlickWeight, splat } from '../lanes';
import { maxComponent, scale, zOf } from '../vector';
import { evaluateGgx } from './ggx';
import { grazingWeight, underSheen } from './layering';
import { distributionGGX, visibilitySmithGGX } from './microfacet';
import { Bsdf } from './surface';

/** Reflectance seen head on. It is a sum of two parts, since `mix` would cancel on a very dark metal. */
// @inline
export function specularColor(baseColor: v128, dielectric: v128, metallic: v128): v128 {
  return mad(baseColor, metallic, mul(dielectric, oneMinus(metallic)));
}

/** π·D·V·(n·l), which is the isotropic lobe without its colour, for four points. */
// @inline
export function specularLobe(NoL: v128, NoV: v128, NoH: v128, tangentSq: v128, alphaSq: v128): v128 {
  return mul(distributionGGX(NoH, tangentSq, alphaSq), visibilitySmithGGX(NoL, NoV, alphaSq));
}

// @inline
function fresnel(bsdf: Bsdf, weight: v128): v128 {
  const metal = mix(bsdf.metalFacing, bsdf.metalGrazing, weight);
  return specularColor(metal, mix(bsdf.dielectricFacing, bsdf.dielectricGrazing, weight), splat(bsdf.metallic));
}

export function evaluateSpecular(bsdf: Bsdf, wi: v128): v128 {
  if (zOf(wi) <= 0) return splat(0);
  return scale(fresnel(bsdf, grazingWeight(bsdf, wi)), evaluateGgx(bsdf.alpha, bsdf.wo, wi) * underSheen(bsdf, wi));
}

/** Microfacets reflect at every angle, so Schlick's weight is taken as no less than its mean. */
// @inline
export function specularSamplingWeight(bsdf: Bsdf): f32 {
  const weight = schlickWeight(splat(min<f32>(abs<f32>(zOf(bsdf.wo)), 1)));
  return (1 - bsdf.clearcoat) * maxComponent(fresnel(bsdf, f32x4.pmax(weight, splat(MEAN_SCHLICK_WEIGHT))));
}
