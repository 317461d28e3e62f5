// What a path makes of one surface that it meets.

import {
  LAYER_DISPERSION,
  MESH_BLENDED,
  MESH_FRONT_SHADOW_ONLY,
  MESH_GLASS,
  MESH_NO_SHADOW,
  MESH_RECEIVES_SHADOW,
  MESH_SOLID,
  MODEL_UNLIT,
} from '../../build/shared';
import { mad, mul, splat, sub } from '../lanes';
import { tangentOf } from '../sampling/directions';
import { random } from '../sampling/random';
import { opacityAt } from '../surface/attributes';
import { evaluateMaterial } from '../surface/material';
import { locate, measureFootprint } from '../surface/point';
import { flagsOf, hitsFront, meshOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { emitterCosine } from '../transport/patches';
import { visibility } from '../transport/visibility';
import { cross, luminance, maxComponent, scale, unitAxis, withW } from '../vector';
import { SIGNAL_DIRECT, SIGNAL_INDIRECT } from './film';
import { addEmission, addSharedEmission, addUnlit } from './glow';
import { prepareLobes } from './material';
import { crossFace } from './media';
import { scatter } from './scatter';
import { FOR_SCATTERING, Tracer } from './tracer';

/** A picture stops being sharp where its blur is this many times the width that textures are filtered over. */
const SHARP_WIDTHS: f32 = 3;

/**
 * Whether a path that stands for lighting passes a surface, as a shadow ray would. Where only the back of one lets light
 * in, it passes if the sky lies beyond, and else takes the light that the surface bounces.
 */
// @inline
function letsLightIn(tracer: Tracer, hit: Hit): bool {
  const path = tracer.path;
  const flags = flagsOf(hit.slot);
  if (!(flags & MESH_FRONT_SHADOW_ONLY) || !hitsFront(hit.slot, path.direction)) return (flags & MESH_NO_SHADOW) != 0;
  return maxComponent(visibility(tracer.scene.root, tracer.shadowRay, path.origin, path.direction, f32.MAX_VALUE)) > 0;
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
  const ignored = path.diffuse && letsLightIn(tracer, hit);
  const lit = path.bounces <= tracer.job.bounces && !ignored;
  const unlit = material.model == MODEL_UNLIT && !path.diffuse;
  const evaluated = lit || unlit || (!ignored && (flags & MESH_GLASS) != 0) || (emits && !emissionWasSampled);
  if (evaluated) {
    locate(point, hit, path.direction);
    evaluateSurface(tracer, hit);
  }
  if (emits && emissionWasSampled) addSharedEmission(tracer, hit, weight);
  else if (emits) addEmission(tracer, hit, weight);
  if (ignored) return;
  if (unlit) addUnlit(tracer, hit, weight);
  if (unlit || !evaluated) {
    path.throughput = sub(path.throughput, weight);
    return;
  }

  const scattering = tracer.scattering;
  const numbers = tracer.numbers(FOR_SCATTERING);
  prepareLobes(tracer, hit, layer, numbers);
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
