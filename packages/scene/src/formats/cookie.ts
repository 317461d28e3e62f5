import type { Cookie } from '@lambent/math';
import { cookieFromImages } from '../scene/images';
import { decodePixels } from './pixels';

/** Each format of a baked cookie has this description among its bytes. */
const DESCRIPTION = '"kind":"cookie"';

/** A baked cookie is linear, so it must not be taken for the sRGB picture that its PNG could pass for. */
export async function cookieFromFiles(files: Uint8Array[]): Promise<Cookie> {
  if (files.length === 1 && new TextDecoder('latin1').decode(files[0]).includes(DESCRIPTION))
    return (await import('./table/stored')).decodeCookie(files[0]);
  return cookieFromImages(...(await Promise.all(files.map(decodePixels))));
}
