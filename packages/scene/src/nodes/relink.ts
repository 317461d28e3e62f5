import type { Light, Mesh } from '@lambent/math';
import { entryOf } from '../entry';
import type { Scene } from '../scene/scene';
import type { AnimatedItem, NodeTrack, PointerTrack, SceneNode, Skin } from './types';

/** Copies of a scene's nodes and animations, for a copy of the scene in which these meshes and lights are replaced. */
export function relink(
  { nodes, animations }: Scene,
  meshes: ReadonlyMap<Mesh, Mesh[]>,
  lights: ReadonlyMap<Light, Light> = new Map(),
): Pick<Scene, 'nodes' | 'animations'> {
  if (!nodes) return {};
  const copies = new Map(nodes.map((node) => [node, { ...node }]));
  const copyOf = (node: SceneNode): SceneNode => copies.get(node) ?? node;
  const skins = new Map<Skin, Skin>();
  for (const copy of copies.values()) {
    const { parent, skin, rigs } = copy;
    copy.parent = parent && copyOf(parent);
    copy.children = copy.children.map(copyOf);
    copy.meshes = copy.meshes.flatMap((mesh) => meshes.get(mesh) ?? mesh);
    copy.lights = copy.lights.map((light) => lights.get(light) ?? light);
    copy.skin = skin && entryOf(skins, skin, () => ({ ...skin, joints: skin.joints.map(copyOf) }));
    // A rig does not fit the vertices of a mesh that has been unwrapped.
    copy.rigs = rigs && new Map([...rigs].filter(([mesh]) => !meshes.has(mesh)));
  }

  const successors = new Map<object, Set<object>>([...lights].map(([old, light]) => [old, new Set([light])]));
  for (const [{ material }, parts] of meshes)
    for (const part of parts) entryOf(successors, material, () => new Set([material])).add(part.material);
  const items = new Map<AnimatedItem, AnimatedItem>();
  const copyItem = ({ kind, definition, targets }: AnimatedItem): AnimatedItem => ({
    kind,
    definition: structuredClone(definition),
    targets: targets.flatMap(([old, tint]) => [...(successors.get(old) ?? [old])].map((own) => [own, tint] as const)),
  });
  const copyTrack = (track: NodeTrack | PointerTrack): NodeTrack | PointerTrack =>
    'node' in track
      ? { ...track, node: copyOf(track.node) }
      : { ...track, item: entryOf(items, track.item, () => copyItem(track.item)) };
  return {
    nodes: [...copies.values()],
    animations: animations?.map((animation) => ({ ...animation, tracks: animation.tracks.map(copyTrack) })),
  };
}
