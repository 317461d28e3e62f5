import { copy, type Filled, newVec3, type ReadonlyVec, type Vec3, type WritableVec } from '../algebra/vec3';

/** A point on a cube map. Faces 0 to 5 are OpenGL's, +X, −X, +Y, −Y, +Z and −Z, and v = 0 is a face's first row. */
export interface CubeUv {
  face: number;
  u: number;
  v: number;
}

/**
 * Where a direction, of any length, meets a cube map.
 *
 * @example
 * cubeFaceUv([0, 1, -2]); // { face: 5, u: 0.5, v: 0.25 }
 */
export function cubeFaceUv(direction: ReadonlyVec, out: CubeUv = { face: 0, u: 0, v: 0 }): CubeUv {
  const x = direction[0];
  const y = direction[1];
  const z = direction[2];
  const major = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  const axis = major === Math.abs(x) ? 0 : major === Math.abs(y) ? 1 : 2;
  const sign = direction[axis] >= 0 ? 1 : -1;
  const s = axis === 0 ? -sign * z : axis === 1 ? x : sign * x;
  const t = axis === 1 ? sign * z : -y;
  out.face = 2 * axis + (sign > 0 ? 0 : 1);
  out.u = 0.5 + (0.5 * s) / (major || 1);
  out.v = 0.5 + (0.5 * t) / (major || 1);
  return out;
}

/** The inverse of `cubeFaceUv`. The direction is not of unit length. `u` and `v` may lie a little outside [0, 1]. */
export function cubeDirection<Out extends WritableVec = Vec3>(
  face: number,
  u: number,
  v: number,
  out: Out = newVec3(),
): Filled<Out> {
  const s = 2 * u - 1;
  const t = 2 * v - 1;
  const sign = face % 2 ? -1 : 1;
  const axis = face >> 1;
  out[0] = axis === 0 ? sign : axis === 1 ? s : sign * s;
  out[1] = axis === 1 ? sign : -t;
  out[2] = axis === 0 ? -sign * s : axis === 1 ? sign * t : sign;
  return out;
}

/** The direction, not of unit length, of a texel's centre. The texel may lie just beyond the edge of its face. */
export function cubeTexelDirection(face: number, column: number, row: number, size: number, out: Vec3): Vec3 {
  return cubeDirection(face, (column + 0.5) / size, (row + 0.5) / size, out);
}

/** The solid angle of a texel on any face, in steradians. */
export function cubeTexelSolidAngle(column: number, row: number, size: number): number {
  let solidAngle = 0;
  // Each term is the solid angle of the rectangle from the face's centre to one corner of the texel.
  for (let corner = 0; corner < 4; corner++) {
    const s = (2 * (column + (corner & 1))) / size - 1;
    const t = (2 * (row + (corner >> 1))) / size - 1;
    solidAngle += (corner % 3 ? -1 : 1) * Math.atan2(s * t, Math.sqrt(s * s + t * t + 1));
  }
  return solidAngle;
}

/** A cube map: six square faces of linear RGB, one after another in the order of `CubeUv`. */
export interface Cube {
  size: number;
  data: Float32Array;
}

const point: CubeUv = { face: 0, u: 0, v: 0 };
const beyondEdge: Vec3 = [NaN, NaN, NaN];
const sum: Vec3 = [NaN, NaN, NaN];

/** The number of a texel. One that lies beyond the edge of its face is found on the next face. */
function texelIndex(face: number, column: number, row: number, size: number): number {
  if (Math.min(column, row) >= 0 && Math.max(column, row) < size) return (face * size + row) * size + column;
  const next = cubeFaceUv(cubeTexelDirection(face, column, row, size, beyondEdge), point);
  const nextRow = Math.min(Math.floor(next.v * size), size - 1);
  return (next.face * size + nextRow) * size + Math.min(Math.floor(next.u * size), size - 1);
}

/** The colour of a cube map along a direction of any length, filtered bilinearly and across edges as a GPU does. */
export function sampleCube<Out extends WritableVec = Vec3>(
  { size, data }: Cube,
  direction: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  const { face, u, v } = cubeFaceUv(direction, point);
  const x = u * size - 0.5;
  const y = v * size - 0.5;
  sum[0] = sum[1] = sum[2] = 0;
  for (let corner = 0; corner < 4; corner++) {
    const column = Math.floor(x) + (corner & 1);
    const row = Math.floor(y) + (corner >> 1);
    const texel = texelIndex(face, column, row, size);
    const weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
    for (let c = 0; c < 3; c++) sum[c] += weight * data[3 * texel + c];
  }
  return copy(sum, out);
}

/**
 * The unit direction of a point on a panorama. As in three.js, u = ½ + atan2(z, x) / 2π and v = 0 is +Y.
 *
 * @example
 * panoramaDirection(0.5, 0.5); // [1, 0, 0]
 */
export function panoramaDirection<Out extends WritableVec = Vec3>(
  u: number,
  v: number,
  out: Out = newVec3(),
): Filled<Out> {
  const radius = Math.sin(Math.PI * v);
  out[0] = -radius * Math.cos(2 * Math.PI * u);
  out[1] = Math.cos(Math.PI * v);
  out[2] = -radius * Math.sin(2 * Math.PI * u);
  return out;
}
