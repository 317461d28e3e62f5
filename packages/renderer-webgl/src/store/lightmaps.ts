import type { Lightmap } from '@lambent/math';
import { LIGHTMAP_MAP_NAMES } from '@lambent/math/internal';
import { type LightmapTexels, lightmapDefines, lightmapTextures } from '@lambent/scene/internal';
import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import { Cache, GPU_GRACE_FRAMES } from './cache';
import type { ChangeDetector } from './change-detector';
import { Interner } from './interner';

/** The texels of a lightmap. Lightmaps that differ only in how they are read or in what they hold share one. */
export interface GpuLightmap {
  readonly texels: LightmapTexels;
  /** The macros that say what its textures have. */
  readonly defines: Record<string, number>;
  /** They are undefined until the first use, and after they are released. */
  texture?: Texture;
  maps?: Texture;
  /** The factors from those textures to irradiance. */
  scale: number;
  indirectScale: number;
}

export function compareLightmap(detector: ChangeDetector, lightmap: Lightmap | undefined): void {
  detector.compare(!lightmap);
  if (!lightmap) return;
  detector.compare(lightmap.width).compare(lightmap.height).compare(lightmap.data);
  for (const name of LIGHTMAP_MAP_NAMES) detector.compare(lightmap[name]);
  detector.compare(lightmap.uvSet).compare(lightmap.offset).compare(lightmap.holdsLights).compare(lightmap.holdsSky);
}

/** The textures of meshes' lightmaps. */
export class LightmapStore {
  readonly cache = new Cache<GpuLightmap, GpuLightmap>(GPU_GRACE_FRAMES, (lightmap) => {
    this.device.delete(lightmap.texture?.handle);
    this.device.delete(lightmap.maps?.handle);
    lightmap.texture = lightmap.maps = undefined;
  });
  private readonly distinct = new Interner<GpuLightmap>();

  constructor(private readonly device: Device) {}

  get(lightmap: Lightmap): GpuLightmap {
    const arrays = [lightmap.data, ...LIGHTMAP_MAP_NAMES.map((name) => lightmap[name])];
    return this.distinct.get(arrays, [lightmap.width], () => ({
      texels: { ...lightmap },
      defines: lightmapDefines(lightmap),
      scale: 1,
      indirectScale: 0,
    }));
  }

  /** Call it in each frame that uses a lightmap. It uploads the texels if they are not on the GPU. */
  retain(lightmap: GpuLightmap): void {
    this.cache.get(lightmap, this.upload);
  }

  invalidate({ data }: Partial<Lightmap>): void {
    for (const lightmap of this.cache.keys()) if (lightmap.texels.data === data) this.cache.drop(lightmap);
  }

  private readonly upload = (lightmap: GpuLightmap): GpuLightmap => {
    const { gl } = this.device;
    const { levels, layers, layerCount, scale, indirectScale } = lightmapTextures(lightmap.texels);
    const [{ width, height }] = levels;
    const shape = { width, height, filter: gl.LINEAR };
    const texture = this.device.createTexture('A lightmap', { ...shape, format: gl.RGB9_E5, levels: levels.length });
    for (const [i, level] of levels.entries())
      gl.texSubImage2D(
        gl.TEXTURE_2D,
        i,
        0,
        0,
        level.width,
        level.height,
        gl.RGB,
        gl.UNSIGNED_INT_5_9_9_9_REV,
        level.data,
      );
    const maps =
      layerCount > 0
        ? this.device.createTexture('A lightmap', { ...shape, format: gl.RGBA8, layers: layerCount })
        : undefined;
    if (maps) gl.texSubImage3D(maps.target, 0, 0, 0, 0, width, height, layerCount, gl.RGBA, gl.UNSIGNED_BYTE, layers);
    return Object.assign(lightmap, { texture, maps, scale, indirectScale });
  };
}
