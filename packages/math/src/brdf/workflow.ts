// Unity's two ways to split a material into a diffuse and a specular colour (UnityStandardUtils.cginc).

import { mix } from '../algebra/scalar';
import { maxComponent, newVec3, type ReadonlyVec, type Vec3, type Vec4 } from '../algebra/vec3';
import { DIELECTRIC_F0 } from '../constants';

/** The linear specular colour of a non-metal, and in the fourth place one minus it. */
export const kDielectricSpec: Readonly<Vec4> = [DIELECTRIC_F0, DIELECTRIC_F0, DIELECTRIC_F0, 1 - DIELECTRIC_F0];

/** `kDielectricSpec` as Unity spelt it before URP 17. */
export const kDieletricSpec: Readonly<Vec4> = kDielectricSpec;

/** A material as Unity's shaders split it, in linear colour. For `out`, pass the result of an earlier call. */
export interface DiffuseAndSpecular {
  diffColor: Vec3;
  /** Reflectance seen head on. */
  specColor: Vec3;
  /** The share of the albedo that is left for `diffColor`. */
  oneMinusReflectivity: number;
}

export const newDiffuseAndSpecular = (): DiffuseAndSpecular => ({
  diffColor: newVec3(),
  specColor: newVec3(),
  oneMinusReflectivity: 0,
});

/**
 * Unity's specular workflow. Diffuse loses the largest specular channel, so that it keeps its hue.
 *
 * @example
 * energyConservationBetweenDiffuseAndSpecular([1, 0.5, 0], [0.1, 0.2, 0.1]).diffColor; // [0.8, 0.4, 0]
 */
export function energyConservationBetweenDiffuseAndSpecular(
  albedo: ReadonlyVec,
  specColor: ReadonlyVec,
  out: DiffuseAndSpecular = newDiffuseAndSpecular(),
): DiffuseAndSpecular {
  out.oneMinusReflectivity = 1 - maxComponent(specColor);
  for (let c = 0; c < 3; c++) {
    const diffuse = albedo[c] * out.oneMinusReflectivity;
    out.specColor[c] = specColor[c];
    out.diffColor[c] = diffuse;
  }
  return out;
}

/** The share of light that is left for diffuse reflection: 0.96 for a non-metal, and 0 for a metal. */
export function oneMinusReflectivityFromMetallic(metallic: number): number {
  return (1 - DIELECTRIC_F0) * (1 - metallic);
}

/**
 * Unity's metallic workflow: a metal's albedo becomes its specular colour, and it has no diffuse.
 *
 * @example
 * const { diffColor, specColor } = diffuseAndSpecularFromMetallic([1, 0.8, 0.3], 1);
 * diffColor; // [0, 0, 0]
 * specColor; // [1, 0.8, 0.3]
 */
export function diffuseAndSpecularFromMetallic(
  albedo: ReadonlyVec,
  metallic: number,
  out: DiffuseAndSpecular = newDiffuseAndSpecular(),
): DiffuseAndSpecular {
  out.oneMinusReflectivity = oneMinusReflectivityFromMetallic(metallic);
  for (let c = 0; c < 3; c++) {
    const channel = albedo[c];
    out.diffColor[c] = channel * out.oneMinusReflectivity;
    out.specColor[c] = mix(DIELECTRIC_F0, channel, metallic);
  }
  return out;
}

/** What the physically based models know of a material at one point. */
export interface Reflectance {
  /** The base colour, linear and from 0 to 1. */
  albedo: ReadonlyVec;
  /** Ignored when `specular` is given. The default is 0. */
  metallic?: number;
  /** Reflectance seen head on. Giving it selects the specular workflow. */
  specular?: ReadonlyVec;
}

/** Splits a material by the specular workflow if it has `specular`, and else by the metallic one. */
export function diffuseAndSpecular(
  { albedo, metallic = 0, specular }: Reflectance,
  out?: DiffuseAndSpecular,
): DiffuseAndSpecular {
  return specular
    ? energyConservationBetweenDiffuseAndSpecular(albedo, specular, out)
    : diffuseAndSpecularFromMetallic(albedo, metallic, out);
}
