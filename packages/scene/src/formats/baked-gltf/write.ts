import type { GLTF, Node, Primitive } from '@gltf-transform/core';
import type { Mesh } from '@lambent/math';
import { entryOf } from '../../entry';
import { cornerList } from '../gltf/geometry';
import { INSTANCING, readInstances } from '../gltf/instances';
import type { OpenedGltf } from '../gltf/open';
import { extensionsWithout, Glb } from './glb';
import { INSTANCE_FEATURES, MESH_FEATURES } from './instances';
import { addLook, LOOK_EXTENSIONS, type Look, withUvSetMoved } from './looks';
import { driveToo, pointersInto, reaches } from './pointers';
import { movedUvSet, primitiveWriter, renameAttributes, type Shown } from './primitives';
import { DRACO, OUTLINE, releaseGeometry } from './references';
import type { Copy } from './vertices';

type BakedMeshes = ReadonlyMap<Mesh, Float32Array | undefined>;

/** Copies of a primitive that a bake treats alike. */
interface Part {
  shown: Shown;
  copies: Copy[];
  hasTexels: boolean;
  /** Whether it needs new vertices. */
  rewritten: boolean;
}

/** A node's mesh as parts. `placed` has the scene's meshes for each primitive that has any. */
function partsOf(
  source: Node,
  node: GLTF.INode,
  mesh: GLTF.IMesh,
  placed: Map<Primitive, Mesh[]>,
  baked: BakedMeshes,
): Part[] {
  const instances = readInstances(source);
  return (source.getMesh()?.listPrimitives() ?? []).flatMap((primitive, i) => {
    // An accessor may not be empty, so what draws nothing cannot be joined.
    if (instances && !(primitive.getAttribute('POSITION') && cornerList(primitive).length > 0)) return [];
    const shown = { node, mesh, definition: mesh.primitives[i], primitive, instances };
    const parts = new Map<number, Part>();
    for (let instance = 0; instance < (instances?.count ?? 1); instance++) {
      const copy = placed.get(primitive)?.[instance] as Mesh;
      const [hasTexels, uvs] = [baked.has(copy), baked.get(copy)];
      const rewritten = Boolean(instances || uvs?.length);
      const part = entryOf(parts, uvs ? 2 : +hasTexels, () => ({ shown, copies: [], hasTexels, rewritten }));
      part.copies.push({ instance, uvs });
    }
    return [...parts.values()];
  });
}

/** The material and those of its variants. Each has a `material` index, or none. */
function materialUsers(primitive: GLTF.IMeshPrimitive): { material?: number }[] {
  const variants = primitive.extensions?.KHR_materials_variants as { mappings?: { material: number }[] } | undefined;
  return [primitive, ...(variants?.mappings ?? [])];
}

/**
 * Gives the look to each user's material. That is done in place, unless something without texels has the material
 * too, or an animation drives a part of it that the look takes away.
 */
function dress(glb: Glb, look: Look, users: Map<{ material?: number }, number>): void {
  const apply = addLook(glb, look);
  const originals = [...(glb.json.materials ?? [])];
  const pointers = pointersInto(glb.json, 'materials');
  const everyone = (glb.json.meshes ?? []).flatMap(({ primitives }) => primitives.flatMap(materialUsers));
  const taken = new Set(everyone.filter((user) => !users.has(user)).map((user) => user.material));
  const made = new Map<string, number>();
  for (const [user, movedSet] of users) {
    const { material } = user;
    user.material = entryOf(made, `${material} ${movedSet}`, () => {
      const dressed = apply(withUvSetMoved(material === undefined ? {} : originals[material], movedSet));
      const animated = pointers.get(material ?? -1) ?? [];
      const followed = animated.filter((pointer) => reaches(pointer, dressed));
      const inPlace = !taken.has(material) && followed.length === animated.length;
      const index = glb.add('materials', dressed, inPlace ? material : undefined);
      taken.add(material);
      if (!inPlace) for (const pointer of followed) driveToo(pointer, 'materials', index);
      return index;
    });
  }
}

export function writeBaked({ file, placements }: OpenedGltf, baked: BakedMeshes, look: Look): Uint8Array {
  const glb = new Glb(file);
  const { nodes = [], meshes = [] } = glb.json;
  const plans = new Map<GLTF.INode, Part[]>();
  for (const [index, source] of file.document.getRoot().listNodes().entries()) {
    const [node, placed] = [nodes[index], placements.get(source)];
    const parts = placed ? partsOf(source, node, meshes[node.mesh as number], placed, baked) : [];
    if (parts.some(({ hasTexels }) => hasTexels)) plans.set(node, parts);
  }

  // A mesh's slot is reused by its first baked node, unless a node that is not baked shows it too.
  const unbaked = nodes.filter((node) => !plans.has(node));
  const taken = new Set(unbaked.map(({ mesh }) => mesh));
  const replaced = new Set([...plans.keys()].map(({ mesh }) => mesh).filter((mesh) => !taken.has(mesh)));
  const kept = [
    ...meshes.flatMap(({ primitives }, index) => (replaced.has(index) ? [] : primitives)),
    ...[...plans.values()].flat().flatMap(({ shown, rewritten }) => (rewritten ? [] : [shown.definition])),
  ];
  releaseGeometry(glb, kept, unbaked);

  const write = primitiveWriter(glb, file);
  const pointers = pointersInto(glb.json, 'meshes');
  const users = new Map<{ material?: number }, number>();
  function writePart({ shown, copies, hasTexels, rewritten }: Part): GLTF.IMeshPrimitive[] {
    const primitives = rewritten ? write(shown, copies) : [structuredClone(shown.definition)];
    const movedSet = rewritten && copies[0].uvs ? movedUvSet(shown.definition) : 1;
    for (const primitive of hasTexels ? primitives : []) {
      for (const user of materialUsers(primitive)) users.set(user, movedSet);
      // The baked colour has the vertex colours in it already.
      if ('unlit' in look) renameAttributes(primitive, (semantic) => semantic.replace(/^COLOR_/, '_$&'));
    }
    return primitives;
  }
  for (const [node, parts] of plans) {
    const source = node.mesh as number;
    const mesh = { ...parts[0].shown.mesh, primitives: parts.flatMap(writePart) };
    node.mesh = glb.add('meshes', mesh, taken.has(source) ? undefined : source);
    node.extensions = extensionsWithout(node, INSTANCING, INSTANCE_FEATURES);
    if (node.mesh !== source) for (const pointer of pointers.get(source) ?? []) driveToo(pointer, 'meshes', node.mesh);
    taken.add(source);
  }

  dress(glb, look, users);
  return glb.encode([DRACO, OUTLINE, INSTANCING, INSTANCE_FEATURES, MESH_FEATURES, ...LOOK_EXTENSIONS]);
}
