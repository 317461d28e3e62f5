import type { GLTF } from '@gltf-transform/core';
import type { Filter, Texture, WrapMode } from '@lambent/math';
import { TEXTURE_TRANSFORM } from './extensions';

// A sampler's values are OpenGL's constants.
const REPEAT = 10497;
const WRAPS: Record<number, WrapMode> = { 33071: 'clamp', 33648: 'mirror', [REPEAT]: 'repeat' };
const NEAREST_FILTERS = [9728, 9984, 9986];
const MIP_FILTERS: Record<number, Filter> = { 9728: 'none', 9729: 'none', 9984: 'nearest', 9985: 'nearest' };

interface TextureTransform {
  offset?: [number, number];
  rotation?: number;
  scale?: [number, number];
  texCoord?: number;
}

const filterOf = (constant: number): 'nearest' | 'linear' =>
  NEAREST_FILTERS.includes(constant) ? 'nearest' : 'linear';

export function transformOf({ extensions }: GLTF.ITextureInfo): Texture['transform'] {
  const {
    offset = [0, 0],
    rotation = 0,
    scale: [u, v] = [1, 1],
  } = (extensions?.[TEXTURE_TRANSFORM] ?? {}) as TextureTransform;
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  return [cos * u, -sin * u, sin * v, cos * v, ...offset];
}

/** How a material's reference to a texture samples its image: the UV set, its transform, wrapping and filters. */
export function samplingOf(json: GLTF.IGLTF, info: GLTF.ITextureInfo): Omit<Texture, 'image'> {
  const sampler = json.samplers?.[json.textures?.[info.index].sampler ?? -1];
  const { wrapS = REPEAT, wrapT = REPEAT, magFilter = 0, minFilter = 0 } = sampler ?? {};
  const transform = info.extensions?.[TEXTURE_TRANSFORM] as TextureTransform | undefined;
  return {
    uvSet: transform?.texCoord ?? info.texCoord ?? 0,
    wrapU: WRAPS[wrapS],
    wrapV: WRAPS[wrapT],
    magFilter: filterOf(magFilter),
    minFilter: filterOf(minFilter),
    mipFilter: MIP_FILTERS[minFilter] ?? 'linear',
    ...(transform && { transform: transformOf(info) }),
  };
}
