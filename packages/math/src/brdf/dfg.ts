import { type Filled, newVec2, type Vec2, type WritableVec } from '../algebra/vec3';
import { sampleBilinear } from '../data/grid';
import { radicalInverse } from '../sampling';
import { alphaFromRoughness, schlickWeight, visibilitySmithGGX } from './microfacet';

/** The split-sum pair (A, B) at texel centres. n·v grows along a row, and perceptual roughness down the rows. */
export interface DfgTable {
  size: number;
  data: Float32Array;
}

/** The lobe that is being integrated, and its sums so far. */
const integral = { NoV: 0, alpha: 0, a: 0, b: 0 };

function addSample(i: number, samples: number): void {
  const { NoV, alpha } = integral;
  // GGX's long tail carries large weights, so it gets more than its share of samples.
  const fromEnd = 1 - (i + 0.5) / samples;
  const xi = 1 - fromEnd ** 3;
  const NoH = Math.sqrt((1 - xi) / (1 + (alpha * alpha - 1) * xi));
  // The lobe is symmetric about the plane of n and v, so half a turn covers it.
  const halfX = Math.sqrt(1 - NoH * NoH) * Math.cos(Math.PI * (radicalInverse(i) + 0.5 / samples));
  const VoH = Math.sqrt(1 - NoV * NoV) * halfX + NoV * NoH;
  const NoL = 2 * VoH * NoH - NoV;
  if (NoL <= 0) return;
  const reflected = (3 * fromEnd ** 2 * 4 * visibilitySmithGGX(NoL, NoV, alpha) * NoL * VoH) / NoH;
  const grazing = schlickWeight(VoH);
  integral.a += reflected * (1 - grazing);
  integral.b += reflected * grazing;
}

/**
 * The split-sum pair (A, B) of the GGX lobe (Karis 2013), by integration over the hemisphere. The lobe reflects
 * f0·A + B of uniform light at the first bounce. Both arguments are from 0 to 1.
 *
 * @example
 * // A mirror has B = (1 − n·v)⁵, and loses no light.
 * integrateDfg(0.5, 0); // [0.969, 0.031]
 */
export function integrateDfg<Out extends WritableVec = Vec2>(
  NoV: number,
  perceptualRoughness: number,
  samples = 16384,
  out: Out = newVec2(),
): Filled<Out> {
  integral.NoV = NoV;
  integral.alpha = alphaFromRoughness(perceptualRoughness);
  integral.a = integral.b = 0;
  for (let i = 0; i < samples; i++) addSample(i, samples);
  out[0] = integral.a / samples;
  out[1] = integral.b / samples;
  return out;
}

const uv: Vec2 = [NaN, NaN];
const pair: Vec2 = [NaN, NaN];

/** Reads the pair (A, B) that `integrateDfg` gives from a table, filtered bilinearly. */
export function sampleDfg<Out extends WritableVec = Vec2>(
  { size, data }: DfgTable,
  NoV: number,
  perceptualRoughness: number,
  out: Out = newVec2(),
): Filled<Out> {
  uv[0] = NoV;
  uv[1] = perceptualRoughness;
  sampleBilinear(data, size, size, uv, 'clamp', 'clamp', pair);
  out[0] = pair[0];
  out[1] = pair[1];
  return out;
}
