// Visible points wait in a queue for their shading model, and are lit a batch at a time.

import { Light, MESH_RECEIVES_SHADOW, Mesh, MODEL_HALF_LAMBERT, RenderJob } from '../../build/shared';
import { add, splat } from '../lanes';
import { BATCH_BYTES, BATCH_POINTS, laneOf, Packet, prepare, ShadingBatch } from '../shading/batch';
import { applyColors, reflectLight } from '../shading/brdf';
import { mayReach, measureBounds } from '../shading/culling';
import { findIncidentLight } from '../shading/incident';
import { reflectIndirect } from '../shading/indirect';
import { SurfacePoint, shadowOrigin } from '../surface/point';
import { Ray } from '../trace/ray';
import { lightVisibility } from '../transport/sources';
import { addScaled, dot, loadStrided, luminance, scale, storeStrided, withW } from '../vector';

/** What the renderer keeps of each point, beside its lane in the batch. */
@unmanaged
class Receiver {
  clearPosition: v128;
  faceNormal: v128;
  bulge: v128;
  emission: v128;
  /** The addresses of its pixel's colour and light meter. */
  pixel: usize;
  meter: usize;
  /** The share of its pixel that the point covers. */
  weight: f32;
  /** The luminance that a white diffuse surface would have here. */
  illumination: f32;
  receivesShadow: bool;
  holdsLights: bool;
}

const RECEIVER_BYTES: usize = 96;
export const QUEUE_BYTES: usize = BATCH_BYTES + <usize>BATCH_POINTS * RECEIVER_BYTES;

// @inline
function receiverOf(queue: ShadingBatch, index: i32): Receiver {
  return changetype<Receiver>(changetype<usize>(queue) + BATCH_BYTES + <usize>index * RECEIVER_BYTES);
}

/** Adds radiance that covers a share of a pixel to its premultiplied RGBA. */
// @inline
export function addToPixel(pixel: usize, radiance: v128, share: f32): void {
  v128.store(pixel, addScaled(v128.load(pixel), withW(radiance, 1), share));
}

/** Traces a ray only from the points that the light would otherwise reach. */
function applyShadows(job: RenderJob, queue: ShadingBatch, light: Light, ray: Ray): void {
  const brightness = luminance(light.color);
  for (let index = 0; index < queue.count; index++) {
    const lane = laneOf(queue, index);
    let attenuation = load<f32>(lane, offsetof<Packet>('attenuation'));
    if (attenuation <= 0) continue;
    const toLight = loadStrided(lane + offsetof<Packet>('lightX'), 16);
    const NoL = dot(loadStrided(lane + offsetof<Packet>('normalX'), 16), toLight);
    // The margin covers a Phong highlight, whose own n·l may round to just above 0.
    if (NoL < -1e-6 && queue.model != MODEL_HALF_LAMBERT) continue;
    const receiver = receiverOf(queue, index);
    if (light.shadowStrength > 0 && receiver.receivesShadow) {
      attenuation *= lightVisibility(
        job.root,
        ray,
        shadowOrigin(receiver.clearPosition, receiver.faceNormal, receiver.bulge, toLight),
        light,
      );
      store<f32>(lane, attenuation, offsetof<Packet>('attenuation'));
    }
    receiver.illumination += brightness * attenuation * max<f32>(NoL, 0);
  }
}

/** Runs after the last baked light, whose diffuse light must not count again where a lightmap holds it. */
function dropBakedDiffuse(queue: ShadingBatch): void {
  for (let index = 0; index < queue.count; index++) {
    const receiver = receiverOf(queue, index);
    if (!receiver.holdsLights) continue;
    storeStrided(laneOf(queue, index) + offsetof<Packet>('diffuseLightR'), 16, splat(0));
    receiver.illumination = luminance(loadStrided(laneOf(queue, index) + offsetof<Packet>('indirectDiffuseR'), 16));
  }
}

/** Lights every waiting point and adds it to its pixel. It overwrites `ray`. */
export function flush<Integrator>(job: RenderJob, integrator: Integrator, queue: ShadingBatch, ray: Ray): void {
  if (queue.count == 0) return;
  prepare(queue);
  measureBounds(queue);
  for (let i = 0; i < job.lightCount; i++) {
    const light = Light.at(job.lights, i);
    if (mayReach(light, queue)) {
      findIncidentLight(queue, light);
      applyShadows(job, queue, light, ray);
      reflectLight(queue, light.color);
    }
    if (i == job.bakedCount - 1) dropBakedDiffuse(queue);
  }
  applyColors(queue);
  reflectIndirect(queue, job.dfg);

  for (let index = 0; index < queue.count; index++) {
    const receiver = receiverOf(queue, index);
    const reflected = loadStrided(laneOf(queue, index) + offsetof<Packet>('radianceR'), 16);
    addToPixel(receiver.pixel, add(reflected, receiver.emission), receiver.weight);
    const reading = max<f32>(receiver.illumination, luminance(receiver.emission));
    store<f32>(receiver.meter, integrator.meter(load<f32>(receiver.meter), reading, receiver.weight));
  }
  queue.count = 0;
}

/** Adds a point to a queue that has room. */
export function enqueue(
  queue: ShadingBatch,
  point: SurfacePoint,
  view: v128,
  mesh: Mesh,
  weight: f32,
  pixel: usize,
  meter: usize,
): void {
  const lane = laneOf(queue, queue.count);
  storeStrided(lane + offsetof<Packet>('positionX'), 16, point.position);
  storeStrided(lane + offsetof<Packet>('normalX'), 16, point.normal);
  storeStrided(lane + offsetof<Packet>('viewX'), 16, view);
  storeStrided(lane + offsetof<Packet>('albedoR'), 16, point.baseColor);
  storeStrided(lane + offsetof<Packet>('dielectricR'), 16, point.specular);
  const unoccluded = point.occlusion + (1 - point.occlusion) * point.directShare;
  storeStrided(lane + offsetof<Packet>('indirectDiffuseR'), 16, scale(point.diffuseLight, unoccluded));
  storeStrided(lane + offsetof<Packet>('indirectSpecularR'), 16, scale(point.specularLight, point.occlusion));
  store<f32>(lane, point.metallic, offsetof<Packet>('metallic'));
  store<f32>(lane, point.roughness, offsetof<Packet>('roughness'));

  const receiver = receiverOf(queue, queue.count++);
  receiver.clearPosition = point.clearPosition;
  receiver.faceNormal = point.faceNormal;
  receiver.bulge = point.bulge;
  receiver.emission = point.emissive;
  receiver.pixel = pixel;
  receiver.meter = meter;
  receiver.weight = weight;
  receiver.illumination = luminance(point.diffuseLight);
  receiver.receivesShadow = (mesh.flags & MESH_RECEIVES_SHADOW) != 0;
  receiver.holdsLights = mesh.lightmap ? mesh.lightmap.holdsLights != 0 : false;
}
