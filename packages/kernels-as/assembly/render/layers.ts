// Points with layers wait in a queue of their own, where each has a BSDF. The batch only finds the light that arrives.

import {
  Light,
  LOBE_DIFFUSE,
  LOBE_DIFFUSE_TRANSMISSION,
  LOBE_SHEEN,
  LOBE_TRANSMISSION,
  MODEL_GLTF,
  RenderJob,
} from '../../build/shared';
import { lobesOf, reflectUnitLight } from '../bsdf/bsdf';
import { BSDF_BYTES, Bsdf } from '../bsdf/surface';
import { mad, mul } from '../lanes';
import { BATCH_POINTS, laneOf, Packet, ShadingBatch } from '../shading/batch';
import { Ray } from '../trace/ray';
import { lightVisibility } from '../transport/visibility';
import { addScaled, dot, loadStrided, luminance, maxComponent, scale } from '../vector';
import { isMasked, QUEUE_BYTES, receiverOf, visibilityFrom } from './receiver';

export const LAYERED_QUEUE_BYTES: usize = QUEUE_BYTES + <usize>BATCH_POINTS * BSDF_BYTES;

const FAR_SIDE_LOBES: i32 = (1 << LOBE_TRANSMISSION) | (1 << LOBE_DIFFUSE_TRANSMISSION);

/** These lobes read a lightmap, and so take nothing more from the lights that it holds. */
const BAKED_LOBES: i32 = (1 << LOBE_DIFFUSE) | (1 << LOBE_SHEEN);

// @inline
export function queuedBsdf(queue: ShadingBatch, index: i32): Bsdf {
  return changetype<Bsdf>(changetype<usize>(queue) + QUEUE_BYTES + <usize>index * BSDF_BYTES);
}

/** Adds the batch's current light, with its shadow, to each point's radiance. */
export function lightLayers(job: RenderJob, queue: ShadingBatch, light: Light, baked: bool, ray: Ray): void {
  for (let index = 0; index < queue.count; index++) {
    const lane = laneOf(queue, index);
    const attenuation = load<f32>(lane, offsetof<Packet>('attenuation'));
    if (attenuation <= 0) continue;
    const toLight = loadStrided(lane + offsetof<Packet>('lightX'), 16);
    const receiver = receiverOf(queue, index);
    const bsdf = queuedBsdf(queue, index);
    const inLightmap = baked && receiver.holdsLights;
    const lobes = lobesOf(MODEL_GLTF, bsdf) & (inLightmap ? ~BAKED_LOBES : ~0);
    const reflected = reflectUnitLight(lobes, bsdf, toLight);
    const NoL = dot(bsdf.normal, toLight);
    if (NoL <= 0 && (maxComponent(reflected) <= 0 || (inLightmap && receiver.holdsFarSide))) continue;

    const behind = receiver.receivesShadow && (lobes & FAR_SIDE_LOBES) != 0 && dot(receiver.faceNormal, toLight) < 0;
    const seen =
      behind && !isMasked(receiver, light)
        ? lightVisibility(job.root, ray, addScaled(receiver.clearPosition, receiver.faceNormal, -receiver.depth), light)
        : visibilityFrom(job, receiver, light, toLight, ray);
    const arriving = scale(mul(light.color, seen), attenuation);
    receiver.radiance = mad(reflected, arriving, receiver.radiance);
    if (!inLightmap) receiver.illumination += luminance(arriving) * max<f32>(NoL, -NoL * bsdf.diffuseTransmission);
  }
}
