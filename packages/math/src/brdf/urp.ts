// The Lit shader of Unity's Universal Render Pipeline 17 (BRDF.hlsl, Lighting.hlsl). It has no 1/π.

import { mix, saturate } from '../algebra/scalar';
import { copy, dot, type Filled, newVec3, type ReadonlyVec, type Vec3, type WritableVec } from '../algebra/vec3';
import { URP_GGX_BIAS, URP_MIN_ALPHA, URP_MIN_LOH_SQ } from '../constants';
import { measureCosines } from './cosines';
import { diffuseAndSpecular, newDiffuseAndSpecular, type Reflectance } from './workflow';

/** URP's `BRDFData`: the terms that it works out once for a surface point. `roughness` is α, as Unity names it. */
export interface BRDFData {
  diffuse: Vec3;
  specular: Vec3;
  reflectivity: number;
  perceptualRoughness: number;
  roughness: number;
  roughness2: number;
  grazingTerm: number;
  normalizationTerm: number;
  roughness2MinusOne: number;
}

export const newBRDFData = (): BRDFData => ({
  diffuse: newVec3(),
  specular: newVec3(),
  reflectivity: 0,
  perceptualRoughness: 0,
  roughness: 0,
  roughness2: 0,
  grazingTerm: 0,
  normalizationTerm: 0,
  roughness2MinusOne: 0,
});

const colors = /* @__PURE__ */ newDiffuseAndSpecular();

/**
 * URP's `InitializeBRDFData`. `smoothness` is from 0 to 1. For `out`, pass the result of an earlier call.
 *
 * @example
 * const data = initializeBRDFData({ albedo: [1, 0.5, 0], metallic: 0, smoothness: 0.5 });
 * data.diffuse; // [0.96, 0.48, 0]
 * data.roughness; // 0.25
 */
export function initializeBRDFData(
  surface: Reflectance & { smoothness: number },
  out: BRDFData = newBRDFData(),
): BRDFData {
  const { diffColor, specColor, oneMinusReflectivity } = diffuseAndSpecular(surface, colors);
  const { smoothness } = surface;
  const perceptualRoughness = 1 - smoothness;
  const roughness = Math.max(perceptualRoughness ** 2, URP_MIN_ALPHA);
  copy(diffColor, out.diffuse);
  copy(specColor, out.specular);
  out.reflectivity = 1 - oneMinusReflectivity;
  out.perceptualRoughness = perceptualRoughness;
  out.roughness = roughness;
  out.roughness2 = roughness ** 2;
  out.grazingTerm = saturate(smoothness + out.reflectivity);
  out.normalizationTerm = 4 * roughness + 2;
  out.roughness2MinusOne = out.roughness2 - 1;
  return out;
}

/** URP's `DirectBRDFSpecular`: GGX times a one-term stand-in for visibility and Fresnel. It scales `data.specular`. */
export function directBRDFSpecular(
  data: BRDFData,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  viewDir: ReadonlyVec,
): number {
  const { NoH, LoH } = measureCosines(normal, lightDir, viewDir);
  const d = NoH * NoH * data.roughness2MinusOne + 1 + URP_GGX_BIAS;
  return data.roughness2 / (d * d * Math.max(URP_MIN_LOH_SQ, LoH * LoH) * data.normalizationTerm);
}

/**
 * URP's `LightingPhysicallyBased`: the radiance that one light reflects to the eye. Directions are unit vectors that
 * point away from the surface. `lightColor` is colour times intensity over π, and `attenuation` is distance × cone × shadow.
 *
 * @example
 * const up = [0, 1, 0];
 * const data = initializeBRDFData({ albedo: [1, 0, 0], metallic: 0, smoothness: 0 });
 * lightingPhysicallyBased(data, [1, 1, 1], up, 1, up, up); // [0.967, 0.007, 0.007]
 */
export function lightingPhysicallyBased<Out extends WritableVec = Vec3>(
  data: BRDFData,
  lightColor: ReadonlyVec,
  lightDir: ReadonlyVec,
  attenuation: number,
  normal: ReadonlyVec,
  viewDir: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const received = attenuation * saturate(dot(normal, lightDir));
  const highlight = directBRDFSpecular(data, normal, lightDir, viewDir);
  for (let c = 0; c < 3; c++) out[c] = (data.diffuse[c] + data.specular[c] * highlight) * lightColor[c] * received;
  return out;
}

/** The `fresnelTerm` that URP passes to `environmentBRDF`: (1 − n·v)⁴, where Schlick has a fifth power. */
export function environmentFresnelTerm(normal: ReadonlyVec, viewDir: ReadonlyVec): number {
  return (1 - saturate(dot(normal, viewDir))) ** 4;
}

/**
 * URP's `EnvironmentBRDF`: the radiance that a surface reflects of its environment. `indirectDiffuse` is irradiance
 * over π, and `indirectSpecular` is the reflection probe's radiance.
 */
export function environmentBRDF<Out extends WritableVec = Vec3>(
  data: BRDFData,
  indirectDiffuse: ReadonlyVec,
  indirectSpecular: ReadonlyVec,
  fresnelTerm: number,
  out: Out = newVec3(),
): Filled<Out> {
  const surfaceReduction = 1 / (data.roughness2 + 1);
  for (let c = 0; c < 3; c++) {
    out[c] =
      indirectDiffuse[c] * data.diffuse[c] +
      indirectSpecular[c] * surfaceReduction * mix(data.specular[c], data.grazingTerm, fresnelTerm);
  }
  return out;
}
