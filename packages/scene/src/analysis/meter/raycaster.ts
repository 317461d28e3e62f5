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
import { entryOf } from '../../entry';
import type { TrianglePoint } from '../../geometry/texels';
import type { BoxedMesh } from '../enclosures';
import { LazyBvh, type Ray } from './lazy-bvh';

export interface Hit extends TrianglePoint {
  mesh: Mesh;
  /** The distance along the ray, in lengths of its direction. */
  distance: number;
  front: boolean;
  /** The normal of the triangle's front, in the mesh's own space and of any length. */
  normal: Vec3;
}

function bvhOf({ positions, indices }: Geometry): LazyBvh {
  const bounds = new Float32Array(2 * indices.length);
  for (let at = 0; at < indices.length; at += 3) {
    for (let c = 0; c < 3; c++) {
      const first = positions[3 * indices[at] + c];
      const second = positions[3 * indices[at + 1] + c];
      const third = positions[3 * indices[at + 2] + c];
      bounds[2 * at + c] = Math.min(first, second, third);
      bounds[2 * at + c + 3] = Math.max(first, second, third);
    }
  }
  return new LazyBvh(bounds);
}

/** Möller and Trumbore's test, with the ray in the mesh's own space. */
function intersect({ origin, direction, near, far }: Ray, mesh: Mesh, triangle: number): Hit | undefined {
  const { positions, indices } = mesh.geometry;
  const corner = (i: number): Vec3 => {
    const at = 3 * indices[3 * triangle + i];
    return [positions[at], positions[at + 1], positions[at + 2]];
  };
  const first = corner(0);
  const [edge1, edge2] = [subtract(corner(1), first), subtract(corner(2), first)];
  const normal = cross(edge1, edge2);
  const determinant = -dot(direction, normal);
  const offset = subtract(origin, first);
  const swept = cross(offset, direction);
  const [u, v, distance] = [
    dot(edge2, swept) / determinant,
    -dot(edge1, swept) / determinant,
    dot(offset, normal) / determinant,
  ];
  if (!(u >= 0 && v >= 0 && u + v <= 1 && distance > near && distance < far)) return undefined;
  return {
    mesh,
    geometry: mesh.geometry,
    triangle,
    weights: [1 - u - v, u, v],
    distance,
    front: determinant > 0,
    normal,
  };
}

/** Casts a few rays into a scene. Copies of a geometry share its BVH, which is begun when a ray first needs it. */
export class Raycaster {
  private readonly topLevel: LazyBvh;
  private readonly bvhs = new Map<Geometry, LazyBvh>();
  private readonly inverses = new Map<Mesh, Mat4 | undefined>();

  constructor(private readonly meshes: readonly BoxedMesh[]) {
    const bounds = new Float64Array(6 * meshes.length);
    for (const [index, { box }] of meshes.entries()) {
      for (let c = 0; c < 3; c++) {
        bounds[6 * index + c] = box[c] - box[c + 3];
        bounds[6 * index + c + 3] = box[c] + box[c + 3];
      }
    }
    this.topLevel = new LazyBvh(bounds);
  }

  /** The nearest hit that `stops` accepts. It is asked about hits in no particular order. */
  cast(whole: Ray, stops: (hit: Hit) => boolean): Hit | undefined {
    const ray = { ...whole };
    let nearest: Hit | undefined;
    this.topLevel.traverse(ray, (index) => {
      const mesh = this.meshes[index].source;
      const inverse = entryOf(this.inverses, mesh, () => invert(mesh.matrix ?? identity()));
      if (!inverse) return;
      const bvh = entryOf(this.bvhs, mesh.geometry, () => bvhOf(mesh.geometry));
      const [origin, direction] = [transformPoint(inverse, ray.origin), transformDirection(inverse, ray.direction)];
      const local = { origin, direction, near: ray.near, far: ray.far };
      bvh.traverse(local, (triangle) => {
        const hit = intersect(local, mesh, triangle);
        if (!hit || !stops(hit)) return;
        nearest = hit;
        ray.far = local.far = hit.distance;
      });
    });
    return nearest;
  }
}
