// Takes a panorama in, and resamples it to the sharpest level of a cube with its energy intact.

import { Grid, PREFILTER_TILE, PrefilterJob, PrefilterTask } from '../../build/shared';
import { add, arcTangent, mad, mix, mul, splat, square, sub } from '../lanes';
import { addScaled, dot, scale, splatX, splatY, splatZ, withW } from '../vector';
import { cubeDirection } from './cube';

/** The share of the sphere above a line across a panorama. */
export function shareAbove(v: f64): f64 {
  const sine = Math.sin((Math.PI * v) / 2);
  return sine * sine;
}

/** Adds one row of a source, which is at least as large, to the rows of the panorama that it overlaps. */
export function downsampleRow(panorama: Grid, source: usize, channels: i32, width: i32, height: i32, row: i32): void {
  const top = <f64>row / <f64>height;
  const bottom = <f64>(row + 1) / <f64>height;
  const ratio = <f64>panorama.width / <f64>width;
  for (let y = (row * panorama.height) / height; y * height < (row + 1) * panorama.height; y++) {
    const above = <f64>y / <f64>panorama.height;
    const below = <f64>(y + 1) / <f64>panorama.height;
    const share =
      (shareAbove(min(bottom, below)) - shareAbove(max(top, above))) / (shareAbove(below) - shareAbove(above));
    const target = panorama.data + <usize>(y * panorama.width) * 16;
    for (let x = 0; x < width; x++) {
      const color = scale(withW(v128.load(source + <usize>(x * channels) * 4), 0), <f32>(share * ratio));
      const column = (x * panorama.width) / width;
      const first = <f32>min<f64>(<f64>(column + 1) / ratio - <f64>x, 1);
      const at = target + <usize>column * 16;
      v128.store(at, addScaled(v128.load(at), color, first));
      if (first < 1 && column + 1 < panorama.width) v128.store(at, addScaled(v128.load(at, 16), color, 1 - first), 16);
    }
  }
}

/** Near a pole texels are slivers that samples could miss, so each is spread until it is as wide as it is tall. */
export function widenRow(panorama: Grid, row: i32, spare: usize): void {
  const width = panorama.width;
  const sliverness = 1 / Math.sin((Math.PI * (<f64>row + 0.5)) / <f64>panorama.height);
  const reach = min(<i32>((sliverness + 0.5) / 2), (width - 1) / 2);
  if (reach == 0) return;
  const start = panorama.data + <usize>(row * width) * 16;
  memory.copy(spare, start, <usize>width * 16);
  memory.copy(spare + <usize>width * 16, start, <usize>width * 16);
  // A running sum would leave a sun's rounding error all round the row.
  for (let x = 0; x < width; x++) {
    const from = spare + <usize>(x < reach ? x - reach + width : x - reach) * 16;
    let sum = splat(0);
    for (let at = from; at <= from + <usize>reach * 32; at += 16) sum = add(sum, v128.load(at));
    v128.store(start + <usize>x * 16, scale(sum, 1 / (<f32>reach * 2 + 1)));
  }
}

/** Bilinear filtering gives a row at a pole 13/12 of its true weight, which matters where it outshines the next. */
export function trimPoles(panorama: Grid): void {
  const rowBytes = <usize>panorama.width * 16;
  const last = panorama.data + <usize>(panorama.height - 1) * rowBytes;
  for (let x: usize = 0; x < rowBytes && panorama.height > 2; x += 16) {
    trimTowards(panorama.data + x, panorama.data + rowBytes + x);
    trimTowards(last + x, last - rowBytes + x);
  }
}

// @inline
function trimTowards(pole: usize, next: usize): void {
  v128.store(pole, f32x4.pmin(v128.load(pole), mix(v128.load(pole), v128.load(next), splat(1.0 / 13))));
}

