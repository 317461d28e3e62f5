// A lightmap as a glTF material carries it, twice over:
// - MOZ_lightmap: a texture, whose linear texel times `intensity` is the irradiance, as Hubs reads it;
// - LAMBENT_lightmap: a buffer view with the whole atlas as Radiance HDR, and which light is in it.

import type { Lightmap } from '@lambent/math';
import { InputError } from '../io/errors';
import { decodeHdr } from './hdr';

/** The name of the material extension that holds Lambent's lightmap at full range. */
export const LIGHTMAP_EXTENSION = 'LAMBENT_lightmap';
/** The newest version of `LAMBENT_lightmap` that can be read, which is the one that is written. */
export const LIGHTMAP_VERSION = 1;
/** The name of Mozilla Hubs' material extension, which holds a lightmap as a texture. */
export const MOZ_LIGHTMAP = 'MOZ_lightmap';
/** The name of the extension that gives a texture a Radiance HDR image. */
export const RGBE_EXTENSION = 'MOZ_texture_rgbe';

/** The JSON of `LAMBENT_lightmap`. */
export interface LightmapExtension {
  version: number;
  /** The buffer view that holds the atlas, as a Radiance HDR image of irradiance. */
  bufferView: number;
  /** A buffer view with a byte for each texel, which is the share of its light that is direct. */
  directShare?: number;
  texCoord: number;
  /** Whether the direct light of the file's lights is in it. */
  holdsLights: boolean;
  /** Whether the sky's light is in it. */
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

/** Decodes a `LAMBENT_lightmap`, given the bytes of the buffer views that `lightmapViews` lists. */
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
