import { checkInteger, checkLength, checkObject, checkVector } from './check';

/** A page of baked irradiance as linear RGB, top row first. Meshes may share one, or only its arrays. */
export interface Lightmap {
  width: number;
  height: number;
  data: Float32Array;
  /** The default is 1. */
  uvSet?: number;
  /** It is added to those UVs, so that copies of one geometry each have their own place on the page. */
  offset?: readonly number[];
  /** It holds the direct light of every `baked` light, so those add only their highlights. */
  holdsLights: boolean;
  /** It holds ambient and environment light, so those add only their reflections. */
  holdsSky: boolean;
  /**
   * With `holdsLights`: how much of each texel is that direct light, from 0 to 255. An occlusion map darkens only the
   * rest. By default it is all direct.
   */
  directShare?: Uint8Array;
  /** Four bytes a texel. The first three are the way to its light in world space, from −1 to 1, for normal maps. */
  direction?: Uint8Array;
  /** Four bytes a texel: how much it sees of the baked lights of each `shadowMaskChannel`. */
  shadowMask?: Uint8Array;
  /** Four bytes a texel: two of the scene's reflection probes, the share of the second, and the gain on both. */
  reflections?: Uint8Array;
  /** A byte a texel: the last mip level that shows nothing there of another chart. Without it, there are no mipmaps. */
  maxLevel?: Uint8Array;
}

/** The maps of bytes that a lightmap may have, with the bytes of a texel in each. */
export const LIGHTMAP_MAPS = { directShare: 1, direction: 4, shadowMask: 4, reflections: 4, maxLevel: 1 } as const;
export type LightmapMapName = keyof typeof LIGHTMAP_MAPS;
export const LIGHTMAP_MAP_NAMES = /* @__PURE__ */ Object.keys(LIGHTMAP_MAPS) as LightmapMapName[];

/** The most texels along a side of a lightmap that is baked. */
export const MAX_LIGHTMAP_SIZE = 4096;

/** The last mip level of a lightmap. */
export const MAX_LIGHTMAP_LEVEL = 5;

export function checkLightmap(prefix: string, lightmap: Lightmap): Lightmap {
  const { width, height, data, uvSet = 1, offset } = checkObject(prefix, lightmap);
  const texels = checkInteger(`${prefix}.width`, width, 1, 16384) * checkInteger(`${prefix}.height`, height, 1, 16384);
  checkLength(`${prefix}.data`, data, 3 * texels);
  for (const name of LIGHTMAP_MAP_NAMES) {
    if (lightmap[name]) checkLength(`${prefix}.${name}`, lightmap[name], LIGHTMAP_MAPS[name] * texels);
  }
  checkInteger(`${prefix}.uvSet`, uvSet, 0, 7);
  if (offset) checkVector(`${prefix}.offset`, offset, 2);
  return lightmap;
}

/** The mean of red, green and blue of each texel's direct light. Unlike a share, it stays right when it is filtered. */
export function directIrradiance({ data, directShare }: Pick<Lightmap, 'data' | 'directShare'>): Float32Array {
  const direct = new Float32Array(data.length / 3);
  for (let i = 0; i < direct.length; i++) {
    direct[i] = ((data[3 * i] + data[3 * i + 1] + data[3 * i + 2]) / 3) * (directShare ? directShare[i] / 255 : 1);
  }
  return direct;
}
