import type { GLTF, Node, Primitive } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import type { Mesh } from '@lambent/math';
import { readFloats } from '../gltf/accessors';
import type { OpenedGltf } from '../gltf/open';
import { Glb } from './glb';
import { addLook, LOOK_EXTENSIONS, type Look, withUvSetMoved } from './looks';
import { accessorsOf, DRACO, movedUvSet, withAtlasUvs } from './primitives';

const INSTANCING = 'EXT_mesh_gpu_instancing';

/** For each copy of a node's mesh, the new UVs of each primitive that has texels, or undefined for its own. */
type Copies = Map<Primitive, Float32Array | undefined>[];

function instancesOf(node: Node, count: number): GLTF.INode[] {
  const instancing = node.getExtension<InstancedMesh>(INSTANCING);
  const [translations, rotations, scales] = ['TRANSLATION', 'ROTATION', 'SCALE'].map((semantic) => {
    const accessor = instancing?.getAttribute(semantic);
    return accessor ? readFloats(accessor) : undefined;
  });
  return Array.from({ length: count }, (_, i) => {
    const rotation = rotations && [...rotations.subarray(4 * i, 4 * i + 4)];
    return {
      translation: translations && [...translations.subarray(3 * i, 3 * i + 3)],
      rotation: rotation?.map((value) => value / Math.hypot(...rotation)),
      scale: scales && [...scales.subarray(3 * i, 3 * i + 3)],
    };
  });
}

/** The material and those of its variants. Each has a `material` index, or none. */
function materialUsers(primitive: GLTF.IMeshPrimitive): { material?: number }[] {
  const variants = primitive.extensions?.KHR_materials_variants as { mappings?: { material: number }[] } | undefined;
  return [primitive, ...(variants?.mappings ?? [])];
}

/** Frees the geometry of the primitives that are about to be replaced, unless something else reads it. */
function releaseGeometry(glb: Glb, replaced: Set<GLTF.IMeshPrimitive>): void {
  const { meshes = [], animations = [], skins = [], nodes = [] } = glb.json;
  const kept = meshes.flatMap(({ primitives }) => primitives).filter((primitive) => !replaced.has(primitive));
  const used = new Set([
    ...kept.flatMap(accessorsOf),
    ...animations.flatMap(({ samplers }) => samplers.flatMap(({ input, output }) => [input, output])),
    ...skins.map((skin) => skin.inverseBindMatrices),
    ...nodes.flatMap(({ extensions }) =>
      Object.values((extensions?.[INSTANCING] as GLTF.IMeshPrimitive)?.attributes ?? {}),
    ),
  ]);
  const dracoView = ({ extensions }: GLTF.IMeshPrimitive): number[] | number =>
    (extensions?.[DRACO] as { bufferView: number })?.bufferView ?? [];
  const keptViews = new Set(kept.flatMap(dracoView));
  glb.release(
    new Set([...replaced].flatMap(accessorsOf).filter((index) => !used.has(index))),
    [...replaced].flatMap(dracoView).filter((index) => !keptViews.has(index)),
  );
}

/** Gives the look to each user's material: in place, unless something without texels has that material too. */
function dress(glb: Glb, look: Look, users: Map<{ material?: number }, number>): void {
  const apply = addLook(glb, look);
  const originals = [...(glb.json.materials ?? [])];
  const everyone = (glb.json.meshes ?? []).flatMap(({ primitives }) => primitives.flatMap(materialUsers));
  const taken = new Set(everyone.filter((user) => !users.has(user)).map((user) => user.material));
  const made = new Map<string, number>();
  for (const [user, movedSet] of users) {
    const { material } = user;
    const key = `${material} ${movedSet}`;
    if (!made.has(key)) {
      const dressed = apply(withUvSetMoved(material === undefined ? {} : originals[material], movedSet));
      made.set(key, glb.add('materials', dressed, taken.has(material) ? undefined : material));
      taken.add(material);
    }
    user.material = made.get(key);
  }
}

export function writeBaked(
  { file, origins }: OpenedGltf,
  baked: ReadonlyMap<Mesh, Float32Array | undefined>,
  look: Look,
): Uint8Array {
  const glb = new Glb(file);
  const { nodes = [], meshes = [] } = glb.json;
  const byNode = new Map<Node, Copies>();
  for (const [mesh, { node, primitive, instance }] of origins) {
    if (!baked.has(mesh)) continue;
    const copies = byNode.get(node) ?? [];
    copies[instance] = (copies[instance] ?? new Map()).set(primitive, baked.get(mesh));
    byNode.set(node, copies);
  }

  // A mesh's slot is reused by its first baked node, unless a node that is not baked shows it too.
  const documentNodes = file.document.getRoot().listNodes();
  const taken = new Set(documentNodes.flatMap((node, index) => (byNode.has(node) ? [] : [nodes[index].mesh])));
  const originals = [...meshes];
  const replaced = documentNodes.flatMap((node, index) => {
    const [first] = byNode.get(node) ?? [];
    if (!first || taken.has(nodes[index].mesh)) return [];
    const primitives = node.getMesh()?.listPrimitives() ?? [];
    return meshes[nodes[index].mesh as number].primitives.filter((_, i) => first.get(primitives[i]));
  });
  releaseGeometry(glb, new Set(replaced));

  const users = new Map<{ material?: number }, number>();
  for (const [index, node] of documentNodes.entries()) {
    const definition = nodes[index];
    const source = definition.mesh as number;
    const copies = (byNode.get(node) ?? []).map((uvsOf) => {
      const mesh = structuredClone(originals[source]);
      for (const [i, primitive] of (node.getMesh()?.listPrimitives() ?? []).entries()) {
        if (!uvsOf.has(primitive)) continue;
        const uvs = uvsOf.get(primitive);
        const movedSet = uvs ? movedUvSet(mesh.primitives[i]) : 1;
        if (uvs) mesh.primitives[i] = withAtlasUvs(glb, mesh.primitives[i], primitive, uvs);
        for (const user of materialUsers(mesh.primitives[i])) users.set(user, movedSet);
        const { COLOR_0, ...others } = mesh.primitives[i].attributes;
        // The baked colour has the vertex colours in it already.
        if ('unlit' in look && COLOR_0 !== undefined) mesh.primitives[i].attributes = { ...others, _COLOR_0: COLOR_0 };
      }
      const slot = glb.add('meshes', mesh, taken.has(source) ? undefined : source);
      taken.add(source);
      return slot;
    });
    if (copies.length === 1) definition.mesh = copies[0];
    if (copies.length < 2) continue;
    // Each instance has its own texels, and so becomes a node of its own.
    const { weights, extensions: { [INSTANCING]: _, ...extensions } = {} } = definition;
    const children = instancesOf(node, copies.length).map((pose, i) =>
      glb.add('nodes', { ...pose, mesh: copies[i], weights }),
    );
    Object.assign(definition, {
      mesh: undefined,
      weights: undefined,
      children: [...(definition.children ?? []), ...children],
    });
    definition.extensions = Object.keys(extensions).length > 0 ? extensions : undefined;
  }

  dress(glb, look, users);
  for (const name of [DRACO, INSTANCING, ...LOOK_EXTENSIONS]) glb.declare(name);
  return glb.encode();
}
