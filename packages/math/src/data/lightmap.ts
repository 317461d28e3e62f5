import { checkInteger, checkLength, checkObject } from './check';

/** Baked irradiance as linear RGB, top row first. Meshes may share one. */
export interface Lightmap {
  width: number;
  height: number;
  data: Float32Array;
  /** The default is 1. */
  uvSet?: number;
  /** It holds the direct light of every `baked` light, so those add only their highlights. */
  holdsLights: boolean;
  /** It holds ambient and environment light, so those add only their reflections. */
  holdsSky: boolean;
  /**
   * With `holdsLights`: how much of each texel is that direct light, from 0 to 255. An occlusion map darkens only the
   * rest. By default it is all direct.
   */
  directShare?: Uint8Array;
}

/** The most texels along a side of a lightmap that is baked. */
export const MAX_LIGHTMAP_SIZE = 4096;

export function checkLightmap(prefix: string, lightmap: Lightmap): Lightmap {
  const { width, height, data, uvSet = 1, directShare } = checkObject(prefix, lightmap);
  const texels = checkInteger(`${prefix}.width`, width, 1, 16384) * checkInteger(`${prefix}.height`, height, 1, 16384);
  checkLength(`${prefix}.data`, data, 3 * texels);
  if (directShare) checkLength(`${prefix}.directShare`, directShare, texels);
  checkInteger(`${prefix}.uvSet`, uvSet, 0, 7);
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
