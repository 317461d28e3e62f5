// The light that reaches a visible point other than straight from a punctual light.

import { RenderJob } from '../../build/shared';
import { environmentIrradiance, environmentRadiance } from '../environment/lookup';
import { add, splat, sub } from '../lanes';
import { lightmapUv } from '../surface/attributes';
import { sampleLightmap } from '../surface/lightmap';
import { SurfacePoint } from '../surface/point';
import { meshOf } from '../trace/bvh';
import { Hit } from '../trace/ray';
import { aboveFace, sampleIrradiance, traceRadiance } from '../transport/path';
import { around, random, tangentOf } from '../transport/random';
import { clampedSkyRadiance } from '../transport/sources';
import { addScaled, cross, dot, scale, withW, wOf, xOf } from '../vector';

/** Draws a direction from the lobe that prefiltering uses: GGX with the view along the mirror direction. */
function scatterMirrored(mirrored: v128, roughness: f32, u: f32, v: f32): v128 {
  const alphaSq = roughness * roughness * roughness * roughness;
  const halfCosineSq: f32 = (1 - u) / (1 + (alphaSq - 1) * u);
  const tangent = tangentOf(mirrored);
  return around(mirrored, tangent, cross(mirrored, tangent), abs<f32>(halfCosineSq * 2 - 1), v);
}

/** Sets the point's diffuse and specular light. `u` and `v` place a path's first bounce, and `path` is its memory. */
export function gatherSurroundings(
  job: RenderJob,
  point: SurfacePoint,
  hit: Hit,
  view: v128,
  u: f32,
  v: f32,
  path: usize,
): void {
  const environment = job.environment;
  const mirrored = sub(scale(point.normal, 2 * dot(point.normal, view)), view);
  const sky = environment ? add(job.ambient, environmentRadiance(environment, mirrored, point.roughness)) : job.ambient;
  point.directShare = 0;
  const scene = job.transport;
  if (scene) {
    const origin = point.clearPosition;
    point.diffuseLight = scale(sampleIrradiance(scene, path, point, origin, origin, u, v, job.bounces), 1 / Mathf.PI);
    const direction = aboveFace(scatterMirrored(mirrored, point.roughness, random(), random()), point.faceNormal);
    const found = traceRadiance(scene, path, origin, direction, 0, job.bounces);
    // Where the ray gets out, the prefiltered sky stands in for the one texel that it met, and has no noise.
    point.specularLight = f32x4.pmax(
      withW(addScaled(found, sub(sky, clampedSkyRadiance(scene, direction)), wOf(found)), 0),
      splat(0),
    );
    return;
  }
  point.specularLight = sky;
  point.diffuseLight = environment ? add(job.ambient, environmentIrradiance(environment, point.normal)) : job.ambient;
  const lightmap = meshOf(hit.slot).lightmap;
  if (!lightmap) return;
  const uv = lightmapUv(hit.slot, hit.u, hit.v);
  const baked = sampleLightmap(lightmap.irradiance, uv);
  point.diffuseLight = addScaled(lightmap.holdsSky ? splat(0) : point.diffuseLight, baked, 1 / Mathf.PI);
  if (!lightmap.direct) return;
  const all = dot(point.diffuseLight, splat(Mathf.PI / 3));
  point.directShare = min<f32>(xOf(sampleLightmap(lightmap.direct, uv, 4)) / max<f32>(all, 1e-30), 1);
}
