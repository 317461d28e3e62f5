import { identity, MAX_TRIANGLES, type Mesh, type ReadonlyVec } from '@lambent/math';
import { checkMesh } from '@lambent/math/internal';
import type { Kernels } from '../kernels';
import { SIZES } from '../layout';
import type { Arena } from '../runtime/arena';
import { placeMesh } from './meshes';
import type { Textures } from './textures';

export interface Bvh {
  root: number;
  leaves: number;
  leafCount: number;
}

/** Stores meshes and builds a BVH over them, in a space whose zero is at `origin`. */
export function placeBvh(
  kernels: Kernels,
  arena: Arena,
  textures: Textures,
  meshes: readonly Mesh[],
  origin: ReadonlyVec,
  extraFlags?: (mesh: Mesh) => number,
): Bvh {
  meshes.forEach(checkMesh);
  const total = meshes.reduce((sum, mesh) => sum + Math.ceil(mesh.geometry.indices.length / 3), 0);
  if (total > MAX_TRIANGLES) {
    throw new RangeError(
      `The scene has ${total} triangles, and the limit is ${MAX_TRIANGLES}. Simplify it or split it.`,
    );
  }
  const records = meshes.map((mesh, index) => placeMesh(arena, textures, mesh, index, extraFlags?.(mesh)));
  return kernels.scoped((temporary) => {
    const triangles = temporary.allocate(total * SIZES.TRIANGLE_BYTES);
    const boxes = temporary.allocate(total * SIZES.BOX_BYTES);
    const matrixAddress = temporary.allocate(16 * 8);
    const matrix = new Float64Array(kernels.heap.memory.buffer, matrixAddress, 16);
    let count = 0;
    for (const [index, mesh] of meshes.entries()) {
      matrix.set(mesh.matrix ?? identity());
      for (let axis = 0; axis < 3; axis++) matrix[12 + axis] -= origin[axis];
      count = kernels.call.placeTriangles(records[index], matrixAddress, triangles, boxes, count);
    }

    const scratch = temporary.allocate(kernels.call.buildScratchBytes());
    const nodes = arena.allocate((Math.floor(count / 2) + 1) * SIZES.NODE_BYTES);
    const nodeCount = kernels.call.buildNodes(triangles, boxes, count, nodes, scratch);
    arena.shrinkLast(nodeCount * SIZES.NODE_BYTES);
    const leafCount = kernels.call.builtLeafCount();
    const leaves = arena.allocate(leafCount * SIZES.LEAF_BYTES);
    kernels.call.packLeaves(nodes, nodeCount, triangles, leaves);
    return { root: nodes, leaves, leafCount };
  });
}
