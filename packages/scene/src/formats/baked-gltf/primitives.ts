import type { GLTF, Primitive } from '@gltf-transform/core';
import type { DracoEncoder } from 'draco3dgltf/draco_encoder_gltf_nodejs.js';
import { entryOf } from '../../entry';
import { sidesOf } from '../../geometry/cut';
import { readIndices } from '../gltf/accessors';
import { UNLIT, VARIANTS } from '../gltf/extensions';
import { hasTriangles, LINES, POINTS } from '../gltf/geometry';
import type { Instances } from '../gltf/instances';
import { propertiesIn } from '../gltf/json';
import { mappingsOf } from '../gltf/variants';
import { BACK_UV_ATTRIBUTE, storedLightmap } from '../lightmap';
import { LIGHTMAPS, withUvSetMoved } from './atlas';
import { ATLAS_UVS, addAtlasUvs, addGathered, addIndices } from './attributes';
import { compressWithDraco } from './draco';
import { extensionsWithout, type GlbEditor } from './glb';
import { addInstanceData, addMergedAttribute, MESH_FEATURES } from './merged-instances';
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

/** The objects that name a material for a primitive: the primitive itself, and the mapping of each variant. */
export function materialUsers(primitive: GLTF.IMeshPrimitive): { material?: number }[] {
  return [primitive, ...mappingsOf(primitive)];
}

/** Whether a primitive's second UV set was made by a bake, and only a lightmap reads it. */
function hasOnlyAtlasUvs({ accessors, materials }: GLTF.IGLTF, definition: GLTF.IMeshPrimitive): boolean {
  const readsSecondSet = ({ material = -1 }: { material?: number }): boolean => {
    const own = materials?.[material] ?? {};
    const rest = own.extensions?.[UNLIT] ? own : { ...own, extensions: extensionsWithout(own, ...LIGHTMAPS) };
    return [...propertiesIn(rest)].some(([key, value]) => key === 'texCoord' && value === 1);
  };
  return (
    accessors?.[definition.attributes.TEXCOORD_1]?.name === ATLAS_UVS && !materialUsers(definition).some(readsSecondSet)
  );
}

/**
 * The index that a primitive's second UV set moves to, to make room: the first that is free. It stays 1 if the set is
 * an earlier bake's, and is dropped.
 */
export function movedUvSet(json: GLTF.IGLTF, definition: GLTF.IMeshPrimitive, replacesLight: boolean): number {
  if (replacesLight && hasOnlyAtlasUvs(json, definition)) return 1;
  let set = 1;
  while (`TEXCOORD_${set}` in definition.attributes) set++;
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

/**
 * Returns what writes copies of a primitive with all that it had, and with their new UVs, if any, as TEXCOORD_1. With
 * `replacesLight`, an earlier lightmap's UVs are dropped.
 */
export function primitiveWriter(
  glb: GlbEditor,
  replacesLight: boolean,
  draco?: DracoEncoder,
): (drawn: NodePrimitive, copies: PrimitiveCopy[]) => GLTF.IMeshPrimitive[] {
  const { file } = glb;
  const accessors = file.document.getRoot().listAccessors();

  function writeVertices(drawn: NodePrimitive, copies: PrimitiveCopy[], vertices: VertexList): GLTF.IMeshPrimitive {
    const { node, definition, primitive, instances, cutEdges = (edges) => edges } = drawn;
    const { sources, indices } = vertices;
    const lightmap = replacesLight ? undefined : storedLightmap(file.json.materials?.[definition.material ?? -1] ?? {});
    const merged = instances && { instances, copies, vertices, lightmap };
    const owners = [primitive, ...primitive.listTargets()];
    const lists = owners.map((): Record<string, number> => ({}));
    const semantics = new Set(primitive.listSemantics());
    if (replacesLight && copies[0].layout) {
      semantics.delete(BACK_UV_ATTRIBUTE);
      if (hasOnlyAtlasUvs(file.json, definition)) {
        semantics.delete('TEXCOORD_1');
        if (definition.attributes.TEXCOORD_0 === definition.attributes.TEXCOORD_1) semantics.delete('TEXCOORD_0');
      }
    }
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
    if (drawn.instances || copies[0].triangles || drawn.definition.extensions?.[DRACO]) return write();
    const splits = entryOf(writtenBySplit, drawn.primitive, () => new Map());
    const alike = entryOf(splits, hashOf(indices), () => ({ indices, written: write() }));
    return indices.every((index, i) => index === alike.indices[i]) ? alike.written : write();
  }

  function writeCopies(drawn: NodePrimitive, copies: PrimitiveCopy[], vertices: VertexList): GLTF.IMeshPrimitive {
    const shared = writeShared(drawn, copies, vertices);
    const set = copies[0].layout ? movedUvSet(file.json, drawn.definition, replacesLight) : 1;
    const written = { ...shared, extensions: shared.extensions && withUvSetMoved(shared.extensions, set) };
    if (!copies[0].layout) return written;
    renameAttributes(written, (semantic) => (semantic === 'TEXCOORD_1' ? `TEXCOORD_${set}` : semantic));
    const { uvs, backUvs } = sidesOf(vertices.uvs, vertices.size);
    const atlas = addAtlasUvs(glb, uvs);
    // Sets must be numbered from 0 with no gap.
    written.attributes = { TEXCOORD_0: atlas, ...written.attributes, TEXCOORD_1: atlas };
    if (backUvs) written.attributes[BACK_UV_ATTRIBUTE] = addAtlasUvs(glb, backUvs);
    return written;
  }

  function writeAll(drawn: NodePrimitive, copies: PrimitiveCopy[]): GLTF.IMeshPrimitive[] {
    const { mesh, definition, primitive, instances } = drawn;
    const merge = (some: PrimitiveCopy[]): VertexList => mergeCopies(primitive, some, instances);
    // Any other extension may name vertices or triangles by number, so each copy keeps those numbers.
    const numbered = [mesh, definition].some((owner) => extensionsWithout(owner, ...UNDERSTOOD));
    const written = numbered
      ? copies.map((copy) => writeCopies(drawn, [copy], withOriginalIndices(primitive, merge([copy]))))
      : [writeCopies(drawn, copies, merge(copies))];
    for (const own of draco && definition.extensions?.[DRACO] && hasTriangles(primitive) ? written : [])
      compressWithDraco(
        glb,
        draco as DracoEncoder,
        own,
        numbered || Boolean(own.targets) || outlineOf(own) !== undefined,
      );
    return written;
  }

  /** Copies that share a block of charts share all their accessors. */
  const byBlock = new Map<ArrayBufferLike, Map<string, GLTF.IMeshPrimitive[]>>();
  return (drawn, copies) => {
    const [{ layout }] = copies;
    if (!layout?.offset) return writeAll(drawn, copies);
    const { material, extras, extensions } = drawn.definition;
    const variants = extensions?.[VARIANTS];
    const shape = JSON.stringify([
      extensionsWithout(drawn.definition, VARIANTS),
      movedUvSet(file.json, drawn.definition, replacesLight),
    ]);
    const shared = entryOf(
      entryOf(byBlock, layout.buffer, () => new Map()),
      shape,
      () => writeAll(drawn, copies),
    );
    return shared.map((written: GLTF.IMeshPrimitive) => {
      const others = extensionsWithout(written, VARIANTS);
      return structuredClone({
        ...written,
        material,
        extras,
        extensions: variants ? { ...others, [VARIANTS]: variants } : others,
      });
    });
  };
}
