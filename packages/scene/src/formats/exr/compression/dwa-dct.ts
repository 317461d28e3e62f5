// DWA's lossy channels: squares of 8 × 8 cosine coefficients, as halves, of values on a perceptual curve.

import { type BlockChannel, type Plane, stridedPlane } from '../block';
import { damaged } from '../cursor';
import { halfTable, halfValues, toHalf } from '../half-tables';

/** The DCT coefficients of a block, and how far they have been read. */
export interface Coefficients {
  /** The first coefficient of each square, channel after channel. */
  dc: Uint16Array;
  /** The other coefficients, in zigzag order, square after square. */
  ac: Uint16Array;
  nextDc: number;
  nextAc: number;
}

/** This word ends a square, and the 255 after it each stand for that many zeros. */
const END_OF_SQUARE = 0xff00;

/** JPEG's order: back and forth along the antidiagonals. */
const ZIGZAG = Uint8Array.from({ length: 64 }, (_, i) => i).sort((a, b) => {
  const diagonal = (i: number): number => (i >> 3) + (i & 7);
  return diagonal(a) - diagonal(b) || (diagonal(a) & 1 ? a - b : b - a);
});

/** The curve is a gamma of 2.2 up to 1, and a logarithm with the same slope above it. */
const toLinear = halfTable((value) => {
  const size = Math.abs(value);
  return size < Infinity ? Math.sign(value) * (size <= 1 ? size ** 2.2 : Math.exp(2.2 * (size - 1))) : 0;
});
const unchanged = halfTable((value) => value);

export const squaresIn = ({ width, height }: BlockChannel): number => Math.ceil(width / 8) * Math.ceil(height / 8);

/** Fills a square's last 63 coefficients, and returns a bit for each row that has any. */
function readAc(coefficients: Coefficients, values: Float32Array, square: Float32Array): number {
  const { ac } = coefficients;
  let at = coefficients.nextAc;
  let rows = 0;
  for (let index = 1; index < 64; ) {
    if (at >= ac.length) throw damaged('a block has too few coefficients');
    const word = ac[at++];
    if (word === END_OF_SQUARE) break;
    if (word > END_OF_SQUARE) {
      index += word & 0xff;
    } else {
      const place = ZIGZAG[index++];
      square[place] = values[word];
      rows |= 1 << (place >> 3);
    }
  }
  coefficients.nextAc = at;
  return rows;
}

/** The orthonormal inverse DCT of eight values, by their even and odd halves. */
function invertLine(square: Float32Array, at: number, step: number): void {
  // Ck is cos(kπ / 16) / 2. V8 folds a number only where it is written in the function.
  // biome-ignore format: the even ones and the odd ones
  const C2 = 0.46193976625564337, C4 = 0.3535533905932738, C6 = 0.19134171618254492,
    C1 = 0.4903926402016152, C3 = 0.4157348061512726, C5 = 0.27778511650980114, C7 = 0.09754516100806417;
  const x1 = square[at + step];
  const x2 = square[at + 2 * step];
  const x3 = square[at + 3 * step];
  const x5 = square[at + 5 * step];
  const x6 = square[at + 6 * step];
  const x7 = square[at + 7 * step];
  const sum = C4 * (square[at] + square[at + 4 * step]);
  const difference = C4 * (square[at] - square[at + 4 * step]);
  const outer = C2 * x2 + C6 * x6;
  const inner = C6 * x2 - C2 * x6;
  const odd0 = C1 * x1 + C3 * x3 + C5 * x5 + C7 * x7;
  const odd1 = C3 * x1 - C7 * x3 - C1 * x5 - C5 * x7;
  const odd2 = C5 * x1 - C1 * x3 + C7 * x5 + C3 * x7;
  const odd3 = C7 * x1 - C5 * x3 + C3 * x5 - C1 * x7;
  square[at] = sum + outer + odd0;
  square[at + step] = difference + inner + odd1;
  square[at + 2 * step] = difference - inner + odd2;
  square[at + 3 * step] = sum - outer + odd3;
  square[at + 4 * step] = sum - outer - odd3;
  square[at + 5 * step] = difference - inner - odd2;
  square[at + 6 * step] = difference + inner - odd1;
  square[at + 7 * step] = sum + outer - odd0;
}

function invertSquare(square: Float32Array, rows: number): void {
  if (rows === 0) return void square.fill(square[0] / 8);
  for (let y = 0; y < 8; y++) if (((rows | 1) >> y) & 1) invertLine(square, 8 * y, 1);
  for (let x = 0; x < 8; x++) invertLine(square, x, 8);
}

/** Rec. 709's matrix, to the digits that the format uses, with no offset in Cb and Cr. */
function fromYCbCr(luma: Float32Array, cb: Float32Array, cr: Float32Array): void {
  for (let i = 0; i < 64; i++) {
    const y = luma[i];
    const blue = cb[i];
    const red = cr[i];
    luma[i] = y + 1.5747 * red;
    cb[i] = y - 0.1873 * blue - 0.4682 * red;
    cr[i] = y + 1.8556 * blue;
  }
}

/** `bits` are those of `square`. A positive, normal half is rounded here, as `toHalf` would round it. */
function storeSquare(
  square: Float32Array,
  bits: Int32Array,
  curve: Uint16Array,
  out: Uint16Array,
  corner: number,
  stride: number,
): void {
  for (let from = 0, row = corner; from < 64; row += stride) {
    for (let to = row; to < row + 8; to++, from++) {
      const size = (bits[from] - 0x38000000) | 0;
      out[to] =
        curve[size >= 0x800000 && size < 0xf800000 ? (size + 0xfff + ((size >> 13) & 1)) >> 13 : toHalf(square[from])];
    }
  }
}

/**
 * Decodes the next channel, or set of three. Float channels too were stored as halves. An unwanted set is passed
 * over.
 */
export function decodeDct(coefficients: Coefficients, set: BlockChannel[]): Plane[] {
  const [{ width, height, channel }] = set;
  const [count, columns, values] = [squaresIn(set[0]), Math.ceil(width / 8), halfValues()];
  const wanted = set.some((member) => member.wanted);
  const curve = set.length === 1 && channel.pLinear ? unchanged() : toLinear();
  const squares = set.map(() => new Float32Array(64));
  const bits = squares.map(({ buffer }) => new Int32Array(buffer));
  const planes = wanted ? set.map(() => new Uint16Array(64 * count)) : [];
  for (let index = 0; index < count; index++) {
    for (let c = 0; c < set.length; c++) {
      squares[c].fill(0)[0] = values[coefficients.dc[coefficients.nextDc + c * count + index]];
      const rows = readAc(coefficients, values, squares[c]);
      if (wanted) invertSquare(squares[c], rows);
    }
    if (planes.length === 3) fromYCbCr(squares[0], squares[1], squares[2]);
    const corner = 64 * index - 56 * (index % columns);
    for (let c = 0; c < planes.length; c++) storeSquare(squares[c], bits[c], curve, planes[c], corner, 8 * columns);
  }
  coefficients.nextDc += set.length * count;
  return planes.map((halves) => stridedPlane('half', halves, height, 16 * columns));
}
