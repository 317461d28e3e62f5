import type { Accessor, Material as GltfMaterial, Node, Primitive } from '@gltf-transform/core';
import { deform, type Geometry, invert, type Material, type Mesh, multiplyMatrices, type Rig } from '@lambent/math';
import { checkGeometry, checkVector, label, needsTangents, tangentMapOf } from '@lambent/math/internal';
import { entryOf } from '../../entry';
import { keepOffset } from '../../nodes/placement';
import { poseSkin } from '../../nodes/skin';
import type { AnimatedItem } from '../../nodes/types';
import type { GltfFile } from './document';
import { hasTriangles } from './geometry';
import { readInstances } from './instances';
import { type MaterialAndLightmap, readMaterials, tinted } from './materials';
import type { FileNode } from './nodes';
import { morphsExtras, type RigOptions, readRig } from './rig';

/** The meshes that came from each node's primitives, with one for each instance. */
export type Placements = Map<Node, Map<Primitive, Mesh[]>>;

/** The materials that were made from each of the file's. */
export type MadeMaterials = Map<GltfMaterial | null, AnimatedItem['targets']>;

function drawnPrimitives({ source }: FileNode): Primitive[] {
  const primitives = source.getMesh()?.listPrimitives() ?? [];
  return primitives.filter((primitive) => hasTriangles(primitive) && primitive.getAttribute('POSITION'));
}

/** Returns what reads a primitive's rig. Primitives of the same accessors share theirs. */
function rigReader({ document }: GltfFile): (primitive: Primitive, options: RigOptions) => Promise<Rig> {
  const rigs = new Map<string, Promise<Rig>>();
  const accessors = document.getRoot().listAccessors();
  const numbers = new Map(accessors.map((accessor, index) => [accessor, index]));
  return (primitive, options) => {
    const lists = [primitive, ...primitive.listTargets()].map((owner) =>
      owner.listSemantics().map((semantic) => [semantic, numbers.get(owner.getAttribute(semantic) as Accessor)]),
    );
    const choices = [options.skinned, options.tangentSet, morphsExtras(primitive) && options.weights];
    const key = JSON.stringify([primitive.getMode(), numbers.get(primitive.getIndices() as Accessor), lists, choices]);
    return entryOf(rigs, key, () => readRig(primitive, options));
  };
}

/** Returns what gives a rig's geometry in a node's pose. Nodes with no skin and the same weights share that. */
function poser(): (rig: Rig, entry: FileNode, name?: string) => Geometry {
  const morphed = new Map<Rig, Map<string, Geometry>>();
  return (rig, { node: { skin, weights } }, name) => {
    const pose = (): Geometry => {
      const geometry = deform({ rig, weights, joints: skin && poseSkin(skin).joints }, label('mesh', name));
      checkGeometry(geometry, name);
      return geometry;
    };
    if (rig.influences) return pose();
    if (!weights.some(Boolean)) return rig.geometry;
    return entryOf(
      entryOf(morphed, rig, () => new Map()),
      String(weights),
      pose,
    );
  };
}

/** Converts the meshes on nodes, and hangs them there. */
export async function readMeshes(
  file: GltfFile,
  nodes: FileNode[],
): Promise<{ placements: Placements; made: MadeMaterials }> {
  const materials = await readMaterials(
    file,
    new Set(nodes.flatMap(drawnPrimitives).map((primitive) => primitive.getMaterial())),
  );
  const made: MadeMaterials = new Map([...materials].map(([source, { material }]) => [source, [[material]]]));
  const [rigOf, geometryOf] = [rigReader(file), poser()];
  const placements: Placements = new Map();
  for (const entry of nodes) {
    const { source, node } = entry;
    const primitives = drawnPrimitives(entry);
    if (primitives.length === 0) continue;
    const name = node.name ?? (source.getMesh()?.getName() || undefined);
    const meshLabel = label('mesh', name);
    const instances = readInstances(source);
    const placed = new Map<Primitive, Mesh[]>();
    placements.set(source, placed);

    for (const primitive of primitives) {
      const { material, lightmap, offsetAttribute } = materials.get(primitive.getMaterial()) as MaterialAndLightmap;
      const tangentSet = needsTangents(material) && (tangentMapOf(material)?.uvSet ?? 0);
      const rig = await rigOf(primitive, { name, skinned: Boolean(node.skin), tangentSet, weights: node.weights });
      const geometry = geometryOf(rig, entry, name);
      const { matrix } = (rig.influences && node.skin) || node;
      const isFlattened = instances && !invert(matrix);
      const copies = new Map<string, Material>();
      const materialOf = (i: number): Material => {
        const color = instances?.colorOf && checkVector(`${meshLabel}: colour`, instances.colorOf(i), 4);
        if (!color) return material;
        return entryOf(copies, String(color), () => {
          const copy = { ...material, ...tinted(material, color) };
          made.get(primitive.getMaterial())?.push([copy, color]);
          return copy;
        });
      };
      const offsets = instances?.lightmapOffsets(offsetAttribute);
      const place = (_: unknown, i: number): Mesh => {
        const own = instances ? multiplyMatrices(matrix, instances.matrixOf(i)) : matrix;
        const mesh: Mesh = {
          name,
          geometry,
          material: materialOf(i),
          lightmap: lightmap && offsets ? { ...lightmap, offset: [offsets[2 * i], offsets[2 * i + 1]] } : lightmap,
          matrix: checkVector(`${meshLabel}: matrix`, own, 16).slice(),
        };
        if (isFlattened) keepOffset(mesh, instances.matrixOf(i));
        if (rig.influences || rig.targets) node.rigs = (node.rigs ?? new Map()).set(mesh, rig);
        node.meshes.push(mesh);
        return mesh;
      };
      placed.set(primitive, Array.from({ length: instances?.count ?? 1 }, place));
    }
  }
  return { placements, made };
}
