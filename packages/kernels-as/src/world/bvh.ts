import { identity, MAX_TRIANGLES, type Mesh, type ReadonlyVec } from '@lambent/math';
import { checkMesh } from '@lambent/math/internal';
import { createJob, type Steps } from '../job';
import type { Kernels } from '../kernels';
import { layoutOf, SIZES } from '../layout';
import * as RECORDS from '../records';
import { Arena } from '../runtime/arena';
import { placeMesh } from './meshes';
import type { Textures } from './textures';

export interface Bvh {
  root: number;
  leaves: number;
  leafCount: number;
}

/** The top of a tree is cut until each subtree has at most this share of the triangles, unless there are few. */
const SUBTREE_SHARE = 1 / 8;
const FEWEST_IN_SUBTREE = 256;
const MOST_IN_WHOLE_TREE = 16384;

function* buildTree(kernels: Kernels, arena: Arena, temporary: Arena, boxes: number, count: number): Steps<Bvh> {
  const mostSubtrees = Math.floor(count / FEWEST_IN_SUBTREE) + 1;
  const root = arena.allocate((Math.floor(count / 3) + 2 * mostSubtrees) * SIZES.NODE_BYTES);
  const top = { start: boxes, end: boxes + count * SIZES.BOX_BYTES, nodes: root };
  const record = temporary.record(RECORDS.BvhJob, {
    subtrees: temporary.records(RECORDS.Subtree, [top, ...Array(mostSubtrees).fill({})]),
    subtreeCount: 1,
    fewestBoxes: FEWEST_IN_SUBTREE,
    mostBoxes: count > MOST_IN_WHOLE_TREE ? Math.ceil(SUBTREE_SHARE * count) : 0,
  });
  const placeOf = (field: keyof typeof RECORDS.BvhJob): number => record / 4 + layoutOf(RECORDS.BvhJob).words[field];
  const scratchBytes = kernels.call.buildScratchBytes();
  const scratch = temporary.allocate(scratchBytes);
  const taskCount = kernels.call.buildTop(record, scratch);
  const plan = { record, taskCount, scratchBytes, resultFloats: 0, collect() {} };

  if (taskCount > 0) yield createJob(kernels, new Arena(kernels.heap), { ...plan, kernel: 'buildSubtree' });
  kernels.call.joinSubtrees(record);
  arena.shrinkLast(kernels.heap.words[placeOf('nodeCount')] * SIZES.NODE_BYTES);
  const leafCount = kernels.heap.words[placeOf('leafCount')];
  const leaves = arena.allocate(leafCount * SIZES.LEAF_BYTES);
  kernels.heap.words[placeOf('leaves')] = leaves;
  if (taskCount > 0) yield createJob(kernels, new Arena(kernels.heap), { ...plan, kernel: 'packSubtree' });
  kernels.call.packSubtree(record, scratch, -1);
  return { root, leaves, leafCount };
}

/** Stores meshes and builds a BVH over them, in a space whose zero is at `origin`. It yields the jobs that do so. */
export function* placeBvh(
  kernels: Kernels,
  arena: Arena,
  textures: Textures,
  meshes: readonly Mesh[],
  origin: ReadonlyVec,
  extraFlags?: (mesh: Mesh) => number,
): Steps<Bvh> {
  meshes.forEach(checkMesh);
  const total = meshes.reduce((sum, mesh) => sum + Math.ceil(mesh.geometry.indices.length / 3), 0);
  if (total > MAX_TRIANGLES) {
    throw new RangeError(
      `The scene has ${total} triangles, and the limit is ${MAX_TRIANGLES}. Simplify it or split it.`,
    );
  }
  const records = meshes.map((mesh, index) => placeMesh(arena, textures, mesh, index, extraFlags?.(mesh)));
  const temporary = new Arena(kernels.heap);
  try {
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
    return yield* buildTree(kernels, arena, temporary, boxes, count);
  } finally {
    temporary.dispose();
  }
}
