import { type Image, type Lightmap, luminance, mix } from '@lambent/math';
import { meteredExposure, toDisplay } from '../display';

/** Multiplies each texel's colour by its light, and adds its emission, to make an image for unlit materials. It overwrites `color`. */
export function foldIntoColors(
  { color, emission }: Record<'color' | 'emission', Float32Array>,
  { width, height, data: irradiance, directShare }: Lightmap,
): Image {
  const meter = new Float32Array(width * height);
  for (let texel = 0; texel < width * height; texel++) {
    // Opacity is kept just above 0, so that the colour under a cut-out's edge survives premultiplying.
    const opacity = Math.max(Math.min(color[4 * texel + 3], 1), 1e-3);
    const unoccluded = mix(emission[4 * texel + 3], 1, (directShare?.[texel] ?? 255) / 255);
    for (let c = 0; c < 3; c++) {
      const reflected = (color[4 * texel + c] * irradiance[3 * texel + c] * unoccluded) / Math.PI;
      color[4 * texel + c] = (reflected + emission[4 * texel + c]) * opacity;
    }
    color[4 * texel + 3] = opacity;
    meter[texel] = luminance(irradiance.subarray(3 * texel, 3 * texel + 3)) / Math.PI;
  }
  return toDisplay({ width, height, channels: 4, data: color }, { exposure: meteredExposure(meter) });
}
