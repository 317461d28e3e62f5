import type { Node, Primitive, Skin } from '@gltf-transform/core';
import {
  checkGeometry,
  checkVector,
  type Geometry,
  identity,
  label,
  type Mat4,
  type Mesh,
  multiplyMatrices,
} from '@lambent/math';
import { readFloats } from './accessors';
import type { GltfFile } from './document';
import { hasTriangles, readGeometry } from './geometry';
import { materialReader } from './materials';
import { instanceMatrices } from './nodes';
import { applySkin } from './skin';
import { withTangents } from './tangents';

function jointMatrices(skin: Skin, world: Map<Node, Mat4>): Mat4[] {
  const accessor = skin.getInverseBindMatrices();
  const inverseBinds = accessor && readFloats(accessor);
  return skin
    .listJoints()
    .map((joint, i) =>
      multiplyMatrices(world.get(joint) as Mat4, inverseBinds?.subarray(i * 16, i * 16 + 16) ?? identity()),
    );
}

/** Where in the file a mesh comes from. */
export interface MeshOrigin {
  node: Node;
  primitive: Primitive;
  instance: number;
}

/** Converts the meshes on nodes. Nodes that show one primitive in one pose share its geometry. */
export function meshReader(file: GltfFile, world: Map<Node, Mat4>): (node: Node) => Promise<[Mesh, MeshOrigin][]> {
  const readMaterial = materialReader(file);
  const shared = new Map<Primitive, Promise<{ geometry: Geometry }>>();

  async function pose(
    node: Node,
    primitive: Primitive,
    name: string | undefined,
  ): Promise<{ geometry: Geometry; matrix?: Mat4 }> {
    const weights = node.getWeights().length > 0 ? node.getWeights() : (node.getMesh()?.getWeights() ?? []);
    const geometry = readGeometry(primitive, weights);
    checkGeometry(geometry, name);
    const skin = primitive.getAttribute('JOINTS_0') && node.getSkin();
    const matrix = skin ? applySkin(geometry, primitive, jointMatrices(skin, world)) : undefined;
    const { normalMap } = await readMaterial(primitive.getMaterial());
    return { geometry: normalMap ? await withTangents(geometry, normalMap.uvSet ?? 0) : geometry, matrix };
  }

  async function readPrimitive(node: Node, primitive: Primitive): Promise<[Mesh, MeshOrigin][]> {
    const name = node.getName() || node.getMesh()?.getName() || undefined;
    const ownPose = node.getSkin() || node.getWeights().length > 0;
    const posing: ReturnType<typeof pose> = (!ownPose && shared.get(primitive)) || pose(node, primitive, name);
    if (!ownPose) shared.set(primitive, posing);
    // A skinned mesh follows its joints and ignores its own node.
    const { geometry, matrix = world.get(node) as Mat4 } = await posing;
    const material = await readMaterial(primitive.getMaterial());
    return instanceMatrices(node, matrix).map((placed, instance) => [
      { name, geometry, material, matrix: [...checkVector(`${label('mesh', name)}: matrix`, placed, 16)] },
      { node, primitive, instance },
    ]);
  }

  return async (node) => {
    const drawn = node
      .getMesh()
      ?.listPrimitives()
      .filter((primitive) => hasTriangles(primitive) && primitive.getAttribute('POSITION'));
    return (await Promise.all((drawn ?? []).map((primitive) => readPrimitive(node, primitive)))).flat();
  };
}
