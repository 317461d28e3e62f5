import type { Lightmap } from '@lambent/math';
import { lightmapHalves } from '@lambent/scene/internal';
import type { Device } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import { Cache, GPU_GRACE_FRAMES } from './cache';
import type { ChangeDetector } from './change-detector';
import { Interner } from './interner';

/** The texels of a lightmap. Lightmaps that differ only in their UV set or in what they hold share one. */
export interface GpuLightmap {
  readonly texels: Pick<Lightmap, 'width' | 'height' | 'data' | 'directShare'>;
  /** It is undefined until the first use, and after the texture is released. */
  texture?: Texture;
  /** The factor from the texture's half floats to irradiance. */
  scale: number;
}

export function compareLightmap(detector: ChangeDetector, lightmap: Lightmap | undefined): void {
  detector.compare(!lightmap);
  if (!lightmap) return;
  detector.compare(lightmap.width).compare(lightmap.height).compare(lightmap.data).compare(lightmap.directShare);
  detector.compare(lightmap.uvSet).compare(lightmap.holdsLights).compare(lightmap.holdsSky);
}

/** The textures of meshes' lightmaps. */
export class LightmapStore {
  readonly cache = new Cache<GpuLightmap, GpuLightmap>(GPU_GRACE_FRAMES, (lightmap) => {
    this.device.delete(lightmap.texture?.handle);
    lightmap.texture = undefined;
  });
  private readonly distinct = new Interner<GpuLightmap>();

  constructor(private readonly device: Device) {}

  get({ width, height, data, directShare }: Lightmap): GpuLightmap {
    const texels = { width, height, data, directShare };
    return this.distinct.get([data, directShare], [width], () => ({ texels, scale: 1 }));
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
    return Object.assign(lightmap, { texture, scale });
  };
}
