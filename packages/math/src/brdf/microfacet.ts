// The terms of a microfacet BRDF. `alpha` is the square of perceptual roughness.

import { saturate } from '../algebra/scalar';
import { MIN_ALPHA, MIN_VISIBILITY_DENOMINATOR } from '../constants';

export function alphaFromRoughness(perceptualRoughness: number): number {
  return Math.max(perceptualRoughness ** 2, MIN_ALPHA);
}

/** The weight of the grazing colour in Schlick's Fresnel approximation (Schlick 1994). */
export function schlickWeight(cosine: number): number {
  return (1 - saturate(cosine)) ** 5;
}

export function fresnelSchlick(f0: number, cosine: number): number {
  return f0 + (1 - f0) * schlickWeight(cosine);
}

/** The GGX density of microfacet normals, per steradian (Walter et al. 2007). */
export function distributionGGX(NoH: number, alpha: number): number {
  if (NoH <= 0) return 0;
  const d = NoH * NoH * (alpha * alpha - 1) + 1;
  return (alpha * alpha) / (Math.PI * d * d);
}

/** Height-correlated Smith masking and shadowing, divided by 4·|n·l|·|n·v| (Heitz 2014). */
export function visibilitySmithGGX(NoL: number, NoV: number, alpha: number): number {
  const stretched = (cosine: number): number => Math.sqrt(alpha * alpha + (1 - alpha * alpha) * cosine * cosine);
  return 0.5 / Math.max(Math.abs(NoV) * stretched(NoL) + Math.abs(NoL) * stretched(NoV), MIN_VISIBILITY_DENOMINATOR);
}
