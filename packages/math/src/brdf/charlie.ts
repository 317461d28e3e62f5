// The "Charlie" model of sheen (Conty and Kulla 2017), as in KHR_materials_sheen. `alpha` is the square of its roughness.

import { mix } from '../algebra/scalar';
import type { Vec2 } from '../algebra/vec3';
import { CHARLIE_OFFSET, CHARLIE_ROUGH, CHARLIE_SMOOTH, MIN_VISIBILITY_DENOMINATOR } from '../constants';
import { sampleBilinear } from '../data/grid';
import { alphaFromRoughness } from './microfacet';

/**
 * D, the density of the normals of upright fibres, per steradian. It peaks where they lie in the surface.
 *
 * @example
 * distributionCharlie(0, 1); // 0.477
 */
export function distributionCharlie(NoH: number, alpha: number): number {
  return ((2 + 1 / alpha) * Math.max(1 - NoH * NoH, 0) ** (0.5 / alpha)) / (2 * Math.PI);
}

function logLambda(x: number, alpha: number): number {
  const t = (1 - alpha) ** 2;
  const power = x ** mix(CHARLIE_ROUGH[2], CHARLIE_SMOOTH[2], t);
  return (
    mix(CHARLIE_ROUGH[0], CHARLIE_SMOOTH[0], t) / (1 + mix(CHARLIE_ROUGH[1], CHARLIE_SMOOTH[1], t) * power) +
    mix(CHARLIE_ROUGH[3], CHARLIE_SMOOTH[3], t) * x +
    mix(CHARLIE_OFFSET[0], CHARLIE_OFFSET[1], t)
  );
}

/** Smith's Λ: the area of fibres that is hidden from a direction, over the area that is seen. */
function lambdaCharlie(cosine: number, alpha: number): number {
  return Math.exp(
    cosine < 0.5 ? logLambda(cosine, alpha) : 2 * logLambda(0.5, alpha) - logLambda(Math.max(1 - cosine, 0), alpha),
  );
}

/**
 * V, the fibres' masking and shadowing divided by 4·(n·l)·(n·v). Neither cosine may be negative.
 *
 * @example
 * visibilityCharlie(1, 1, 0.5); // 0.25
 */
export function visibilityCharlie(NoL: number, NoV: number, alpha: number): number {
  const hidden = 1 + lambdaCharlie(NoL, alpha) + lambdaCharlie(NoV, alpha);
  return 1 / (hidden * Math.max(4 * NoL * NoV, MIN_VISIBILITY_DENOMINATOR));
}

/** The texels along a side of `sheenTable`. */
export const SHEEN_TABLE_SIZE = 32;

const HEIGHT_STEPS = 12;
const AZIMUTH_STEPS = 6;

/** The share of uniform light that white sheen reflects, summed over the half vectors that leave l above the surface. */
function integrateSheen(NoV: number, alpha: number): number {
  const sine = Math.sqrt(1 - NoV * NoV);
  const lowest = Math.sqrt((1 - sine) / 2);
  // D has died away within five of its widths.
  const span = Math.min(1 - lowest, 5 * Math.sqrt(alpha));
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
      sum += weight * VoH * NoL * visibilityCharlie(NoL, NoV, alpha);
    }
  }
  return (48 * span * sum) / (HEIGHT_STEPS * AZIMUTH_STEPS);
}

let table: Float32Array | undefined;

/** The table that `sheenAlbedo` reads in every form, laid out as a `DfgTable` is. It is worked out on first use. */
export function sheenTable(): Float32Array {
  const centre = (texel: number): number => ((texel % SHEEN_TABLE_SIZE) + 0.5) / SHEEN_TABLE_SIZE;
  // The fit of Λ lets smooth sheen reflect more than it gets at the very rim.
  table ??= new Float32Array(SHEEN_TABLE_SIZE ** 2).map((_, i) =>
    Math.min(integrateSheen(centre(i), alphaFromRoughness(centre(Math.floor(i / SHEEN_TABLE_SIZE)))), 1),
  );
  return table;
}

const uv: Vec2 = [NaN, NaN];
const texel = [NaN];

/**
 * The share of uniform light that white sheen reflects towards an eye at `NoV`. Both arguments are from 0 to 1.
 *
 * @example
 * sheenAlbedo(0.5, 1); // 0.356
 */
export function sheenAlbedo(NoV: number, sheenRoughness: number): number {
  uv[0] = NoV;
  uv[1] = sheenRoughness;
  return sampleBilinear(table ?? sheenTable(), SHEEN_TABLE_SIZE, SHEEN_TABLE_SIZE, uv, 'clamp', 'clamp', texel)[0];
}
