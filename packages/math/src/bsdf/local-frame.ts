import type { ReadonlyVec, Vec3 } from '../algebra/vec3';

/** Takes a direction into a frame whose z is the unit `normal`, and whose x and y are those of Duff et al. 2017. */
export function toLocal(normal: ReadonlyVec, direction: ReadonlyVec, out: Vec3): void {
  const sign = normal[2] < 0 ? -1 : 1;
  const cosine = normal[0] * direction[0] + normal[1] * direction[1] + normal[2] * direction[2];
  const tilt = (cosine + sign * direction[2]) / (sign + normal[2]);
  out[0] = direction[0] - sign * normal[0] * tilt;
  out[1] = sign * direction[1] - normal[1] * tilt;
  out[2] = cosine;
}
