// Passes over a whole lightmap, a row at a time, from one array to another. A texel is RGB and a variance.

import { BakeJob, TEXEL_BURIED, TEXEL_COVERED, TEXEL_CROWDED, TEXEL_FIRST_WALL, TEXEL_USED } from '../../build/shared';
import { add, splat } from '../lanes';
import { addScaled, dot, luminance, scale, withW, wOf } from '../vector';
import { closedBit, portalAt, stepOf } from './portals';
import { texelAt, texelFlags } from './texel';

/** Texels are blended while they differ by less than about this many standard deviations. */
const TOLERANCE: f32 = 3;

const HIDDEN: i32 = TEXEL_COVERED | TEXEL_BURIED;

// @inline
function neighbour(job: BakeJob, texel: i32, i: i32): i32 {
  return texel + (i / 3 - 1) * job.size + (i % 3) - 1;
}

export function addRow(job: BakeJob, row: i32, source: usize, target: usize): void {
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    v128.store(target + <usize>texel * 16, add(texelAt(target, texel), texelAt(source, texel)));
  }
}

/**
 * One texel's variance is itself a noisy guess, so it is averaged with its neighbours'. One that is brighter than all of
 * them is a firefly, whatever its guess says.
 */
export function smoothVarianceRow(job: BakeJob, row: i32, source: usize, target: usize): void {
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    const flags = texelFlags(job, texel);
    const own = texelAt(source, texel);
    let sum: f32 = 0;
    let count: f32 = 0;
    let brightest: f32 = 0;
    for (let i = 0; i < 9 && flags & TEXEL_USED; i++) {
      if (flags & (1 << i)) continue;
      const other = texelAt(source, neighbour(job, texel, i));
      sum += wOf(other);
      count++;
      if (i != 4) brightest = max<f32>(brightest, luminance(other));
    }
    const excess: f32 = count >= 4 ? max<f32>(luminance(own) - brightest, 0) : 0;
    v128.store(target + <usize>texel * 16, withW(own, max<f32>(sum / max<f32>(count, 1), excess * excess)));
  }
}

/**
 * Blurs along rows or, with a negative reach, columns. It walks from texel to texel on one open surface, so it never crosses a
 * wall, and it weighs by normal and by whether a difference in `guide` could be noise.
 */
export function denoiseRow(job: BakeJob, row: i32, source: usize, target: usize, signedReach: i32, guide: usize): void {
  const vertical = signedReach < 0;
  const reach = abs(signedReach);
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    const centre = texelAt(guide, texel);
    const normal = texelAt(job.normals, texel);
    const brightness = luminance(centre);
    let sum = texelAt(source, texel);
    let total: f32 = 1;
    let variance = wOf(centre);
    for (let side = -1; side <= 1 && (texelFlags(job, texel) & (TEXEL_USED | TEXEL_COVERED)) == TEXEL_USED; side += 2) {
      for (let step = 1, at = texel, way = 2 * i32(vertical) + i32(side > 0); step <= reach; step++) {
        if (texelFlags(job, at) & closedBit(way)) {
          const portal = portalAt(job, at, way) - 1;
          if (portal < 0) break;
          at = portal >> 2;
          way = portal & 3;
        } else {
          at += stepOf(job, way);
        }
        if (texelFlags(job, at) & TEXEL_COVERED) break;
        const other = texelAt(guide, at);
        const gap = luminance(other) - brightness;
        const noise = TOLERANCE * TOLERANCE * (wOf(centre) + wOf(other));
        const alike = noise / (noise + gap * gap + 1e-37);
        const facing = max<f32>(1 - 8 * (1 - dot(normal, texelAt(job.normals, at))), 0);
        const weight = alike * alike * facing * (1 - <f32>step / <f32>(reach + 1));
        sum = addScaled(sum, texelAt(source, at), weight);
        total += weight;
        variance += weight * weight * wOf(other);
      }
    }
    // Earlier passes have made neighbours alike, so the variance falls more slowly than for independent values.
    const mean = scale(sum, 1 / total);
    v128.store(target + <usize>texel * 16, guide == source ? withW(mean, variance / (total * sqrt<f32>(total))) : mean);
  }
}

/**
 * Two texels with a thin wall between them are both filtered into each side. So that no light shows inside, the
 * brighter takes the darker's value if it is more than `ratio` times as bright. A covered or buried texel, which shows
 * only through its neighbours' filtering, takes the darkest of those that are neither.
 */
export function sealRow(job: BakeJob, row: i32, source: usize, target: usize, ratio: f32, guide: usize): void {
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    const flags = texelFlags(job, texel);
    // One that is far from any wall may only be under the open back of something.
    const hidden = (flags & HIDDEN) != 0 && (flags & TEXEL_CROWDED) != 0;
    const own = luminance(texelAt(guide, texel));
    let chosen = texel;
    let darkest = hidden ? f32.MAX_VALUE : own / ratio;
    for (let i = 0; i < 9 && (hidden || flags & (511 * TEXEL_FIRST_WALL)); i++) {
      if (!(flags & (TEXEL_FIRST_WALL << i)) && (!hidden || flags & (1 << i))) continue;
      const other = neighbour(job, texel, i);
      if (texelFlags(job, other) & HIDDEN || luminance(texelAt(guide, other)) >= darkest) continue;
      chosen = other;
      darkest = luminance(texelAt(guide, other));
    }
    v128.store(target + <usize>texel * 16, texelAt(source, chosen));
  }
}

/**
 * Gives each empty texel its darkest filled neighbour, so that UVs which a later tool rounds read no light of another
 * chart. The fourth lane is 1 in a filled texel, and is set first if `mark`.
 */
export function dilateRow(job: BakeJob, row: i32, source: usize, target: usize, mark: bool): void {
  const size = job.size;
  for (let column = 0; column < size; column++) {
    const texel = row * size + column;
    let value = texelAt(source, texel);
    if (mark) {
      value = texelFlags(job, texel) & TEXEL_USED ? withW(value, 1) : splat(0);
    } else if (wOf(value) == 0) {
      for (let y = max(row - 1, 0); y <= min(row + 1, size - 1); y++) {
        for (let x = max(column - 1, 0); x <= min(column + 1, size - 1); x++) {
          const other = texelAt(source, y * size + x);
          if (wOf(other) > 0 && (wOf(value) == 0 || luminance(other) < luminance(value))) value = other;
        }
      }
    }
    v128.store(target + <usize>texel * 16, value);
  }
}
