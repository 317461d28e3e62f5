// Which accessors and buffer views a file still refers to, so that the rest of the old geometry can go.

import type { GLTF } from '@gltf-transform/core';
import { instanceAccessors } from '../gltf/instances';
import { extensionsIn, propertiesIn } from '../gltf/json';
import type { GlbEditor } from './glb';

export const DRACO = 'KHR_draco_mesh_compression';
export const OUTLINE = 'CESIUM_primitive_outline';

/** Extensions that refer to no geometry, or whose references are followed here. */
const UNDERSTOOD =
  /^(KHR|EXT|MOZ)_(materials_|texture_|lights_|node_|xmp|animation_pointer|lightmap|meshopt_|draco_|mesh_gpu_instancing|(mesh|instance)_features)|^LAMBENT_|^CESIUM_primitive_outline$/;

export function outlineOf({ extensions }: GLTF.IMeshPrimitive): number | undefined {
  return (extensions?.[OUTLINE] as { indices?: number } | undefined)?.indices;
}

function accessorsOf(primitive: GLTF.IMeshPrimitive): number[] {
  const { attributes, indices, targets = [] } = primitive;
  return [...Object.values(attributes), ...targets.flatMap(Object.values), indices, outlineOf(primitive)].filter(
    (index) => index !== undefined,
  );
}

function dracoViewOf({ extensions }: GLTF.IMeshPrimitive): number[] | number {
  return (extensions?.[DRACO] as { bufferView: number } | undefined)?.bufferView ?? [];
}

/**
 * Any number in another extension may be a reference: to a buffer view if its name says so, and else to an accessor.
 */
function possibleReferences(json: GLTF.IGLTF): { accessors: number[]; views: number[] } {
  const [accessors, views] = [new Set<number>(), new Set<number>()];
  for (const [name, extension] of extensionsIn(json)) {
    if (UNDERSTOOD.test(name)) continue;
    for (const [key, value] of propertiesIn([extension])) {
      if (typeof value === 'number') (/view$/i.test(key) ? views : accessors).add(value);
    }
  }
  return { accessors: [...accessors], views: [...views] };
}

/** Frees what the file's primitives and instanced nodes read, except for those that are kept and what else reads it. */
export function releaseGeometry(glb: GlbEditor, keptPrimitives: GLTF.IMeshPrimitive[], keptNodes: GLTF.INode[]): void {
  const { meshes = [], animations = [], skins = [], nodes = [] } = glb.json;
  const primitives = meshes.flatMap((mesh) => mesh.primitives);
  const possible = possibleReferences(glb.json);
  const used = new Set([
    ...keptPrimitives.flatMap(accessorsOf),
    ...keptNodes.flatMap(instanceAccessors),
    ...animations.flatMap(({ samplers }) => samplers.flatMap(({ input, output }) => [input, output])),
    ...skins.map((skin) => skin.inverseBindMatrices),
    ...possible.accessors,
  ]);
  const geometry = [...primitives.flatMap(accessorsOf), ...nodes.flatMap(instanceAccessors)];
  glb.release(
    new Set(geometry.filter((index) => !used.has(index))),
    primitives.flatMap(dracoViewOf),
    new Set([...keptPrimitives.flatMap(dracoViewOf), ...possible.views]),
  );
}
