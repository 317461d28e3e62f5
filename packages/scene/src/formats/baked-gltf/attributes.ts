// Writes vertex data as accessors.

import type { Accessor, GLTF, TypedArray } from '@gltf-transform/core';
import { elementsOf } from '../gltf/accessors';
import type { GlbEditor } from './glb';

const [ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER] = [34962, 34963];
const [UNSIGNED_SHORT, UNSIGNED_INT, FLOAT] = [5123, 5125, 5126] as const;

function boundsOf(values: TypedArray, size: number, stride: number): { min: number[]; max: number[] } {
  const [min, max] = [Infinity, -Infinity].map((start) => new Array<number>(size).fill(start));
  for (let at = 0; at < values.length; at += stride) {
    for (let c = 0; c < size; c++) {
      min[c] = Math.min(min[c], values[at + c]);
      max[c] = Math.max(max[c], values[at + c]);
    }
  }
  return { min, max };
}

/** Adds an attribute whose vertex i is vertex `sources[i]` of an accessor, in the type that it was stored as. */
export function addGathered(glb: GlbEditor, semantic: string, accessor: Accessor, sources: Uint32Array): number {
  const { array: stored, size, stride: storedStride } = elementsOf(accessor);
  // Each vertex must start on a multiple of four bytes.
  const byteStride = Math.ceil((size * stored.BYTES_PER_ELEMENT) / 4) * 4;
  const stride = byteStride / stored.BYTES_PER_ELEMENT;
  const values = new (stored.constructor as Float32ArrayConstructor)(stride * sources.length);
  for (let vertex = 0; vertex < sources.length; vertex++) {
    for (let c = 0; c < size; c++) values[vertex * stride + c] = stored[sources[vertex] * storedStride + c];
  }
  return glb.addAccessor({
    bufferView: glb.addView(values, { target: ARRAY_BUFFER, byteStride }),
    componentType: accessor.getComponentType(),
    normalized: accessor.getNormalized() || undefined,
    type: accessor.getType(),
    count: sources.length,
    ...(semantic === 'POSITION' && boundsOf(values, size, stride)),
    name: accessor.getName() || undefined,
    extras: Object.keys(accessor.getExtras()).length > 0 ? accessor.getExtras() : undefined,
  });
}

export function addFloats(
  glb: GlbEditor,
  semantic: string,
  values: Float32Array,
  type: GLTF.AccessorType,
  count: number,
): number {
  const size = values.length / count;
  return glb.addAccessor({
    bufferView: glb.addView(values, { target: ARRAY_BUFFER, byteStride: 4 * size }),
    componentType: FLOAT,
    type,
    count,
    ...(semantic === 'POSITION' && boundsOf(values, size, size)),
  });
}

export function addIndices(glb: GlbEditor, indices: Uint32Array, vertexCount: number): number {
  const short = vertexCount < 65535;
  return glb.addAccessor({
    bufferView: glb.addView(short ? new Uint16Array(indices) : indices, { target: ELEMENT_ARRAY_BUFFER }),
    componentType: short ? UNSIGNED_SHORT : UNSIGNED_INT,
    type: 'SCALAR',
    count: indices.length,
  });
}
