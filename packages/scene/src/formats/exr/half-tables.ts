// Conversions for every half float, including negative, infinite and NaN. There are few enough to tabulate.

const float = new Float32Array(1);
const floatBits = new Int32Array(float.buffer);

function lazily<Table>(make: () => Table): () => Table {
  let table: Table | undefined;
  return () => {
    table ??= make();
    return table;
  };
}

/** The value of each half, by its bits. */
export const halfValues: () => Float32Array = lazily(() => {
  const values = new Float32Array(0x10000);
  for (let bits = 0, unit = 2 ** -24; bits < 0x8000; bits++) {
    if (bits >= 0x800 && (bits & 0x3ff) === 0) unit *= 2;
    const finite = (bits < 0x400 ? bits : 0x400 | (bits & 0x3ff)) * unit;
    values[bits] = bits < 0x7c00 ? finite : bits === 0x7c00 ? Infinity : NaN;
    values[bits | 0x8000] = -values[bits];
  }
  return values;
});

/** The bits of the nearest half. A tie goes to the even one. */
export function toHalf(value: number): number {
  float[0] = value;
  const sign = (floatBits[0] >>> 16) & 0x8000;
  const size = floatBits[0] & 0x7fffffff;
  if (size >= 0x47800000) return sign | (size > 0x7f800000 ? 0x7e00 : 0x7c00);
  if (size >= 0x38800000) return sign | ((size - 0x38000000 + 0xfff + ((size >> 13) & 1)) >> 13);
  // Floats from ½ to 1 are as far apart as subnormal halves, so the sum does the rounding.
  float[0] = Math.abs(value) + 0.5;
  return sign | (floatBits[0] - 0x3f000000);
}

/** A table from the bits of a half to the bits of a function of it, made when it is first asked for. */
export function halfTable(of: (value: number) => number): () => Uint16Array {
  return lazily(() => {
    const values = halfValues();
    return new Uint16Array(values.length).map((_, bits) => toHalf(of(values[bits])));
  });
}
