// Falloff with distance. Throughout, q is d² / R²: the squared distance over the squared range.

import { mix, saturate } from '../algebra/scalar';
import {
  BUILTIN_FADE_WIDTH,
  BUILTIN_QUADRATIC,
  MIN_DISTANCE_SQ,
  URP_MIN_DISTANCE_SQ,
  URP_MIN_RANGE_SQ,
} from '../constants';
import { unknownChoice } from '../data/check';

/** The falloff curves that have names: glTF's, URP's, and that of Unity's built-in pipeline. */
export const FALLOFF_CURVES = ['gltf', 'urp', 'builtin'] as const;
/** The name of a falloff curve. `gltf` and `urp` are 1/d² times a window, and `builtin` has no 1/d². */
export type FalloffCurve = (typeof FALLOFF_CURVES)[number];

/** A falloff curve as texels. Texel i of N holds it at d² / range² = i / (N − 1), so both ends are exact. */
export interface AttenuationTable {
  data: Float32Array;
  /** The table holds only a window, and shading divides it by d². */
  inverseSquare: boolean;
}

/** How a light fades with distance: by a named curve, or by a table of your own. */
export type Falloff = FalloffCurve | AttenuationTable;

/** A point of a user's curve: distance over range, from 0 to 1, and the value there. */
export type CurvePoint = readonly [distance: number, value: number];

/**
 * The curve in the lookup texture of Unity's built-in pipeline, at q = d² / range². It is 1 at the light and 0 at the
 * range, and has no 1/d².
 *
 * @example
 * builtinAttenuation(0.04); // 0.5
 */
export function builtinAttenuation(q: number): number {
  return saturate((1 - q) / BUILTIN_FADE_WIDTH) / (1 + BUILTIN_QUADRATIC * q);
}

/** The window of KHR_lights_punctual at q = d² / range², which brings 1/d² to 0 at the range. */
export function gltfWindow(q: number): number {
  return saturate(1 - q * q);
}

/** URP's window at q = d² / range², which is the square of glTF's. */
export function urpWindow(q: number): number {
  return gltfWindow(q) ** 2;
}

/**
 * URP's `DistanceAttenuation`, which takes candela to lux. With no range it is plain 1/d².
 *
 * @example
 * distanceAttenuation(4); // 0.25
 * distanceAttenuation(4, 2); // 0
 */
export function distanceAttenuation(distanceSq: number, range = Infinity): number {
  const floored = Math.max(distanceSq, URP_MIN_DISTANCE_SQ);
  return urpWindow(floored / Math.max(range * range, URP_MIN_RANGE_SQ)) / floored;
}

/** The falloff that KHR_lights_punctual recommends, which takes candela to lux. With no range it is plain 1/d². */
export function gltfAttenuation(distanceSq: number, range = Infinity): number {
  return gltfWindow(distanceSq / (range * range)) / Math.max(distanceSq, MIN_DISTANCE_SQ);
}

/** Reads a table at q = d² / range², filtered linearly and clamped at both ends. */
export function sampleAttenuation({ data }: AttenuationTable, q: number): number {
  const position = saturate(q) * (data.length - 1);
  const index = Math.min(Math.floor(position), data.length - 2);
  return mix(data[index], data[index + 1], position - index);
}

/** Joins points, in order of distance, with straight lines. Beyond the first and the last the curve is level. */
export function evaluateCurve(points: readonly CurvePoint[], distanceOverRange: number): number {
  const next = points.findIndex(([distance]) => distance > distanceOverRange);
  if (next <= 0) return points[next === 0 ? 0 : points.length - 1][1];
  const [[x0, y0], [x1, y1]] = [points[next - 1], points[next]];
  return mix(y0, y1, (distanceOverRange - x0) / (x1 - x0));
}

/**
 * The factor on a light's intensity at a squared distance, for any kind of falloff. `range` is in world units.
 *
 * @example
 * falloffAt('gltf', 4, Infinity); // 0.25
 * falloffAt('builtin', 4, 10); // 0.5
 */
export function falloffAt(falloff: Falloff, distanceSq: number, range: number): number {
  if (falloff === 'gltf') return gltfAttenuation(distanceSq, range);
  if (falloff === 'urp') return distanceAttenuation(distanceSq, range);
  const q = distanceSq / (range * range);
  if (falloff === 'builtin') return builtinAttenuation(q);
  if (!falloff?.data) throw unknownChoice('falloff', falloff, [...FALLOFF_CURVES, 'or a table']);
  if (q >= 1) return 0;
  return sampleAttenuation(falloff, q) / (falloff.inverseSquare ? Math.max(distanceSq, MIN_DISTANCE_SQ) : 1);
}
