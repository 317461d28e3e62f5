// How bright a map is over a box of its texels, from a pyramid of means and peaks. Mip levels cannot tell: in eight
// bits, a lamp of one texel averages away to nothing.

import { EmissionGuide, Level } from '../../build/shared';
import { readTexel, rowOf, wrap } from '../surface/texels';
import { luminance, wOf, xOf, yOf, zOf } from '../vector';

/** The finest cells are 2² texels a side. A cell is two floats: its mean and its peak. */
const FIRST_LEVEL: i32 = 2;
const CELL_BYTES: usize = 8;

/** A box of at most this many texels a side is read from the image itself. */
const SMALL_BOX: i32 = 8;

// @inline
function cellsAlong(texels: i32, level: i32): i32 {
  return ((texels - 1) >> level) + 1;
}

// @inline
function lastLevel(width: i32, height: i32): i32 {
  return max(32 - clz(max(width, height) - 1), FIRST_LEVEL);
}

function bytesBefore(width: i32, height: i32, level: i32): usize {
  let cells = 0;
  for (let finer = FIRST_LEVEL; finer < level; finer++) cells += cellsAlong(width, finer) * cellsAlong(height, finer);
  return <usize>cells * CELL_BYTES;
}

export function pyramidBytes(width: i32, height: i32): usize {
  return bytesBefore(width, height, lastLevel(width, height) + 1);
}

// @inline
export function brightnessOf(guide: EmissionGuide, texel: v128): f32 {
  return guide.alpha ? wOf(texel) : luminance(texel);
}

/** The mean and peak, as x and y, of a level's cells under the texels from (left, top) to (right, bottom). */
function scan(guide: EmissionGuide, level: i32, left: i32, top: i32, right: i32, bottom: i32): v128 {
  const map = guide.map;
  const image = Level.at(map.levels, 0);
  const cells = guide.pyramid + bytesBefore(image.width, image.height, level);
  let sum: f32 = 0;
  let peak: f32 = 0;
  for (let row = top >> level; row <= bottom >> level; row++) {
    const y = wrap(max(row << level, top), image.height, map.wrapV) >> level;
    for (let column = left >> level; column <= right >> level; column++) {
      const x = wrap(max(column << level, left), image.width, map.wrapU) >> level;
      const cell = cells + <usize>(y * cellsAlong(image.width, level) + x) * CELL_BYTES;
      const mean = level ? load<f32>(cell) : brightnessOf(guide, readTexel(rowOf(image, y) + <usize>x * 4, map.decode));
      sum += mean;
      peak = max<f32>(peak, level ? load<f32>(cell, 4) : mean);
    }
  }
  return f32x4(
    sum / <f32>(((bottom >> level) - (top >> level) + 1) * ((right >> level) - (left >> level) + 1)),
    peak,
    0,
    0,
  );
}

export function buildPyramid(guide: EmissionGuide): void {
  const width = Level.at(guide.map.levels, 0).width;
  const height = Level.at(guide.map.levels, 0).height;
  let cell = guide.pyramid;
  for (let level = FIRST_LEVEL; level <= lastLevel(width, height); level++) {
    const side = 1 << level;
    const finer = level > FIRST_LEVEL ? level - 1 : 0;
    for (let y = 0; y < height; y += side) {
      for (let x = 0; x < width; x += side, cell += CELL_BYTES) {
        v128.store64_lane(cell, scan(guide, finer, x, y, min(x + side, width) - 1, min(y + side, height) - 1), 0);
      }
    }
  }
}

/** The mean and peak, as x and y, of the texels that filtering reads within a box of UVs: (left, top, right, bottom). */
export function brightnessWithin(guide: EmissionGuide, box: v128): v128 {
  const width = Level.at(guide.map.levels, 0).width;
  const height = Level.at(guide.map.levels, 0).height;
  const left = texelAt(xOf(box), width);
  const top = texelAt(yOf(box), height);
  // Two widths cover the whole of a map that repeats in any way.
  const right = min(texelAt(zOf(box), width) + 1, max(left, 0) + 2 * width);
  const bottom = min(texelAt(wOf(box), height) + 1, max(top, 0) + 2 * height);
  const from = max(left, min(right, 0) - 2 * width);
  const start = max(top, min(bottom, 0) - 2 * height);
  const side = max(right - from, bottom - start) + 1;
  const level = min(max(30 - clz(side - 1), FIRST_LEVEL), lastLevel(width, height));
  const coarse = scan(guide, level, from, start, right, bottom);
  return side <= SMALL_BOX && yOf(coarse) > 0 ? scan(guide, 0, from, start, right, bottom) : coarse;
}

/** The first of the two texels that filtering reads at a coordinate. */
// @inline
function texelAt(coordinate: f32, size: i32): i32 {
  return <i32>floor<f32>(min<f32>(max<f32>(coordinate * <f32>size - 0.5, -1e9), 1e9));
}
