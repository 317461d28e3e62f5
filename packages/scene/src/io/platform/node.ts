import { open, realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { constants, deflateSync, inflateSync } from 'node:zlib';
import type { Image } from '@lambent/math';
import type { Sharp } from 'sharp';
import { AccessError, InputError } from '../errors';
import { checkFileSize, type FileKind, START_BYTES } from '../file-kind';
import { checkTextureSize, type Deflate, fetchBytes, type ImageCodec, type Platform } from './platform';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file. Check the path.',
  ENOTDIR: 'there is no such file. Check the path.',
  EACCES: 'permission to read it is denied.',
};

function explain(error: NodeJS.ErrnoException): never {
  throw new InputError(CAUSES[error.code ?? ''] ?? error.message, { cause: error });
}

function isInside(path: string, folder: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

async function readFromDisk(url: URL, kind: FileKind): Promise<Uint8Array> {
  const entry = await stat(url).catch(explain);
  if (!entry.isFile()) throw new InputError('this is a folder or a device. Name a file.');
  const file = await open(url).catch(explain);
  try {
    if (kind.checkStart) {
      const { buffer, bytesRead } = await file.read(new Uint8Array(START_BYTES), 0, START_BYTES, 0);
      await kind.checkStart(buffer.subarray(0, bytesRead));
    }
    checkFileSize(entry.size, kind);
    return await file.readFile();
  } finally {
    await file.close();
  }
}

export const deflate: Deflate = (bytes) => deflateSync(bytes, { strategy: constants.Z_RLE });

export const platform: Platform = {
  locate: (source) =>
    typeof source === 'string' && !/^(https?|file):/i.test(source) ? pathToFileURL(source) : new URL(source),

  // A redirect could lead anywhere, which would undo the check on origins.
  read: (url, kind = {}) =>
    url.protocol === 'file:' ? readFromDisk(url, kind) : fetchBytes(url, kind, { redirect: 'error' }),

  async checkAccess(url, owner, allowedFolders, kind = 'model') {
    if (url.protocol !== owner.protocol || url.host !== owner.host) {
      throw new InputError(`it is on another host, which a ${kind} may not reach. Put a copy beside the ${kind}.`);
    }
    if (url.protocol !== 'file:') return;
    const path = fileURLToPath(url);
    const folders = [dirname(fileURLToPath(owner)), ...allowedFolders].map((folder) => resolve(folder));
    const realFolders = await Promise.all(folders.map((folder) => realpath(folder).catch(() => folder)));
    // The path as written is checked first, so that the answer does not reveal whether an outside file exists.
    if ([...folders, ...realFolders].some((folder) => isInside(path, folder))) {
      const target = await realpath(path).catch(explain);
      if (realFolders.some((folder) => isInside(target, folder))) return;
    }
    throw new AccessError(`it lies outside the ${kind}'s folder.`);
  },

  // With one chunk for all of it, nothing is copied to join them.
  inflate: (bytes, limit) =>
    inflateSync(bytes, { maxOutputLength: limit, chunkSize: Math.max(limit, constants.Z_MIN_CHUNK) }),
};

async function openPixels({ width, height, data }: Image): Promise<Sharp> {
  const { default: sharp } = await import('sharp');
  return sharp(data, { raw: { width, height, channels: 4 }, limitInputPixels: false });
}

export const imageCodec: ImageCodec = {
  async decodeImage(bytes) {
    const { default: sharp } = await import('sharp');
    const image = sharp(bytes, { ignoreIcc: true, failOn: 'truncated', limitInputPixels: false });
    const { width, height } = await image.metadata();
    checkTextureSize(width, height);
    const { data, info } = await image.toColourspace('srgb').ensureAlpha().raw().toBuffer({ resolveWithObject: true });
    // libvips caches each decoder, with working memory that it does not count. This empties the cache and keeps its limits.
    const { memory, files, items } = sharp.cache();
    sharp.cache(false);
    sharp.cache({ memory: memory.max, files: files.max, items: items.max });
    return { width: info.width, height: info.height, data: new Uint8Array(data.buffer, data.byteOffset, data.length) };
  },

  encodePng: async (pixels) =>
    (await openPixels(pixels)).png({ compressionLevel: 3, adaptiveFiltering: true }).toBuffer(),

  async encodeImage(pixels, format, quality) {
    const image = await openPixels(pixels);
    // Colour keeps all its detail where the format allows. AVIF's default effort would take longer than the render.
    if (format === 'webp') return image.webp({ quality, smartSubsample: true }).toBuffer();
    if (format === 'avif') return image.avif({ quality, effort: 2 }).toBuffer();
    return image.removeAlpha().jpeg({ quality, chromaSubsampling: '4:4:4' }).toBuffer();
  },
};
