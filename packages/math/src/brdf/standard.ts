// The Standard shader of Unity's built-in pipeline (UnityStandardBRDF.cginc). It is π times a physical BRDF.

import { mix, saturate } from '../algebra/scalar';
import { add, dot, maxComponent, perChannel, type ReadonlyVec, scale, type Vec3 } from '../algebra/vec3';
import { STANDARD_GGX_BIAS, STANDARD_MIN_HALF_LENGTH_SQ, STANDARD_VISIBILITY_BIAS } from '../constants';
import { alphaFromRoughness, fresnelSchlick, schlickWeight } from './microfacet';
import type { DiffuseAndSpecular } from './workflow';

/** Burley's diffuse factor: rough surfaces brighten at grazing angles and smooth ones darken. */
export function disneyDiffuse(NoV: number, NoL: number, LoH: number, perceptualRoughness: number): number {
  const f90 = 0.5 + 2 * LoH * LoH * perceptualRoughness;
  return mix(1, f90, schlickWeight(NoL)) * mix(1, f90, schlickWeight(NoV));
}

/** Unity's approximation of the height-correlated Smith term, without square roots. */
export function smithJointGGXVisibilityTerm(NoL: number, NoV: number, alpha: number): number {
  return 0.5 / (NoL * mix(NoV, 1, alpha) + NoV * mix(NoL, 1, alpha) + STANDARD_VISIBILITY_BIAS);
}

export function ggxTerm(NoH: number, alpha: number): number {
  const d = NoH * NoH * (alpha * alpha - 1) + 1;
  return (alpha * alpha) / (Math.PI * (d * d + STANDARD_GGX_BIAS));
}

/** The direct part of `BRDF1_Unity_PBS`. `lightColor` includes attenuation and shadow. */
export function brdf1UnityPBS(
  { diffColor, specColor }: Pick<DiffuseAndSpecular, 'diffColor' | 'specColor'>,
  smoothness: number,
  normal: ReadonlyVec,
  viewDir: ReadonlyVec,
  lightDir: ReadonlyVec,
  lightColor: ReadonlyVec,
  out?: Vec3,
): Vec3 {
  const sum = add(lightDir, viewDir);
  const half = scale(sum, 1 / Math.sqrt(Math.max(dot(sum, sum), STANDARD_MIN_HALF_LENGTH_SQ)));
  const NoL = saturate(dot(normal, lightDir));
  const NoV = Math.abs(dot(normal, viewDir));
  const NoH = saturate(dot(normal, half));
  const LoH = saturate(dot(lightDir, half));
  const alpha = alphaFromRoughness(1 - smoothness);

  const diffuse = disneyDiffuse(NoV, NoL, LoH, 1 - smoothness) * NoL;
  // Unity lets a black specular colour switch the highlight off, Fresnel and all.
  const highlight =
    maxComponent(specColor) > 0
      ? Math.PI * smithJointGGXVisibilityTerm(NoL, NoV, alpha) * ggxTerm(NoH, alpha) * NoL
      : 0;
  return perChannel(
    (c) => lightColor[c] * (diffColor[c] * diffuse + highlight * fresnelSchlick(specColor[c], LoH)),
    out,
  );
}

/** The indirect part of `BRDF1_Unity_PBS`. `indirectDiffuse` is irradiance over π. */
export function brdf1UnityPBSIndirect(
  { diffColor, specColor, oneMinusReflectivity }: DiffuseAndSpecular,
  smoothness: number,
  normal: ReadonlyVec,
  viewDir: ReadonlyVec,
  indirectDiffuse: ReadonlyVec,
  indirectSpecular: ReadonlyVec,
  out?: Vec3,
): Vec3 {
  const surfaceReduction = 1 / (alphaFromRoughness(1 - smoothness) ** 2 + 1);
  const grazingTerm = saturate(smoothness + 1 - oneMinusReflectivity);
  const weight = schlickWeight(Math.abs(dot(normal, viewDir)));
  return perChannel(
    (c) =>
      diffColor[c] * indirectDiffuse[c] +
      indirectSpecular[c] * surfaceReduction * mix(specColor[c], grazingTerm, weight),
    out,
  );
}
