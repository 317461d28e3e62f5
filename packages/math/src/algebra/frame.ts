import { cross, length, normalize, type ReadonlyVec, type Vec3 } from './vec3';

/** The unit axes of a camera or light: its +X, +Y and −Z in world space. */
export interface Frame {
  right: Vec3;
  up: Vec3;
  forward: Vec3;
}

/**
 * The frame that looks along `direction` with its top as near to `up` as it can be.
 * One that looks straight down has its top towards −Z, as if it had been tilted there.
 */
export function lookFrame(direction: ReadonlyVec, up: ReadonlyVec = [0, 1, 0]): Frame {
  const forward = normalize(direction);
  let side = cross(forward, normalize(up));
  if (length(side) < 1e-6) side = cross(forward, Math.abs(forward[1]) > 0.5 ? [0, 0, forward[1]] : [0, 1, 0]);
  const right = normalize(side);
  return { right, up: cross(right, forward), forward };
}
