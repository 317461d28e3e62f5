// How a luminaire's intensity varies with direction, as an IES file measures it.

import type { ReadonlyVec } from '../algebra/vec3';
import { checkInteger, checkLength, checkNumber, checkObject } from '../data/check';
import { sampleBilinear } from '../data/grid';

/**
 * Candela on a grid whose edges are samples too. Columns turn once about the light's axis, from its +X through its
 * +Y and back. Rows run from `firstAngle` to `lastAngle`, in radians from its −Z; beyond them it is dark.
 */
export interface LightProfile {
  width: number;
  height: number;
  firstAngle: number;
  lastAngle: number;
  data: Float32Array;
}

export function checkProfile(name: string, profile: LightProfile): void {
  const { width, height, firstAngle, lastAngle, data } = checkObject(name, profile);
  const texels = checkInteger(`${name}.width`, width, 1, 4097) * checkInteger(`${name}.height`, height, 2, 4097);
  checkLength(`${name}.data`, data, texels);
  checkNumber(
    `${name}.lastAngle`,
    lastAngle,
    checkNumber(`${name}.firstAngle`, firstAngle, 0) + 1e-6,
    Math.fround(Math.PI),
  );
}

/** Candela along a direction, given along the light's right, up and forward axes. */
export function sampleProfile(profile: LightProfile, local: ReadonlyVec): number {
  const { width, height, firstAngle, lastAngle, data } = profile;
  const down = (Math.atan2(Math.hypot(local[0], local[1]), local[2]) - firstAngle) / (lastAngle - firstAngle);
  if (down < 0 || down > 1) return 0;
  const round = (Math.atan2(local[1], local[0]) / (2 * Math.PI) + 1) % 1;
  const [u, v] = [(round * (width - 1) + 0.5) / width, (down * (height - 1) + 0.5) / height];
  return sampleBilinear((x, y) => data[y * width + x], width, height, u, v, 'clamp', 'clamp');
}

export interface ProfileTotals {
  lumens: number;
  peakCandela: number;
}

const totals = /* @__PURE__ */ new WeakMap<Float32Array, ProfileTotals>();

/** Integrates a profile over the sphere. The result is remembered for its `data`. */
export function profileTotals({ width, height, firstAngle, lastAngle, data }: LightProfile): ProfileTotals {
  const result = totals.get(data) ?? { lumens: 0, peakCandela: 0 };
  if (totals.has(data)) return result;
  const step = (lastAngle - firstAngle) / (height - 1);
  let previous = 0;
  for (let row = 0; row < height; row++) {
    const values = data.subarray(row * width, (row + 1) * width);
    const sum = values.reduce((a, b) => a + b);
    const mean = width > 1 ? (sum - (values[0] + values[width - 1]) / 2) / (width - 1) : sum;
    // The integral of sin θ times a straight line, from the row above to this one.
    const [from, to] = [firstAngle + (row - 1) * step, firstAngle + row * step];
    const band =
      previous * Math.cos(from) - mean * Math.cos(to) + ((mean - previous) * (Math.sin(to) - Math.sin(from))) / step;
    if (row > 0) result.lumens += 2 * Math.PI * band;
    result.peakCandela = values.reduce((a, b) => Math.max(a, b), result.peakCandela);
    previous = mean;
  }
  totals.set(data, result);
  return result;
}
