// How a luminaire's intensity varies with direction, as an IES file measures it.

import type { ReadonlyVec, Vec2 } from '../algebra/vec3';
import { checkInteger, checkLength, checkNumber, checkObject, within } from '../data/check';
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
  try {
    checkLength('data', data, checkInteger('width', width, 1, 4097) * checkInteger('height', height, 2, 4097));
    checkNumber('lastAngle', lastAngle, checkNumber('firstAngle', firstAngle, 0) + 1e-6, Math.fround(Math.PI));
  } catch (error) {
    throw within(`${name}.`, error);
  }
}

const uv: Vec2 = [NaN, NaN];
const texel = [NaN];
const DARK = [0];

/** Candela along a direction of any length, which is given along the light's right, up and forward axes. */
export function sampleProfile(profile: LightProfile, local: ReadonlyVec): number {
  return filterProfile(profile, local)[0];
}

/** The result is in an array, as a number would be put on the heap wherever V8 does not inline this. */
function filterProfile(profile: LightProfile, local: ReadonlyVec): ReadonlyVec {
  const { width, height, firstAngle, lastAngle, data } = profile;
  const x = local[0];
  const y = local[1];
  // This is Math.hypot(x, y), which allocates in V8.
  const larger = Math.max(Math.abs(x), Math.abs(y));
  const offAxis = larger && Math.sqrt((x / larger) * (x / larger) + (y / larger) * (y / larger)) * larger;
  const polar = (Math.atan2(offAxis, local[2]) - firstAngle) / (lastAngle - firstAngle);
  if (polar < 0 || polar > 1) return DARK;
  const azimuth = (Math.atan2(y, x) / (2 * Math.PI) + 1) % 1;
  uv[0] = (azimuth * (width - 1) + 0.5) / width;
  uv[1] = (polar * (height - 1) + 0.5) / height;
  return sampleBilinear(data, width, height, uv, 'clamp', 'clamp', texel);
}

/** A luminaire's whole luminous flux, and its intensity in its brightest direction. */
export interface ProfileTotals {
  lumens: number;
  peakCandela: number;
}

const totals = /* @__PURE__ */ new WeakMap<Float32Array, ProfileTotals>();

/** Integrates a profile over the sphere. The result is remembered for its `data`. */
export function profileTotals(profile: LightProfile): ProfileTotals {
  return totals.get(profile.data) ?? integrateProfile(profile);
}

function integrateProfile({ width, height, firstAngle, lastAngle, data }: LightProfile): ProfileTotals {
  const result = { lumens: 0, peakCandela: 0 };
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
