import { RenderJob } from '../../build/shared';
import { add } from '../lanes';
import { Ray } from '../trace/ray';
import { addScaled, scale } from '../vector';

// @inline
function offsetAt(job: RenderJob, x: f32, y: f32): v128 {
  return addScaled(scale(job.pixelRight, x), job.pixelDown, y);
}

/**
 * `x` and `y` are in pixels from the centre of the picture. The direction is one unit long along the view axis, so
 * distances are depths.
 */
// @inline
export function directionAt(job: RenderJob, x: f32, y: f32): v128 {
  return job.orthographic ? job.forward : add(job.forward, offsetAt(job, x, y));
}

// @inline
export function aimAtPixel(job: RenderJob, ray: Ray, x: f32, y: f32): void {
  ray.origin = job.orthographic ? add(job.eye, offsetAt(job, x, y)) : job.eye;
  ray.direction = directionAt(job, x, y);
  ray.near = job.near;
  ray.far = job.far;
}
