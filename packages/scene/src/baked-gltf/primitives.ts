import type { Accessor, GLTF, Primitive } from '@gltf-transform/core';
import { triangleList } from '../gltf/geometry';
import { splitVertices } from '../split';
import type { Glb } from './glb';

const [ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER] = [34962, 34963];
const [UNSIGNED_SHORT, UNSIGNED_INT, FLOAT] = [5123, 5125, 5126] as const;

export const DRACO = 'KHR_draco_mesh_compression';

/** An attribute for new vertices, in the type that it was stored as. */
function pick(glb: Glb, accessor: Accessor, sources: Uint32Array, bounded: boolean): number {
  const stored = accessor.getArray() as Float32Array;
  const size = accessor.getElementSize();
  // Each vertex must start on a multiple of four bytes.
  const byteStride = Math.ceil((size * stored.BYTES_PER_ELEMENT) / 4) * 4;
  const stride = byteStride / stored.BYTES_PER_ELEMENT;
  const values = new (stored.constructor as Float32ArrayConstructor)(stride * sources.length);
  const [min, max] = [Infinity, -Infinity].map((start) => new Array<number>(size).fill(start));
  for (let vertex = 0; vertex < sources.length; vertex++) {
    for (let c = 0; c < size; c++) {
      const value = stored[sources[vertex] * size + c];
      values[vertex * stride + c] = value;
      min[c] = Math.min(min[c], value);
      max[c] = Math.max(max[c], value);
    }
  }
  return glb.addAccessor({
    bufferView: glb.addView(values, { target: ARRAY_BUFFER, byteStride }),
    componentType: accessor.getComponentType(),
    normalized: accessor.getNormalized() || undefined,
    type: accessor.getType(),
    count: sources.length,
    ...(bounded && { min, max }),
    name: accessor.getName() || undefined,
    extras: Object.keys(accessor.getExtras()).length > 0 ? accessor.getExtras() : undefined,
  });
}

/** The index that a primitive's second UV set moves to, to make room: the first that is free. */
export function movedUvSet({ attributes }: GLTF.IMeshPrimitive): number {
  let set = 1;
  while (`TEXCOORD_${set}` in attributes) set++;
  return set;
}

/** A primitive with new UVs as TEXCOORD_1, and all that it had, morph targets included. */
export function withAtlasUvs(
  glb: Glb,
  definition: GLTF.IMeshPrimitive,
  primitive: Primitive,
  cornerUvs: Float32Array,
): GLTF.IMeshPrimitive {
  const vertexCount = (primitive.getAttribute('POSITION') as Accessor).getCount();
  const { sources, indices, values: uvs } = splitVertices(triangleList(primitive, vertexCount), cornerUvs, 2);
  const renamed = (semantic: string): string =>
    semantic === 'TEXCOORD_1' ? `TEXCOORD_${movedUvSet(definition)}` : semantic;
  const pickAll = (owner: Pick<Primitive, 'listSemantics' | 'getAttribute'>): Record<string, number> =>
    Object.fromEntries(
      owner
        .listSemantics()
        .map((semantic) => [
          renamed(semantic),
          pick(glb, owner.getAttribute(semantic) as Accessor, sources, semantic === 'POSITION'),
        ]),
    );
  const atlas = glb.addAccessor({
    bufferView: glb.addView(uvs, { target: ARRAY_BUFFER, byteStride: 8 }),
    componentType: FLOAT,
    type: 'VEC2',
    count: sources.length,
  });
  const short = sources.length < 65535;
  const { [DRACO]: _, ...extensions } = definition.extensions ?? {};
  return {
    ...definition,
    mode: undefined,
    extensions: Object.keys(extensions).length > 0 ? extensions : undefined,
    // Sets must be numbered from 0 with no gap.
    attributes: { TEXCOORD_0: atlas, ...pickAll(primitive), TEXCOORD_1: atlas },
    targets: definition.targets && primitive.listTargets().map(pickAll),
    indices: glb.addAccessor({
      bufferView: glb.addView(short ? new Uint16Array(indices) : indices, { target: ELEMENT_ARRAY_BUFFER }),
      componentType: short ? UNSIGNED_SHORT : UNSIGNED_INT,
      type: 'SCALAR',
      count: indices.length,
    }),
  };
}

export function accessorsOf({ attributes, indices, targets = [] }: GLTF.IMeshPrimitive): number[] {
  return [...Object.values(attributes), ...targets.flatMap(Object.values), indices].filter(
    (index) => index !== undefined,
  );
}
