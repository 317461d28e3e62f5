// Puts a pixel's signals back together, over the background.

import {
  BACKGROUND_CLEAR,
  BACKGROUND_COLOR,
  BACKGROUND_SKY,
  FILM_TASK_ROWS,
  FilmFinish,
  FilmJob,
  FilmSignals,
  RenderJob,
} from '../../build/shared';
import { add, mad, mix, mul, oneMinus, positivePart, splat, square, sub } from '../lanes';
import { SIGNAL_BACKGROUND, SIGNAL_DIRECT, SIGNAL_INDIRECT, SIGNAL_REFLECTED } from '../path/film';
import { backgroundRadiance } from '../render/background';
import { directionAt } from '../render/camera';
import { loadStrided, luminance, maxComponent, minComponent, scale, withW, wOf, xOf, yOf } from '../vector';

// @inline
function signalAt(signals: FilmSignals, index: i32): v128 {
  return loadStrided(changetype<usize>(signals) + <usize>index * 4, 16);
}

/** The mean over a rotated grid. `x` and `y` are the pixel's middle, from the centre of the picture. */
function backgroundOfPixel(render: RenderJob, x: f32, y: f32): v128 {
  let sum = splat(0);
  let across: f32 = 0.125;
  let down: f32 = 0.375;
  for (let i = 0; i < 4; i++) {
    sum = add(sum, backgroundRadiance(render, directionAt(render, x + across, y + down), 0));
    const turned = -down;
    down = across;
    across = turned;
  }
  return scale(sum, 0.25);
}

/**
 * A shadow on a plain or clear background ends within the picture, so that a page shows no edge. Towards the border it
 * first loses some of its depth, which draws in its faint outline, and then the rest. Widths are shares of a side.
 */
const LOST_DEPTH: f32 = 0.25;
const WIDE_BORDER: f32 = 0.25;
const NARROW_BORDER: f32 = 0.05;

/** It is 0 on the border, and rises smoothly to 1 over this width. */
function withinBorder(render: RenderJob, x: i32, y: i32, width: f32): f32 {
  const across = (<f32>min(x, render.width - 1 - x) + 0.5) / <f32>render.width;
  const down = (<f32>min(y, render.height - 1 - y) + 0.5) / <f32>render.height;
  const left = positivePart(oneMinus(scale(f32x4(across, down, 0, 0), 1 / width)));
  const kept = oneMinus(square(left));
  return xOf(kept) * yOf(kept);
}

// @inline
function fadedShadow(render: RenderJob, x: i32, y: i32, shadow: v128): v128 {
  const lost = LOST_DEPTH * (1 - withinBorder(render, x, y, WIDE_BORDER));
  const narrow = withinBorder(render, x, y, NARROW_BORDER);
  const depth = maxComponent(shadow);
  return depth > lost ? scale(shadow, (1 - lost / depth) * narrow * narrow) : splat(0);
}

function composePixel(job: FilmJob, x: i32, y: i32, out: usize): void {
  const render = job.render;
  const signals = FilmSignals.at(job.signals, y * render.width + x);
  const finish = FilmFinish.at(job.finishes, y * render.width + x);
  const matte = mul(add(signalAt(signals, SIGNAL_DIRECT), signalAt(signals, SIGNAL_INDIRECT)), finish.matteAlbedo);
  const scattered = mad(signalAt(signals, SIGNAL_REFLECTED), finish.reflectedAlbedo, matte);
  let color = positivePart(mad(scattered, splat(job.white), finish.sharp));
  let shown = positivePart(mul(signalAt(signals, SIGNAL_BACKGROUND), finish.backgroundAlbedo));
  if (render.background != BACKGROUND_SKY) {
    const faded = fadedShadow(render, x, job.top + y, sub(finish.backgroundAlbedo, shown));
    shown = mix(shown, sub(finish.backgroundAlbedo, faded), splat(wOf(finish.sharp)));
  }
  let unlit = finish.unlit;
  let alpha: f32 = 1;
  if (render.background == BACKGROUND_CLEAR) {
    const clear = min<f32>(minComponent(shown), 1);
    // Straight alpha cannot hold more light than it covers, so glass is as opaque as its highlights need.
    const glass = max<f32>(clear - wOf(finish.sharp), 0);
    alpha = max<f32>(1 - clear, min<f32>(luminance(color) / job.white, 1 - clear + glass));
    shown = sub(shown, splat(clear));
  }
  if (maxComponent(shown) > 0) {
    const left = <f32>x + 0.5 - <f32>render.width / 2;
    const behind = mul(shown, backgroundOfPixel(render, left, <f32>(job.top + y) + 0.5 - <f32>render.height / 2));
    color = add(color, behind);
    if (render.background == BACKGROUND_COLOR) unlit = add(unlit, withW(behind, wOf(finish.sharp)));
  }
  v128.store(out, withW(color, alpha));
  v128.store(out + <usize>(FILM_TASK_ROWS * render.width) * 16, unlit);
}

/** The result is the task's rows of premultiplied RGBA, and then as many rows of the part of it that is unlit. */
export function composeRows(job: FilmJob, scratch: usize, task: i32): void {
  const width = job.render.width;
  const top = task * FILM_TASK_ROWS;
  for (let y = top; y < min(top + FILM_TASK_ROWS, job.rows); y++) {
    for (let x = 0; x < width; x++) composePixel(job, x, y, scratch + <usize>((y - top) * width + x) * 16);
  }
}
