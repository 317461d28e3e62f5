// Finds the nodes that a file's animations move.

import type { GLTF, Node } from '@gltf-transform/core';
import { readFloats } from '../gltf/accessors';
import { pointerOf } from '../gltf/animations';
import type { GltfFile } from '../gltf/document';

const POSE = /^\/nodes\/(\d+)\/(translation|rotation|scale)$/;

/** Values that differ by less than this share are one value, rounded. */
const ROUNDING = 1e-5;

/** The nodes whose pose changes, and all their children. Exporters also write channels that hold still, which do not count. */
export function movedNodes({ json, document }: GltfFile): Set<Node> {
  const [nodes, accessors] = [document.getRoot().listNodes(), document.getRoot().listAccessors()];
  const changes = ({ output, interpolation }: GLTF.IAnimationSampler): boolean => {
    const [values, size] = [readFloats(accessors[output]), accessors[output].getElementSize()];
    // A cubic key is a tangent, a value and a tangent.
    const stride = interpolation === 'CUBICSPLINE' ? 3 * size : size;
    return values.some((value, i) => Math.abs(value - values[i % stride]) > ROUNDING * Math.max(Math.abs(value), 1));
  };
  const moved = new Set<Node>();
  for (const { channels, samplers } of json.animations ?? []) {
    for (const channel of channels) {
      const node = nodes[Number(pointerOf(channel).match(POSE)?.[1])];
      if (node && samplers[channel.sampler] && !moved.has(node) && changes(samplers[channel.sampler])) moved.add(node);
    }
  }
  for (const node of moved) for (const child of node.listChildren()) moved.add(child);
  return moved;
}
