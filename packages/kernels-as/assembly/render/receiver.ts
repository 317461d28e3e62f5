// What the renderer keeps of a visible point while it waits in a queue, beside its lane in the queue's batch.

import { Light, RenderJob } from '../../build/shared';
import { mad, mul, splat, sumOfLanes } from '../lanes';
import { BATCH_BYTES, BATCH_POINTS, ShadingBatch } from '../shading/batch';
import { shadowOrigin } from '../surface/point';
import { Ray } from '../trace/ray';
import { lightVisibility } from '../transport/visibility';
import { unitAxis, withW, xOf } from '../vector';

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
  receivesShadow: bool;
  holdsLights: bool;
  /** Whether its lightmap holds the light that comes through it from behind. */
  holdsFarSide: bool;
}

const RECEIVER_BYTES: usize = 144;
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
export function isMasked(receiver: Receiver, light: Light): bool {
  return light.shadowMaskChannel >= 0 && xOf(receiver.shadowMask) >= 0;
}

/** The share of a light that the near side of a point sees. */
// @inline
export function visibilityFrom(job: RenderJob, receiver: Receiver, light: Light, toLight: v128, ray: Ray): v128 {
  if (isMasked(receiver, light)) return splat(sumOfLanes(mul(receiver.shadowMask, unitAxis(light.shadowMaskChannel))));
  if (!(light.shadowStrength > 0 && receiver.receivesShadow)) return splat(1);
  return lightVisibility(
    job.root,
    ray,
    shadowOrigin(receiver.clearPosition, receiver.faceNormal, receiver.bulge, toLight),
    light,
  );
}
