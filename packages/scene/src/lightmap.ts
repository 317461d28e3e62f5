// A lightmap as a glTF material carries it, twice over:
// - MOZ_lightmap: an 8-bit texture, whose sRGB-decoded texel times `intensity` is the irradiance;
// - LAMBENT_lightmap: a buffer view with the whole atlas as Radiance HDR, and which light is in it.

import { type Image, type Lightmap, linearToSrgb } from '@lambent/math';
import { InputError } from './errors';
import { decodeHdr } from './hdr';

export const LIGHTMAP_EXTENSION = 'LAMBENT_lightmap';
export const LIGHTMAP_VERSION = 1;

export interface LightmapExtension {
  version: number;
  bufferView: number;
  texCoord: number;
  holdsLights: boolean;
  holdsSky: boolean;
}

/** `bytes` is the extension's buffer view. */
export function decodeLightmap(
  { version, texCoord, holdsLights, holdsSky }: LightmapExtension,
  bytes: Uint8Array,
): Lightmap {
  if (version > LIGHTMAP_VERSION) {
    throw new InputError(
      `its lightmap has format version ${version}, and this Lambent reads ${LIGHTMAP_VERSION}. Upgrade it.`,
    );
  }
  const { width, height, data } = decodeHdr(bytes);
  return { width, height, data, uvSet: texCoord, holdsLights, holdsSky };
}

/** The 8-bit copy is scaled to its brightest texel, unless that is this many times the bright end of the rest. */
const MAX_HEADROOM = 4;
const BRIGHT_END = 0.99;

/** The 8-bit copy. A hot spot right beside a lamp may clip, where keeping it would band all the rest. */
export function quantizeLightmap({ width, height, data }: Lightmap): { image: Image; intensity: number } {
  const step = Math.ceil(data.length / 65536) * 3 + 1;
  const sorted = Float32Array.from({ length: data.length / step }, (_, i) => data[i * step])
    .filter((value) => value > 0)
    .sort();
  const peak = data.reduce((a, b) => Math.max(a, b), 0);
  const intensity = Math.min(peak, MAX_HEADROOM * (sorted[Math.floor(sorted.length * BRIGHT_END)] ?? peak)) || 1;
  const steps = 4095;
  const levels = new Float32Array(steps + 1).map((_, i) => 255 * linearToSrgb((i / steps) ** 2));
  const bytes = new Uint8Array(4 * width * height).fill(255);
  for (let texel = 0; texel < width * height; texel++) {
    // Dithering by Roberts's R2 sequence turns the steps of a slow gradient into grain too fine to see.
    const dither = ((texel % width) * 0.754878 + Math.floor(texel / width) * 0.56984) % 1;
    for (let c = 0; c < 3; c++) {
      bytes[4 * texel + c] =
        levels[Math.round(steps * Math.sqrt(Math.min(data[3 * texel + c] / intensity, 1)))] + dither;
    }
  }
  return { image: { width, height, data: bytes }, intensity };
}
