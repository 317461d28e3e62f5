// Ambient occlusion: the cosine-weighted share of a texel's view that is open within the job's reach.

import { BakeJob } from '../../build/shared';
import { sampleLambert } from '../bsdf/lambert';
import { meanOverLattice } from '../lightmap/lattice';
import { BAKE_TILE_BYTES, bakeTile } from '../lightmap/tile';
import { aboveFace, fromLocal } from '../sampling/directions';
import { SurfacePoint } from '../surface/point';
import { Hit } from '../trace/hit';
import { RAY_BYTES, Ray } from '../trace/ray';
import { visibility } from '../transport/visibility';
import { splatW } from '../vector';

/** This integrator has no fields, and uses its address as its working ray. */
@unmanaged
class OcclusionIntegrator {
  // @inline
  estimate(job: BakeJob, _texel: i32, point: SurfacePoint, origin: v128, u: f32, v: f32): v128 {
    const direction = aboveFace(fromLocal(point.normal, sampleLambert(u, v)), point.faceNormal);
    return splatW(visibility(job.transport.root, changetype<Ray>(this), origin, direction, job.reach));
  }

  bakeTexel(job: BakeJob, texel: i32, _hit: Hit, point: SurfacePoint, out: usize): void {
    v128.store(out, meanOverLattice<OcclusionIntegrator>(this, job, texel, point));
  }
}

export function occlusionScratchBytes(): usize {
  return BAKE_TILE_BYTES + RAY_BYTES;
}

export function occlusionTile(job: BakeJob, scratch: usize, tile: i32): void {
  bakeTile<OcclusionIntegrator>(job, scratch, tile);
}
