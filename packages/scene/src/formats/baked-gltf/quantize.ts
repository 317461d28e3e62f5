// The 8-bit copy of a lightmap, for viewers that read only MOZ_lightmap.

import type { Image, Lightmap } from '@lambent/math';

/** This share of the lit texels never clips in the 8-bit copy. */
const NEVER_CLIPPED = 0.99;
/** Brighter texels are kept from clipping too, for as long as the median keeps this many of the 255 levels. */
const MEDIAN_LEVELS = 32;

/** The irradiance of the highest level. Levels are evenly spaced, so each stop of headroom halves those in the dark. */
function fullScale(data: Float32Array): number {
  const step = Math.ceil(data.length / 65536) * 3 + 1;
  const sorted = Float32Array.from({ length: data.length / step }, (_, i) => data[i * step])
    .filter((value) => value > 0)
    .sort();
  const peak = data.reduce((a, b) => Math.max(a, b), 0);
  const quantile = (share: number): number => sorted[Math.floor(sorted.length * share)] ?? peak;
  return Math.min(peak, Math.max(quantile(NEVER_CLIPPED), (quantile(0.5) * 255) / MEDIAN_LEVELS)) || 1;
}

/** Makes the 8-bit copy. A hot spot right beside a lamp may clip, where keeping it would coarsen all the rest. */
export function quantizeLightmap({ width, height, data }: Lightmap): { image: Image; intensity: number } {
  const intensity = fullScale(data);
  const bytes = new Uint8Array(4 * width * height).fill(255);
  for (let texel = 0; texel < width * height; texel++) {
    // Dithering by Roberts's R2 sequence turns bands into fine grain, and keeps the mean even below the first level.
    const dither = ((texel % width) * 0.754878 + Math.floor(texel / width) * 0.56984) % 1;
    for (let c = 0; c < 3; c++) bytes[4 * texel + c] = Math.min((255 * data[3 * texel + c]) / intensity + dither, 255);
  }
  return { image: { width, height, data: bytes }, intensity };
}
