// Turns the material at a path's point into lobes, with the solids on each side of it.

import { MESH_GLASS, MESH_SOLID, MODEL_HALF_LAMBERT, MODEL_LAMBERT, MODEL_UNLIT } from '../../build/shared';
import { addBoundary, CROSS_BLURRED, CROSS_REFRACTED, CROSS_STRAIGHT, prepareScattering } from '../bsdf/scattering';
import { prepareBsdf, setFrame } from '../bsdf/surface';
import { saturate, splat, sub } from '../lanes';
import { flagsOf, hitsFront, meshOf } from '../trace/bvh';
import { fitVolumeToMesh, isClear } from '../trace/glass';
import { Hit } from '../trace/hit';
import { COINCIDENT, hitOf, layerOf } from '../trace/ray';
import { addScaled, dot, length, normalizeOr, xOf, yOf } from '../vector';
import { copyMedia, crossFace, indexOfMedium, innermost, iorOf } from './media';
import { Tracer } from './tracer';

/** A normal that a map or smoothing has turned further from the eye than this cosine is turned back. */
const MIN_VIEW_COSINE: f32 = 0.02;

// @inline
function facingView(normal: v128, view: v128): v128 {
  const cosine = dot(normal, view);
  return cosine >= MIN_VIEW_COSINE ? normal : normalizeOr(addScaled(normal, view, MIN_VIEW_COSINE - cosine), view);
}

/**
 * Finds the solids beyond the current surface, with those whose faces touch it, and returns the ratio of the indices.
 * `layer` is the surface's place among the ray's layers.
 */
function findBeyond(tracer: Tracer, hit: Hit, layer: i32, touching: f32): f32 {
  const path = tracer.path;
  const ray = tracer.ray;
  const material = meshOf(hit.slot).material;
  const entering = tracer.point.side > 0;
  // A path may leave a solid that it never entered, by way of a hole.
  const inside = entering || indexOfMedium(path.media, material) >= 0 ? innermost(path.media) : material;
  crossFace(tracer.beyond, material, entering);
  for (let i = layer + 1; i < ray.layerCount && layerOf(ray, i).t <= touching; i++) {
    const slot = layerOf(ray, i).slot;
    if (flagsOf(slot) & MESH_SOLID) crossFace(tracer.beyond, meshOf(slot).material, hitsFront(slot, path.direction));
  }
  return iorOf(innermost(tracer.beyond), path.channel) / iorOf(inside, path.channel);
}

/** Prepares the lobes of a surface of glTF's model, which stands for every model that has a highlight. */
function prepareGltfLobes(tracer: Tracer, hit: Hit, layer: i32, numbers: v128): void {
  const path = tracer.path;
  const point = tracer.point;
  const bsdf = tracer.bsdf;
  const flags = flagsOf(hit.slot);
  const view = f32x4.neg(path.direction);
  const normal = facingView(point.normal, view);
  // Blurring what lies past a rough bounce turns caustics from sparks into light that can be sampled.
  const least = sqrt<f32>(path.minAlpha);
  point.roughness = max<f32>(point.roughness, least);
  if (point.layers) point.clearcoatRoughness = max<f32>(point.clearcoatRoughness, least);
  const coatNormal = point.layers ? facingView(point.clearcoatNormal, view) : normal;
  prepareBsdf(bsdf, point, normal, point.layers ? point.tangent : splat(0), coatNormal, view);
  fitVolumeToMesh(bsdf, flags);

  let crossing = CROSS_STRAIGHT;
  let eta: f32 = 1;
  if (flags & (MESH_GLASS | MESH_SOLID)) {
    tracer.crossingGap += COINCIDENT * hit.t * abs<f32>(dot(view, point.faceNormal));
    const touching = hit.t + tracer.crossingGap / abs<f32>(dot(view, point.faceNormal));
    const behind = hitOf(tracer.ray);
    // Nothing lies between glass and what it rests on.
    const rests = behind != hit && behind.slot != 0 && behind.t <= touching;
    const bends = path.refracts && !rests && !isClear(bsdf, point.ior);
    if (flags & MESH_SOLID) eta = findBeyond(tracer, hit, layer, touching);
    if (bends && flags & MESH_GLASS) crossing = flags & MESH_SOLID ? CROSS_REFRACTED : CROSS_BLURRED;
  }
  prepareScattering(tracer.scattering, bsdf, tracer.render.dfg, crossing, point.ior);
  if (crossing == CROSS_REFRACTED)
    addBoundary(tracer.scattering, bsdf, iorOf(meshOf(hit.slot).material, -1), eta, xOf(numbers), yOf(numbers));
}

/** `numbers` are those that will scatter the path. */
// @inline
export function prepareLobes(tracer: Tracer, hit: Hit, layer: i32, numbers: v128): void {
  const point = tracer.point;
  const model = meshOf(hit.slot).material.model;
  tracer.crossingGap = length(sub(point.clearPosition, point.position));
  copyMedia(tracer.beyond, tracer.path.media);
  if (model == MODEL_LAMBERT || model == MODEL_HALF_LAMBERT || model == MODEL_UNLIT) {
    setFrame(tracer.bsdf, point.normal, splat(0), 0);
    tracer.scattering.passed = splat(0);
    tracer.scattering.makeMatte(saturate(point.baseColor));
  } else {
    prepareGltfLobes(tracer, hit, layer, numbers);
  }
}
