// Light in four bytes a texel, which every GPU filters: three mantissas of nine bits, and one exponent.

const MAX_MANTISSA = 511;

/** A mantissa of 1 is worth 2 to the power of the exponent less this. */
const BIAS = 24;

/** The power of two to divide by, so that the brightest of these values is near the top of the format's 30 stops. */
export function rgb9e5Scale(...arrays: Float32Array[]): number {
  let peak = 2 ** -100;
  for (const values of arrays) for (let i = 0; i < values.length; i++) if (values[i] > peak) peak = values[i];
  return 2 ** (Math.ceil(Math.log2(peak)) - 15);
}

/** Converts RGB floats over `scale`. With `marks`, the lowest bit of each mantissa is a bit of the texel's mark. */
export function toRgb9e5(rgb: Float32Array, scale: number, marks?: Uint8Array): Uint32Array {
  const texels = new Uint32Array(rgb.length / 3);
  const largest = new Float32Array(1);
  const bits = new Uint32Array(largest.buffer);
  const factors = Float64Array.from({ length: 32 }, (_, exponent) => 2 ** (BIAS - exponent) / scale);
  for (let i = 0; i < texels.length; i++) {
    largest[0] = Math.max(rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2], 0) / scale;
    // This leaves the largest mantissa with its top bit set, from which a shader finds the exponent again.
    const exponent = Math.min(Math.max((bits[0] >> 23) - 127 + BIAS - 8, 0), 31);
    let texel = exponent << 27;
    for (let c = 0; c < 3; c++) {
      const exact = Math.max(rgb[3 * i + c], 0) * factors[exponent];
      const bit = marks ? (marks[i] >> c) & 1 : 0;
      const mantissa = marks
        ? Math.min(2 * Math.round((exact - bit) / 2), MAX_MANTISSA - 1) + bit
        : Math.min(Math.round(exact), MAX_MANTISSA);
      texel |= mantissa << (9 * c);
    }
    texels[i] = texel;
  }
  return texels;
}

export function fromRgb9e5(texels: Uint32Array): Float32Array {
  return new Float32Array(3 * texels.length).map((_, at) => {
    const texel = texels[Math.floor(at / 3)];
    return ((texel >> (9 * (at % 3))) & MAX_MANTISSA) * 2 ** ((texel >>> 27) - BIAS);
  });
}
