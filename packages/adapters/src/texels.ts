// A bake's textures as plain arrays, with the constants that the shaders need to read them.

import type { Lightmap, Probes } from '@lambent/math';
import { MAX_VOLUME_PLANES, volumeBias } from '@lambent/math/internal';
import {
  fromRgb9e5,
  lightmapDefines,
  lightmapTextures,
  probeMaps,
  toHalfRgba,
  volumeTexels,
  writeProbeBoxes,
} from '@lambent/scene/internal';
import type { TextureName } from './shader/language';
import type { Constants } from './shader/library';

/** RGB9E5 as 32-bit integers, RGBA floats that are not filtered, or an array of RGBA bytes with some `layers`. */
export interface Texels {
  width: number;
  height: number;
  layers?: number;
  data: Uint32Array | Float32Array | Uint8Array;
}

export interface Packed<Texture = Texels> {
  textures: Partial<Record<TextureName, Texture>>;
  constants: Constants;
}

/** Copies an image to a corner of a sheet, and its smaller levels in a row below it. */
function placeLevels(sheet: Texels, levels: readonly Uint32Array[], width: number, left = 0, top = 0): void {
  for (const [level, data] of levels.entries()) {
    const side = width >> level;
    const [x, y] = level > 0 ? [left + width - 2 * side, top + levels[0].length / width] : [left, top];
    for (let row = 0; row < data.length / side; row++)
      sheet.data.set(data.subarray(row * side, (row + 1) * side), (y + row) * sheet.width + x);
  }
}

/** RGB9E5 as RGBA half floats, which hold each value exactly, for an engine that cannot make a texture of it. */
export const halvesOf = (data: Uint32Array): Uint16Array => toHalfRgba(fromRgb9e5(data), 1);

const sheetOf = (width: number, height: number): Texels => ({ width, height, data: new Uint32Array(width * height) });

export function packPage(page: Pick<Lightmap, 'width' | 'height' | 'data'>): Packed {
  const { width, height } = page;
  const { levels, scale, layers, layerCount, indirectScale } = lightmapTextures(page);
  const lambentPage = sheetOf(width, levels.length > 1 ? 1.5 * height : height);
  placeLevels(
    lambentPage,
    levels.map(({ data }) => data),
    width,
  );
  return {
    textures: {
      lambentPage,
      ...(layerCount > 0 && { lambentMaps: { width, height, layers: layerCount, data: layers } }),
    },
    constants: {
      ...Object.fromEntries(Object.entries(lightmapDefines(page)).map(([name, value]) => [name, String(value)])),
      PAGE_SIZE: [width, height],
      PAGE_TEXTURE_SIZE: [width, lambentPage.height],
      LAST_PAGE_LEVEL: levels.length - 1,
      lightmapScale: scale,
      indirectScale,
    },
  };
}

/** The boxes of the reflection probes follow the volume's probes in its texture. */
export function packProbes({ volume, reflections }: Probes): Packed {
  const { width: side, maps, scale, innerShare } = probeMaps(reflections);
  const columns = Math.ceil(Math.sqrt(maps.length));
  const lambentProbes = sheetOf(columns * side, Math.ceil(maps.length / columns) * 1.5 * side);
  for (const [i, levels] of maps.entries())
    placeLevels(lambentProbes, levels, side, (i % columns) * side, Math.floor(i / columns) * 1.5 * side);
  const [lambentVolume, firstBox] = [volumeTexels(volume, 3 * maps.length), MAX_VOLUME_PLANES + volume.data.length / 4];
  writeProbeBoxes(reflections, [0, 0, 0], lambentVolume.data.subarray(4 * firstBox));
  const { position, rotation = 0, axes } = volume;
  return {
    textures: { lambentProbes, lambentVolume },
    constants: {
      PROBES: true,
      FIRST_BOX: String(firstBox),
      PROBE_SIDE: side,
      PROBE_COLUMNS: columns,
      PROBE_TEXTURE_SIZE: [lambentProbes.width, lambentProbes.height],
      'probes.radianceScale': scale,
      'probes.innerShare': innerShare,
      'probes.lastLevel': maps[0].length - 1,
      'probes.lastProbe': maps.length - 1,
      'probes.volumePosition': position,
      'probes.volumeRotation': [Math.cos(rotation), Math.sin(rotation)],
      'probes.volumeCounts': axes.map(({ length }) => length),
      'probes.volumeBias': volumeBias(volume),
    },
  };
}
