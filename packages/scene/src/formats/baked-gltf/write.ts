import type { Document, GLTF, Node, Primitive } from '@gltf-transform/core';
import type { Mesh } from '@lambent/math';
import { entryOf } from '../../entry';
import type { MeshLayout } from '../../geometry/cut';
import { listIndices } from '../gltf/geometry';
import { INSTANCING, readInstances } from '../gltf/instances';
import type { OpenedGltf } from '../gltf/open';
import { mappingsOf } from '../gltf/variants';
import { removeStoredBake, storeBake } from '../stored-bake/write';
import { ATLAS_EXTENSIONS, addAtlas, type BakedAtlas, withUvSetMoved } from './atlas';
import { cutPrimitive } from './cuts';
import { extensionsWithout, GlbEditor } from './glb';
import { INSTANCE_FEATURES, MESH_FEATURES } from './instances';
import { duplicateChannel, pointersInto, resolvesIn } from './pointers';
import { movedUvSet, type NodePrimitive, primitiveWriter, renameAttributes } from './primitives';
import { DRACO, OUTLINE, releaseGeometry } from './references';
import { type PrimitiveCopy, uvFloatsOf } from './vertices';

type BakedMeshes = ReadonlyMap<Mesh, MeshLayout | undefined>;

/** Copies of a primitive that a bake treats alike. */
interface CopyGroup {
  drawn: NodePrimitive;
  copies: PrimitiveCopy[];
  hasTexels: boolean;
  /** Whether it needs new vertices. */
  rewritten: boolean;
}

/**
 * Groups the copies of each of a node's primitives. `placed` has the scene's meshes for each primitive that has any.
 */
function groupCopies(
  document: Document,
  source: Node,
  node: GLTF.INode,
  mesh: GLTF.IMesh,
  placed: Map<Primitive, Mesh[]>,
  baked: BakedMeshes,
): CopyGroup[] {
  const instances = readInstances(source);
  return (source.getMesh()?.listPrimitives() ?? []).flatMap((primitive, i) => {
    // An accessor may not be empty, so what draws nothing cannot be merged.
    if (instances && !(primitive.getAttribute('POSITION') && listIndices(primitive).length > 0)) return [];
    const drawn = { node, mesh, definition: mesh.primitives[i], primitive, instances };
    const groups = new Map<number, CopyGroup>();
    for (let instance = 0; instance < (instances?.count ?? 1); instance++) {
      const copy = placed.get(primitive)?.[instance] as Mesh;
      const [hasTexels, layout] = [baked.has(copy), baked.get(copy)];
      const rewritten = Boolean(instances || layout?.length);
      // A copy that is cut has triangles of its own.
      const kind = layout?.cuts ? -1 - instance : +hasTexels + uvFloatsOf({ instance, layout });
      const group = entryOf(groups, kind, () => {
        const cut = layout?.cuts && cutPrimitive(document, primitive, layout.cuts);
        return { drawn: { ...drawn, ...cut }, copies: [], hasTexels, rewritten };
      });
      group.copies.push({ instance, layout });
    }
    return [...groups.values()];
  });
}

/** The objects that name a material for a primitive: the primitive itself, and the mapping of each variant. */
function materialUsers(primitive: GLTF.IMeshPrimitive): { material?: number }[] {
  return [primitive, ...mappingsOf(primitive)];
}

/**
 * Gives the atlas to each user's material. That is done in place, unless something without texels has the material
 * too, or an animation drives a part of it that the atlas takes away.
 */
function assignAtlas(glb: GlbEditor, atlas: BakedAtlas, users: Map<{ material?: number }, number>): void {
  const applyAtlas = addAtlas(glb, atlas);
  const originals = [...(glb.json.materials ?? [])];
  const pointers = pointersInto(glb.json, 'materials');
  const allUsers = (glb.json.meshes ?? []).flatMap(({ primitives }) => primitives.flatMap(materialUsers));
  const taken = new Set(allUsers.filter((user) => !users.has(user)).map((user) => user.material));
  const assigned = new Map<string, number>();
  for (const [user, movedSet] of users) {
    const { material } = user;
    user.material = entryOf(assigned, `${material} ${movedSet}`, () => {
      const baked = applyAtlas(withUvSetMoved(material === undefined ? {} : originals[material], movedSet));
      const animated = pointers.get(material ?? -1) ?? [];
      const stillValid = animated.filter((pointer) => resolvesIn(pointer, baked));
      const inPlace = !taken.has(material) && stillValid.length === animated.length;
      const index = glb.add('materials', baked, inPlace ? material : undefined);
      taken.add(material);
      if (!inPlace) for (const pointer of stillValid) duplicateChannel(pointer, 'materials', index);
      return index;
    });
  }
}

