// The models before physically based shading. Directions are unit vectors that point away from the surface.
// `lightColor` is Unity's C: colour times intensity times attenuation, with no 1/π.

import { saturate } from '../algebra/scalar';
import { dot, halfVector, mirrorDirection, multiply, type ReadonlyVec, scale, type Vec3 } from '../algebra/vec3';
import { HALF_LAMBERT_BIAS, HALF_LAMBERT_SCALE, SHININESS_OCTAVES } from '../constants';

/** Light from everywhere, tinted by the surface. It counts once and is never shadowed. */
export function ambient(albedo: ReadonlyVec, ambientColor: ReadonlyVec, out?: Vec3): Vec3 {
  return multiply(albedo, ambientColor, out);
}

/** The surface's own light. It is added once, and is never attenuated or shadowed. */
export function emission(color: ReadonlyVec, strength = 1, out?: Vec3): Vec3 {
  return scale(color, strength, out);
}

export function lambert(
  lightColor: ReadonlyVec,
  albedo: ReadonlyVec,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  out?: Vec3,
): Vec3 {
  return scale(multiply(lightColor, albedo), Math.max(0, dot(normal, lightDir)), out);
}

/** Lambert with the unclamped n·l remapped, so that light wraps round the back. It never goes below 0. */
export function halfLambert(
  lightColor: ReadonlyVec,
  albedo: ReadonlyVec,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  wrapScale: number = HALF_LAMBERT_SCALE,
  wrapBias: number = HALF_LAMBERT_BIAS,
  out?: Vec3,
): Vec3 {
  return scale(multiply(lightColor, albedo), Math.max(0, wrapScale * dot(normal, lightDir) + wrapBias), out);
}

/** The Phong highlight, from the angle between the eye and the mirrored light. It is 0 on the unlit side. */
export function phong(
  lightColor: ReadonlyVec,
  specColor: ReadonlyVec,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  viewDir: ReadonlyVec,
  exponent: number,
  out?: Vec3,
): Vec3 {
  const lobe = saturate(dot(mirrorDirection(lightDir, normal), viewDir)) ** exponent;
  return scale(multiply(lightColor, specColor), dot(normal, lightDir) > 0 ? lobe : 0, out);
}

/** The Blinn-Phong highlight, from n·h. Unlike Unity's, it is 0 on the unlit side. */
export function blinnPhong(
  lightColor: ReadonlyVec,
  specColor: ReadonlyVec,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  viewDir: ReadonlyVec,
  exponent: number,
  out?: Vec3,
): Vec3 {
  const lobe = saturate(dot(normal, halfVector(lightDir, viewDir))) ** exponent;
  return scale(multiply(lightColor, specColor), dot(normal, lightDir) > 0 ? lobe : 0, out);
}

/** The Blinn-Phong exponent of a material, as in URP's Simple Lit: 2 at roughness 1 and 2048 at 0. */
export function shininessFromRoughness(perceptualRoughness: number): number {
  return 2 ** (SHININESS_OCTAVES * (1 - perceptualRoughness) + 1);
}

/** The roughness that gives a Blinn-Phong exponent between 2 and 2048. */
export function roughnessFromShininess(exponent: number): number {
  return saturate(1 - (Math.log2(exponent) - 1) / SHININESS_OCTAVES);
}
