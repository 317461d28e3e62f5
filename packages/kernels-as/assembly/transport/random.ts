// Each instance of the kernels has its own state, which every task sets before use.

import { addScaled, scale, xOf, yOf, zOf } from '../vector';

let state: u32 = 0;

/** Wellons's lowbias32. */
// @inline
function scramble(value: u32): u32 {
  const a = (value ^ (value >> 16)) * 0x7feb352d;
  const b = (a ^ (a >> 15)) * 0x846ca68b;
  return b ^ (b >> 16);
}

export function seedRandom(a: i32, b: i32): void {
  state = scramble(scramble(<u32>a) + <u32>b);
}

/** In [0, 1). */
// @inline
export function random(): f32 {
  state += 0x9e3779b9;
  return <f32>(scramble(state) >> 8) / 16777216;
}

// @inline
export function fraction(x: f32): f32 {
  return x - floor<f32>(x);
}

/** Step `index` of the golden ratio's sequence. With an even spacing beside it, it makes a lattice. */
// @inline
export function golden(index: i32, shift: f32): f32 {
  const step: u32 = <u32>index * 0x9e3779b9;
  return fraction(<f32>(step >> 8) / 16777216 + shift);
}

/** A unit tangent of a unit normal (Duff et al. 2017). */
// @inline
export function tangentOf(n: v128): v128 {
  const sign = copysign<f32>(1, zOf(n));
  const a: f32 = -1 / (sign + zOf(n));
  return f32x4(1 + sign * xOf(n) * xOf(n) * a, sign * xOf(n) * yOf(n) * a, -sign * xOf(n), 0);
}

/** sin 2πt for t in [−½, ½], to 1e-5. */
// @inline
function sineOfTurn(t: f32): f32 {
  const x = copysign<f32>(0.25 - abs<f32>(0.25 - abs<f32>(t)), t) * 6.2831853;
  const s = x * x;
  return x * (1 + s * (-0.16666657 + s * (0.00833302 + s * (-0.00019807 + s * 0.0000026))));
}

/** The direction at a cosine from `normal`, and a share of a turn round it. */
// @inline
export function around(normal: v128, tangent: v128, bitangent: v128, cosine: f32, turn: f32): v128 {
  const radius = sqrt<f32>(max<f32>(1 - cosine * cosine, 0));
  const t = turn - 0.5;
  const along = addScaled(scale(normal, cosine), tangent, radius * sineOfTurn(0.25 - abs<f32>(t)));
  return addScaled(along, bitangent, radius * sineOfTurn(t));
}
