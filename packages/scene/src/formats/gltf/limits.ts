// A small file can describe a vast scene. These limits are checked on its JSON, before any of the scene is made.

import { Accessor, type GLTF } from '@gltf-transform/core';
import { MAX_LIGHTS, MAX_TRIANGLES } from '@lambent/math';
import { InputError } from '../../io/errors';
import { canStayInPlace } from './accessors';
import { meshoptRangeOf } from './buffers';
import { LIGHTS_AREA, LIGHTS_IES, LIGHTS_PUNCTUAL } from './extensions';
import { TRIANGLES } from './geometry';
import { instanceAccessors } from './instances';

const MAX_PLACED_MESHES = 1_000_000;
const MAX_NODE_DEPTH = 32_768;
const MAX_DECODED_BYTES = 2 ** 31;

export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit)
    throw new InputError(`it has ${count} ${what}, and the limit is ${limit}. Simplify it or split it.`);
}

const sumOf = <Item>(items: readonly Item[], value: (item: Item) => number): number =>
  items.reduce((sum, item) => sum + value(item), 0);

/** Throws if a file is over any limit. `depth` is that of its deepest node. */
export function checkLimits(json: GLTF.IGLTF, depth: number): void {
  const { accessors = [], animations = [], bufferViews = [], meshes = [], nodes = [] } = json;
  checkLimit(depth, MAX_NODE_DEPTH, 'levels of nodes');
  checkLimit(
    sumOf(
      nodes,
      ({ extensions }) => [LIGHTS_AREA, LIGHTS_IES, LIGHTS_PUNCTUAL].filter((name) => extensions?.[name]).length,
    ),
    MAX_LIGHTS,
    'lights',
  );

  const cornersOf = ({ attributes, indices = attributes.POSITION }: GLTF.IMeshPrimitive): number =>
    accessors[indices]?.count ?? 0;
  const triangles = meshes.map(({ primitives }) =>
    sumOf(primitives, (primitive) => {
      const { mode = TRIANGLES } = primitive;
      return mode < TRIANGLES ? 0 : mode === TRIANGLES ? Math.floor(cornersOf(primitive) / 3) : cornersOf(primitive);
    }),
  );
  const sumOverInstances = (value: (mesh: number) => number): number =>
    sumOf(nodes, (node) => {
      const copies = Math.max(1, ...instanceAccessors(node).map((index) => accessors[index].count));
      return node.mesh === undefined ? 0 : copies * value(node.mesh);
    });
  checkLimit(
    sumOverInstances((mesh) => triangles[mesh]),
    MAX_TRIANGLES,
    'triangles, counting instances',
  );
  checkLimit(
    sumOverInstances((mesh) => meshes[mesh].primitives.length),
    MAX_PLACED_MESHES,
    'meshes, counting instances',
  );

  const floatBytes = ({ count, type }: GLTF.IAccessor, most = count): number =>
    4 * Math.min(count, most) * Accessor.getElementSize(type);
  const decoded = sumOf(accessors, (accessor) => (canStayInPlace(json, accessor) ? 0 : floatBytes(accessor)));
  // Each primitive gets its own copy of the vertices that it uses, as floats.
  const copied = sumOf(
    meshes.flatMap(({ primitives }) => primitives),
    (primitive) =>
      sumOf([primitive.attributes, ...(primitive.targets ?? [])].flatMap(Object.values), (index) =>
        floatBytes(accessors[index], cornersOf(primitive)),
      ),
  );
  const unpacked = sumOf(bufferViews.map(meshoptRangeOf), (packed) => (packed ? packed.count * packed.byteStride : 0));
  const keyed = new Set(animations.flatMap(({ samplers }) => samplers.flatMap(({ input, output }) => [input, output])));
  const bytes = Math.max(decoded, copied + sumOf([...keyed], (index) => floatBytes(accessors[index])), unpacked);
  checkLimit(bytes, MAX_DECODED_BYTES, 'bytes of vertices and animations, once decoded');
}
