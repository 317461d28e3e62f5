// Unity's two ways to split a material into a diffuse and a specular colour (UnityStandardUtils.cginc).

import { mix } from '../algebra/scalar';
import { maxComponent, perChannel, type ReadonlyVec, scale, type Vec3, type Vec4 } from '../algebra/vec3';
import { DIELECTRIC_F0 } from '../constants';

/** The specular colour of a non-metal, and in the fourth place one minus it. */
export const kDielectricSpec: Readonly<Vec4> = [DIELECTRIC_F0, DIELECTRIC_F0, DIELECTRIC_F0, 1 - DIELECTRIC_F0];

/** `kDielectricSpec` as Unity spelt it before URP 17. */
export const kDieletricSpec: Readonly<Vec4> = kDielectricSpec;

export interface DiffuseAndSpecular {
  diffColor: Vec3;
  specColor: Vec3;
  oneMinusReflectivity: number;
}

/** The specular workflow. Diffuse loses the largest specular channel, so that it keeps its hue. */
export function energyConservationBetweenDiffuseAndSpecular(
  albedo: ReadonlyVec,
  specColor: ReadonlyVec,
): DiffuseAndSpecular {
  const oneMinusReflectivity = 1 - maxComponent(specColor);
  return {
    diffColor: scale(albedo, oneMinusReflectivity),
    specColor: perChannel((c) => specColor[c]),
    oneMinusReflectivity,
  };
}

export function oneMinusReflectivityFromMetallic(metallic: number): number {
  return (1 - DIELECTRIC_F0) * (1 - metallic);
}

/** The metallic workflow: a metal's albedo becomes its specular colour, and it has no diffuse. */
export function diffuseAndSpecularFromMetallic(albedo: ReadonlyVec, metallic: number): DiffuseAndSpecular {
  const oneMinusReflectivity = oneMinusReflectivityFromMetallic(metallic);
  return {
    diffColor: scale(albedo, oneMinusReflectivity),
    specColor: perChannel((c) => mix(DIELECTRIC_F0, albedo[c], metallic)),
    oneMinusReflectivity,
  };
}

/** What the physically based models know of a material at one point. */
export interface Reflectance {
  albedo: ReadonlyVec;
  /** Ignored when `specular` is given. The default is 0. */
  metallic?: number;
  /** Reflectance seen head on. Giving it selects the specular workflow. */
  specular?: ReadonlyVec;
}

/** Applies whichever workflow the material selects. */
export function diffuseAndSpecular({ albedo, metallic = 0, specular }: Reflectance): DiffuseAndSpecular {
  return specular
    ? energyConservationBetweenDiffuseAndSpecular(albedo, specular)
    : diffuseAndSpecularFromMetallic(albedo, metallic);
}
