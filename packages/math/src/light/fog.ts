import { saturate } from '../algebra/scalar';
import type { Vec3, Vec4 } from '../algebra/vec3';
import { checkChoice, checkNumber, checkObject, checkVector, refusal } from '../data/check';

/** Unity's three kinds of fog. */
export const FOG_MODES = ['linear', 'exponential', 'exponential-squared'] as const;
/** One of `FOG_MODES`. */
export type FogMode = (typeof FOG_MODES)[number];

/** Haze that hides surfaces by their depth along the view. As in Unity, it leaves the background alone. */
export interface Fog {
  mode: FogMode;
  /** The radiance that a surface fades to. */
  color: Vec3;
  /** For the exponential modes, one over the depth at which 1/e of a surface is left. The default is 0.01. */
  density?: number;
  /** The depths between which linear fog goes from none to all. The defaults are 0 and 300. */
  start?: number;
  end?: number;
}

/** a, b, c and d in the one form of all three modes, 2^−(az + (bz)²) · saturate(cz + d). */
export function fogTerms(fog: Fog | undefined): Vec4 {
  if (!fog) return [0, 0, 0, 1];
  const { mode, color, density = 0.01, start = 0, end = 300 } = checkObject('fog', fog);
  checkVector('fog.color', color, 3, 0);
  checkNumber('fog.density', density, 0);
  if (checkChoice('fog.mode', mode, FOG_MODES) === 'exponential') return [density * Math.LOG2E, 0, 0, 1];
  if (mode === 'exponential-squared') return [0, density * Math.sqrt(Math.LOG2E), 0, 1];
  if (!(checkNumber('fog.end', end) > checkNumber('fog.start', start)))
    throw refusal('fog.end', end, `above its start, which is ${start}`);
  return [0, 0, -1 / (end - start), end / (end - start)];
}

/**
 * The share of a surface's radiance that fog leaves at a depth. The rest of the pixel is the fog's colour.
 *
 * @example
 * fogFactor({ mode: 'linear', color: [1, 1, 1], start: 10, end: 50 }, 20); // 0.75
 */
export function fogFactor(fog: Fog, depth: number): number {
  const [a, b, c, d] = fogTerms(fog);
  return 2 ** -(a * depth + (b * depth) ** 2) * saturate(c * depth + d);
}
