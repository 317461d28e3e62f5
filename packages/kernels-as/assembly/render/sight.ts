// Follows a line of sight, and queues the surfaces along it. A weight is the factor on each channel of what is found,
// and in its fourth lane the share of the pixel that is still to be covered.

import {
  LAYER_ANISOTROPY,
  LAYER_DISPERSION,
  LAYER_VOLUME,
  MESH_BLENDED,
  MESH_GLASS,
  Mesh,
  MIN_ALPHA,
  MODEL_UNLIT,
  MODEL_URP,
  RenderJob,
} from '../../build/shared';
import { bentMirrorDirection, dfgOf, reflectEnvironment, transmissionWeight } from '../bsdf/environment';
import { prepareBsdf } from '../bsdf/surface';
import { dispersedIor, refractedDirection, refractionRoughness } from '../bsdf/volume';
import { add, mad, mul, splat, sub } from '../lanes';
import { aboveFace, samplePrefilterLobe } from '../sampling/directions';
import { goldenRatioSample } from '../sampling/random';
import { BATCH_POINTS, ShadingBatch } from '../shading/batch';
import { evaluateMaterial, unlitColor } from '../surface/material';
import { locate, measureFootprint, SurfacePoint } from '../surface/point';
import { meshOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { COINCIDENT, hitOf, layerOf, MAX_LAYERS } from '../trace/ray';
import { traceVisible } from '../trace/traverse';
import {
  addScaled,
  dot,
  length,
  maxComponent,
  mirrorDirection,
  normalizeOr,
  scale,
  unitAxis,
  withW,
  wOf,
} from '../vector';
import { farSideLight, gatherIndirect, mirroredLight, occludedDiffuseLight, sheenLight } from './ambient';
import { addBackground, backgroundRadiance } from './background';
import { fogFactor } from './fog';
import { queuedBsdf } from './layers';
import { enqueue, flush } from './queue';
import { addToPixel } from './receiver';
import {
  ambientLightIn,
  LAYERED_QUEUE,
  nextSight,
  pointIn,
  queueIn,
  rayOf,
  Sight,
  shadowRayIn,
  UNLIT_OFFSET,
  volumeSampleIn,
} from './scratch';

/** Light that is less than this share of its pixel goes straight on, which bounds the work in a stack of blended glass. */
const MIN_BENT_SHARE: f32 = 1e-4;

/** Glass of this α or more gets all the rays that a sight may part into. */
const FULLY_ROUGH: f32 = 0.06;

// @inline
export function flushQueue(job: RenderJob, scratch: usize, queue: ShadingBatch): void {
  flush(job, queue, shadowRayIn(scratch));
}

/**
 * Goes on behind the glass at `pointIn(scratch)`. As in WebGL, the line of sight is bent for the volume's thickness,
 * and then runs on away from the eye. Rough glass parts it into several rays, and dispersion into three colours.
 */
function followBent(job: RenderJob, scratch: usize, sight: Sight, hit: Hit, weight: v128): void {
  const point = pointIn(scratch);
  const incoming = rayOf(sight).direction;
  const unit = length(incoming);
  const straight = scale(incoming, 1 / unit);
  const normal = point.normal;
  const inward = f32x4.neg(point.faceNormal);
  const start = sub(add(point.position, point.position), point.clearPosition);
  const thickness = point.thickness;
  const dispersive = (point.layers & LAYER_DISPERSION) != 0;
  const iors = dispersedIor(point.ior, dispersive ? point.dispersion : 0);
  const roughness = refractionRoughness(point.roughness, point.ior);
  const alpha = roughness * roughness;
  const count = max(<i32>ceil<f32>(<f32>sight.rays * min<f32>(alpha / FULLY_ROUGH, 1)), 1);

  const next = nextSight(sight);
  const ray = rayOf(next);
  memory.copy(changetype<usize>(next), changetype<usize>(sight), offsetof<Sight>());
  next.blur = sqrt<f32>(sight.blur * sight.blur + alpha * alpha);
  next.spread += (4 * alpha) / sqrt<f32>(<f32>(count * job.sampleCount));
  next.rays /= count;
  next.bends--;
  next.volume = point.layers & LAYER_VOLUME ? meshOf(hit.slot) : changetype<Mesh>(0);
  const travelled = sight.travelled + hit.t;

  let missed = splat(0);
  let background = splat(0);
  const channels = dispersive ? 3 : 1;
  for (let channel = 0; channel < channels; channel++) {
    const part = scale(dispersive ? mul(weight, withW(unitAxis(channel), 1.0 / 3)) : weight, 1 / <f32>count);
    const refracted = refractedDirection(f32x4.neg(straight), normal, dot(iors, unitAxis(channel)));
    const onward = job.orthographic
      ? straight
      : normalizeOr(addScaled(scale(incoming, travelled), refracted, thickness), straight);
    let left = splat(0);
    for (let i = 0; i < count; i++) {
      const index = i * job.sampleCount + sight.sample;
      // The lobe's far tail would be all noise, so the pattern stops short of it.
      const u: f32 = (0.9 * (<f32>index + 0.5)) / <f32>(count * job.sampleCount);
      const v = goldenRatioSample(index, sight.turn + 0.3 * <f32>sight.bends);
      let remaining = part;
      ray.origin = start;
      next.travelled = travelled;
      if (thickness > 0) {
        ray.direction = scale(aboveFace(samplePrefilterLobe(refracted, roughness, u, v), inward), unit);
        ray.near = 0;
        ray.far = thickness / unit;
        remaining = follow(job, scratch, next, remaining);
        ray.origin = addScaled(start, ray.direction, ray.far);
        next.travelled += ray.far;
      }
      if (wOf(remaining) <= 0) continue;
      const direction = samplePrefilterLobe(onward, roughness, u, v);
      ray.direction = scale(thickness > 0 ? direction : aboveFace(direction, inward), unit);
      ray.near = 0;
      ray.far = max<f32>(job.far - next.travelled, 0);
      left = add(left, follow(job, scratch, next, remaining));
    }
    // The prefiltered sky stands in for the texels that the rays met, and has no noise.
    background = mad(left, backgroundRadiance(job, onward, min<f32>(sqrt<f32>(next.blur), 1)), background);
    missed = add(missed, left);
  }
  if (!job.dryRun) addBackground(job, scratch + sight.pixel * 16, background, missed, 0);
}

/** Adds the fog in front of a surface that hides this weight of its pixel, and returns what is left of the surface. */
// @inline
function addFog(job: RenderJob, scratch: usize, sight: Sight, hit: Hit, hidden: v128): f32 {
  if (!job.foggy) return 1;
  const kept: f32 = fogFactor(job, sight.travelled + hit.t);
  addToPixel(scratch + sight.pixel * 16, job.fogColor, withW(scale(hidden, 1 - kept), 0));
  return kept;
}

/** Unity's premultiplied alpha: it fades the point's diffuse colour, and returns the share of the pixel that it covers. */
function premultiply(point: SurfacePoint, model: i32): f32 {
  const opacity = min<f32>(point.opacity, 1);
  point.baseColor = scale(point.baseColor, opacity + (1 - opacity) * point.metallic);
  const kept: f32 = (1 - maxComponent(point.specular)) * (1 - point.metallic);
  return model == MODEL_URP ? opacity : 1 - kept * (1 - opacity);
}

/** Queues the point at `pointIn(scratch)`, which has layers. Returns the weight that goes straight on through it. */
function shadeLayers(job: RenderJob, scratch: usize, sight: Sight, hit: Hit, weight: v128): v128 {
  const point = pointIn(scratch);
  const queue = queueIn(scratch, LAYERED_QUEUE);
  const bsdf = queuedBsdf(queue, queue.count);
  const view = normalizeOr(f32x4.neg(rayOf(sight).direction), point.normal);
  prepareBsdf(bsdf, point, point.normal, point.tangent, point.clearcoatNormal, view);
  const dfg = dfgOf(bsdf, job.dfg);
  const transmitted = transmissionWeight(bsdf, dfg);
  const passed = mul(weight, withW(transmitted, min<f32>(maxComponent(transmitted), 1)));

  if (!job.dryRun) {
    const light = ambientLightIn(scratch);
    const anisotropy: f32 = point.layers & LAYER_ANISOTROPY ? point.anisotropy : 0;
    gatherIndirect(job, point, hit, bentMirrorDirection(bsdf, view, anisotropy), volumeSampleIn(scratch));
    light.diffuse = occludedDiffuseLight(point);
    light.specular = scale(point.specularLight, point.occlusion);
    if (bsdf.clearcoat > 0) {
      const mirrored = mirrorDirection(view, point.clearcoatNormal);
      light.clearcoat = scale(mirroredLight(job, point, mirrored, point.clearcoatRoughness), point.occlusion);
    }
    if (bsdf.sheenAlbedo > 0) light.sheen = sheenLight(job, point, hit, view);
    if (bsdf.diffuseTransmission > 0)
      light.diffuseTransmission = scale(farSideLight(job, point, hit, volumeSampleIn(scratch)), point.occlusion);

    const fog = addFog(job, scratch, sight, hit, sub(weight, passed));
    const own = withW(scale(weight, fog), wOf(weight) - wOf(passed));
    const receiver = enqueue(queue, point, view, meshOf(hit.slot), own, scratch, sight);
    receiver.radiance = addScaled(reflectEnvironment(bsdf, dfg, light), point.emissive, 1 - bsdf.clearcoat);
    if (queue.count == BATCH_POINTS) flushQueue(job, scratch, queue);
  }

  const roughness = refractionRoughness(point.roughness, point.ior);
  const bends = point.thickness > 0 || roughness * roughness > MIN_ALPHA;
  if (!bends || sight.bends == 0 || wOf(passed) * <f32>job.sampleCount < MIN_BENT_SHARE) return passed;
  followBent(job, scratch, sight, hit, passed);
  return splat(0);
}

/** Queues a hit, and returns the weight that is left for what lies behind it. */
function shadeHit(job: RenderJob, scratch: usize, sight: Sight, hit: Hit, weight: v128): v128 {
  const mesh = meshOf(hit.slot);
  const ray = rayOf(sight);
  const point = pointIn(scratch);
  locate(point, hit, ray.direction);
  // Several samples share a pixel, so each filters a smaller part of a texture.
  let spread: f32 = (job.orthographic ? 1 : sight.travelled + hit.t) / sqrt<f32>(<f32>job.sampleCount);
  if (sight.spread > 0) spread += (sight.spread * hit.t) / length(job.pixelRight);
  measureFootprint(point, ray.direction, scale(job.pixelRight, spread), scale(job.pixelDown, spread));
  evaluateMaterial(point, hit);

  const model = mesh.material.model;
  const blended = (mesh.flags & MESH_BLENDED) != 0;
  const premultiplied = blended && mesh.material.preserveSpecular && !point.layers && model != MODEL_UNLIT;
  const covered = scale(weight, premultiplied ? premultiply(point, model) : blended ? min<f32>(point.opacity, 1) : 1);
  if (wOf(covered) <= 0 && !premultiplied) return weight;
  // A dry run knows the opacity only of glass, so it goes on past every other layer.
  const left = job.dryRun && !(mesh.flags & MESH_GLASS) ? weight : sub(weight, covered);
  if (point.layers) return add(left, shadeLayers(job, scratch, sight, hit, covered));
  if (job.dryRun) return left;
  const pixel = sight.pixel;
  const fog = addFog(job, scratch, sight, hit, covered);
  const own = withW(scale(premultiplied ? weight : covered, fog), wOf(covered));
  if (model == MODEL_UNLIT) {
    const color = unlitColor(point, hit);
    addToPixel(scratch + pixel * 16, color, own);
    addToPixel(scratch + UNLIT_OFFSET + pixel * 16, color, scale(covered, fog));
    return left;
  }
  const queue = queueIn(scratch, model);
  const view = normalizeOr(f32x4.neg(ray.direction), point.normal);
  gatherIndirect(job, point, hit, mirrorDirection(view, point.normal), volumeSampleIn(scratch));
  enqueue(queue, point, view, mesh, own, scratch, sight);
  if (queue.count == BATCH_POINTS) flushQueue(job, scratch, queue);
  return left;
}

/** Shades all that a sight's ray meets, and returns the weight that is left at its far end. */
export function follow(job: RenderJob, scratch: usize, sight: Sight, weight: v128): v128 {
  const ray = rayOf(sight);
  const solid = hitOf(ray);
  let layers: i32;
  do {
    traceVisible(job.root, ray, true);
    const reach = solid.slot ? solid.t * (1 + COINCIDENT) : ray.far;
    for (layers = 0; layers < ray.layerCount && layerOf(ray, layers).t <= reach; layers++) {
      const layer = layerOf(ray, layers);
      if (meshOf(layer.slot) != sight.volume && wOf(weight) > 0) weight = shadeHit(job, scratch, sight, layer, weight);
      ray.near = layer.t * (1 + COINCIDENT);
    }
  } while (layers == MAX_LAYERS && wOf(weight) > 0);
  if (!solid.slot) return weight;
  if (wOf(weight) > 0) shadeHit(job, scratch, sight, solid, weight);
  return splat(0);
}
