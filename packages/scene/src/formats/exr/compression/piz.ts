// PIZ renumbers the 16-bit words that a block uses, takes a Haar wavelet transform of each channel, and Huffman-codes
// the result. The two words of a 32-bit sample are transformed apart.

import { type Block, byteLengthOf, type Planes, packedPlane } from '../block';
import { Cursor, damaged } from '../cursor';
import { decodeHuffman } from './huffman';

const BITMAP_BYTES = 8192;

/** The words that the block uses, rising, and how many there are. Zero is always one of them. */
function readPalette(block: Cursor): [palette: Uint16Array, count: number] {
  const [first, last] = [block.uint16(), block.uint16()];
  if (last >= BITMAP_BYTES) throw damaged('a block has a bad table of values');
  const bitmap = block.bytes(Math.max(last - first + 1, 0));
  const palette = new Uint16Array(8 * BITMAP_BYTES);
  let count = 1;
  for (let word = Math.max(8 * first, 1); word < 8 * (last + 1); word++)
    if ((bitmap[(word >> 3) - first] >> (word & 7)) & 1) palette[count++] = word;
  return [palette, count];
}

/** Turns a mean and a difference back into a pair. Values of over 14 bits need arithmetic modulo 2¹⁶. */
function inverseHaar(words: Int16Array, a: number, b: number, modular: boolean): void {
  const difference = words[b];
  const second = words[a] - (modular ? (difference & 0xffff) >> 1 : difference >> 1);
  words[a] = second + difference + (modular ? 0x8000 : 0);
  words[b] = second;
}

/**
 * Undoes one level, whose samples are `gap` apart. A last row or column with no partner was paired only along itself.
 */
function invertLevel(
  words: Int16Array,
  width: number,
  height: number,
  step: number,
  gap: number,
  modular: boolean,
): void {
  const [right, down] = [gap * step, gap * width * step];
  for (let y = 0; y + gap <= height; y += 2 * gap) {
    const hasBelow = y + 2 * gap <= height;
    let at = y * width * step;
    for (let x = 2 * gap; x <= width; x += 2 * gap, at += 2 * right) {
      if (hasBelow) {
        inverseHaar(words, at, at + down, modular);
        inverseHaar(words, at + right, at + right + down, modular);
        inverseHaar(words, at + down, at + right + down, modular);
      }
      inverseHaar(words, at, at + right, modular);
    }
    if (hasBelow && width & gap) inverseHaar(words, at, at + down, modular);
  }
}

function lookUp(words: Uint16Array, palette: Uint16Array): void {
  for (let i = 0; i < words.length; i++) words[i] = palette[words[i]];
}

export function decodePiz(bytes: Uint8Array, { channels }: Block): Planes {
  const block = new Cursor(bytes, 'a block');
  const [palette, count] = readPalette(block);
  const words = decodeHuffman(block.bytes(block.int32()), byteLengthOf(channels) / 2);
  let end = 0;
  return channels.map((channel) => {
    const { width, height, size, wanted } = channel;
    const [start, step] = [end, size / 2];
    end += width * height * step;
    if (!wanted || end === start) return undefined;
    for (let word = start; word < start + step; word++) {
      const signed = new Int16Array(words.buffer, 2 * word, end - word);
      for (let gap = (1 << (31 - Math.clz32(Math.min(width, height)))) >> 1; gap > 0; gap >>= 1)
        invertLevel(signed, width, height, step, gap, count > 2 ** 14);
    }
    const samples = words.subarray(start, end);
    lookUp(samples, palette);
    return packedPlane(channel, samples);
  });
}
