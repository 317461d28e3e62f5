import type { ReadonlyVec, WritableVec } from '../algebra/vec3';
import type { Bsdf } from './surface';

/**
 * One way in which a surface scatters light. `wi` points to the light. It is a unit vector in the BSDF's local frame,
 * whose z is the normal. No `out` may be an input.
 */
export interface Lobe {
  /** Writes the lobe's RGB value per steradian, without the cosine of `wi`. */
  evaluate(bsdf: Bsdf, wi: ReadonlyVec, out: WritableVec): void;
  /** Writes a `wi`, drawn with the first two numbers of `random`. Returns false if the sample fails. */
  sample(bsdf: Bsdf, random: ReadonlyVec, out: WritableVec): boolean;
  /** The density per steradian with which `sample` gives `wi`. */
  pdf(bsdf: Bsdf, wi: ReadonlyVec): number;
  /** Writes a quick estimate of the RGB share that it scatters. It is above 0 wherever the true share is. */
  estimateAlbedo(bsdf: Bsdf, out: WritableVec): void;
}
