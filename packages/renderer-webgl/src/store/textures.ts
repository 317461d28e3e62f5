import type { Image, Texture as MapSource } from '@lambent/math';
import { MAX_ANISOTROPY } from '@lambent/math/constants';
import { type Device, mipLevels } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import { Cache, GPU_GRACE_FRAMES } from './cache';

/** An image that is used both as sRGB colour and as linear data has a texture for each. */
interface Uploads {
  data?: Image['data'];
  srgb?: Texture;
  linear?: Texture;
}

const noUploads = (): Uploads => ({});

/** The textures and samplers of materials' maps. */
export class TextureStore {
  readonly cache = new Cache<Image, Uploads>(GPU_GRACE_FRAMES, (uploads) => this.release(uploads));
  private readonly samplers = new Map<string, WebGLSampler>();

  constructor(private readonly device: Device) {}

  /** Call it in each frame that uses an image. It uploads the pixels if they are not on the GPU. */
  texture(image: Image, colorSpace: 'srgb' | 'linear'): Texture {
    const uploads = this.cache.get(image, noUploads);
    if (uploads.data !== image.data) this.release(uploads);
    uploads.data = image.data;
    uploads[colorSpace] ??= this.upload(image, colorSpace === 'srgb');
    return uploads[colorSpace];
  }

  /** Maps with the same wrapping and filters get the same object. */
  sampler({ wrapU, wrapV, magFilter, minFilter, mipFilter }: Required<MapSource>): WebGLSampler {
    const key = [wrapU, wrapV, magFilter, minFilter, mipFilter].join();
    const existing = this.samplers.get(key);
    if (existing) return existing;
    const { gl, anisotropy } = this.device;
    const sampler = this.device.create('Sampler');
    this.samplers.set(key, sampler);
    const wraps = { repeat: gl.REPEAT, clamp: gl.CLAMP_TO_EDGE, mirror: gl.MIRRORED_REPEAT };
    // Each constant for linear filtering within a level is one above the constant for nearest.
    const minifiers = { none: gl.NEAREST, nearest: gl.NEAREST_MIPMAP_NEAREST, linear: gl.NEAREST_MIPMAP_LINEAR };
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_S, wraps[wrapU]);
    gl.samplerParameteri(sampler, gl.TEXTURE_WRAP_T, wraps[wrapV]);
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, magFilter === 'linear' ? gl.LINEAR : gl.NEAREST);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, minifiers[mipFilter] + (minFilter === 'linear' ? 1 : 0));
    // Some drivers filter linearly whenever anisotropy is on.
    if (anisotropy && magFilter === 'linear' && minFilter === 'linear' && mipFilter === 'linear') {
      const degree = Math.min(MAX_ANISOTROPY, gl.getParameter(anisotropy.MAX_TEXTURE_MAX_ANISOTROPY_EXT));
      gl.samplerParameterf(sampler, anisotropy.TEXTURE_MAX_ANISOTROPY_EXT, degree);
    }
    return sampler;
  }

  private upload({ width, height, data }: Image, srgb: boolean): Texture {
    const { gl } = this.device;
    const levels = mipLevels(width, height);
    const format = srgb ? gl.SRGB8_ALPHA8 : gl.RGBA8;
    const texture = this.device.createTexture("A material's image", { format, width, height, levels });
    gl.texSubImage2D(gl.TEXTURE_2D, 0, 0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    gl.generateMipmap(gl.TEXTURE_2D);
    return texture;
  }

  private release(uploads: Uploads): void {
    this.device.delete(uploads.srgb?.handle);
    this.device.delete(uploads.linear?.handle);
    uploads.srgb = uploads.linear = undefined;
  }
}
