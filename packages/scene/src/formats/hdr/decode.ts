import type { Mat4 } from '@lambent/math';
import { runToEnd } from '../../io/slices';
import type { FloatImage } from '../../scene/images';
import { type Chromaticities, convertColors, EQUAL_ENERGY, PRIMARIES, toRec709 } from '../chromaticities';
import { decodeRgbeLines, readHdrHeader } from './rgbe';

/** Radiance balances XYZ so that white has equal X, Y and Z. Lines that are indented describe earlier pictures. */
function colorMatrix(header: string): Mat4 | undefined {
  if (/^FORMAT=\s*32-bit_rle_xyze/m.test(header)) return toRec709(PRIMARIES.ciexyzd65, EQUAL_ENERGY);
  const line = header.match(/^PRIMARIES=.*/gm)?.at(-1);
  if (!line) return undefined;
  const numbers = line.slice('PRIMARIES='.length).trim().split(/\s+/).map(Number);
  return toRec709([0, 2, 4, 6].map((at) => [numbers[at] ?? NaN, numbers[at + 1] ?? NaN]) as Chromaticities);
}

/** Does the work of `decodeHdr`, and yields after each line. */
export function* decodeHdrLines(bytes: Uint8Array): Generator<void, FloatImage> {
  const matrix = colorMatrix(readHdrHeader(bytes).text);
  const image = yield* decodeRgbeLines(bytes);
  const { width, height, data } = image;
  for (let row = 0; matrix && row < height; row++) {
    convertColors(matrix, data.subarray(3 * width * row, 3 * width * (row + 1)), 3);
    yield;
  }
  return image;
}

/**
 * Decodes to Rec. 709 RGB, top row first, from any of the format's eight orientations. A file cut short is an error.
 */
export function decodeHdr(bytes: Uint8Array): FloatImage {
  return runToEnd(decodeHdrLines(bytes));
}
