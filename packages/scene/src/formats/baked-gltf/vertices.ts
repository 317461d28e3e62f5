// The vertices and triangles of a primitive that is written again.

import type { Primitive } from '@gltf-transform/core';
import { isMirrored } from '@lambent/math';
import { cornerValuesOf, type MeshLayout, ofTriangles } from '../../geometry/cut';
import { splitVertices } from '../../geometry/split';
import { countVertices, hasTriangles, listIndices } from '../gltf/geometry';
import type { Instances } from '../gltf/instances';

/** A copy of a primitive, with its place in the atlas unless it keeps its own UVs. */
export interface PrimitiveCopy {
  instance: number;
  layout?: MeshLayout;
  /** The triangles that are written, where the others are on other pages. */
  triangles?: number[];
  /** Whether they are turned over, so that they show their backs. */
  turned?: boolean;
}

export interface VertexList {
  /** The old number of each vertex. */
  sources: Uint32Array;
  indices: Uint32Array;
  /** The new UVs of each vertex, and those of its back, in `size` floats. It is empty if the copies have none. */
  uvs: Float32Array;
  size: number;
  /** The first vertex of each copy, and then the total. */
  firstVertices: Uint32Array;
}

export const uvFloatsOf = ({ layout }: PrimitiveCopy): number => (layout ? (layout.backUvs ? 4 : 2) : 0);

/** Lays copies end to end, each split along the seams of its own UVs. All have UVs on the same sides, and the same triangles. */
export function mergeCopies(primitive: Primitive, copies: readonly PrimitiveCopy[], instances?: Instances): VertexList {
  const [all, [{ triangles }]] = [listIndices(primitive), copies];
  const corners = triangles ? ofTriangles(all, triangles, 3) : all;
  const size = uvFloatsOf(copies[0]);
  if (copies.some(({ layout }) => layout && layout.length !== 2 * all.length))
    throw new RangeError("A mesh's UVs are not for its triangles. Pass the bake's own `meshes`.");
  const indices = new Uint32Array(copies.length * corners.length);
  const sources = new Uint32Array(indices.length);
  const uvs = new Float32Array(size * indices.length);
  const firstVertices = new Uint32Array(copies.length + 1);
  for (const [i, copy] of copies.entries()) {
    const values = copy.layout && cornerValuesOf(copy.layout).values;
    const split = splitVertices(corners, values && triangles ? ofTriangles(values, triangles, 3 * size) : values, size);
    sources.set(split.sources, firstVertices[i]);
    uvs.set(split.values, size * firstVertices[i]);
    firstVertices[i + 1] = firstVertices[i] + split.sources.length;
    // A mirroring matrix goes into the vertices, so no viewer would know to reverse the winding.
    const mirrored = Boolean(instances && hasTriangles(primitive) && isMirrored(instances.matrixOf(copy.instance)));
    const reversed = mirrored !== Boolean(copy.turned);
    for (let corner = 0; corner < corners.length; corner++) {
      const from = reversed ? corner + [0, 1, -1][corner % 3] : corner;
      indices[i * corners.length + corner] = firstVertices[i] + split.indices[from];
    }
  }
  const count = firstVertices[copies.length];
  return { sources: sources.slice(0, count), indices, uvs: uvs.slice(0, size * count), size, firstVertices };
}

/** Renumbers one copy so that every old vertex has its old number, and those that seams add come after them. */
export function withOriginalIndices(primitive: Primitive, { sources, indices, uvs, size }: VertexList): VertexList {
  const oldCount = countVertices(primitive);
  const taken = new Uint8Array(oldCount);
  let count = oldCount;
  const numbers = sources.map((source) => {
    if (taken[source]) return count++;
    taken[source] = 1;
    return source;
  });
  const moved = { sources: new Uint32Array(count).map((_, i) => i), uvs: new Float32Array(size * count) };
  for (const [vertex, number] of numbers.entries()) {
    moved.sources[number] = sources[vertex];
    moved.uvs.set(uvs.subarray(size * vertex, size * (vertex + 1)), size * number);
  }
  return { ...moved, size, indices: indices.map((vertex) => numbers[vertex]), firstVertices: Uint32Array.of(0, count) };
}

/**
 * The edges of the new triangles that lie on these old edges, as pairs of vertices in the old order. One on a seam
 * becomes two.
 */
export function remapEdges(oldEdges: Uint32Array, { sources, indices }: VertexList): Uint32Array {
  const found = new Map<string, Map<string, number[]>>();
  for (let i = 0; i + 1 < oldEdges.length; i += 2) found.set(`${oldEdges[i]} ${oldEdges[i + 1]}`, new Map());
  const follow = (a: number, b: number): unknown => found.get(`${sources[a]} ${sources[b]}`)?.set(`${a} ${b}`, [a, b]);
  for (let corner = 0; corner < indices.length; corner++) {
    const next = corner % 3 === 2 ? corner - 2 : corner + 1;
    follow(indices[corner], indices[next]);
    follow(indices[next], indices[corner]);
  }
  return Uint32Array.from([...found.values()].flatMap((edges) => [...edges.values()].flat()));
}
