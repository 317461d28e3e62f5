import { Light } from '../../build/shared';
import { ShadingBatch, SINGLE_BATCH_BYTES } from '../shading/batch';

/** One direction towards a source of light, whether it was drawn from the source or found by a ray. */
@unmanaged
export class SourceSample {
  direction: v128;
  /** The way to the point on the source, unless it is `distant`. */
  offset: v128;
  /** Its radiance over `pdf`, with no shadows. */
  weight: v128;
  /** The chance for each steradian of drawing this direction. It is infinite for a source with no size. */
  pdf: f32;
  /** It is 0 for an emitter or the sky. */
  light: Light;
  /** The chance of the choice that a tree made, and the random number that made it, spread over [0, 1) again. */
  chance: f32;
  rest: f32;
  distant: bool;

  /** Whether it shines on a mesh on these layers. */
  // @inline
  reaches(layers: i32): bool {
    return !this.light || (this.light.layers & layers) != 0;
  }

  /** Working memory for finding what a punctual light gives. */
  // @inline
  get batch(): ShadingBatch {
    return changetype<ShadingBatch>(changetype<usize>(this) + HEADER_BYTES);
  }
}

const HEADER_BYTES: usize = 80;
export const SOURCE_BYTES: usize = HEADER_BYTES + SINGLE_BATCH_BYTES;

/** Veach's power heuristic: the share that a strategy with `pdf` takes beside one with `other`. */
// @inline
export function powerHeuristic(pdf: f32, other: f32): f32 {
  const ratio = other / pdf;
  return pdf > 0 ? 1 / (1 + ratio * ratio) : 0;
}
