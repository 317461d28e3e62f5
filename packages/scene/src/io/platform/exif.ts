// Browsers turn an image as its Exif says, and no option of `createImageBitmap` stops them all. UVs refer to the stored pixels.

type Bytes = Uint8Array<ArrayBuffer>;

/** A container's chunks: where the first is, the length of the one at a place, and whether that one is Exif. */
interface Container {
  first: number;
  lengthAt(at: number): number;
  isExif(at: number): boolean;
  /** What takes the place of an Exif chunk. The default is nothing. */
  replace?(chunk: Bytes): Bytes[];
}

/** The most that a chunk's header takes. */
const HEADER_BYTES = 8;

function containerOf(bytes: Bytes): Container | undefined {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const has = (text: string, at: number): boolean => [...text].every((c, i) => bytes[at + i] === c.charCodeAt(0));
  if (has('\xff\xd8', 0)) {
    return {
      first: 2,
      // Bytes of 0xff may pad a marker. No metadata follows the start of the first scan, which is 0xda.
      lengthAt: (at) =>
        bytes[at] !== 0xff || bytes[at + 1] === 0xff
          ? 1
          : bytes[at + 1] === 0xda
            ? Infinity
            : 2 + view.getUint16(at + 2),
      isExif: (at) => has('\xff\xe1', at) && has('Exif', at + 4),
    };
  }
  if (has('\x89PNG', 0))
    return { first: 8, lengthAt: (at) => 12 + view.getUint32(at), isExif: (at) => has('eXIf', at + 4) };
  if (has('RIFF', 0) && has('WEBP', 8)) {
    return {
      first: 12,
      lengthAt: (at) => 8 + 2 * Math.ceil(view.getUint32(at + 4, true) / 2),
      isExif: (at) => has('EXIF', at),
      // The file's header gives its length, so the chunk stays, under a name that decoders pass over.
      replace: (chunk) => [new TextEncoder().encode('JUNK'), chunk.subarray(4)],
    };
  }
  return undefined;
}

/** The pieces of an image file, less the Exif of a JPEG, PNG or WebP. */
export function withoutExif(bytes: Bytes): Bytes[] {
  const container = containerOf(bytes);
  if (!container) return [bytes];
  const pieces: Bytes[] = [];
  let taken = 0;
  for (let at = container.first; at + HEADER_BYTES <= bytes.length; at += container.lengthAt(at)) {
    if (!container.isExif(at)) continue;
    const end = at + container.lengthAt(at);
    pieces.push(bytes.subarray(taken, at), ...(container.replace?.(bytes.subarray(at, end)) ?? []));
    taken = end;
  }
  return [...pieces, bytes.subarray(taken)];
}
