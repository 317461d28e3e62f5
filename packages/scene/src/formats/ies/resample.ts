// Resamples a file's angles and symmetry on an even grid. The nadir, or a floodlight's aim, is the light's −Z.

import { degrees, type LightProfile, mix, radians } from '@lambent/math';
import { checkInteger } from '@lambent/math/internal';
import type { Photometry } from './parse';

/** The default number of rows in a profile, which gives steps of half a degree from pole to pole. */
export const DEFAULT_PROFILE_SIZE = 361;
/** The most rows that a profile may have. */
export const MAX_PROFILE_SIZE = 2049;

/** An angle that is only rounding away from the edge of the measurements is on it. */
const ANGLE_TOLERANCE = 1e-6;

/** Where a value lies among rising angles, as an index and a fraction, or NaN outside them. */
function locate(angles: readonly number[], value: number): number {
  if (value < angles[0] - ANGLE_TOLERANCE || value > angles[angles.length - 1] + ANGLE_TOLERANCE) return NaN;
  let [low, high] = [0, angles.length - 1];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (angles[middle] <= value) low = middle;
    else high = middle;
  }
  return high === low ? 0 : low + Math.min(Math.max((value - angles[low]) / (angles[high] - angles[low]), 0), 1);
}

/** Where a C plane, from 0 to 360, lies among those measured, by whichever symmetry they imply. */
function locatePlane(planes: readonly number[], plane: number): number {
  const [first, last] = [planes[0], planes[planes.length - 1]];
  const halfTurn = (angle: number): number => Math.abs(((((angle + 180) % 360) + 360) % 360) - 180);
  if (planes.length === 1) return 0;
  if (last - first > 180) {
    // A full turn may stop short of its start, and then the index runs on to plane 0.
    const turned = first + ((((plane - first) % 360) + 360) % 360);
    return turned <= last ? locate(planes, turned) : planes.length - 1 + (turned - last) / (first + 360 - last);
  }
  const mirrored = first + halfTurn(plane - first);
  return locate(planes, Math.min(last - first <= 90 ? first + 90 - Math.abs(first + 90 - mirrored) : mirrored, last));
}

/** Candela at an angle from the nadir and round it, both in degrees. It never extrapolates. */
export function candelaAt({ type, vertical, horizontal, candela }: Photometry, polar: number, plane: number): number {
  let row = locate(vertical, polar);
  let column: number;
  if (type === 'C') {
    column = locatePlane(horizontal, plane);
  } else {
    const radius = Math.sin(radians(polar));
    const [x, y, forward] = [
      radius * Math.cos(radians(plane)),
      radius * Math.sin(radians(plane)),
      Math.cos(radians(polar)),
    ];
    // Type B tilts a plane about the light's X and then turns within it. Type A turns about its Y and then tilts.
    const upward = type === 'B' ? Math.atan2(y, forward + 1e-12) : Math.asin(y);
    const sideways = degrees(type === 'B' ? Math.asin(x) : Math.atan2(x, forward + 1e-12));
    row = locate(vertical, degrees(upward));
    column = locate(horizontal, horizontal[0] === 0 ? Math.abs(sideways) : sideways);
  }
  if (Number.isNaN(row + column)) return 0;
  const inPlane = (index: number): number => {
    const start = (index % horizontal.length) * vertical.length;
    return mix(candela[start + Math.floor(row)], candela[start + Math.ceil(row)], row % 1);
  };
  return mix(inPlane(Math.floor(column)), inPlane(Math.ceil(column)), column % 1);
}

/**
 * Resamples measurements as a light's `profile`. `size` is the number of rows, and of columns unless the light is the
 * same all round.
 */
export function toProfile(photometry: Photometry, size: number = DEFAULT_PROFILE_SIZE): LightProfile {
  const { type, vertical, horizontal } = photometry;
  const height = checkInteger('size', size, 2, MAX_PROFILE_SIZE);
  const width = type === 'C' && horizontal.length === 1 ? 1 : size;
  const reachesBehind = type === 'A' && horizontal.some((angle) => Math.abs(angle) > 90);
  const [first, last] = type === 'C' ? [vertical[0], vertical[vertical.length - 1]] : [0, reachesBehind ? 180 : 90];
  const data = new Float32Array(width * height).map((_, texel) =>
    candelaAt(
      photometry,
      mix(first, last, Math.floor(texel / width) / (height - 1)),
      (360 * (texel % width)) / (width - 1 || 1),
    ),
  );
  return { width, height, firstAngle: radians(first), lastAngle: radians(last), data };
}
