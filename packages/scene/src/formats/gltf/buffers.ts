// Where the bytes of a buffer view are, with meshopt compression or without.

import { GLB_BUFFER, type GLTF, type JSONDocument } from '@gltf-transform/core';

/**
 * The two names have one layout. The Khronos one allows a later bitstream and another filter, and one decoder reads
 * both.
 */
export const MESHOPT_EXTENSIONS = ['KHR_meshopt_compression', 'EXT_meshopt_compression'];

/** A range of a buffer, and how it unpacks. */
export interface MeshoptRange extends GLTF.IBufferView {
  byteStride: number;
  count: number;
  mode: string;
  filter?: string;
}

export function meshoptNameOf({ extensions }: GLTF.IBufferView): string | undefined {
  return extensions && MESHOPT_EXTENSIONS.find((name) => extensions[name]);
}

export function meshoptRangeOf(view: GLTF.IBufferView): MeshoptRange | undefined {
  const name = meshoptNameOf(view);
  return name === undefined ? undefined : (view.extensions?.[name] as MeshoptRange);
}

/** The stored bytes of a range of a buffer. */
export function bytesAt(
  { json, resources }: JSONDocument,
  { buffer, byteOffset = 0, byteLength }: GLTF.IBufferView,
): Uint8Array<ArrayBuffer> {
  return resources[json.buffers?.[buffer].uri ?? GLB_BUFFER].subarray(byteOffset, byteOffset + byteLength);
}

/** The contents of each buffer view. Only those that are compressed take new memory. */
export async function unpackViews(raw: JSONDocument): Promise<Uint8Array<ArrayBuffer>[]> {
  const views: Uint8Array<ArrayBuffer>[] = [];
  for (const view of raw.json.bufferViews ?? []) {
    const packed = meshoptRangeOf(view);
    if (!packed) {
      views.push(bytesAt(raw, view));
      continue;
    }
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    const { count, byteStride, mode, filter } = packed;
    const bytes = new Uint8Array(count * byteStride);
    MeshoptDecoder.decodeGltfBuffer(bytes, count, byteStride, bytesAt(raw, packed), mode, filter);
    views.push(bytes.subarray(0, view.byteLength));
  }
  return views;
}
