// One vector or colour held in the four lanes of a register. Geometry ignores the fourth.

import { LUMINANCE_B, LUMINANCE_G, LUMINANCE_R } from '../build/shared';
import { add, mad, mul, splat, sub } from './lanes';

// @inline
export function xOf(v: v128): f32 {
  return f32x4.extract_lane(v, 0);
}

// @inline
export function yOf(v: v128): f32 {
  return f32x4.extract_lane(v, 1);
}

// @inline
export function zOf(v: v128): f32 {
  return f32x4.extract_lane(v, 2);
}

// @inline
export function wOf(v: v128): f32 {
  return f32x4.extract_lane(v, 3);
}

// @inline
export function splatX(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 0, 0, 0, 0);
}

// @inline
export function splatY(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 1, 1, 1, 1);
}

// @inline
export function splatZ(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 2, 2, 2, 2);
}

// @inline
export function splatW(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 3, 3, 3, 3);
}

// @inline
export function withW(v: v128, w: f32): v128 {
  return f32x4.replace_lane(v, 3, w);
}

/** Reads three floats that lie `stride` bytes apart. */
// @inline
export function loadStrided(address: usize, stride: usize): v128 {
  const xy = v128.load32_lane(address + stride, v128.load32_zero(address), 1);
  return v128.load32_lane(address + 2 * stride, xy, 2);
}

// @inline
export function storeStrided(address: usize, stride: usize, v: v128): void {
  v128.store32_lane(address, v, 0);
  v128.store32_lane(address + stride, v, 1);
  v128.store32_lane(address + 2 * stride, v, 2);
}

// @inline
export function scale(v: v128, factor: f32): v128 {
  return mul(v, splat(factor));
}

/** a + b · factor. */
// @inline
export function addScaled(a: v128, b: v128, factor: f32): v128 {
  return mad(b, splat(factor), a);
}

// @inline
export function dot(a: v128, b: v128): f32 {
  const product = mul(a, b);
  return xOf(product) + yOf(product) + zOf(product);
}

// @inline
function rotateAxes(v: v128): v128 {
  return v128.shuffle<f32>(v, v, 1, 2, 0, 3);
}

// @inline
export function cross(a: v128, b: v128): v128 {
  return rotateAxes(sub(mul(a, rotateAxes(b)), mul(rotateAxes(a), b)));
}

// @inline
export function length(v: v128): f32 {
  return sqrt<f32>(dot(v, v));
}

/** The unit vector along `v`, or `fallback` if it has no direction. */
// @inline
export function normalizeOr(v: v128, fallback: v128): v128 {
  const lengthSq = dot(v, v);
  return lengthSq > 1e-36 ? scale(v, 1 / sqrt<f32>(lengthSq)) : fallback;
}

/** The mirror image of a direction that points away from the surface: 2(n·v)n − v. */
// @inline
export function mirrorDirection(direction: v128, normal: v128): v128 {
  return sub(scale(normal, 2 * dot(normal, direction)), direction);
}

// @inline
export function maxComponent(v: v128): f32 {
  return xOf(f32x4.pmax(f32x4.pmax(v, splatY(v)), splatZ(v)));
}

/** Applies the 3×3 matrix with these columns. */
// @inline
export function transform(x: v128, y: v128, z: v128, v: v128): v128 {
  return mad(x, splatX(v), mad(y, splatY(v), mul(z, splatZ(v))));
}

// @inline
export function luminance(color: v128): f32 {
  return dot(color, f32x4(LUMINANCE_R, LUMINANCE_G, LUMINANCE_B, 0));
}

/** Turns a vector by a unit quaternion. */
// @inline
export function rotate(quaternion: v128, v: v128): v128 {
  const doubled = scale(cross(quaternion, v), 2);
  return add(mad(doubled, splatW(quaternion), v), cross(quaternion, doubled));
}

// @inline
export function minComponent(v: v128): f32 {
  return xOf(f32x4.pmin(f32x4.pmin(v, splatY(v)), splatZ(v)));
}

/** The vector that is 1 in one lane, and 0 in the others. */
// @inline
export function unitAxis(axis: i32): v128 {
  return v128.and(i32x4.eq(i32x4.splat(axis), i32x4(0, 1, 2, 3)), splat(1));
}

/** Takes a vector into a space that is turned about +Y by an angle with this cosine and sine. */
// @inline
export function unturned(v: v128, cosine: f32, sine: f32): v128 {
  return f32x4(cosine * xOf(v) - sine * zOf(v), yOf(v), sine * xOf(v) + cosine * zOf(v), 0);
}
