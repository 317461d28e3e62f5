// Follows light back through diffuse bounces. Every surface reflects its base colour, from either side.

import { MESH_BLENDED, MESH_MIRRORED, MESH_NO_SHADOW, Transport } from '../../build/shared';
import { add, mad, mul, splat } from '../lanes';
import { ShadingBatch, SINGLE_BATCH_BYTES } from '../shading/batch';
import { albedoAt, emissionAt, lightmapUv, opacityAt } from '../surface/attributes';
import { locate, SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { flagsOf, meshOf, receivesShadow } from '../trace/bvh';
import { COINCIDENT, Hit, hitOf, RAY_BYTES, Ray } from '../trace/ray';
import { traceClosest } from '../trace/traverse';
import { addScaled, cross, dot, maxComponent, scale, withW, xOf, yOf } from '../vector';
import { glowOf, listedGlow } from './emitters';
import { doubleArea } from './lists';
import { around, random, tangentOf } from './random';
import {
  clampedSkyRadiance,
  emitterCosine,
  emitterDensity,
  sampleEmitters,
  sampleLights,
  sampleSky,
  visibility,
} from './sources';

/** A path's working memory: a ray, a point and a batch of one packet. */
export const PATH_BYTES: usize = RAY_BYTES + SURFACE_POINT_BYTES + SINGLE_BATCH_BYTES;

/** A path that carries less than this may be ended by chance. */
const ROULETTE: f32 = 0.25;

// @inline
export function hitsFront(slot: usize, direction: v128): bool {
  return dot(doubleArea(slot), direction) < 0 != ((flagsOf(slot) & MESH_MIRRORED) != 0);
}

/** A smooth normal can send a ray into its own triangle. It is mirrored back out, which loses no light. */
// @inline
export function aboveFace(direction: v128, faceNormal: v128): v128 {
  return addScaled(direction, faceNormal, -2 * min<f32>(dot(direction, faceNormal), 0));
}

/** Irradiance from the bright part of the sky and from emitters. Cosine-distributed rays find the rest. */
export function sampleSoftSources(scene: Transport, ray: Ray, origin: v128, normal: v128, u: f32, v: f32): v128 {
  const sky = scene.brightCount ? sampleSky(scene, ray, origin, normal, u) : splat(0);
  return scene.emitterCount ? add(sky, sampleEmitters(scene, ray, origin, normal, u, v)) : sky;
}

/** What a hit emits back along a cosine-distributed ray, weighted against `sampleEmitters` by the power heuristic. */
function weightedEmission(scene: Transport, hit: Hit, direction: v128, cosine: f32): v128 {
  const facing = emitterCosine(hit.slot, direction);
  const emission = facing > 0 ? emissionAt(hit.slot, hit.u, hit.v) : splat(0);
  if (cosine <= 0 || maxComponent(emission) <= 0) return emission;
  const density = emitterDensity(scene, listedGlow(scene, hit.slot, hit.u, hit.v), facing, hit.t * hit.t);
  const ratio = (density * Mathf.PI) / cosine;
  return scale(emission, 1 / (1 + ratio * ratio));
}

/** Finds the next surface that stops the ray, and returns the light that surfaces emit along it. */
function advance(scene: Transport, ray: Ray, origin: v128, direction: v128, cosine: f32): v128 {
  const hit = hitOf(ray);
  let emitted = splat(0);
  ray.origin = origin;
  ray.direction = direction;
  ray.far = f32.MAX_VALUE;
  for (ray.near = 0; ; ray.near = hit.t * (1 + COINCIDENT)) {
    traceClosest(scene.root, ray);
    if (!hit.slot) break;
    const flags = flagsOf(hit.slot);
    if (flags & MESH_BLENDED && random() >= opacityAt(hit.slot, hit.u, hit.v)) continue;
    if (scene.emitterCount && glowOf(meshOf(hit.slot).material) > 0) {
      emitted = add(emitted, weightedEmission(scene, hit, direction, cosine));
    }
    if (!(flags & MESH_NO_SHADOW)) break;
  }
  return emitted;
}

// @inline
function cachedIrradiance(scene: Transport, hit: Hit): v128 {
  const at = scale(lightmapUv(hit.slot, hit.u, hit.v), <f32>scene.cacheSize);
  const last = scene.cacheSize - 1;
  const texel = min(max(<i32>yOf(at), 0), last) * scene.cacheSize + min(max(<i32>xOf(at), 0), last);
  return withW(v128.load(scene.cache + <usize>texel * 16), 0);
}

/**
 * The radiance that arrives along a unit direction after at most `bounces` reflections, less what
 * `sampleSoftSources` accounts for. `cosine` is to the normal that the direction was drawn round, or 0 if emitters
 * are not sampled beside it. The fourth lane is 1 if the ray met nothing.
 */
export function traceRadiance(
  scene: Transport,
  memory: usize,
  origin: v128,
  direction: v128,
  cosine: f32,
  bounces: i32,
): v128 {
  const ray = changetype<Ray>(memory);
  const point = changetype<SurfacePoint>(memory + RAY_BYTES);
  const single = changetype<ShadingBatch>(memory + RAY_BYTES + SURFACE_POINT_BYTES);
  const hit = hitOf(ray);
  let carried = f32x4(1, 1, 1, 0);
  let sum = splat(0);
  for (let left = bounces; ; left--) {
    if (left == 0 && scene.emitterCount == 0) {
      const seen = visibility(scene.root, ray, origin, direction, f32.MAX_VALUE);
      return withW(mad(scale(carried, seen), clampedSkyRadiance(scene, direction), sum), left == bounces ? seen : 0);
    }
    sum = mad(carried, advance(scene, ray, origin, direction, cosine), sum);
    if (!hit.slot) return withW(mad(carried, clampedSkyRadiance(scene, direction), sum), left == bounces ? 1 : 0);
    if (left == 0) break;
    carried = mul(carried, albedoAt(hit.slot, hit.u, hit.v));
    if (left == bounces && scene.cache && meshOf(hit.slot).lightmap && hitsFront(hit.slot, direction)) {
      return mad(scale(carried, 1 / Mathf.PI), cachedIrradiance(scene, hit), sum);
    }
    const survival = min<f32>(maxComponent(carried) / ROULETTE, 1);
    if (random() >= survival) break;
    carried = scale(carried, 1 / survival);

    locate(point, hit, direction);
    const normal = point.normal;
    origin = point.clearPosition;
    const receives = receivesShadow(hit.slot);
    let irradiance = sampleSoftSources(scene, ray, origin, normal, random(), random());
    if (scene.lightCount) irradiance = add(irradiance, sampleLights(scene, ray, single, origin, normal, receives));
    sum = mad(scale(carried, 1 / Mathf.PI), irradiance, sum);
    const tangent = tangentOf(normal);
    cosine = sqrt<f32>(1 - random());
    direction = aboveFace(around(normal, tangent, cross(normal, tangent), cosine, random()), point.faceNormal);
  }
  return sum;
}

/** One estimate of the irradiance at a point from all but punctual lights, for a point (u, v) of the unit square. */
// @inline
export function sampleIrradiance(
  scene: Transport,
  memory: usize,
  point: SurfacePoint,
  origin: v128,
  sourceOrigin: v128,
  u: f32,
  v: f32,
  bounces: i32,
): v128 {
  const normal = point.normal;
  const tangent = tangentOf(normal);
  const cosine = sqrt<f32>(max<f32>(1 - u, 1e-8));
  const direction = aboveFace(around(normal, tangent, cross(normal, tangent), cosine, v), point.faceNormal);
  const found = withW(traceRadiance(scene, memory, origin, direction, cosine, bounces), 0);
  if (!(scene.brightCount | scene.emitterCount)) return scale(found, Mathf.PI);
  return addScaled(sampleSoftSources(scene, changetype<Ray>(memory), sourceOrigin, normal, u, v), found, Mathf.PI);
}