// @inline
function sampleAt(panorama: Grid, x: f32, y: f32): v128 {
  const width = panorama.width;
  const left = <i32>floor<f32>(x);
  const top = <i32>floor<f32>(y);
  const column0 = <usize>(left < 0 ? width - 1 : left) * 16;
  const column1 = left + 1 < width ? <usize>(left + 1) * 16 : 0;
  const row0 = panorama.data + <usize>(max(top, 0) * width) * 16;
  const row1 = panorama.data + <usize>(min(top + 1, panorama.height - 1) * width) * 16;
  const across = splat(x - floor<f32>(x));
  return mix(
    mix(v128.load(row0 + column0), v128.load(row0 + column1), across),
    mix(v128.load(row1 + column0), v128.load(row1 + column1), across),
    splat(y - floor<f32>(y)),
  );
}

/** The mean of `count` × `count` samples over a texel, an even number. Its fourth lane is their largest r + g + b. */
function averageTexel(panorama: Grid, corner: v128, right: v128, down: v128, count: i32): v128 {
  const step: f32 = 1 / <f32>count;
  let sum = splat(0);
  let peak = splat(0);
  for (let j = 0; j < count; j += 2) {
    for (let i = 0; i < count; i += 2) {
      const s = mul(add(splat(<f32>i), f32x4(0.5, 1.5, 0.5, 1.5)), splat(step));
      const t = mul(add(splat(<f32>j), f32x4(0.5, 0.5, 1.5, 1.5)), splat(step));
      const x = mad(splatX(right), s, mad(splatX(down), t, splatX(corner)));
      const y = mad(splatY(right), s, mad(splatY(down), t, splatY(corner)));
      const z = mad(splatZ(right), s, mad(splatZ(down), t, splatZ(corner)));
      const u = mad(
        arcTangent(z, x),
        splat(<f32>panorama.width / (2 * Mathf.PI)),
        splat(<f32>(panorama.width - 1) / 2),
      );
      const polar = arcTangent(f32x4.sqrt(add(square(x), square(z))), y);
      const v = mad(polar, splat(<f32>panorama.height / Mathf.PI), splat(-0.5));
      const a = sampleAt(panorama, f32x4.extract_lane(u, 0), f32x4.extract_lane(v, 0));
      const b = sampleAt(panorama, f32x4.extract_lane(u, 1), f32x4.extract_lane(v, 1));
      const c = sampleAt(panorama, f32x4.extract_lane(u, 2), f32x4.extract_lane(v, 2));
      const d = sampleAt(panorama, f32x4.extract_lane(u, 3), f32x4.extract_lane(v, 3));
      sum = add(sum, add(add(a, b), add(c, d)));
      peak = i32x4.max_s(peak, i32x4.max_s(i32x4.max_s(a, b), i32x4.max_s(c, d)));
    }
  }
  return withW(scale(sum, step * step), dot(peak, splat(1)));
}

/** A texel that is both bright and uneven, as round a sun, gets this many times the samples along each side. */
const REFINEMENT = 4;

export function resampleTile(job: PrefilterJob, task: PrefilterTask, out: usize): void {
  const panorama = job.panorama;
  const texel: f32 = 2 / <f32>task.size;
  const origin = cubeDirection(task.face, -1, -1);
  const right = scale(sub(cubeDirection(task.face, 1, -1), origin), texel / 2);
  const down = scale(sub(cubeDirection(task.face, -1, 1), origin), texel / 2);
  // Samples lie no more than one of the panorama's texels apart.
  const count = 2 * <i32>ceil<f32>((texel * <f32>panorama.height) / (2 * Mathf.PI));
  const side = min(task.size, PREFILTER_TILE);
  for (let row = task.top; row < task.top + side; row++) {
    for (let column = task.left; column < task.left + side; column++, out += 12) {
      const corner = addScaled(addScaled(origin, right, <f32>column), down, <f32>row);
      let color = averageTexel(panorama, corner, right, down, count);
      const peak = f32x4.extract_lane(color, 3);
      if (peak > 4 * job.mean && peak > 1.1 * dot(color, splat(1))) {
        color = averageTexel(panorama, corner, right, down, REFINEMENT * count);
      }
      v128.store(out, color);
    }
  }
}
