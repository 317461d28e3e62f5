// Cuts triangles into smaller ones, for a bake that gives the parts different densities of texels.

import type { Geometry } from '@lambent/math';
import { entryOf } from '../entry';

/** The triangles of a mesh once it is cut. Each old one is replaced by one of its parts, and the rest follow. */
export interface Cuts {
  /** The old triangle that each is a part of. */
  triangles: Uint32Array;
  /** For each corner, the weights of that triangle's three corners. */
  weights: Float32Array;
}

/** Where a bake has put a mesh in the atlas: u and v for each corner of each triangle, after any cuts. */
export interface MeshLayout extends Float32Array {
  /** The same for their backs, if any has texels on both sides. */
  backUvs?: Float32Array;
  cuts?: Cuts;
  /** It is added to both sets of UVs. Copies that have one share the buffer of their UVs. */
  offset?: number[];
  /** The page of each triangle. Without them, all are on the first. */
  pages?: Uint16Array;
}

/** The pages that a layout is on, each with its triangles unless it has them all. */
export function trianglesByPage(layout?: MeshLayout): [page: number, triangles?: number[]][] {
  const pages = layout?.pages ?? new Uint16Array(0);
  if (pages.every((page) => page === pages[0])) return [[pages[0] ?? 0]];
  const lists = new Map<number, number[]>();
  for (const [triangle, page] of pages.entries()) entryOf(lists, page, () => []).push(triangle);
  return [...lists];
}

/** The values of some triangles, of which each has `size`. */
export function ofTriangles<Values extends Uint32Array | Float32Array>(
  values: Values,
  triangles: number[],
  size: number,
): Values {
  const picked = values.slice(0, size * triangles.length) as Values;
  for (let i = 0; i < picked.length; i++) picked[i] = values[size * triangles[Math.floor(i / size)] + (i % size)];
  return picked;
}

/** A new vertex, as old vertices with their weights, heaviest first. */
export type Blend = [vertex: number, weight: number][];

/** The new triangles, and the vertices that they add after the `vertexCount` old ones. */
export function cutIndices(
  oldIndices: Uint32Array,
  vertexCount: number,
  { triangles, weights }: Cuts,
): { indices: Uint32Array; blends: Blend[] } {
  const blends: Blend[] = [];
  const numbers = new Map<string, number>();
  const indices = new Uint32Array(3 * triangles.length).map((_, corner) => {
    const first = 3 * triangles[Math.floor(corner / 3)];
    const blend = [0, 1, 2]
      .map((i): Blend[number] => [oldIndices[first + i], weights[3 * corner + i]])
      .filter(([, weight]) => weight > 0)
      .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
    return blend.length === 1
      ? blend[0][0]
      : entryOf(numbers, String(blend), () => vertexCount + blends.push(blend) - 1);
  });
  return { indices, blends };
}

/** An attribute with values for the new vertices. A `direction` stays of unit length, and keeps its fourth value. */
export function withBlends(values: Float32Array, size: number, blends: Blend[], direction = false): Float32Array {
  const all = new Float32Array(values.length + size * blends.length);
  all.set(values);
  for (const [i, blend] of blends.entries()) {
    const added = all.subarray(values.length + size * i, values.length + size * (i + 1));
    for (let c = 0; c < size; c++)
      added[c] = blend.reduce((sum, [vertex, weight]) => sum + weight * values[size * vertex + c], 0);
    if (!direction) continue;
    const length = Math.hypot(added[0], added[1], added[2]);
    for (let c = 0; c < size; c++) added[c] = c < 3 && length > 0 ? added[c] / length : values[size * blend[0][0] + c];
  }
  return all;
}

export function cutGeometry(geometry: Geometry, cuts: Cuts): Geometry {
  const { positions, normals, tangents, colors, uvs, backUvs } = geometry;
  const { indices, blends } = cutIndices(geometry.indices, positions.length / 3, cuts);
  return {
    indices,
    positions: withBlends(positions, 3, blends),
    normals: normals && withBlends(normals, 3, blends, true),
    tangents: tangents && withBlends(tangents, 4, blends, true),
    colors: colors && withBlends(colors, 4, blends),
    backUvs: backUvs && withBlends(backUvs, 2, blends),
    uvs: uvs?.map((set) => withBlends(set, 2, blends)),
  };
}

/** A layout's values for each corner: u and v, and then those of the back if it has any. */
export function cornerValuesOf(uvs: MeshLayout): { values: Float32Array; size: number } {
  const { backUvs } = uvs;
  if (!backUvs) return { values: uvs, size: 2 };
  return {
    values: new Float32Array(2 * uvs.length).map((_, i) => (i & 2 ? backUvs : uvs)[2 * (i >> 2) + (i & 1)]),
    size: 4,
  };
}

/** Parts such values again, once they are for each vertex. */
export function sidesOf(values: Float32Array, size: number): { uvs: Float32Array; backUvs?: Float32Array } {
  if (size < 4) return { uvs: values };
  return { uvs: values.filter((_, i) => !(i & 2)), backUvs: values.filter((_, i) => i & 2) };
}
