// What a path makes of one surface that it meets.

import {
  LAYER_CLEARCOAT,
  LAYER_DISPERSION,
  MESH_BLENDED,
  MESH_FRONT_SHADOW_ONLY,
  MESH_GLASS,
  MESH_NO_SHADOW,
  MESH_RECEIVES_SHADOW,
  MESH_SOLID,
  MODEL_HALF_LAMBERT,
  MODEL_LAMBERT,
  MODEL_UNLIT,
} from '../../build/shared';
import { addBoundary, CROSS_BLURRED, CROSS_REFRACTED, CROSS_STRAIGHT, prepareScattering } from '../bsdf/scattering';
import { coatFresnel, prepareBsdf, setFrame } from '../bsdf/surface';
import { add, mad, mul, saturate, splat, sub } from '../lanes';
import { tangentOf } from '../sampling/directions';
import { random } from '../sampling/random';
import { emissionAt, opacityAt } from '../surface/attributes';
import { evaluateMaterial, unlitColor } from '../surface/material';
import { locate, measureFootprint } from '../surface/point';
import { flagsOf, hitsFront, meshOf } from '../trace/bvh';
import { fitVolumeToMesh, isClear } from '../trace/glass';
import { Hit } from '../trace/hit';
import { COINCIDENT, hitOf, layerOf } from '../trace/ray';
import { emitterCosine, emitterPdf } from '../transport/patches';
import {
  addScaled,
  cross,
  dot,
  length,
  luminance,
  maxComponent,
  normalizeOr,
  scale,
  unitAxis,
  withW,
  xOf,
  yOf,
} from '../vector';
import { SIGNAL_DIRECT, SIGNAL_INDIRECT } from './film';
import { SHARP_ALPHA } from './lobes';
import { copyMedia, crossFace, indexOfMedium, innermost, iorOf } from './media';
import { scatter } from './scatter';
import { unsampledShare } from './sources';
import { FOR_SCATTERING, Tracer } from './tracer';

/** A normal that a map or smoothing has turned further from the eye than this cosine is turned back. */
const MIN_VIEW_COSINE: f32 = 0.02;

/** A picture stops being sharp where its blur is this many times the width that textures are filtered over. */
const SHARP_WIDTHS: f32 = 3;

// @inline
function facingView(normal: v128, view: v128): v128 {
  const cosine = dot(normal, view);
  return cosine >= MIN_VIEW_COSINE ? normal : normalizeOr(addScaled(normal, view, MIN_VIEW_COSINE - cosine), view);
}

/** A path that stands for lighting passes what a shadow ray would. */
// @inline
function castsShadow(hit: Hit, direction: v128): bool {
  const flags = flagsOf(hit.slot);
  return !(flags & MESH_NO_SHADOW || (flags & MESH_FRONT_SHADOW_ONLY && hitsFront(hit.slot, direction)));
}

function evaluateSurface(tracer: Tracer, hit: Hit): void {
  const path = tracer.path;
  const material = meshOf(hit.slot).material;
  if (material.channelCount || material.tangentMap) {
    const across = scale(tangentOf(path.direction), path.width + path.spread * hit.t);
    measureFootprint(tracer.point, path.direction, across, cross(path.direction, across));
  }
  evaluateMaterial(tracer.point, hit);
}

/** Adds light that a surface gives off itself. */
function addGlow(tracer: Tracer, hit: Hit, weight: v128, radiance: v128): void {
  const path = tracer.path;
  const sums = tracer.sums;
  if (path.depth == 0) {
    sums.sharp = add(sums.sharp, withW(mul(weight, radiance), 0));
    return;
  }
  tracer.addLight(path.signal, mul(weight, radiance), path.depth);
  if (!path.guiding) return;
  const albedo = mul(weight, saturate(scale(radiance, 1 / tracer.job.white)));
  sums.addGuide(path.signal, albedo, tracer.point.normal, path.travelled + hit.t);
}

function addEmission(tracer: Tracer, hit: Hit, weight: v128): void {
  const path = tracer.path;
  const emission = emissionAt(hit.slot, hit.u, hit.v);
  if (maxComponent(emission) <= 0 || !tracer.scene.emitterTree) return;
  const share = unsampledShare(path, emitterPdf(tracer.scene, hit, path.origin, path.receivingNormal));
  addGlow(tracer, hit, weight, scale(emission, share));
}

/** An unlit colour is one for the screen wherever it is seen sharply, so that exposure leaves it alone there too. */
function addUnlit(tracer: Tracer, hit: Hit, weight: v128): void {
  const color = unlitColor(tracer.point, hit);
  const sums = tracer.sums;
  if (tracer.path.blur >= SHARP_ALPHA) {
    addGlow(tracer, hit, weight, color);
    return;
  }
  sums.sharp = mad(weight, withW(color, 0), sums.sharp);
  sums.unlit = mad(weight, withW(color, 1), sums.unlit);
}

