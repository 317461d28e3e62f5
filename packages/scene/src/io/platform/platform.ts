import type { Image } from '@lambent/math';
import { InputError } from '../errors';
import { checkFileSize, type FileKind, START_BYTES } from '../file-kind';

export const MAX_TEXTURE_SIZE = 16384;

export function checkTextureSize(width: number, height: number): void {
  if (Math.max(width, height) > MAX_TEXTURE_SIZE) {
    throw new InputError(`it is ${width}×${height}, and the limit is ${MAX_TEXTURE_SIZE} a side. Scale it down.`);
  }
}

/** What differs between Node and browsers. The package's import conditions pick one. */
export interface Platform {
  /** Turns what the caller named into an absolute URL. */
  locate(source: string | URL): URL;
  read(url: URL, kind?: FileKind): Promise<Uint8Array>;
  /** Throws an AccessError unless the file at `owner` may refer to `url`. A message calls that file a `kind`. */
  checkAccess(url: URL, owner: URL, allowedFolders: readonly string[], kind?: string): Promise<void>;
  /** Inflates with native zlib, which browsers have only as a stream. It throws beyond `limit` bytes. */
  inflate?(bytes: Uint8Array, limit: number): Uint8Array;
}

/** It stands apart, so that a bundle with no images lacks it. */
export interface ImageCodec {
  /** Decodes to the stored pixels, with no colour conversion, rotation or premultiplying. */
  decodeImage(bytes: Uint8Array): Promise<Image>;
  /** Encodes off the main thread, where there is a native encoder that keeps colours under a low alpha. */
  encodePng?(image: Image): Promise<Uint8Array>;
  /** `quality` is from 1 to 100. */
  encodeImage(image: Image, format: 'jpeg' | 'webp' | 'avif', quality: number): Promise<Uint8Array>;
}

function join(pieces: Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  pieces.reduce((at, piece) => {
    bytes.set(piece, at);
    return at + piece.length;
  }, 0);
  return bytes;
}

/** The bytes are counted as they come, since a server need not state a length, and states a compressed one. */
export async function fetchBytes(url: URL, kind: FileKind = {}, init?: RequestInit): Promise<Uint8Array> {
  const response = await fetch(url, init);
  const reader = response.body?.getReader();
  try {
    if (!response.ok) throw new InputError(`the server answered ${response.status} ${response.statusText}.`);
    checkFileSize(Number(response.headers.get('content-length')), kind);
    const pieces: Uint8Array[] = [];
    let size = 0;
    const readUpTo = async (enough: number): Promise<Uint8Array> => {
      while (size < enough) {
        const piece = (await reader?.read())?.value;
        if (!piece) break;
        size += piece.length;
        checkFileSize(size, kind);
        pieces.push(piece);
      }
      return join(pieces, size);
    };
    if (kind.checkStart) await kind.checkStart((await readUpTo(START_BYTES)).subarray(0, START_BYTES));
    return await readUpTo(Infinity);
  } finally {
    await reader?.cancel();
  }
}

/** Compresses noise and runs to a zlib stream, quickly. It stands apart, so that a bundle which only reads lacks it. */
export type Deflate = (bytes: Uint8Array) => Uint8Array;
