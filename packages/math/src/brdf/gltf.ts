// glTF mixes a dielectric with a metal. In the specular workflow there is only a dielectric, of the given colour.

import { mix } from '../algebra/scalar';
import { copy, type Filled, maxComponent, type ReadonlyVec, type Vec3, type WritableVec } from '../algebra/vec3';
import { evaluateBsdf, lobesOf } from '../bsdf/bsdf';
import type { BsdfSurface } from '../bsdf/lobe';
import { toLocal } from '../bsdf/local-frame';
import { MEAN_SCHLICK_WEIGHT } from '../constants';
import { kDielectricSpec, type Reflectance } from './workflow';

const wo: Vec3 = [NaN, NaN, NaN];
const wi: Vec3 = [NaN, NaN, NaN];

/**
 * The BRDF of glTF 2.0's Appendix B, per steradian, for unit directions that point away from the surface.
 * `roughness` is perceptual. Multiply it by irradiance facing the light and by max(0, n·l) to get radiance.
 *
 * @example
 * const up = [0, 1, 0];
 * // Seen and lit head on, a white metal of roughness 1 has D = 1/π, V = 1/4 and F = 1.
 * gltfBRDF({ albedo: [1, 1, 1], metallic: 1, roughness: 1 }, up, up, up); // [0.0796, 0.0796, 0.0796]
 */
export function gltfBRDF<Out extends WritableVec = Vec3>(
  surface: BsdfSurface,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  viewDir: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  // The lobes are isotropic, so any frame about the normal serves.
  toLocal(normal, viewDir, wo);
  toLocal(normal, lightDir, wi);
  return evaluateBsdf(lobesOf('gltf', surface), surface, wo, wi, out);
}

/**
 * The share of uniform light that a GGX lobe reflects, with every bounce between microfacets counted
 * (Fdez-Agüera 2019). `dfg` is the split-sum pair (A, B). It is 1 when `f0` is 1.
 */
export function multiscatterAlbedo(f0: number, dfg: ReadonlyVec): number {
  const singleScatter = f0 * dfg[0] + dfg[1];
  const missed = 1 - dfg[0] - dfg[1];
  return singleScatter / (1 - mix(f0, 1, MEAN_SCHLICK_WEIGHT) * missed);
}

const reflected: Vec3 = [NaN, NaN, NaN];

/**
 * The radiance that a glTF material reflects of an environment. `dfg` is the split-sum pair (A, B), `indirectDiffuse`
 * is irradiance over π, and `indirectSpecular` is prefiltered radiance. A white surface returns all of the light.
 *
 * @example
 * const sky = [2, 2, 2];
 * gltfEnvironment({ albedo: [1, 1, 1] }, integrateDfg(0.5, 0.3), sky, sky); // [2, 2, 2]
 */
export function gltfEnvironment<Out extends WritableVec = Vec3>(
  surface: Reflectance,
  dfg: ReadonlyVec,
  indirectDiffuse: ReadonlyVec,
  indirectSpecular: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  const { albedo, specular } = surface;
  const dielectricF0 = specular ?? kDielectricSpec;
  const metallic = specular ? 0 : (surface.metallic ?? 0);
  const transmitted = 1 - multiscatterAlbedo(maxComponent(dielectricF0), dfg);
  for (let c = 0; c < 3; c++) {
    const dielectric =
      transmitted * albedo[c] * indirectDiffuse[c] + multiscatterAlbedo(dielectricF0[c], dfg) * indirectSpecular[c];
    reflected[c] = mix(dielectric, multiscatterAlbedo(albedo[c], dfg) * indirectSpecular[c], metallic);
  }
  return copy(reflected, out);
}
