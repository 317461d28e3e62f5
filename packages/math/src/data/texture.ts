import { checkChoice, checkInteger, checkVector, refusal } from './check';
import { WRAP_MODES, type WrapMode } from './grid';

/** The ways to read between texels or mip levels. */
export const FILTERS = ['none', 'nearest', 'linear'] as const;
/** A way to read between texels or mip levels. As a `mipFilter`, `none` reads only the largest level. */
export type Filter = (typeof FILTERS)[number];

/** Eight-bit RGBA pixels, top row first, not premultiplied. */
export interface Image {
  width: number;
  height: number;
  data: Uint8Array | Uint8ClampedArray;
}

/** An image and the way it is sampled. Wrapping defaults to `repeat` and every filter to `linear`. */
export interface Texture {
  image: Image;
  /** Which of the geometry's UV sets to use. The default is 0. */
  uvSet?: number;
  /** [a, b, c, d, e, f], which turns (u, v) into (a·u + c·v + e, b·u + d·v + f). */
  transform?: [number, number, number, number, number, number];
  wrapU?: WrapMode;
  wrapV?: WrapMode;
  magFilter?: Exclude<Filter, 'none'>;
  minFilter?: Exclude<Filter, 'none'>;
  mipFilter?: Filter;
}

export function checkImage(name: string, image: Image): Image {
  if (image?.data?.BYTES_PER_ELEMENT !== 1) {
    const pixels = '{ width, height, data } with data a Uint8Array of RGBA';
    throw refusal(name, image, `${pixels}. In a browser, draw it on a 2D canvas and pass what getImageData returns`);
  }
  const { width, height, data } = image;
  const pixelCount = checkInteger(`${name}.width`, width, 1, 16384) * checkInteger(`${name}.height`, height, 1, 16384);
  if (data.length !== pixelCount * 4) {
    throw new RangeError(
      `${name} is ${width}×${height} and needs ${pixelCount * 4} bytes of RGBA, but has ${data.length}.`,
    );
  }
  return image;
}

/** Fills in a texture's defaults, and throws a RangeError if a value makes no sense. It calls the texture `name`. */
export function resolveTexture(texture: Texture, name = 'texture'): Required<Texture> {
  if (!texture?.image)
    throw refusal(name, texture, '{ image }, where image is { width, height, data } as getImageData returns it');
  return {
    image: checkImage(`${name}.image`, texture.image),
    uvSet: checkInteger(`${name}.uvSet`, texture.uvSet ?? 0, 0, 255),
    transform: checkVector(`${name}.transform`, texture.transform ?? [1, 0, 0, 1, 0, 0], 6),
    wrapU: checkChoice(`${name}.wrapU`, texture.wrapU ?? 'repeat', WRAP_MODES),
    wrapV: checkChoice(`${name}.wrapV`, texture.wrapV ?? 'repeat', WRAP_MODES),
    magFilter: checkChoice(`${name}.magFilter`, texture.magFilter ?? 'linear', ['nearest', 'linear']),
    minFilter: checkChoice(`${name}.minFilter`, texture.minFilter ?? 'linear', ['nearest', 'linear']),
    mipFilter: checkChoice(`${name}.mipFilter`, texture.mipFilter ?? 'linear', FILTERS),
  };
}
