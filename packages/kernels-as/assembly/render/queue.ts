// Visible points wait in a queue for their shading model, and are lit a batch at a time.

import {
  LAYER_DIFFUSE_TRANSMISSION,
  Light,
  MESH_RECEIVES_SHADOW,
  Mesh,
  MODEL_HALF_LAMBERT,
  RenderJob,
  VOLUME_MARGIN,
} from '../../build/shared';
import { add, mul, splat, sub } from '../lanes';
import { isArea } from '../shading/area';
import { laneOf, Packet, prepare, ShadingBatch } from '../shading/batch';
import { applyColors, reflectLight } from '../shading/brdf';
import { mayReach, measureBounds } from '../shading/culling';
import { findIncidentLight } from '../shading/incident';
import { reflectIndirect } from '../shading/indirect';
import { SurfacePoint } from '../surface/point';
import { Ray } from '../trace/ray';
import { dot, length, loadStrided, luminance, scale, storeStrided, unitAxis, xOf, yOf, zOf } from '../vector';
import { occludedDiffuseLight } from './ambient';
import { lightWithArea } from './area';
import { lightLayers } from './layers';
import { addToPixel, Receiver, receiverOf, visibilityFrom } from './receiver';
import { METERS_OFFSET, Sight } from './scratch';

/** Traces a ray only from the points that the light would otherwise reach. Returns whether glass has tinted any. */
function applyShadows(job: RenderJob, queue: ShadingBatch, light: Light, ray: Ray): bool {
  let tinted = false;
  for (let index = 0; index < queue.count; index++) {
    const lane = laneOf(queue, index);
    const attenuation = load<f32>(lane, offsetof<Packet>('attenuation'));
    const receiver = receiverOf(queue, index);
    receiver.attenuation = splat(0);
    if (attenuation <= 0) continue;
    const toLight = loadStrided(lane + offsetof<Packet>('lightX'), 16);
    const NoL = dot(loadStrided(lane + offsetof<Packet>('normalX'), 16), toLight);
    // The margin covers a Phong highlight, whose own n·l may round to just above 0.
    if (NoL < -1e-6 && queue.model != MODEL_HALF_LAMBERT) continue;
    const left = scale(visibilityFrom(job, receiver, light, toLight, ray), attenuation);
    receiver.attenuation = left;
    tinted = tinted || xOf(left) != yOf(left) || xOf(left) != zOf(left);
    store<f32>(lane, xOf(left), offsetof<Packet>('attenuation'));
    receiver.illumination += luminance(mul(light.color, left)) * max<f32>(NoL, 0);
  }
  return tinted;
}

/** A batch has one attenuation for each point, so tinted light is reflected a channel at a time. */
function reflectTintedLight(queue: ShadingBatch, light: Light): void {
  for (let channel = 0; channel < 3; channel++) {
    for (let index = 0; index < queue.count; index++) {
      const attenuation = dot(receiverOf(queue, index).attenuation, unitAxis(channel));
      store<f32>(laneOf(queue, index), attenuation, offsetof<Packet>('attenuation'));
    }
    reflectLight(queue, light, mul(light.color, unitAxis(channel)));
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
export function flush(job: RenderJob, queue: ShadingBatch, ray: Ray): void {
  if (queue.count == 0) return;
  prepare(queue);
  measureBounds(queue);
  for (let i = 0; i < job.lightCount; i++) {
    const light = Light.at(job.lights, i);
    if (isArea(light)) {
      if (mayReach(light, queue)) lightWithArea(job, queue, light, ray);
    } else if (mayReach(light, queue)) {
      findIncidentLight(queue, light);
      if (queue.layered) lightLayers(job, queue, light, i < job.bakedCount, ray);
      else if (applyShadows(job, queue, light, ray)) reflectTintedLight(queue, light);
      else reflectLight(queue, light, light.color);
    }
    if (i == job.bakedCount - 1) dropBakedDiffuse(queue);
  }
  if (!queue.layered) {
    applyColors(queue);
    reflectIndirect(queue, job.dfg);
  }

  for (let index = 0; index < queue.count; index++) {
    const receiver = receiverOf(queue, index);
    const reflected = loadStrided(laneOf(queue, index) + offsetof<Packet>('radianceR'), 16);
    addToPixel(receiver.pixel, add(reflected, receiver.radiance), receiver.weight);
    const reading = max<f32>(receiver.illumination, receiver.emitted);
    store<f32>(receiver.meter, max<f32>(load<f32>(receiver.meter), reading));
  }
  queue.count = 0;
}

/** Adds a point to a queue that has room. */
export function enqueue(
  queue: ShadingBatch,
  point: SurfacePoint,
  view: v128,
  mesh: Mesh,
  weight: v128,
  scratch: usize,
  sight: Sight,
): Receiver {
  const lane = laneOf(queue, queue.count);
  storeStrided(lane + offsetof<Packet>('positionX'), 16, point.position);
  storeStrided(lane + offsetof<Packet>('normalX'), 16, point.normal);
  storeStrided(lane + offsetof<Packet>('viewX'), 16, view);
  storeStrided(lane + offsetof<Packet>('albedoR'), 16, point.baseColor);
  storeStrided(lane + offsetof<Packet>('dielectricR'), 16, point.specular);
  storeStrided(lane + offsetof<Packet>('indirectDiffuseR'), 16, occludedDiffuseLight(point));
  storeStrided(lane + offsetof<Packet>('indirectSpecularR'), 16, scale(point.specularLight, point.occlusion));
  store<f32>(lane, point.metallic, offsetof<Packet>('metallic'));
  store<f32>(lane, point.roughness, offsetof<Packet>('roughness'));

  const receiver = receiverOf(queue, queue.count++);
  receiver.clearPosition = point.clearPosition;
  receiver.faceNormal = point.faceNormal;
  receiver.bulge = point.bulge;
  receiver.radiance = point.emissive;
  receiver.emitted = luminance(point.emissive);
  receiver.pixel = scratch + sight.pixel * 16;
  receiver.meter = scratch + METERS_OFFSET + sight.pixel * 4;
  receiver.sample = sight.sample;
  receiver.turn = sight.turn;
  receiver.layers = mesh.layers;
  receiver.weight = weight;
  receiver.illumination = luminance(point.diffuseLight);
  receiver.receivesShadow = (mesh.flags & MESH_RECEIVES_SHADOW) != 0;
  receiver.holdsLights = mesh.lightmap ? mesh.lightmap.holdsLights != 0 : false;
  receiver.shadowMask = point.shadowMask;
  receiver.holdsFarSide = mesh.geometry.backUvs != 0 && (point.layers & LAYER_DIFFUSE_TRANSMISSION) != 0;
  if (queue.layered)
    receiver.depth = 2 * length(sub(point.clearPosition, point.position)) + VOLUME_MARGIN * point.thickness;
  return receiver;
}
