import { InputError } from '../io/errors';

const MAX_SIDE = 16384;
export const MAX_FILE_PIXELS = 2 ** 27;

/** Throws if an image is too large. Call it before allocating the size that a file claims. */
export function checkImageSize(width: number, height: number): void {
  if (!(width >= 1 && height >= 1 && Math.max(width, height) <= MAX_SIDE && width * height <= MAX_FILE_PIXELS)) {
    throw new InputError(
      `it is ${width}×${height}, and the limit is ${MAX_SIDE} a side and ${MAX_FILE_PIXELS} pixels.`,
    );
  }
}
