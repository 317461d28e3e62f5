// The true picture, a tile at a time. Each block of pixels doubles its samples until it is clean or has had them all.
// The result is a FilmSignals for each pixel, then a FilmGuide for each, and then a FilmFinish for each.

import { FilmFinish, FilmGuide, FilmSignals, PathJob, TILE_SIZE } from '../../build/shared';
import { environmentIrradiance } from '../environment/lookup';
import { add } from '../lanes';
import { develop, PIXEL_SUMS_BYTES, PixelSums, shownVariance } from '../path/film';
import { TRACER_BYTES, Tracer } from '../path/tracer';
import { findEyeMedia, traceSample } from '../path/walk';
import { scramble, seedRandom } from '../sampling/random';
import { reverseBits } from '../sampling/sobol';
import { scale } from '../vector';

/** One pixel's samples say too little of its noise, so a block of this many a side is judged together. */
const BLOCK: i32 = 8;

const PIXELS: usize = TILE_SIZE * TILE_SIZE;
const GUIDES_OFFSET: usize = PIXELS * offsetof<FilmSignals>();
const FINISHES_OFFSET: usize = GUIDES_OFFSET + PIXELS * offsetof<FilmGuide>();
const SUMS_OFFSET: usize = FINISHES_OFFSET + PIXELS * offsetof<FilmFinish>();
const TRACER_OFFSET: usize = SUMS_OFFSET + <usize>(BLOCK * BLOCK) * PIXEL_SUMS_BYTES;

// @inline
function sumsAt(scratch: usize, pixel: i32): PixelSums {
  return changetype<PixelSums>(scratch + SUMS_OFFSET + <usize>pixel * PIXEL_SUMS_BYTES);
}

function tracePixel(tracer: Tracer, column: i32, row: i32, first: i32, end: i32): void {
  const render = tracer.render;
  tracer.pixelSeed = scramble(scramble(<u32>(row * render.width + column)) + <u32>tracer.job.seed);
  seedRandom(<i32>tracer.pixelSeed, first);
  for (let sample = first; sample < end; sample++) {
    tracer.reversedIndex = reverseBits(i32x4.splat(sample));
    traceSample(tracer, <f32>column - <f32>render.width / 2, <f32>row - <f32>render.height / 2);
  }
}

/** `left` and `top` are in the picture, and `corner` is the block's first pixel in the tile. */
function traceBlock(tracer: Tracer, scratch: usize, left: i32, top: i32, corner: i32): void {
  const job = tracer.job;
  const columns = min(BLOCK, tracer.render.width - left);
  const pixels = columns * min(BLOCK, tracer.render.height - top);
  memory.fill(scratch + SUMS_OFFSET, 0, <usize>pixels * PIXEL_SUMS_BYTES);
  let earlier = 0;
  let count = 0;
  for (let end = (job.minSamples + 1) >> 1; count < job.samples; end = min(2 * end, job.samples)) {
    earlier = count;
    count = end;
    let variance: f32 = 0;
    for (let pixel = 0; pixel < pixels; pixel++) {
      tracer.sums = sumsAt(scratch, pixel);
      tracer.sums.startRound();
      tracePixel(tracer, left + (pixel % columns), top + pixel / columns, earlier, count);
      if (earlier) variance += shownVariance(tracer.sums, <f32>earlier, <f32>count, job);
    }
    if (earlier && variance <= <f32>pixels * job.tolerance * job.tolerance) break;
  }
  for (let pixel = 0; pixel < pixels; pixel++) {
    const index = corner + (pixel / columns) * TILE_SIZE + (pixel % columns);
    develop(
      sumsAt(scratch, pixel),
      <f32>earlier,
      <f32>count,
      job,
      FilmSignals.at(scratch, index),
      FilmGuide.at(scratch + GUIDES_OFFSET, index),
      FilmFinish.at(scratch + FINISHES_OFFSET, index),
    );
  }
}

export function pathScratchBytes(): usize {
  return TRACER_OFFSET + TRACER_BYTES;
}

/** Tiles are numbered along rows, from the job's `top`. */
export function pathTile(job: PathJob, scratch: usize, tile: i32): void {
  const tracer = changetype<Tracer>(scratch + TRACER_OFFSET);
  const render = job.render;
  const scene = job.transport;
  memory.fill(changetype<usize>(tracer), 0, TRACER_BYTES);
  tracer.job = job;
  tracer.render = render;
  tracer.scene = scene;
  const up = f32x4(0, 1, 0, 0);
  const sky = scene.environment ? add(scene.ambient, environmentIrradiance(scene.environment, up)) : scene.ambient;
  tracer.groundSky = scale(sky, Mathf.PI);
  findEyeMedia(tracer);

  const columns = (render.width + TILE_SIZE - 1) / TILE_SIZE;
  const left = (tile % columns) * TILE_SIZE;
  const top = job.top + (tile / columns) * TILE_SIZE;
  for (let row = 0; row < min(TILE_SIZE, render.height - top); row += BLOCK) {
    for (let column = 0; column < min(TILE_SIZE, render.width - left); column += BLOCK)
      traceBlock(tracer, scratch, left + column, top + row, row * TILE_SIZE + column);
  }
}
