import { normalize, type ReadonlyVec, type Vec3 } from '../algebra/vec3';

/** Where a direction meets a cube map. Faces are OpenGL's, +X, −X, +Y, −Y, +Z, −Z, and v = 0 is a face's first row. */
export function cubeFaceUv(direction: ReadonlyVec): { face: number; u: number; v: number } {
  const [x, y, z] = [direction[0], direction[1], direction[2]];
  const major = Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
  const onFace = (face: number, s: number, t: number): { face: number; u: number; v: number } => ({
    face,
    u: 0.5 + (0.5 * s) / (major || 1),
    v: 0.5 + (0.5 * t) / (major || 1),
  });
  if (major === Math.abs(x)) return x >= 0 ? onFace(0, -z, -y) : onFace(1, z, -y);
  if (major === Math.abs(y)) return y >= 0 ? onFace(2, x, z) : onFace(3, x, -z);
  return z >= 0 ? onFace(4, x, -y) : onFace(5, -x, -y);
}

/** The direction, not of unit length, of a point on a face. `u` and `v` may lie a little outside [0, 1]. */
export function cubeDirection(face: number, u: number, v: number): Vec3 {
  const s = 2 * u - 1;
  const t = 2 * v - 1;
  const sign = face % 2 ? -1 : 1;
  return face < 2 ? [sign, -t, -sign * s] : face < 4 ? [s, sign, sign * t] : [sign * s, -t, sign];
}

/** Six square faces of linear RGB, one after another. */
export interface Cube {
  size: number;
  data: Float32Array;
}

/** Filters bilinearly, and across the edges of faces as a GPU does. */
export function sampleCube({ size, data }: Cube, direction: ReadonlyVec): Vec3 {
  const { face, u, v } = cubeFaceUv(direction);
  const x = u * size - 0.5;
  const y = v * size - 0.5;
  const color: Vec3 = [0, 0, 0];
  for (let corner = 0; corner < 4; corner++) {
    const column = Math.floor(x) + (corner & 1);
    const row = Math.floor(y) + (corner >> 1);
    let texel = (face * size + row) * size + column;
    if (Math.min(column, row) < 0 || Math.max(column, row) >= size) {
      const beyond = cubeFaceUv(cubeDirection(face, (column + 0.5) / size, (row + 0.5) / size));
      const index = (at: number): number => Math.min(Math.floor(at * size), size - 1);
      texel = (beyond.face * size + index(beyond.v)) * size + index(beyond.u);
    }
    const weight = (1 - Math.abs(x - column)) * (1 - Math.abs(y - row));
    for (let c = 0; c < 3; c++) color[c] += weight * data[3 * texel + c];
  }
  return color;
}

/** Calls `visit` with each texel's number, unit direction and solid angle. */
export function eachCubeTexel(size: number, visit: (texel: number, direction: Vec3, solidAngle: number) => void): void {
  /** The solid angle of the rectangle from a face's centre to a corner of a texel. */
  const toCorner = (column: number, row: number): number => {
    const [s, t] = [(2 * column) / size - 1, (2 * row) / size - 1];
    return Math.atan2(s * t, Math.sqrt(s * s + t * t + 1));
  };
  for (let at = 0; at < size * size; at++) {
    const [x, y] = [at % size, Math.floor(at / size)];
    const solidAngle = toCorner(x, y) - toCorner(x + 1, y) - toCorner(x, y + 1) + toCorner(x + 1, y + 1);
    for (let face = 0; face < 6; face++) {
      visit(face * size * size + at, normalize(cubeDirection(face, (x + 0.5) / size, (y + 0.5) / size)), solidAngle);
    }
  }
}

/** The unit direction of a point on a panorama. As in three.js, u = ½ + atan2(z, x) / 2π and v = 0 is +Y. */
export function panoramaDirection(u: number, v: number): Vec3 {
  const radius = Math.sin(Math.PI * v);
  return [-radius * Math.cos(2 * Math.PI * u), Math.cos(Math.PI * v), -radius * Math.sin(2 * Math.PI * u)];
}
