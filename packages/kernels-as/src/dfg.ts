import type { DfgTable } from '@lambent/math';
import { checkInteger, radicalInverse } from '@lambent/math/internal';
import * as RECORDS from './records';
import type { Arena, RecordValues } from './runtime/arena';
import { checkKernels, type KernelInstance } from './runtime/instance';

type DfgKernels = KernelInstance<'bakeDfgRow'>;

/** The options of a split-sum table. */
export interface DfgOptions {
  /** Texels along a side. */
  size?: number;
  /** Samples for each texel, which are rounded up to a multiple of 4. */
  samples?: number;
}

/** The values of the `DfgOptions` that are left out. */
export const DFG_DEFAULTS = { size: 64, samples: 256 } as const;
/** The most texels along a side of a split-sum table. */
export const MAX_DFG_SIZE = 2048;

/** @internal */
export function placeDfgSamples(
  arena: Arena,
  options: DfgOptions,
): { size: number; samples: number; sampleCount: number } {
  const size = checkInteger('size', options.size ?? DFG_DEFAULTS.size, 1, MAX_DFG_SIZE);
  const count = Math.ceil(checkInteger('samples', options.samples ?? DFG_DEFAULTS.samples, 1, 2 ** 20) / 4) * 4;
  const planes = new Float32Array(count * 3);
  for (let i = 0; i < count; i++) {
    // The lobe is symmetric about the plane of n and v, so half a turn covers it.
    const azimuth = Math.PI * (radicalInverse(i) + 0.5 / count);
    planes[i] = (i + 0.5) / count;
    planes[i + count] = Math.cos(azimuth);
    planes[i + 2 * count] = Math.sin(azimuth);
  }
  return { size, samples: arena.copyFloats(planes), sampleCount: count };
}

/** Bakes the split-sum table of the GGX lobe, on this thread. */
export function bakeDfg(kernels: DfgKernels, options: DfgOptions = {}): DfgTable {
  return checkKernels(kernels).scoped((arena) => {
    const { size, samples, sampleCount } = placeDfgSamples(arena, options);
    const out = arena.allocate(size * size * 8);
    for (let row = 0; row < size; row++) kernels.call.bakeDfgRow(size, row, samples, sampleCount, out + row * size * 8);
    return { size, data: arena.floats(out, size * size * 2).slice() };
  });
}

let shadingTable: DfgTable | undefined;

/** The table that shading uses. It is small enough to bake in a few milliseconds, on first use. */
export function shadingDfgTable(kernels: DfgKernels): DfgTable {
  shadingTable ??= bakeDfg(kernels, { size: 48, samples: 256 });
  return shadingTable;
}

/** Reusing it keeps `shadeBatch` from making garbage. */
const grid: RecordValues<'Grid'> = {};

/** @internal */
export function placeDfg(kernels: DfgKernels, arena: Arena): number {
  const { size, data } = shadingDfgTable(kernels);
  grid.data = arena.copyFloats(data);
  grid.width = grid.height = size;
  return arena.record(RECORDS.Grid, grid);
}
