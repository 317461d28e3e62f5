// What each kind of ray makes of a triangle that it crosses.

import {
  MESH_BLENDED,
  MESH_FRONT_SHADOW_ONLY,
  MESH_GLASS,
  MESH_MASKED,
  MESH_MIRRORED,
  MESH_NO_SHADOW,
  MESH_SHELL,
  MESH_SINGLE_SIDED,
  MESH_SOLID,
} from '../../build/shared';
import { mix, mul, splat } from '../lanes';
import { opacityAt } from '../surface/attributes';
import { wOf } from '../vector';
import { flagsOf, meshOf } from './bvh';
import { crossSolid, glassTransmittance, isClear, prepareHit } from './glass';
import { setHit } from './hit';
import { addLayer, COINCIDENT, hitOf, isInFront, pointOf, Ray } from './ray';

// @inline
function isCutOut(flags: i32, slot: usize, u: f32, v: f32): bool {
  return (flags & MESH_MASKED) != 0 && opacityAt(slot, u, v) < meshOf(slot).material.alphaCutoff;
}

// @inline
function isFront(flags: i32, counterClockwise: bool): bool {
  return counterClockwise != ((flags & MESH_MIRRORED) != 0);
}

/** Either side of any surface stops the ray. Each of these functions returns the ray's new reach. */
// @inline
export function acceptClosest(ray: Ray, reach: f32, t: f32, u: f32, v: f32, slot: usize): f32 {
  if (isCutOut(flagsOf(slot), slot, u, v)) return reach;
  setHit(hitOf(ray), t, u, v, slot);
  return t;
}

/** The ray lists blended and glass surfaces on its way. */
// @inline
export function acceptVisible(ray: Ray, reach: f32, t: f32, u: f32, v: f32, slot: usize, counterClockwise: bool): f32 {
  const flags = flagsOf(slot);
  const oneSided = (flags & (MESH_SINGLE_SIDED | MESH_SOLID)) == MESH_SINGLE_SIDED;
  if (oneSided && ray.culls && !isFront(flags, counterClockwise)) return reach;
  if (flags & (MESH_BLENDED | MESH_GLASS)) {
    if (!isCutOut(flags, slot, u, v)) addLayer(ray, t, u, v, slot);
    return reach;
  }
  const hit = hitOf(ray);
  if ((hit.slot != 0 && !isInFront(t, slot, hit)) || isCutOut(flags, slot, u, v)) return reach;
  setHit(hit, t, u, v, slot);
  return min<f32>(ray.far, t * (1 + COINCIDENT));
}

/** What a blended or glass surface lets through. It overwrites the ray's hit, which a shadow ray has no use for. */
function transmittanceAt(ray: Ray, t: f32, u: f32, v: f32, slot: usize): v128 {
  const flags = flagsOf(slot);
  const opacity: f32 = flags & MESH_BLENDED ? min<f32>(opacityAt(slot, u, v), 1) : 1;
  if (!(flags & MESH_GLASS)) return splat(1 - opacity);
  setHit(hitOf(ray), t, u, v, slot);
  const bsdf = prepareHit(ray, hitOf(ray));
  if (opacity > 0 && !isClear(bsdf, pointOf(ray).ior)) ray.straightened = true;
  if (flags & MESH_SOLID) crossSolid(ray, hitOf(ray));
  return mix(splat(1), glassTransmittance(bsdf), splat(opacity));
}

/** Dims a shadow ray, and returns true once nothing is left of it. */
// @inline
export function blocksLight(ray: Ray, t: f32, u: f32, v: f32, slot: usize, counterClockwise: bool): bool {
  const flags = flagsOf(slot);
  // The ray runs towards the light, so a surface that shows it its front has its back to the light.
  if (flags & MESH_NO_SHADOW || (flags & MESH_FRONT_SHADOW_ONLY && isFront(flags, counterClockwise))) return false;
  if (ray.lightLayers != -1 && !(meshOf(slot).layers & ray.lightLayers)) return false;
  if (flags & MESH_SHELL && t > ray.shellDistance) return false;
  if (isCutOut(flags, slot, u, v)) return false;
  if (!(flags & (MESH_BLENDED | MESH_GLASS))) {
    ray.transmittance = splat(0);
    return true;
  }
  if (addLayer(ray, t, u, v, slot)) ray.transmittance = mul(ray.transmittance, transmittanceAt(ray, t, u, v, slot));
  return wOf(ray.transmittance) <= 0;
}
