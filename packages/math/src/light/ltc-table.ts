import { LTC_TABLE_SIZE } from '../constants';
import { LTC_HALVES } from './ltc-halves';

/**
 * The matrix that turns the lobe into a cosine, as (a, b, c, d) in x′ = ax + cz and z′ = bx + dz, with y′ = y. Here z is the
 * normal and x leans towards the eye. Roughness runs along a row and √(1 − n·v) down the rows, from 0 at the first texel
 * to 1 at the last.
 */
export interface LtcTable {
  size: number;
  data: Float32Array;
}

let table: LtcTable | undefined;

/** The table that shading uses, which is `bakeLtc`'s at 32 texels a side, in half floats. */
export function shadingLtcTable(): LtcTable {
  const decode = (text: string): Float32Array =>
    new Float32Array(text.length / 2).map((_, i) => {
      const bits = text.charCodeAt(2 * i) | (text.charCodeAt(2 * i + 1) << 8);
      const exponent = (bits >> 10) & 31;
      return (bits >> 15 ? -1 : 1) * (Math.sign(exponent) + (bits & 1023) / 1024) * 2 ** ((exponent || 1) - 15);
    });
  table ??= { size: LTC_TABLE_SIZE, data: decode(atob(LTC_HALVES)) };
  return table;
}
