import type { Accessor, Node, Primitive, Skin } from '@gltf-transform/core';
import {
  type Geometry,
  type Mat4,
  type Material,
  type Mesh,
  multiplyMatrices,
  perChannel,
  type ReadonlyVec,
  saturate,
} from '@lambent/math';
import { checkGeometry, checkVector, label, needsTangents, tangentMapOf } from '@lambent/math/internal';
import { entryOf } from '../../entry';
import type { GltfFile } from './document';
import { hasTriangles, readGeometry } from './geometry';
import { readInstances } from './instances';
import { type MaterialAndLightmap, readMaterials } from './materials';
import { applySkin, readSkeleton, type Skeleton } from './skin';
import { withTangents } from './tangents';

/** The meshes that came from each node's primitives, with one for each instance. */
export type Placements = Map<Node, Map<Primitive, Mesh[]>>;

function drawnPrimitives(node: Node): Primitive[] {
  const primitives = node.getMesh()?.listPrimitives() ?? [];
  return primitives.filter((primitive) => hasTriangles(primitive) && primitive.getAttribute('POSITION'));
}

/** Returns a function that multiplies a material by linear RGBA. Equal colours share a copy. */
function materialTinter(material: Material): (color: ReadonlyVec) => Material {
  const { baseColor = [1, 1, 1], opacity = 1 } = material;
  const copies = new Map<string, Material>();
  return (color) =>
    entryOf(copies, String(color), () => ({
      ...material,
      baseColor: perChannel((c) => baseColor[c] * Math.max(color[c], 0)),
      opacity: opacity * saturate(color[3]),
    }));
}

/** Converts the meshes on nodes. Primitives of the same accessors, in one pose, share their geometry. */
export async function readMeshes(file: GltfFile, nodes: Node[], world: Map<Node, Mat4>): Promise<Placements> {
  const materials = await readMaterials(
    file,
    new Set(nodes.flatMap(drawnPrimitives).map((primitive) => primitive.getMaterial())),
  );
  const shared = new Map<string, Promise<Geometry>>();
  const numbers = new Map(
    file.document
      .getRoot()
      .listAccessors()
      .map((accessor, index) => [accessor, index]),
  );
  const keyOf = (primitive: Primitive, ...rest: unknown[]): string => {
    const lists = [primitive, ...primitive.listTargets()].map((owner) =>
      owner.listSemantics().map((semantic) => [semantic, numbers.get(owner.getAttribute(semantic) as Accessor)]),
    );
    return JSON.stringify([primitive.getMode(), numbers.get(primitive.getIndices() as Accessor), lists, rest]);
  };
  const skeletons = new Map<Skin, Skeleton>();

  const placements: Placements = new Map();
  for (const node of nodes) {
    const primitives = drawnPrimitives(node);
    if (primitives.length === 0) continue;
    const name = node.getName() || node.getMesh()?.getName() || undefined;
    const ownWeights = node.getWeights().length > 0;
    const weights = ownWeights ? node.getWeights() : (node.getMesh()?.getWeights() ?? []);
    const instances = readInstances(node);
    const placed = new Map<Primitive, Mesh[]>();
    placements.set(node, placed);

    for (const primitive of primitives) {
      const { material, lightmap, offsetAttribute } = materials.get(primitive.getMaterial()) as MaterialAndLightmap;
      const skin = primitive.getAttribute('JOINTS_0') && node.getSkin();
      const skeleton = skin && entryOf(skeletons, skin, () => readSkeleton(skin, world));
      const tangentSet = needsTangents(material) && (tangentMapOf(material)?.uvSet ?? 0);
      const pose = async (): Promise<Geometry> => {
        const { geometry, vertices } = readGeometry(primitive, weights);
        checkGeometry(geometry, name);
        if (skeleton) applySkin(geometry, primitive, vertices, skeleton);
        return tangentSet === false ? geometry : withTangents(geometry, tangentSet);
      };
      const geometry = await (skeleton || ownWeights
        ? pose()
        : entryOf(shared, keyOf(primitive, weights, tangentSet), pose));
      // A skinned mesh follows its joints and ignores its own node.
      const matrix = skeleton?.matrix ?? (world.get(node) as Mat4);
      const tint = materialTinter(material);
      const meshLabel = label('mesh', name);
      const offsets = instances?.lightmapOffsets(offsetAttribute);
      const place = (_: unknown, i: number): Mesh => ({
        name,
        geometry,
        material: instances?.colorOf ? tint(checkVector(`${meshLabel}: colour`, instances.colorOf(i), 4)) : material,
        lightmap: lightmap && offsets ? { ...lightmap, offset: [offsets[2 * i], offsets[2 * i + 1]] } : lightmap,
        matrix: checkVector(
          `${meshLabel}: matrix`,
          instances ? multiplyMatrices(matrix, instances.matrixOf(i)) : matrix,
          16,
        ).slice(),
      });
      placed.set(primitive, Array.from({ length: instances?.count ?? 1 }, place));
    }
  }
  return placements;
}
