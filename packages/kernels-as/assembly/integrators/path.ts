// The picture with bounces. Each camera sample traces one diffuse and one glossy path for its indirect light.

import { RenderJob } from '../../build/shared';
import { skyRadiance } from '../environment/lookup';
import { mad, splat, sub } from '../lanes';
import { occludedDiffuseLight } from '../render/queue';
import { CAMERA_TILE_BYTES } from '../render/scratch';
import { renderTile } from '../render/tile';
import { aboveFace, samplePrefilterLobe } from '../sampling/directions';
import { goldenRatioSample, random, seedRandom } from '../sampling/random';
import { crossSurface, SurfacePoint } from '../surface/point';
import { Hit } from '../trace/hit';
import { Ray } from '../trace/ray';
import { PATH_BYTES, sampleIrradiance, traceRadiance } from '../transport/bounces';
import { clampedSkyRadiance } from '../transport/sources';
import { scale, withW, wOf } from '../vector';

/** This prime shuffles the strata of `v`, as it shares no factor with any sample count. */
const STRATUM_STEP: i32 = 7919;

const HEADER_BYTES: usize = 16;

/** A path's working memory follows this integrator's fields. */
@unmanaged
class PathIntegrator {
  /** The pixel's own offset of the sequence that gives `u`. */
  shift: f32;
  /** The point of the unit square that places the current sample's first bounce. */
  u: f32;
  v: f32;

  startSample(job: RenderJob, column: i32, row: i32, sample: i32): void {
    if (sample == 0) {
      seedRandom(column, row);
      this.shift = random();
    }
    this.u = goldenRatioSample(sample, this.shift);
    this.v = (<f32>((sample * STRATUM_STEP) % job.sampleCount) + random()) / <f32>job.sampleCount;
  }

  gatherIndirect(job: RenderJob, point: SurfacePoint, _hit: Hit, mirrored: v128): void {
    point.diffuseLight = this.diffuseLight(job, point);
    point.directShare = 0;
    point.specularLight = this.mirroredLight(job, point, mirrored, point.roughness);
  }

  diffuseLight(job: RenderJob, point: SurfacePoint): v128 {
    const path = changetype<usize>(this) + HEADER_BYTES;
    const origin = point.clearPosition;
    return scale(
      sampleIrradiance(job.transport, path, point, origin, origin, this.u, this.v, job.bounces),
      1 / Mathf.PI,
    );
  }

  mirroredLight(job: RenderJob, point: SurfacePoint, mirrored: v128, roughness: f32): v128 {
    const scene = job.transport;
    const path = changetype<usize>(this) + HEADER_BYTES;
    const direction = aboveFace(samplePrefilterLobe(mirrored, roughness, random(), random()), point.faceNormal);
    const found = traceRadiance(scene, path, point.clearPosition, direction, 0, job.bounces);
    if (wOf(found) == 0) return found;
    // Where the ray gets out, the prefiltered sky stands in for the one texel that it met, and has no noise.
    const sky = skyRadiance(job.ambient, job.environment, mirrored, roughness);
    const radiance = mad(sub(sky, clampedSkyRadiance(scene, direction)), changetype<Ray>(path).transmittance, found);
    return f32x4.pmax(withW(radiance, 0), splat(0));
  }

  // @inline
  sheenLight(_job: RenderJob, point: SurfacePoint, _hit: Hit, _view: v128): v128 {
    return occludedDiffuseLight(point);
  }

  farSideLight(job: RenderJob, point: SurfacePoint): v128 {
    crossSurface(point);
    const light = this.diffuseLight(job, point);
    crossSurface(point);
    return light;
  }

  /** Paths are noisy, so a pixel takes the mean of its readings. */
  // @inline
  meter(earlier: f32, reading: f32, weight: f32): f32 {
    return earlier + reading * weight;
  }
}

export function pathScratchBytes(): usize {
  return CAMERA_TILE_BYTES + HEADER_BYTES + PATH_BYTES;
}

export function pathTile(job: RenderJob, scratch: usize, tile: i32): void {
  renderTile<PathIntegrator>(job, scratch, tile);
}
