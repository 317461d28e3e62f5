// The Lit shader of Unity's Universal Render Pipeline 17 (BRDF.hlsl, Lighting.hlsl). It has no 1/π.

import { mix, saturate } from '../algebra/scalar';
import { dot, halfVector, perChannel, type ReadonlyVec, type Vec3 } from '../algebra/vec3';
import { URP_GGX_BIAS, URP_MIN_ALPHA, URP_MIN_LOH_SQ } from '../constants';
import { diffuseAndSpecular, type Reflectance } from './workflow';

/** The terms that URP works out once for a surface point. `roughness` is α, as Unity names it. */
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

export function initializeBRDFData(surface: Reflectance & { smoothness: number }): BRDFData {
  const { diffColor, specColor, oneMinusReflectivity } = diffuseAndSpecular(surface);
  const reflectivity = 1 - oneMinusReflectivity;
  const perceptualRoughness = 1 - surface.smoothness;
  const roughness = Math.max(perceptualRoughness ** 2, URP_MIN_ALPHA);
  return {
    diffuse: diffColor,
    specular: specColor,
    reflectivity,
    perceptualRoughness,
    roughness,
    roughness2: roughness ** 2,
    grazingTerm: saturate(surface.smoothness + reflectivity),
    normalizationTerm: 4 * roughness + 2,
    roughness2MinusOne: roughness ** 2 - 1,
  };
}

/** GGX times URP's one-term stand-in for visibility and Fresnel. It scales `specular`. */
export function directBRDFSpecular(
  data: BRDFData,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  viewDir: ReadonlyVec,
): number {
  const half = halfVector(lightDir, viewDir);
  const NoH = saturate(dot(normal, half));
  const LoH = saturate(dot(lightDir, half));
  const d = NoH * NoH * data.roughness2MinusOne + 1 + URP_GGX_BIAS;
  return data.roughness2 / (d * d * Math.max(URP_MIN_LOH_SQ, LoH * LoH) * data.normalizationTerm);
}

/** The light that one source reflects to the eye. `attenuation` is distance × cone × shadow. */
export function lightingPhysicallyBased(
  data: BRDFData,
  lightColor: ReadonlyVec,
  lightDir: ReadonlyVec,
  attenuation: number,
  normal: ReadonlyVec,
  viewDir: ReadonlyVec,
  out?: Vec3,
): Vec3 {
  const received = attenuation * saturate(dot(normal, lightDir));
  const highlight = directBRDFSpecular(data, normal, lightDir, viewDir);
  return perChannel((c) => (data.diffuse[c] + data.specular[c] * highlight) * lightColor[c] * received, out);
}

/** The `fresnelTerm` that URP passes to `environmentBRDF`: a fourth power, where Schlick has a fifth. */
export function environmentFresnelTerm(normal: ReadonlyVec, viewDir: ReadonlyVec): number {
  return (1 - saturate(dot(normal, viewDir))) ** 4;
}

/** Reflected environment light. `indirectDiffuse` is irradiance over π; `indirectSpecular` is the probe's radiance. */
export function environmentBRDF(
  data: BRDFData,
  indirectDiffuse: ReadonlyVec,
  indirectSpecular: ReadonlyVec,
  fresnelTerm: number,
  out?: Vec3,
): Vec3 {
  const surfaceReduction = 1 / (data.roughness2 + 1);
  return perChannel(
    (c) =>
      indirectDiffuse[c] * data.diffuse[c] +
      indirectSpecular[c] * surfaceReduction * mix(data.specular[c], data.grazingTerm, fresnelTerm),
    out,
  );
}
