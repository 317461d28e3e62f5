// Indirect light in real time, which is read from the prefiltered environment, from lightmaps and from probes.

import { MAX_RELIEF, MIN_RELIEF_COSINE, RenderJob, UNIT_GAIN_BYTE } from '../../build/shared';
import { environmentIrradiance, environmentSheen, skyRadiance } from '../environment/lookup';
import { add, mad, splat } from '../lanes';
import { bakedReflection } from '../probes/reflections';
import { sampleVolume, VolumeSample } from '../probes/volume';
import { lightmapUv } from '../surface/attributes';
import { nearestBytes, sampleBytes, sampleLightmap } from '../surface/lightmap';
import { SurfacePoint } from '../surface/point';
import { meshOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { addScaled, dot, scale, withW, wOf, xOf, yOf, zOf } from '../vector';

/** Math's function of this name. */
// @inline
function lightmapRelief(towardsLight: v128, normal: v128, mappedNormal: v128, directShare: f32): f32 {
  const facing = dot(towardsLight, normal);
  const turned = (dot(towardsLight, mappedNormal) - facing) / max<f32>(facing, MIN_RELIEF_COSINE);
  return min<f32>(max<f32>(1 + turned + (1 - directShare) * (1 - dot(normal, mappedNormal)), 0), MAX_RELIEF);
}

function addLightmap(job: RenderJob, point: SurfacePoint, hit: Hit): void {
  const mesh = meshOf(hit.slot);
  const lightmap = mesh.lightmap;
  const grid = lightmap.irradiance;
  const uv = lightmapUv(hit.slot, hit.u, hit.v, point.side < 0);
  let baked = scale(sampleLightmap(grid, uv), 1 / Mathf.PI);
  const direct: f32 = lightmap.direct ? (xOf(sampleLightmap(lightmap.direct, uv, 4)) * 3) / Mathf.PI : 0;
  const share = min<f32>(direct / max<f32>(dot(baked, splat(1)), 1e-30), 1);
  point.indirectLight = scale(baked, 1 - share);
  if (lightmap.direction && mesh.material.normalMap) {
    const towardsLight = mad(sampleBytes(lightmap.direction, grid, uv), splat(2), splat(-1));
    baked = scale(baked, lightmapRelief(towardsLight, point.unmappedNormal, point.normal, share));
  }
  point.diffuseLight = lightmap.holdsSky ? baked : add(baked, skyIrradiance(job, point.normal));
  point.directShare = (share * dot(baked, splat(1))) / max<f32>(dot(point.diffuseLight, splat(1)), 1e-30);
  if (lightmap.shadowMask) point.shadowMask = sampleBytes(lightmap.shadowMask, grid, uv);
  if (!lightmap.reflections || !job.probes) return;
  const bytes = nearestBytes(lightmap.reflections, grid, uv);
  const root = (wOf(sampleBytes(lightmap.reflections, grid, uv)) * 255) / UNIT_GAIN_BYTE;
  point.reflections = f32x4(xOf(bytes), yOf(bytes), zOf(bytes) / 255, root * root);
}

// @inline
function skyIrradiance(job: RenderJob, normal: v128): v128 {
  return job.environment ? add(job.ambient, environmentIrradiance(job.environment, normal)) : job.ambient;
}

/** What a mesh with no lightmap gets from the probes, which is left in `sample`, and from any sky that they do not hold. */
function volumeLight(job: RenderJob, position: v128, normal: v128, sample: VolumeSample): v128 {
  sampleVolume(job.probes.volume, position, normal, sample);
  return job.probes.holdsSky ? sample.diffuse : add(sample.diffuse, skyIrradiance(job, normal));
}

/** The light that a point mirrors from round a direction, after `gatherIndirect` has found its probes. */
export function mirroredLight(job: RenderJob, point: SurfacePoint, mirrored: v128, roughness: f32): v128 {
  const probes = job.probes;
  if (xOf(point.reflections) < 0) return skyRadiance(job.ambient, job.environment, mirrored, roughness);
  const baked = bakedReflection(probes, point.reflections, point.position, mirrored, roughness, point.indirectLight);
  return withW(probes.holdsSky ? baked : add(baked, skyRadiance(job.ambient, job.environment, mirrored, roughness)), 0);
}

/** Sets the point's diffuse light, and the light that it mirrors from round a direction. */
export function gatherIndirect(
  job: RenderJob,
  point: SurfacePoint,
  hit: Hit,
  mirrored: v128,
  sample: VolumeSample,
): void {
  point.directShare = 0;
  point.shadowMask = point.reflections = splat(-1);
  if (meshOf(hit.slot).lightmap) {
    addLightmap(job, point, hit);
  } else if (job.probes) {
    point.diffuseLight = volumeLight(job, point.position, point.normal, sample);
    point.indirectLight = sample.diffuse;
    point.reflections = sample.reflections;
  } else {
    point.diffuseLight = skyIrradiance(job, point.normal);
  }
  point.specularLight = mirroredLight(job, point, mirrored, point.roughness);
}

// @inline
export function occludedDiffuseLight(point: SurfacePoint): v128 {
  return scale(point.diffuseLight, point.occlusion + (1 - point.occlusion) * point.directShare);
}

/** The light over the sheen lobe, with occlusion. Baked light is too blurred for that, so there it is the diffuse light. */
export function sheenLight(job: RenderJob, point: SurfacePoint, hit: Hit, view: v128): v128 {
  if (!job.environment || job.probes || meshOf(hit.slot).lightmap) return occludedDiffuseLight(point);
  const radiance = environmentSheen(job.environment, point.normal, view, point.sheenRoughness);
  return scale(add(job.ambient, radiance), point.occlusion);
}

/** Irradiance over π on the far side of the surface. */
export function farSideLight(job: RenderJob, point: SurfacePoint, hit: Hit, sample: VolumeSample): v128 {
  const mesh = meshOf(hit.slot);
  const normal = f32x4.neg(point.normal);
  if (!mesh.lightmap && job.probes) return volumeLight(job, point.position, normal, sample);
  if (!mesh.lightmap || !mesh.geometry.backUvs) return skyIrradiance(job, normal);
  const baked = sampleLightmap(mesh.lightmap.irradiance, lightmapUv(hit.slot, hit.u, hit.v, point.side > 0));
  return addScaled(mesh.lightmap.holdsSky ? splat(0) : skyIrradiance(job, normal), baked, 1 / Mathf.PI);
}
