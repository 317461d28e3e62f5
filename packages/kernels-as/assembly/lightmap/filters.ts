// Passes over a whole lightmap, a row at a time, from one array to another. A texel is RGB and a variance.

import { BakeJob, TEXEL_COVERED, TEXEL_FIRST_WALL, TEXEL_USED } from '../../build/shared';
import { add, splat } from '../lanes';
import { addScaled, dot, luminance, scale, withW, wOf } from '../vector';
import { texelAt, texelFlags } from './texel';

/** Texels are blended while they differ by less than about this many standard deviations. */
const TOLERANCE: f32 = 3;

// @inline
function neighbour(job: BakeJob, texel: i32, i: i32): i32 {
  return texel + (i / 3 - 1) * job.size + (i % 3) - 1;
}

export function addRow(job: BakeJob, row: i32, source: usize, target: usize): void {
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    v128.store(target + <usize>texel * 16, add(texelAt(target, texel), texelAt(source, texel)));
  }
}

/** One texel's variance is itself a noisy guess, so it is averaged with its neighbours'. */
export function smoothVarianceRow(job: BakeJob, row: i32, source: usize, target: usize): void {
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    const flags = texelFlags(job, texel);
    let sum: f32 = 0;
    let count: f32 = 0;
    for (let i = 0; i < 9 && flags & TEXEL_USED; i++) {
      if (flags & (1 << i)) continue;
      sum += wOf(texelAt(source, neighbour(job, texel, i)));
      count++;
    }
    v128.store(target + <usize>texel * 16, withW(texelAt(source, texel), sum / max<f32>(count, 1)));
  }
}

/**
 * Blurs along rows or, with a negative reach, columns. It walks from texel to texel on one open surface, so it never crosses a wall or a
 * chart's edge, and it weighs by normal and by whether a difference could be noise.
 */
export function denoiseRow(job: BakeJob, row: i32, source: usize, target: usize, signedReach: i32): void {
  const vertical = signedReach < 0;
  const reach = abs(signedReach);
  const stride = vertical ? job.size : 1;
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    const centre = texelAt(source, texel);
    const normal = texelAt(job.normals, texel);
    const brightness = luminance(centre);
    let sum = centre;
    let total: f32 = 1;
    let variance = wOf(centre);
    for (let side = -1; side <= 1 && (texelFlags(job, texel) & (TEXEL_USED | TEXEL_COVERED)) == TEXEL_USED; side += 2) {
      const closed = 1 << (4 + side * (vertical ? 3 : 1));
      for (let step = 1, at = texel; step <= reach && !(texelFlags(job, at) & closed); step++) {
        at += side * stride;
        if (texelFlags(job, at) & TEXEL_COVERED) break;
        const other = texelAt(source, at);
        const gap = luminance(other) - brightness;
        const noise = TOLERANCE * TOLERANCE * (wOf(centre) + wOf(other));
        const alike = noise / (noise + gap * gap + 1e-37);
        const facing = max<f32>(1 - 8 * (1 - dot(normal, texelAt(job.normals, at))), 0);
        const weight = alike * alike * facing * (1 - <f32>step / <f32>(reach + 1));
        sum = addScaled(sum, other, weight);
        total += weight;
        variance += weight * weight * wOf(other);
      }
    }
    // Earlier passes have made neighbours alike, so the variance falls more slowly than for independent values.
    v128.store(target + <usize>texel * 16, withW(scale(sum, 1 / total), variance / (total * sqrt<f32>(total))));
  }
}

/**
 * Two texels with a thin wall between them are both filtered into each side. So that no light shows inside, the
 * brighter takes the darker's value if it is more than `ratio` times as bright. A covered texel, which shows only
 * through its neighbours' filtering, takes the darkest of those that are not covered.
 */
export function sealRow(job: BakeJob, row: i32, source: usize, target: usize, ratio: f32): void {
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    const flags = texelFlags(job, texel);
    const covered = (flags & TEXEL_COVERED) != 0;
    let value = texelAt(source, texel);
    let darkest = covered ? f32.MAX_VALUE : luminance(value) / ratio;
    for (let i = 0; i < 9 && (covered || flags & (511 * TEXEL_FIRST_WALL)); i++) {
      if (covered ? (flags & (1 << i)) != 0 : !(flags & (TEXEL_FIRST_WALL << i))) continue;
      const other = neighbour(job, texel, i);
      if (texelFlags(job, other) & TEXEL_COVERED || luminance(texelAt(source, other)) >= darkest) continue;
      value = texelAt(source, other);
      darkest = luminance(value);
    }
    v128.store(target + <usize>texel * 16, value);
  }
}

/** Fills empty texels from their filled neighbours. The fourth lane is 1 in a filled texel, and is set first if `mark`. */
export function dilateRow(job: BakeJob, row: i32, source: usize, target: usize, mark: bool): void {
  const size = job.size;
  for (let column = 0; column < size; column++) {
    const texel = row * size + column;
    let value = texelAt(source, texel);
    if (mark) {
      value = texelFlags(job, texel) & TEXEL_USED ? withW(value, 1) : splat(0);
    } else if (wOf(value) == 0) {
      for (let y = max(row - 1, 0); y <= min(row + 1, size - 1); y++) {
        for (let x = max(column - 1, 0); x <= min(column + 1, size - 1); x++)
          value = add(value, texelAt(source, y * size + x));
      }
      if (wOf(value) > 0) value = withW(scale(value, 1 / wOf(value)), 1);
    }
    v128.store(target + <usize>texel * 16, value);
  }
}
