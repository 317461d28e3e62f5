import { Grid } from '../../build/shared';
import { add, atLeast, countFrom, div, mad, mul, saturate, splat, square, sub } from '../lanes';
import { sampleGrid } from './grid';

/** The cone factor, from 1 − cos of the angle off the axis. That form does not cancel in a narrow cone. */
// @inline
export function coneFactor(versine: v128, outerVersine: v128, slope: v128): v128 {
  return square(saturate(mul(sub(outerVersine, versine), slope)));
}

/** Draws a cone as a cookie that spans `width` at a distance of 1. */
export function bakeSpotCookie(size: i32, width: f32, outerVersine: f32, slope: f32, out: usize): void {
  const texel = width / <f32>size;
  const centre = <f32>(size - 1) / 2;
  // The outermost texels stay 0, so that clamped addressing gives darkness beyond the cone in any engine.
  for (let row = 1; row < size - 1; row++) {
    const y = splat((<f32>row - centre) * texel);
    const rowStart = out + <usize>(row * size) * 4;
    for (let column = 0; column < size; column += 4) {
      const tangentSq = add(square(mul(sub(countFrom(column), splat(centre)), splat(texel))), square(y));
      const secant = f32x4.sqrt(add(tangentSq, splat(1)));
      const versine = div(tangentSq, mad(secant, secant, secant));
      v128.store(rowStart + <usize>column * 4, coneFactor(versine, splat(outerVersine), splat(slope)));
    }
    store<f32>(rowStart, 0);
    store<f32>(rowStart + <usize>(size - 1) * 4, 0);
  }
  memory.fill(out, 0, <usize>size * 4);
  memory.fill(out + <usize>(size * (size - 1)) * 4, 0, <usize>size * 4);
}

/** Reads a cookie of six OpenGL cube faces along four directions. */
export function sampleCubeCookie(cookie: Grid, x: v128, y: v128, z: v128): v128 {
  const major = atLeast(atLeast(f32x4.abs(x), f32x4.abs(y)), f32x4.abs(z));
  const alongX = f32x4.eq(f32x4.abs(x), major);
  const alongY = v128.andnot(f32x4.eq(f32x4.abs(y), major), alongX);
  const negative = f32x4.lt(v128.bitselect(x, v128.bitselect(y, z, alongY), alongX), splat(0));
  const sign = v128.and(negative, splat(-0.0));
  const s = v128.bitselect(v128.xor(f32x4.neg(z), sign), v128.bitselect(x, v128.xor(x, sign), alongY), alongX);
  const t = v128.bitselect(v128.xor(z, sign), f32x4.neg(y), alongY);
  const positiveFace = v128.andnot(v128.bitselect(i32x4.splat(2), i32x4.splat(4), alongY), alongX);
  // A true lane is −1, so this moves on to the axis's negative face.
  const face = i32x4.sub(positiveFace, negative);
  const toUv = div(splat(0.5), atLeast(major, splat(1e-30)));
  const firstTexel = i32x4.mul(face, i32x4.splat(cookie.width * cookie.height));
  return sampleGrid(cookie, mad(s, toUv, splat(0.5)), mad(t, toUv, splat(0.5)), false, firstTexel);
}

export function sampleCookie(cookie: Grid, u: usize, v: usize, repeat: bool, count: i32, out: usize): void {
  for (let offset: usize = 0; offset < <usize>count * 4; offset += 16) {
    v128.store(out + offset, sampleGrid(cookie, v128.load(u + offset), v128.load(v + offset), repeat, splat(0)));
  }
}
