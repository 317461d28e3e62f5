// Follows light back from a lightmap's texel through diffuse bounces. Every surface reflects all that it would with the Lambert lobe, from either side.
// Glass lets light go straight on, and diffuse transmission scatters it from the far side.

import {
  LAYER_DIFFUSE_TRANSMISSION,
  LAYER_TRANSMISSION,
  MESH_BLENDED,
  MESH_GLASS,
  MESH_NO_SHADOW,
  MESH_SOLID,
  SIDE_BACK_TEXELS,
  SIDE_FRONT_TEXELS,
  Transport,
} from '../../build/shared';
import { clearShare } from '../bsdf/environment';
import { sampleLambert } from '../bsdf/lambert';
import { add, mad, mul, saturate, splat, sub } from '../lanes';
import { previousIrradiance } from '../lightmap/bounce';
import { aboveFace, fromLocal } from '../sampling/directions';
import { random } from '../sampling/random';
import { albedoAt, emissionAt, opacityAt } from '../surface/attributes';
import { crossSurface, locate, SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { flagsOf, hitsFront, meshOf, receivesShadow } from '../trace/bvh';
import { absorbInSolids, crossSolid, glassTransmittance, prepareHit } from '../trace/glass';
import { Hit } from '../trace/hit';
import { COINCIDENT, hitOf, pointOf, RAY_BYTES, Ray } from '../trace/ray';
import { traceClosest } from '../trace/traverse';
import { addScaled, dot, maxComponent, scale, withW, wOf } from '../vector';
import { emittedLuminance } from './emitters';
import { GATHERER_BYTES, Gatherer } from './irradiance';
import { emitterCosine, emitterPdf } from './patches';
import { dimSky, skyTexel } from './sky';
import { powerHeuristic } from './source';
import { visibility } from './visibility';

/** The working memory of a series of bounces: a ray, a point and a gatherer. */
export const BOUNCE_BYTES: usize = RAY_BYTES + SURFACE_POINT_BYTES + GATHERER_BYTES;

/** Probes take the light of a mesh that names no layers. */
export const DEFAULT_LAYER: i32 = 1;

/** Russian roulette may end a path whose throughput is below this. */
const ROULETTE_THROUGHPUT: f32 = 0.25;

/** What a hit emits back along a cosine-distributed ray, less the share that `sampleEmitters` takes. */
function weightedEmission(from: Gatherer, hit: Hit, direction: v128): v128 {
  const emission = emitterCosine(hit.slot, direction) > 0 ? emissionAt(hit.slot, hit.u, hit.v) : splat(0);
  if (maxComponent(emission) <= 0 || from.viewing) return emission;
  const pdf = max<f32>(dot(from.normal, direction), 1e-6) / Mathf.PI;
  return scale(emission, powerHeuristic(pdf, emitterPdf(from.scene, hit, from.origin, from.normal)));
}

/** Decides by chance whether the ray goes on through the glass that it has hit, and weighs it for that. A view takes the likelier way. */
function passesGlass(ray: Ray, hit: Hit, viewing: bool): bool {
  const bsdf = prepareHit(ray, hit);
  const clear = maxComponent(clearShare(bsdf));
  const chance = viewing ? nearest<f32>(clear) : clear;
  const passes = random() < chance;
  if (flagsOf(hit.slot) & MESH_SOLID) crossSolid(ray, hit);
  ray.transmittance = mul(
    ray.transmittance,
    passes ? scale(glassTransmittance(bsdf), 1 / chance) : splat(1 / (1 - chance)),
  );
  return passes;
}

// @inline
function passesBlended(ray: Ray, hit: Hit, viewing: bool): bool {
  const opacity = opacityAt(hit.slot, hit.u, hit.v);
  if (!viewing) return random() >= opacity;
  if (opacity < 0.5) ray.transmittance = scale(ray.transmittance, 1 - opacity);
  return opacity < 0.5;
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
function advance(from: Gatherer, direction: v128): v128 {
  const scene = from.scene;
  const ray = from.ray;
  const hit = hitOf(ray);
  let emitted = splat(0);
  ray.origin = from.origin;
  ray.crossedSolid = false;
  ray.direction = direction;
  ray.far = f32.MAX_VALUE;
  ray.transmittance = splat(1);
  for (ray.near = 0; ; ray.near = hit.t * (1 + COINCIDENT)) {
    traceClosest(scene.root, ray);
    if (!hit.slot) break;
    const flags = flagsOf(hit.slot);
    if (flags & MESH_BLENDED && passesBlended(ray, hit, from.viewing)) continue;
    if (scene.emitterTree && emittedLuminance(meshOf(hit.slot).material) > 0) {
      emitted = mad(ray.transmittance, weightedEmission(from, hit, direction), emitted);
    }
    if (!(flags & MESH_NO_SHADOW || (flags & MESH_GLASS && passesGlass(ray, hit, from.viewing)))) break;
  }
  if (ray.crossedSolid) absorbInSolids(ray, hit.slot ? hit.t : ray.far);
  return emitted;
}

/**
 * The radiance that arrives at a gatherer along a cosine-distributed direction after at most `bounces` reflections, less
 * what `sampleAreaSources` accounts for.
 */
function traceRadiance(gatherer: Gatherer, point: SurfacePoint, direction: v128, bounces: i32): v128 {
  const scene = gatherer.scene;
  const ray = gatherer.ray;
  const hit = hitOf(ray);
  let throughput = f32x4(1, 1, 1, 0);
  let sum = splat(0);
  for (let left = bounces; ; left--) {
    sum = mad(throughput, gatherer.findAreaLights(direction), sum);
    if (left == 0 && !scene.emitterTree) {
      const seen = visibility(scene.root, ray, gatherer.origin, direction, f32.MAX_VALUE);
      return mad(mul(throughput, seen), dimSky(scene, skyTexel(scene, direction)), sum);
    }
    sum = mad(throughput, advance(gatherer, direction), sum);
    throughput = mul(throughput, ray.transmittance);
    if (!hit.slot && gatherer.viewing) {
      gatherer.skyWeight = throughput;
      break;
    }
    if (!hit.slot) return mad(throughput, dimSky(scene, skyTexel(scene, direction)), sum);
    gatherer.viewing = false;
    if (left == 0) break;
    const crossable = (meshOf(hit.slot).material.layers & (LAYER_TRANSMISSION | LAYER_DIFFUSE_TRANSMISSION)) != 0;
    const color = crossable ? scatteredColor(ray, hit) : albedoAt(hit.slot, hit.u, hit.v);
    const crosses = crossable && wOf(color) > 0;
    throughput = mul(throughput, color);
    if (left == bounces && scene.previousBounce) {
      const back = hitsFront(hit.slot, direction) == crosses;
      if (flagsOf(hit.slot) & (back ? SIDE_BACK_TEXELS : SIDE_FRONT_TEXELS))
        return mad(scale(throughput, 1 / Mathf.PI), previousIrradiance(scene, hit, back), sum);
    }
    const survival = min<f32>(maxComponent(throughput) / ROULETTE_THROUGHPUT, 1);
    if (random() >= survival) break;
    throughput = scale(throughput, 1 / survival);

    locate(point, hit, direction);
    if (crosses) crossSurface(point);
    gatherer.origin = point.clearPosition;
    gatherer.normal = point.normal;
    gatherer.layers = meshOf(hit.slot).layers;
    gatherer.receivesShadow = receivesShadow(hit.slot);
    const irradiance = add(gatherer.sampleAreaSources(random(), random()), gatherer.samplePunctualLights());
    sum = mad(scale(throughput, 1 / Mathf.PI), irradiance, sum);
    direction = aboveFace(fromLocal(point.normal, sampleLambert(random(), random())), point.faceNormal);
  }
  return sum;
}

// @inline
export function gathererIn(memory: usize): Gatherer {
  return changetype<Gatherer>(memory + RAY_BYTES + SURFACE_POINT_BYTES);
}

// @inline
function startGathering(scene: Transport, memory: usize, origin: v128, normal: v128, viewing: bool): Gatherer {
  const gatherer = gathererIn(memory);
  gatherer.scene = scene;
  gatherer.ray = changetype<Ray>(memory);
  gatherer.origin = origin;
  gatherer.normal = normal;
  gatherer.layers = DEFAULT_LAYER;
  gatherer.receivesShadow = true;
  gatherer.viewing = viewing;
  gatherer.recording = !viewing;
  gatherer.arrivalCount = 0;
  return gatherer;
}

/** The radiance that is seen along a ray, with at least one bounce. The sky is left out, for the gatherer's `skyWeight`. */
export function viewRadiance(scene: Transport, memory: usize, origin: v128, direction: v128, bounces: i32): v128 {
  const gatherer = startGathering(scene, memory, origin, direction, true);
  gatherer.skyWeight = splat(0);
  return traceRadiance(gatherer, changetype<SurfacePoint>(memory + RAY_BYTES), direction, bounces + 1);
}

/**
 * One estimate of the irradiance at a point from all but punctual lights, for a point (u, v) of the unit square. Its
 * parts are left as the gatherer's arrivals.
 */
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
  layers: i32 = DEFAULT_LAYER,
): v128 {
  const gatherer = startGathering(scene, memory, sourceOrigin, point.normal, false);
  gatherer.layers = layers;
  const direct = gatherer.sampleAreaSources(u, v);
  gatherer.recording = false;
  gatherer.origin = origin;
  const direction = aboveFace(fromLocal(point.normal, sampleLambert(u, v)), point.faceNormal);
  const found = traceRadiance(gatherer, changetype<SurfacePoint>(memory + RAY_BYTES), direction, bounces);
  gatherer.record(direction, scale(found, Mathf.PI));
  return withW(addScaled(direct, found, Mathf.PI), 0);
}
