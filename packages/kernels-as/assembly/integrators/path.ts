// The picture with bounces. Each camera sample traces one diffuse and one glossy path for its indirect light.

import { RenderJob } from '../../build/shared';
import { skyRadiance } from '../environment/lookup';
import { splat, sub } from '../lanes';
import { CAMERA_TILE_BYTES, renderTile } from '../render/tile';
import { aboveFace, fromLocal, sphericalDirection } from '../sampling/directions';
import { goldenRatioSample, random, seedRandom } from '../sampling/random';
import { SurfacePoint } from '../surface/point';
import { Hit } from '../trace/ray';
import { PATH_BYTES, sampleIrradiance, traceRadiance } from '../transport/bounces';
import { clampedSkyRadiance } from '../transport/sources';
import { addScaled, mirrorDirection, scale, withW, wOf } from '../vector';

/** This prime shuffles the strata of `v`, as it shares no factor with any sample count. */
const STRATUM_STEP: i32 = 7919;

const HEADER_BYTES: usize = 16;

/** Draws a direction from the lobe that prefiltering uses: GGX with the view along the mirror direction. */
function samplePrefilterLobe(mirrored: v128, roughness: f32, u: f32, v: f32): v128 {
  const alphaSq = roughness * roughness * roughness * roughness;
  const halfCosineSq: f32 = (1 - u) / (1 + (alphaSq - 1) * u);
  return fromLocal(mirrored, sphericalDirection(abs<f32>(halfCosineSq * 2 - 1), v));
}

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

  gatherIndirect(job: RenderJob, point: SurfacePoint, _hit: Hit, view: v128): void {
    const scene = job.transport;
    const path = changetype<usize>(this) + HEADER_BYTES;
    const origin = point.clearPosition;
    const irradiance = sampleIrradiance(scene, path, point, origin, origin, this.u, this.v, job.bounces);
    point.diffuseLight = scale(irradiance, 1 / Mathf.PI);
    point.directShare = 0;

    const mirrored = mirrorDirection(view, point.normal);
    const direction = aboveFace(samplePrefilterLobe(mirrored, point.roughness, random(), random()), point.faceNormal);
    const found = traceRadiance(scene, path, origin, direction, 0, job.bounces);
    // Where the ray gets out, the prefiltered sky stands in for the one texel that it met, and has no noise.
    const sky = skyRadiance(job.ambient, job.environment, mirrored, point.roughness);
    const radiance = addScaled(found, sub(sky, clampedSkyRadiance(scene, direction)), wOf(found));
    point.specularLight = f32x4.pmax(withW(radiance, 0), splat(0));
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
