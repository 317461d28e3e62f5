import type { ReadonlyMat4 } from './mat4';
import { checkMat4, checkMatrixOut, type MatrixOrder, wrongMatrix } from './matrix-size';
import { type Filled, normalize, type ReadonlyVec, type Vec3, type WritableVec } from './vec3';

/** A 3 × 3 matrix: nine numbers in column-major order, as in gl-matrix and three.js. */
export type Mat3 = number[] & MatrixOrder<3>;
/** Any array of nine numbers that a function only reads. One of another length is a RangeError. */
export type ReadonlyMat3 = ReadonlyVec & MatrixOrder<3>;
/** Any array of nine numbers that a function can write to, as `out`. */
export type WritableMat3 = WritableVec & MatrixOrder<3>;

const newMat3 = <Out = Mat3>(): Out => [NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN] as Out;

/** Axes that span less than this share of their box's volume are flat but for rounding. */
const SINGULAR_VOLUME = 1e-14;

/**
 * The 3 × 3 inverse transpose of a 4 × 4 model matrix, for `transformNormal`. A matrix that flattens the model has no
 * inverse; it gets its cofactor matrix, which sends every normal to the normal of the plane that is left.
 *
 * @example
 * normalMatrix(compose([0, 0, 0], [0, 0, 0, 1], [2, 4, 1])); // [0.5, 0, 0, 0, 0.25, 0, 0, 0, 1]
 */
export function normalMatrix<Out extends WritableMat3 = Mat3>(model: ReadonlyMat4, out: Out = newMat3()): Filled<Out> {
  checkMat4('normalMatrix: the model matrix', model);
  checkMatrixOut('normalMatrix: out', out, 3);
  // biome-ignore format: an axis a line
  const x0 = model[0], x1 = model[1], x2 = model[2],
    y0 = model[4], y1 = model[5], y2 = model[6],
    z0 = model[8], z1 = model[9], z2 = model[10];
  // The columns of the cofactor matrix are y × z, z × x and x × y.
  const c0 = y1 * z2 - y2 * z1;
  const c1 = y2 * z0 - y0 * z2;
  const c2 = y0 * z1 - y1 * z0;
  const determinant = x0 * c0 + x1 * c1 + x2 * c2;
  const boxVolumeSq = (x0 * x0 + x1 * x1 + x2 * x2) * (y0 * y0 + y1 * y1 + y2 * y2) * (z0 * z0 + z1 * z1 + z2 * z2);
  const factor = determinant * determinant > SINGULAR_VOLUME * SINGULAR_VOLUME * boxVolumeSq ? 1 / determinant : 1;
  out[0] = c0 * factor;
  out[1] = c1 * factor;
  out[2] = c2 * factor;
  out[3] = (z1 * x2 - z2 * x1) * factor;
  out[4] = (z2 * x0 - z0 * x2) * factor;
  out[5] = (z0 * x1 - z1 * x0) * factor;
  out[6] = (x1 * y2 - x2 * y1) * factor;
  out[7] = (x2 * y0 - x0 * y2) * factor;
  out[8] = (x0 * y1 - x1 * y0) * factor;
  return out;
}

/** Whether a 4 × 4 model matrix turns right-handed into left-handed, and so reverses the winding of triangles. */
export function isMirrored(model: ReadonlyMat4): boolean {
  checkMat4('isMirrored: the model matrix', model);
  let determinant = 0;
  let boxVolumeSq = 1;
  for (let i = 0; i < 3; i++) {
    const j = (i + 1) % 3;
    const k = (i + 2) % 3;
    determinant += model[i] * (model[4 + j] * model[8 + k] - model[4 + k] * model[8 + j]);
    boxVolumeSq *= model[4 * i] ** 2 + model[4 * i + 1] ** 2 + model[4 * i + 2] ** 2;
  }
  return determinant < -SINGULAR_VOLUME * Math.sqrt(boxVolumeSq);
}

const transformed: Vec3 = [NaN, NaN, NaN];

/**
 * Applies the 3 × 3 result of `normalMatrix`, and normalises. The normal of a face that collapsed to a line keeps its
 * direction.
 *
 * @example
 * const squashed = compose([0, 0, 0], [0, 0, 0, 1], [1, 0.5, 1]);
 * transformNormal(normalMatrix(squashed), [0.707, 0.707, 0]); // [0.447, 0.894, 0]
 */
export function transformNormal<Out extends WritableVec = Vec3>(
  m: ReadonlyMat3,
  normal: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  if (m?.length !== 9) throw wrongMatrix('transformNormal: the matrix', m, 3, ', such as normalMatrix(model) returns');
  let lengthSq = 0;
  for (let row = 0; row < 3; row++) {
    transformed[row] = m[row] * normal[0] + m[row + 3] * normal[1] + m[row + 6] * normal[2];
    lengthSq += transformed[row] * transformed[row];
  }
  return normalize(lengthSq > 0 ? transformed : normal, out);
}
