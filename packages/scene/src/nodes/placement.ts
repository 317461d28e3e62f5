// Carries world-space data along with a node, and keeps any change that was made to that data directly.

import {
  type Camera,
  cross,
  identity,
  invert,
  isAreaLight,
  type Light,
  length,
  type Mat4,
  type Mesh,
  multiplyMatrices,
  normalize,
  type ReadonlyMat4,
  scale,
  transformDirection,
  type Vec2,
  type Vec3,
} from '@lambent/math';

export type Placed = Mesh | Light | Camera;

/** A light that is scaled to nothing keeps this size, as none is not valid. */
const LEAST_SIZE = 1e-12;

/** For each thing that has been carried: its matrix when that was last done, and its offset from its carrier. */
const carried = new WeakMap<Placed, { written: Mat4; offset: Mat4 }>();

const isEqual = (a: ReadonlyMat4, b: Mat4): boolean => b.every((value, i) => value === a[i]);

/** The pose of a light or a camera, which looks along its node's −Z. */
export function poseOf(matrix: Mat4): { position: Vec3; direction: Vec3; up: Vec3 } {
  const axis = (local: Vec3): Vec3 => {
    const world = transformDirection(matrix, local);
    return length(world) > 0 ? normalize(world) : local;
  };
  return { position: [matrix[12], matrix[13], matrix[14]], direction: axis([0, 0, -1]), up: axis([0, 1, 0]) };
}

/** The size in the world of a light of this width and height. */
export function sizeOf(matrix: Mat4, size: Vec2 = [1, 1]): Vec2 {
  return size.map((side, i) => Math.max(side * length(matrix.slice(4 * i, 4 * i + 3)), LEAST_SIZE)) as Vec2;
}

function matrixOf(item: Placed): Mat4 {
  if ('geometry' in item) return Array.from(item.matrix ?? identity());
  const { position = [0, 0, 0], direction = [0, 0, -1], up = [0, 1, 0], size = [1, 1] } = item as Light;
  const axes = [scale(normalize(cross(direction, up)), size[0]), scale(normalize(up), size[1]), scale(direction, -1)];
  return [...axes.flatMap((axis) => [...axis, 0]), ...position, 1];
}

function write(item: Placed, matrix: Mat4, offset: Mat4): void {
  if ('geometry' in item) item.matrix = matrix;
  else Object.assign(item, poseOf(matrix), isAreaLight(item as Light) && { size: sizeOf(matrix) });
  keepOffset(item, offset);
}

/** Notes where something lies in its carrier, which cannot be worked out later if that is scaled to nothing. */
export function keepOffset(item: Placed, offset: Mat4): void {
  carried.set(item, { written: matrixOf(item), offset });
}

/**
 * Moves something as its carrier goes from one matrix to another. A direct change becomes an offset in the carrier's
 * space or, with `inWorld`, in the world, where a swaying joint does not swing it about.
 */
export function carry(item: Placed, from: Mat4, to: Mat4, inWorld = false): void {
  const [now, last] = [matrixOf(item), carried.get(item)];
  let offset = last?.offset ?? identity();
  const inverse = !isEqual(now, last?.written ?? from) && invert(from);
  if (inverse) offset = inWorld ? multiplyMatrices(now, inverse) : multiplyMatrices(inverse, now);
  write(item, inWorld ? multiplyMatrices(offset, to) : multiplyMatrices(to, offset), offset);
}
