// A GGX surface in its local frame, for the lobes that have one. `alpha` is its α along x and along y.

import { mirrorDirection, normalize, type ReadonlyVec, type Vec3, type WritableVec } from '../algebra/vec3';
import { MIN_VISIBILITY_DENOMINATOR } from '../constants';

/** `eye` and `light` are Smith's √(α²·sin² + cos²) of each direction, which is its cosine times 1 + 2Λ. */
export interface GgxTerms {
  D: number;
  eye: number;
  light: number;
}

const terms: GgxTerms = { D: NaN, eye: NaN, light: NaN };
const half: Vec3 = [NaN, NaN, NaN];
const stretched: Vec3 = [NaN, NaN, NaN];

/** D is Burley's (2012), which with one α is `distributionGGX`. The result is valid until the next call. */
export function measureGgx(alpha: ReadonlyVec, wo: ReadonlyVec, wi: ReadonlyVec): Readonly<GgxTerms> {
  const x = wo[0] + wi[0];
  const y = wo[1] + wi[1];
  const z = wo[2] + wi[2];
  const inverse = (x * x + y * y + z * z) / ((x / alpha[0]) ** 2 + (y / alpha[1]) ** 2 + z * z);
  terms.D = z > 0 ? (inverse * inverse) / (Math.PI * alpha[0] * alpha[1]) : 0;
  terms.eye = Math.sqrt((alpha[0] * wo[0]) ** 2 + (alpha[1] * wo[1]) ** 2 + wo[2] ** 2);
  terms.light = Math.sqrt((alpha[0] * wi[0]) ** 2 + (alpha[1] * wi[1]) ** 2 + wi[2] ** 2);
  return terms;
}

/** Writes D·V in each channel, with the height-correlated V. It is 0 for a `wi` below the surface. */
export function evaluateGgx(alpha: ReadonlyVec, wo: ReadonlyVec, wi: ReadonlyVec, out: WritableVec): void {
  const { D, eye, light } = measureGgx(alpha, wo, wi);
  const smith = Math.max(Math.abs(wo[2]) * light + wi[2] * eye, MIN_VISIBILITY_DENOMINATOR);
  out[0] = out[1] = out[2] = wi[2] > 0 ? (0.5 * D) / smith : 0;
}

/** Takes a direction to the space where the microfacets form a hemisphere, and a normal back from there. */
function stretch(alpha: ReadonlyVec, vector: ReadonlyVec, out: Vec3): Vec3 {
  out[0] = alpha[0] * vector[0];
  out[1] = alpha[1] * vector[1];
  out[2] = vector[2];
  return out;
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
  const { D, eye } = measureGgx(alpha, wo, wi);
  return wi[2] > 0 && wo[2] + eye > 0 ? D / (2 * (wo[2] + eye)) : 0;
}
