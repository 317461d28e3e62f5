import { MaterialInputs, MESH_MIRRORED, Mesh } from '../../build/shared';
import { add, splat, sub } from '../lanes';
import { cornerOf, meshOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { addScaled, cross, dot, loadStrided, maxComponent, normalizeOr, scale, transform } from '../vector';
import { blend, vertexOf } from './attributes';

/** The geometry at a hit and, after `evaluateMaterial`, the material there. Normals face the ray. */
@unmanaged
export class SurfacePoint extends MaterialInputs {
  position: v128;
  /** The triangle's edges from its first corner. */
  edgeU: v128;
  edgeV: v128;
  faceNormal: v128;
  normal: v128;
  /** The normal as it was before the material's map turned it. */
  unmappedNormal: v128;
  /** These three are set only where the material needs them. With anisotropy, the tangent follows its map. */
  tangent: v128;
  bitangent: v128;
  clearcoatNormal: v128;
  /** The position, moved off the surface by more than its rounding error. Rays start here. */
  clearPosition: v128;
  /** The way from the flat triangle out to the curved surface that its normals describe. */
  bulge: v128;
  /** How the hit's u and v change for one pixel, each as (across, across, down, down). */
  footprintU: v128;
  footprintV: v128;
  /** Irradiance over π and mirrored radiance, from all but punctual lights. */
  diffuseLight: v128;
  specularLight: v128;
  /** In a baked scene: the part of `diffuseLight` that is neither direct nor live, and a lightmap's shadow mask, or −1. */
  indirectLight: v128;
  shadowMask: v128;
  /** Two reflection probes, the share of the second and the gain, or −1. */
  reflections: v128;
  /** The share of `diffuseLight` that is baked direct light, which occlusion does not darken. */
  directShare: f32;
  /** 1 on a triangle's front and −1 on its back. */
  side: f32;
}

export const SURFACE_POINT_BYTES: usize = (offsetof<SurfacePoint>() + 15) & ~15;

/** Rays start about eight units in the last place above a surface, of its coordinates and of its triangle's size. */
const CLEARANCE: f32 = 1e-6;

// @inline
function cornerNormal(mesh: Mesh, slot: usize, corner: usize, fallback: v128): v128 {
  const normal = loadStrided(mesh.geometry.normals + vertexOf(slot, corner) * 12, 4);
  return normalizeOr(transform(mesh.normalX, mesh.normalY, mesh.normalZ, normal), fallback);
}

/** How far a point lies below a corner's tangent plane, as a vector up to it (Hanika 2021). */
// @inline
function belowTangentPlane(position: v128, corner: v128, normal: v128): v128 {
  return scale(normal, dot(sub(corner, position), normal));
}

export function locate(point: SurfacePoint, hit: Hit, rayDirection: v128): void {
  const slot = hit.slot;
  const mesh = meshOf(slot);
  const a = cornerOf(slot, 0);
  const b = cornerOf(slot, 1);
  const c = cornerOf(slot, 2);
  const position = blend(a, b, c, hit.u, hit.v);
  const edgeU = sub(b, a);
  const edgeV = sub(c, a);
  const size = maxComponent(add(f32x4.abs(edgeU), f32x4.abs(edgeV)));
  // Scaling first keeps the squared length within range for any size of triangle.
  const winding = normalizeOr(cross(scale(edgeU, 1 / size), scale(edgeV, 1 / size)), f32x4(0, 1, 0, 0));
  const front = mesh.flags & MESH_MIRRORED ? f32x4.neg(winding) : winding;
  const side: f32 = dot(front, rayDirection) > 0 ? -1 : 1;
  const faceNormal = scale(front, side);

  point.position = position;
  point.edgeU = edgeU;
  point.edgeV = edgeV;
  point.side = side;
  point.faceNormal = faceNormal;
  point.clearPosition = addScaled(
    position,
    faceNormal,
    CLEARANCE * (dot(f32x4.abs(position), f32x4.abs(front)) + size),
  );
  point.normal = faceNormal;
  point.bulge = splat(0);
  point.footprintU = splat(0);
  point.footprintV = splat(0);
  if (!mesh.geometry.normals) return;

  const normalA = cornerNormal(mesh, slot, 0, front);
  const normalB = cornerNormal(mesh, slot, 1, front);
  const normalC = cornerNormal(mesh, slot, 2, front);
  point.normal = scale(normalizeOr(blend(normalA, normalB, normalC, hit.u, hit.v), front), side);
  const bulge = blend(
    belowTangentPlane(position, a, normalA),
    belowTangentPlane(position, b, normalB),
    belowTangentPlane(position, c, normalC),
    hit.u,
    hit.v,
  );
  if (dot(bulge, faceNormal) > 0) point.bulge = bulge;
}

/** Turns a point to face the far side of its surface. */
export function crossSurface(point: SurfacePoint): void {
  point.clearPosition = sub(add(point.position, point.position), point.clearPosition);
  point.faceNormal = f32x4.neg(point.faceNormal);
  point.normal = f32x4.neg(point.normal);
}

/** Sets the footprint from where the neighbouring rays are, relative to this one, at the hit's distance (Igehy 1999). */
export function measureFootprint(point: SurfacePoint, rayDirection: v128, across: v128, down: v128): void {
  // Cramer's rule on offset = du · edgeU + dv · edgeV + dt · direction.
  const towardsU = cross(point.edgeV, rayDirection);
  const towardsV = cross(rayDirection, point.edgeU);
  const inverse: f32 = 1 / dot(point.edgeU, towardsU);
  point.footprintU = scale(
    v128.shuffle<f32>(splat(dot(across, towardsU)), splat(dot(down, towardsU)), 0, 1, 4, 5),
    inverse,
  );
  point.footprintV = scale(
    v128.shuffle<f32>(splat(dot(across, towardsV)), splat(dot(down, towardsV)), 0, 1, 4, 5),
    inverse,
  );
}

/** Below this cosine to the flat triangle, shadow rays start on the curved surface, or facets would shade it. */
const TERMINATOR_COSINE: f32 = 0.15;

// @inline
export function shadowOrigin(clearPosition: v128, faceNormal: v128, bulge: v128, toLight: v128): v128 {
  return addScaled(clearPosition, bulge, min<f32>(max<f32>(1 - dot(faceNormal, toLight) / TERMINATOR_COSINE, 0), 1));
}
