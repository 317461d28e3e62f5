import type { ReadonlyVec, WritableVec } from '../algebra/vec3';
import type { Reflectance } from '../brdf/workflow';

/** The material at one point, as a BSDF reads it. */
export interface BsdfSurface extends Reflectance {
  /** Perceptual roughness. */
  roughness: number;
}

/**
 * One way in which a surface scatters light. `wo` points to the eye and `wi` to the light. Both are unit vectors in
 * the local frame, whose z is the normal. No `out` may be an input.
 */
export interface Lobe {
  /** Writes the lobe's RGB value per steradian, without the cosine of `wi`. */
  evaluate(surface: BsdfSurface, wo: ReadonlyVec, wi: ReadonlyVec, out: WritableVec): void;
  /** Writes a `wi`, drawn with the first two numbers of `random`. Returns false if the sample fails. */
  sample(surface: BsdfSurface, wo: ReadonlyVec, random: ReadonlyVec, out: WritableVec): boolean;
  /** The density per steradian with which `sample` gives `wi`. */
  pdf(surface: BsdfSurface, wo: ReadonlyVec, wi: ReadonlyVec): number;
  /** Writes a quick estimate of the RGB share that it reflects. It is above 0 wherever the true share is. */
  estimateAlbedo(surface: BsdfSurface, wo: ReadonlyVec, out: WritableVec): void;
}
