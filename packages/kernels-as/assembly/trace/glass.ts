// What a ray that goes straight on makes of the glass that it meets.

import { MESH_GLASS, MESH_SHEET, MESH_SOLID, MIN_ALPHA } from '../../build/shared';
import { clearShare } from '../bsdf/environment';
import { Bsdf, prepareBsdf } from '../bsdf/surface';
import { glassTint } from '../bsdf/transmission';
import { extinctionOf, refractionRoughness } from '../bsdf/volume';
import { exp2, mad, mul, positivePart, splat } from '../lanes';
import { evaluateMaterial } from '../surface/material';
import { locate } from '../surface/point';
import { addScaled, length, luminance, normalizeOr, scale, withW } from '../vector';
import { flagsOf, meshOf } from './bvh';
import { Hit } from './hit';
import { bsdfOf, pointOf, Ray } from './ray';

/** A solid absorbs along the way through it, and not at its faces. A sheet is a thin wall, however thick it claims to be. */
// @inline
export function fitVolumeToMesh(bsdf: Bsdf, flags: i32): void {
  if (flags & (MESH_SOLID | MESH_SHEET)) bsdf.thin = (flags & MESH_SHEET) != 0;
  if (flags & MESH_SOLID) bsdf.attenuation = splat(1);
}

/** Fills in the ray's own point and BSDF, from the sharpest level of each map. */
export function prepareHit(ray: Ray, hit: Hit): Bsdf {
  const point = pointOf(ray);
  locate(point, hit, ray.direction);
  evaluateMaterial(point, hit);
  const view = normalizeOr(f32x4.neg(ray.direction), point.normal);
  prepareBsdf(bsdfOf(ray), point, point.normal, splat(0), point.clearcoatNormal, view);
  if (flagsOf(hit.slot) & MESH_GLASS) fitVolumeToMesh(bsdfOf(ray), flagsOf(hit.slot));
  return bsdfOf(ray);
}

/** Whether light that crosses this glass really does go straight on. */
// @inline
export function isClear(bsdf: Bsdf, ior: f32): bool {
  const roughness = refractionRoughness(bsdf.roughness, ior);
  return bsdf.thin && roughness * roughness <= MIN_ALPHA;
}

/** Math's `gltfTransmittance`, with its luminance in the fourth lane. */
export function glassTransmittance(bsdf: Bsdf): v128 {
  const passed = mul(clearShare(bsdf), glassTint(bsdf));
  return withW(passed, luminance(passed));
}

/** Notes the face of a solid that `prepareHit` last met. Faces may come in any order. */
export function crossSolid(ray: Ray, hit: Hit): void {
  if (!ray.crossedSolid) ray.opticalDepth = ray.extinction = splat(0);
  ray.crossedSolid = true;
  const leaving = scale(extinctionOf(meshOf(hit.slot).material), -pointOf(ray).side);
  ray.opticalDepth = addScaled(ray.opticalDepth, leaving, hit.t);
  ray.extinction = addScaled(ray.extinction, leaving, 1);
}

/** Dims a ray that ends at `far` by the solids that it has crossed. One that goes on for ever ends outside them all. */
export function absorbInSolids(ray: Ray, far: f32): void {
  const atEnd = far < f32.MAX_VALUE ? positivePart(f32x4.neg(ray.extinction)) : splat(0);
  const depth = positivePart(mad(atEnd, splat(far), ray.opticalDepth));
  const left = mul(ray.transmittance, exp2(scale(depth, -length(ray.direction))));
  ray.transmittance = withW(left, luminance(left));
}
