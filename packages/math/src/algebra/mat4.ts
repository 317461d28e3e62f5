import { checkLength } from '../data/check';
import { checkMat4, checkMatrixOut, type MatrixOrder } from './matrix-size';
import { type Filled, newVec3, newVec4, type ReadonlyVec, type Vec3, type Vec4, type WritableVec } from './vec3';

/** A 4 × 4 matrix: sixteen numbers in column-major order, as in glTF, gl-matrix and three.js. */
export type Mat4 = number[] & MatrixOrder<4>;
/** Any array of sixteen numbers that a function only reads. One of another length is a RangeError. */
export type ReadonlyMat4 = ReadonlyVec & MatrixOrder<4>;
/** Any array of sixteen numbers that a function can write to, as `out`. It may be one of the inputs. */
export type WritableMat4 = WritableVec & MatrixOrder<4>;

/** The default for an `out` that is a 4 × 4 matrix. */
export const newMat4 = <Out = Mat4>(): Out =>
  [NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN] as Out;

const NO_ROTATION: Readonly<Vec4> = [0, 0, 0, 1];
const UNIT_SCALE: Readonly<Vec3> = [1, 1, 1];

/** The 4 × 4 matrix that changes nothing. */
export function identity<Out extends WritableMat4 = Mat4>(out: Out = newMat4()): Filled<Out> {
  checkMatrixOut('identity: out', out, 4);
  for (let i = 0; i < 16; i++) out[i] = i % 5 === 0 ? 1 : 0;
  return out;
}

/**
 * Translation · rotation · scale, as in a glTF node. The rotation is a unit quaternion (x, y, z, w).
 *
 * @example
 * const model = compose([0, 5, 0], axisAngle([0, 1, 0], radians(90)), [2, 2, 2]);
 * transformPoint(model, [1, 0, 0]); // [0, 5, -2]
 */
export function compose<Out extends WritableMat4 = Mat4>(
  translation: ReadonlyVec,
  rotation: ReadonlyVec = NO_ROTATION,
  scaling: ReadonlyVec = UNIT_SCALE,
  out: Out = newMat4(),
): Filled<Out> {
  checkMatrixOut('compose: out', out, 4);
  // biome-ignore format: a vector a line
  const x = rotation[0], y = rotation[1], z = rotation[2], w = rotation[3],
    sx = scaling[0], sy = scaling[1], sz = scaling[2],
    tx = translation[0], ty = translation[1], tz = translation[2];
  out[0] = (1 - 2 * (y * y + z * z)) * sx;
  out[1] = 2 * (x * y + z * w) * sx;
  out[2] = 2 * (x * z - y * w) * sx;
  out[3] = 0;
  out[4] = 2 * (x * y - z * w) * sy;
  out[5] = (1 - 2 * (x * x + z * z)) * sy;
  out[6] = 2 * (y * z + x * w) * sy;
  out[7] = 0;
  out[8] = 2 * (x * z + y * w) * sz;
  out[9] = 2 * (y * z - x * w) * sz;
  out[10] = (1 - 2 * (x * x + y * y)) * sz;
  out[11] = 0;
  out[12] = tx;
  out[13] = ty;
  out[14] = tz;
  out[15] = 1;
  return out;
}

/** The quaternion (x, y, z, w) that turns by `angle` radians about a unit axis, by the right-hand rule. */
export function axisAngle<Out extends WritableVec = Vec4>(
  axis: ReadonlyVec,
  angle: number,
  out: Out = newVec4(),
): Filled<Out> {
  const sine = Math.sin(angle / 2);
  for (let i = 0; i < 3; i++) out[i] = axis[i] * sine;
  out[3] = Math.cos(angle / 2);
  return out;
}

/**
 * The product a · b of two 4 × 4 matrices, which applies `b` first.
 *
 * @example
 * const worldFromParent = compose([10, 0, 0]);
 * const parentFromModel = compose([0, 0, 0], [0, 0, 0, 1], [2, 2, 2]);
 * transformPoint(multiplyMatrices(worldFromParent, parentFromModel), [1, 1, 1]); // [12, 2, 2]
 */
