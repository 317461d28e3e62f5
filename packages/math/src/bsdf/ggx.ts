// A GGX surface in its local frame, for the lobes that have one. `alpha` is its α along x and along y.

import {
  halfVector,
  length,
  mirrorDirection,
  normalize,
  type ReadonlyVec,
  type Vec3,
  type WritableVec,
} from '../algebra/vec3';
import { MIN_VISIBILITY_DENOMINATOR } from '../constants';

const half: Vec3 = [NaN, NaN, NaN];
const stretched: Vec3 = [NaN, NaN, NaN];

/** Takes a direction to the space where the microfacets form a hemisphere, and a normal back from there. */
function stretch(alpha: ReadonlyVec, vector: ReadonlyVec, out: Vec3): Vec3 {
  out[0] = alpha[0] * vector[0];
  out[1] = alpha[1] * vector[1];
  out[2] = vector[2];
  return out;
}

/** D at the half vector of two directions (Burley 2012). With one α it is `distributionGGX`. */
export function distribution(alpha: ReadonlyVec, wo: ReadonlyVec, wi: ReadonlyVec): number {
  halfVector(wi, wo, half);
  const d = (half[0] / alpha[0]) ** 2 + (half[1] / alpha[1]) ** 2 + half[2] ** 2;
  return half[2] > 0 ? 1 / (Math.PI * alpha[0] * alpha[1] * d * d) : 0;
}

/** Twice the area that the microfacets show to a direction: its cosine over Smith's G₁, times 2. */
export function visibleArea(alpha: ReadonlyVec, direction: ReadonlyVec): number {
  return direction[2] + length(stretch(alpha, direction, stretched));
}

/** D·V, with the height-correlated V. It is 0 for a `wi` below the surface. */
export function evaluateGgx(alpha: ReadonlyVec, wo: ReadonlyVec, wi: ReadonlyVec): number {
  if (wi[2] <= 0) return 0;
  const smith = Math.abs(wo[2]) * length(stretch(alpha, wi, stretched)) + wi[2] * length(stretch(alpha, wo, stretched));
  return (0.5 * distribution(alpha, wo, wi)) / Math.max(smith, MIN_VISIBILITY_DENOMINATOR);
}

/** Mirrors `wo` in one of the normals that it can see, drawn from a spherical cap (Dupuy and Benyoub 2023). */
export function sampleGgx(alpha: ReadonlyVec, wo: ReadonlyVec, random: ReadonlyVec, out: WritableVec): boolean {
  const view = normalize(stretch(alpha, wo, stretched), stretched);
  const azimuth = 2 * Math.PI * (random[1] - 0.5);
  const height = 1 - random[0] * (1 + view[2]);
  const radius = Math.sqrt(Math.max(1 - height * height, 0));
  half[0] = view[0] + radius * Math.cos(azimuth);
  half[1] = view[1] + radius * Math.sin(azimuth);
  half[2] = view[2] + height;
  return mirrorDirection(wo, normalize(stretch(alpha, half, half), half), out)[2] > 0 && half[2] > 0;
}

/** The density is D over four times the area that the microfacets show to `wo`. */
export function ggxPdf(alpha: ReadonlyVec, wo: ReadonlyVec, wi: ReadonlyVec): number {
  const area = visibleArea(alpha, wo);
  return wi[2] > 0 && area > 0 ? distribution(alpha, wo, wi) / (2 * area) : 0;
}
