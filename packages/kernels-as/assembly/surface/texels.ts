import { Level, ROW_REQUESTED, WRAP_CLAMP, WRAP_MIRROR } from '../../build/shared';
import { mix, mul, splat } from '../lanes';

// @inline
export function wrap(index: i32, size: i32, mode: i32): i32 {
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
  const centre: f32 = linear ? 0.5 : 0;
  const x = u * <f32>width - centre;
  const y = v * <f32>level.height - centre;
  const left = floor<f32>(x);
  const top = floor<f32>(y);
  const column0 = <usize>wrap(<i32>left, width, wrapU) * 4;
  const y0 = wrap(<i32>top, level.height, wrapV);
  const y1 = linear ? wrap(<i32>top + 1, level.height, wrapV) : y0;
  const row0 = rowOf(level, y0);
  const row1 = rowOf(level, y1);
  if (min(row0, row1) <= <usize>ROW_REQUESTED) {
    requestRow(level, y0);
    requestRow(level, y1);
    return splat(0);
  }
  if (!linear) return readTexel(row0 + column0, decode);
  const column1 = <usize>wrap(<i32>left + 1, width, wrapU) * 4;
  const across = splat(x - left);
  return mix(
    mix(readTexel(row0 + column0, decode), readTexel(row0 + column1, decode), across),
    mix(readTexel(row1 + column0, decode), readTexel(row1 + column1, decode), across),
    splat(y - top),
  );
}
