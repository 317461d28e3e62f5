// glTF's specular lobe: D·V·F of a GGX surface.

import { MaterialInputs, MEAN_SCHLICK_WEIGHT, MIN_ALPHA } from '../../build/shared';
import { add, mad, mix, mul, oneMinus, schlickWeight, splat } from '../lanes';
import { sphericalDirection } from '../sampling/directions';
import { dot, length, maxComponent, mirrorDirection, normalizeOr, scale, xOf, yOf, zOf } from '../vector';
import { distributionGGX, fresnelWeight, visibilitySmithGGX } from './microfacet';

/** Reflectance seen head on. It is a sum of two parts, since `mix` would cancel on a very dark metal. */
// @inline
export function specularColor(baseColor: v128, dielectric: v128, metallic: v128): v128 {
  return mad(baseColor, metallic, mul(dielectric, oneMinus(metallic)));
}

/** π·D·V·(n·l), which is the lobe without its colour. */
// @inline
export function specularLobe(NoL: v128, NoV: v128, NoH: v128, tangentSq: v128, alphaSq: v128): v128 {
  return mul(distributionGGX(NoH, tangentSq, alphaSq), visibilitySmithGGX(NoL, NoV, alphaSq));
}

// @inline
function alphaOf(surface: MaterialInputs): f32 {
  return max<f32>(surface.roughness * surface.roughness, MIN_ALPHA);
}

// @inline
function fresnelSchlick(surface: MaterialInputs, weight: v128): v128 {
  return mix(specularColor(surface.baseColor, surface.specular, splat(surface.metallic)), splat(1), weight);
}

// @inline
function tangentSqOf(half: v128): v128 {
  return splat(xOf(half) * xOf(half) + yOf(half) * yOf(half));
}

/** Takes a direction to the space where the microfacets form a hemisphere, and a normal back from there. */
// @inline
function stretch(vector: v128, alpha: f32): v128 {
  return mul(vector, f32x4(alpha, alpha, 1, 0));
}

export function evaluateSpecular(surface: MaterialInputs, wo: v128, wi: v128): v128 {
  if (zOf(wi) <= 0) return splat(0);
  const half = add(wo, wi);
  const alphaSq = splat(alphaOf(surface) * alphaOf(surface));
  const lobe = specularLobe(splat(zOf(wi)), splat(abs<f32>(zOf(wo))), splat(zOf(half)), tangentSqOf(half), alphaSq);
  return scale(mul(lobe, fresnelSchlick(surface, fresnelWeight(splat(dot(half, half))))), 1 / (Mathf.PI * zOf(wi)));
}

/** Mirrors `wo` in one of the normals that it can see, drawn from a spherical cap (Dupuy and Benyoub 2023). */
export function sampleSpecular(surface: MaterialInputs, wo: v128, u: f32, v: f32): v128 {
  const up = f32x4(0, 0, 1, 0);
  const view = normalizeOr(stretch(wo, alphaOf(surface)), up);
  const onCap = sphericalDirection(1 - u * (1 + zOf(view)), v);
  const normal = normalizeOr(stretch(add(onCap, view), alphaOf(surface)), up);
  return mirrorDirection(wo, normal);
}

/** D over four times the area that the microfacets show to `wo`. */
export function specularPdf(surface: MaterialInputs, wo: v128, wi: v128): f32 {
  const alpha = alphaOf(surface);
  const half = add(wo, wi);
  const visibleArea = (zOf(wo) + length(stretch(wo, alpha))) / 2;
  if (zOf(wi) <= 0 || visibleArea <= 0) return 0;
  return xOf(distributionGGX(splat(zOf(half)), tangentSqOf(half), splat(alpha * alpha))) / (4 * Mathf.PI * visibleArea);
}

/** Microfacets reflect at every angle, so Schlick's weight is taken as no less than its mean. */
// @inline
export function specularSamplingWeight(surface: MaterialInputs, wo: v128): f32 {
  const weight = schlickWeight(splat(min<f32>(abs<f32>(zOf(wo)), 1)));
  return maxComponent(fresnelSchlick(surface, f32x4.pmax(weight, splat(MEAN_SCHLICK_WEIGHT))));
}
