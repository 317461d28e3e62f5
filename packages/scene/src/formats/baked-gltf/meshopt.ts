// Compresses the buffer views that accessors read, with meshopt.

import { Accessor, type GLTF } from '@gltf-transform/core';
import { entryOf } from '../../entry';
import { TRIANGLES } from '../gltf/geometry';

export type Meshopt = typeof import('meshoptimizer/encoder') & typeof import('meshoptimizer/decoder');

/** What a filter turns into a view's bytes. It compresses better than they do. */
export interface Unfiltered {
  filter: string;
  bytes: Uint8Array;
}

export interface Packing {
  mode: 'ATTRIBUTES' | 'TRIANGLES' | 'INDICES';
  byteStride: number;
}

const MAX_STRIDE = 256;

export async function loadMeshopt(): Promise<Meshopt> {
  const [encoder, decoder] = await Promise.all([import('meshoptimizer/encoder'), import('meshoptimizer/decoder')]);
  await Promise.all([encoder.MeshoptEncoder.ready, decoder.MeshoptDecoder.ready]);
  return { ...encoder, ...decoder };
}

/** How each view that accessors read can be compressed. */
export function findPackings({ accessors = [], bufferViews = [], meshes = [] }: GLTF.IGLTF): Map<number, Packing> {
  const onlyTriangles = new Map<GLTF.IAccessor, boolean>();
  for (const { indices = -1, mode = TRIANGLES } of meshes.flatMap(({ primitives }) => primitives))
    onlyTriangles.set(accessors[indices], mode === TRIANGLES && onlyTriangles.get(accessors[indices]) !== false);
  const readers = new Map<number, GLTF.IAccessor[]>();
  for (const accessor of accessors)
    if (accessor.bufferView !== undefined) entryOf(readers, accessor.bufferView, () => []).push(accessor);

  const packings = new Map<number, Packing>();
  for (const [index, [first, ...others]] of readers) {
    const { byteLength, byteStride: given } = bufferViews[index];
    const bytes = Accessor.getComponentSize(first.componentType) * Accessor.getElementSize(first.type);
    const alike = others.every((other) => other.componentType === first.componentType && other.type === first.type);
    if (alike && bytes > 1 && [first, ...others].every((accessor) => onlyTriangles.has(accessor))) {
      const whole =
        others.length === 0 && onlyTriangles.get(first) && first.count * bytes === byteLength && first.count % 3 === 0;
      packings.set(index, { mode: whole ? 'TRIANGLES' : 'INDICES', byteStride: bytes });
      continue;
    }
    const byteStride = given ?? (alike && bytes % 4 === 0 ? bytes : 4);
    if (byteStride > 0 && byteStride <= MAX_STRIDE && byteStride % 4 === 0)
      packings.set(index, { mode: 'ATTRIBUTES', byteStride });
  }
  return packings;
}

/** A view's compressed bytes, and the number of its elements. The last is filled out with zeros. */
export function pack(
  { MeshoptEncoder }: Meshopt,
  bytes: Uint8Array,
  { mode, byteStride }: Packing,
): { stream: Uint8Array; count: number } {
  const count = Math.ceil(bytes.length / byteStride);
  const whole = new Uint8Array(count * byteStride);
  whole.set(bytes);
  return { stream: MeshoptEncoder.encodeGltfBuffer(whole, count, byteStride, mode), count };
}
