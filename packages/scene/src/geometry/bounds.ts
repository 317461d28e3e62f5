import { dot, identity, type Mesh, perChannel, type ReadonlyVec, type Vec3 } from '@lambent/math';
import { posedMeshes } from '../scene/posed';

/** An axis-aligned box, by its least and greatest corners. */
export interface Bounds {
  min: Vec3;
  max: Vec3;
}

/** The least and greatest `axis` · position over every vertex, in world space. With none it is [∞, −∞]. */
export function extentAlong(meshes: readonly Mesh[], axis: ReadonlyVec): [number, number] {
  let least = Infinity;
  let greatest = -Infinity;
  for (const { geometry, matrix = identity() } of meshes) {
    const [x, y, z, offset] = [0, 4, 8, 12].map((i) => dot(axis, [matrix[i], matrix[i + 1], matrix[i + 2]]));
    const { positions } = geometry;
    for (let i = 0; i < positions.length; i += 3) {
      const along = x * positions[i] + y * positions[i + 1] + z * positions[i + 2] + offset;
      if (along < least) least = along;
      if (along > greatest) greatest = along;
    }
  }
  return [least, greatest];
}

/** The world-space box round some meshes as they are drawn. With no vertices it is the origin. */
export function boundsOf(given: readonly Mesh[]): Bounds {
  const meshes = posedMeshes(given);
  const extents = [0, 1, 2].map((axis) =>
    extentAlong(
      meshes,
      perChannel((c) => +(c === axis)),
    ),
  );
  if (!(extents[0][0] <= extents[0][1])) return { min: [0, 0, 0], max: [0, 0, 0] };
  return { min: perChannel((c) => extents[c][0]), max: perChannel((c) => extents[c][1]) };
}
