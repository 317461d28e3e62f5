// The kinds of file that `lambent render` writes.

import { type Rendering, toDisplay } from '@lambent/bake';
import type { LookFlags } from './flags';

export const PICTURE_FORMATS = ['png', 'jpg', 'jpeg', 'webp', 'avif', 'exr', 'hdr'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

const MAX_WEBP_SIDE = 16383;

/** Whether a format holds radiance, and so is not exposed. */
export const isLinear = (format: PictureFormat): boolean => format === 'exr' || format === 'hdr';

/** Throws if a format cannot hold what the flags ask for. */
export function checkFormat(format: PictureFormat, { transparent, size }: LookFlags): void {
  if (transparent && ['hdr', 'jpg', 'jpeg'].includes(format))
    throw new Error(`--transparent needs alpha, which .${format} lacks. Use .exr or .png.`);
  if (format === 'webp' && size && Math.max(size.width, size.height) > MAX_WEBP_SIDE)
    throw new Error(`A .webp has at most ${MAX_WEBP_SIDE} pixels a side. Use .png.`);
}

export async function encodePicture(
  image: Rendering,
  format: PictureFormat,
  exposure: number,
  flags: LookFlags,
): Promise<Uint8Array> {
  if (format === 'exr') return (await import('@lambent/scene/exr')).encodeExr(image);
  if (format === 'hdr') return (await import('@lambent/scene/hdr')).encodeHdr(image);
  const { encodeImage } = await import('@lambent/scene/image');
  return encodeImage(
    toDisplay(image, { exposure, toneMap: flags.toneMap }),
    format === 'jpg' ? 'jpeg' : format,
    flags.quality,
  );
}
