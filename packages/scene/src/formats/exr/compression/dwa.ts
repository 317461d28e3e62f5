// DWAA and DWAB, which differ only in the height of a block. Colour is stored much as in JPEG, alpha as runs, and any
// other channel is deflated. A block holds eleven 64-bit counts, its rules, and then one stream of each kind.

import { InputError } from '../../../io/errors';
import { type Block, type BlockChannel, byteLengthOf, type Plane, type Planes, packedPlane } from '../block';
import { Cursor, damaged } from '../cursor';
import { type Coefficients, decodeDct, squaresIn } from './dwa-dct';
import { classify, legacyRules, readRules } from './dwa-rules';
import { decodeHuffman } from './huffman';
import { expandRuns, inflate, unfilter } from './zip';

const LATEST_VERSION = 2;
const AC_HUFFMAN = 0;

const anyWanted = (channels: BlockChannel[]): boolean => channels.some(({ wanted, height }) => wanted && height > 0);

/** The runs hold every sample's first byte, then every sample's second, and so on. */
function joinBytes(planar: Uint8Array, size: number): Uint8Array {
  const joined = new Uint8Array(planar.length);
  for (let byte = 0, from = 0; byte < size; byte++)
    for (let to = byte; to < joined.length; to += size) joined[to] = planar[from++];
  return joined;
}

function readAc(bytes: Uint8Array, count: number, method: number): Uint16Array {
  if (method === AC_HUFFMAN) return decodeHuffman(bytes, count);
  return new Uint16Array(new Uint8Array(inflate(bytes, 2 * count)).buffer);
}

export function decodeDwa(bytes: Uint8Array, { channels }: Block): Planes {
  const block = new Cursor(bytes, 'a block');
  const [version, , deflatedSize, acSize, dcSize, runsSize, runsLength, , acCount, dcCount, acMethod] = Array.from(
    { length: 11 },
    () => block.uint64(),
  );
  if (version > LATEST_VERSION)
    throw new InputError(`it has version ${version} of DWA compression, and Lambent reads ${LATEST_VERSION}.`);
  const rules = version < 2 ? legacyRules() : readRules(new Cursor(block.bytes(block.uint16() - 2), 'a DWA rule'));
  const [deflated, ac, dc, runs] = [deflatedSize, acSize, dcSize, runsSize].map((size) => block.bytes(size));
  const schemes = classify(channels, rules);
  const squares = schemes.dct.flat().reduce((sum, channel) => sum + squaresIn(channel), 0);
  if (dcCount !== squares || acCount > 63 * squares || runsLength > 2 * byteLengthOf(schemes.runs))
    throw damaged('the counts of a DWA block do not fit its channels');

  const planes = new Map<BlockChannel, Plane>();
  if (anyWanted(schemes.deflate)) {
    const samples = new Cursor(inflate(deflated, byteLengthOf(schemes.deflate)), 'a block');
    for (const channel of schemes.deflate)
      planes.set(channel, packedPlane(channel, samples.bytes(byteLengthOf([channel]))));
  }
  if (anyWanted(schemes.runs)) {
    const samples = new Cursor(expandRuns(inflate(runs, runsLength), byteLengthOf(schemes.runs)), 'a block');
    for (const channel of schemes.runs) {
      const planar = samples.bytes(byteLengthOf([channel]));
      if (channel.wanted) planes.set(channel, packedPlane(channel, joinBytes(planar, channel.size)));
    }
  }
  const needed = schemes.dct.slice(0, schemes.dct.map(anyWanted).lastIndexOf(true) + 1);
  if (needed.length > 0) {
    const coefficients: Coefficients = {
      ac: readAc(ac, acCount, acMethod),
      dc: unfilter(inflate(dc, 2 * dcCount)),
      nextAc: 0,
      nextDc: 0,
    };
    for (const set of needed)
      for (const [i, plane] of decodeDct(coefficients, set).entries()) planes.set(set[i], plane);
  }
  return channels.map((channel) => planes.get(channel));
}
