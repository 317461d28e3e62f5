// A lightmap as a glTF material carries it, twice over:
// - MOZ_lightmap: a texture, whose linear texel times `intensity` is the irradiance, as Hubs reads it;
// - LAMBENT_lightmap: a buffer view with the whole atlas as Radiance HDR, and which light is in it.

import type { Image, Lightmap } from '@lambent/math';
import { InputError } from './errors';
import { decodeHdr } from './hdr';

export const LIGHTMAP_EXTENSION = 'LAMBENT_lightmap';
export const LIGHTMAP_VERSION = 1;
export const MOZ_LIGHTMAP = 'MOZ_lightmap';
/** It gives a texture a Radiance HDR image. */
export const RGBE_EXTENSION = 'MOZ_texture_rgbe';

export interface LightmapExtension {
  version: number;
  bufferView: number;
  /** A buffer view with a byte for each texel. */
  directShare?: number;
  texCoord: number;
  holdsLights: boolean;
  holdsSky: boolean;
}

interface Extended {
  extensions?: Record<string, unknown>;
}

/** Where a material's lightmap is: in `ours`, or else in the texture at `index`, times `intensity`. */
export type StoredLightmap = Pick<LightmapExtension, 'texCoord' | 'holdsLights' | 'holdsSky'> &
  ({ ours: LightmapExtension; index?: never; intensity?: never } | { ours?: never; index: number; intensity: number });

/** Finds the lightmap in a material's JSON, preferring our own extension. */
export function storedLightmap({ extensions }: Extended): StoredLightmap | undefined {
  const ours = extensions?.[LIGHTMAP_EXTENSION] as LightmapExtension | undefined;
  if (ours) return { ours, texCoord: ours.texCoord ?? 1, holdsLights: ours.holdsLights, holdsSky: ours.holdsSky };
  const moz = extensions?.[MOZ_LIGHTMAP] as { index: number; texCoord?: number; intensity?: number } | undefined;
  if (!moz) return undefined;
  const { index, texCoord = 1, intensity = 1 } = moz;
  // Another baker's file does not say what is in it. As in Hubs, it adds to all other light.
  return { index, intensity: Math.max(intensity, 0), texCoord, holdsLights: false, holdsSky: false };
}

/** The index of the Radiance HDR image in a texture's JSON, if it has one. */
export function rgbeSourceOf({ extensions }: Extended): number | undefined {
  return (extensions?.[RGBE_EXTENSION] as { source?: number } | undefined)?.source;
}

/** The buffer views of a lightmap, in the order that `decodeLightmap` takes their bytes. */
export function lightmapViews({ bufferView, directShare }: LightmapExtension): number[] {
  return directShare === undefined ? [bufferView] : [bufferView, directShare];
}

export function decodeLightmap(
  { version, texCoord, holdsLights, holdsSky }: LightmapExtension,
  ...[atlas, shares]: Uint8Array[]
): Lightmap {
  if (version > LIGHTMAP_VERSION) {
    throw new InputError(
      `its lightmap has format version ${version}, and this Lambent reads ${LIGHTMAP_VERSION}. Upgrade it.`,
    );
  }
  const { width, height, data } = decodeHdr(atlas);
  // The copy does not keep the whole file in memory.
  const directShare = shares && new Uint8Array(shares);
  if (directShare && directShare.length !== width * height)
    throw new InputError('its direct share is not the size of its atlas.');
  return { width, height, data, uvSet: texCoord, holdsLights, holdsSky, directShare };
}

/** This share of the lit texels never clips in the 8-bit copy. */
const NEVER_CLIPPED = 0.99;
/** Nor do brighter ones, for as long as the median keeps this many of the 255 levels. */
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

/** The 8-bit copy. A hot spot right beside a lamp may clip, where keeping it would coarsen all the rest. */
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
