import { ImageUtils } from '@gltf-transform/core';
import { EXTTextureAVIF, EXTTextureWebP, KHRTextureBasisu } from '@gltf-transform/extensions';
import type { Image } from '@lambent/math';
import { imageCodec } from '#platform';
import { InputError } from '../io/errors';
import { checkTextureSize } from '../io/platform/platform';

function mimeTypeOf(bytes: Uint8Array): string | null {
  for (const format of [EXTTextureAVIF, EXTTextureWebP, KHRTextureBasisu]) format.register();
  return ImageUtils.getMimeType(bytes);
}

/** An image's width and height. A header that cannot be read gives 0, and is left for the decoder to report. */
export function sizeOf(bytes: Uint8Array | null): [number, number] {
  try {
    return (bytes && ImageUtils.getSize(bytes, mimeTypeOf(bytes) ?? '')) ?? [0, 0];
  } catch {
    return [0, 0];
  }
}

export async function decodePixels(bytes: Uint8Array): Promise<Image> {
  // The decoders take many more formats than glTF allows, some of which can refer to other files.
  const mimeType = mimeTypeOf(bytes);
  if (!mimeType) throw new InputError('it is not PNG, JPEG, WebP, AVIF or KTX2. Save it as one of those.');
  checkTextureSize(...sizeOf(bytes));
  return mimeType === 'image/ktx2' ? (await import('./gltf/basis')).decodeBasis(bytes) : imageCodec.decodeImage(bytes);
}
