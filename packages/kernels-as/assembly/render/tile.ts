// Renders one tile: camera rays find the surfaces, an integrator finds their indirect light, and the queues add the
// punctual lights. An integrator is a class with the methods of RealtimeIntegrator, and the compiler makes a copy of
// these functions for each.

import { Mesh, MODEL_GLTF, RenderJob, TILE_SIZE } from '../../build/shared';
import { add, mul, splat } from '../lanes';
import { hashed } from '../sampling/random';
import { addScaled, scale, wOf } from '../vector';
import { firstSight, integratorIn, LAYERED_QUEUE, MAX_BENDS, queueIn, RESULT_BYTES, rayOf } from './scratch';
import { addBackground, backgroundRadiance, flushQueue, follow } from './sight';

/** A pixel sends this many rays through rough glass, shared among its samples. */
const ROUGH_GLASS_RAYS: i32 = 64;

/** `x` and `y` are in pixels from the centre of the picture. */
// @inline
function renderSample<Integrator>(job: RenderJob, scratch: usize, x: f32, y: f32): void {
  const sight = firstSight(scratch);
  const ray = rayOf(sight);
  const offset = addScaled(scale(job.pixelRight, x), job.pixelDown, y);
  // The direction is one unit long along the view axis, so distances are depths.
  ray.origin = job.orthographic ? add(job.eye, offset) : job.eye;
  ray.direction = job.orthographic ? job.forward : add(job.forward, offset);
  ray.near = job.near;
  ray.far = job.far;
  const left = follow<Integrator>(job, scratch, sight, splat(1 / <f32>job.sampleCount));
  if (wOf(left) <= 0 || job.dryRun) return;
  addBackground(job, scratch + sight.pixel * 16, mul(left, backgroundRadiance(job, ray.direction, 0)), left);
}

/** Tiles are numbered along rows from the top left. */
export function renderTile<Integrator>(job: RenderJob, scratch: usize, tile: i32): void {
  memory.fill(scratch, 0, RESULT_BYTES);
  for (let index = 0; index <= LAYERED_QUEUE; index++) {
    const queue = queueIn(scratch, index);
    queue.layered = index == LAYERED_QUEUE;
    queue.model = queue.layered ? MODEL_GLTF : index;
    queue.count = 0;
  }
  const sight = firstSight(scratch);
  sight.travelled = sight.blur = sight.spread = 0;
  sight.rays = max(ROUGH_GLASS_RAYS / job.sampleCount, 1);
  sight.bends = MAX_BENDS;
  sight.volume = changetype<Mesh>(0);

  const columns = (job.width + TILE_SIZE - 1) / TILE_SIZE;
  const left = (tile % columns) * TILE_SIZE;
  const top = (tile / columns) * TILE_SIZE;
  for (let row = 0; row < min(TILE_SIZE, job.height - top); row++) {
    for (let column = 0; column < min(TILE_SIZE, job.width - left); column++) {
      const x = <f32>(left + column) - <f32>job.width / 2;
      const y = <f32>(top + row) - <f32>job.height / 2;
      sight.pixel = <usize>(row * TILE_SIZE + column);
      sight.turn = hashed(top + row, left + column);
      for (let i = 0; i < job.sampleCount; i++) {
        const sample = job.samples + <usize>i * 8;
        sight.sample = i;
        integratorIn<Integrator>(scratch).startSample(job, left + column, top + row, i);
        renderSample<Integrator>(job, scratch, x + load<f32>(sample), y + load<f32>(sample, 4));
      }
    }
  }
  for (let index = 0; index <= LAYERED_QUEUE; index++) flushQueue<Integrator>(job, scratch, queueIn(scratch, index));
}
