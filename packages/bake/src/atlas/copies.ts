// Copies of one geometry share one block of charts, and so their vertices. Each has that block at its own place.

import { identity, type Mesh, type Vec3 } from '@lambent/math';
import type { Soup } from './soup';

/** Copies share a block while none needs more than this many times the density of another, along any axis. */
const MAX_RATIO = 2.001;

/** A copy is compared with this many of its geometry's groups, the latest first, so that the work stays linear. */
const GROUPS_TRIED = 64;

/** The renderer has no room for an offset beside more UV sets than these, the atlas's own counted. */
const MAX_UV_SETS = 7;

interface Group {
  meshes: number[];
  least: Vec3;
  most: Vec3;
}

const sumOf = (values: Float32Array): number => values.reduce((a, b) => a + b, 0);

/** The texels that a copy would have along each of its geometry's axes, up to a common factor. */
function stretchOf({ matrix = identity() }: Mesh, scales: Float32Array): Vec3 {
  const densest = scales.reduce((a, b) => Math.max(a, b), 0);
  return [0, 4, 8].map((at) => densest * Math.hypot(matrix[at], matrix[at + 1], matrix[at + 2])) as Vec3;
}

function groupCopies(
  { firsts }: Soup,
  meshes: readonly Mesh[],
  scales: Float32Array,
  fits: (mesh: number) => boolean,
): number[][] {
  const byGeometry = new Map<object, Group[]>();
  for (const [index, mesh] of meshes.entries()) {
    if ((mesh.geometry.uvs?.length ?? 0) >= MAX_UV_SETS || !fits(index)) continue;
    const own = stretchOf(mesh, scales.subarray(2 * firsts[index], 2 * firsts[index + 1]));
    const groups = byGeometry.get(mesh.geometry) ?? [];
    byGeometry.set(mesh.geometry, groups);
    const accepts = ({ least, most }: Group): boolean =>
      own.every((value, c) => Math.max(most[c], value) <= MAX_RATIO * Math.min(least[c], value));
    const group =
      groups.slice(-GROUPS_TRIED).findLast(accepts) ??
      groups[groups.push({ meshes: [], least: [...own], most: [...own] }) - 1];
    group.meshes.push(index);
    for (let c = 0; c < 3; c++)
      [group.least[c], group.most[c]] = [Math.min(group.least[c], own[c]), Math.max(group.most[c], own[c])];
  }
  return [...byGeometry.values()].flatMap((groups) =>
    groups.map((group) => group.meshes).filter(({ length }) => length > 1),
  );
}

/**
 * Returns the groups of meshes that share a block, each led by its largest. A side has texels in all of them if it has
 * in any, so this raises `scales`. It clears the area of a triangle that has none in the leader.
 */
export function shareCopies(
  soup: Soup,
  meshes: readonly Mesh[],
  scales: Float32Array,
  fits: (mesh: number) => boolean,
): number[][] {
  const { firsts, areas } = soup;
  const scalesOf = (mesh: number): Float32Array => scales.subarray(2 * firsts[mesh], 2 * firsts[mesh + 1]);
  const areasOf = (mesh: number): Float32Array => areas.subarray(firsts[mesh], firsts[mesh + 1]);
  return groupCopies(soup, meshes, scales, fits).flatMap((members) => {
    const totals = new Map(members.map((mesh) => [mesh, sumOf(areasOf(mesh))]));
    const totalOf = (mesh: number): number => totals.get(mesh) as number;
    const [leader, ...others] = members.toSorted((a, b) => totalOf(b) - totalOf(a));
    if (totalOf(leader) === 0) return [];
    const [shared, leading] = [scalesOf(leader), areasOf(leader)];
    for (const mesh of others) {
      // Copies of one size differ by rounding, which would part their faces into more charts.
      const [own, ratio] = [scalesOf(mesh), Math.ceil(16 * Math.sqrt(totalOf(mesh) / totalOf(leader))) / 16];
      for (let at = 0; at < own.length; at++)
        if (leading[at >> 1] > 0) shared[at] = Math.max(shared[at], ratio * own[at]);
    }
    for (const mesh of others) {
      scalesOf(mesh).set(shared);
      for (const [triangle, area] of leading.entries()) if (area === 0) areasOf(mesh)[triangle] = 0;
    }
    return [[leader, ...others]];
  });
}
