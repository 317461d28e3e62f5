import type { Image } from '@lambent/math';
import { decode, encode } from 'fast-png';
import { InputError } from '../io/errors';
import type { FloatImage } from '../scene/images';
import { MAX_FILE_PIXELS } from './image-size';

/** Encodes 8-bit RGBA. Viewers take a PNG with no colour chunks to be sRGB. */
export function encodePng({ width, height, data }: Image): Uint8Array {
  return encode({ width, height, data, channels: 4, depth: 8 }, { zlib: { level: 3 } });
}

/** Encodes linear values in 16 bits. It refuses values outside [0, 1], which would be clipped. */
export function encodeLinearPng(
  { width, height, channels, data }: FloatImage,
  metadata: Record<string, string> = {},
): Uint8Array {
  const outside = data.findLast((value) => !(value >= 0 && value <= 1));
  if (outside !== undefined) {
    throw new RangeError(
      `PNG holds values from 0 to 1, but this has ${+outside.toPrecision(6)}. Use EXR, KTX2 or JSON.`,
    );
  }
  const values = Uint16Array.from(data, (value) => Math.round(value * 65535));
  return encode({ width, height, channels, depth: 16, data: values, text: metadata });
}

/** Decodes what `encodeLinearPng` wrote. */
export function decodeLinearPng(bytes: Uint8Array): FloatImage & { metadata: Record<string, string> } {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const pixels = header.getUint32(16) * header.getUint32(20);
  if (pixels > MAX_FILE_PIXELS) throw new InputError(`it has ${pixels} pixels, and the limit is ${MAX_FILE_PIXELS}.`);
  const { width, height, channels, depth, data, text } = decode(bytes, { checkCrc: true });
  if (depth !== 16) throw new InputError(`it has ${depth} bits a channel, where a table has 16.`);
  const values = Float32Array.from(data, (value) => value / 65535);
  return { width, height, channels: channels as FloatImage['channels'], data: values, metadata: text };
}
