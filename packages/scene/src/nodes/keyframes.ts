// Interpolation as appendix C of the glTF specification defines it.

import { clamp } from '@lambent/math';
import type { Keyframes } from './types';

/** Rotations whose cosine is above this are mixed linearly, as the sine of their angle is near 0. */
const NEARLY_EQUAL = 0.9999995;

/** The last key that is not after a time, or the first. */
function keyAt(times: Float32Array, time: number): number {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** The weights of two quaternions on the shorter arc between them. */
function slerpWeights(cosine: number, t: number): [number, number] {
  const [angle, sign] = [Math.acos(Math.min(Math.abs(cosine), 1)), cosine < 0 ? -1 : 1];
  if (Math.abs(cosine) > NEARLY_EQUAL) return [1 - t, sign * t];
  return [Math.sin((1 - t) * angle) / Math.sin(angle), (sign * Math.sin(t * angle)) / Math.sin(angle)];
}

/** The numbers that one key has. */
export function keySize({ times, values, interpolation }: Keyframes): number {
  return values.length / times.length / (interpolation === 'CUBICSPLINE' ? 3 : 1);
}

/** The value at a time. Before the first key and after the last, it is that key's. */
export function sampleKeyframes(keyframes: Keyframes, time: number, isRotation = false): number[] {
  const { times, values, interpolation } = keyframes;
  const size = keySize(keyframes);
  const key = keyAt(times, time);
  const next = Math.min(key + 1, times.length - 1);
  const span = times[next] - times[key];
  const t = span > 0 && interpolation !== 'STEP' ? clamp((time - times[key]) / span, 0, 1) : 0;
  const result: number[] = [];
  if (interpolation === 'CUBICSPLINE') {
    const eased = t * t * (3 - 2 * t);
    for (let c = 0, a = (3 * key + 1) * size, b = (3 * next + 1) * size; c < size; c++, a++, b++) {
      const bend = span * t * (1 - t) * ((1 - t) * values[a + size] - t * values[b - size]);
      result.push((1 - eased) * values[a] + eased * values[b] + bend);
    }
  } else {
    let cosine = 0;
    for (let c = 0; isRotation && c < size; c++) cosine += values[size * key + c] * values[size * next + c];
    const [from, to] = isRotation ? slerpWeights(cosine, t) : [1 - t, t];
    for (let c = 0; c < size; c++) result.push(from * values[size * key + c] + to * values[size * next + c]);
  }
  if (!isRotation) return result;
  const norm = Math.hypot(result[0], result[1], result[2], result[3]);
  return norm > 0 ? result.map((part) => part / norm) : [0, 0, 0, 1];
}
