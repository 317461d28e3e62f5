import type { GLTF, Primitive } from '@gltf-transform/core';
import { entryOf } from '../../entry';
import { sidesOf } from '../../geometry/cut';
import { readIndices } from '../gltf/accessors';
import type { GltfFile } from '../gltf/document';
import { VARIANTS } from '../gltf/extensions';
import { hasTriangles, LINES, POINTS } from '../gltf/geometry';
import type { Instances } from '../gltf/instances';
import { BACK_UV_ATTRIBUTE } from '../lightmap';
import { withUvSetMoved } from './atlas';
import { addFloats, addGathered, addIndices } from './attributes';
import { extensionsWithout, type GlbEditor } from './glb';
import { addInstanceData, addMergedAttribute, MESH_FEATURES } from './instances';
import { DRACO, OUTLINE, outlineOf } from './references';
import { mergeCopies, type PrimitiveCopy, remapEdges, type VertexList, withOriginalIndices } from './vertices';

/** Extensions of a mesh or a primitive that hold no vertex numbers, or whose numbers are rewritten here. */
const UNDERSTOOD = [DRACO, OUTLINE, MESH_FEATURES, VARIANTS, 'KHR_xmp_json_ld'];

/** A primitive as a node draws it. */
export interface NodePrimitive {
  node: GLTF.INode;
  mesh: GLTF.IMesh;
  definition: GLTF.IMeshPrimitive;
  primitive: Primitive;
  instances?: Instances;
  /** For a primitive that has been cut: turns edges of the old one into its own. */
  cutEdges?: (edges: Uint32Array) => Uint32Array;
}

/** The index that a primitive's second UV set moves to, to make room: the first that is free. */
export function movedUvSet({ attributes }: GLTF.IMeshPrimitive): number {
  let set = 1;
  while (`TEXCOORD_${set}` in attributes) set++;
  return set;
}

/** Renames the attributes of a primitive, wherever it lists them. */
export function renameAttributes(definition: GLTF.IMeshPrimitive, rename: (semantic: string) => string): void {
  const renamed = (attributes: Record<string, number>): Record<string, number> =>
    Object.fromEntries(Object.entries(attributes).map(([semantic, index]) => [rename(semantic), index]));
  definition.attributes = renamed(definition.attributes);
  definition.targets = definition.targets?.map(renamed);
  const draco = definition.extensions?.[DRACO] as Pick<GLTF.IMeshPrimitive, 'attributes'> | undefined;
  if (draco) draco.attributes = renamed(draco.attributes);
}

function hashOf(indices: Uint32Array): number {
  return indices.reduce((hash, index) => Math.imul(hash ^ (hash >>> 15) ^ index, 0x9e3779b1), 0);
}

/** Returns what writes copies of a primitive with all that it had, and with their new UVs, if any, as TEXCOORD_1. With `replacesLight`, an earlier lightmap's UVs for the backs are dropped. */
export function primitiveWriter(
  glb: GlbEditor,
  file: GltfFile,
  replacesLight: boolean,
): (drawn: NodePrimitive, copies: PrimitiveCopy[]) => GLTF.IMeshPrimitive[] {
  const accessors = file.document.getRoot().listAccessors();

  function writeVertices(drawn: NodePrimitive, copies: PrimitiveCopy[], vertices: VertexList): GLTF.IMeshPrimitive {
    const { node, definition, primitive, instances, cutEdges = (edges) => edges } = drawn;
    const { sources, indices } = vertices;
    const merged = instances && { instances, copies, vertices };
    const owners = [primitive, ...primitive.listTargets()];
    const lists = owners.map((): Record<string, number> => ({}));
    const semantics = new Set(primitive.listSemantics());
    if (replacesLight && copies[0].layout) semantics.delete(BACK_UV_ATTRIBUTE);
    if (instances?.colorOf) semantics.add('COLOR_0');
    for (const semantic of semantics) {
      const added = merged
        ? addMergedAttribute(glb, primitive, semantic, merged)
        : owners
            .map((owner) => owner.getAttribute(semantic))
            .map((accessor) => (accessor ? addGathered(glb, semantic, accessor, sources) : undefined));
      for (const [i, index] of added.entries()) if (index !== undefined) lists[i][semantic] = index;
    }

    const outline = outlineOf(definition);
    const edges = outline === undefined ? undefined : remapEdges(cutEdges(readIndices(accessors[outline])), vertices);
    const extensions = extensionsWithout(definition, DRACO, OUTLINE);
    const written: GLTF.IMeshPrimitive = {
      ...definition,
      mode: hasTriangles(primitive) ? undefined : primitive.getMode() === POINTS ? POINTS : LINES,
      attributes: lists[0],
      targets: definition.targets && lists.slice(1),
      indices: addIndices(glb, indices, sources.length),
      extensions: edges?.length
        ? { ...extensions, [OUTLINE]: { indices: addIndices(glb, edges, sources.length) } }
        : extensions,
    };
    if (merged) addInstanceData(glb, written, node, merged);
    return written;
  }

  /** Nodes that show one primitive, and whose seams fall alike, share all but their new UVs. */
  const writtenBySplit = new Map<Primitive, Map<number, { indices: Uint32Array; written: GLTF.IMeshPrimitive }>>();
  function writeShared(drawn: NodePrimitive, copies: PrimitiveCopy[], vertices: VertexList): GLTF.IMeshPrimitive {
    const { indices } = vertices;
    const write = (): GLTF.IMeshPrimitive => writeVertices(drawn, copies, vertices);
    if (drawn.instances) return write();
    const splits = entryOf(writtenBySplit, drawn.primitive, () => new Map());
    const alike = entryOf(splits, hashOf(indices), () => ({ indices, written: write() }));
    return indices.every((index, i) => index === alike.indices[i]) ? alike.written : write();
  }

  function writeCopies(drawn: NodePrimitive, copies: PrimitiveCopy[], vertices: VertexList): GLTF.IMeshPrimitive {
    const shared = writeShared(drawn, copies, vertices);
    const set = copies[0].layout ? movedUvSet(shared) : 1;
    const written = { ...shared, extensions: shared.extensions && withUvSetMoved(shared.extensions, set) };
    if (!copies[0].layout) return written;
    renameAttributes(written, (semantic) => (semantic === 'TEXCOORD_1' ? `TEXCOORD_${set}` : semantic));
    const { uvs, backUvs } = sidesOf(vertices.uvs, vertices.size);
    const add = (semantic: string, values: Float32Array): number =>
      addFloats(glb, semantic, values, 'VEC2', vertices.sources.length);
    const atlas = add('TEXCOORD_1', uvs);
    // Sets must be numbered from 0 with no gap.
    written.attributes = { TEXCOORD_0: atlas, ...written.attributes, TEXCOORD_1: atlas };
    if (backUvs) written.attributes[BACK_UV_ATTRIBUTE] = add(BACK_UV_ATTRIBUTE, backUvs);
    return written;
  }

  return (drawn, copies) => {
    const { mesh, definition, primitive, instances } = drawn;
    if (![mesh, definition].some((owner) => extensionsWithout(owner, ...UNDERSTOOD))) {
      return [writeCopies(drawn, copies, mergeCopies(primitive, copies, instances))];
    }
    // Any other extension may name vertices or triangles by number, so each copy keeps those numbers.
    return copies.map((copy) =>
      writeCopies(drawn, [copy], withOriginalIndices(primitive, mergeCopies(primitive, [copy], instances))),
    );
  };
}
