// What a solid does to the light that crosses it: KHR_materials_volume and KHR_materials_dispersion.

import { dot, type Filled, newVec3, type ReadonlyVec, type Vec3, type WritableVec } from '../algebra/vec3';

/**
 * What is left of white light after `distance` in a solid, by Beer and Lambert's law.
 *
 * @example
 * volumeAttenuation([1, 0.5, 0], 2, 4); // [1, 0.25, 0]
 */
export function volumeAttenuation<Out extends WritableVec = Vec3>(
  attenuationColor: ReadonlyVec,
  attenuationDistance: number,
  distance: number,
  out: Out = newVec3(),
): Filled<Out> {
  const depth = distance / Math.max(attenuationDistance, 1e-30);
  for (let c = 0; c < 3; c++) out[c] = depth > 0 ? attenuationColor[c] ** depth : 1;
  return out;
}

/**
 * The indices of refraction of red, green and blue light, where green's is `ior`. None is below 1.
 *
 * @example
 * dispersedIor(1.5, 1); // [1.4875, 1.5, 1.5125]
 */
export function dispersedIor<Out extends WritableVec = Vec3>(
  ior: number,
  dispersion: number,
  out: Out = newVec3(),
): Filled<Out> {
  for (let c = 0; c < 3; c++) out[c] = Math.max(ior + (c - 1) * (ior - 1) * 0.025 * dispersion, 1);
  return out;
}

/**
 * The unit direction in which a line of sight goes on inside a solid, by Snell's law. `view` points to the eye, and
 * `ior` is at least 1.
 *
 * @example
 * refractedDirection([0.6, 0.8, 0], [0, 1, 0], 1.5); // [-0.4, -0.917, 0]
 */
export function refractedDirection<Out extends WritableVec = Vec3>(
  view: ReadonlyVec,
  normal: ReadonlyVec,
  ior: number,
  out: Out = newVec3(),
): Filled<Out> {
  const NoV = dot(normal, view);
  const along = NoV / ior - Math.sqrt(Math.max(1 - (1 - NoV * NoV) / (ior * ior), 0));
  for (let c = 0; c < 3; c++) out[c] = normal[c] * along - view[c] / ior;
  return out;
}

/**
 * The perceptual roughness with which glass blurs what lies behind it. Below an index of 1.5 it bends light less, and
 * at 1 not at all.
 *
 * @example
 * refractionRoughness(0.4, 1.25); // 0.2
 */
export function refractionRoughness(roughness: number, ior: number): number {
  return roughness * Math.min(Math.abs(2 * ior - 2), 1);
}
