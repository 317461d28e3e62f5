// The Standard shader of Unity's built-in pipeline (UnityStandardBRDF.cginc). It is π times a physical BRDF.

import { mix, saturate } from '../algebra/scalar';
import {
  dot,
  type Filled,
  maxComponent,
  newVec3,
  type ReadonlyVec,
  type Vec3,
  type WritableVec,
} from '../algebra/vec3';
import { STANDARD_GGX_BIAS, STANDARD_MIN_HALF_LENGTH_SQ, STANDARD_VISIBILITY_BIAS } from '../constants';
import { measureCosines } from './cosines';
import { alphaFromRoughness, schlickWeight } from './microfacet';
import type { DiffuseAndSpecular } from './workflow';

/** Unity's `DisneyDiffuse`, Burley's factor on Lambert: rough surfaces brighten at grazing angles and smooth ones darken. */
export function disneyDiffuse(NoV: number, NoL: number, LoH: number, perceptualRoughness: number): number {
  const f90 = 0.5 + 2 * LoH * LoH * perceptualRoughness;
  return mix(1, f90, schlickWeight(NoL)) * mix(1, f90, schlickWeight(NoV));
}

/** Unity's `SmithJointGGXVisibilityTerm`, which approximates `visibilitySmithGGX` without square roots. */
export function smithJointGGXVisibilityTerm(NoL: number, NoV: number, alpha: number): number {
  return 0.5 / (NoL * mix(NoV, 1, alpha) + NoV * mix(NoL, 1, alpha) + STANDARD_VISIBILITY_BIAS);
}

/** Unity's `GGXTerm`: `distributionGGX` with a bias in its denominator, which lowers the sharpest peaks. */
export function ggxTerm(NoH: number, alpha: number): number {
  const d = NoH * NoH * (alpha * alpha - 1) + 1;
  return (alpha * alpha) / (Math.PI * (d * d + STANDARD_GGX_BIAS));
}

/**
 * The direct part of Unity's `BRDF1_Unity_PBS`: the radiance that one light reflects to the eye. Directions are unit
 * vectors that point away from the surface. `lightColor` is irradiance over π, with attenuation and shadow.
 *
 * @example
 * const up = [0, 1, 0];
 * const colors = diffuseAndSpecularFromMetallic([1, 0, 0], 0);
 * brdf1UnityPBS(colors, 0, up, up, up, [1, 1, 1]); // [0.97, 0.01, 0.01]
 */
export function brdf1UnityPBS<Out extends WritableVec = Vec3>(
  { diffColor, specColor }: Pick<DiffuseAndSpecular, 'diffColor' | 'specColor'>,
  smoothness: number,
  normal: ReadonlyVec,
  viewDir: ReadonlyVec,
  lightDir: ReadonlyVec,
  lightColor: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const { NoL, NoV, NoH, LoH } = measureCosines(normal, lightDir, viewDir, STANDARD_MIN_HALF_LENGTH_SQ);
  const alpha = alphaFromRoughness(1 - smoothness);

  const diffuse = disneyDiffuse(NoV, NoL, LoH, 1 - smoothness) * NoL;
  // Unity lets a black specular colour switch the highlight off, Fresnel and all.
  const highlight =
    maxComponent(specColor) > 0
      ? Math.PI * smithJointGGXVisibilityTerm(NoL, NoV, alpha) * ggxTerm(NoH, alpha) * NoL
      : 0;
  const grazing = schlickWeight(LoH);
  for (let c = 0; c < 3; c++)
    out[c] = lightColor[c] * (diffColor[c] * diffuse + highlight * mix(specColor[c], 1, grazing));
  return out;
}

/**
 * The indirect part of Unity's `BRDF1_Unity_PBS`, as radiance. `indirectDiffuse` is irradiance over π, and
 * `indirectSpecular` is the reflection probe's radiance.
 */
export function brdf1UnityPBSIndirect<Out extends WritableVec = Vec3>(
  { diffColor, specColor, oneMinusReflectivity }: DiffuseAndSpecular,
  smoothness: number,
  normal: ReadonlyVec,
  viewDir: ReadonlyVec,
  indirectDiffuse: ReadonlyVec,
  indirectSpecular: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const surfaceReduction = 1 / (alphaFromRoughness(1 - smoothness) ** 2 + 1);
  const grazingTerm = saturate(smoothness + 1 - oneMinusReflectivity);
  const weight = schlickWeight(Math.abs(dot(normal, viewDir)));
  for (let c = 0; c < 3; c++) {
    out[c] =
      diffColor[c] * indirectDiffuse[c] +
      indirectSpecular[c] * surfaceReduction * mix(specColor[c], grazingTerm, weight);
  }
  return out;
}
