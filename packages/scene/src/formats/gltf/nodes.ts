// The node tree.

import type { GLTF, Skin as GltfSkin, Node } from '@gltf-transform/core';
import type { Visibility } from '@gltf-transform/extensions';
import { identity, multiplyMatrices } from '@lambent/math';
import { entryOf } from '../../entry';
import { poseSkin } from '../../nodes/skin';
import type { SceneNode, Skin } from '../../nodes/types';
import { readFloats } from './accessors';
import type { GltfFile } from './document';

/** A node in its three forms: the file's JSON, glTF-Transform's, and the scene's. */
export interface FileNode {
  definition: GLTF.INode;
  source: Node;
  node: SceneNode;
}

function readNode(source: Node, definition: GLTF.INode): SceneNode {
  // glTF-Transform splits a stored matrix into translation, rotation and scale, which loses shear and zero scale.
  const localMatrix = [...(definition.matrix ?? source.getMatrix())];
  const [rotation, mesh] = [source.getRotation(), source.getMesh()];
  const weights = source.getWeights().length > 0 ? source.getWeights() : (mesh?.getWeights() ?? []);
  return {
    name: source.getName() || undefined,
    children: [],
    translation: [...source.getTranslation()],
    rotation: rotation.every(Number.isFinite) ? [...rotation] : [0, 0, 0, 1],
    scale: [...source.getScale()],
    weights: Array.from(mesh?.listPrimitives()[0]?.listTargets() ?? [], (_, i) => weights[i] ?? 0),
    visible: source.getExtension<Visibility>('KHR_node_visibility')?.getVisible() ?? true,
    shown: false,
    localMatrix,
    matrix: localMatrix,
    extras: source.getExtras(),
    meshes: [],
    lights: [],
    cameras: [],
  };
}

function readSkin(source: GltfSkin, nodeOf: (source: Node) => SceneNode): Skin {
  const accessor = source.getInverseBindMatrices();
  const values = accessor && readFloats(accessor);
  const joints = source.listJoints().map(nodeOf);
  const inverseBinds = joints.map((_, i) => (values ? Array.from(values.subarray(16 * i, 16 * i + 16)) : identity()));
  return { joints, inverseBinds, matrix: poseSkin({ joints, inverseBinds }).matrix };
}

/** All of a file's nodes in its own order, and those of its default scene depth first. Nothing hangs on them yet. */
export function readNodes({ document, json }: GltfFile): { all: FileNode[]; inScene: FileNode[] } {
  const root = document.getRoot();
  const all = root.listNodes().map((source, i): FileNode => {
    const definition = json.nodes?.[i] as GLTF.INode;
    return { definition, source, node: readNode(source, definition) };
  });
  const bySource = new Map(all.map((entry) => [entry.source, entry]));
  const entryFor = (source: Node): FileNode => bySource.get(source) as FileNode;
  const tops = all.filter(({ source }) => !source.getParentNode());
  const pending = [...tops];
  for (const { source, node: parent } of pending) {
    for (const child of source.listChildren().map(entryFor)) {
      Object.assign(child.node, { parent, matrix: multiplyMatrices(parent.matrix, child.node.localMatrix) });
      parent.children.push(child.node);
      pending.push(child);
    }
  }

  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const stack = (scene?.listChildren().map(entryFor) ?? tops).toReversed();
  const inScene: FileNode[] = [];
  const skins = new Map<GltfSkin, Skin>();
  for (let next = stack.pop(); next; next = stack.pop()) {
    const { source, node } = next;
    node.shown = node.visible && (node.parent?.shown ?? true);
    const skin = source.getSkin();
    if (skin) node.skin = entryOf(skins, skin, () => readSkin(skin, (joint) => entryFor(joint).node));
    inScene.push(next);
    for (const child of source.listChildren().reverse()) stack.push(entryFor(child));
  }
  return { all, inScene };
}