/** Parts a path into its three colours, each of which meets this surface again. A faint one takes one by chance. */
function disperse(tracer: Tracer, near: f32): void {
  const path = tracer.path;
  const all = tracer.mayBranch(path.throughput);
  const first = all ? 0 : <i32>(random() * 3);
  const last = all ? 2 : first;
  for (let channel = first; channel <= last; channel++) {
    const next = tracer.branch();
    next.throughput = mul(path.throughput, scale(withW(unitAxis(channel), 1.0 / 3), all ? 1 : 3));
    next.channel = channel;
    next.near = near;
    next.noisy = path.noisy || !all;
  }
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
function prepareLobes(tracer: Tracer, hit: Hit, layer: i32, numbers: v128): void {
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

/**
 * Adds a surface's light and sends paths on from it, and leaves the path with what goes straight through. `layer` is the
 * surface's place among the ray's layers, and `near` is a distance just short of it.
 */
export function meetSurface(tracer: Tracer, hit: Hit, layer: i32, near: f32): void {
  const path = tracer.path;
  const point = tracer.point;
  const flags = flagsOf(hit.slot);
  const material = meshOf(hit.slot).material;
  if (material.layers & LAYER_DISPERSION && flags & MESH_SOLID && path.refracts && path.channel < 0) {
    disperse(tracer, near);
    path.throughput = splat(0);
    return;
  }
  if (path.guiding && path.blur * hit.t > SHARP_WIDTHS * (path.width + tracer.job.pixelSpread * hit.t)) {
    tracer.sums.addGuide(path.signal, path.throughput, path.surfaceNormal, path.travelled);
    path.guiding = false;
  }

  const opacity: f32 = flags & MESH_BLENDED ? min<f32>(max<f32>(opacityAt(hit.slot, hit.u, hit.v), 0), 1) : 1;
  if (opacity == 0) return;
  let weight = scale(path.throughput, opacity);
  const emits = luminance(material.emissive) > 0 && emitterCosine(hit.slot, path.direction) > 0;
  const emissionWasSampled = path.sampledShare > 0;
  const ignored = path.diffuse && !castsShadow(hit, path.direction);
  const lit = path.bounces <= tracer.job.bounces && !ignored;
  const unlit = material.model == MODEL_UNLIT && !path.diffuse;
  const evaluated = lit || unlit || (!ignored && (flags & MESH_GLASS) != 0) || (emits && !emissionWasSampled);
  if (evaluated) {
    locate(point, hit, path.direction);
    evaluateSurface(tracer, hit);
  }
  if (emits && emissionWasSampled) addEmission(tracer, hit, weight);
  else if (emits) addGlow(tracer, hit, weight, scale(point.emissive, 1 - coatReflectance(tracer)));
  if (ignored) return;
  if (unlit) addUnlit(tracer, hit, weight);
  if (unlit || !evaluated) {
    path.throughput = sub(path.throughput, weight);
    return;
  }

  const scattering = tracer.scattering;
  const numbers = tracer.numbers(FOR_SCATTERING);
  tracer.crossingGap = length(sub(point.clearPosition, point.position));
  copyMedia(tracer.beyond, path.media);
  const model = material.model;
  if (model == MODEL_LAMBERT || model == MODEL_HALF_LAMBERT || model == MODEL_UNLIT) {
    setFrame(tracer.bsdf, point.normal, splat(0), 0);
    scattering.passed = splat(0);
    scattering.makeMatte(saturate(point.baseColor));
  } else {
    prepareLobes(tracer, hit, layer, numbers);
  }
  // A light meter is a white card.
  if (tracer.job.metering && path.depth == 0) scattering.makeMatte(splat(1 - maxComponent(scattering.passed)));

  let through = mad(weight, scattering.passed, sub(path.throughput, weight));
  if (lit && maxComponent(through) > 0 && !tracer.mayBranch(path.throughput)) {
    const chance = min<f32>(1 - opacity * (1 - maxComponent(scattering.passed)), 1);
    const passes = random() < chance;
    through = passes ? scale(through, 1 / chance) : splat(0);
    weight = passes ? splat(0) : scale(weight, 1 / (1 - chance));
    path.noisy = true;
  }
  if (lit && maxComponent(weight) > 0) {
    const signal = path.signal;
    if (signal == SIGNAL_DIRECT && !path.guiding) path.signal = SIGNAL_INDIRECT;
    scatter(tracer, weight, numbers, (flags & MESH_RECEIVES_SHADOW) != 0);
    path.signal = signal;
  }
  path.throughput = through;
  if (flags & MESH_SOLID && maxComponent(scattering.passed) > 0) crossFace(path.media, material, point.side > 0);
}

/** The share of what a surface emits that its coat holds back. */
function coatReflectance(tracer: Tracer): f32 {
  const point = tracer.point;
  return point.layers & LAYER_CLEARCOAT
    ? coatFresnel(point.clearcoat, dot(point.clearcoatNormal, tracer.path.direction))
    : 0;
}
