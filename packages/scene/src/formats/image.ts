import { type Cookie, type Image, resolveTexture, type Texture } from '@lambent/math';
import { checkChoice, checkImage, checkInteger, checkOptionNames } from '@lambent/math/internal';
import { imageCodec } from '#platform';
import { inFile } from '../io/errors';
import { nameOf, readSource, type Source } from '../io/source';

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
  if (format === 'png') return (imageCodec.encodePng ?? (await import('./png')).encodePng)(image);
  if (format === 'jpeg' && image.data.some((value, i) => i % 4 === 3 && value < 255))
    throw new RangeError('JPEG has no alpha, and this picture is partly clear. Use PNG, WebP or AVIF.');
  return imageCodec.encodeImage(image, format, checkInteger('quality', quality ?? QUALITIES[format], 1, 100));
}

async function naming<Result>(source: Source, read: () => Promise<Result>): Promise<Result> {
  return read().catch((cause) => Promise.reject(inFile(nameOf(source, 'the image'), cause)));
}

/**
 * Loads a PNG, JPEG, WebP, AVIF or Basis KTX2 image as a texture, for any map of a material.
 *
 * @example
 * const material = { baseColorMap: await loadTexture('bricks.jpg', { wrapU: 'mirror' }) };
 */
export async function loadTexture(source: Source, sampling: Omit<Texture, 'image'> = {}): Promise<Texture> {
  checkOptionNames('loadTexture', sampling, [
    'uvSet',
    'transform',
    'wrapU',
    'wrapV',
    'magFilter',
    'minFilter',
    'mipFilter',
  ]);
  const image = await naming(source, async () => (await import('./pixels')).decodePixels(await readSource(source)));
  return resolveTexture({ ...sampling, image });
}

/**
 * Loads a light's cookie from an image, from six that are a cube's faces, or from a file of `lambent bake cookie`. It reads
 * images as `cookieFromImages` does.
 *
 * @example
 * const spot = { type: 'spot', cookie: await loadCookie('window.png') };
 */
export async function loadCookie(source: Source | readonly Source[]): Promise<Cookie> {
  const sources: Source[] = Array.isArray(source) ? source : [source];
  const files = await Promise.all(sources.map((each) => naming(each, () => readSource(each))));
  return naming(sources[0], async () => (await import('./cookie')).cookieFromFiles(files));
}
