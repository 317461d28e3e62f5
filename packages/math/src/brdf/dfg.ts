import type { Vec2 } from '../algebra/vec3';
import { sampleBilinear } from '../data/grid';
import { radicalInverse } from '../sampling';
import { alphaFromRoughness, schlickWeight, visibilitySmithGGX } from './microfacet';

/** The split-sum pair (A, B) at texel centres. n·v grows along a row, and perceptual roughness down the rows. */
export interface DfgTable {
  size: number;
  data: Float32Array;
}

/** Integrates the GGX lobe over the hemisphere. It reflects f0·A + B of uniform light at the first bounce. */
export function integrateDfg(NoV: number, perceptualRoughness: number, samples = 16384): Vec2 {
  const alpha = alphaFromRoughness(perceptualRoughness);
  const viewX = Math.sqrt(1 - NoV * NoV);
  let a = 0;
  let b = 0;
  for (let i = 0; i < samples; i++) {
    // GGX's long tail carries large weights, so it gets more than its share of samples.
    const fromEnd = 1 - (i + 0.5) / samples;
    const xi = 1 - fromEnd ** 3;
    const NoH = Math.sqrt((1 - xi) / (1 + (alpha * alpha - 1) * xi));
    // The lobe is symmetric about the plane of n and v, so half a turn covers it.
    const halfX = Math.sqrt(1 - NoH * NoH) * Math.cos(Math.PI * (radicalInverse(i) + 0.5 / samples));
    const VoH = viewX * halfX + NoV * NoH;
    const NoL = 2 * VoH * NoH - NoV;
    if (NoL <= 0) continue;
    const reflected = (3 * fromEnd ** 2 * 4 * visibilitySmithGGX(NoL, NoV, alpha) * NoL * VoH) / NoH;
    const grazing = schlickWeight(VoH);
    a += reflected * (1 - grazing);
    b += reflected * grazing;
  }
  return [a / samples, b / samples];
}

export function sampleDfg({ size, data }: DfgTable, NoV: number, perceptualRoughness: number): Vec2 {
  const channel = (c: number): number =>
    sampleBilinear((x, y) => data[(y * size + x) * 2 + c], size, size, NoV, perceptualRoughness, 'clamp', 'clamp');
  return [channel(0), channel(1)];
}
