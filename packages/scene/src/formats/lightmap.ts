// A lightmap as a glTF material carries it, twice over:
// - MOZ_lightmap: a texture, whose linear texel times `intensity` is the irradiance, as Hubs reads it;
// - LAMBENT_lightmap: a buffer view with its page at full range, one for each map of bytes, and which light is in it.

import type { Lightmap } from '@lambent/math';
import { LIGHTMAP_MAP_NAMES, LIGHTMAP_MAPS, type LightmapMapName } from '@lambent/math/internal';
import { InputError } from '../io/errors';
import { decodeRgbe } from './hdr/rgbe';
import { decodeLight, decodePlanes, interleave } from './stored-bake/texels';

/** The name of the material extension that holds Lambent's lightmap at full range. */
export const LIGHTMAP_EXTENSION = 'LAMBENT_lightmap';
/** The newest version of `LAMBENT_lightmap` that can be read, which is the one that is written. */
export const LIGHTMAP_VERSION = 2;
/** The name of the extension, on the root and on nodes, that holds a bake's probes, sky and lights. */
export const BAKE_EXTENSION = 'LAMBENT_bake';
/** The vertex attribute at which the backs of triangles read a lightmap. */
export const BACK_UV_ATTRIBUTE = '_LIGHTMAP_BACK';
/** With a number after it: an attribute of instances, which has the `offset` of each. */
export const OFFSET_ATTRIBUTE = '_LIGHTMAP_OFFSET_';
/** The name of Mozilla Hubs' material extension, which holds a lightmap as a texture. */
export const MOZ_LIGHTMAP = 'MOZ_lightmap';
/** The name of the extension that gives a texture a Radiance HDR image. */
export const RGBE_EXTENSION = 'MOZ_texture_rgbe';

/** The JSON of `LAMBENT_lightmap`. Each of a lightmap's maps of bytes is a buffer view. */
export interface LightmapExtension extends Partial<Record<LightmapMapName, number>> {
  version: number;
  /** The buffer view that holds the page's irradiance. */
  bufferView: number;
  texCoord: number;
  /** What is added to those UVs or, on a node with instances, the name of the attribute that has that for each. */
  offset?: number[];
  offsetAttribute?: string;
  /** Whether backs read the page at the attribute `_LIGHTMAP_BACK`. */
  twoSided?: boolean;
  /** Whether the direct light of the file's lights is in it. */
  holdsLights: boolean;
  /** Whether the sky's light is in it. */
  holdsSky: boolean;
}

interface Extended {
  extensions?: Record<string, unknown>;
}

/** Where a material's lightmap is: in `ours`, or else in the texture at `index`, times `intensity`. */
export type StoredLightmap = Pick<LightmapExtension, 'texCoord' | 'offset' | 'holdsLights' | 'holdsSky'> &
  ({ ours: LightmapExtension; index?: never; intensity?: never } | { ours?: never; index: number; intensity: number });

/** Finds the lightmap in a material's JSON, preferring our own extension. */
export function storedLightmap(material: Extended): StoredLightmap | undefined {
  const { extensions } = material;
  const ours = extensions?.[LIGHTMAP_EXTENSION] as LightmapExtension | undefined;
  if (ours)
    return {
      ours,
      texCoord: ours.texCoord ?? 1,
      offset: ours.offset,
      holdsLights: ours.holdsLights,
      holdsSky: ours.holdsSky,
    };
  const moz = extensions?.[MOZ_LIGHTMAP] as
    | (Extended & { index: number; texCoord?: number; intensity?: number })
    | undefined;
  if (!moz) return undefined;
  const { index, texCoord = 1, intensity = 1 } = moz;
  const { offset } = (moz.extensions?.KHR_texture_transform ?? {}) as { offset?: number[] };
  // Another baker's file does not say what is in it. As in Hubs, it adds to all other light.
  return { index, intensity: Math.max(intensity, 0), texCoord, offset, holdsLights: false, holdsSky: false };
}

/** The index of the Radiance HDR image in a texture's JSON, if it has one. */
export function rgbeSourceOf(texture: Extended): number | undefined {
  return (texture.extensions?.[RGBE_EXTENSION] as { source?: number } | undefined)?.source;
}

const mapsIn = (extension: LightmapExtension): LightmapMapName[] =>
  LIGHTMAP_MAP_NAMES.filter((name) => extension[name] !== undefined);

/** The buffer views of a lightmap, in the order that `decodeLightmap` takes their bytes. */
export function lightmapViews(extension: LightmapExtension): number[] {
  return [extension.bufferView, ...mapsIn(extension).map((name) => extension[name] as number)];
}

/** @internal */
export function checkVersion(version: number): void {
  if (version > LIGHTMAP_VERSION)
    throw new InputError(
      `its lightmap has format version ${version}, and this Lambent reads ${LIGHTMAP_VERSION}. Upgrade it.`,
    );
}

/** Decodes a `LAMBENT_lightmap`, given the bytes of the buffer views that `lightmapViews` lists. */
export async function decodeLightmap(extension: LightmapExtension, ...views: Uint8Array[]): Promise<Lightmap> {
  const [page, ...maps] = views;
  const { version, texCoord, offset, holdsLights, holdsSky } = extension;
  checkVersion(version);
  const { width, height, data } = await (version > 1 ? decodeLight : decodeRgbe)(page);
  const lightmap: Lightmap = { width, height, data, uvSet: texCoord, offset, holdsLights, holdsSky };
  for (const [i, name] of mapsIn(extension).entries()) {
    const [channels, texels] = [LIGHTMAP_MAPS[name], width * height];
    // The copy does not keep the whole file in memory.
    lightmap[name] =
      version > 1
        ? interleave(await decodePlanes(maps[i], channels, texels), new Uint8Array(channels * texels))
        : new Uint8Array(maps[i]);
    if (lightmap[name].length !== channels * texels)
      throw new InputError('its direct share is not the size of its atlas.');
  }
  return lightmap;
}
