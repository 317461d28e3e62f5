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
import { lobesOf } from '../bsdf/bsdf';
import { AmbientLight } from '../bsdf/environment';
import { BSDF_BYTES, Bsdf } from '../bsdf/surface';
import { mad, mul } from '../lanes';
import { BATCH_POINTS, laneOf, Packet, ShadingBatch } from '../shading/batch';
import { reflectSource, sourceSine } from '../shading/widening';
import { Ray } from '../trace/ray';
import { dot, loadStrided, luminance, maxComponent, scale } from '../vector';
import { QUEUE_BYTES, receiverOf, visibilityFrom } from './receiver';

/** Its points' BSDFs follow the queue, and then the light that one of them meets. */
export const LAYERED_QUEUE_BYTES: usize = QUEUE_BYTES + <usize>BATCH_POINTS * BSDF_BYTES + offsetof<AmbientLight>();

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
    const reflected = reflectSource(
      lobes,
      bsdf,
      toLight,
      sourceSine(light, loadStrided(lane + offsetof<Packet>('positionX'), 16)),
    );
    const NoL = dot(bsdf.normal, toLight);
    if (NoL <= 0 && (maxComponent(reflected) <= 0 || (inLightmap && receiver.holdsFarSide))) continue;

    const seen = visibilityFrom(job, receiver, light, toLight, ray, (lobes & FAR_SIDE_LOBES) != 0);
    const arriving = scale(mul(light.color, seen), attenuation);
    receiver.radiance = mad(reflected, arriving, receiver.radiance);
    if (!inLightmap) receiver.illumination += luminance(arriving) * max<f32>(NoL, -NoL * bsdf.diffuseTransmission);
  }
}
