// Indirect light in real time, which is read from the prefiltered environment and from lightmaps.

import { Lightmap, RenderJob } from '../../build/shared';
import { environmentIrradiance, environmentSheen, skyRadiance } from '../environment/lookup';
import { add, splat } from '../lanes';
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

// @inline
export function mirroredLight(job: RenderJob, mirrored: v128, roughness: f32): v128 {
  return skyRadiance(job.ambient, job.environment, mirrored, roughness);
}

/** Sets the point's diffuse light, and the light that it mirrors from round a direction. */
export function gatherIndirect(job: RenderJob, point: SurfacePoint, hit: Hit, mirrored: v128): void {
  point.specularLight = mirroredLight(job, mirrored, point.roughness);
  point.diffuseLight = skyIrradiance(job, point.normal);
  point.directShare = 0;
  const lightmap = meshOf(hit.slot).lightmap;
  if (lightmap) addLightmap(point, lightmap, lightmapUv(hit.slot, hit.u, hit.v));
}

// @inline
export function occludedDiffuseLight(point: SurfacePoint): v128 {
  return scale(point.diffuseLight, point.occlusion + (1 - point.occlusion) * point.directShare);
}

/** The light over the sheen lobe, with occlusion. A lightmap has no directions, so there it is the diffuse light. */
export function sheenLight(job: RenderJob, point: SurfacePoint, hit: Hit, view: v128): v128 {
  if (!job.environment || meshOf(hit.slot).lightmap) return occludedDiffuseLight(point);
  const radiance = environmentSheen(job.environment, point.normal, view, point.sheenRoughness);
  return scale(add(job.ambient, radiance), point.occlusion);
}

/** Irradiance over π on the far side of the surface. */
// @inline
export function farSideLight(job: RenderJob, point: SurfacePoint): v128 {
  return skyIrradiance(job, f32x4.neg(point.normal));
}
