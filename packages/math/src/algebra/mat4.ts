import { type ReadonlyVec, type Vec3, type Vec4, vec3 } from './vec3';

/** Sixteen numbers in column-major order, as in glTF, gl-matrix and three.js. */
export type Mat4 = number[];
export type ReadonlyMat = ArrayLike<number>;

/** Copies finished values into the destination, which is what makes it safe to pass an input as `out`. */
export function intoMatrix(values: number[], out?: number[]): number[] {
  if (!out) return values;
  for (let i = 0; i < values.length; i++) out[i] = values[i];
  return out;
}

export function identity(out?: Mat4): Mat4 {
  return intoMatrix([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1], out);
}

/** Translation · rotation · scale, with the rotation as a unit quaternion (x, y, z, w). */
export function compose(
  translation: ReadonlyVec,
  rotation: ReadonlyVec = [0, 0, 0, 1],
  scaling: ReadonlyVec = [1, 1, 1],
  out?: Mat4,
): Mat4 {
  const [x, y, z, w] = Array.from(rotation);
  const [sx, sy, sz] = Array.from(scaling);
  // biome-ignore format: a column a line
  return intoMatrix([
    (1 - 2 * (y * y + z * z)) * sx, 2 * (x * y + z * w) * sx, 2 * (x * z - y * w) * sx, 0,
    2 * (x * y - z * w) * sy, (1 - 2 * (x * x + z * z)) * sy, 2 * (y * z + x * w) * sy, 0,
    2 * (x * z + y * w) * sz, 2 * (y * z - x * w) * sz, (1 - 2 * (x * x + y * y)) * sz, 0,
    translation[0], translation[1], translation[2], 1,
  ], out);
}

/** The quaternion that turns by `angle` radians about a unit axis. */
export function axisAngle(axis: ReadonlyVec, angle: number): Vec4 {
  const sine = Math.sin(angle / 2);
  return [axis[0] * sine, axis[1] * sine, axis[2] * sine, Math.cos(angle / 2)];
}

/** a · b, which applies `b` first. */
export function multiplyMatrices(a: ReadonlyMat, b: ReadonlyMat, out?: Mat4): Mat4 {
  const product: number[] = [];
  for (let column = 0; column < 16; column += 4) {
    for (let row = 0; row < 4; row++) {
      product.push(
        a[row] * b[column] + a[row + 4] * b[column + 1] + a[row + 8] * b[column + 2] + a[row + 12] * b[column + 3],
      );
    }
  }
  return intoMatrix(product, out);
}

/** The inverse, by Gauss-Jordan elimination, or `undefined` if there is none. */
export function invert(m: ReadonlyMat, out?: Mat4): Mat4 | undefined {
  const rows = [0, 1, 2, 3].map((r) => [m[r], m[r + 4], m[r + 8], m[r + 12], ...[0, 1, 2, 3].map((c) => +(c === r))]);
  for (let column = 0; column < 4; column++) {
    let best = column;
    for (let r = column + 1; r < 4; r++) if (Math.abs(rows[r][column]) > Math.abs(rows[best][column])) best = r;
    const pivot = rows[best][column];
    if (pivot === 0) return undefined;
    const pivotRow = rows[best].map((x) => x / pivot);
    rows[best] = rows[column];
    for (let r = 0; r < 4; r++) {
      rows[r] = r === column ? pivotRow : rows[r].map((x, c, row) => x - row[column] * pivotRow[c]);
    }
  }
  return intoMatrix(
    [4, 5, 6, 7].flatMap((c) => rows.map((row) => row[c])),
    out,
  );
}

/** Applies an affine matrix to a position. */
export function transformPoint(m: ReadonlyMat, p: ReadonlyVec, out?: Vec3): Vec3 {
  const moved = transformDirection(m, p, out);
  return vec3(moved[0] + m[12], moved[1] + m[13], moved[2] + m[14], moved);
}

/** Applies the 3×3 part to a direction or tangent, without normalising. Normals need `transformNormal`. */
export function transformDirection(m: ReadonlyMat, d: ReadonlyVec, out?: Vec3): Vec3 {
  return vec3(
    m[0] * d[0] + m[4] * d[1] + m[8] * d[2],
    m[1] * d[0] + m[5] * d[1] + m[9] * d[2],
    m[2] * d[0] + m[6] * d[1] + m[10] * d[2],
    out,
  );
}

/** Applies any matrix to a position and returns (x, y, z, w), before the perspective divide. */
export function transformHomogeneous(m: ReadonlyMat, p: ReadonlyVec): Vec4 {
  return [...transformPoint(m, p), m[3] * p[0] + m[7] * p[1] + m[11] * p[2] + m[15]];
}
