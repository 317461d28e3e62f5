// glTF mixes a dielectric with a metal. In the specular workflow there is only a dielectric, of the given colour.

import {
  addScaled,
  copy,
  dot,
  type Filled,
  mirrorDirection,
  newVec3,
  normalize,
  type ReadonlyVec,
  scale,
  type Vec2,
  type Vec3,
  type WritableVec,
} from '../algebra/vec3';
import { lobesOf, sumLobes } from '../bsdf/bsdf';
import { enteringShare, type LayerLight, reflectEnvironment } from '../bsdf/environment';
import { type BsdfSurface, prepareBsdf } from '../bsdf/surface';
import { schlickWeight } from './microfacet';
import type { Reflectance } from './workflow';

const UP: Readonly<Vec3> = [0, 0, 1];
const direction: Vec3 = [NaN, NaN, NaN];
const entering: Vec3 = [NaN, NaN, NaN];
const mirrorDfg: Vec2 = [NaN, NaN];

/**
 * The BRDF of glTF 2.0's Appendix B with its layers, per steradian, for unit directions that point away from the
 * surface. `roughness` is perceptual. Multiply it by irradiance facing the light and by |n·l| to get radiance.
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
  return copy(sumLobes(lobesOf('gltf', surface), prepareBsdf(surface, normal, viewDir), lightDir), out);
}

/**
 * The radiance that a core glTF material reflects of an environment. `dfg` is the split-sum pair (A, B), `indirectDiffuse`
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
  out: Out = newVec3(),
): Filled<Out> {
  // Without layers, the view and the roughness count only through `dfg`.
  const bsdf = prepareBsdf(surface as BsdfSurface, UP, UP);
  reflectEnvironment(bsdf, dfg, indirectDiffuse, indirectSpecular, surface as LayerLight, out);
  return out;
}

/**
 * The share of light that goes straight through glass, as a shadow ray does. `lightDir` is a unit vector along the ray.
 * A thin wall is two faces, between which light bounces. A face of a volume is one, and takes half of the tint.
 *
 * @example
 * gltfTransmittance({ albedo: [1, 0.5, 0], roughness: 0, transmission: 1 }, [0, 1, 0], [0, 1, 0]); // [0.923, 0.462, 0]
 */
export function gltfTransmittance<Out extends WritableVec = Vec3>(
  surface: BsdfSurface,
  normal: ReadonlyVec,
  lightDir: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const bsdf = prepareBsdf(surface, normal, lightDir);
  mirrorDfg[1] = schlickWeight(Math.abs(bsdf.wo[2]));
  mirrorDfg[0] = 1 - mirrorDfg[1];
  enteringShare(bsdf, mirrorDfg, entering);
  for (let c = 0; c < 3; c++) {
    const tint = bsdf.albedo[c] * bsdf.attenuation[c];
    out[c] = bsdf.transmission * entering[c] * (surface.thickness ? Math.sqrt(tint) : tint / (2 - entering[c]));
  }
  return out;
}

/**
 * The direction round which a surface mirrors an environment. Anisotropy bends the normal towards the eye, as its
 * specification advises, which smears the reflection along the stretch.
 *
 * @example
 * const brushed = { albedo: [1, 1, 1], roughness: 0, anisotropy: 1, tangent: [1, 0, 0] };
 * gltfMirrorDirection(brushed, [0, 1, 0], [0.6, 0.8, 0]); // [0.6, 0.8, 0]
 */
export function gltfMirrorDirection<Out extends WritableVec = Vec3>(
  surface: BsdfSurface,
  normal: ReadonlyVec,
  viewDir: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  const { bitangent } = prepareBsdf(surface, normal, viewDir);
  const kept = (1 - (surface.anisotropy ?? 0) * (1 - surface.roughness)) ** 4;
  normalize(addScaled(viewDir, bitangent, -dot(bitangent, viewDir), direction), direction);
  addScaled(scale(direction, 1 - kept, direction), normal, kept, direction);
  return mirrorDirection(viewDir, normalize(direction, direction), out);
}
