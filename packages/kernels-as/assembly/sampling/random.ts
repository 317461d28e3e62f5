// Each instance of the kernels has its own state, which every task sets before use.

let state: u32 = 0;

/** The lowbias32 integer hash (Wellons 2018). */
// @inline
export function scramble(value: u32): u32 {
  const a = (value ^ (value >> 16)) * 0x7feb352d;
  const b = (a ^ (a >> 15)) * 0x846ca68b;
  return b ^ (b >> 16);
}

export function seedRandom(a: i32, b: i32): void {
  state = scramble(scramble(<u32>a) + <u32>b);
}

/** A uniform random number in [0, 1). */
// @inline
export function random(): f32 {
  state += 0x9e3779b9;
  return <f32>(scramble(state) >> 8) / 16777216;
}

/** A number in [0, 1) that follows from two others, and leaves the state alone. */
export function hashed(a: i32, b: i32): f32 {
  return <f32>(scramble(scramble(<u32>a) + <u32>b) >> 8) / 16777216;
}

// @inline
export function fraction(x: f32): f32 {
  return x - floor<f32>(x);
}

/** Step `index` of the golden ratio's sequence. With an even spacing beside it, it makes a lattice. */
// @inline
export function goldenRatioSample(index: i32, shift: f32): f32 {
  const step: u32 = <u32>index * 0x9e3779b9;
  return fraction(<f32>(step >> 8) / 16777216 + shift);
}
