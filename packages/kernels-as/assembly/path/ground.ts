// The unseen floor, which shows only the shadow that falls on it.

import { BACKGROUND_CLEAR } from '../../build/shared';
import { sampleLambert } from '../bsdf/lambert';
import { add, div, mad, mul, oneMinus, splat } from '../lanes';
import { childAt } from '../transport/light-tree';
import { drawLight } from '../transport/lights';
import { dimSky, sampleSky, skyTexel } from '../transport/sky';
import { sourceVisibility, visibility } from '../transport/visibility';
import { addScaled, luminance, minComponent, scale, withW, xOf, yOf, zOf } from '../vector';
import { FOR_GROUND, Tracer } from './tracer';

/** A channel that has less than this share of the light takes the shadow of the others. */
const FAINT_CHANNEL: f32 = 0.01;

/** How far along the path the ground is, or a negative number if it does not meet it. */
// @inline
export function distanceToGround(tracer: Tracer): f32 {
  const path = tracer.path;
  const height = yOf(path.origin) - tracer.job.groundHeight;
  return tracer.job.ground && yOf(path.direction) < -1e-6 ? height / -yOf(path.direction) : -1;
}

// @inline
function irradianceOfSample(tracer: Tracer): v128 {
  return scale(tracer.source.weight, max<f32>(yOf(tracer.source.direction), 0));
}

// @inline
function blockedOfSample(tracer: Tracer, position: v128): v128 {
  if (yOf(tracer.source.direction) <= 0) return splat(0);
  const seen = sourceVisibility(tracer.scene.root, tracer.shadowRay, tracer.source, position, position);
  return mul(irradianceOfSample(tracer), oneMinus(seen));
}

/** One estimate of the share of its light that the ground keeps, this far along the path. It is 1 in the open. */
export function groundLight(tracer: Tracer, distance: f32): v128 {
  const scene = tracer.scene;
  const position = f32x4.replace_lane(
    addScaled(tracer.path.origin, tracer.path.direction, distance),
    1,
    tracer.job.groundHeight,
  );
  const numbers = tracer.numbers(FOR_GROUND);
  const local = sampleLambert(xOf(numbers), yOf(numbers));
  const direction = f32x4(xOf(local), zOf(local), yOf(local), 0);
  const seen = visibility(scene.root, tracer.shadowRay, position, direction, f32.MAX_VALUE);
  let blocked = splat(0);
  if (minComponent(seen) < 1) blocked = scale(mul(dimSky(scene, skyTexel(scene, direction)), oneMinus(seen)), Mathf.PI);
  if (scene.brightCount && sampleSky(scene, zOf(numbers), tracer.source))
    blocked = add(blocked, blockedOfSample(tracer, position));

  let total = tracer.groundSky;
  for (let turn: usize = 0; turn < 8; turn++) {
    const root = turn < 4 ? scene.lightTree : scene.areaTree;
    if (
      !root ||
      !drawLight(childAt(root + (turn & 3) * 4), position, f32x4(0, 1, 0, 0), yOf(numbers), xOf(numbers), tracer.source)
    )
      continue;
    total = add(total, irradianceOfSample(tracer));
    blocked = add(blocked, blockedOfSample(tracer, position));
  }
  if (!(luminance(total) > 0)) return splat(1);
  // Alpha has no colour.
  if (tracer.render.background == BACKGROUND_CLEAR) return withW(splat(1 - luminance(blocked) / luminance(total)), 1);
  const faint = splat(FAINT_CHANNEL);
  return withW(
    oneMinus(div(mad(splat(luminance(blocked)), faint, blocked), mad(splat(luminance(total)), faint, total))),
    1,
  );
}
