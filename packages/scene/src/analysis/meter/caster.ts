import {
  cross,
  dot,
  type Geometry,
  identity,
  invert,
  type Mat4,
  type Mesh,
  subtract,
  transformDirection,
  transformPoint,
  type Vec3,
} from '@lambent/math';
import type { TrianglePoint } from '../../geometry/texels';
import type { BoxedMesh } from '../enclosures';
import { BoxTree, type Ray } from './box-tree';

export interface Hit extends TrianglePoint {
  mesh: Mesh;
  /** Along the ray, in lengths of its direction. */
  distance: number;
  front: boolean;
  /** Of the triangle's front, in the mesh's own space and of any length. */
  normal: Vec3;
}

function treeOf({ positions, indices }: Geometry): BoxTree {
  const corners = new Float32Array(2 * indices.length);
  for (let at = 0; at < indices.length; at += 3) {
    for (let c = 0; c < 3; c++) {
      const first = positions[3 * indices[at] + c];
      const second = positions[3 * indices[at + 1] + c];
      const third = positions[3 * indices[at + 2] + c];
      corners[2 * at + c] = Math.min(first, second, third);
      corners[2 * at + c + 3] = Math.max(first, second, third);
    }
  }
  return new BoxTree(corners);
}

/** Möller and Trumbore's test, with the ray in the mesh's own space. */
function intersect({ origin, direction, near, far }: Ray, mesh: Mesh, triangle: number): Hit | undefined {
  const { positions, indices } = mesh.geometry;
  const corner = (i: number): Vec3 => {
    const at = 3 * indices[3 * triangle + i];
    return [positions[at], positions[at + 1], positions[at + 2]];
  };
  const first = corner(0);
  const [side, otherSide] = [subtract(corner(1), first), subtract(corner(2), first)];
  const normal = cross(side, otherSide);
  const facing = -dot(direction, normal);
  const offset = subtract(origin, first);
  const swept = cross(offset, direction);
  const [u, v, distance] = [dot(otherSide, swept) / facing, -dot(side, swept) / facing, dot(offset, normal) / facing];
  if (!(u >= 0 && v >= 0 && u + v <= 1 && distance > near && distance < far)) return undefined;
  return { mesh, geometry: mesh.geometry, triangle, weights: [1 - u - v, u, v], distance, front: facing > 0, normal };
}

/** Casts a few rays into a scene. Copies of a geometry share its tree, which is begun when a ray first needs it. */
export class Caster {
  private readonly top: BoxTree;
  private readonly trees = new Map<Geometry, BoxTree>();
  private readonly inverses = new Map<Mesh, Mat4 | undefined>();

  constructor(private readonly meshes: readonly BoxedMesh[]) {
    const corners = new Float64Array(6 * meshes.length);
    for (const [index, { box }] of meshes.entries()) {
      for (let c = 0; c < 3; c++) {
        corners[6 * index + c] = box[c] - box[c + 3];
        corners[6 * index + c + 3] = box[c] + box[c + 3];
      }
    }
    this.top = new BoxTree(corners);
  }

  /** The nearest hit that `stops` accepts. It is asked about hits in no particular order. */
  cast(whole: Ray, stops: (hit: Hit) => boolean): Hit | undefined {
    const ray = { ...whole };
    let nearest: Hit | undefined;
    this.top.search(ray, (index) => {
      const mesh = this.meshes[index].source;
      if (!this.inverses.has(mesh)) this.inverses.set(mesh, invert(mesh.matrix ?? identity()));
      const inverse = this.inverses.get(mesh);
      if (!inverse) return;
      const tree = this.trees.get(mesh.geometry) ?? treeOf(mesh.geometry);
      this.trees.set(mesh.geometry, tree);
      const [origin, direction] = [transformPoint(inverse, ray.origin), transformDirection(inverse, ray.direction)];
      const local = { origin, direction, near: ray.near, far: ray.far };
      tree.search(local, (triangle) => {
        const hit = intersect(local, mesh, triangle);
        if (!hit || !stops(hit)) return;
        nearest = hit;
        ray.far = local.far = hit.distance;
      });
    });
    return nearest;
  }
}
