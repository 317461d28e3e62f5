import { InputError } from '../../../io/errors';
import { type Block, byteLengthOf, interleavedPlanes, type Planes } from '../block';
import { decodeB44 } from './b44';
import { decodeDwa } from './dwa';
import { decodePiz } from './piz';
import { decodePxr24 } from './pxr24';
import { decodeRle, decodeZip } from './zip';

export interface Compression {
  linesPerBlock: number;
  decode(bytes: Uint8Array, block: Block): Planes;
}

const MAX_BLOCK_BYTES = 2 ** 30;

/** The methods, in the order of their numbers in a file. */
const COMPRESSIONS: Record<string, Compression | undefined> = {
  NONE: { linesPerBlock: 1, decode: interleavedPlanes },
  RLE: { linesPerBlock: 1, decode: decodeRle },
  ZIPS: { linesPerBlock: 1, decode: decodeZip },
  ZIP: { linesPerBlock: 16, decode: decodeZip },
  PIZ: { linesPerBlock: 32, decode: decodePiz },
  PXR24: { linesPerBlock: 16, decode: decodePxr24 },
  B44: { linesPerBlock: 32, decode: decodeB44 },
  B44A: { linesPerBlock: 32, decode: decodeB44 },
  DWAA: { linesPerBlock: 32, decode: decodeDwa },
  DWAB: { linesPerBlock: 256, decode: decodeDwa },
  HTJ2K256: undefined,
  HTJ2K32: undefined,
};

export function findCompression(code: number): Compression {
  const [name = `number ${code}`, compression] = Object.entries(COMPRESSIONS)[code] ?? [];
  if (compression) return compression;
  throw new InputError(`its compression is ${name}, which Lambent does not read. Save it with ZIP, PIZ or DWAA.`);
}

export function decompress({ decode }: Compression, bytes: Uint8Array, block: Block): Planes {
  const size = byteLengthOf(block.channels);
  if (size > MAX_BLOCK_BYTES) {
    throw new InputError(
      `one of its blocks holds ${size} bytes, and the limit is ${MAX_BLOCK_BYTES}. Save it with smaller tiles or fewer layers.`,
    );
  }
  // A block that compression would not shrink is stored as it is.
  return bytes.length === size ? interleavedPlanes(bytes, block) : decode(bytes, block);
}
