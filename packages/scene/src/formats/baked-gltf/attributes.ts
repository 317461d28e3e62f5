// Writes vertex data as accessors.

import type { Accessor, GLTF, TypedArray } from '@gltf-transform/core';
import { saturate } from '@lambent/math';
import { entryOf } from '../../entry';
import { elementsOf } from '../gltf/accessors';
import { bytesAt, meshoptRangeOf } from '../gltf/buffers';
import type { GlbEditor } from './glb';
import type { Unfiltered } from './meshopt';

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

/** The bits of a float normal or tangent that a compressed file keeps. */
const DIRECTION_BITS = 13;

/** The name of the accessors of UVs that a bake has made, by which a later one knows that it may drop them. */
export const ATLAS_UVS = 'atlas UVs';

/** For each file: the definition of each accessor, and the bytes of each view before its filter. */
const filterInputs = new WeakMap<
  GlbEditor,
  { definitions: Map<Accessor, GLTF.IAccessor | undefined>; views: Map<object, Uint8Array> }
>();

/** The same elements as a meshopt filter was given them, if the file has them so. */
function gatherUnfiltered(
  glb: GlbEditor,
  accessor: Accessor,
  sources: Uint32Array,
  byteStride: number,
): Unfiltered | undefined {
  const { file, meshopt } = glb;
  if (!meshopt) return undefined;
  const known = filterInputs.get(glb) ?? {
    definitions: new Map(
      file.document
        .getRoot()
        .listAccessors()
        .map((own, i) => [own, file.json.accessors?.[i]]),
    ),
    views: new Map<object, Uint8Array>(),
  };
  filterInputs.set(glb, known);
  const { bufferView = -1, byteOffset = 0, sparse } = known.definitions.get(accessor) ?? {};
  const view = file.json.bufferViews?.[bufferView];
  const range = view && meshoptRangeOf(view);
  if (
    !range?.filter ||
    sparse ||
    range.byteStride !== byteStride ||
    (view?.byteStride ?? byteStride) !== byteStride ||
    byteOffset % byteStride
  )
    return undefined;
  const all = entryOf(known.views, range, () => {
    const bytes = new Uint8Array(range.count * byteStride);
    meshopt.MeshoptDecoder.decodeGltfBuffer(bytes, range.count, byteStride, bytesAt(file, range), range.mode);
    return bytes;
  });
  const bytes = new Uint8Array(byteStride * sources.length);
  for (let i = 0; i < bytes.length; i++)
    bytes[i] = all[byteOffset + byteStride * sources[Math.floor(i / byteStride)] + (i % byteStride)];
  return { filter: range.filter, bytes };
}

function roundDirections(
  { meshopt }: GlbEditor,
  semantic: string,
  values: TypedArray,
  byteStride: number,
): Unfiltered | undefined {
  if (
    !meshopt ||
    !(values instanceof Float32Array) ||
    !['NORMAL', 'TANGENT'].includes(semantic) ||
    !values.every(Number.isFinite)
  )
    return undefined;
  const bytes = meshopt.MeshoptEncoder.encodeFilterExp(
    values,
    values.byteLength / byteStride,
    byteStride,
    DIRECTION_BITS,
    'Clamped',
  );
  return { filter: 'EXPONENTIAL', bytes };
}

/** The attributes of instances have no target, and so no stride. */
const layoutOf = (ofVertices: boolean, byteStride: number): Partial<GLTF.IBufferView> =>
  ofVertices ? { target: ARRAY_BUFFER, byteStride } : {};

/** Adds an attribute whose element i is element `sources[i]` of an accessor, in the type that it was stored as. */
export function addGathered(
  glb: GlbEditor,
  semantic: string,
  accessor: Accessor,
  sources: Uint32Array,
  ofVertices = true,
): number {
  const { array: stored, size, stride: storedStride } = elementsOf(accessor);
  // Each vertex must start on a multiple of four bytes.
  const alignment = ofVertices ? 4 : 1;
  const byteStride = Math.ceil((size * stored.BYTES_PER_ELEMENT) / alignment) * alignment;
  const stride = byteStride / stored.BYTES_PER_ELEMENT;
  const values = new (stored.constructor as Float32ArrayConstructor)(stride * sources.length);
  for (let vertex = 0; vertex < sources.length; vertex++) {
    for (let c = 0; c < size; c++) values[vertex * stride + c] = stored[sources[vertex] * storedStride + c];
  }
  const unfiltered =
    gatherUnfiltered(glb, accessor, sources, byteStride) ?? roundDirections(glb, semantic, values, byteStride);
  return glb.addAccessor({
    bufferView: glb.addView(values, layoutOf(ofVertices, byteStride), unfiltered),
    componentType: accessor.getComponentType(),
    normalized: accessor.getNormalized() || undefined,
    type: accessor.getType(),
    count: sources.length,
    ...(semantic === 'POSITION' && boundsOf(values, size, stride)),
    name: accessor.getName() || undefined,
    extras: Object.keys(accessor.getExtras()).length > 0 ? accessor.getExtras() : undefined,
  });
}

/** Sixteen bits place a corner within a thirtieth of a texel on the largest page. */
export function addAtlasUvs(glb: GlbEditor, uvs: Float32Array): number {
  const values = new Uint16Array(uvs.length).map((_, i) => Math.round(65535 * saturate(uvs[i])));
  const bufferView = glb.addView(values, layoutOf(true, 4));
  return glb.addAccessor({
    bufferView,
    componentType: UNSIGNED_SHORT,
    normalized: true,
    type: 'VEC2',
    count: uvs.length / 2,
    name: ATLAS_UVS,
  });
}

export function addFloats(
  glb: GlbEditor,
  semantic: string,
  values: Float32Array,
  type: GLTF.AccessorType,
  count: number,
  ofVertices = true,
): number {
  const size = values.length / count;
  return glb.addAccessor({
    bufferView: glb.addView(values, layoutOf(ofVertices, 4 * size)),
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
