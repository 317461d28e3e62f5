import { clamp, mix } from '../algebra/scalar';

/** What lies beyond the edge of a texture. */
export const WRAP_MODES = ['repeat', 'clamp', 'mirror'] as const;
export type WrapMode = (typeof WRAP_MODES)[number];

export function wrapIndex(index: number, size: number, mode: WrapMode): number {
  if (mode === 'clamp') return clamp(index, 0, size - 1);
  const period = mode === 'mirror' ? 2 * size : size;
  const wrapped = ((index % period) + period) % period;
  return wrapped < size ? wrapped : period - 1 - wrapped;
}

/** Filters a grid of values as a GPU does: texel (x, y) is centred on ((x + ½) / width, (y + ½) / height). */
export function sampleBilinear(
  texel: (x: number, y: number) => number,
  width: number,
  height: number,
  u: number,
  v: number,
  wrapU: WrapMode,
  wrapV: WrapMode,
): number {
  const x = u * width - 0.5;
  const y = v * height - 0.5;
  const left = Math.floor(x);
  const top = Math.floor(y);
  const row = (index: number): number => {
    const wrapped = wrapIndex(index, height, wrapV);
    return mix(
      texel(wrapIndex(left, width, wrapU), wrapped),
      texel(wrapIndex(left + 1, width, wrapU), wrapped),
      x - left,
    );
  };
  return mix(row(top), row(top + 1), y - top);
}