export function multiplyMatrices<Out extends WritableMat4 = Mat4>(
  a: ReadonlyMat4,
  b: ReadonlyMat4,
  out: Out = newMat4(),
): Filled<Out> {
  checkMat4('multiplyMatrices: a', a);
  checkMat4('multiplyMatrices: b', b);
  checkMatrixOut('multiplyMatrices: out', out, 4);
  // biome-ignore format: a row a line
  const a0 = a[0], a4 = a[4], a8 = a[8], a12 = a[12],
    a1 = a[1], a5 = a[5], a9 = a[9], a13 = a[13],
    a2 = a[2], a6 = a[6], a10 = a[10], a14 = a[14],
    a3 = a[3], a7 = a[7], a11 = a[11], a15 = a[15];
  for (let column = 0; column < 16; column += 4) {
    const x = b[column];
    const y = b[column + 1];
    const z = b[column + 2];
    const w = b[column + 3];
    out[column] = a0 * x + a4 * y + a8 * z + a12 * w;
    out[column + 1] = a1 * x + a5 * y + a9 * z + a13 * w;
    out[column + 2] = a2 * x + a6 * y + a10 * z + a14 * w;
    out[column + 3] = a3 * x + a7 * y + a11 * z + a15 * w;
  }
  return out;
}

/** The four rows of [m | I], which elimination turns into [I | m⁻¹]. */
const augmented = /* @__PURE__ */ Array.from({ length: 4 }, () => new Float64Array(8));

/**
 * The inverse of a 4 × 4 matrix, by Gauss-Jordan elimination with partial pivoting.
 * If there is none, it returns `undefined` and leaves `out` as it was.
 *
 * @example
 * invert(compose([1, 2, 3]))?.slice(12); // [-1, -2, -3, 1]
 */
export function invert<Out extends WritableMat4 = Mat4>(
  m: ReadonlyMat4,
  out: Out = newMat4(),
): Filled<Out> | undefined {
  checkMat4('invert: the matrix', m);
  checkMatrixOut('invert: out', out, 4);
  const rows = augmented;
  for (let r = 0; r < 4; r++) {
    for (let c = 0; c < 4; c++) {
      rows[r][c] = m[4 * c + r];
      rows[r][c + 4] = c === r ? 1 : 0;
    }
  }
  for (let column = 0; column < 4; column++) {
    let best = column;
    for (let r = column + 1; r < 4; r++) if (Math.abs(rows[r][column]) > Math.abs(rows[best][column])) best = r;
    const pivotRow = rows[best];
    const pivot = pivotRow[column];
    if (pivot === 0) return undefined;
    rows[best] = rows[column];
    rows[column] = pivotRow;
    for (let c = 0; c < 8; c++) pivotRow[c] /= pivot;
    for (let r = 0; r < 4; r++) {
      const factor = rows[r][column];
      if (r !== column) for (let c = 0; c < 8; c++) rows[r][c] -= factor * pivotRow[c];
    }
  }
  for (let i = 0; i < 16; i++) out[i] = rows[i & 3][4 + (i >> 2)];
  return out;
}

/** Applies an affine 4 × 4 matrix to a position. A projection needs `transformHomogeneous`. */
export function transformPoint<Out extends WritableVec = Vec3>(
  m: ReadonlyMat4,
  p: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  checkMat4('transformPoint: the matrix', m);
  const x = p[0];
  const y = p[1];
  const z = p[2];
  for (let row = 0; row < 3; row++) out[row] = m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12];
  return out;
}

/**
 * Applies a 4 × 4 matrix, without its translation, to a direction or tangent, and does not normalise.
 * Normals need `transformNormal`.
 */
export function transformDirection<Out extends WritableVec = Vec3>(
  m: ReadonlyMat4,
  d: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  checkMat4('transformDirection: the matrix', m);
  const x = d[0];
  const y = d[1];
  const z = d[2];
  for (let row = 0; row < 3; row++) out[row] = m[row] * x + m[row + 4] * y + m[row + 8] * z;
  return out;
}

/** Applies any 4 × 4 matrix to a position and returns (x, y, z, w), before the perspective divide. */
export function transformHomogeneous<Out extends WritableVec = Vec4>(
  m: ReadonlyMat4,
  p: ReadonlyVec,
  out: Out = newVec4(),
): Filled<Out> {
  checkMat4('transformHomogeneous: the matrix', m);
  const x = p[0];
  const y = p[1];
  const z = p[2];
  for (let row = 0; row < 4; row++) out[row] = m[row] * x + m[row + 4] * y + m[row + 8] * z + m[row + 12];
  // A typed array of three would have dropped w.
  if (out.length < 4) checkLength('transformHomogeneous: out', out, 4);
  return out;
}
