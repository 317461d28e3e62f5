import { Grid } from '../../build/shared';
import { mad, mix, splat, sub } from '../lanes';
import { fraction } from '../sampling/random';
import { scale, withW, xOf, yOf } from '../vector';

/** A place in texels from the centre of the first, clamped to the map. */
// @inline
function texelPlace(map: Grid, uv: v128): v128 {
  const size = f32x4(<f32>map.width, <f32>map.height, 1, 1);
  return f32x4.pmin(f32x4.pmax(splat(0), mad(uv, size, splat(-0.5))), sub(size, splat(1)));
}

/** Irradiance, filtered bilinearly and clamped at the edges. A map of one channel has a `stride` of 4, and gives it in x. */
export function sampleLightmap(map: Grid, uv: v128, stride: usize = 12): v128 {
  const at = texelPlace(map, uv);
  const x = xOf(at);
  const y = yOf(at);
  const first = map.data + <usize>(<i32>y * map.width + <i32>x) * stride;
  const right: usize = <i32>x + 1 < map.width ? stride : 0;
  const down: usize = <i32>y + 1 < map.height ? <usize>map.width * stride : 0;
  const across = splat(x - floor<f32>(x));
  const upper = mix(v128.load(first), v128.load(first + right), across);
  const lower = mix(v128.load(first + down), v128.load(first + down + right), across);
  return withW(mix(upper, lower, splat(y - floor<f32>(y))), 0);
}

// @inline
function loadBytes(address: usize): v128 {
  return f32x4.convert_i32x4_u(i32x4.extend_low_i16x8_u(i16x8.extend_low_i8x16_u(v128.load32_zero(address))));
}

/** The same for one of a lightmap's maps of four bytes a texel, whose values are then from 0 to 1. */
export function sampleBytes(bytes: usize, map: Grid, uv: v128): v128 {
  const at = texelPlace(map, uv);
  const first = bytes + <usize>(<i32>yOf(at) * map.width + <i32>xOf(at)) * 4;
  const right: usize = <i32>xOf(at) + 1 < map.width ? 4 : 0;
  const down: usize = <i32>yOf(at) + 1 < map.height ? <usize>map.width * 4 : 0;
  const across = splat(fraction(xOf(at)));
  const upper = mix(loadBytes(first), loadBytes(first + right), across);
  const lower = mix(loadBytes(first + down), loadBytes(first + down + right), across);
  return scale(mix(upper, lower, splat(fraction(yOf(at)))), 1.0 / 255);
}

/** The nearest texel of such a map, from 0 to 255. */
// @inline
export function nearestBytes(bytes: usize, map: Grid, uv: v128): v128 {
  const at = texelPlace(map, uv);
  return loadBytes(bytes + <usize>(<i32>(yOf(at) + 0.5) * map.width + <i32>(xOf(at) + 0.5)) * 4);
}
