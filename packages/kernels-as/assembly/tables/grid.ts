import { Grid } from '../../build/shared';
import { add, atMost, gather, mix, mul, positivePart, splat, sub } from '../lanes';

/** A whole-numbered texel coordinate as an index within [0, last]. */
// @inline
function clampedIndex(texel: v128, last: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(atMost(positivePart(texel), last));
}

/** Brings a coordinate that is at most one texel outside the grid round to the other side. */
// @inline
function repeated(texel: v128, size: v128): v128 {
  return sub(add(texel, v128.and(f32x4.lt(texel, splat(0)), size)), v128.and(f32x4.ge(texel, size), size));
}

/** Filters four points bilinearly. `firstTexel` is, for each, where its face or channel starts in the data. */
export function sampleGrid(grid: Grid, u: v128, v: v128, repeat: bool, firstTexel: v128, channels: i32 = 1): v128 {
  const width = splat(<f32>grid.width);
  const height = splat(<f32>grid.height);
  const x = sub(mul(repeat ? sub(u, f32x4.floor(u)) : u, width), splat(0.5));
  const y = sub(mul(repeat ? sub(v, f32x4.floor(v)) : v, height), splat(0.5));
  const left = f32x4.floor(x);
  const top = f32x4.floor(y);
  const right = add(left, splat(1));
  const bottom = add(top, splat(1));

  const lastColumn = sub(width, splat(1));
  const lastRow = sub(height, splat(1));
  const columnStep = i32x4.splat(channels);
  const rowStep = i32x4.splat(grid.width * channels);
  const column0 = i32x4.mul(clampedIndex(repeat ? repeated(left, width) : left, lastColumn), columnStep);
  const column1 = i32x4.mul(clampedIndex(repeat ? repeated(right, width) : right, lastColumn), columnStep);
  const row0 = i32x4.add(firstTexel, i32x4.mul(clampedIndex(repeat ? repeated(top, height) : top, lastRow), rowStep));
  const row1 = i32x4.add(
    firstTexel,
    i32x4.mul(clampedIndex(repeat ? repeated(bottom, height) : bottom, lastRow), rowStep),
  );

  const data = grid.data;
  const across = sub(x, left);
  return mix(
    mix(gather(data, i32x4.add(row0, column0)), gather(data, i32x4.add(row0, column1)), across),
    mix(gather(data, i32x4.add(row1, column0)), gather(data, i32x4.add(row1, column1)), across),
    sub(y, top),
  );
}
