// Attenuation tables. Texel i of N holds the curve at q = i / (N − 1), where q = d² / R².

import { BUILTIN_FADE_WIDTH, BUILTIN_QUADRATIC, FALLOFF_BUILTIN, FALLOFF_URP, Grid } from '../../build/shared';
import {
  atMost,
  countFrom,
  div,
  gather,
  mad,
  mix,
  mul,
  oneMinus,
  positivePart,
  saturate,
  splat,
  square,
  sub,
} from '../lanes';

// @inline
export function builtinAttenuation(q: v128): v128 {
  return div(saturate(mul(oneMinus(q), splat(1 / BUILTIN_FADE_WIDTH))), mad(q, splat(BUILTIN_QUADRATIC), splat(1)));
}

/** glTF's window on 1/d². URP's is its square. */
// @inline
export function rangeWindow(q: v128): v128 {
  return positivePart(oneMinus(square(q)));
}

// @inline
export function lookUpAttenuation(table: Grid, q: v128): v128 {
  const position = mul(saturate(q), splat(<f32>(table.width - 1)));
  const whole = atMost(f32x4.floor(position), splat(<f32>(table.width - 2)));
  const index = i32x4.trunc_sat_f32x4_s(whole);
  return mix(gather(table.data, index), gather(table.data + 4, index), sub(position, whole));
}

export function bakeFalloffCurve(curve: i32, size: i32, out: usize): void {
  for (let i = 0; i < size; i += 4) {
    const q = div(countFrom(i), splat(<f32>(size - 1)));
    const window = rangeWindow(q);
    const value = curve == FALLOFF_BUILTIN ? builtinAttenuation(q) : curve == FALLOFF_URP ? square(window) : window;
    v128.store(out + <usize>i * 4, value);
  }
}

/** Resamples (d / R, value) pairs of 64-bit floats, in order of distance. A step in the curve must not move. */
export function bakeFalloffPoints(points: usize, pointCount: i32, size: i32, out: usize): void {
  const end = points + <usize>pointCount * 16;
  let next = points;
  for (let i = 0; i < size; i++) {
    const distance = sqrt<f64>(<f64>i / <f64>(size - 1));
    while (next < end && load<f64>(next) <= distance) next += 16;
    const before = next == points ? next : next - 16;
    const after = next == end ? before : next;
    const t = before == after ? 0 : (distance - load<f64>(before)) / (load<f64>(after) - load<f64>(before));
    store<f32>(out + <usize>i * 4, <f32>(load<f64>(before, 8) * (1 - t) + load<f64>(after, 8) * t));
  }
}

export function sampleAttenuation(table: Grid, q: usize, count: i32, out: usize): void {
  for (let offset: usize = 0; offset < <usize>count * 4; offset += 16) {
    v128.store(out + offset, lookUpAttenuation(table, v128.load(q + offset)));
  }
}
