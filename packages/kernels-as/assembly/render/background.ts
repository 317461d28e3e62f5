// What lies behind the scene: the sky, a plain colour, or nothing.

import { BACKGROUND_CLEAR, BACKGROUND_COLOR, RenderJob } from '../../build/shared';
import { environmentRadiance } from '../environment/lookup';
import { add, mad, positivePart, splat, sub } from '../lanes';
import { minComponent, withW, wOf } from '../vector';
import { UNLIT_OFFSET } from './scratch';

/** The background, as glass of some roughness shows it. */
// @inline
export function backgroundRadiance(job: RenderJob, direction: v128, roughness: f32): v128 {
  if (job.background == BACKGROUND_COLOR) return job.backgroundColor;
  const environment = job.environment;
  if (!environment || !environment.background) return job.ambient;
  return add(job.ambient, environmentRadiance(environment, direction, max<f32>(environment.backgroundBlur, roughness)));
}

/**
 * Adds `radiance`, the background times `weight`. A clear background shows only in the colour that glass gives it. A
 * plain one counts as unlit, and `bare` is the share of the pixel in which nothing lies over it.
 */
// @inline
export function addBackground(job: RenderJob, pixel: usize, radiance: v128, weight: v128, bare: f32): void {
  let share = splat(1);
  if (job.background == BACKGROUND_CLEAR)
    share = positivePart(sub(share, f32x4.div(splat(minComponent(weight)), f32x4.pmax(weight, splat(1e-30)))));
  v128.store(pixel, mad(withW(radiance, wOf(weight)), share, v128.load(pixel)));
  const unlit = pixel + UNLIT_OFFSET;
  if (job.background == BACKGROUND_COLOR) v128.store(unlit, add(withW(radiance, bare), v128.load(unlit)));
}
