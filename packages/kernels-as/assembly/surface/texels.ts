import { Level, WRAP_CLAMP, WRAP_MIRROR } from '../../build/shared';
import { mix, mul, splat } from '../lanes';

// @inline
function wrap(index: i32, size: i32, mode: i32): i32 {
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

export function sampleLevel(level: Level, decode: usize, u: f32, v: f32, linear: bool, wrapU: i32, wrapV: i32): v128 {
  const width = level.width;
  const centre: f32 = linear ? 0.5 : 0;
  const x = u * <f32>width - centre;
  const y = v * <f32>level.height - centre;
  const left = floor<f32>(x);
  const top = floor<f32>(y);
  const column0 = <usize>wrap(<i32>left, width, wrapU) * 4;
  const row0 = level.pixels + <usize>(wrap(<i32>top, level.height, wrapV) * width) * 4;
  if (!linear) return readTexel(row0 + column0, decode);
  const column1 = <usize>wrap(<i32>left + 1, width, wrapU) * 4;
  const row1 = level.pixels + <usize>(wrap(<i32>top + 1, level.height, wrapV) * width) * 4;
  const across = splat(x - left);
  return mix(
    mix(readTexel(row0 + column0, decode), readTexel(row0 + column1, decode), across),
    mix(readTexel(row1 + column0, decode), readTexel(row1 + column1, decode), across),
    splat(y - top),
  );
}
