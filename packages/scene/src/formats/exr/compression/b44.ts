// B44 packs each 4 × 4 square of halves into 14 bytes, and B44A packs a flat one into 3. Other types are stored whole.

import { type Block, type BlockChannel, type Plane, type Planes, packedPlane, stridedPlane } from '../block';
import { Cursor } from '../cursor';
import { halfTable } from '../half-tables';

/** A shift that no real square needs marks a flat one. */
const FLAT_SHIFT = 13;

/** A perceptually linear channel is stored as exp(x / 8). */
const logTable = halfTable((value) => (value >= 0 && value < Infinity ? 8 * Math.log(value) : 0));

/** Halves are stored so that their order as integers is their order as numbers. */
const fromOrdered = (word: number): number => (word & 0x8000 ? word & 0x7fff : ~word);

/** After a square's first sample come a shift and 15 steps, of six bits each. */
function field(bytes: Uint8Array, start: number, index: number): number {
  const at = start + 2 + ((6 * index) >> 3);
  return (((bytes[at] << 8) | bytes[at + 1]) >> (10 - ((6 * index) & 7))) & 63;
}

/** The steps go down the first column, and from each sample of a column to its right. */
function unpackSquare(bytes: Uint8Array, start: number, out: Uint16Array, corner: number, stride: number): void {
  const shift = field(bytes, start, 0);
  const scale = shift < FLAT_SHIFT ? 1 << shift : 0;
  for (let y = 0, first = (bytes[start] << 8) | bytes[start + 1]; y < 4; y++) {
    if (y > 0) first += (field(bytes, start, y) - 32) * scale;
    for (let x = 0, word = first; x < 4; x++) {
      if (x > 0) word += (field(bytes, start, 4 * x + y) - 32) * scale;
      out[corner + y * stride + x] = fromOrdered(word);
    }
  }
}

function readHalves(bytes: Uint8Array, block: Cursor, { channel, width, height, wanted }: BlockChannel): Plane {
  const stride = 4 * Math.ceil(width / 4);
  const halves = new Uint16Array(wanted ? stride * 4 * Math.ceil(height / 4) : 0);
  for (let y = 0; y < height; y += 4) {
    for (let x = 0; x < width; x += 4) {
      const start = block.skip(bytes[block.at + 2] >> 2 < FLAT_SHIFT ? 14 : 3);
      if (wanted) unpackSquare(bytes, start, halves, y * stride + x, stride);
    }
  }
  if (channel.pLinear) for (let i = 0, table = logTable(); i < halves.length; i++) halves[i] = table[halves[i]];
  return stridedPlane('half', halves, height, 2 * stride);
}

export function decodeB44(bytes: Uint8Array, { channels }: Block): Planes {
  const block = new Cursor(bytes, 'a block');
  return channels.map((channel) =>
    channel.size === 2
      ? readHalves(bytes, block, channel)
      : packedPlane(channel, block.bytes(4 * channel.width * channel.height)),
  );
}
