// The Huffman coding of 16-bit words that PIZ and DWA share. The code is canonical, with the longest codes lowest,
// and its last symbol repeats the word before.

import { Cursor, damaged, viewOf } from '../cursor';

const MAX_SYMBOL = 65536;
const MAX_LENGTH = 58;
/** In the table of code lengths, 59 to 62 stand for 2 to 5 unused symbols, and 63 for 6 or more. */
const [SHORT_GAP, LONG_GAP] = [59, 63];
/** Codes of up to this many bits are found with one look-up. */
const LOOKUP_BITS = 14;

interface Code {
  /** For the next bits of the stream, 64 times the symbol plus its length, or 0 where the code is longer. */
  lookup: Int32Array;
  /** The symbols, sorted by the length of their codes. */
  symbols: Int32Array;
  /** For each length, the lowest code, and the place of its symbol. */
  firstCode: Int32Array;
  firstSymbol: Int32Array;
}

const badCode = (): Error => damaged('a block has a bad Huffman code');

/** The `count` bits, at most 25, from this position in a stream whose most significant bits come first. */
const peek = (stream: DataView, bit: number, count: number): number =>
  (stream.getInt32(bit >>> 3) << (bit & 7)) >>> (32 - count);

/** Returns 64 times each used symbol plus its length, and the byte after the table. */
function readLengths(stream: DataView, end: number, first: number, last: number): [entries: number[], next: number] {
  const entries: number[] = [];
  let bit = 0;
  for (let symbol = first; symbol <= last; ) {
    if (bit >= end) throw badCode();
    const length = peek(stream, bit, 6);
    if (length > 0 && length < SHORT_GAP) entries.push(64 * symbol + length);
    if (length === LONG_GAP) symbol += peek(stream, bit + 6, 8) + 6;
    else symbol += length < SHORT_GAP ? 1 : length - SHORT_GAP + 2;
    bit += length === LONG_GAP ? 14 : 6;
  }
  return [entries, Math.ceil(bit / 8)];
}

function buildCode(entries: number[]): Code {
  const counts = new Int32Array(MAX_LENGTH + 2);
  for (const entry of entries) counts[entry & 63]++;
  const [firstCode, firstSymbol] = [new Int32Array(counts.length), new Int32Array(counts.length)];
  for (let length = MAX_LENGTH; length > 0; length--) {
    firstCode[length] = (firstCode[length + 1] + counts[length + 1]) >> 1;
    firstSymbol[length] = firstSymbol[length + 1] + counts[length + 1];
    if (firstCode[length] + counts[length] > 2 ** length) throw badCode();
  }
  const [lookup, symbols] = [new Int32Array(1 << LOOKUP_BITS), new Int32Array(entries.length)];
  counts.fill(0);
  for (const entry of entries) {
    const length = entry & 63;
    const rank = counts[length]++;
    symbols[firstSymbol[length] + rank] = entry >> 6;
    if (length > LOOKUP_BITS) continue;
    const span = 1 << (LOOKUP_BITS - length);
    for (let at = (firstCode[length] + rank) * span, end = at + span; at < end; at++) lookup[at] = entry;
  }
  return { lookup, symbols, firstCode, firstSymbol };
}

/** The entry for a code that is too long for the look-up table. */
function findLongCode(stream: DataView, bit: number, { symbols, firstCode, firstSymbol }: Code): number {
  for (let length = LOOKUP_BITS + 1, code = peek(stream, bit, LOOKUP_BITS); length <= MAX_LENGTH; length++) {
    code = 2 * code + peek(stream, bit + length - 1, 1);
    if (code < firstCode[length]) continue;
    const place = firstSymbol[length] + code - firstCode[length];
    if (place >= firstSymbol[length - 1]) break;
    return 64 * symbols[place] + length;
  }
  throw badCode();
}

function readWords(stream: DataView, start: number, end: number, code: Code, repeat: number, words: Uint16Array): void {
  const { lookup } = code;
  let bit = start;
  let count = 0;
  while (bit < end && count < words.length) {
    const entry = lookup[peek(stream, bit, LOOKUP_BITS)] || findLongCode(stream, bit, code);
    bit += entry & 63;
    if (entry >> 6 !== repeat) {
      words[count++] = entry >> 6;
      continue;
    }
    if (count === 0) throw badCode();
    for (const word = words[count - 1], last = count + peek(stream, bit, 8); count < last; ) words[count++] = word;
    bit += 8;
  }
  if (bit !== end || count !== words.length) throw damaged('the codes of a block do not fill it');
}

export function decodeHuffman(bytes: Uint8Array, count: number): Uint16Array {
  const header = new Cursor(bytes, 'a block');
  const [first, last, , bits] = Array.from({ length: 5 }, () => header.uint32());
  if (last > MAX_SYMBOL) throw badCode();
  const size = header.remaining;
  // A code that starts inside the stream may be read to its end with no check.
  const padded = new Uint8Array(size + 16);
  padded.set(header.bytes(size));
  const stream = viewOf(padded);
  const [entries, start] = readLengths(stream, 8 * size, first, last);
  if (8 * start + bits > 8 * size) throw damaged('a block is cut short');
  const words = new Uint16Array(count);
  readWords(stream, 8 * start, 8 * start + bits, buildCode(entries), last, words);
  return words;
}
