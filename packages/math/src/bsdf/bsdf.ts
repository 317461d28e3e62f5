// A surface's BSDF, as the sum of its lobes, in the manner of pbrt. The kernels' bsdf folder mirrors this one.

import {
  add,
  copy,
  type Filled,
  maxComponent,
  newVec3,
  type ReadonlyVec,
  type Vec3,
  type WritableVec,
} from '../algebra/vec3';
import { unknownChoice } from '../data/check';
import { SHADING_MODELS, type ShadingModel } from '../data/material-table';
import { diffuseLobe } from './diffuse';
import { lambertLobe } from './lambert';
import type { BsdfSurface, Lobe } from './lobe';
import { specularLobe } from './specular';

/** The lobes that a BSDF is made of. glTF's material is `diffuse` plus `specular`. */
export const LOBE_NAMES = ['lambert', 'diffuse', 'specular'] as const;
/** The name of a lobe. */
export type LobeName = (typeof LOBE_NAMES)[number];

const LOBES: Record<LobeName, Lobe> = { lambert: lambertLobe, diffuse: diffuseLobe, specular: specularLobe };

const NO_LOBES: readonly LobeName[] = [];
const MATTE: readonly LobeName[] = ['lambert'];
const METAL: readonly LobeName[] = ['specular'];
const DIELECTRIC: readonly LobeName[] = ['diffuse', 'specular'];

const term: Vec3 = [NaN, NaN, NaN];
const sum: Vec3 = [NaN, NaN, NaN];

function lobeNamed(name: LobeName): Lobe {
  const lobe = LOBES[name];
  if (!lobe) throw unknownChoice('lobe', name, LOBE_NAMES);
  return lobe;
}

/** A lobe is chosen in proportion to this. */
function samplingWeight(name: LobeName, surface: BsdfSurface, wo: ReadonlyVec): number {
  lobeNamed(name).estimateAlbedo(surface, wo, term);
  return maxComponent(term);
}

/**
 * The lobes with which a surface scatters light, leaving out any that it has none of. Unity's and the classic models
 * are defined only for lights, so light that bounces off them meets the `lambert` lobe.
 *
 * @example
 * lobesOf('gltf', { albedo: [1, 0.8, 0.3], metallic: 1, roughness: 0.3 }); // ['specular']
 */
export function lobesOf(model: ShadingModel, { metallic, specular }: BsdfSurface): readonly LobeName[] {
  if (model === 'gltf') return metallic === 1 && !specular ? METAL : DIELECTRIC;
  if (!SHADING_MODELS.includes(model)) throw unknownChoice('model', model, SHADING_MODELS);
  return model === 'unlit' ? NO_LOBES : MATTE;
}

/**
 * The sum of some lobes, per steradian and without the cosine of `wi`. `wo` points to the eye and `wi` to the light.
 * Both are unit vectors in the local frame, whose z is the normal.
 *
 * @example
 * const surface = { albedo: [1, 0.5, 0], roughness: 1 };
 * evaluateBsdf(['lambert'], surface, [0, 0, 1], [0.6, 0, 0.8]); // [0.318, 0.159, 0]
 */
export function evaluateBsdf<Out extends WritableVec = Vec3>(
  lobes: readonly LobeName[],
  surface: BsdfSurface,
  wo: ReadonlyVec,
  wi: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  sum[0] = sum[1] = sum[2] = 0;
  for (let i = 0; i < lobes.length; i++) {
    lobeNamed(lobes[i]).evaluate(surface, wo, wi, term);
    add(sum, term, sum);
  }
  return copy(sum, out);
}

/**
 * Draws a `wi` for `wo`, in the frame of `evaluateBsdf`. `random` is three numbers in [0, 1): two place the direction
 * and the third chooses the lobe. The result is undefined where the sample fails, which counts as no light.
 * Otherwise the light from `wi` has the weight `evaluateBsdf` × `wi[2]` / `bsdfPdf`.
 *
 * @example
 * const mirror = { albedo: [1, 1, 1], metallic: 1, roughness: 0 };
 * sampleBsdf(['specular'], mirror, [0.6, 0, 0.8], [0, 0.5, 0.5]); // [-0.6, 0, 0.8]
 */
export function sampleBsdf<Out extends WritableVec = Vec3>(
  lobes: readonly LobeName[],
  surface: BsdfSurface,
  wo: ReadonlyVec,
  random: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> | undefined {
  let total = 0;
  for (let i = 0; i < lobes.length; i++) total += samplingWeight(lobes[i], surface, wo);
  if (!(total > 0)) return undefined;
  let chosen = 0;
  for (let remaining = random[2] * total; chosen < lobes.length - 1; chosen++) {
    remaining -= samplingWeight(lobes[chosen], surface, wo);
    if (remaining < 0) break;
  }
  return lobeNamed(lobes[chosen]).sample(surface, wo, random, term) ? copy(term, out) : undefined;
}

/**
 * The density per steradian with which `sampleBsdf` gives `wi`. It integrates to 1 less the share of samples that fail.
 *
 * @example
 * bsdfPdf(['lambert'], { albedo: [1, 1, 1], roughness: 1 }, [0, 0, 1], [0, 0, 1]); // 0.318
 */
export function bsdfPdf(lobes: readonly LobeName[], surface: BsdfSurface, wo: ReadonlyVec, wi: ReadonlyVec): number {
  let weighted = 0;
  let total = 0;
  for (let i = 0; i < lobes.length; i++) {
    const weight = samplingWeight(lobes[i], surface, wo);
    weighted += weight * lobeNamed(lobes[i]).pdf(surface, wo, wi);
    total += weight;
  }
  return total > 0 ? weighted / total : 0;
}
