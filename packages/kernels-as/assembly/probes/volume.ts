// Reads an irradiance volume, as math's `sampleVolume` does.

import {
  HIDDEN_PROBE_FALLOFF,
  HIDDEN_PROBE_WEIGHT,
  MIN_CORNER_WEIGHT,
  PROBE_PLANES,
  VOLUME_PROBE_FLOATS,
  VOLUME_PROBE_GAIN,
  VOLUME_PROBE_REFLECTION,
  VOLUME_PROBE_SH,
  VOLUME_PROBE_WEIGHT,
  Volume,
} from '../../build/shared';
import { div, mix, oneMinus, positivePart, splat, sub } from '../lanes';
import { addScaled, dot, scale, unturned, withW, xOf, yOf, zOf } from '../vector';

/** The eight probes round a point. Their weights, and then their addresses, follow it in memory. */
@unmanaged
export class VolumeSample {
  /** Irradiance over π. */
  diffuse: v128;
  /** Two reflection probes, the share of the second, and the gain. */
  reflections: v128;
}

export const VOLUME_SAMPLE_BYTES: usize = 96;

// @inline
function weightOf(sample: VolumeSample, corner: i32): f32 {
  return load<f32>(changetype<usize>(sample) + <usize>corner * 4, 32);
}

// @inline
function reflectionOf(sample: VolumeSample, corner: i32): f32 {
  return load<f32>(load<usize>(changetype<usize>(sample) + <usize>corner * 4, 64) + VOLUME_PROBE_REFLECTION * 4);
}

/** The number of the last plane at or before a coordinate, short of the very last. */
function cellAlong(planes: usize, count: i32, at: f32): i32 {
  let cell = 0;
  for (let left = count - 1; left > 1; left -= left >> 1) {
    if (load<f32>(planes + <usize>(cell + (left >> 1)) * 4) <= at) cell += left >> 1;
  }
  return cell;
}

/** Where a probe of the grid is, in the volume's own space. */
// @inline
export function gridPoint(volume: Volume, x: i32, y: i32, z: i32): v128 {
  return f32x4(
    load<f32>(volume.planesX + <usize>x * 4),
    load<f32>(volume.planesY + <usize>y * 4),
    load<f32>(volume.planesZ + <usize>z * 4),
    0,
  );
}

/** The RGB that some SH9 coefficients give a normal. */
// @inline
function evaluateSH9(sh: usize, n: v128): v128 {
  const x = xOf(n);
  const y = yOf(n);
  const z = zOf(n);
  let sum = addScaled(v128.load(sh), v128.load(sh, 16), y);
  sum = addScaled(addScaled(sum, v128.load(sh, 32), z), v128.load(sh, 48), x);
  sum = addScaled(addScaled(sum, v128.load(sh, 64), x * y), v128.load(sh, 80), y * z);
  sum = addScaled(addScaled(sum, v128.load(sh, 96), 3 * z * z - 1), v128.load(sh, 112), x * z);
  return addScaled(sum, v128.load(sh, 128), x * x - y * y);
}

/** The two reflection probes with the most weight, and the share of the second. */
function strongestTwo(sample: VolumeSample): v128 {
  let ids = splat(0);
  let top = splat(0);
  for (let corner = 0; corner < 8; corner++) {
    const id = reflectionOf(sample, corner);
    let sum: f32 = 0;
    for (let other = 0; other < 8 && sum >= 0; other++) {
      if (reflectionOf(sample, other) == id) sum = other < corner ? -1 : sum + weightOf(sample, other);
    }
    if (sum > xOf(top)) {
      ids = f32x4(id, corner ? xOf(ids) : id, 0, 0);
      top = f32x4(sum, xOf(top), yOf(top), 0);
    } else if (sum > yOf(top)) {
      ids = f32x4(xOf(ids), id, 0, 0);
      top = f32x4(xOf(top), sum, yOf(top), 0);
    } else if (sum > zOf(top)) {
      top = f32x4(xOf(top), yOf(top), sum, 0);
    }
  }
  const blend = (yOf(top) - zOf(top)) / max<f32>(xOf(top) + yOf(top) - 2 * zOf(top), 1e-37);
  return f32x4.replace_lane(ids, 2, blend);
}

export function sampleVolume(volume: Volume, position: v128, normal: v128, out: VolumeSample): void {
  const local = unturned(sub(addScaled(position, normal, volume.bias), volume.position), volume.cosine, volume.sine);
  const last = gridPoint(volume, volume.countX - 1, volume.countY - 1, volume.countZ - 1);
  const at = f32x4.pmin(f32x4.pmax(local, gridPoint(volume, 0, 0, 0)), last);
  const x = cellAlong(volume.planesX, volume.countX, xOf(at));
  const y = cellAlong(volume.planesY, volume.countY, yOf(at));
  const z = cellAlong(volume.planesZ, volume.countZ, zOf(at));
  const low = gridPoint(volume, x, y, z);
  const high = gridPoint(volume, x + 1, y + 1, z + 1);
  const facing = unturned(normal, volume.cosine, volume.sine);
  let sum = splat(0);
  let total: f32 = 0;
  let gain: f32 = 0;
  for (let corner = 0; corner < 8; corner++) {
    const index = ((z + (corner >> 2)) * volume.countY + y + ((corner >> 1) & 1)) * volume.countX + x + (corner & 1);
    const probe = volume.data + <usize>(index * VOLUME_PROBE_FLOATS * 4);
    const offset = sub(at, mix(low, high, f32x4(<f32>(corner & 1), <f32>((corner >> 1) & 1), <f32>(corner >> 2), 0)));
    const near = oneMinus(div(f32x4.abs(offset), sub(high, low)));
    let clearance: f32 = 1;
    for (let i = 0; i < <i32>PROBE_PLANES; i++)
      clearance = min<f32>(clearance, 1 - dot(v128.load(probe + <usize>i * 16), offset));
    const fall: f32 = 1 / (1 - HIDDEN_PROBE_FALLOFF * min<f32>(clearance, 0));
    const seen = min<f32>(max<f32>(2 * clearance, 0), 1) + HIDDEN_PROBE_WEIGHT * fall * fall * fall * fall;
    const nearness = xOf(near) * yOf(near) * zOf(near) + MIN_CORNER_WEIGHT;
    const weight = nearness * seen * load<f32>(probe + VOLUME_PROBE_WEIGHT * 4) + <f32>1e-30;
    store<f32>(changetype<usize>(out) + <usize>corner * 4, weight, 32);
    store<usize>(changetype<usize>(out) + <usize>corner * 4, probe, 64);
    sum = addScaled(sum, evaluateSH9(probe + VOLUME_PROBE_SH * 4, facing), weight);
    gain += weight * load<f32>(probe + VOLUME_PROBE_GAIN * 4);
    total += weight;
  }
  out.diffuse = withW(scale(positivePart(sum), 1 / total), 0);
  out.reflections = withW(strongestTwo(out), gain / total);
}
