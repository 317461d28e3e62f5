// Sobol points in four dimensions, shuffled and Owen-scrambled by hashing (Burley 2020). Each use of them by a path has
// a seed of its own, and so is independent of the others.

import { scramble } from './random';

// @inline
function lanesOf(value: u32): v128 {
  return i32x4.splat(<i32>value);
}

/** Flips each bit by a hash of those below it (Laine and Karras 2011, with Vegdahl's constants). */
// @inline
function permute(bits: v128, seeds: v128): v128 {
  let x = i32x4.add(v128.xor(bits, i32x4.mul(bits, lanesOf(0x3d20adea))), seeds);
  x = i32x4.mul(x, v128.or(i32x4.shr_u(seeds, 16), lanesOf(1)));
  x = v128.xor(x, i32x4.mul(x, lanesOf(0x05526c56)));
  return v128.xor(x, i32x4.mul(x, lanesOf(0x53a22864)));
}

// @inline
export function reverseBits(lanes: v128): v128 {
  const nibbles = i8x16(0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15);
  const bytes = i8x16.shuffle(lanes, lanes, 3, 2, 1, 0, 7, 6, 5, 4, 11, 10, 9, 8, 15, 14, 13, 12);
  const low = i8x16.swizzle(nibbles, v128.and(bytes, i8x16.splat(15)));
  return v128.or(i8x16.shl(low, 4), i8x16.swizzle(nibbles, i8x16.shr_u(bytes, 4)));
}

/**
 * Four numbers in [0, 1). `table` has 2^`bits` points, as the host's `sobolTable` orders them, and `reversedIndex` has
 * the bits of a sample's number in reverse, in each lane.
 */
export function sobolPoint(table: usize, bits: i32, reversedIndex: v128, seed: u32): v128 {
  const hash = scramble(seed);
  const entry = <u32>i32x4.extract_lane(permute(reversedIndex, lanesOf(hash)), 0) >> (32 - bits);
  const mixed = i32x4.mul(
    v128.xor(lanesOf(hash), i32x4(0x68bc21eb, 0x02e5be93, 0x167a6e53, 0x368cc8b7)),
    lanesOf(0x7feb352d),
  );
  const seeds = i32x4.mul(v128.xor(mixed, i32x4.shr_u(mixed, 15)), lanesOf(0x846ca68b));
  const point = permute(v128.load(table + <usize>entry * 16), v128.xor(seeds, i32x4.shr_u(seeds, 16)));
  return f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_u(reverseBits(point), 8)), f32x4.splat(1.0 / 16777216));
}
