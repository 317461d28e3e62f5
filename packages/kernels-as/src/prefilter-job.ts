import { type Cube, clamp, MAX_CUBE_SIZE, panoramaDirection } from '@lambent/math';
import { checkInteger, checkNumber } from '@lambent/math/internal';
import { createJob, type Job } from './job';
import type { Kernels } from './kernels';
import { SIZES } from './layout';
import * as RECORDS from './records';
import { Arena, type RecordValues } from './runtime/arena';
import { checkKernels } from './runtime/instance';

export interface PrefilterJobOptions {
  /** Finite linear radiance of at least 0, top row first. */
  panorama: { width: number; height: number; channels: number; data: Float32Array };
  /** The cubes to make. Sizes are powers of two. α is the square of perceptual roughness, and 1 gives irradiance. */
  cubes: readonly { size: number; alpha: number }[];
}

/** A job whose cubes fill as its tasks are collected. */
export interface PrefilterJob extends Job {
  readonly cubes: Cube[];
}

/** The integral over the hemisphere of c / u², the kernel's weight. */
function lobeIntegral(alpha: number): number {
  const [a, b] = [(1 + alpha * alpha) / 2, (1 - alpha * alpha) / 2];
  if (b < 1e-4) return Math.PI / (a * a);
  return (2 * Math.PI * (b / (a - b) + Math.log1p(-b / a))) / (b * b);
}

function* listTasks(
  cubes: PrefilterJobOptions['cubes'],
): Generator<RecordValues<'PrefilterTask'> & Record<'cube' | 'face' | 'left' | 'top', number>> {
  // The small, rough cubes have the slowest tasks, so they start first.
  for (const [cube, { size, alpha }] of [...cubes.entries()].reverse()) {
    if (checkInteger('size', size, 1, MAX_CUBE_SIZE) & (size - 1))
      throw new RangeError(`size is ${size}, but must be a power of two.`);
    const normalization = checkNumber('alpha', alpha, 0, 1) && 1 / lobeIntegral(alpha);
    for (let face = 0; face < 6; face++) {
      for (let top = 0; top < size; top += SIZES.PREFILTER_TILE) {
        for (let left = 0; left < size; left += SIZES.PREFILTER_TILE)
          yield { cube, size, face, left, top, alpha, normalization };
      }
    }
  }
}

function* placeSource(
  kernels: Kernels,
  arena: Arena,
  { panorama, cubes }: PrefilterJobOptions,
  tasks: number,
): Generator<void, number> {
  const { channels, data } = panorama;
  const sourceRow = checkInteger('width', panorama.width, 1, 32768) * checkInteger('channels', channels, 3, 4);
  if (data.length !== sourceRow * checkInteger('height', panorama.height, 1, 16384)) {
    throw new RangeError(`The panorama must have ${sourceRow * panorama.height} numbers.`);
  }
  // Detail finer than this would not show in the largest cube.
  const width = Math.min(panorama.width, Math.max(2048, 4 * Math.max(...cubes.map((cube) => cube.size))));
  const height = Math.ceil((panorama.height * width) / panorama.width);
  const sharpest = Math.min(1, ...cubes.map(({ alpha }) => alpha || 1));
  // A lobe is 2α wide, and a leaf must be less than that.
  const leaves = clamp(2 ** Math.ceil(Math.log2(1.3 / sharpest)), 32, 512);
  const parts = Math.ceil(Math.PI / height / Math.min(0.6 * sharpest, 1 / 32));

  const grid = arena.record(RECORDS.Grid, { data: arena.zeroed(4 * width * height), width, height });
  const record = arena.record(RECORDS.PrefilterJob, {
    panorama: grid,
    // Each of the six faces has a third more nodes than leaves.
    tree: arena.zeroed((8 * leaves * leaves * SIZES.QUADTREE_NODE_BYTES) / 4),
    leaves,
    tasks,
  });
  const spare = arena.zeroed(Math.max(sourceRow + 4, 8 * width));
  for (let row = 0; row < panorama.height; row++) {
    arena.floats(spare, sourceRow).set(data.subarray(row * sourceRow, (row + 1) * sourceRow));
    kernels.call.downsampleRow(grid, spare, channels, panorama.width, panorama.height, row);
    yield;
  }
  const azimuths = new Float32Array(4 * width * parts);
  for (let i = 0; i < width * parts; i++) azimuths.set(panoramaDirection((i + 0.5) / (width * parts), 0.5), 4 * i);
  const azimuthList = arena.copy(azimuths);
  for (let row = 0; row < height; row++) {
    kernels.call.scatterRow(record, row, parts, azimuthList);
    kernels.call.widenRow(grid, row, spare);
    yield;
  }
  kernels.call.trimPoles(grid);
  kernels.call.finishTree(record);
  return record;
}

/** Prepares the job a row at a time, yielding between rows so that the caller can keep a page responsive. */
export function* preparePrefilterJob(kernels: Kernels, options: PrefilterJobOptions): Generator<void, PrefilterJob> {
  const tasks = [...listTasks(options.cubes)];
  const arena = new Arena(checkKernels(kernels).heap);
  let record = 0;
  try {
    record = yield* placeSource(kernels, arena, options, arena.records(RECORDS.PrefilterTask, tasks));
  } finally {
    if (record === 0) arena.dispose();
  }
  const cubes = options.cubes.map(({ size }) => ({ size, data: new Float32Array(18 * size * size) }));
  const job = createJob(kernels, arena, {
    kernel: 'prefilterTile',
    record,
    taskCount: tasks.length,
    scratchBytes: kernels.call.prefilterScratchBytes(),
    resultFloats: 3 * SIZES.PREFILTER_TILE ** 2,
    collect(task, result) {
      const { cube, face, left, top } = tasks[task];
      const { size, data } = cubes[cube];
      const side = Math.min(size, SIZES.PREFILTER_TILE);
      for (let row = 0; row < side; row++) {
        data.set(result.subarray(3 * row * side, 3 * (row + 1) * side), 3 * ((face * size + top + row) * size + left));
      }
    },
  });
  return { ...job, cubes };
}
