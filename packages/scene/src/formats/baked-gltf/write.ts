import type { GLTF, Node } from '@gltf-transform/core';
import type { DracoEncoder } from 'draco3dgltf/draco_encoder_gltf_nodejs.js';
import { entryOf } from '../../entry';
import { INSTANCING } from '../gltf/instances';
import type { OpenedGltf } from '../gltf/open';
import { removeStoredBake, storeBake } from '../stored-bake/write';
import { ATLAS_EXTENSIONS, type AtlasPlace, addAtlas, type BakedAtlas, withUvSetMoved } from './atlas';
import { extensionsWithout, GlbEditor } from './glb';
import { type BakedMeshes, type CopyGroup, type NodePlan, planNode, withSidesApart } from './groups';
import { addInstanceNode, instanceExtensions } from './kept-instances';
import { INSTANCE_FEATURES, MESH_FEATURES } from './merged-instances';
import type { Meshopt } from './meshopt';
import { duplicateChannel, pointersInto, resolvesIn } from './pointers';
import { materialUsers, movedUvSet, primitiveWriter, renameAttributes } from './primitives';
import { DRACO, OUTLINE, releaseGeometry } from './references';

/** The encoders that a file is written with. */
export interface Encoders {
  meshopt?: Meshopt;
  draco?: DracoEncoder;
}

/** For each object that names a material: where that is to read the atlas, and the set that its second UVs have moved to. */
type AtlasUsers = Map<{ material?: number }, [place: AtlasPlace, movedSet: number]>;

/**
 * Gives the atlas to each user's material. That is done in place, unless something without texels has the material
 * too, or an animation drives a part of it that the atlas takes away.
 */
function assignAtlas(glb: GlbEditor, atlas: BakedAtlas, users: AtlasUsers): void {
  const applyAtlas = addAtlas(glb, atlas);
  const originals = [...(glb.json.materials ?? [])];
  const pointers = pointersInto(glb.json, 'materials');
  const allUsers = (glb.json.meshes ?? []).flatMap(({ primitives }) => primitives.flatMap(materialUsers));
  const taken = new Set(allUsers.filter((user) => !users.has(user)).map((user) => user.material));
  const assigned = new Map<string, number>();
  for (const [user, [place, movedSet]] of users) {
    const { material } = user;
    user.material = entryOf(assigned, JSON.stringify([material, movedSet, place]), () => {
      const baked = applyAtlas(withUvSetMoved(material === undefined ? {} : originals[material], movedSet), place);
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
export function writeBaked(
  opened: OpenedGltf,
  baked: BakedMeshes,
  atlas: BakedAtlas,
  { meshopt, draco }: Encoders,
): Uint8Array {
  const { file, placements } = opened;
  const { document } = file;
  const glb = new GlbEditor(file, meshopt);
  const replacesLight = !('occlusion' in atlas);
  if (replacesLight) removeStoredBake(glb);
  const { nodes = [], meshes = [] } = glb.json;
  const sources: Node[] = document.getRoot().listNodes();
  const plans = new Map<number, NodePlan[]>();
  for (const [index, source] of sources.entries()) {
    const [node, placed] = [nodes[index], placements.get(source)];
    const own = placed
      ? planNode({ document, source, node, mesh: meshes[node.mesh as number], placed }, baked, 'lightmap' in atlas)
      : [];
    if (own.some(({ groups }) => groups.some(({ place }) => place))) plans.set(index, own);
  }

  // A mesh's slot is reused by its first baked node, unless a node that is not baked shows it too.
  const unbaked = nodes.filter((_, index) => !plans.has(index));
  const taken = new Set(unbaked.map(({ mesh }) => mesh));
  const replaced = new Set([...plans.keys()].map((index) => nodes[index].mesh).filter((mesh) => !taken.has(mesh)));
  const allGroups = [...plans.values()].flat().flatMap(({ groups }) => groups);
  const kept = [
    ...meshes.flatMap(({ primitives }, index) => (replaced.has(index) ? [] : primitives)),
    ...allGroups.flatMap(({ drawn, rewritten }) => (rewritten ? [] : [drawn.definition])),
  ];
  releaseGeometry(glb, kept, unbaked);

  const write = primitiveWriter(glb, replacesLight, draco);
  const pointers = pointersInto(glb.json, 'meshes');
  const users: AtlasUsers = new Map();
  function writeGroup({ drawn, copies, place, rewritten }: CopyGroup): GLTF.IMeshPrimitive[] {
    const primitives = rewritten ? write(drawn, copies) : [structuredClone(drawn.definition)];
    if (!place) return primitives;
    const movedSet = rewritten && copies[0].layout ? movedUvSet(file.json, drawn.definition, replacesLight) : 1;
    for (const primitive of primitives) {
      for (const user of materialUsers(primitive)) users.set(user, [place, movedSet]);
      // The baked colour has the vertex colours in it already.
      if ('unlit' in atlas) renameAttributes(primitive, (semantic) => semantic.replace(/^COLOR_/, '_$&'));
    }
    return primitives;
  }
  const sidesOf = (group: CopyGroup): CopyGroup[] =>
    'unlit' in atlas ? withSidesApart(group, file.json.materials?.[group.drawn.definition.material ?? -1]) : [group];
  for (const [index, own] of plans) {
    const { mesh: source = -1, extensions = {} } = nodes[index];
    for (const [part, { groups, kept: instances }] of own.entries()) {
      const node = part === 0 ? nodes[index] : addInstanceNode(glb, index);
      const mesh = { ...groups[0].drawn.mesh, primitives: groups.flatMap(sidesOf).flatMap(writeGroup) };
      node.mesh = glb.add('meshes', mesh, taken.has(source) ? undefined : source);
      node.extensions = extensionsWithout(node, INSTANCING, INSTANCE_FEATURES);
      if (instances)
        node.extensions = {
          ...node.extensions,
          ...instanceExtensions(glb, sources[index], extensions, instances.chosen, instances.offsets),
        };
      if (node.mesh !== source)
        for (const pointer of pointers.get(source) ?? []) duplicateChannel(pointer, 'meshes', node.mesh);
      taken.add(source);
    }
  }

  assignAtlas(glb, atlas, users);
  if ('lightmap' in atlas && atlas.scene) {
    storeSettings(glb, opened);
    storeBake(glb, opened, atlas.scene);
  }
  return glb.encode([DRACO, OUTLINE, INSTANCING, INSTANCE_FEATURES, MESH_FEATURES, ...ATLAS_EXTENSIONS]);
}
