// What surrounds a point, judged along a fixed set of directions.

import type { Mesh, ReadonlyVec } from '@lambent/math';
import { forEachTriangle } from '../../geometry/triangles';

const DIRECTION_COUNT = 64;

/** A Fibonacci spiral over the sphere, from the zenith down. It starts off the axes, along which models have edges. */
export const DIRECTIONS: number[][] = /* @__PURE__ */ Array.from({ length: DIRECTION_COUNT }, (_, i) => {
  const y = 1 - (2 * i + 1) / DIRECTION_COUNT;
  const [radius, angle] = [Math.sqrt(1 - y * y), 2.399963 * i + 0.3];
  return [radius * Math.cos(angle), y, radius * Math.sin(angle)];
});

/**
 * Lowers each of `distances` to where that one of `directions` first meets a mesh's triangles: all of them, or those listed.
 * Returns the distance to their farthest corner.
 */
export function castRays(
  origin: ReadonlyVec,
  mesh: Mesh,
  directions: readonly ReadonlyVec[],
  distances: Float64Array,
  triangles?: ArrayLike<number>,
): number {
  let farthestSq = 0;
  const planes = new Float64Array(9);
  const side = (plane: number, d: ReadonlyVec): number =>
    planes[plane] * d[0] + planes[plane + 1] * d[1] + planes[plane + 2] * d[2];
  const visit = (p: Float64Array): void => {
    for (let i = 0; i < 9; i++) p[i] -= origin[i % 3];
    // A direction meets the triangle if it is inside the three planes through the origin and each edge.
    for (let a = 0; a < 9; a += 3) {
      const b = (a + 3) % 9;
      planes[a] = p[a + 1] * p[b + 2] - p[a + 2] * p[b + 1];
      planes[a + 1] = p[a + 2] * p[b] - p[a] * p[b + 2];
      planes[a + 2] = p[a] * p[b + 1] - p[a + 1] * p[b];
      farthestSq = Math.max(farthestSq, p[a] ** 2 + p[a + 1] ** 2 + p[a + 2] ** 2);
    }
    const volume = side(3, p);
    for (let i = 0; i < directions.length && volume !== 0; i++) {
      const d = directions[i];
      if (side(0, d) * volume < 0 || side(3, d) * volume < 0 || side(6, d) * volume < 0) continue;
      distances[i] = Math.min(distances[i], volume / (side(0, d) + side(3, d) + side(6, d)));
    }
  };
  forEachTriangle(mesh, visit, triangles);
  return Math.sqrt(farthestSq);
}
