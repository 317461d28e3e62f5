// Punctual lights on a batch of texels. Each texel has a budget of shadow rays, shared out by what each light would
// give: a strong light gets several, and weak ones take turns for one. So hundreds of lights cost little more than ten.

import { BakeJob, Light, MODEL_LAMBERT, TEXEL_COVERED } from '../../build/shared';
import { BATCH_POINTS, laneOf, Packet, prepare, ShadingBatch } from '../shading/batch';
import { mayReach, measureBounds } from '../shading/culling';
import { findIncidentLight } from '../shading/incident';
import { SurfacePoint, shadowOrigin } from '../surface/point';
import { Ray } from '../trace/ray';
import { golden, random, seedRandom } from '../transport/random';
import { lightVisibility } from '../transport/sources';
import { addScaled, dot, length, loadStrided, luminance, scale, storeStrided, withW, wOf } from '../vector';
import { jittered, texelAt, texelFlags } from './texel';

/** What is kept of a texel beside its lane in the batch. */
@unmanaged
class Pending {
  faceNormal: v128;
  bulge: v128;
  texel: i32;
  out: usize;
  /** The luminance from all lights without shadows, and how much of a turn the weak ones have earned. */
  total: f32;
  credit: f32;
  receivesShadow: bool;
}

const PENDING_BYTES: usize = 64;
export const PENDING_LIST_BYTES: usize = <usize>BATCH_POINTS * PENDING_BYTES;

/** A light's first rays tell whether the texel is on a shadow's edge. Only then does it get the rest. */
const FIRST_RAYS = 4;
const MAX_RAYS = 16;

// @inline
function pendingAt(list: usize, index: i32): Pending {
  return changetype<Pending>(list + <usize>index * PENDING_BYTES);
}

export function enqueueTexel(
  job: BakeJob,
  batch: ShadingBatch,
  list: usize,
  texel: i32,
  point: SurfacePoint,
  receivesShadow: bool,
  out: usize,
): void {
  const lane = laneOf(batch, batch.count);
  const pending = pendingAt(list, batch.count++);
  storeStrided(lane + offsetof<Packet>('positionX'), 16, texelAt(job.positions, texel));
  storeStrided(lane + offsetof<Packet>('normalX'), 16, point.normal);
  seedRandom(texel, job.seed);
  pending.faceNormal = point.faceNormal;
  // Bad normals on a large triangle would otherwise lift rays through a wall.
  pending.bulge = scale(
    point.bulge,
    min<f32>(wOf(texelAt(job.normals, texel)) / max<f32>(length(point.bulge), 1e-30), 1),
  );
  pending.texel = texel;
  pending.out = out;
  pending.receivesShadow = receivesShadow;
  pending.total = 0;
  pending.credit = random();
}

function meanVisibility(job: BakeJob, ray: Ray, light: Light, pending: Pending, toLight: v128, rays: i32): f32 {
  if (!pending.receivesShadow) return 1;
  const first = min(rays, FIRST_RAYS);
  let sum: f32 = 0;
  let count = 0;
  for (; count < rays; count++) {
    if (count == first && (sum == 0 || sum == <f32>first)) break;
    // The first four are at the corners, where an edge shows soonest.
    const corner = count < FIRST_RAYS && rays >= FIRST_RAYS;
    const u: f32 = corner ? 0.125 + 0.75 * <f32>(count & 1) : rays == 1 ? 0.5 : golden(count, 0.5);
    const v: f32 = corner
      ? 0.125 + 0.75 * <f32>(count >> 1)
      : (<f32>(count % max(rays - FIRST_RAYS, 1)) + 0.5) / <f32>max(rays - FIRST_RAYS, 1);
    const start = jittered(job, pending.texel, pending.faceNormal, u, v);
    sum += lightVisibility(
      job.transport.root,
      ray,
      shadowOrigin(start, pending.faceNormal, pending.bulge, toLight),
      light,
    );
  }
  return sum / <f32>count;
}

/** Adds irradiance to each waiting texel's result, with the variance of its luminance in the fourth lane. */
export function flushTexels(job: BakeJob, batch: ShadingBatch, list: usize, ray: Ray): void {
  if (batch.count == 0) return;
  const scene = job.transport;
  batch.model = MODEL_LAMBERT;
  prepare(batch);
  measureBounds(batch);
  for (let sweep = 0; sweep < 2; sweep++) {
    for (let i = 0; i < scene.lightCount; i++) {
      const light = Light.at(scene.lights, i);
      if (!mayReach(light, batch)) continue;
      findIncidentLight(batch, light);
      const brightness = luminance(light.color) * Mathf.PI;
      for (let index = 0; index < batch.count; index++) {
        const lane = laneOf(batch, index);
        const attenuation = load<f32>(lane, offsetof<Packet>('attenuation'));
        if (attenuation <= 0) continue;
        const toLight = loadStrided(lane + offsetof<Packet>('lightX'), 16);
        const received = attenuation * dot(loadStrided(lane + offsetof<Packet>('normalX'), 16), toLight);
        if (received * brightness <= 0) continue;
        const pending = pendingAt(list, index);
        if (sweep == 0) {
          pending.total += received * brightness;
          continue;
        }
        // With few lights, each gets a ray however weak it is, as the strong ones may be in shadow.
        const due = max<f32>(
          (<f32>job.samples * received * brightness) / pending.total,
          <f32>job.samples / <f32>scene.lightCount / 4,
        );
        if (due < 1) pending.credit += due;
        if (due < 1 && pending.credit < 1) continue;
        if (due < 1) pending.credit -= 1;
        const rays = texelFlags(job, pending.texel) & TEXEL_COVERED ? 1 : min(<i32>ceil<f32>(due), MAX_RAYS);
        const weight = (received * meanVisibility(job, ray, light, pending, toLight, rays)) / min<f32>(due, 1);
        const sum = addScaled(v128.load(pending.out), light.color, weight * Mathf.PI);
        v128.store(
          pending.out,
          withW(sum, wOf(sum) + weight * weight * brightness * brightness * max<f32>(1 - due, 0)),
        );
      }
    }
  }
  batch.count = 0;
}
