// The irradiance on a lightmap's texels from the sky, from emitters and from bounces: all but punctual lights.

import { BakeJob } from '../../build/shared';
import { meanOverLattice } from '../lightmap/lattice';
import { jitteredOrigin } from '../lightmap/texel';
import { BAKE_TILE_BYTES, bakeTile } from '../lightmap/tile';
import { random } from '../sampling/random';
import { SurfacePoint } from '../surface/point';
import { Hit } from '../trace/hit';
import { BOUNCE_BYTES, sampleIrradiance } from '../transport/bounces';

/** This integrator has no fields, and uses its address as a path's working memory. */
@unmanaged
class IndirectIntegrator {
  // @inline
  estimate(job: BakeJob, texel: i32, point: SurfacePoint, origin: v128, u: f32, v: f32): v128 {
    // A sun in the sky casts sharp shadows, whose edges are smoothed by starting its rays all over the texel.
    const sourceOrigin = job.transport.brightCount ? jitteredOrigin(job, texel, point.faceNormal, v, random()) : origin;
    return sampleIrradiance(job.transport, changetype<usize>(this), point, origin, sourceOrigin, u, v, job.bounces);
  }

  bakeTexel(job: BakeJob, texel: i32, _hit: Hit, point: SurfacePoint, out: usize): void {
    v128.store(out, meanOverLattice<IndirectIntegrator>(this, job, texel, point));
  }
}

export function indirectScratchBytes(): usize {
  return BAKE_TILE_BYTES + BOUNCE_BYTES;
}

export function indirectTile(job: BakeJob, scratch: usize, tile: i32): void {
  bakeTile<IndirectIntegrator>(job, scratch, tile);
}
