// The models before physically based shading. Directions are unit vectors that point away from the surface.
// `lightColor` is Unity's C: colour times intensity times attenuation, with no 1/π.

import { saturate } from '../algebra/scalar';
import {
  dot,
  type Filled,
  mirrorDirection,
  multiply,
  newVec3,
  type ReadonlyVec,
  scale,
  type Vec3,
  type WritableVec,
} from '../algebra/vec3';
import { HALF_LAMBERT_BIAS, HALF_LAMBERT_SCALE, SHININESS_OCTAVES } from '../constants';
import { measureCosines } from './cosines';

/**
 * Uniform light from every direction, tinted by the surface. It counts once and is never shadowed.
 *
 * @example
 * ambient([1, 0.5, 0], [0.2, 0.2, 0.2]); // [0.2, 0.1, 0]
 */
export function ambient<Out extends WritableVec = Vec3>(
  albedo: ReadonlyVec,
  ambientColor: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  return multiply(albedo, ambientColor, out);
}

/** The surface's own radiance. It is added once, and is never attenuated or shadowed. */
export function emission<Out extends WritableVec = Vec3>(color: ReadonlyVec, strength = 1, out?: Out): Filled<Out> {
  return scale(color, strength, out);
}

/**
 * Lambert's diffuse term, C · albedo · max(0, n·l), for unit directions. `lightColor` is C, irradiance over π.
 *
 * @example
 * lambert([1, 1, 1], [1, 0.5, 0], [0, 1, 0], [0.6, 0.8, 0]); // [0.8, 0.4, 0]
 */
export function lambert<Out extends WritableVec = Vec3>(
  lightColor: ReadonlyVec,
  albedo: ReadonlyVec,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const NoL = Math.max(0, dot(normal, lightDir));
  for (let c = 0; c < 3; c++) out[c] = lightColor[c] * albedo[c] * NoL;
  return out;
}

/**
 * `lambert` with n·l remapped to wrapScale · n·l + wrapBias, so that light wraps round the back. It never goes below 0.
 *
 * @example
 * halfLambert([1, 1, 1], [1, 1, 1], [0, 1, 0], [1, 0, 0]); // [0.5, 0.5, 0.5]
 */
export function halfLambert<Out extends WritableVec = Vec3>(
  lightColor: ReadonlyVec,
  albedo: ReadonlyVec,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  wrapScale: number = HALF_LAMBERT_SCALE,
  wrapBias: number = HALF_LAMBERT_BIAS,
  out: Out = newVec3(),
): Filled<Out> {
  const wrapped = Math.max(0, wrapScale * dot(normal, lightDir) + wrapBias);
  for (let c = 0; c < 3; c++) out[c] = lightColor[c] * albedo[c] * wrapped;
  return out;
}

const mirrored: Vec3 = [NaN, NaN, NaN];

/**
 * The Phong highlight, C · specColor · (r·v)^exponent, where r is the light's mirror direction. Directions are unit
 * vectors that point away from the surface. It is 0 on the unlit side.
 *
 * @example
 * phong([1, 1, 1], [1, 1, 1], [0, 1, 0], [0.6, 0.8, 0], [0, 1, 0], 2); // [0.64, 0.64, 0.64]
 */
export function phong<Out extends WritableVec = Vec3>(
  lightColor: ReadonlyVec,
  specColor: ReadonlyVec,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  viewDir: ReadonlyVec,
  exponent: number,
  out: Out = newVec3(),
): Filled<Out> {
  const RoV = dot(mirrorDirection(lightDir, normal, mirrored), viewDir);
  const lobe = dot(normal, lightDir) > 0 ? saturate(RoV) ** exponent : 0;
  for (let c = 0; c < 3; c++) out[c] = lightColor[c] * specColor[c] * lobe;
  return out;
}

/**
 * The Blinn-Phong highlight, C · specColor · (n·h)^exponent. Directions are unit vectors that point away from the
 * surface. Unlike Unity's, it is 0 on the unlit side.
 *
 * @example
 * blinnPhong([1, 1, 1], [1, 1, 1], [0, 1, 0], [0.6, 0.8, 0], [0, 1, 0], 2); // [0.9, 0.9, 0.9]
 */
export function blinnPhong<Out extends WritableVec = Vec3>(
  lightColor: ReadonlyVec,
  specColor: ReadonlyVec,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  viewDir: ReadonlyVec,
  exponent: number,
  out: Out = newVec3(),
): Filled<Out> {
  const { NoL, NoH } = measureCosines(normal, lightDir, viewDir);
  const lobe = NoL > 0 ? NoH ** exponent : 0;
  for (let c = 0; c < 3; c++) out[c] = lightColor[c] * specColor[c] * lobe;
  return out;
}

/** The Blinn-Phong exponent of a material, as in URP's Simple Lit: 2 at roughness 1 and 2048 at 0. */
export function shininessFromRoughness(perceptualRoughness: number): number {
  return 2 ** (SHININESS_OCTAVES * (1 - perceptualRoughness) + 1);
}

/** The perceptual roughness that gives a Blinn-Phong exponent between 2 and 2048. */
export function roughnessFromShininess(exponent: number): number {
  return saturate(1 - (Math.log2(exponent) - 1) / SHININESS_OCTAVES);
}
