// Writes scanline OpenEXR with ZIP compression, as "OpenEXR File Layout" describes it. three.js's exporter
// cannot write one channel or our own attributes, which stored tables need.

import { deflate } from '#platform';
import type { FloatImage } from '../../scene/images';
import { MAGIC } from './header';

const ZIP_COMPRESSION = 3;
const ZIP_BLOCK_ROWS = 16;
const FLOAT_PIXELS = 2;

/** For each channel count, the names in the file's alphabetical order, with their places in a pixel. */
const CHANNELS: Record<FloatImage['channels'], Record<string, number>> = {
  1: { Y: 0 },
  2: { B: -1, G: 1, R: 0 },
  3: { B: 2, G: 1, R: 0 },
  4: { A: 3, B: 2, G: 1, R: 0 },
};

const text = (value: string): number[] => [...new TextEncoder().encode(value)];
const ints = (...values: number[]): number[] => [...new Uint8Array(new Int32Array(values).buffer)];
const floats = (...values: number[]): number[] => [...new Uint8Array(new Float32Array(values).buffer)];

function attribute(name: string, type: string, value: number[]): number[] {
  return [...text(`${name}\0${type}\0`), ...ints(value.length), ...value];
}

function header({ width, height, channels }: FloatImage, metadata: Record<string, string>): number[] {
  const window = ints(0, 0, width - 1, height - 1);
  const channelList = Object.keys(CHANNELS[channels]).flatMap((name) => [
    ...text(`${name}\0`),
    ...ints(FLOAT_PIXELS, 0, 1, 1),
  ]);
  return [
    ...ints(MAGIC, 2),
    ...attribute('channels', 'chlist', [...channelList, 0]),
    ...attribute('compression', 'compression', [ZIP_COMPRESSION]),
    ...attribute('dataWindow', 'box2i', window),
    ...attribute('displayWindow', 'box2i', window),
    ...attribute('lineOrder', 'lineOrder', [0]),
    ...attribute('pixelAspectRatio', 'float', floats(1)),
    ...attribute('screenWindowCenter', 'v2f', floats(0, 0)),
    ...attribute('screenWindowWidth', 'float', floats(1)),
    ...Object.entries(metadata).flatMap(([name, value]) => attribute(name, 'string', text(value))),
    0,
  ];
}

function compressBlock({ width, height, channels, data }: FloatImage, top: number): Uint8Array {
  const places = Object.values(CHANNELS[channels]);
  const rows = Math.min(ZIP_BLOCK_ROWS, height - top);
  const planar = new Float32Array(rows * places.length * width);
  for (let line = 0; line < rows * places.length; line++) {
    const place = places[line % places.length];
    const start = (top + Math.floor(line / places.length)) * width * channels + place;
    for (let x = 0; x < width && place >= 0; x++) planar[line * width + x] = data[start + x * channels];
  }
  // Even bytes go before odd ones, and each is stored as the difference from the one before.
  const raw = new Uint8Array(planar.buffer);
  const filtered = new Uint8Array(raw.length);
  const half = raw.length / 2;
  filtered[0] = raw[0];
  filtered[half] = raw[1] - raw[raw.length - 2] + 128;
  for (let i = 1; i < half; i++) {
    filtered[i] = raw[2 * i] - raw[2 * i - 2] + 128;
    filtered[half + i] = raw[2 * i + 1] - raw[2 * i - 1] + 128;
  }
  const compressed = deflate(filtered);
  return compressed.length < raw.length ? compressed : raw;
}

/** Encodes 32-bit floats exactly. One channel is written as Y, and two as R and G with a black B. */
export function encodeExr(image: FloatImage, metadata: Record<string, string> = {}): Uint8Array {
  const head = header(image, metadata);
  const blocks = Array.from({ length: Math.ceil(image.height / ZIP_BLOCK_ROWS) }, (_, i) =>
    compressBlock(image, i * ZIP_BLOCK_ROWS),
  );
  let offset = head.length + blocks.length * 8;
  const file = new Uint8Array(blocks.reduce((size, block) => size + 8 + block.length, offset));
  file.set(head);
  for (const [index, block] of blocks.entries()) {
    file.set(ints(offset, 0), head.length + index * 8);
    file.set(ints(index * ZIP_BLOCK_ROWS, block.length), offset);
    file.set(block, offset + 8);
    offset += 8 + block.length;
  }
  return file;
}
