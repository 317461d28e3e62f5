import { intoMatrix, type ReadonlyMat } from './mat4';
import { cross, dot, length, normalize, type ReadonlyVec, scale, type Vec3, vec3 } from './vec3';

/** Nine numbers in column-major order. */
export type Mat3 = number[];

/** Axes that span less than this share of their box's volume are flat but for rounding. */
const SINGULAR_VOLUME = 1e-14;

function axes(m: ReadonlyMat): [Vec3, Vec3, Vec3] {
  return [vec3(m[0], m[1], m[2]), vec3(m[4], m[5], m[6]), vec3(m[8], m[9], m[10])];
}

function determinantOrZero(x: Vec3, y: Vec3, z: Vec3): number {
  const determinant = dot(x, cross(y, z));
  return Math.abs(determinant) > SINGULAR_VOLUME * length(x) * length(y) * length(z) ? determinant : 0;
}

/** Whether a model matrix turns right-handed into left-handed, and so reverses the winding of triangles. */
export function isMirrored(model: ReadonlyMat): boolean {
  return determinantOrZero(...axes(model)) < 0;
}

/**
 * The inverse transpose of a model matrix's 3×3 part. A matrix that flattens the model has no inverse;
 * it gets its cofactor matrix, which sends every normal to the normal of the plane that is left.
 */
export function normalMatrix(model: ReadonlyMat, out?: Mat3): Mat3 {
  const [x, y, z] = axes(model);
  const factor = 1 / (determinantOrZero(x, y, z) || 1);
  return intoMatrix([...scale(cross(y, z), factor), ...scale(cross(z, x), factor), ...scale(cross(x, y), factor)], out);
}

/** Applies a `normalMatrix` and normalises. The normal of a face that collapsed to a line comes back as it was. */
export function transformNormal(m: ReadonlyMat, normal: ReadonlyVec, out?: Vec3): Vec3 {
  const moved = vec3(
    m[0] * normal[0] + m[3] * normal[1] + m[6] * normal[2],
    m[1] * normal[0] + m[4] * normal[1] + m[7] * normal[2],
    m[2] * normal[0] + m[5] * normal[1] + m[8] * normal[2],
  );
  return normalize(length(moved) > 0 ? moved : normal, out);
}
