// Follows one sample of a pixel, with every path that branches from it.

import { MESH_SOLID } from '../../build/shared';
import { extinctionOf } from '../bsdf/volume';
import { add, exp2, mul, splat } from '../lanes';
import { aimAtPixel } from '../render/camera';
import { fogFactor } from '../render/fog';
import { flagsOf, hitsFront, meshOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { COINCIDENT, hitOf, layerOf, MAX_LAYERS } from '../trace/ray';
import { traceVisible } from '../trace/traverse';
import { dot, length, maxComponent, scale, withW, xOf, yOf } from '../vector';
import { leaveScene } from './escape';
import { SIGNAL_DIRECT } from './film';
import { copyMedia, crossFace, indexOfMedium, innermost, Media } from './media';
import { PATH_BYTES } from './path';
import { findLights } from './sources';
import { meetSurface } from './surface';
import { FOR_PIXEL, Tracer } from './tracer';

/** Fog hides what is seen sharply, as it does in real time. It scatters no light of the scene's. */
function crossFog(tracer: Tracer, end: f32): void {
  const path = tracer.path;
  const render = tracer.render;
  const depthPerUnit = dot(tracer.view, render.forward);
  const before: f32 = path.fogged ? fogFactor(render, (path.travelled + path.near) * depthPerUnit) : 1;
  const kept = min<f32>(fogFactor(render, (path.travelled + end) * depthPerUnit) / max<f32>(before, 1e-30), 1);
  tracer.sums.sharp = add(tracer.sums.sharp, withW(scale(mul(path.throughput, render.fogColor), 1 - kept), 0));
  // A path that had nothing left would not cover its pixel.
  path.throughput = mul(path.throughput, withW(splat(max<f32>(kept, 1e-6)), 1));
  path.fogged = true;
}

/** Takes the path on to a surface, through the solid that it is in. Returns whether any of it gets past. */
function reach(tracer: Tracer, hit: Hit, layer: i32): bool {
  const path = tracer.path;
  if (path.media.count) {
    const left = exp2(scale(extinctionOf(innermost(path.media)), min<f32>(path.near - hit.t, 0)));
    path.throughput = mul(path.throughput, left);
  }
  if (tracer.render.foggy && path.guiding && !tracer.job.metering) crossFog(tracer, hit.t);
  path.near = hit.t;
  tracer.layers = meshOf(hit.slot).layers;
  meetSurface(tracer, hit, layer, hit.t * (1 - COINCIDENT));
  return maxComponent(path.throughput) > 0;
}

/** Follows the path along its straight line. A view passes through the backs of single-sided surfaces, and light does not. */
function walk(tracer: Tracer): void {
  const path = tracer.path;
  const ray = tracer.ray;
  const solid = hitOf(ray);
  // A path that starts part of the way along has been dispersed, and found its lights before that.
  if (path.depth > 0 && path.near == 0) findLights(tracer);
  ray.origin = path.origin;
  ray.direction = path.direction;
  ray.far = path.far;
  for (ray.near = path.near; ; ray.near = path.near * (1 + COINCIDENT)) {
    traceVisible(tracer.scene.root, ray, path.depth == 0 || path.throughGlass);
    const limit = solid.slot ? solid.t * (1 + COINCIDENT) : ray.far;
    let layer = 0;
    for (; layer < ray.layerCount && layerOf(ray, layer).t <= limit; layer++) {
      if (!reach(tracer, layerOf(ray, layer), layer)) return;
    }
    if (layer == MAX_LAYERS) continue;
    if (!solid.slot) break;
    if (!reach(tracer, solid, layer)) return;
  }
  leaveScene(tracer);
}

/** Lists the solids that a ray from the eye leaves without having entered them, innermost first. */
function listLeft(tracer: Tracer, direction: v128, left: Media): void {
  const ray = tracer.ray;
  const entered = tracer.path.media;
  entered.count = left.count = 0;
  ray.origin = tracer.render.eye;
  ray.direction = direction;
  ray.near = 0;
  ray.far = f32.MAX_VALUE;
  do {
    traceVisible(tracer.scene.root, ray, false);
    const end = hitOf(ray).slot ? hitOf(ray).t : ray.far;
    ray.near = end;
    for (let i = 0; i < ray.layerCount && layerOf(ray, i).t <= end; i++) {
      const slot = layerOf(ray, i).slot;
      if (!(flagsOf(slot) & MESH_SOLID)) continue;
      const material = meshOf(slot).material;
      const entering = hitsFront(slot, direction);
      if (entering || indexOfMedium(entered, material) >= 0) crossFace(entered, material, entering);
      else crossFace(left, material, true);
    }
    ray.near *= 1 + COINCIDENT;
  } while (hitOf(ray).slot);
}

/** Finds the solids that the eye is in. Rays both ways must leave one, since it may have a hole. */
export function findEyeMedia(tracer: Tracer): void {
  const found = tracer.eyeMedia;
  const direction = f32x4(0.267, 0.802, 0.534, 0);
  found.count = 0;
  if (!tracer.job.solids) return;
  listLeft(tracer, direction, tracer.beyond);
  listLeft(tracer, f32x4.neg(direction), found);
  copyMedia(tracer.path.media, found);
  const left = tracer.path.media;
  for (found.count = 0; left.count > 0; left.count--) {
    if (indexOfMedium(tracer.beyond, innermost(left)) >= 0) crossFace(found, innermost(left), true);
  }
}

/** `x` and `y` are the pixel's top left corner, from the centre of the picture. */
export function traceSample(tracer: Tracer, x: f32, y: f32): void {
  const job = tracer.job;
  const path = tracer.path;
  const ray = tracer.ray;
  memory.fill(changetype<usize>(path), 0, PATH_BYTES);
  const within = job.samples > 1 ? tracer.numbers(FOR_PIXEL) : splat(0.5);
  aimAtPixel(tracer.render, ray, x + xOf(within), y + yOf(within));
  const unit = length(ray.direction);
  path.origin = ray.origin;
  path.direction = tracer.view = scale(ray.direction, 1 / unit);
  path.near = ray.near * unit;
  path.far = min<f32>(ray.far * unit, f32.MAX_VALUE);
  path.throughput = splat(1);
  path.width = job.pixelWidth;
  path.spread = job.pixelSpread;
  path.signal = SIGNAL_DIRECT;
  path.channel = -1;
  path.guiding = path.refracts = true;
  copyMedia(path.media, tracer.eyeMedia);
  for (walk(tracer); tracer.waiting > 0; walk(tracer)) tracer.resume();
}
