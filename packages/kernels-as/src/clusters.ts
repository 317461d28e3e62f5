import { MAX_LIGHTS } from '@lambent/math';
import { checkInteger, checkNumber, checkPositive } from '@lambent/math/internal';
import { SIZES } from './layout';
import * as RECORDS from './records';
import { checkKernels, type KernelInstance } from './runtime/instance';

/** Both results are padded to whole rows of this many elements, ready to be textures. */
export const CLUSTER_ROW = 2048;

/** The bits of each of the two counts of lights that share a cluster's second word. */
export const CLUSTER_COUNT_BITS: number = SIZES.CLUSTER_COUNT_BITS;

/** The most entries in all lists together. Past it the grid is made coarser, so no light is ever left out. */
const MAX_ENTRIES = CLUSTER_ROW * 2048;

/** How many clusters a view is cut into along each axis. */
export interface ClusterGrid {
  /** Clusters are numbered along a row from the left, then up the rows, then into the slices. */
  columns: number;
  rows: number;
  slices: number;
}

/** The lights and the view that `binLights` takes. */
export interface BinningOptions extends ClusterGrid {
  /**
   * For each light, in view space (x right, y up, z the depth): its position, its range, its unit direction and the
   * half angle of its cone, which is π for a point light.
   */
  lights: Float32Array;
  count: number;
  /** This many lights, from the first, are counted apart from the rest. */
  leadCount?: number;
  /** The number that the lists give to the first light. */
  firstIndex?: number;
  orthographic: boolean;
  /** Half the size of the view: in world units if orthographic, else at a depth of 1. */
  halfWidth: number;
  halfHeight: number;
  /** The depths that the slices span. */
  near: number;
  far: number;
}

/** The lights that may reach each cluster. The grid may be coarser than the one asked for. */
export interface Clusters extends ClusterGrid {
  /** A depth z is in slice floor(log₂(z · depthScale + depthOffset) · slicesPerOctave). */
  depthScale: number;
  depthOffset: number;
  slicesPerOctave: number;
  /** For each cluster, where its list ends, and then its lead count above `CLUSTER_COUNT_BITS` of its other count. */
  clusters: Uint32Array;
  /** Light numbers, rising within each list. */
  lists: Uint16Array;
  entryCount: number;
}

const padded = (count: number): number => Math.ceil(Math.max(count, 1) / CLUSTER_ROW) * CLUSTER_ROW;

/** Finds the lights that may reach each cluster of a view. The arrays that `use` gets are valid only inside it. */
export function binLights<Result>(
  kernels: KernelInstance<'countClusters' | 'fillClusters'>,
  options: BinningOptions,
  use: (clusters: Clusters) => Result,
): Result {
  const { orthographic, leadCount = 0, firstIndex = 0 } = options;
  const count = checkInteger('count', options.count, 0, Math.min(MAX_LIGHTS - firstIndex, options.lights.length / 8));
  const near = checkNumber('near', options.near, 0);
  const span = checkPositive('far − near', options.far - near);
  const halfWidth = checkPositive('halfWidth', options.halfWidth);
  const halfHeight = checkPositive('halfHeight', options.halfHeight);
  let columns = checkInteger('columns', options.columns, 1, 256);
  let rows = checkInteger('rows', options.rows, 1, 256);
  let slices = checkInteger('slices', options.slices, 1, 64);
  // Slices thicken with depth as tiles widen, but not from so thin that they crowd at the eye.
  const depthScale = 1 / (orthographic ? span : near + span / 32);
  const octaves = Math.log2(span * depthScale + 1);

  return checkKernels(kernels).scoped((arena) => {
    const lights = arena.copy(options.lights.subarray(0, count * 8));
    const clusters = arena.allocate(padded(columns * rows * slices + 1) * 8);
    const depths = arena.allocate((slices + 1) * 4);
    for (; ; columns = Math.ceil(columns / 2), rows = Math.ceil(rows / 2), slices = Math.ceil(slices / 2)) {
      const starts = arena.floats(depths, slices + 1);
      for (let i = 0; i <= slices; i++) starts[i] = near + (2 ** ((octaves * i) / slices) - 1) / depthScale;
      const grid = arena.record(RECORDS.ClusterGrid, {
        columns,
        rows,
        slices,
        orthographic,
        halfWidth,
        halfHeight,
        depths,
        clusters,
      });
      const entryCount = kernels.call.countClusters(grid, lights, count, leadCount);
      if (entryCount > MAX_ENTRIES) continue;
      const lists = arena.allocate(padded(entryCount) * 2);
      kernels.call.fillClusters(grid, lights, count, firstIndex, lists);
      const { buffer } = kernels.heap.memory;
      return use({
        columns,
        rows,
        slices,
        depthScale,
        depthOffset: 1 - near * depthScale,
        slicesPerOctave: slices / octaves,
        clusters: new Uint32Array(buffer, clusters, padded(columns * rows * slices) * 2),
        lists: new Uint16Array(buffer, lists, padded(entryCount)),
        entryCount,
      });
    }
  });
}
