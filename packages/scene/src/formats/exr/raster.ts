// Moves samples from blocks into the floats of an image.

import { mix } from '@lambent/math';
import type { Plane } from './block';
import { halfValues } from './half-tables';
import type { Channel, Rectangle } from './header';

/** One channel of an image. Its position is counted from the corner of the data window, in that channel's samples. */
export interface Raster extends Rectangle {
  data: Float32Array;
  /** The place of its first sample, and the distance from one to the next. */
  first: number;
  step: number;
}

/** Visits each row that an area shares with a raster, with its position in the area and its places in the raster. */
function forEachSpan(
  raster: Raster,
  area: Rectangle,
  visit: (x: number, y: number, to: number, end: number) => void,
): void {
  const [left, right] = [Math.max(raster.x, area.x), Math.min(raster.x + raster.width, area.x + area.width)];
  const bottom = Math.min(raster.y + raster.height, area.y + area.height);
  for (let y = Math.max(raster.y, area.y); y < bottom && left < right; y++) {
    const to = raster.first + ((y - raster.y) * raster.width + left - raster.x) * raster.step;
    visit(left - area.x, y - area.y, to, to + (right - left) * raster.step);
  }
}

function copyHalves(view: DataView, start: number, data: Float32Array, step: number, to: number, end: number): void {
  const values = halfValues();
  for (let from = start | 0, at = to | 0; at < end; at += step, from += 2)
    data[at] = values[view.getUint16(from, true)];
}

function copyFloats(view: DataView, start: number, data: Float32Array, step: number, to: number, end: number): void {
  for (let from = start | 0, at = to | 0; at < end; at += step, from += 4) data[at] = view.getFloat32(from, true);
}

export function copyPlane({ type, view, rows }: Plane, area: Rectangle, raster: Raster): void {
  const { data, step } = raster;
  forEachSpan(raster, area, (x, y, to, end) => {
    if (type === 'half') copyHalves(view, rows[y] + 2 * x, data, step | 0, to, end | 0);
    else copyFloats(view, rows[y] + 4 * x, data, step | 0, to, end | 0);
  });
}

export function fillArea(value: number, area: Rectangle, raster: Raster): void {
  const { data, step } = raster;
  forEachSpan(raster, area, (_x, _y, to, end) => {
    for (let at = to; at < end; at += step) data[at] = value;
  });
}

/** Interpolates a subsampled channel linearly. Its samples lie on the pixels whose coordinates its sampling divides. */
export function upsample(samples: Raster, { xSampling, ySampling }: Channel, area: Rectangle, raster: Raster): void {
  const { data, width, height } = samples;
  const along = (row: number, u: number): number =>
    mix(data[row * width + Math.floor(u)], data[row * width + Math.ceil(u)], u % 1);
  forEachSpan(raster, area, (left, y, to, end) => {
    const v = Math.min((area.y + y) / ySampling, height - 1);
    for (let at = to, x = area.x + left; at < end; at += raster.step, x++) {
      const u = Math.min(x / xSampling, width - 1);
      raster.data[at] = mix(along(Math.floor(v), u), along(Math.ceil(v), u), v % 1);
    }
  });
}
