// The share of one punctual light that a texel sees, over its square and over the light's own size.

import { BakeJob, Light } from '../../build/shared';
import { add, div, splat } from '../lanes';
import { fraction, goldenRatioSample, hashed } from '../sampling/random';
import { shadowOrigin } from '../surface/point';
import { RAY_BYTES, Ray } from '../trace/ray';
import { sampleLight } from '../transport/lights';
import { SOURCE_BYTES, SourceSample } from '../transport/source';
import { lightVisibility, sourceVisibility } from '../transport/visibility';
import { addScaled, dot, scale, wOf } from '../vector';
import { jitteredOrigin, texelAt } from './texel';

/** The working memory: a ray, and then a sample of a source. */
export const SHADOWS_BYTES: usize = RAY_BYTES + SOURCE_BYTES;

/** A light's first rays tell whether the texel is on a shadow's edge. Only then does it get the rest. */
const FIRST_RAYS = 4;
const MAX_RAYS = 16;
const FIRST_SOFT_RAYS = 12;

/** Stratified rays have about this share of the variance of independent ones. */
const STRATIFIED_VARIANCE: f32 = 0.3;

@unmanaged
export class ShadowedTexel {
  faceNormal: v128;
  bulge: v128;
  texel: i32;
  /** The variance of the last share that was found. */
  variance: f32;
}

function hardVisibility(job: BakeJob, ray: Ray, light: Light, at: ShadowedTexel, toLight: v128, rays: i32): v128 {
  const first = min(rays, FIRST_RAYS);
  let sum = splat(0);
  let count = 0;
  for (; count < rays; count++) {
    if (count == first && (wOf(sum) == 0 || wOf(sum) == <f32>first)) break;
    // The first four are at the corners, where an edge shows soonest.
    const corner = count < FIRST_RAYS && rays >= FIRST_RAYS;
    const u: f32 = corner ? 0.125 + 0.75 * <f32>(count & 1) : rays == 1 ? 0.5 : goldenRatioSample(count, 0.5);
    const v: f32 = corner
      ? 0.125 + 0.75 * <f32>(count >> 1)
      : (<f32>(count % max(rays - FIRST_RAYS, 1)) + 0.5) / <f32>max(rays - FIRST_RAYS, 1);
    const start = jitteredOrigin(job, at.texel, at.faceNormal, u, v);
    sum = add(
      sum,
      lightVisibility(job.transport.root, ray, shadowOrigin(start, at.faceNormal, at.bulge, toLight), light),
    );
  }
  return div(sum, splat(<f32>count));
}

/** Each ray counts by its cosine, so the part of a light that has set does not darken the rest. */
function softVisibility(job: BakeJob, ray: Ray, light: Light, at: ShadowedTexel, rays: i32): v128 {
  const source = changetype<SourceSample>(changetype<usize>(ray) + RAY_BYTES);
  const shiftU = hashed(at.texel, job.seed);
  const shiftV = hashed(job.seed, at.texel);
  let sum = splat(0);
  let total: f32 = 0;
  let count = 0;
  for (; count < rays; count++) {
    if (count == FIRST_SOFT_RAYS && (wOf(sum) == 0 || wOf(sum) == total)) break;
    // These are the steps of Roberts' R2 sequence, any run of which covers the square evenly.
    const u = fraction(shiftU + <f32>count * 0.7548777);
    const v = fraction(shiftV + <f32>count * 0.5698403);
    const start = jitteredOrigin(
      job,
      at.texel,
      at.faceNormal,
      goldenRatioSample(count, 0.5),
      fraction(<f32>count * 0.4142136),
    );
    sampleLight(light, start, u, v, source);
    const cosine = max<f32>(dot(texelAt(job.normals, at.texel), source.direction), 1e-6);
    const origin = shadowOrigin(start, at.faceNormal, at.bulge, source.direction);
    sum = addScaled(sum, sourceVisibility(job.transport.root, ray, source, start, origin), cosine);
    total += cosine;
  }
  const seen = scale(sum, 1 / total);
  at.variance = (STRATIFIED_VARIANCE * max<f32>(wOf(seen) * (1 - wOf(seen)), 0)) / <f32>count;
  return seen;
}

/** It casts at most `rays` rays, with the working memory at `memory`. */
// @inline
export function meanVisibility(
  job: BakeJob,
  memory: usize,
  light: Light,
  at: ShadowedTexel,
  toLight: v128,
  rays: i32,
): v128 {
  const ray = changetype<Ray>(memory);
  at.variance = 0;
  if (light.radius > 0) return softVisibility(job, ray, light, at, rays);
  return hardVisibility(job, ray, light, at, toLight, min(rays, MAX_RAYS));
}
