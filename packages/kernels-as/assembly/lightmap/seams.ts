// Pulls the two sides of each UV seam together, by Kaczmarz's method: each pair of points in turn moves its eight
// texels the least that would make it agree.

import { add, mad, mul, splat, square, sub, sumOfLanes } from '../lanes';
import { addScaled, luminance, scale, splatW, splatX, splatY, splatZ, withW, wOf, xOf, yOf, zOf } from '../vector';

const RELAXATION: f32 = 0.6;

/** Sides further apart than this are a real edge in the light, such as under a wall. */
const MAX_RATIO: f32 = 2.5;

// @inline
function firstTexel(image: usize, size: i32, x: f32, y: f32): usize {
  return image + <usize>(min(<i32>y, size - 2) * size + min(<i32>x, size - 2)) * 16;
}

// @inline
function weightsAt(size: i32, x: f32, y: f32): v128 {
  const u = x - <f32>min(<i32>x, size - 2);
  const v = y - <f32>min(<i32>y, size - 2);
  return mul(f32x4(1 - u, u, 1 - u, u), f32x4(1 - v, 1 - v, v, v));
}

// @inline
function read(first: usize, down: usize, weights: v128): v128 {
  const upper = mad(v128.load(first), splatX(weights), mul(v128.load(first, 16), splatY(weights)));
  return add(upper, mad(v128.load(first + down), splatZ(weights), mul(v128.load(first + down, 16), splatW(weights))));
}

// @inline
function nudge(texel: usize, change: v128, weight: f32): void {
  v128.store(texel, f32x4.pmax(addScaled(v128.load(texel), change, weight), splat(0)));
}

// @inline
function move(first: usize, down: usize, weights: v128, change: v128): void {
  nudge(first, change, xOf(weights));
  nudge(first + 16, change, yOf(weights));
  nudge(first + down, change, zOf(weights));
  nudge(first + down + 16, change, wOf(weights));
}

/** `pairs` is x and y on one side and then on the other, in texels from the centre of the first. */
export function stitchSeams(image: usize, size: i32, pairs: usize, count: i32): void {
  const down = <usize>size * 16;
  for (let i = 0; i < count; i++) {
    const pair = f32x4.pmin(f32x4.pmax(v128.load(pairs + <usize>i * 16), splat(0)), splat(<f32>(size - 1)));
    const a = firstTexel(image, size, xOf(pair), yOf(pair));
    const b = firstTexel(image, size, zOf(pair), wOf(pair));
    const weightsA = weightsAt(size, xOf(pair), yOf(pair));
    const weightsB = weightsAt(size, zOf(pair), wOf(pair));
    const valueA = read(a, down, weightsA);
    const valueB = read(b, down, weightsB);
    if (luminance(valueA) > MAX_RATIO * luminance(valueB) || luminance(valueB) > MAX_RATIO * luminance(valueA))
      continue;
    const change = scale(
      withW(sub(valueB, valueA), 0),
      RELAXATION / sumOfLanes(add(square(weightsA), square(weightsB))),
    );
    move(a, down, weightsA, change);
    move(b, down, weightsB, f32x4.neg(change));
  }
}
