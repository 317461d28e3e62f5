// The copies of a mesh that EXT_mesh_gpu_instancing places.

import type { Accessor, GLTF, Node } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { compose, type Mat4, type ReadonlyVec } from '@lambent/math';
import { OFFSET_ATTRIBUTE } from '../lightmap';
import { elementsOf, readFloats } from './accessors';

export const INSTANCING = 'EXT_mesh_gpu_instancing';

/**
 * This attribute is not in the specification: gltfpack writes it, and three.js and Babylon.js multiply the base
 * colour by it.
 */
const COLOR = '_COLOR_0';

export interface Instances {
  count: number;
  /** The matrix from an instance's space to its node's. */
  matrixOf(instance: number): Mat4;
  /** Linear RGBA, if the instances have colours. */
  colorOf?: (instance: number) => ReadonlyVec;
  /** The u and v of each in an attribute, if there is one of that name. */
  lightmapOffsets(attribute?: string): Float32Array | undefined;
  /** The attributes that have no meaning here, by name. */
  others: [semantic: string, accessor: Accessor][];
}

export function instanceAccessors({ extensions }: GLTF.INode): number[] {
  return Object.values(
    (extensions?.[INSTANCING] as { attributes: Record<string, number> } | undefined)?.attributes ?? {},
  );
}

export function readInstances(node: Node): Instances | undefined {
  const instancing = node.getExtension<InstancedMesh>(INSTANCING);
  if (!instancing) return undefined;
  const others = new Map(instancing.listSemantics().map((name) => [name, instancing.getAttribute(name) as Accessor]));
  const [first] = others.values();
  const take = (semantic: string, size: number): ((instance: number) => ReadonlyVec) | undefined => {
    const accessor = others.get(semantic);
    if (!accessor) return undefined;
    others.delete(semantic);
    const values = readFloats(accessor, size);
    return (i) => values.subarray(i * size, (i + 1) * size);
  };
  const [translation, rotation, scaling] = [take('TRANSLATION', 3), take('ROTATION', 4), take('SCALE', 3)];
  const colorOf = take(COLOR, 4);
  return {
    count: first ? elementsOf(first).count : 1,
    matrixOf: (i) => compose(translation?.(i) ?? [0, 0, 0], rotation?.(i), scaling?.(i)),
    colorOf,
    lightmapOffsets(attribute = '') {
      const accessor = others.get(attribute);
      return accessor && readFloats(accessor, 2);
    },
    others: [...others].filter(([name]) => !name.startsWith(OFFSET_ATTRIBUTE)),
  };
}
