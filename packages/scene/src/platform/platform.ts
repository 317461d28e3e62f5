import type { Image } from '@lambent/math';
import { InputError } from '../errors';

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
  read(url: URL): Promise<Uint8Array>;
  /** Throws an AccessError unless the file at `owner` may refer to `url`. */
  checkAccess(url: URL, owner: URL, allowedFolders: readonly string[]): Promise<void>;
  /** A quick zlib stream. */
  deflate(bytes: Uint8Array): Uint8Array;
  /** Native zlib, which browsers have only as a stream. It throws if there are over `limit` bytes. */
  inflate?(bytes: Uint8Array, limit: number): Uint8Array;
  /** The stored pixels, with no colour conversion, rotation or premultiplying. */
  decodeImage(bytes: Uint8Array): Promise<Image>;
}

export async function fetchBytes(url: URL, init?: RequestInit): Promise<Uint8Array> {
  const response = await fetch(url, init);
  if (!response.ok) throw new InputError(`the server answered ${response.status} ${response.statusText}.`);
  return new Uint8Array(await response.arrayBuffer());
}
