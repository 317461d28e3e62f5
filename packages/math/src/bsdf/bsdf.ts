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
import { clearcoatLobe } from './clearcoat';
import { diffuseLobe, diffuseTransmissionLobe } from './diffuse';
import { lambertLobe } from './lambert';
import type { Lobe } from './lobe';
import { fromLocal, toLocal } from './local-frame';
import { sheenLobe } from './sheen';
import { specularLobe } from './specular';
import { type Bsdf, type BsdfSurface, namesLayers, prepareBsdf } from './surface';
import { transmissionLobe } from './transmission';

/** The lobes that a BSDF is made of. glTF's core material is `diffuse` plus `specular`, and its layers add the last four. */
export const LOBE_NAMES = [
  'lambert',
  'diffuse',
  'specular',
  'sheen',
  'clearcoat',
  'transmission',
  'diffuseTransmission',
] as const;
/** The name of a lobe. */
export type LobeName = (typeof LOBE_NAMES)[number];

const LOBES: Record<LobeName, Lobe> = {
  lambert: lambertLobe,
  diffuse: diffuseLobe,
  specular: specularLobe,
  sheen: sheenLobe,
  clearcoat: clearcoatLobe,
  transmission: transmissionLobe,
  diffuseTransmission: diffuseTransmissionLobe,
};

/** The list for each set of lobes, by its bits. Each is made once, so that asking for it makes no garbage. */
const lists: (readonly LobeName[])[] = [];

const listOf = (bits: number): readonly LobeName[] => LOBE_NAMES.filter((_, index) => bits & (1 << index));

const UP: Readonly<Vec3> = [0, 0, 1];
const local: Vec3 = [NaN, NaN, NaN];
const term: Vec3 = [NaN, NaN, NaN];
const sum: Vec3 = [NaN, NaN, NaN];

function lobeNamed(name: LobeName): Lobe {
  const lobe = LOBES[name];
  if (!lobe) throw unknownChoice('lobe', name, LOBE_NAMES);
  return lobe;
}

/** A lobe is chosen in proportion to this. */
function samplingWeight(name: LobeName, bsdf: Bsdf): number {
  lobeNamed(name).estimateAlbedo(bsdf, term);
  return maxComponent(term);
}

/** `wi` is in the space of the BSDF's normal. The result is valid until the next call. */
export function sumLobes(lobes: readonly LobeName[], bsdf: Bsdf, wi: ReadonlyVec): Vec3 {
  toLocal(bsdf, wi, local);
  sum[0] = sum[1] = sum[2] = 0;
  for (let i = 0; i < lobes.length; i++) {
    lobeNamed(lobes[i]).evaluate(bsdf, local, term);
    add(sum, term, sum);
  }
  return sum;
}

/** The bits of the lobes of glTF's material, in the order of `LOBE_NAMES`. */
function gltfLobeBits(surface: BsdfSurface): number {
  const hasBase = surface.metallic !== 1 || !!surface.specular;
  return namesLayers(surface) ? layeredLobeBits(surface, hasBase) : (+hasBase << 1) | (1 << 2);
}

function layeredLobeBits(surface: BsdfSurface, hasBase: boolean): number {
  const { sheenColor, clearcoat = 0, transmission = 0, diffuseTransmission = 0 } = surface;
  return (
    (+(hasBase && transmission < 1 && diffuseTransmission < 1) << 1) |
    (1 << 2) |
    (+(!!sheenColor && maxComponent(sheenColor) > 0) << 3) |
    (+(clearcoat > 0) << 4) |
    (+(hasBase && transmission > 0) << 5) |
    (+(hasBase && transmission < 1 && diffuseTransmission > 0) << 6)
  );
}

/**
 * The lobes with which a surface scatters light, leaving out any that it has none of. Unity's and the classic models
 * are defined only for lights, so light that bounces off them meets the `lambert` lobe.
 *
 * @example
 * lobesOf('gltf', { albedo: [1, 0.8, 0.3], metallic: 1, roughness: 0.3 }); // ['specular']
 */
export function lobesOf(model: ShadingModel, surface: BsdfSurface): readonly LobeName[] {
  if (model !== 'gltf' && !SHADING_MODELS.includes(model)) throw unknownChoice('model', model, SHADING_MODELS);
  const bits = model === 'gltf' ? gltfLobeBits(surface) : +(model !== 'unlit');
  lists[bits] ??= listOf(bits);
  return lists[bits];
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
  return copy(sumLobes(lobes, prepareBsdf(surface, UP, wo), wi), out);
}

/**
 * Draws a `wi` for `wo`, in the frame of `evaluateBsdf`. `random` is three numbers in [0, 1): two place the direction
 * and the third chooses the lobe. The result is undefined where the sample fails, which counts as no light.
 * Otherwise the light from `wi` has the weight `evaluateBsdf` × |`wi[2]`| / `bsdfPdf`.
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
  const bsdf = prepareBsdf(surface, UP, wo);
  let total = 0;
  for (let i = 0; i < lobes.length; i++) total += samplingWeight(lobes[i], bsdf);
  if (!(total > 0)) return undefined;
  let chosen = 0;
  for (let remaining = random[2] * total; chosen < lobes.length - 1; chosen++) {
    remaining -= samplingWeight(lobes[chosen], bsdf);
    if (remaining < 0) break;
  }
  return lobeNamed(lobes[chosen]).sample(bsdf, random, local) ? copy(fromLocal(bsdf, local, term), out) : undefined;
}

/**
 * The density per steradian with which `sampleBsdf` gives `wi`. It integrates to 1 less the share of samples that fail.
 *
 * @example
 * bsdfPdf(['lambert'], { albedo: [1, 1, 1], roughness: 1 }, [0, 0, 1], [0, 0, 1]); // 0.318
 */
export function bsdfPdf(lobes: readonly LobeName[], surface: BsdfSurface, wo: ReadonlyVec, wi: ReadonlyVec): number {
  const bsdf = prepareBsdf(surface, UP, wo);
  toLocal(bsdf, wi, local);
  let weighted = 0;
  let total = 0;
  for (let i = 0; i < lobes.length; i++) {
    const weight = samplingWeight(lobes[i], bsdf);
    weighted += weight * lobeNamed(lobes[i]).pdf(bsdf, local);
    total += weight;
  }
  return total > 0 ? weighted / total : 0;
}
