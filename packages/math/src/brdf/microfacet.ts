// The terms of a microfacet BRDF. `alpha` is the square of perceptual roughness.

import { saturate } from '../algebra/scalar';
import { MIN_ALPHA, MIN_VISIBILITY_DENOMINATOR } from '../constants';

/** The GGX width α of a perceptual roughness from 0 to 1: its square, and at least 0.002. */
export function alphaFromRoughness(perceptualRoughness: number): number {
  return Math.max(perceptualRoughness ** 2, MIN_ALPHA);
}

/**
 * The reflectance, seen head on, of the boundary between two indices of refraction.
 *
 * @example
 * reflectanceFromIor(1.5); // 0.04
 */
export function reflectanceFromIor(ior: number, outsideIor = 1): number {
  return (ior - outsideIor) ** 2 / (ior + outsideIor) ** 2;
}

/** (1 − cos θ)⁵, the weight of the grazing colour in Schlick's Fresnel approximation (Schlick 1994). */
export function schlickWeight(cosine: number): number {
  return (1 - saturate(cosine)) ** 5;
}

/**
 * Schlick's approximation of Fresnel reflectance (Schlick 1994), which rises from `f0` head on to 1 at grazing angles.
 * For a microfacet, `cosine` is v·h.
 *
 * @example
 * fresnelSchlick(0.04, 0.5); // 0.07
 */
export function fresnelSchlick(f0: number, cosine: number): number {
  return f0 + (1 - f0) * schlickWeight(cosine);
}

/**
 * D, the GGX density of microfacet normals, per steradian (Walter et al. 2007). Its peak is 1 / (π α²).
 *
 * @example
 * distributionGGX(1, 0.5); // 1.273
 */
export function distributionGGX(NoH: number, alpha: number): number {
  if (NoH <= 0) return 0;
  const d = NoH * NoH * (alpha * alpha - 1) + 1;
  return (alpha * alpha) / (Math.PI * d * d);
}

/**
 * V, height-correlated Smith masking and shadowing divided by 4·|n·l|·|n·v| (Heitz 2014).
 *
 * @example
 * visibilitySmithGGX(1, 1, 0.5); // 0.25
 */
export function visibilitySmithGGX(NoL: number, NoV: number, alpha: number): number {
  const alphaSq = alpha * alpha;
  const shadowing = Math.abs(NoV) * Math.sqrt(alphaSq + (1 - alphaSq) * NoL * NoL);
  const masking = Math.abs(NoL) * Math.sqrt(alphaSq + (1 - alphaSq) * NoV * NoV);
  return 0.5 / Math.max(shadowing + masking, MIN_VISIBILITY_DENOMINATOR);
}
