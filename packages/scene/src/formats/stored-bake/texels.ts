// How a bake stores texels. A block is a width, a height and a number of steps as 32-bit integers, and then a zlib stream.
// That has each channel as a plane of 16-bit integers, less what JPEG-LS's median rule predicts from their neighbours,
// with the sign in the lowest bit: first all the low bytes, and then all the high ones.

import { InputError } from '../../io/errors';
import type { Deflate } from '../../io/platform/platform';

const HEADER_BYTES = 12;

/** No zlib stream unpacks to more than this many times its length. */
const MAX_RATIO = 1032;
const MAX_TEXELS = 2 ** 25;

/** The logarithm of black. */
const BLACK = -32768;

export interface Planes {
  width: number;
  height: number;
  /** For light: the steps in a stop. */
  steps: number;
  values: Int16Array;
}

/** Linear RGB, top row first. */
export interface LightTexels {
  width: number;
  height: number;
  data: Float32Array;
}

function predicted(values: Int16Array, at: number, width: number): number {
  if (at <= width) return at > 0 ? values[at - 1] : 0;
  const left = values[at - 1];
  const above = values[at - width];
  return Math.max(Math.min(left + above - values[at - width - 1], Math.max(left, above)), Math.min(left, above));
}

export function encodePlanes({ width, height, steps, values }: Planes, deflate: Deflate): Uint8Array {
  const bytes = new Uint8Array(2 * values.length);
  for (let at = 0; at < values.length; at++) {
    const error = ((values[at] - predicted(values, at, width)) << 16) >> 16;
    const folded = (error << 1) ^ (error >> 15);
    bytes[at] = folded;
    bytes[values.length + at] = folded >> 8;
  }
  const stream = deflate(bytes);
  const block = new Uint8Array(HEADER_BYTES + stream.length);
  block.set(new Uint8Array(Uint32Array.of(width, height, steps).buffer));
  block.set(stream, HEADER_BYTES);
  return block;
}

/** It gives nothing, or fails, unless the stream unpacks to just this length. */
async function inflated(stream: Uint8Array<ArrayBuffer>, length: number): Promise<Uint8Array | undefined> {
  if (length > MAX_RATIO * stream.length) return undefined;
  const bytes = new Uint8Array(length);
  let filled = 0;
  const write = (piece: Uint8Array): void => {
    bytes.set(piece, filled);
    filled += piece.length;
  };
  await new Blob([stream])
    .stream()
    .pipeThrough(new DecompressionStream('deflate'))
    .pipeTo(new WritableStream({ write }));
  return filled === length ? bytes : undefined;
}

/** With `texels`, the block must have that many. */
export async function decodePlanes(block: Uint8Array, channels: number, texels?: number): Promise<Planes> {
  const header = new Uint8Array(HEADER_BYTES);
  header.set(block.subarray(0, HEADER_BYTES));
  const [width, height, steps] = new Uint32Array(header.buffer);
  const count = channels * width * height;
  const sized = count > 0 && width * height === (texels ?? Math.min(width * height, MAX_TEXELS));
  const bytes = sized && (await inflated(block.slice(HEADER_BYTES), 2 * count).catch(() => undefined));
  if (!bytes) throw new InputError('a part of it is damaged.');
  const values = new Int16Array(count);
  for (let at = 0; at < count; at++) {
    const folded = bytes[at] | (bytes[count + at] << 8);
    values[at] = predicted(values, at, width) + ((folded >> 1) ^ -(folded & 1));
  }
  return { width, height, steps, values };
}

/** The planes of texels whose channels lie together. */
export function planesOf(texels: ArrayLike<number>, channels: number): Int16Array {
  const [values, count] = [new Int16Array(texels.length), texels.length / channels];
  for (let c = 0; c < channels; c++) for (let i = 0; i < count; i++) values[c * count + i] = texels[channels * i + c];
  return values;
}

/** Puts each texel's channels together again, in `texels`. */
export function interleave<Texels extends Uint8Array | Uint32Array>(
  { width, height, values }: Planes,
  texels: Texels,
): Texels {
  const [count, channels] = [width * height, values.length / (width * height)];
  for (let c = 0; c < channels; c++) for (let i = 0; i < count; i++) texels[channels * i + c] = values[c * count + i];
  return texels;
}

/** Light is stored as logarithms: that of green, and those of red and of blue less that. */
export function lightPlanes({ width, height, data }: LightTexels, steps: number): Planes {
  const [values, count] = [new Int16Array(data.length), width * height];
  const log = (value: number): number =>
    Math.min(Math.max(Math.round(steps * Math.log2(value)) || 0, BLACK), -1 - BLACK);
  for (let i = 0; i < count; i++) {
    const green = log(Math.max(data[3 * i + 1], 0));
    values[i] = green;
    values[count + i] = log(Math.max(data[3 * i], 0)) - green;
    values[2 * count + i] = log(Math.max(data[3 * i + 2], 0)) - green;
  }
  return { width, height, steps, values };
}

export async function decodeLight(block: Uint8Array): Promise<LightTexels> {
  const { width, height, steps, values } = await decodePlanes(block, 3);
  const powers = new Float32Array(65536).map((_, i) => (i && steps ? Math.min(2 ** ((i + BLACK) / steps), 3e38) : 0));
  const [data, count] = [new Float32Array(values.length), width * height];
  for (let i = 0; i < count; i++) {
    const green = values[i] - BLACK;
    data[3 * i] = powers[(green + values[count + i]) & 65535];
    data[3 * i + 1] = powers[green];
    data[3 * i + 2] = powers[(green + values[2 * count + i]) & 65535];
  }
  return { width, height, data };
}
