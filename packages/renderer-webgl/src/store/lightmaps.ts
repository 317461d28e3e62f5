import type { Lightmap } from '@lambent/math';
import { LIGHTMAP_MAP_NAMES } from '@lambent/math/internal';
import { lightmapHalves } from '@lambent/scene/internal';
import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import { Cache, GPU_GRACE_FRAMES } from './cache';
import type { ChangeDetector } from './change-detector';
import { Interner } from './interner';

const LAYERS = ['reflections', 'shadowMask', 'direction'] as const;

/** The texels of a lightmap. Lightmaps that differ only in their UV set or in what they hold share one. */
export interface GpuLightmap {
  readonly texels: Omit<Lightmap, 'uvSet' | 'holdsLights' | 'holdsSky'>;
  /** Its maps of four bytes a texel, which are the layers of `maps`. */
  readonly layers: (typeof LAYERS)[number][];
  /** They are undefined until the first use, and after they are released. */
  texture?: Texture;
  maps?: Texture;
  /** The factor from the texture's half floats to irradiance. */
  scale: number;
}

export function compareLightmap(detector: ChangeDetector, lightmap: Lightmap | undefined): void {
  detector.compare(!lightmap);
  if (!lightmap) return;
  detector.compare(lightmap.width).compare(lightmap.height).compare(lightmap.data);
  for (const name of LIGHTMAP_MAP_NAMES) detector.compare(lightmap[name]);
  detector.compare(lightmap.uvSet).compare(lightmap.holdsLights).compare(lightmap.holdsSky);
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
    const layers = LAYERS.filter((name) => lightmap[name]);
    return this.distinct.get(arrays, [lightmap.width], () => ({ texels: { ...lightmap }, layers, scale: 1 }));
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
    const { width, height, halves, scale } = lightmapHalves(lightmap.texels);
    const texture = this.device.createTexture('A lightmap', { format: gl.RGBA16F, width, height, filter: gl.LINEAR });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.HALF_FLOAT, halves);
    const { layers, texels } = lightmap;
    const descriptor = { format: gl.RGBA8, width, height, layers: layers.length, filter: gl.LINEAR };
    const maps = layers.length > 0 ? this.device.createTexture('A lightmap', descriptor) : undefined;
    for (const [layer, name] of layers.entries())
      gl.texSubImage3D(
        gl.TEXTURE_2D_ARRAY,
        0,
        0,
        0,
        layer,
        width,
        height,
        1,
        gl.RGBA,
        gl.UNSIGNED_BYTE,
        texels[name] as Uint8Array,
      );
    return Object.assign(lightmap, { texture, maps, scale });
  };
}
