import { Grid } from '../../build/shared';
import { mix, splat } from '../lanes';
import { withW, xOf, yOf } from '../vector';

/** Irradiance, filtered bilinearly and clamped at the edges. A map of one channel has a `stride` of 4, and gives it in x. */
export function sampleLightmap(map: Grid, uv: v128, stride: usize = 12): v128 {
  const x = min<f32>(max<f32>(xOf(uv) * <f32>map.width - 0.5, 0), <f32>(map.width - 1));
  const y = min<f32>(max<f32>(yOf(uv) * <f32>map.height - 0.5, 0), <f32>(map.height - 1));
  const first = map.data + <usize>(<i32>y * map.width + <i32>x) * stride;
  const right: usize = <i32>x + 1 < map.width ? stride : 0;
  const down: usize = <i32>y + 1 < map.height ? <usize>map.width * stride : 0;
  const across = splat(x - floor<f32>(x));
  const upper = mix(v128.load(first), v128.load(first + right), across);
  const lower = mix(v128.load(first + down), v128.load(first + down + right), across);
  return withW(mix(upper, lower, splat(y - floor<f32>(y))), 0);
}
