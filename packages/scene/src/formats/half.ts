// Half floats of radiance, which is finite and never negative. Multiplying by 2⁻¹¹² lines a float's exponent up with
// a half's, subnormals included, and leaves only a shift.

export const MAX_HALF = 65504;

const EXPONENT_SHIFT = 2 ** 112;
const HALF_ONE = 0x3c00;
const MAX_HALF_BITS = 0x7bff;

/** Values are converted this many at a time, which keeps them in the cache. */
const CHUNK = 3 * 1024;

function packChunk(rgb: Float32Array, factor: number, halves: Uint16Array, shifted: Float32Array): void {
  const shiftedBits = new Int32Array(shifted.buffer);
  for (let i = 0; i < rgb.length; i++) shifted[i] = rgb[i] * factor;
  for (let from = 0, to = 0; from < rgb.length; from += 3, to += 4) {
    halves[to] = Math.min((shiftedBits[from] + 0x1000) >> 13, MAX_HALF_BITS);
    halves[to + 1] = Math.min((shiftedBits[from + 1] + 0x1000) >> 13, MAX_HALF_BITS);
    halves[to + 2] = Math.min((shiftedBits[from + 2] + 0x1000) >> 13, MAX_HALF_BITS);
    halves[to + 3] = HALF_ONE;
  }
}

/** Converts RGB floats times `factor` to RGBA halves, whose alpha is 1. */
export function toHalfRgba(rgb: Float32Array, factor: number): Uint16Array {
  const halves = new Uint16Array((rgb.length / 3) * 4);
  const shifted = new Float32Array(CHUNK);
  for (let at = 0; at < rgb.length; at += CHUNK)
    packChunk(rgb.subarray(at, at + CHUNK), factor / EXPONENT_SHIFT, halves.subarray((at / 3) * 4), shifted);
  return halves;
}

/**
 * Converts RGBA halves times `factor` to RGB floats. A negative one becomes 0, and one that is not finite the
 * largest.
 */
export function fromHalfRgba(halves: Uint16Array, factor: number): Float32Array {
  const bits = new Uint32Array((halves.length / 4) * 3);
  for (let from = 0, to = 0; to < bits.length; from++) {
    for (const end = to + 3; to < end; from++)
      bits[to++] = halves[from] > 0x7fff ? 0 : Math.min(halves[from], MAX_HALF_BITS) << 13;
  }
  const floats = new Float32Array(bits.buffer);
  for (let i = 0; i < floats.length; i++) floats[i] *= EXPONENT_SHIFT * factor;
  return floats;
}

/** The power of two to divide by, so that half floats hold these values: 1, unless they are too bright or too dim. */
export function halfScale(...arrays: Float32Array[]): number {
  let peak = 0;
  for (const values of arrays) for (let i = 0; i < values.length; i++) if (values[i] > peak) peak = values[i];
  if (peak > MAX_HALF) return 2 ** Math.ceil(Math.log2(peak / MAX_HALF));
  return peak > 0 && peak < 1 / 16 ? 2 ** Math.floor(Math.log2(peak)) : 1;
}
