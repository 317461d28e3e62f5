// The picture that WebGL draws. Indirect light is read from the prefiltered environment and from lightmaps.

import { Lightmap, RenderJob } from '../../build/shared';
import { environmentIrradiance, skyRadiance } from '../environment/lookup';
import { add, splat } from '../lanes';
import { CAMERA_TILE_BYTES, renderTile } from '../render/tile';
import { lightmapUv } from '../surface/attributes';
import { sampleLightmap } from '../surface/lightmap';
import { SurfacePoint } from '../surface/point';
import { meshOf } from '../trace/bvh';
import { Hit } from '../trace/ray';
import { addScaled, dot, mirrorDirection, xOf } from '../vector';

// @inline
function addLightmap(point: SurfacePoint, lightmap: Lightmap, uv: v128): void {
  const baked = sampleLightmap(lightmap.irradiance, uv);
  point.diffuseLight = addScaled(lightmap.holdsSky ? splat(0) : point.diffuseLight, baked, 1 / Mathf.PI);
  if (!lightmap.direct) return;
  const all = dot(point.diffuseLight, splat(Mathf.PI / 3));
  point.directShare = min<f32>(xOf(sampleLightmap(lightmap.direct, uv, 4)) / max<f32>(all, 1e-30), 1);
}

@unmanaged
class RealtimeIntegrator {
  // @inline
  startSample(_job: RenderJob, _column: i32, _row: i32, _sample: i32): void {}

  gatherIndirect(job: RenderJob, point: SurfacePoint, hit: Hit, view: v128): void {
    const environment = job.environment;
    point.specularLight = skyRadiance(job.ambient, environment, mirrorDirection(view, point.normal), point.roughness);
    point.diffuseLight = environment ? add(job.ambient, environmentIrradiance(environment, point.normal)) : job.ambient;
    point.directShare = 0;
    const lightmap = meshOf(hit.slot).lightmap;
    if (lightmap) addLightmap(point, lightmap, lightmapUv(hit.slot, hit.u, hit.v));
  }

  /** Readings have no noise, so a pixel takes its brightest. */
  // @inline
  meter(earlier: f32, reading: f32, _weight: f32): f32 {
    return max<f32>(earlier, reading);
  }
}

export function realtimeScratchBytes(): usize {
  return CAMERA_TILE_BYTES;
}

export function realtimeTile(job: RenderJob, scratch: usize, tile: i32): void {
  renderTile<RealtimeIntegrator>(job, scratch, tile);
}
