import { compose, type Deformation, type Mat4, type Mesh, multiplyMatrices, type Rig } from '@lambent/math';
import { checkOptionNames, checkVector, refusal } from '@lambent/math/internal';
import { entryOf } from '../entry';
import { choiceOf } from '../io/errors';
import type { Scene } from '../scene/scene';
import { carry } from './placement';
import { poseSkin } from './skin';
import type { NodePose, SceneNode, Skin } from './types';

const TRANSFORM_SIZES = { translation: 3, rotation: 4, scale: 3 } as const;

/** The nodes of each scene that have a skin, so that moving one node does not look through them all. */
const skinnedNodes = new WeakMap<SceneNode[], SceneNode[]>();

/** A node and all below it, each after its parent. */
function subtreeOf(root: SceneNode): SceneNode[] {
  const nodes = [root];
  for (const { children } of nodes) for (const child of children) nodes.push(child);
  return nodes;
}

const isSkinned = ({ rigs, skin }: SceneNode, mesh: Mesh): boolean => Boolean(skin && rigs?.get(mesh)?.influences);

function move(root: SceneNode, moved: Set<SceneNode>): void {
  for (const node of subtreeOf(root)) {
    const { parent, localMatrix, matrix: from } = node;
    node.matrix = parent ? multiplyMatrices(parent.matrix, localMatrix) : localMatrix;
    // A skinned mesh follows its joints and ignores its own node.
    for (const mesh of node.meshes) if (!isSkinned(node, mesh)) carry(mesh, from, node.matrix);
    for (const item of [...node.lights, ...node.cameras]) carry(item, from, node.matrix);
    moved.add(node);
  }
}

/** A mesh keeps its `deformation` object, as the renderer keeps a buffer for each. Instances share theirs. */
function deformMeshes(node: SceneNode, skins: Map<Skin, { from: Mat4; joints: Mat4[] }>): void {
  const { skin, weights, rigs = [] } = node;
  const pose =
    skin &&
    entryOf(skins, skin, () => {
      const [from, { matrix, joints }] = [skin.matrix, poseSkin(skin)];
      skin.matrix = matrix;
      return { from, joints };
    });
  const made = new Map<Rig, Deformation>();
  for (const [mesh, rig] of rigs) {
    mesh.deformation ??= entryOf(made, rig, () => ({ rig }));
    Object.assign(mesh.deformation, { joints: pose?.joints, weights });
    if (skin && pose && isSkinned(node, mesh)) carry(mesh, pose.from, skin.matrix, true);
  }
}

/** Changes the scene's lists in place, so that any other scene that shares them follows. */
function showAndHide({ meshes, lights }: Scene, roots: SceneNode[]): void {
  const subtrees = roots.flatMap(subtreeOf);
  const before = new Map(subtrees.map((node) => [node, node.shown]));
  for (const node of subtrees) node.shown = node.visible && (node.parent?.shown ?? true);
  const changed = [...before].flatMap(([node, shown]) => (node.shown === shown ? [] : node));
  const update = <Item>(list: Item[], itemsOf: (node: SceneNode) => Item[]): void => {
    const own = new Set(changed.flatMap(itemsOf));
    const kept = [...list.filter((item) => !own.has(item)), ...changed.filter(({ shown }) => shown).flatMap(itemsOf)];
    list.length = 0;
    for (const item of kept) list.push(item);
  };
  update(meshes, (node) => node.meshes);
  update(lights, (node) => node.lights);
}

/** Gives nodes new values, which are not checked, and brings all that follows them up to date. */
export function poseNodes(scene: Scene, changes: Map<SceneNode, Partial<NodePose>>): void {
  const toggled: SceneNode[] = [];
  const [placed, bent, moved] = [new Set<SceneNode>(), new Set<SceneNode>(), new Set<SceneNode>()];
  for (const [node, change] of changes) {
    const { translation, rotation, scale, weights, visible = node.visible } = change;
    if (visible !== node.visible) toggled.push(node);
    Object.assign(node, change);
    if (weights) bent.add(node);
    if (!(translation ?? rotation ?? scale)) continue;
    node.localMatrix = compose(node.translation, node.rotation, node.scale);
    placed.add(node);
  }
  for (const node of placed) if (!moved.has(node)) move(node, moved);
  const { nodes = [] } = scene;
  for (const node of entryOf(skinnedNodes, nodes, () => nodes.filter(({ skin }) => skin)))
    if (node.skin?.joints.some((joint) => moved.has(joint))) bent.add(node);
  const skins = new Map();
  for (const node of bent) deformMeshes(node, skins);
  if (toggled.length > 0) showAndHide(scene, toggled);
}

/** The first node of a loaded scene that has this name. If none has, it throws a RangeError that lists the names. */
export function findNode({ nodes = [] }: Pick<Scene, 'nodes'>, name: string): SceneNode {
  const wanted = String(name).normalize();
  const found = nodes.find((node) => node.name?.normalize() === wanted);
  if (found) return found;
  const names = [...new Set(nodes.flatMap((node) => node.name ?? []))];
  throw new RangeError(`The scene has no node ${JSON.stringify(name)}. ${choiceOf(names)}`);
}

/**
 * Moves, turns, scales, morphs, hides or shows a node. Its meshes, lights and cameras follow at once, as do its children
 * and the skins that it is a joint of.
 *
 * @example
 * updateNode(scene, findNode(scene, 'Door'), { rotation: axisAngle([0, 1, 0], Math.PI / 2) });
 */
export function updateNode(scene: Scene, node: SceneNode, changes: Partial<NodePose>): void {
  if (!node?.children) throw refusal('updateNode: node', node, "one of the scene's nodes, such as findNode returns");
  checkOptionNames('updateNode', changes, ['translation', 'rotation', 'scale', 'visible', 'weights']);
  const checked: Partial<NodePose> = changes.visible === undefined ? {} : { visible: Boolean(changes.visible) };
  for (const [name, size] of Object.entries({ ...TRANSFORM_SIZES, weights: node.weights.length })) {
    const value = changes[name as 'weights'];
    if (value !== undefined) checked[name as 'weights'] = Array.from(checkVector(`updateNode: ${name}`, value, size));
  }
  if (checked.rotation && Math.abs(Math.hypot(...checked.rotation) - 1) > 0.01)
    throw refusal('updateNode: rotation', checked.rotation, 'a unit quaternion, such as axisAngle makes');
  poseNodes(scene, new Map([[node, checked]]));
}
