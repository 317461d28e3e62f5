// A lightmap keeps a node's instances, and gives each its offset in an attribute. Those that differ from the first in
// their page or their charts go to children of the node.

import type { Accessor, GLTF, Node } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { INSTANCING } from '../gltf/instances';
import { valueAt } from '../gltf/json';
import { OFFSET_ATTRIBUTE } from '../lightmap';
import { addFloats, addGathered } from './attributes';
import type { GlbEditor } from './glb';
import { FEATURE_ID, type Features, INSTANCE_FEATURES } from './merged-instances';

/** Adds a child that stands in for some of a node's instances, and whose morphs are animated as that node's are. */
export function addInstanceNode(glb: GlbEditor, parent: number): GLTF.INode {
  const { nodes = [], animations = [] } = glb.json;
  const { name, weights } = nodes[parent];
  const index = glb.add('nodes', { name, weights });
  nodes[parent].children = [...(nodes[parent].children ?? []), index];
  for (const { channels } of animations) {
    for (const channel of [...channels]) {
      const { target } = channel;
      const pointer = String(valueAt(target, ['extensions', 'KHR_animation_pointer', 'pointer']));
      if (target.node === parent && target.path === 'weights')
        channels.push({ ...channel, target: { ...target, node: index } });
      if (!pointer.startsWith(`/nodes/${parent}/weights`)) continue;
      const extensions = { KHR_animation_pointer: { pointer: pointer.replace(/\d+/, String(index)) } };
      channels.push({ ...channel, target: { ...target, extensions } });
    }
  }
  return nodes[index];
}

/**
 * The extensions of a node that shows the `chosen` instances of `source`, whose own are `extensions`. `offsets` has the u
 * and v of each, by attribute.
 */
export function instanceExtensions(
  glb: GlbEditor,
  source: Node,
  extensions: Record<string, unknown>,
  chosen: Uint32Array,
  offsets: Map<string, Float32Array>,
): Record<string, unknown> {
  const instancing = source.getExtension<InstancedMesh>(INSTANCING) as InstancedMesh;
  const attributes: Record<string, number> = {};
  for (const name of instancing.listSemantics().filter((semantic) => !semantic.startsWith(OFFSET_ATTRIBUTE)))
    attributes[name] = addGathered(glb, name, instancing.getAttribute(name) as Accessor, chosen, false);
  for (const [name, values] of offsets) attributes[name] = addFloats(glb, name, values, 'VEC2', chosen.length, false);
  const made = { [INSTANCING]: { ...(extensions[INSTANCING] as object), attributes } };

  const features = extensions[INSTANCE_FEATURES] as Features | undefined;
  if (!features?.featureIds || chosen.every((instance, i) => instance === i))
    return { ...made, ...(features && { [INSTANCE_FEATURES]: features }) };
  // A set that names no attribute is of the instances' own numbers, which have changed.
  const numbers = Object.keys(attributes).filter((name) => name.startsWith(FEATURE_ID)).length;
  attributes[FEATURE_ID + numbers] = addFloats(
    glb,
    FEATURE_ID,
    new Float32Array(chosen),
    'SCALAR',
    chosen.length,
    false,
  );
  const featureIds = features.featureIds.map((set) => ({ attribute: numbers, ...set }));
  return { ...made, [INSTANCE_FEATURES]: { ...features, featureIds } };
}
