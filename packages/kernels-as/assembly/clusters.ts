// Bins lights into the clusters of a view. A light's sphere is cut down to each slice and then to each row of
// that slice (Persson 2013), which leaves a span of columns. The spans are walked twice: to count, then to fill.

import { BinLight, CLUSTER_COUNT_BITS, ClusterGrid } from '../build/shared';
import { sub } from './lanes';
import { addScaled, dot, wOf, xOf, yOf, zOf } from './vector';

/** Covers rounding here, and in the shader that finds a pixel's cluster. */
const RADIUS_MARGIN: f32 = 1.001;
const SLICE_MARGIN: f32 = 0.005;

/** The cell of `count` across [−half, half] that holds `value`. Beyond the ends it is −1 or `count`. */
// @inline
function cellOf(value: f32, half: f32, count: i32): i32 {
  return <i32>floor<f32>(min<f32>(max<f32>((value / half + 1) * 0.5 * <f32>count, -1), <f32>count));
}

// @inline
function edgeOf(cell: i32, half: f32, count: i32): f32 {
  return ((<f32>cell * 2) / <f32>count - 1) * half;
}

/** The greatest offset / depth of a circle's points between two depths, or a little more. */
// @inline
function farthestOnScreen(offset: f32, depth: f32, radius: f32, near: f32, far: f32): f32 {
  const side = offset + radius;
  const boxed = side / (side > 0 ? max<f32>(near, 1e-30) : far);
  const gap = depth * depth - radius * radius;
  if (depth < radius * 1.01) return boxed;
  return min<f32>(boxed, (offset * depth + radius * sqrt<f32>(offset * offset + gap)) / gap);
}

/** Whether a spot's cone certainly misses the sphere round a cluster. */
function missesCone(
  grid: ClusterGrid,
  light: BinLight,
  cosine: f32,
  sine: f32,
  column: i32,
  row: i32,
  near: f32,
  far: f32,
): bool {
  const width = grid.halfWidth / <f32>grid.columns;
  const height = grid.halfHeight / <f32>grid.rows;
  const x = edgeOf(column, grid.halfWidth, grid.columns) + width;
  const y = edgeOf(row, grid.halfHeight, grid.rows) + height;
  const depth = (near + far) / 2;
  const spread: f32 = grid.orthographic ? 1 : depth;
  const flare: f32 = grid.orthographic ? 0 : far - depth;
  const extent = f32x4(
    width * (spread + flare) + abs<f32>(x) * flare,
    height * (spread + flare) + abs<f32>(y) * flare,
    far - depth,
    0,
  );
  const toCentre = sub(f32x4(x * spread, y * spread, depth, 0), light.position);
  const along = dot(toCentre, light.direction);
  const offAxis = addScaled(toCentre, light.direction, -along);
  return sqrt<f32>(dot(offAxis, offAxis)) * cosine - along * sine > sqrt<f32>(dot(extent, extent)) * RADIUS_MARGIN;
}

