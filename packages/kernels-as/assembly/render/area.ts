// An area light, with its shadow, on the points of a queue.

import { Light, RenderJob } from '../../build/shared';
import { AmbientLight } from '../bsdf/environment';
import { mad, mul, sub } from '../lanes';
import { addAreaLight, areaWindow, formFactor, reflectAreaLight } from '../shading/area';
import { BATCH_POINTS, laneOf, Packet, ShadingBatch } from '../shading/batch';
import { Ray } from '../trace/ray';
import { loadStrided, luminance, normalizeOr, scale } from '../vector';
import { queuedBsdf } from './layers';
import { receiverOf, visibilityFrom } from './receiver';

export function lightWithArea(job: RenderJob, queue: ShadingBatch, light: Light, ray: Ray): void {
  for (let index = 0; index < queue.count; index++) {
    const lane = laneOf(queue, index);
    const offset = sub(light.position, loadStrided(lane + offsetof<Packet>('positionX'), 16));
    const window = areaWindow(light, offset);
    if (window <= 0) continue;
    const normal = loadStrided(lane + offsetof<Packet>('normalX'), 16);
    const share = formFactor(light, offset, normal);
    if (share <= 0 && !queue.layered) continue;
    const receiver = receiverOf(queue, index);
    const passes = queue.layered && queuedBsdf(queue, index).diffuseTransmission > 0;
    const seen = visibilityFrom(job, receiver, light, normalizeOr(offset, normal), ray, passes);
    const radiance = scale(mul(light.color, seen), Mathf.PI * window);
    receiver.illumination += luminance(radiance) * share;
    if (!queue.layered) {
      addAreaLight(lane, light, offset, share, radiance);
      continue;
    }
    const met = changetype<AmbientLight>(queuedBsdf(queue, BATCH_POINTS));
    const reflected = reflectAreaLight(queuedBsdf(queue, index), light, offset, share, job.dfg, met);
    receiver.radiance = mad(reflected, radiance, receiver.radiance);
  }
}
