// Where a material has more maps than there are texture units, its smallest are copied into two arrays.

import { type MapName, resolveTexture } from '@lambent/math';
import { type Device, mipLevels } from '../gl/device';
import type { Texture } from '../gl/texture-units';
import { defineMaps, type MapUse } from '../glsl/material';
import type { TextureStore } from './textures';

export interface GpuMap extends MapUse {
  texture: Texture;
  sampler: WebGLSampler;
}

/** A material's maps, as they fit some number of texture units. */
export interface FittedMaps {
  defines: string;
  arrays: [name: 'srgbMaps' | 'linearMaps', texture: Texture, sampler: WebGLSampler][];
}

const texelsOf = ({ source: { image } }: MapUse): number => image.width * image.height;

/** Every layer of an array has one size, so each map is scaled up to the largest. */
function createArray(device: Device, maps: readonly GpuMap[], format: GLenum): Texture {
  const { gl } = device;
  const width = Math.max(...maps.map(({ source }) => source.image.width));
  const height = Math.max(...maps.map(({ source }) => source.image.height));
  const array = device.createTexture("A material's image", {
    format,
    width,
    height,
    layers: maps.length,
    levels: mipLevels(width, height),
  });
  const framebuffers = [gl.READ_FRAMEBUFFER, gl.DRAW_FRAMEBUFFER].map((target) => {
    const framebuffer = device.create('Framebuffer');
    gl.bindFramebuffer(target, framebuffer);
    return framebuffer;
  });
  for (const [layer, { source, texture }] of maps.entries()) {
    const filter = source.magFilter === 'linear' ? gl.LINEAR : gl.NEAREST;
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture.handle, 0);
    gl.framebufferTextureLayer(gl.DRAW_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, array.handle, 0, layer);
    gl.blitFramebuffer(0, 0, source.image.width, source.image.height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, filter);
  }
  for (const framebuffer of framebuffers) device.delete(framebuffer);
  gl.generateMipmap(gl.TEXTURE_2D_ARRAY);
  return array;
}

/** `units` is at least 2. */
export function fitMaps(device: Device, textures: TextureStore, maps: readonly GpuMap[], units: number): FittedMaps {
  const { gl } = device;
  const distinct = maps.filter(({ name, unit }) => name === unit).sort((a, b) => texelsOf(b) - texelsOf(a));
  const packed = distinct.length > units ? distinct.slice(units - 2) : [];
  const layers: Partial<Record<MapName, number>> = {};
  const arrays: FittedMaps['arrays'] = [];
  for (const colorSpace of ['srgb', 'linear'] as const) {
    const group = packed.filter(({ row }) => row.colorSpace === colorSpace);
    if (group.length === 0) continue;
    for (const [layer, { name }] of group.entries()) layers[name] = layer;
    const array = createArray(device, group, colorSpace === 'srgb' ? gl.SRGB8_ALPHA8 : gl.RGBA8);
    arrays.push([`${colorSpace}Maps`, array, textures.sampler(resolveTexture({ image: group[0].source.image }))]);
  }
  return { defines: defineMaps(maps, layers), arrays };
}
