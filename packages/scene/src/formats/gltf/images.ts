import type { Texture } from '@gltf-transform/core';
import type { Image } from '@lambent/math';
import { entryOf } from '../../entry';
import { inFile } from '../../io/errors';
import { MAX_TEXTURE_SIZE } from '../../io/platform/platform';
import { decodePixels, sizeOf } from '../pixels';
import type { GltfFile } from './document';
import { checkLimit } from './limits';
import { unreadable } from './unreadable';

/** This is 64 textures of 4096 a side, which take 4 GB. */
const MAX_TEXELS = 2 ** 30;

/** Only this many images are decoded at once, as a decoder may hold several times its image's size. */
const DECODERS = 2;

/** Images compress well, so their sizes are added up from their headers before any is decoded. */
export function checkTexelCount(textures: Iterable<Texture>): void {
  let texels = 0;
  for (const texture of textures) {
    const [width, height] = sizeOf(texture.getImage());
    if (Math.max(width, height) <= MAX_TEXTURE_SIZE) texels += width * height;
  }
  checkLimit(texels, MAX_TEXELS, 'texels in its images');
}

/** Runs a decoder on an image's bytes. Its errors name the image. */
export async function decodeWith<Decoded>(
  decode: (bytes: Uint8Array) => Decoded | Promise<Decoded>,
  texture: Texture,
  { failures, document }: GltfFile,
): Promise<Decoded> {
  const bytes = texture.getImage() ?? new Uint8Array(0);
  if (bytes.length === 0 && failures.size > 0) throw unreadable(failures);
  try {
    return await decode(bytes);
  } catch (cause) {
    const name = texture.getURI() || texture.getName() || document.getRoot().listTextures().indexOf(texture);
    throw inFile(`cannot decode image "${name}"`, cause);
  }
}

/** Decodes a file's images on demand, each once, and a few at a time. */
export function imageReader(file: GltfFile): (texture: Texture) => Promise<Image> {
  const images = new Map<Texture, Promise<Image>>();
  const queues: Promise<Image>[] = [];
  return (texture) =>
    entryOf(images, texture, () => {
      const queue = images.size % DECODERS;
      queues[queue] = Promise.resolve(queues[queue]).then(() => decodeWith(decodePixels, texture, file));
      return queues[queue];
    });
}
