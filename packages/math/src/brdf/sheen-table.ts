// The share of uniform light that white sheen reflects. Every form reads it from this one table.

import { mix } from '../algebra/scalar';
import type { Vec2 } from '../algebra/vec3';
import { SHEEN_TABLE_SIZE } from '../constants';
import { sampleBilinear } from '../data/grid';
import { distributionCharlie, visibilityCharlieForEye } from './charlie';
import { alphaFromRoughness } from './microfacet';

type Visibility = (NoV: number, alpha: number) => (NoL: number) => number;

const LAST_NODE = SHEEN_TABLE_SIZE - 1;
const HEIGHT_STEPS = 10;
const AZIMUTH_STEPS = 5;

/** Sums the lobe over the half vectors that leave the light above the surface. */
function integrateSheen(NoV: number, alpha: number, visibility: Visibility): number {
  const sine = Math.sqrt(1 - NoV * NoV);
  const lowest = Math.sqrt((1 - sine) / 2);
  // D has died away within four of its widths.
  const span = Math.min(1 - lowest, 4 * Math.sqrt(alpha));
  const V = visibility(NoV, alpha);
  let sum = 0;
  for (let t = 0.5 / HEIGHT_STEPS; t < 1; t += 1 / HEIGHT_STEPS) {
    // The sum is steep at both ends, so the steps are shorter there.
    const NoH = lowest + span * t * t * (3 - 2 * t);
    const across = sine * Math.sqrt(1 - NoH * NoH);
    const widest = Math.acos(Math.max((NoV * (0.5 / NoH - NoH)) / across, -1));
    const weight = t * (1 - t) * widest * distributionCharlie(NoH, alpha);
    for (let share = 0.5 / AZIMUTH_STEPS; share < 1; share += 1 / AZIMUTH_STEPS) {
      const VoH = across * Math.cos(share * widest) + NoV * NoH;
      const NoL = 2 * VoH * NoH - NoV;
      sum += weight * VoH * NoL * V(NoL);
    }
  }
  return (48 * span * sum) / (HEIGHT_STEPS * AZIMUTH_STEPS);
}

/** √(n·v) grows along a row, and roughness down the rows. The outer texels lie on 0 and 1. */
export function tabulateSheen(visibility: Visibility): Float32Array {
  const node = (texel: number): number => (texel % SHEEN_TABLE_SIZE) / LAST_NODE;
  return new Float32Array(SHEEN_TABLE_SIZE ** 2).map((_, i) =>
    integrateSheen(
      Math.max(node(i) ** 2, 1e-4),
      alphaFromRoughness(node(Math.floor(i / SHEEN_TABLE_SIZE))),
      visibility,
    ),
  );
}

let charlieTable: Float32Array | undefined;

/** It is worked out on first use. The fit of Λ would let smooth sheen reflect more than it gets at the very rim. */
export function sheenTable(): Float32Array {
  charlieTable ??= tabulateSheen(visibilityCharlieForEye).map((albedo) => Math.min(albedo, 1));
  return charlieTable;
}

/** Filters a table to `size` texels a side, centred as a texture's are, with n·v itself along a row. */
export function resampleSheenTable(table: Float32Array, size: number): Float32Array {
  const places = new Float64Array(size).map((_, i) => ((i + 0.5) / size) * LAST_NODE);
  const columns = places.map((place) => Math.sqrt(place * LAST_NODE));
  const resampled = new Float32Array(size * size);
  for (const [y, place] of places.entries()) {
    const above = table.subarray(Math.floor(place) * SHEEN_TABLE_SIZE);
    const row = above
      .slice(0, SHEEN_TABLE_SIZE)
      .map((albedo, i) => mix(albedo, above[SHEEN_TABLE_SIZE + i], place % 1));
    for (let x = 0; x < size; x++) {
      const left = Math.floor(columns[x]);
      resampled[y * size + x] = mix(row[left], row[left + 1], columns[x] - left);
    }
  }
  return resampled;
}

const uv: Vec2 = [NaN, NaN];
const texel = [NaN];

/**
 * The share of uniform light that white sheen reflects towards an eye at `NoV`. Both arguments are from 0 to 1.
 *
 * @example
 * sheenAlbedo(0.5, 1); // 0.358
 */
export function sheenAlbedo(NoV: number, sheenRoughness: number): number {
  uv[0] = (0.5 + Math.sqrt(NoV) * LAST_NODE) / SHEEN_TABLE_SIZE;
  uv[1] = (0.5 + sheenRoughness * LAST_NODE) / SHEEN_TABLE_SIZE;
  return sampleBilinear(
    charlieTable ?? sheenTable(),
    SHEEN_TABLE_SIZE,
    SHEEN_TABLE_SIZE,
    uv,
    'clamp',
    'clamp',
    texel,
  )[0];
}
