// A glTF file's JSON, as each engine's loader has it.

import type { ReadonlyMat4 } from '@lambent/math';

export interface Extended {
  extensions?: Record<string, unknown>;
}

export interface GltfNode extends Extended {
  name?: string;
  children?: number[];
  matrix?: ReadonlyMat4;
  translation?: number[];
  rotation?: number[];
  scale?: number[];
}

/** What the adapters read of a file's JSON. */
export interface Gltf extends Extended {
  scene?: number;
  scenes?: { nodes?: number[] }[];
  nodes?: GltfNode[];
  meshes?: { primitives: (Extended & { attributes: Record<string, number> })[] }[];
  materials?: Extended[];
  textures?: Extended[];
}

/** Renames an attribute wherever a primitive lists it, for an engine that loads only the standard ones. */
export function renameAttribute({ meshes = [] }: Gltf, from: string, to: string): void {
  for (const primitive of meshes.flatMap(({ primitives }) => primitives)) {
    const draco = primitive.extensions?.KHR_draco_mesh_compression as typeof primitive | undefined;
    for (const { attributes } of [primitive, draco ?? primitive]) {
      if (from in attributes) attributes[to] = attributes[from];
      delete attributes[from];
    }
  }
}
