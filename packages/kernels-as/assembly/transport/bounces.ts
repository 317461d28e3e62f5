// Follows light back through diffuse bounces. Every surface reflects with the Lambert lobe, from either side.
// Glass lets light go straight on, and diffuse transmission scatters it from the far side.

import {
  LAYER_DIFFUSE_TRANSMISSION,
  LAYER_TRANSMISSION,
  MESH_BLENDED,
  MESH_GLASS,
  MESH_NO_SHADOW,
  Transport,
} from '../../build/shared';
import { clearShare } from '../bsdf/environment';
import { sampleLambert } from '../bsdf/lambert';
import { add, mad, mul, saturate, splat, sub } from '../lanes';
import { aboveFace, fromLocal } from '../sampling/directions';
import { random } from '../sampling/random';
import { ShadingBatch, SINGLE_BATCH_BYTES } from '../shading/batch';
import { albedoAt, emissionAt, lightmapUv, opacityAt } from '../surface/attributes';
import { crossSurface, locate, SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { flagsOf, hitsFront, meshOf, receivesShadow } from '../trace/bvh';
import { glassTransmittance, prepareHit } from '../trace/glass';
import { Hit } from '../trace/hit';
import { COINCIDENT, hitOf, pointOf, RAY_BYTES, Ray } from '../trace/ray';
import { traceClosest } from '../trace/traverse';
import { addScaled, maxComponent, scale, withW, wOf, xOf, yOf, zOf } from '../vector';
import { emittedLuminance, listedLuminance } from './emitters';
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

/** Russian roulette may end a path whose throughput is below this. */
const ROULETTE_THROUGHPUT: f32 = 0.25;

/** Irradiance from the bright part of the sky and from emitters. Cosine-distributed rays find the rest. */
function sampleAreaSources(scene: Transport, ray: Ray, origin: v128, normal: v128, u: f32, v: f32): v128 {
  const sky = scene.brightCount ? sampleSky(scene, ray, origin, normal, u) : splat(0);
  return scene.emitterCount ? add(sky, sampleEmitters(scene, ray, origin, normal, u, v)) : sky;
}

/** What a hit emits back along a cosine-distributed ray, weighted against `sampleEmitters` by the power heuristic. */
function weightedEmission(scene: Transport, hit: Hit, direction: v128, cosine: f32): v128 {
  const facing = emitterCosine(hit.slot, direction);
  const emission = facing > 0 ? emissionAt(hit.slot, hit.u, hit.v) : splat(0);
  if (cosine <= 0 || maxComponent(emission) <= 0) return emission;
  const density = emitterDensity(scene, listedLuminance(scene, hit.slot, hit.u, hit.v), facing, hit.t * hit.t);
  const ratio = (density * Mathf.PI) / cosine;
  return scale(emission, 1 / (1 + ratio * ratio));
}

/** Decides by chance whether the ray goes on through the glass that it has hit, and weighs it for that. */
function passesGlass(ray: Ray, hit: Hit): bool {
  const chance = maxComponent(clearShare(prepareHit(ray, hit)));
  const passes = random() < chance;
  ray.transmittance = mul(
    ray.transmittance,
    passes ? scale(glassTransmittance(ray), 1 / chance) : splat(1 / (1 - chance)),
  );
  return passes;
}

/** The colour that a surface which light can cross scatters. The fourth lane is 1 if it chose the far side. */
function scatteredColor(ray: Ray, hit: Hit): v128 {
  const bsdf = prepareHit(ray, hit);
  const opaque = scale(saturate(bsdf.albedo), bsdf.diffuse + bsdf.metallic);
  // What glass mirrors comes back too, though as matte light.
  const reflected = add(opaque, sub(splat(bsdf.transmission), clearShare(bsdf)));
  const attenuation = pointOf(ray).side > 0 ? bsdf.attenuation : splat(1);
  const crossing = scale(mul(bsdf.diffuseTransmissionColor, attenuation), bsdf.diffuseTransmission);
  const chance = maxComponent(crossing) / max<f32>(maxComponent(crossing) + maxComponent(reflected), 1e-30);
  return random() < chance ? withW(scale(crossing, 1 / chance), 1) : withW(scale(reflected, 1 / (1 - chance)), 0);
}

/**
 * Finds the next surface that stops the ray, and returns the light that surfaces emit along it. The ray's
 * transmittance is then the weight of all that comes from there.
 */
function advance(scene: Transport, ray: Ray, origin: v128, direction: v128, cosine: f32): v128 {
  const hit = hitOf(ray);
  let emitted = splat(0);
  ray.origin = origin;
  ray.direction = direction;
  ray.far = f32.MAX_VALUE;
  ray.transmittance = splat(1);
  for (ray.near = 0; ; ray.near = hit.t * (1 + COINCIDENT)) {
    traceClosest(scene.root, ray);
    if (!hit.slot) break;
    const flags = flagsOf(hit.slot);
    if (flags & MESH_BLENDED && random() >= opacityAt(hit.slot, hit.u, hit.v)) continue;
    if (scene.emitterCount && emittedLuminance(meshOf(hit.slot).material) > 0) {
      emitted = mad(ray.transmittance, weightedEmission(scene, hit, direction, cosine), emitted);
    }
    if (!(flags & MESH_NO_SHADOW || (flags & MESH_GLASS && passesGlass(ray, hit)))) break;
  }
  return emitted;
}

// @inline
function previousIrradiance(scene: Transport, hit: Hit): v128 {
  const at = scale(lightmapUv(hit.slot, hit.u, hit.v), <f32>scene.previousBounceSize);
  const last = scene.previousBounceSize - 1;
  const texel = min(max(<i32>yOf(at), 0), last) * scene.previousBounceSize + min(max(<i32>xOf(at), 0), last);
  return withW(v128.load(scene.previousBounce + <usize>texel * 16), 0);
}

/**
 * The radiance that arrives along a unit direction after at most `bounces` reflections, less what
 * `sampleAreaSources` accounts for. `cosine` is to the normal that the direction was drawn round, or 0 if emitters
 * are not sampled beside it. The fourth lane is 1 if the ray met nothing, and the path's ray then has the share of the
 * sky that arrives as its transmittance.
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
  let throughput = f32x4(1, 1, 1, 0);
  let sum = splat(0);
  for (let left = bounces; ; left--) {
    if (left == 0 && scene.emitterCount == 0) {
      const seen = visibility(scene.root, ray, origin, direction, f32.MAX_VALUE);
      return withW(mad(mul(throughput, seen), clampedSkyRadiance(scene, direction), sum), left == bounces ? 1 : 0);
    }
    sum = mad(throughput, advance(scene, ray, origin, direction, cosine), sum);
    throughput = mul(throughput, ray.transmittance);
    if (!hit.slot) return withW(mad(throughput, clampedSkyRadiance(scene, direction), sum), left == bounces ? 1 : 0);
    if (left == 0) break;
    const crossable = (meshOf(hit.slot).material.layers & (LAYER_TRANSMISSION | LAYER_DIFFUSE_TRANSMISSION)) != 0;
    const color = crossable ? scatteredColor(ray, hit) : albedoAt(hit.slot, hit.u, hit.v);
    const crosses = crossable && wOf(color) > 0;
    throughput = mul(throughput, color);
    if (
      left == bounces &&
      !crosses &&
      scene.previousBounce &&
      meshOf(hit.slot).lightmap &&
      hitsFront(hit.slot, direction)
    ) {
      return mad(scale(throughput, 1 / Mathf.PI), previousIrradiance(scene, hit), sum);
    }
    const survival = min<f32>(maxComponent(throughput) / ROULETTE_THROUGHPUT, 1);
    if (random() >= survival) break;
    throughput = scale(throughput, 1 / survival);

    locate(point, hit, direction);
    if (crosses) crossSurface(point);
    const normal = point.normal;
    origin = point.clearPosition;
    const receives = receivesShadow(hit.slot);
    let irradiance = sampleAreaSources(scene, ray, origin, normal, random(), random());
    if (scene.lightCount) irradiance = add(irradiance, sampleLights(scene, ray, single, origin, normal, receives));
    sum = mad(scale(throughput, 1 / Mathf.PI), irradiance, sum);
    const wi = sampleLambert(random(), random());
    cosine = zOf(wi);
    direction = aboveFace(fromLocal(normal, wi), point.faceNormal);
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
  const wi = sampleLambert(u, v);
  const direction = aboveFace(fromLocal(normal, wi), point.faceNormal);
  const found = withW(traceRadiance(scene, memory, origin, direction, zOf(wi), bounces), 0);
  if (!(scene.brightCount | scene.emitterCount)) return scale(found, Mathf.PI);
  return addScaled(sampleAreaSources(scene, changetype<Ray>(memory), sourceOrigin, normal, u, v), found, Mathf.PI);
}
