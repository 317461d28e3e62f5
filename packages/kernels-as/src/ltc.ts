import type { LtcTable } from '@lambent/math';
import { checkInteger } from '@lambent/math/internal';
import type { Kernels } from './kernels';
import { checkKernels } from './runtime/instance';

/** The texels along a side of a table of linearly transformed cosines, unless a size is given. three.js's has as many. */
export const DEFAULT_LTC_SIZE = 64;
/** The most texels along a side of such a table. */
export const MAX_LTC_SIZE = 256;

/** Fits a linearly transformed cosine to the GGX lobe at each roughness and view, on this thread. */
export function bakeLtc(kernels: Kernels, { size = DEFAULT_LTC_SIZE }: { size?: number } = {}): LtcTable {
  checkInteger('size', size, 2, MAX_LTC_SIZE);
  return checkKernels(kernels).scoped((arena) => {
    const [scratch, out] = [arena.allocate(kernels.call.ltcScratchBytes()), arena.allocate(16 * size * size)];
    for (let row = 0; row < size; row++) kernels.call.fitLtcRow(size, row, scratch, out + 16 * size * row);
    return { size, data: arena.floats(out, 4 * size * size).slice() };
  });
}
