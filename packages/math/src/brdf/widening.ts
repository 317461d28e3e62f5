// The highlight of a sphere or a disc, as that of a point which is moved towards the mirror direction. GGX's peak then
// becomes a plateau. The light is dimmed until that is as high as the true peak, and moved as far as keeps the lobe's energy.

import {
  addScaled,
  distance,
  dot,
  mirrorDirection,
  normalize,
  type ReadonlyVec,
  subtract,
  type Vec3,
} from '../algebra/vec3';
import { MIN_WIDENED_COSINE } from '../constants';

const mirrored: Vec3 = [NaN, NaN, NaN];

/**
 * Writes the direction to shade a highlight from, and returns the factor on it. The directions are unit vectors, and
 * `sine` is that of the half angle that the light fills.
 */
export function widenHighlight(
  normal: ReadonlyVec,
  view: ReadonlyVec,
  lightDir: ReadonlyVec,
  alpha: number,
  sine: number,
  out: Vec3,
): number {
  const cosine = Math.max(Math.abs(dot(normal, view)), MIN_WIDENED_COSINE);
  const rim = (Math.PI / 4) * alpha * (1 + cosine);
  const plateau = (sine * sine) / (Math.sqrt(rim * rim + sine * sine) + rim);
  const share = Math.min(plateau / distance(mirrorDirection(view, normal, mirrored), lightDir), 1);
  normalize(addScaled(lightDir, subtract(mirrored, lightDir, mirrored), share, out), out);
  const lobe = 4 * alpha * alpha * cosine;
  return dot(normal, lightDir) > 0 ? lobe / (lobe + sine * sine) : 0;
}
