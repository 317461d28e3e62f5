// The picture that WebGL draws, a tile at a time: camera rays find the surfaces, and queues add the punctual lights.

import { Mesh, MODEL_GLTF, RenderJob, TILE_SIZE } from '../../build/shared';
import { mul, splat } from '../lanes';
import { addBackground, backgroundRadiance } from '../render/background';
import { aimAtPixel, directionAt } from '../render/camera';
import {
  CAMERA_TILE_BYTES,
  firstSight,
  LAYERED_QUEUE,
  MAX_BENDS,
  queueIn,
  RESULT_BYTES,
  rayOf,
} from '../render/scratch';
import { flushQueue, follow } from '../render/sight';
import { hashed } from '../sampling/random';
import { wOf } from '../vector';

/** A pixel sends this many rays through rough glass, shared among its samples. */
const ROUGH_GLASS_RAYS: i32 = 64;

/** A sky that is blurred by at least this roughness is the same all over a pixel, and is looked up once for it. */
const EVEN_BLUR: f32 = 0.25;

// @inline
function renderPixel(job: RenderJob, scratch: usize, x: f32, y: f32): void {
  const sight = firstSight(scratch);
  const ray = rayOf(sight);
  const even = !job.environment || job.environment.backgroundBlur >= EVEN_BLUR;
  let background = splat(0);
  let known = false;
  for (let i = 0; i < job.sampleCount; i++) {
    const sample = job.samples + <usize>i * 8;
    sight.sample = i;
    aimAtPixel(job, ray, x + load<f32>(sample), y + load<f32>(sample, 4));
    const left = follow(job, scratch, sight, splat(1 / <f32>job.sampleCount));
    if (wOf(left) <= 0 || job.dryRun) continue;
    if (!known) background = backgroundRadiance(job, even ? directionAt(job, x + 0.5, y + 0.5) : ray.direction, 0);
    known = even;
    addBackground(job, scratch + sight.pixel * 16, mul(left, background), left, wOf(left));
  }
}

export function realtimeScratchBytes(): usize {
  return CAMERA_TILE_BYTES;
}

/** Tiles are numbered along rows from the top left. */
export function realtimeTile(job: RenderJob, scratch: usize, tile: i32): void {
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
      renderPixel(job, scratch, x, y);
    }
  }
  for (let index = 0; index <= LAYERED_QUEUE; index++) flushQueue(job, scratch, queueIn(scratch, index));
}
