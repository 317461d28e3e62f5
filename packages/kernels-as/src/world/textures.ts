import {
  FILTERS,
  type Image,
  linearToSrgb,
  resolveTexture,
  srgbToLinear,
  type Texture,
  WRAP_MODES,
} from '@lambent/math';
import type { Kernels } from '../kernels';
import { SIZES } from '../layout';
import type { Arena } from '../runtime/arena';

export type ColorSpace = 'srgb' | 'linear';

function decodeTable(): Float32Array {
  return new Float32Array(256).map((_, byte) => srgbToLinear(byte / 255));
}

function encodeTable(): Uint8Array {
  const steps = SIZES.SRGB_ENCODE_STEPS;
  return new Uint8Array(steps).map((_, step) => Math.round(255 * linearToSrgb((step / (steps - 1)) ** 2)));
}

function levelCountOf({ width, height }: Image): number {
  return Math.floor(Math.log2(Math.max(width, height))) + 1;
}

function placeImage(kernels: Kernels, arena: Arena, image: Image, decode: number): number {
  const { width, height, data } = image;
  const levels = Array.from({ length: levelCountOf(image) }, (_, level) => {
    const size = { width: Math.max(width >> level, 1), height: Math.max(height >> level, 1) };
    return { ...size, pixels: level === 0 ? arena.copy(data) : arena.allocate(size.width * size.height * 4) };
  });
  const address = arena.records('Level', levels);
  kernels.call.buildMipmaps(
    address,
    levels.length,
    decode,
    decode && arena.once(encodeTable, () => arena.copy(encodeTable())),
  );
  return address;
}

/** An absent texture gets the address 0. */
export function placeTexture(kernels: Kernels, arena: Arena, texture: Texture | undefined, space: ColorSpace): number {
  if (!texture) return 0;
  const { image, transform, uvSet, wrapU, wrapV, magFilter, minFilter, mipFilter } = resolveTexture(texture);
  const decode = space === 'srgb' ? arena.once(decodeTable, () => arena.copy(decodeTable())) : 0;
  const [a, b, c, d, e, f] = transform;
  return arena.record('Texture', {
    fromU: [a, b, a, b],
    fromV: [c, d, c, d],
    uvOffset: [e, f, e, f],
    // Mip levels differ between the colour spaces, so an image used in both is stored for each.
    levels: arena.once(image, () => placeImage(kernels, arena, image, decode), space),
    levelCount: levelCountOf(image),
    decode,
    uvSet,
    wrapU: WRAP_MODES.indexOf(wrapU),
    wrapV: WRAP_MODES.indexOf(wrapV),
    magFilter: FILTERS.indexOf(magFilter),
    minFilter: FILTERS.indexOf(minFilter),
    mipFilter: FILTERS.indexOf(mipFilter),
  });
}
