import { platform } from '#platform';
import type { FileKind } from './file-kind';

/** A URL, a path in Node, or a file's bytes. */
export type Source = string | URL | Uint8Array | ArrayBuffer;

export function isBytes(source: Source): source is Uint8Array | ArrayBuffer {
  return typeof source !== 'string' && !(source instanceof URL);
}

/** How messages refer to a source. */
export function nameOf(source: Source, fallback: string): string {
  return isBytes(source) ? fallback : String(source);
}

/** The bytes in a buffer that they fill, so that no parser can read beyond them or meet them unaligned. */
export function ownBuffer(bytes: Uint8Array | ArrayBuffer): Uint8Array<ArrayBuffer> {
  const whole =
    bytes instanceof Uint8Array && bytes.buffer instanceof ArrayBuffer && bytes.length === bytes.buffer.byteLength;
  return new Uint8Array(whole ? (bytes.buffer as ArrayBuffer) : (bytes as ArrayBuffer));
}

/** Reads a source whole. A file on disk or at a URL that is not of this kind is refused first. */
export async function readSource(source: Source, kind?: FileKind): Promise<Uint8Array<ArrayBuffer>> {
  return ownBuffer(isBytes(source) ? source : await platform.read(platform.locate(source), kind));
}
