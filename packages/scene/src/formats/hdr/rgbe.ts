// Radiance's RGBE format (Ward 1991). As in OpenImageIO and three.js, a header's EXPOSURE is not undone.

import { InputError } from '../../io/errors';
import { runToEnd } from '../../io/slices';
import type { FloatImage } from '../../scene/images';
import { checkImageSize } from '../image-size';

const MAX_HEADER_BYTES = 65536;

const truncated = (): InputError => new InputError('it ends before its last row. Download or export it again.');
const damaged = (): InputError => new InputError('a run of pixels overflows its row, so the file is damaged.');

/** Lines of this length can be stored as runs in each channel. */
export const allowsRuns = (length: number): boolean => length >= 8 && length < 32768;

/** Reads one line into four planes, and returns where it ends. */
function readLine(bytes: Uint8Array, start: number, planes: Uint8Array): number {
  const length = planes.length / 4;
  let at = start;
  if (allowsRuns(length) && bytes[at] === 2 && bytes[at + 1] === 2 && bytes[at + 2] < 128) {
    if (at + 4 > bytes.length) throw truncated();
    if (bytes[at + 2] * 256 + bytes[at + 3] !== length) throw damaged();
    at += 4;
    for (let filled = 0; filled < planes.length; ) {
      const code = bytes[at++];
      const count = code > 128 ? code - 128 : code;
      if (!(at + (code > 128 ? 1 : count) <= bytes.length)) throw truncated();
      if (count === 0 || (filled % length) + count > length) throw damaged();
      if (code > 128) planes.fill(bytes[at++], filled, filled + count);
      else for (let i = 0; i < count; i++) planes[filled + i] = bytes[at++];
      filled += count;
    }
    return at;
  }
  // In the older form a pixel of (1, 1, 1, n) repeats the one before, and a second such pixel counts in 256s.
  for (let x = 0, unit = 1; x < length; at += 4) {
    if (at + 4 > bytes.length) throw truncated();
    const repeats = x > 0 && bytes[at] === 1 && bytes[at + 1] === 1 && bytes[at + 2] === 1;
    const count = repeats ? bytes[at + 3] * unit : 1;
    if (!(x + count <= length)) throw damaged();
    for (let c = 0; c < 4; c++) {
      planes.fill(repeats ? planes[c * length + x - 1] : bytes[at + c], c * length + x, c * length + x + count);
    }
    x += count;
    unit = repeats ? unit * 256 : 1;
  }
  return at;
}

function convertLine(planes: Uint8Array, scales: Float32Array, data: Float32Array, first: number, step: number): void {
  const length = planes.length / 4;
  for (let i = 0, at = first; i < length; i++, at += step) {
    const unit = scales[planes[3 * length + i]];
    data[at] = planes[i] * unit;
    data[at + 1] = planes[length + i] * unit;
    data[at + 2] = planes[2 * length + i] * unit;
  }
}

export interface HdrHeader {
  width: number;
  height: number;
  byteLength: number;
  linesAreRows: boolean;
  /** From one pixel of the file to the next along each axis, in floats of the image. */
  stepX: number;
  stepY: number;
  text: string;
}

/** Reads the size and the orientation, for which the start of a file is enough. */
export function readHdrHeader(bytes: Uint8Array): HdrHeader {
  const head = new TextDecoder('latin1').decode(bytes.subarray(0, MAX_HEADER_BYTES));
  if (!head.startsWith('#?')) throw new InputError('it is not a Radiance HDR image.');
  const match = head.match(/\n\s*?([+-])([XY]) +(\d+) +([+-])(?!\2)[XY] +(\d+) *\r?\n/);
  if (!match) throw new InputError('its header gives no size, so the file is cut short or damaged.');
  const byteLength = (match.index as number) + match[0].length;
  const linesAreRows = match[2] === 'Y';
  const [width, height] = (linesAreRows ? [match[5], match[3]] : [match[3], match[5]]).map(Number);
  checkImageSize(width, height);
  const [signY, signX] = linesAreRows ? [match[1], match[4]] : [match[4], match[1]];
  // The format's Y points up, so -Y is from the top down.
  const [stepX, stepY] = [signX === '+' ? 3 : -3, signY === '-' ? 3 * width : -3 * width];
  return { width, height, byteLength, linesAreRows, stepX, stepY, text: head.slice(0, byteLength) };
}

/** Does the work of `decodeRgbe`, and yields after each line. */
export function* decodeRgbeLines(bytes: Uint8Array): Generator<void, FloatImage> {
  const { width, height, byteLength, linesAreRows, stepX, stepY } = readHdrHeader(bytes);
  const [lineCount, length] = linesAreRows ? [height, width] : [width, height];
  const origin = (stepX < 0 ? 3 * (width - 1) : 0) + (stepY < 0 ? 3 * width * (height - 1) : 0);

  const scales = new Float32Array(256).map((_, exponent) => exponent && 2 ** (exponent - 136));
  const data = new Float32Array(3 * width * height);
  const planes = new Uint8Array(4 * length);
  for (let line = 0, at = byteLength; line < lineCount; line++) {
    at = readLine(bytes, at, planes);
    convertLine(planes, scales, data, origin + line * (linesAreRows ? stepY : stepX), linesAreRows ? stepX : stepY);
    yield;
  }
  return { width, height, channels: 3, data };
}

/** Decodes the stored values, whatever primaries the header states, as an engine reads a lightmap. */
export const decodeRgbe = (bytes: Uint8Array): FloatImage => runToEnd(decodeRgbeLines(bytes));