/** With no `lists`, it adds `value` to the counts as differences. With them, it appends `value` to each list. */
// @inline
function walkSpans(grid: ClusterGrid, light: BinLight, value: i32, lists: usize): void {
  const range = wOf(light.position);
  const angle = wOf(light.direction);
  const spot = angle < <f32>1.571;
  const cosine = spot ? Mathf.cos(angle) : <f32>0;
  const sine = spot ? Mathf.sin(angle) : <f32>1;
  // The smallest sphere round a narrow cone passes through its tip. Round a wide one it is centred on the rim.
  const shift = cosine > sine ? range / (2 * cosine) : range * cosine;
  const radius = (cosine > sine ? shift : range * sine) * RADIUS_MARGIN;
  const centre = addScaled(light.position, light.direction, shift);
  const flat = grid.orthographic != 0;
  const x = xOf(centre);
  const y = yOf(centre);

  for (let slice = 0; slice < grid.slices; slice++) {
    const start = load<f32>(grid.depths + <usize>slice * 4);
    const end = load<f32>(grid.depths + <usize>slice * 4, 4);
    const near = start - (end - start) * SLICE_MARGIN;
    const far = end + (end - start) * SLICE_MARGIN;
    const z = min<f32>(max<f32>(zOf(centre), near), far);
    const sliceRadiusSq = radius * radius - (z - zOf(centre)) * (z - zOf(centre));
    if (sliceRadiusSq <= 0) continue;
    const sliceRadius = sqrt<f32>(sliceRadiusSq);
    const bottom = flat ? y - sliceRadius : -farthestOnScreen(-y, z, sliceRadius, near, far);
    const top = flat ? y + sliceRadius : farthestOnScreen(y, z, sliceRadius, near, far);
    const lastRow = min(cellOf(top, grid.halfHeight, grid.rows), grid.rows - 1);

    for (let row = max(cellOf(bottom, grid.halfHeight, grid.rows), 0); row <= lastRow; row++) {
      // The signed distance to the nearer of the row's two planes, or 0 between them.
      const lower = edgeOf(row, grid.halfHeight, grid.rows);
      const upper = edgeOf(row + 1, grid.halfHeight, grid.rows);
      const spread: f32 = flat ? 1 : z;
      const edge = y > upper * spread ? upper : lower;
      const outside = y > upper * spread || y < lower * spread ? y - edge * spread : <f32>0;
      const step = flat ? outside : outside / (1 + edge * edge);
      const rowRadiusSq = sliceRadiusSq - outside * step;
      if (rowRadiusSq <= 0) continue;
      const rowRadius = sqrt<f32>(rowRadiusSq);
      const rowZ = z + edge * step;
      const left = flat ? x - rowRadius : -farthestOnScreen(-x, rowZ, rowRadius, near, far);
      const right = flat ? x + rowRadius : farthestOnScreen(x, rowZ, rowRadius, near, far);
      let first = max(cellOf(left, grid.halfWidth, grid.columns), 0);
      let last = min(cellOf(right, grid.halfWidth, grid.columns), grid.columns - 1);
      while (spot && first <= last && missesCone(grid, light, cosine, sine, first, row, near, far)) first++;
      while (spot && first < last && missesCone(grid, light, cosine, sine, last, row, near, far)) last--;
      if (first > last) continue;

      const rowStart = grid.clusters + <usize>((slice * grid.rows + row) * grid.columns) * 8;
      const from = rowStart + <usize>first * 8;
      const to = rowStart + <usize>(last + 1) * 8;
      if (lists) {
        for (let cluster = from; cluster < to; cluster += 8) {
          const cursor = load<u32>(cluster);
          store<u16>(lists + <usize>cursor * 2, <u16>value);
          store<u32>(cluster, cursor + 1);
        }
      } else {
        store<i32>(from, load<i32>(from, 4) + value, 4);
        store<i32>(to, load<i32>(to, 4) - value, 4);
      }
    }
  }
}

/**
 * Counts each cluster's lights, the first `leadCount` in the upper half of the word and the others in the lower.
 * Returns the total. The clusters need one spare at their end.
 */
export function countClusters(grid: ClusterGrid, lights: usize, count: i32, leadCount: i32): f64 {
  const bytes = <usize>(grid.columns * grid.rows * grid.slices) * 8;
  memory.fill(grid.clusters, 0, bytes + 8);
  for (let i = 0; i < count; i++)
    walkSpans(grid, BinLight.at(lights, i), i < leadCount ? 1 << CLUSTER_COUNT_BITS : 1, 0);
  let counts: u32 = 0;
  let total: u64 = 0;
  for (let cluster = grid.clusters; cluster < grid.clusters + bytes; cluster += 8) {
    counts += load<u32>(cluster, 4);
    store<u32>(cluster, <u32>total);
    store<u32>(cluster, counts, 4);
    total += (counts >> CLUSTER_COUNT_BITS) + (counts & ((1 << CLUSTER_COUNT_BITS) - 1));
  }
  return <f64>total;
}

/** Writes the lists that `countClusters` made room for, numbering the lights from `firstIndex`. */
export function fillClusters(grid: ClusterGrid, lights: usize, count: i32, firstIndex: i32, lists: usize): void {
  for (let i = 0; i < count; i++) walkSpans(grid, BinLight.at(lights, i), firstIndex + i, lists);
}
