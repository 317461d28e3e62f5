import { copy, cross, newVec3, normalize, type ReadonlyVec, type Vec3 } from './vec3';

/** The orthonormal basis of a camera or light: its +X, +Y and −Z in world space. */
export interface Frame {
  right: Vec3;
  up: Vec3;
  forward: Vec3;
}

/** Below this sine of the angle between them, `direction` and `up` are parallel but for rounding. */
const MIN_SINE = 1e-6;

const WORLD_UP: Readonly<Vec3> = [0, 1, 0];
const forward: Vec3 = [NaN, NaN, NaN];
const top: Vec3 = [NaN, NaN, NaN];
const right: Vec3 = [NaN, NaN, NaN];

/**
 * The basis that looks along `direction` with its top as near to `up` as it can be. Neither need be of unit length.
 * One that looks straight down has its top towards −Z, as if it had been tilted there.
 *
 * @example
 * lookFrame([0, 0, -2]); // { right: [1, 0, 0], up: [0, 1, 0], forward: [0, 0, -1] }
 */
export function lookFrame(
  direction: ReadonlyVec,
  up: ReadonlyVec = WORLD_UP,
  out: Frame = { right: newVec3(), up: newVec3(), forward: newVec3() },
): Frame {
  cross(normalize(direction, forward), normalize(up, top), right);
  if (Math.sqrt(right[0] * right[0] + right[1] * right[1] + right[2] * right[2]) < MIN_SINE) {
    const vertical = Math.abs(forward[1]) > 0.5;
    top[0] = 0;
    top[1] = vertical ? 0 : 1;
    top[2] = vertical ? forward[1] : 0;
    cross(forward, top, right);
  }
  copy(normalize(right, right), out.right);
  cross(right, forward, out.up);
  copy(forward, out.forward);
  return out;
}
