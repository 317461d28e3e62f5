// A small file can describe a vast scene. These limits are checked on its JSON, before any of the scene is made.

import { Accessor, type GLTF } from '@gltf-transform/core';
import { MAX_LIGHTS, MAX_TRIANGLES } from '@lambent/math';
import { InputError } from '../errors';

const MAX_PLACED_MESHES = 1_000_000;
const MAX_NODE_DEPTH = 32_768;
const MAX_DECODED_BYTES = 2 ** 31;
const TRIANGLES = 4;

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit)
    throw new InputError(`it has ${count} ${what}, and the limit is ${limit}. Simplify it or split it.`);
}

const sumOf = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

/** `depth` is that of the deepest node. */
export function checkLimits(
  { accessors = [], bufferViews = [], meshes = [], nodes = [] }: GLTF.IGLTF,
  depth: number,
): void {
  checkLimit(depth, MAX_NODE_DEPTH, 'levels of nodes');
  checkLimit(
    sumOf(nodes, ({ extensions }) => (extensions?.KHR_lights_punctual ? 1 : 0)),
    MAX_LIGHTS,
    'lights',
  );

  const triangles = meshes.map(({ primitives }) =>
    sumOf(primitives, ({ attributes, indices = attributes.POSITION, mode = TRIANGLES }) => {
      const corners = accessors[indices]?.count ?? 0;
      return mode < TRIANGLES ? 0 : mode === TRIANGLES ? Math.floor(corners / 3) : corners;
    }),
  );
  const overCopies = (value: (mesh: number) => number): number =>
    sumOf(nodes, ({ mesh, extensions }) => {
      const instancing = extensions?.EXT_mesh_gpu_instancing as { attributes: Record<string, number> } | undefined;
      const copies = Math.max(1, ...Object.values(instancing?.attributes ?? {}).map((index) => accessors[index].count));
      return mesh === undefined ? 0 : copies * value(mesh);
    });
  checkLimit(
    overCopies((mesh) => triangles[mesh]),
    MAX_TRIANGLES,
    'triangles, counting instances',
  );
  checkLimit(
    overCopies((mesh) => meshes[mesh].primitives.length),
    MAX_PLACED_MESHES,
    'meshes, counting instances',
  );

  // Each primitive gets its own copy of its attributes, as floats.
  const floatBytes = ({ count, type }: GLTF.IAccessor): number => 4 * count * Accessor.getElementSize(type);
  const copied = meshes.flatMap(({ primitives }) => primitives.flatMap(({ attributes }) => Object.values(attributes)));
  const unpacked = sumOf(bufferViews, ({ extensions }) => {
    const packed = extensions?.EXT_meshopt_compression as { count: number; byteStride: number } | undefined;
    return packed ? packed.count * packed.byteStride : 0;
  });
  const bytes = Math.max(
    sumOf(accessors, floatBytes),
    sumOf(copied, (index) => floatBytes(accessors[index])),
    unpacked,
  );
  checkLimit(bytes, MAX_DECODED_BYTES, 'bytes of vertices and animations, once decoded');
}
