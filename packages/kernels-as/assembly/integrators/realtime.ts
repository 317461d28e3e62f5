// The picture that WebGL draws. Indirect light is read from the prefiltered environment and from lightmaps.

import { Lightmap, RenderJob } from '../../build/shared';
import { environmentIrradiance, environmentSheen, skyRadiance } from '../environment/lookup';
import { add, splat } from '../lanes';
import { occludedDiffuseLight } from '../render/queue';
import { CAMERA_TILE_BYTES } from '../render/scratch';
import { renderTile } from '../render/tile';
import { lightmapUv } from '../surface/attributes';
import { sampleLightmap } from '../surface/lightmap';
import { SurfacePoint } from '../surface/point';
import { meshOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { addScaled, dot, scale, xOf } from '../vector';

// @inline
function addLightmap(point: SurfacePoint, lightmap: Lightmap, uv: v128): void {
  const baked = sampleLightmap(lightmap.irradiance, uv);
  point.diffuseLight = addScaled(lightmap.holdsSky ? splat(0) : point.diffuseLight, baked, 1 / Mathf.PI);
  if (!lightmap.direct) return;
  const all = dot(point.diffuseLight, splat(Mathf.PI / 3));
  point.directShare = min<f32>(xOf(sampleLightmap(lightmap.direct, uv, 4)) / max<f32>(all, 1e-30), 1);
}

// @inline
function skyIrradiance(job: RenderJob, normal: v128): v128 {
  return job.environment ? add(job.ambient, environmentIrradiance(job.environment, normal)) : job.ambient;
}

@unmanaged
class RealtimeIntegrator {
  // @inline
  startSample(_job: RenderJob, _column: i32, _row: i32, _sample: i32): void {}

  /** Sets the point's diffuse light, and the light that it mirrors from round a direction. */
  gatherIndirect(job: RenderJob, point: SurfacePoint, hit: Hit, mirrored: v128): void {
    point.specularLight = this.mirroredLight(job, point, mirrored, point.roughness);
    point.diffuseLight = skyIrradiance(job, point.normal);
    point.directShare = 0;
    const lightmap = meshOf(hit.slot).lightmap;
    if (lightmap) addLightmap(point, lightmap, lightmapUv(hit.slot, hit.u, hit.v));
  }

  // @inline
  mirroredLight(job: RenderJob, _point: SurfacePoint, mirrored: v128, roughness: f32): v128 {
    return skyRadiance(job.ambient, job.environment, mirrored, roughness);
  }

  /** The light over the sheen lobe, with occlusion. A lightmap has no directions, so there it is the diffuse light. */
  sheenLight(job: RenderJob, point: SurfacePoint, hit: Hit, view: v128): v128 {
    if (!job.environment || meshOf(hit.slot).lightmap) return occludedDiffuseLight(point);
    const radiance = environmentSheen(job.environment, point.normal, view, point.sheenRoughness);
    return scale(add(job.ambient, radiance), point.occlusion);
  }

  /** Irradiance over π on the far side of the surface. */
  // @inline
  farSideLight(job: RenderJob, point: SurfacePoint): v128 {
    return skyIrradiance(job, f32x4.neg(point.normal));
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
