import { clamp, mix } from '../algebra/scalar';
import type { ReadonlyVec, WritableVec } from '../algebra/vec3';

/** The ways in which a texture continues past its edges. */
export const WRAP_MODES = ['repeat', 'clamp', 'mirror'] as const;
/** What lies beyond the edge of a texture: another copy, the edge's texels, or a mirror image. */
export type WrapMode = (typeof WRAP_MODES)[number];

/** The texel, from 0 to size − 1, that any whole index stands for. */
export function wrapIndex(index: number, size: number, mode: WrapMode): number {
  if (mode === 'clamp') return clamp(index, 0, size - 1);
  const period = mode === 'mirror' ? 2 * size : size;
  const remainder = Math.abs(index) % period;
  const wrapped = index < 0 && remainder > 0 ? period - remainder : remainder;
  return wrapped < size ? wrapped : period - 1 - wrapped;
}

/**
 * Filters a grid as a GPU does: texel (x, y) is centred on ((x + ½) / width, (y + ½) / height). Each texel has as many
 * channels as `out` has places. `layer` picks one of several grids that follow each other in `data`.
 */
export function sampleBilinear<Out extends WritableVec>(
  data: ReadonlyVec,
  width: number,
  height: number,
  uv: ReadonlyVec,
  wrapU: WrapMode,
  wrapV: WrapMode,
  out: Out,
  layer = 0,
): Out {
  const x = uv[0] * width - 0.5;
  const y = uv[1] * height - 0.5;
  const column = Math.floor(x);
  const row = Math.floor(y);
  const channels = out.length;
  const left = wrapIndex(column, width, wrapU) * channels;
  const right = wrapIndex(column + 1, width, wrapU) * channels;
  const top = (layer * height + wrapIndex(row, height, wrapV)) * width * channels;
  const bottom = (layer * height + wrapIndex(row + 1, height, wrapV)) * width * channels;
  for (let c = 0; c < channels; c++) {
    const above = mix(data[top + left + c], data[top + right + c], x - column);
    const below = mix(data[bottom + left + c], data[bottom + right + c], x - column);
    out[c] = mix(above, below, y - row);
  }
  return out;
}
