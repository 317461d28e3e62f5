import { InputError } from '../io/errors';

const MAX_PANORAMA_WIDTH = 16384;
export const MAX_FILE_PIXELS = 2 ** 27;

/** Call it before making room for an image whose size a file claims. */
export function checkImageSize(width: number, height: number): void {
  if (
    !(width >= 1 && height >= 1 && Math.max(width, height) <= MAX_PANORAMA_WIDTH && width * height <= MAX_FILE_PIXELS)
  ) {
    throw new InputError(
      `it is ${width}×${height}, and the limit is ${MAX_PANORAMA_WIDTH} a side and ${MAX_FILE_PIXELS} pixels.`,
    );
  }
}
