// Punctual lights on a batch of texels. Each texel has a budget of shadow rays, shared out by what each light would
// give: a strong light gets several, and weak ones take turns for one. So hundreds of lights cost little more than ten.

import { BakeJob, Light, MESH_GLASS, MODEL_LAMBERT, TEXEL_COVERED } from '../../build/shared';
import { div, mad, splat } from '../lanes';
import { meanVisibility, SHADOWS_BYTES, ShadowedTexel } from '../lightmap/shadows';
import { texelAt, texelFlags } from '../lightmap/texel';
import { BAKE_TILE_BYTES, bakeTile } from '../lightmap/tile';
import { random, seedRandom } from '../sampling/random';
import { BATCH_BYTES, BATCH_POINTS, laneOf, Packet, prepare, ShadingBatch } from '../shading/batch';
import { mayReach, measureBounds } from '../shading/culling';
import { findIncidentLight } from '../shading/incident';
import { SurfacePoint } from '../surface/point';
import { flagsOf, meshOf, receivesShadow } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { addScaled, dot, length, loadStrided, luminance, scale, storeStrided, unitAxis, withW, wOf } from '../vector';

/** A texel's result. The fourth lane of its irradiance is the variance of the luminance. */
@unmanaged
class DirectLight {
  irradiance: v128;
  direction: v128;
  shadowMask: v128;
}

/** What is kept of a texel beside its lane in the batch. */
@unmanaged
class QueuedTexel extends ShadowedTexel {
  /** The luminance that the lights of each channel of the mask would give without shadows. */
  unshadowed: v128;
  out: DirectLight;
  /** The luminance from all lights without shadows, and how much of a turn the weak ones have earned. */
  total: f32;
  credit: f32;
  layers: i32;
  receivesShadow: bool;
  /** Glass shows the highlights of lights behind it too, so its mask needs those. */
  glass: bool;
}

const QUEUED_TEXEL_BYTES: usize = 96;
const BATCH_OFFSET: usize = SHADOWS_BYTES;
const LIST_OFFSET: usize = BATCH_OFFSET + BATCH_BYTES;

/** At this integrator's address lie the working memory of its shadow rays, a batch, and a list of the batch's texels. */
@unmanaged
class DirectIntegrator {
  // @inline
  get batch(): ShadingBatch {
    return changetype<ShadingBatch>(changetype<usize>(this) + BATCH_OFFSET);
  }

  // @inline
  queued(index: i32): QueuedTexel {
    return changetype<QueuedTexel>(changetype<usize>(this) + LIST_OFFSET + <usize>index * QUEUED_TEXEL_BYTES);
  }

  bakeTexel(job: BakeJob, texel: i32, hit: Hit, point: SurfacePoint, out: usize): void {
    const lane = laneOf(this.batch, this.batch.count);
    const queued = this.queued(this.batch.count++);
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
    queued.out = changetype<DirectLight>(out);
    queued.receivesShadow = receivesShadow(hit.slot);
    queued.glass = (flagsOf(hit.slot) & MESH_GLASS) != 0;
    queued.unshadowed = splat(0);
    queued.layers = meshOf(hit.slot).layers;
    queued.total = 0;
    queued.credit = random();
    if (this.batch.count == BATCH_POINTS) this.flush(job);
  }

  /** Adds a light to a texel, if it is that light's turn. `cosine` is below 0 for a light behind glass. */
  receive(job: BakeJob, queued: QueuedTexel, light: Light, toLight: v128, attenuation: f32, cosine: f32): void {
    const facing = luminance(light.color) * Mathf.PI * attenuation;
    // With few lights, each gets a ray however weak it is, as the strong ones may be in shadow.
    const due = max<f32>(
      (<f32>job.samples * facing * abs<f32>(cosine)) / queued.total,
      <f32>job.samples / <f32>(job.endLight - job.firstLight) / 4,
    );
    if (due < 1) queued.credit += due;
    if (due < 1 && queued.credit < 1) return;
    if (due < 1) queued.credit -= 1;
    const rays = texelFlags(job, queued.texel) & TEXEL_COVERED ? 1 : <i32>ceil<f32>(due);
    queued.variance = 0;
    const seen = queued.receivesShadow
      ? meanVisibility(job, changetype<usize>(this), light, queued, toLight, rays)
      : splat(1);
    const turns: f32 = 1 / min<f32>(due, 1);
    const whole = facing * abs<f32>(cosine) * turns;
    const out = queued.out;
    queued.unshadowed = addScaled(queued.unshadowed, unitAxis(light.shadowMaskChannel), whole);
    out.shadowMask = addScaled(out.shadowMask, unitAxis(light.shadowMaskChannel), whole * wOf(seen));
    if (cosine < 0) return;
    const variance = whole * whole * (wOf(seen) * wOf(seen) * max<f32>(1 - due, 0) + queued.variance);
    const sum = mad(light.color, scale(seen, attenuation * cosine * turns * Mathf.PI), out.irradiance);
    out.irradiance = withW(sum, wOf(out.irradiance) + variance);
    out.direction = addScaled(out.direction, toLight, facing * turns * wOf(seen));
  }

  /** The first sweep over the lights only adds up what they would give. */
  sweep(job: BakeJob, first: bool): void {
    const batch = this.batch;
    for (let i = job.firstLight; i < job.endLight; i++) {
      const light = Light.at(job.transport.lights, i);
      if (!mayReach(light, batch)) continue;
      findIncidentLight(batch, light);
      const brightness = luminance(light.color) * Mathf.PI;
      for (let index = 0; index < batch.count; index++) {
        const lane = laneOf(batch, index);
        const attenuation = load<f32>(lane, offsetof<Packet>('attenuation'));
        if (attenuation <= 0) continue;
        const toLight = loadStrided(lane + offsetof<Packet>('lightX'), 16);
        const cosine = dot(loadStrided(lane + offsetof<Packet>('normalX'), 16), toLight);
        const queued = this.queued(index);
        const received = brightness * attenuation * (queued.glass ? abs<f32>(cosine) : cosine);
        if (received <= 0 || !(light.layers & queued.layers)) continue;
        if (first) queued.total += received;
        else this.receive(job, queued, light, toLight, attenuation, cosine);
      }
    }
  }

  flush(job: BakeJob): void {
    const batch = this.batch;
    if (batch.count == 0) return;
    batch.model = MODEL_LAMBERT;
    prepare(batch);
    measureBounds(batch);
    this.sweep(job, true);
    this.sweep(job, false);
    for (let index = 0; index < batch.count; index++) {
      const queued = this.queued(index);
      queued.out.shadowMask = div(queued.out.shadowMask, f32x4.pmax(queued.unshadowed, splat(1e-37)));
    }
    batch.count = 0;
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
