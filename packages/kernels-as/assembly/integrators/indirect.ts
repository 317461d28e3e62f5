// The irradiance on a lightmap's texels from the sky, from emitters and from bounces: all but punctual lights.

import { BakeJob } from '../../build/shared';
import { splat } from '../lanes';
import { meanOverLattice } from '../lightmap/lattice';
import { jitteredOrigin } from '../lightmap/texel';
import { BAKE_TILE_BYTES, bakeTile } from '../lightmap/tile';
import { random } from '../sampling/random';
import { SurfacePoint } from '../surface/point';
import { meshOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { BOUNCE_BYTES, gathererIn, sampleIrradiance } from '../transport/bounces';
import { addScaled, dot, luminance, scale } from '../vector';

/** Light from below this cosine counts as if it came from there, or a few grazing rays would decide the direction. */
const MIN_COSINE: f32 = 0.1;

const HEADER_BYTES: usize = 32;

/** A path's working memory follows this integrator. Its result is the irradiance, and then the direction. */
@unmanaged
class IndirectIntegrator {
  direction: v128;
  count: f32;
  layers: i32;

  // @inline
  estimate(job: BakeJob, texel: i32, point: SurfacePoint, origin: v128, u: f32, v: f32): v128 {
    const memory = changetype<usize>(this) + HEADER_BYTES;
    // A sun in the sky casts sharp shadows, whose edges are smoothed by starting its rays all over the texel.
    const sourceOrigin = job.transport.brightCount ? jitteredOrigin(job, texel, point.faceNormal, v, random()) : origin;
    const irradiance = sampleIrradiance(
      job.transport,
      memory,
      point,
      origin,
      sourceOrigin,
      u,
      v,
      job.bounces,
      this.layers,
    );
    for (let i = 0; job.directions && i < gathererIn(memory).arrivalCount; i++) {
      const arrival = gathererIn(memory).arrival(i);
      const cosine = max<f32>(dot(arrival.direction, point.normal), MIN_COSINE);
      this.direction = addScaled(this.direction, arrival.direction, luminance(arrival.irradiance) / cosine);
    }
    this.count++;
    return irradiance;
  }

  bakeTexel(job: BakeJob, texel: i32, hit: Hit, point: SurfacePoint, out: usize): void {
    this.direction = splat(0);
    this.count = 0;
    this.layers = meshOf(hit.slot).layers;
    v128.store(out, meanOverLattice<IndirectIntegrator>(this, job, texel, point));
    if (job.directions) v128.store(out, scale(this.direction, 1 / this.count), 16);
  }
}

export function indirectScratchBytes(): usize {
  return BAKE_TILE_BYTES + HEADER_BYTES + BOUNCE_BYTES;
}

export function indirectTile(job: BakeJob, scratch: usize, tile: i32): void {
  bakeTile<IndirectIntegrator>(job, scratch, tile);
}
