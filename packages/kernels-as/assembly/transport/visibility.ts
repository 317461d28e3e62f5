// Shadow rays.

import { LIGHT_DIRECTIONAL, Light } from '../../build/shared';
import { add, oneMinus, splat, sub } from '../lanes';
import { Ray } from '../trace/ray';
import { traceShadow } from '../trace/traverse';
import { length, scale } from '../vector';
import { SourceSample } from './source';

/** A shadow ray stops just short of its light, so that a lamp set exactly on a ceiling still shines. */
const SHORT_OF_LIGHT: f32 = 0.9999;

// @inline
export function visibility(
  root: usize,
  ray: Ray,
  origin: v128,
  direction: v128,
  far: f32,
  shellDistance: f32 = Infinity,
  lightLayers: i32 = -1,
): v128 {
  ray.origin = origin;
  ray.direction = direction;
  ray.near = 0;
  ray.far = far;
  return traceShadow(root, ray, shellDistance, lightLayers);
}

/** The share of a light that a point sees, allowing for the light's shadow strength. */
export function lightVisibility(root: usize, ray: Ray, origin: v128, light: Light): v128 {
  if (light.shadowStrength == 0) return splat(1);
  const directional = light.type == LIGHT_DIRECTIONAL;
  const direction = directional ? f32x4.neg(light.forward) : sub(light.position, origin);
  const shellDistance: f32 = light.shellRadius > 0 ? 1 - light.shellRadius / length(direction) : Infinity;
  const seen = visibility(
    root,
    ray,
    origin,
    direction,
    directional ? f32.MAX_VALUE : SHORT_OF_LIGHT,
    shellDistance,
    light.layers,
  );
  return oneMinus(scale(oneMinus(seen), light.shadowStrength));
}

/** The same for a sample that was taken from `origin`. The ray may have another `start`, close by. */
export function sourceVisibility(root: usize, ray: Ray, source: SourceSample, origin: v128, start: v128): v128 {
  const light = source.light;
  const strength: f32 = light ? light.shadowStrength : 1;
  ray.straightened = false;
  if (strength == 0) return splat(1);
  const way = source.distant ? source.direction : add(source.offset, sub(origin, start));
  let shellDistance: f32 = Infinity;
  if (light && light.shellRadius > 0)
    shellDistance = (length(sub(light.position, start)) - light.shellRadius) / length(way);
  const seen = visibility(
    root,
    ray,
    start,
    way,
    source.distant ? f32.MAX_VALUE : SHORT_OF_LIGHT,
    shellDistance,
    light ? light.layers : -1,
  );
  return strength == 1 ? seen : oneMinus(scale(oneMinus(seen), strength));
}
