// Punctual lights on a batch of texels. Each texel has a budget of shadow rays, shared out by what each light would
// give: a strong light gets several, and weak ones take turns for one. So hundreds of lights cost little more than ten.

import { BakeJob, Light, MODEL_LAMBERT, TEXEL_COVERED } from '../../build/shared';
import { add, div, mad, splat } from '../lanes';
import { jitteredOrigin, texelAt, texelFlags } from '../lightmap/texel';
import { BAKE_TILE_BYTES, bakeTile } from '../lightmap/tile';
import { goldenRatioSample, random, seedRandom } from '../sampling/random';
import { BATCH_BYTES, BATCH_POINTS, laneOf, Packet, prepare, ShadingBatch } from '../shading/batch';
import { mayReach, measureBounds } from '../shading/culling';
import { findIncidentLight } from '../shading/incident';
import { SurfacePoint, shadowOrigin } from '../surface/point';
import { receivesShadow } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { RAY_BYTES, Ray } from '../trace/ray';
import { lightVisibility } from '../transport/visibility';
import { dot, length, loadStrided, luminance, scale, storeStrided, withW, wOf } from '../vector';

/** What is kept of a texel beside its lane in the batch. */
@unmanaged
class QueuedTexel {
  faceNormal: v128;
  bulge: v128;
  texel: i32;
  out: usize;
  /** The luminance from all lights without shadows, and how much of a turn the weak ones have earned. */
  total: f32;
  credit: f32;
  receivesShadow: bool;
}

const QUEUED_TEXEL_BYTES: usize = 64;
const BATCH_OFFSET: usize = RAY_BYTES;
const LIST_OFFSET: usize = BATCH_OFFSET + BATCH_BYTES;

/** A light's first rays tell whether the texel is on a shadow's edge. Only then does it get the rest. */
const FIRST_RAYS = 4;
const MAX_RAYS = 16;

// @inline
function queuedAt(list: usize, index: i32): QueuedTexel {
  return changetype<QueuedTexel>(list + <usize>index * QUEUED_TEXEL_BYTES);
}

function enqueueTexel(
  job: BakeJob,
  batch: ShadingBatch,
  list: usize,
  texel: i32,
  point: SurfacePoint,
  shadowed: bool,
  out: usize,
): void {
  const lane = laneOf(batch, batch.count);
  const queued = queuedAt(list, batch.count++);
  storeStrided(lane + offsetof<Packet>('positionX'), 16, texelAt(job.positions, texel));
  storeStrided(lane + offsetof<Packet>('normalX'), 16, point.normal);
  seedRandom(texel, job.seed);
  queued.faceNormal = point.faceNormal;
  // Bad normals on a large triangle would otherwise lift rays through a wall.
  queued.bulge = scale(
    point.bulge,
    min<f32>(wOf(texelAt(job.normals, texel)) / max<f32>(length(point.bulge), 1e-30), 1),
  );
  queued.texel = texel;
  queued.out = out;
  queued.receivesShadow = shadowed;
  queued.total = 0;
  queued.credit = random();
}

function meanVisibility(job: BakeJob, ray: Ray, light: Light, queued: QueuedTexel, toLight: v128, rays: i32): v128 {
  if (!queued.receivesShadow) return splat(1);
  const first = min(rays, FIRST_RAYS);
  let sum = splat(0);
  let count = 0;
  for (; count < rays; count++) {
    if (count == first && (wOf(sum) == 0 || wOf(sum) == <f32>first)) break;
    // The first four are at the corners, where an edge shows soonest.
    const corner = count < FIRST_RAYS && rays >= FIRST_RAYS;
    const u: f32 = corner ? 0.125 + 0.75 * <f32>(count & 1) : rays == 1 ? 0.5 : goldenRatioSample(count, 0.5);
    const v: f32 = corner
      ? 0.125 + 0.75 * <f32>(count >> 1)
      : (<f32>(count % max(rays - FIRST_RAYS, 1)) + 0.5) / <f32>max(rays - FIRST_RAYS, 1);
    const start = jitteredOrigin(job, queued.texel, queued.faceNormal, u, v);
    const origin = shadowOrigin(start, queued.faceNormal, queued.bulge, toLight);
    sum = add(sum, lightVisibility(job.transport.root, ray, origin, light));
  }
  return div(sum, splat(<f32>count));
}

/** Adds irradiance to each waiting texel's result, with the variance of its luminance in the fourth lane. */
function flushTexels(job: BakeJob, batch: ShadingBatch, list: usize, ray: Ray): void {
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
        const queued = queuedAt(list, index);
        if (sweep == 0) {
          queued.total += received * brightness;
          continue;
        }
        // With few lights, each gets a ray however weak it is, as the strong ones may be in shadow.
        const due = max<f32>(
          (<f32>job.samples * received * brightness) / queued.total,
          <f32>job.samples / <f32>scene.lightCount / 4,
        );
        if (due < 1) queued.credit += due;
        if (due < 1 && queued.credit < 1) continue;
        if (due < 1) queued.credit -= 1;
        const rays = texelFlags(job, queued.texel) & TEXEL_COVERED ? 1 : min(<i32>ceil<f32>(due), MAX_RAYS);
        const weights = div(
          scale(meanVisibility(job, ray, light, queued, toLight, rays), received),
          splat(min<f32>(due, 1)),
        );
        const weight = wOf(weights);
        const sum = mad(light.color, scale(weights, Mathf.PI), v128.load(queued.out));
        v128.store(queued.out, withW(sum, wOf(sum) + weight * weight * brightness * brightness * max<f32>(1 - due, 0)));
      }
    }
  }
  batch.count = 0;
}

/** At this integrator's address lie its working ray, a batch, and a list of the batch's texels. */
@unmanaged
class DirectIntegrator {
  get batch(): ShadingBatch {
    return changetype<ShadingBatch>(changetype<usize>(this) + BATCH_OFFSET);
  }

  bakeTexel(job: BakeJob, texel: i32, hit: Hit, point: SurfacePoint, out: usize): void {
    enqueueTexel(job, this.batch, changetype<usize>(this) + LIST_OFFSET, texel, point, receivesShadow(hit.slot), out);
    if (this.batch.count == BATCH_POINTS) this.flush(job);
  }

  flush(job: BakeJob): void {
    flushTexels(job, this.batch, changetype<usize>(this) + LIST_OFFSET, changetype<Ray>(this));
  }
}

export function directScratchBytes(): usize {
  return BAKE_TILE_BYTES + LIST_OFFSET + <usize>BATCH_POINTS * QUEUED_TEXEL_BYTES;
}

export function directTile(job: BakeJob, scratch: usize, tile: i32): void {
  const integrator = changetype<DirectIntegrator>(scratch + BAKE_TILE_BYTES);
  memory.fill(changetype<usize>(integrator.batch), 0, BATCH_BYTES);
  bakeTile<DirectIntegrator>(job, scratch, tile);
  integrator.flush(job);
}
