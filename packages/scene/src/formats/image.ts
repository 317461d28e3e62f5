import type { Image } from '@lambent/math';
import { checkChoice, checkImage, checkInteger } from '@lambent/math/internal';
import { imageCodec } from '#platform';

/** The formats that `encodeImage` writes. */
export const IMAGE_FORMATS = ['png', 'jpeg', 'webp', 'avif'] as const;
/** A format of 8-bit pictures. All but `png` are lossy, and all but `jpeg` have alpha. */
export type ImageFormat = (typeof IMAGE_FORMATS)[number];

/** These keep a soft shadow free of bands. */
const QUALITIES = { jpeg: 90, webp: 90, avif: 70 };

/** Encodes 8-bit sRGB with straight alpha. `quality` is from 1 to 100. A browser writes only the formats that its canvas does. */
export async function encodeImage(image: Image, format: ImageFormat, quality?: number): Promise<Uint8Array> {
  checkImage('image', image);
  checkChoice('format', format, IMAGE_FORMATS);
  if (format === 'png') return (await import('./png')).encodePng(image);
  if (format === 'jpeg' && image.data.some((value, i) => i % 4 === 3 && value < 255))
    throw new RangeError('JPEG has no alpha, and this picture is partly clear. Use PNG, WebP or AVIF.');
  return imageCodec.encodeImage(image, format, checkInteger('quality', quality ?? QUALITIES[format], 1, 100));
}