/** Puts a recipe's settings into the extras of the nodes that they change, so that the file opens as it was baked. */
function storeSettings(glb: GlbEditor, { file, settings }: OpenedGltf): void {
  for (const [index, source] of file.document.getRoot().listNodes().entries()) {
    const node = glb.json.nodes?.[index] as GLTF.INode;
    const { extras = {} } = node;
    if (settings.has(source) && typeof extras === 'object' && !Array.isArray(extras))
      node.extras = { ...extras, lambent: settings.get(source) };
  }
}

/** Writes an opened file as a GLB, with a bake's UVs in its primitives and the bake's atlas in their materials. */
export function writeBaked(opened: OpenedGltf, baked: BakedMeshes, atlas: BakedAtlas): Uint8Array {
  const { file, placements } = opened;
  const glb = new GlbEditor(file);
  if (!('occlusion' in atlas)) removeStoredBake(glb);
  const { nodes = [], meshes = [] } = glb.json;
  const plans = new Map<GLTF.INode, CopyGroup[]>();
  for (const [index, source] of file.document.getRoot().listNodes().entries()) {
    const [node, placed] = [nodes[index], placements.get(source)];
    const groups = placed ? groupCopies(file.document, source, node, meshes[node.mesh as number], placed, baked) : [];
    if (groups.some(({ hasTexels }) => hasTexels)) plans.set(node, groups);
  }

  // A mesh's slot is reused by its first baked node, unless a node that is not baked shows it too.
  const unbaked = nodes.filter((node) => !plans.has(node));
  const taken = new Set(unbaked.map(({ mesh }) => mesh));
  const replaced = new Set([...plans.keys()].map(({ mesh }) => mesh).filter((mesh) => !taken.has(mesh)));
  const kept = [
    ...meshes.flatMap(({ primitives }, index) => (replaced.has(index) ? [] : primitives)),
    ...[...plans.values()].flat().flatMap(({ drawn, rewritten }) => (rewritten ? [] : [drawn.definition])),
  ];
  releaseGeometry(glb, kept, unbaked);

  const write = primitiveWriter(glb, file, !('occlusion' in atlas));
  const pointers = pointersInto(glb.json, 'meshes');
  const users = new Map<{ material?: number }, number>();
  function writeGroup({ drawn, copies, hasTexels, rewritten }: CopyGroup): GLTF.IMeshPrimitive[] {
    const primitives = rewritten ? write(drawn, copies) : [structuredClone(drawn.definition)];
    const movedSet = rewritten && copies[0].layout ? movedUvSet(drawn.definition) : 1;
    for (const primitive of hasTexels ? primitives : []) {
      for (const user of materialUsers(primitive)) users.set(user, movedSet);
      // The baked colour has the vertex colours in it already.
      if ('unlit' in atlas) renameAttributes(primitive, (semantic) => semantic.replace(/^COLOR_/, '_$&'));
    }
    return primitives;
  }
  for (const [node, groups] of plans) {
    const source = node.mesh as number;
    const mesh = { ...groups[0].drawn.mesh, primitives: groups.flatMap(writeGroup) };
    node.mesh = glb.add('meshes', mesh, taken.has(source) ? undefined : source);
    node.extensions = extensionsWithout(node, INSTANCING, INSTANCE_FEATURES);
    if (node.mesh !== source)
      for (const pointer of pointers.get(source) ?? []) duplicateChannel(pointer, 'meshes', node.mesh);
    taken.add(source);
  }

  assignAtlas(glb, atlas, users);
  if ('lightmap' in atlas && atlas.scene) {
    storeSettings(glb, opened);
    storeBake(glb, opened, atlas.scene);
  }
  return glb.encode([DRACO, OUTLINE, INSTANCING, INSTANCE_FEATURES, MESH_FEATURES, ...ATLAS_EXTENSIONS]);
}
