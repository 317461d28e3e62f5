// The node tree: world matrices, and the lights and cameras that hang on it.

import type { Node } from '@gltf-transform/core';
import type { Light as GltfLight, Visibility } from '@gltf-transform/extensions';
import {
  type Camera,
  type Light,
  length,
  type Mat4,
  multiplyMatrices,
  normalize,
  transformDirection,
  type Vec3,
} from '@lambent/math';
import type { GltfFile } from './document';

/** World matrices of all the file's nodes. */
export function worldMatrices({ document, json }: GltfFile): Map<Node, Mat4> {
  const nodes = document.getRoot().listNodes();
  // glTF-Transform splits a stored matrix into translation, rotation and scale, which loses shear and zero scale.
  const matrices = new Map(nodes.map((node, i): [Node, Mat4] => [node, json.nodes?.[i].matrix ?? node.getMatrix()]));
  const pending = nodes.filter((node) => !node.getParentNode());
  for (const parent of pending) {
    for (const child of parent.listChildren()) {
      matrices.set(child, multiplyMatrices(matrices.get(parent) as Mat4, matrices.get(child) as Mat4));
      pending.push(child);
    }
  }
  return matrices;
}

/** The nodes of the default scene, depth first, each with whether it is shown. */
export function sceneNodes({ document }: GltfFile): { node: Node; visible: boolean }[] {
  const root = document.getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  const tops = scene?.listChildren() ?? root.listNodes().filter((node) => !node.getParentNode());
  const stack = tops.map((node) => ({ node, visible: true })).reverse();
  const ordered = [];
  for (let next = stack.pop(); next; next = stack.pop()) {
    const visible = next.visible && (next.node.getExtension<Visibility>('KHR_node_visibility')?.getVisible() ?? true);
    ordered.push({ node: next.node, visible });
    for (const node of next.node.listChildren().reverse()) stack.push({ node, visible });
  }
  return ordered;
}

export function poseOf(matrix: Mat4): { position: Vec3; direction: Vec3; up: Vec3 } {
  const axis = (local: Vec3): Vec3 => {
    const world = transformDirection(matrix, local);
    return length(world) > 0 ? normalize(world) : local;
  };
  return { position: [matrix[12], matrix[13], matrix[14]], direction: axis([0, 0, -1]), up: axis([0, 1, 0]) };
}

export function readLight(node: Node, matrix: Mat4): Light | undefined {
  const light = node.getExtension<GltfLight>('KHR_lights_punctual');
  if (!light) return undefined;
  const type = light.getType();
  return {
    type,
    name: light.getName() || node.getName() || undefined,
    color: [...light.getColor()],
    intensity: light.getIntensity(),
    ...poseOf(matrix),
    // A range of 0 is not valid glTF, but exporters write it to mean none, as three.js does.
    range: (type !== 'directional' && light.getRange()) || undefined,
    ...(type === 'spot' && {
      innerConeAngle: Math.min(light.getInnerConeAngle(), Math.PI / 2),
      outerConeAngle: Math.min(light.getOuterConeAngle(), Math.PI / 2),
    }),
  };
}

export function readCamera(node: Node, matrix: Mat4, { document, json }: GltfFile): Camera | undefined {
  const camera = node.getCamera();
  if (!camera) return undefined;
  const common = { name: node.getName() || camera.getName() || undefined, ...poseOf(matrix), near: camera.getZNear() };
  if (camera.getType() === 'orthographic') {
    const halfHeight = Math.abs(camera.getYMag());
    return {
      type: 'orthographic',
      ...common,
      far: camera.getZFar(),
      halfHeight,
      aspectRatio: Math.abs(camera.getXMag()) / halfHeight,
    };
  }
  // glTF-Transform reports a far plane of 100 for a camera that has none.
  const far = json.cameras?.[document.getRoot().listCameras().indexOf(camera)].perspective?.zfar;
  return {
    type: 'perspective',
    ...common,
    far,
    fovY: camera.getYFov(),
    aspectRatio: camera.getAspectRatio() ?? undefined,
  };
}
