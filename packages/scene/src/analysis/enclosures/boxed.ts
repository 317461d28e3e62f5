import { type Geometry, identity, type Mesh } from '@lambent/math';
import { entryOf } from '../../entry';
import { type Box, boxFromCorners, transformBox } from '../../geometry/boxes';
import { forEachTriangle } from '../../geometry/triangles';

/** A mesh and its box in world space. */
export interface BoxedMesh {
  source: Mesh;
  box: Box;
}

/** The box round a geometry's triangles, in its own space: all of them, or those listed. */
export function boxOfTriangles(geometry: Geometry, triangles?: ArrayLike<number>): Box {
  const [min, max] = [Infinity, -Infinity].map((start) => new Float64Array(3).fill(start));
  const grow = (corners: Float64Array): void => {
    for (let i = 0; i < 9; i++) {
      min[i % 3] = Math.min(min[i % 3], corners[i]);
      max[i % 3] = Math.max(max[i % 3], corners[i]);
    }
  };
  forEachTriangle({ geometry }, grow, triangles);
  return boxFromCorners(min, max);
}

export function boxInWorld({ matrix = identity() }: Mesh, box: Box): Box {
  const moved = new Float64Array(6);
  transformBox(matrix, box, moved);
  return moved;
}

/** The meshes that have triangles, with their boxes. */
export function withBoxes(meshes: readonly Mesh[]): BoxedMesh[] {
  const boxes = new Map<Geometry, Box>();
  return meshes
    .filter(({ geometry }) => geometry.indices.length > 0)
    .map((source) => {
      const box = entryOf(boxes, source.geometry, () => boxOfTriangles(source.geometry));
      return { source, box: boxInWorld(source, box) };
    });
}

/** Half of a box's longest side. */
export const halfSizeOf = (box: Box): number => Math.max(box[3], box[4], box[5]);
