import type { Accessor, Primitive, PrimitiveTarget } from '@gltf-transform/core';
import type { Geometry } from '@lambent/math';
import { splitVertices } from '../../geometry/split';
import { BACK_UV_ATTRIBUTE } from '../lightmap';
import { elementsOf, readFloats, readIndices } from './accessors';

export const [POINTS, LINES, LINE_LOOP, LINE_STRIP, TRIANGLES, TRIANGLE_STRIP] = [0, 1, 2, 3, 4, 5] as const;

export function hasTriangles(primitive: Primitive): boolean {
  return primitive.getMode() >= TRIANGLES;
}

export function countVertices(primitive: Primitive): number {
  return elementsOf(primitive.getAttribute('POSITION') as Accessor).count;
}

/** The vertex at each corner of a primitive, as separate triangles, lines or points. */
export function listIndices(primitive: Primitive): Uint32Array {
  const stored = primitive.getIndices();
  const order = stored ? readIndices(stored) : new Uint32Array(countVertices(primitive)).map((_, i) => i);
  const mode = primitive.getMode();
  if (mode === POINTS) return order;
  if (mode === LINES) return order.subarray(0, order.length - (order.length % 2));
  if (mode === TRIANGLES) return order.subarray(0, order.length - (order.length % 3));
  if (mode === LINE_LOOP || mode === LINE_STRIP) {
    const lines = Math.max(mode === LINE_LOOP ? order.length : order.length - 1, 0);
    return new Uint32Array(2 * lines).map((_, end) => order[Math.ceil(end / 2) % order.length]);
  }
  const indices = new Uint32Array(Math.max(order.length - 2, 0) * 3);
  for (let i = 0; i < indices.length / 3; i++) {
    const corners = mode === TRIANGLE_STRIP ? [i, i + 1 + (i % 2), i + 2 - (i % 2)] : [i + 1, i + 2, 0];
    for (let corner = 0; corner < 3; corner++) indices[i * 3 + corner] = order[corners[corner]];
  }
  return indices;
}

/** Primitives may share accessors and each use a part. Bad indices give false, and are left for `checkGeometry`. */
function hasUnusedVertices(indices: Uint32Array, vertexCount: number): boolean {
  for (let i = 0; i < indices.length; i++) if (indices[i] >= vertexCount) return false;
  if (indices.length < vertexCount) return true;
  const used = new Uint8Array(vertexCount);
  for (let i = 0; i < indices.length; i++) used[indices[i]] = 1;
  return used.includes(0);
}

/** Exporters write NaN for the normals and tangents of degenerate triangles. A zero makes the renderers fall back. */
export function readAttribute(
  owner: Primitive | PrimitiveTarget,
  semantic: string,
  size: number,
  vertices?: Uint32Array,
): Float32Array | undefined {
  const accessor = owner.getAttribute(semantic);
  const values = accessor ? readFloats(accessor, size, vertices) : undefined;
  for (let i = 0; values && i < values.length; i++) if (!Number.isFinite(values[i])) values[i] = 0;
  return values;
}

/** Reads a primitive as triangles. Where they leave vertices out, `vertices` has the file's index of each one kept. */
export function readGeometry(primitive: Primitive): { geometry: Geometry; vertices?: Uint32Array } {
  const corners = listIndices(primitive);
  const { indices, sources: vertices } = hasUnusedVertices(corners, countVertices(primitive))
    ? splitVertices(corners)
    : { indices: corners, sources: undefined };
  const read = (semantic: string, size: number): Float32Array | undefined =>
    readAttribute(primitive, semantic, size, vertices);
  const positions = readFloats(primitive.getAttribute('POSITION') as Accessor, 3, vertices);
  const normals = read('NORMAL', 3);
  const uvs: Float32Array[] = [];
  for (let uv = read('TEXCOORD_0', 2); uv; uv = read(`TEXCOORD_${uvs.length}`, 2)) uvs.push(uv);
  // The specification says to ignore tangents where there are no normals.
  const tangents = normals && read('TANGENT', 4);
  const [colors, backUvs] = [read('COLOR_0', 4), read(BACK_UV_ATTRIBUTE, 2)];
  return { geometry: { positions, indices, normals, tangents, uvs, colors, ...(backUvs && { backUvs }) }, vertices };
}
