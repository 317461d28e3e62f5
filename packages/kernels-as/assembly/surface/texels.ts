import { Level, ROW_REQUESTED, WRAP_CLAMP, WRAP_MIRROR, WRAP_REPEAT } from '../../build/shared';
import { mix, mul, splat, sub } from '../lanes';
import { splatX, splatY } from '../vector';

// @inline
export function wrap(index: i32, size: i32, mode: i32): i32 {
  if (mode == WRAP_REPEAT && !(size & (size - 1))) return index & (size - 1);
  if (<u32>index < <u32>size) return index;
  if (mode == WRAP_CLAMP) return index < 0 ? 0 : size - 1;
  const period = mode == WRAP_MIRROR ? 2 * size : size;
  let wrapped = index % period;
  if (wrapped < 0) wrapped += period;
  return wrapped < size ? wrapped : period - 1 - wrapped;
}

/** One RGBA8 pixel as linear floats. sRGB is decoded before filtering, as on a GPU. */
// @inline
export function readTexel(pixel: usize, decode: usize): v128 {
  const bytes = i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(pixel)));
  let texel = mul(f32x4.convert_i32x4_s(bytes), splat(1.0 / 255));
  if (!decode) return texel;
  texel = v128.load32_lane(decode + <usize>load<u8>(pixel) * 4, texel, 0);
  texel = v128.load32_lane(decode + <usize>load<u8>(pixel, 1) * 4, texel, 1);
  return v128.load32_lane(decode + <usize>load<u8>(pixel, 2) * 4, texel, 2);
}

// @inline
export function rowOf(level: Level, y: i32): usize {
  return load<usize>(level.rows + <usize>y * 4);
}

function requestRow(level: Level, y: i32): void {
  if (!rowOf(level, y)) store<usize>(level.rows + <usize>y * 4, ROW_REQUESTED);
}

/** Reading a row that is not stored gives 0, and requests it from the host. */
export function sampleLevel(level: Level, decode: usize, u: f32, v: f32, linear: bool, wrapU: i32, wrapV: i32): v128 {
  const width = level.width;
  const height = level.height;
  const at = sub(mul(f32x4(u, v, 0, 0), f32x4.convert_i32x4_s(i32x4(width, height, 0, 0))), splat(linear ? 0.5 : 0));
  const shares = sub(at, f32x4.floor(at));
  const corner = i32x4.trunc_sat_f32x4_s(f32x4.floor(at));
  const left = i32x4.extract_lane(corner, 0);
  const top = i32x4.extract_lane(corner, 1);
  const column0 = <usize>wrap(left, width, wrapU) * 4;
  const y0 = wrap(top, height, wrapV);
  const y1 = linear ? wrap(top + 1, height, wrapV) : y0;
  const row0 = rowOf(level, y0);
  const row1 = rowOf(level, y1);
  if (min(row0, row1) <= <usize>ROW_REQUESTED) {
    requestRow(level, y0);
    requestRow(level, y1);
    return splat(0);
  }
  if (!linear) return readTexel(row0 + column0, decode);
  const column1 = <usize>wrap(left + 1, width, wrapU) * 4;
  const across = splatX(shares);
  return mix(
    mix(readTexel(row0 + column0, decode), readTexel(row0 + column1, decode), across),
    mix(readTexel(row1 + column0, decode), readTexel(row1 + column1, decode), across),
    splatY(shares),
  );
}
