/** Joe and Kuo's primitive polynomials and first direction numbers, for Sobol's second, third and fourth dimensions. */
const DIMENSIONS = [
  { polynomial: 0b11, first: [1] },
  { polynomial: 0b111, first: [1, 3] },
  { polynomial: 0b1011, first: [1, 3, 1] },
];

function reversed(value: number, bits: number): number {
  let result = 0;
  for (let bit = 0; bit < bits; bit++) result = (result << 1) | ((value >> bit) & 1);
  return result;
}

function directionNumbers({ polynomial, first }: (typeof DIMENSIONS)[number], count: number): number[] {
  const degree = first.length;
  const numbers = [...first];
  for (let k = degree; k < count; k++) {
    numbers[k] = numbers[k - degree];
    for (let back = 1; back <= degree; back++)
      if ((polynomial >> (degree - back)) & 1) numbers[k] ^= numbers[k - back] << back;
  }
  return numbers;
}

/**
 * The first 2^`bits` Sobol points in four dimensions. The bits of each coordinate are reversed, and so are those of each
 * point's place in the table, since that is the form in which the kernels scramble both.
 */
export function sobolTable(bits: number): Uint32Array {
  const columns = [Array(bits).fill(1), ...DIMENSIONS.map((dimension) => directionNumbers(dimension, bits))];
  return new Uint32Array(4 << bits).map((_, at) => {
    const index = reversed(at >> 2, bits);
    let value = 0;
    for (let k = 0; k < bits; k++) if ((index >> k) & 1) value ^= reversed(columns[at & 3][k], k + 1);
    return value;
  });
}
