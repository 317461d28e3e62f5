// What the renderer keeps of a visible point while it waits in a queue, beside its lane in the queue's batch.

import { Light, RenderJob } from '../../build/shared';
import { mad, mul, splat, sumOfLanes } from '../lanes';
import { fraction, goldenRatioSample } from '../sampling/random';
import { isArea } from '../shading/area';
import { BATCH_BYTES, BATCH_POINTS, ShadingBatch } from '../shading/batch';
import { shadowOrigin } from '../surface/point';
import { RAY_BYTES, Ray } from '../trace/ray';
import { sampleLight } from '../transport/lights';
import { SourceSample } from '../transport/source';
import { lightVisibility, sourceVisibility } from '../transport/visibility';
import { addScaled, dot, scale, unitAxis, withW, xOf } from '../vector';

@unmanaged
export class Receiver {
  clearPosition: v128;
  faceNormal: v128;
  bulge: v128;
  /** The radiance that the batch does not work out: what it emits and, with layers, what it reflects. */
  radiance: v128;
  /** The factor on its radiance, and in the fourth lane the share of its pixel that it covers. */
  weight: v128;
  /** The current light's attenuation in each channel. It differs between them behind tinted glass. */
  attenuation: v128;
  /** The share that it sees of the baked lights of each channel, or −1. */
  shadowMask: v128;
  /** The addresses of its pixel's colour and light meter. */
  pixel: usize;
  meter: usize;
  /** The luminance that a white diffuse surface would have here, and the luminance that it emits. */
  illumination: f32;
  emitted: f32;
  /** With layers, how far behind `clearPosition` a ray to a light on the far side starts. */
  depth: f32;
  layers: i32;
  /** The number of its pixel's sample, and a number in [0, 1) that turns the pixel's pattern of shadow rays. */
  sample: i32;
  turn: f32;
  receivesShadow: bool;
  holdsLights: bool;
  /** Whether its lightmap holds the light that comes through it from behind. */
  holdsFarSide: bool;
}

const RECEIVER_BYTES: usize = 160;
export const QUEUE_BYTES: usize = BATCH_BYTES + <usize>BATCH_POINTS * RECEIVER_BYTES;

// @inline
export function receiverOf(queue: ShadingBatch, index: i32): Receiver {
  return changetype<Receiver>(changetype<usize>(queue) + BATCH_BYTES + <usize>index * RECEIVER_BYTES);
}

/** Adds radiance to a pixel's premultiplied RGBA. The fourth lane of `weight` is the share that it covers. */
// @inline
export function addToPixel(pixel: usize, radiance: v128, weight: v128): void {
  v128.store(pixel, mad(withW(radiance, 1), weight, v128.load(pixel)));
}

/** Whether a light's shadow on a point is baked. */
// @inline
function isMasked(receiver: Receiver, light: Light): bool {
  return light.shadowMaskChannel >= 0 && xOf(receiver.shadowMask) >= 0;
}

/** A pixel sends this many rays to a light that has a size, shared among its samples. */
const SOFT_SHADOW_RAYS: i32 = 16;

/** Rays to the part of a light that has set are left out, and with none left the result is −1. A SourceSample follows `ray`. */
function softVisibility(job: RenderJob, receiver: Receiver, light: Light, origin: v128, side: v128, ray: Ray): v128 {
  const source = changetype<SourceSample>(changetype<usize>(ray) + RAY_BYTES);
  const rays = max(SOFT_SHADOW_RAYS / job.sampleCount, 1);
  let sum = splat(0);
  let total: f32 = 0;
  for (let i = 0; i < rays; i++) {
    const index = i * job.sampleCount + receiver.sample;
    const u = (<f32>index + fraction(64 * receiver.turn)) / <f32>(rays * job.sampleCount);
    sampleLight(light, origin, u, goldenRatioSample(index, receiver.turn), source);
    const cosine = dot(side, source.direction);
    if (!(cosine > 0)) continue;
    sum = addScaled(sum, sourceVisibility(job.root, ray, source, origin, origin), cosine);
    total += cosine;
  }
  return total > 0 ? scale(sum, 1 / total) : splat(-1);
}

/** The share of a light that a point sees. With `passes`, a light behind the surface is looked for from its far side. */
// @inline
export function visibilityFrom(
  job: RenderJob,
  receiver: Receiver,
  light: Light,
  toLight: v128,
  ray: Ray,
  passes: bool = false,
): v128 {
  if (!(light.layers & receiver.layers)) return splat(0);
  if (isMasked(receiver, light)) return splat(sumOfLanes(mul(receiver.shadowMask, unitAxis(light.shadowMaskChannel))));
  if (!(light.shadowStrength > 0 && receiver.receivesShadow)) return splat(1);
  const behind = passes && dot(receiver.faceNormal, toLight) < 0;
  const origin = behind
    ? addScaled(receiver.clearPosition, receiver.faceNormal, -receiver.depth)
    : shadowOrigin(receiver.clearPosition, receiver.faceNormal, receiver.bulge, toLight);
  if (light.radius > 0 || isArea(light)) {
    const seen = softVisibility(job, receiver, light, origin, scale(receiver.faceNormal, behind ? -1 : 1), ray);
    if (xOf(seen) >= 0) return seen;
    // The form factor has already left out the part that has set.
    if (isArea(light)) return splat(1);
  }
  return lightVisibility(job.root, ray, origin, light);
}
