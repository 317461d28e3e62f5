import { Level, SRGB_ENCODE_STEPS, WRAP_CLAMP } from '../../build/shared';
import { add, mad, mul, splat } from '../lanes';
import { readTexel, rowOf, sampleLevel } from './texels';

// @inline
function writeTexel(pixel: usize, texel: v128, encode: usize): void {
  const bytes = i32x4.trunc_sat_f32x4_s(mad(texel, splat(255), splat(0.5)));
  const words = i16x8.narrow_i32x4_u(bytes, bytes);
  v128.store32_lane(pixel, i8x16.narrow_i16x8_u(words, words), 0);
  if (!encode) return;
  const steps = i32x4.trunc_sat_f32x4_s(mad(f32x4.sqrt(texel), splat(<f32>(SRGB_ENCODE_STEPS - 1)), splat(0.5)));
  store<u8>(pixel, load<u8>(encode + <usize>i32x4.extract_lane(steps, 0)));
  store<u8>(pixel, load<u8>(encode + <usize>i32x4.extract_lane(steps, 1)), 1);
  store<u8>(pixel, load<u8>(encode + <usize>i32x4.extract_lane(steps, 2)), 2);
}

function halveRow(source: Level, target: Level, y: i32, decode: usize, encode: usize): void {
  const sourceStride = <usize>source.width * 4;
  let from = rowOf(source, 2 * y);
  const start = rowOf(target, y);
  for (let to = start; to < start + <usize>target.width * 4; to += 4) {
    const upper = add(readTexel(from, decode), readTexel(from + 4, decode));
    const lower = add(readTexel(from + sourceStride, decode), readTexel(from + sourceStride + 4, decode));
    writeTexel(to, mul(add(upper, lower), splat(0.25)), encode);
    from += 8;
  }
}

function resampleRow(source: Level, target: Level, y: i32, decode: usize, encode: usize): void {
  const v = (<f32>y + 0.5) / <f32>target.height;
  for (let x = 0; x < target.width; x++) {
    const texel = sampleLevel(source, decode, (<f32>x + 0.5) / <f32>target.width, v, true, WRAP_CLAMP, WRAP_CLAMP);
    writeTexel(rowOf(target, y) + <usize>x * 4, texel, encode);
  }
}

/**
 * Fills each level from the one before, averaging in linear light. A level's rows must lie one after another.
 * The tables are 0 for linear data.
 */
export function buildMipmaps(levels: usize, levelCount: i32, decode: usize, encode: usize): void {
  for (let index = 1; index < levelCount; index++) {
    const source = Level.at(levels, index - 1);
    const target = Level.at(levels, index);
    const even = ((source.width | source.height) & 1) == 0;
    for (let y = 0; y < target.height; y++) {
      if (even) halveRow(source, target, y, decode, encode);
      else resampleRow(source, target, y, decode, encode);
    }
  }
}
