// A page of a lightmap as the textures that the renderer's lightmap.glsl reads, there and in other engines.

import type { Lightmap } from '@lambent/math';
import { INDIRECT_STOPS } from '@lambent/math/constants';
import { MAX_LIGHTMAP_LEVEL } from '@lambent/math/internal';
import { rgb9e5Scale, toRgb9e5 } from './rgb9e5';

export type LightmapTexels = Omit<Lightmap, 'uvSet' | 'offset' | 'holdsLights' | 'holdsSky'>;

export interface LightmapTextures {
  /** The mip levels of the irradiance over `scale`, as RGB9E5. The first has each texel's `maxLevel` in its lowest bits. */
  levels: { width: number; height: number; data: Uint32Array }[];
  scale: number;
  /** The layers of an RGBA8 array, one after another. */
  layers: Uint8Array;
  layerCount: number;
  /** The factor on the indirect light that the alpha of a layer stands for. */
  indirectScale: number;
}

/** The macros that tell the shader what a page has. Those that end in LAYER have the number of one. */
export function lightmapDefines({
  reflections,
  shadowMask,
  direction,
  directShare,
  maxLevel,
}: LightmapTexels): Record<string, number> {
  const defines: Record<string, number> = {};
  let layer = 0;
  if (reflections) defines.REFLECTIONS_LAYER = layer++;
  if (shadowMask) defines.SHADOW_MASK_LAYER = layer++;
  if (direction) defines.DIRECTION_LAYER = layer;
  if (directShare?.some(Boolean)) defines.INDIRECT_LAYER = layer;
  else if (!directShare) defines.ALL_DIRECT = 1;
  if (maxLevel) defines.LIGHTMAP_LEVELS = 1;
  return defines;
}

function halved(data: Float32Array, width: number): Float32Array {
  const [half, row] = [new Float32Array(data.length / 4), 3 * width];
  for (let to = 0, top = 0; top < data.length; top += 2 * row) {
    for (let left = top; left < top + row; left += 6) {
      for (let at = left; at < left + 3; at++)
        half[to++] = (data[at] + data[at + 3] + data[at + row] + data[at + row + 3]) / 4;
    }
  }
  return half;
}

/** A level is made only while the sides are even, so that its texels line up with those before. */
function levelsOf({ width, height, data, maxLevel }: LightmapTexels, scale: number): LightmapTextures['levels'] {
  const levels = [{ width, height, data: toRgb9e5(data, scale, maxLevel) }];
  for (
    let [w, h, rgb] = [width, height, data];
    maxLevel && (w | h) % 2 === 0 && levels.length <= MAX_LIGHTMAP_LEVEL;
  ) {
    [w, h, rgb] = [w / 2, h / 2, halved(rgb, w)];
    levels.push({ width: w, height: h, data: toRgb9e5(rgb, scale) });
  }
  return levels;
}

/**
 * Writes the logarithm of each texel's indirect light as its alpha, and returns the scale of that. A share would not do,
 * as filtering would mix a sunlit texel's light with a shaded one's share. One with no direct light is rounded up.
 */
function writeIndirect(layer: Uint8Array, data: Float32Array, shares: Uint8Array): number {
  const indirect = new Float32Array(shares.length).map(
    (_, i) => (data[3 * i] + data[3 * i + 1] + data[3 * i + 2]) * (1 - shares[i] / 255),
  );
  const scale = indirect.reduce((a, b) => Math.max(a, b), 1e-30) / (2 ** INDIRECT_STOPS - 1);
  for (let i = 0; i < shares.length; i++)
    layer[4 * i + 3] = Math.min(
      (255 / INDIRECT_STOPS) * Math.log2(1 + indirect[i] / scale) + (shares[i] ? 0.5 : 1.5),
      255,
    );
  return scale;
}

export function lightmapTextures(texels: LightmapTexels): LightmapTextures {
  const { width, height, data, reflections, shadowMask, direction, directShare } = texels;
  const { INDIRECT_LAYER: indirect } = lightmapDefines(texels);
  const maps = [reflections, shadowMask, direction].filter((map) => map !== undefined);
  const [layerCount, layerBytes] = [Math.max(maps.length, (indirect ?? -1) + 1), 4 * width * height];
  const layers = new Uint8Array(layerCount * layerBytes);
  for (const [layer, map] of maps.entries()) layers.set(map, layer * layerBytes);
  const indirectScale =
    directShare && indirect >= 0 ? writeIndirect(layers.subarray(indirect * layerBytes), data, directShare) : 0;
  const scale = rgb9e5Scale(data);
  return { levels: levelsOf(texels, scale), scale, layers, layerCount, indirectScale };
}
