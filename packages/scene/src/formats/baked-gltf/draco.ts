// Compresses a primitive that has been written again, as the one that it replaces was.

import { Accessor, ComponentTypeToTypedArray, type GLTF, type TypedArray } from '@gltf-transform/core';
import type { DracoEncoder } from 'draco3dgltf/draco_encoder_gltf_nodejs.js';
import type { GlbEditor } from './glb';
import { DRACO } from './references';

/** The bits that a float is rounded to. They are more than tools give by default, so the second rounding adds little. */
const BITS = { POSITION: 16, NORMAL: 12, COLOR: 12, TEX_COORD: 16, GENERIC: 16 } as const;

const ADDERS = { 5120: 'Int8', 5121: 'UInt8', 5122: 'Int16', 5123: 'UInt16', 5125: 'UInt32', 5126: 'Float' } as const;
const [UNSIGNED_INT, FLOAT] = [5125, 5126] as const;

const kindOf = (semantic: string): keyof typeof BITS =>
  (semantic.match(/^(POSITION|NORMAL|COLOR)/)?.[0] ??
    (semantic.startsWith('TEXCOORD') ? 'TEX_COORD' : 'GENERIC')) as keyof typeof BITS;

/** The values of an accessor that has a new view of its own, with no padding. */
function valuesOf(glb: GlbEditor, { bufferView = -1, componentType, type, count }: GLTF.IAccessor): TypedArray {
  const Values = ComponentTypeToTypedArray[componentType] as Float32ArrayConstructor;
  const stored = new Values(glb.bytesOf(bufferView).slice().buffer);
  const [size, stride] = [Accessor.getElementSize(type), stored.length / count];
  return new Values(size * count).map((_, i) => stored[Math.floor(i / size) * stride + (i % size)]);
}

/** Moves a primitive's attributes and indices into a Draco stream. `inOrder` keeps the numbers of its vertices and triangles. */
export function compressWithDraco(
  glb: GlbEditor,
  draco: DracoEncoder,
  primitive: GLTF.IMeshPrimitive,
  inOrder: boolean,
): void {
  const accessors = glb.json.accessors as GLTF.IAccessor[];
  const [builder, mesh, stream] = [new draco.MeshBuilder(), new draco.Mesh(), new draco.DracoInt8Array()];
  const encoder = new draco.ExpertEncoder(mesh);
  try {
    const attributes: Record<string, number> = {};
    for (const [semantic, index] of Object.entries(primitive.attributes)) {
      const { componentType, count, type } = accessors[index];
      const add = `Add${ADDERS[componentType as keyof typeof ADDERS]}Attribute` as const;
      attributes[semantic] = builder[add](
        mesh,
        draco[kindOf(semantic)],
        count,
        Accessor.getElementSize(type),
        valuesOf(glb, accessors[index]),
      );
      // An attribute of the user's own may hold numbers that name things.
      if (componentType === FLOAT && semantic[0] !== '_')
        encoder.SetAttributeQuantization(attributes[semantic], BITS[kindOf(semantic)]);
    }
    const indices = accessors[primitive.indices as number];
    builder.AddFacesToMesh(mesh, indices.count / 3, Uint32Array.from(valuesOf(glb, indices)));
    encoder.SetTrackEncodedProperties(true);
    encoder.SetEncodingMethod(inOrder ? draco.MESH_SEQUENTIAL_ENCODING : draco.MESH_EDGEBREAKER_ENCODING);
    const length = encoder.EncodeToDracoBuffer(!inOrder, stream);
    // Draco refuses a mesh whose triangles are all degenerate, which then stays as it is.
    if (length <= 0) return;

    const own = [...new Set(Object.values(primitive.attributes))].map((index) => accessors[index]);
    const views = [indices, ...own].map(({ bufferView }) => bufferView as number);
    const count = encoder.GetNumberOfEncodedPoints();
    for (const accessor of own) Object.assign(accessor, { bufferView: undefined, count });
    Object.assign(
      indices,
      { bufferView: undefined, count: 3 * encoder.GetNumberOfEncodedFaces() },
      count >= 65535 && { componentType: UNSIGNED_INT },
    );
    glb.freeUnread(views);
    const bufferView = glb.addView(new Uint8Array(length).map((_, i) => stream.GetValue(i)));
    primitive.extensions = { ...primitive.extensions, [DRACO]: { bufferView, attributes } };
  } finally {
    for (const object of [encoder, stream, mesh, builder]) draco.destroy(object);
  }
}
