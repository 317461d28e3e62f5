// Builds the BVH in two steps, so that the host can allocate exactly as many leaves as are needed.

import { BOX_BYTES, LEAF_BYTES, Mesh, NODE_BYTES } from '../../build/shared';
import { add, splat, sub } from '../lanes';
import { maxComponent, storeStrided } from '../vector';
import { LEAF_BIT, Leaf, MAX_DEPTH, Node, ORIENTED_BIT, ROTATION_ERROR } from './bvh';
import { isUpright, orientRun, UPRIGHT } from './orient';
import { Box, triangleIn } from './place';
import { halfArea, measureRun, RUN_BYTES, Run, SPLIT_SCRATCH_BYTES, sizeOf, splitRun } from './split';

/** From this depth on runs are halved, which ends any tree within MAX_DEPTH. */
const HALVING_DEPTH: i32 = MAX_DEPTH - 30;

/** Boxes grow by four units in the last place, so that rounding cannot lose a triangle that lies in one's face. */
const BOX_PADDING: f32 = 4.8e-7;

let nextNode: usize = 0;
let leafCount: i32 = 0;

// @inline
function runAt(scratch: usize, depth: i32, child: i32): Run {
  return changetype<Run>(scratch + SPLIT_SCRATCH_BYTES + <usize>(depth * 4 + child) * RUN_BYTES);
}

/** Splits the first run at this depth into as many as four, always the one of largest area. Returns how many. */
function splitIntoChildren(scratch: usize, depth: i32): i32 {
  let count = 1;
  for (; count < 4; count++) {
    let largest = -1;
    let largestArea: f32 = -1;
    for (let child = 0; child < count; child++) {
      const run = runAt(scratch, depth, child);
      if (sizeOf(run) <= 4) continue;
      const area = halfArea(run.min, run.max);
      if (largest >= 0 && area <= largestArea) continue;
      largest = child;
      largestArea = area;
    }
    if (largest < 0) break;
    splitRun(runAt(scratch, depth, largest), runAt(scratch, depth, count), depth >= HALVING_DEPTH, scratch);
  }
  return count;
}

/** Until `packLeaves`, a leaf's reference is the address of its first box, with its size above the leaf bit. */
function buildNode(scratch: usize, triangles: usize, depth: i32, parentRotation: v128): usize {
  const node = nextNode;
  nextNode += NODE_BYTES;
  // The root's reference is its bare address.
  const rotation = depth > 0 ? orientRun(runAt(scratch, depth, 0), triangles, parentRotation) : parentRotation;
  const upright = isUpright(rotation);
  changetype<Node>(node).rotation = rotation;
  const childCount = splitIntoChildren(scratch, depth);
  for (let child = 0; child < 4; child++) {
    const lane = node + <usize>child * 4;
    const run = runAt(scratch, depth, child);
    const size = child < childCount ? sizeOf(run) : 0;
    const reach = maxComponent(f32x4.pmax(f32x4.abs(run.min), f32x4.abs(run.max)));
    const padding = splat(reach * (upright ? BOX_PADDING : 2 * ROTATION_ERROR));
    storeStrided(lane + offsetof<Node>('minX'), 32, size > 0 ? sub(run.min, padding) : splat(Infinity));
    storeStrided(lane + offsetof<Node>('maxX'), 32, size > 0 ? add(run.max, padding) : splat(-Infinity));
    let reference: usize = 0;
    if (size > 4) {
      memory.copy(changetype<usize>(runAt(scratch, depth + 1, 0)), changetype<usize>(run), RUN_BYTES);
      reference = buildNode(scratch, triangles, depth + 1, rotation);
    } else if (size > 0) {
      reference = run.start | ((<usize>size) << 1) | LEAF_BIT;
      leafCount++;
    }
    store<usize>(lane, reference, offsetof<Node>('children'));
  }
  return upright ? node : node | ORIENTED_BIT;
}

export function buildScratchBytes(): usize {
  return SPLIT_SCRATCH_BYTES + <usize>(MAX_DEPTH + 1) * 4 * RUN_BYTES;
}

/** Writes at most count / 2 + 1 nodes, the root first, and returns how many. */
export function buildNodes(triangles: usize, boxes: usize, count: i32, nodes: usize, scratch: usize): i32 {
  nextNode = nodes;
  leafCount = 0;
  measureRun(runAt(scratch, 0, 0), boxes, boxes + <usize>count * BOX_BYTES);
  buildNode(scratch, triangles, 0, UPRIGHT);
  return <i32>((nextNode - nodes) / <usize>NODE_BYTES);
}

/** How many leaves the last `buildNodes` needs. */
export function builtLeafCount(): i32 {
  return leafCount;
}

function packLeaf(leaf: usize, boxes: usize, size: usize, triangles: usize): void {
  memory.fill(leaf, 0, LEAF_BYTES);
  for (let lane: usize = 0; lane < size; lane++) {
    const triangle = triangleIn(changetype<Box>(boxes + lane * BOX_BYTES), triangles);
    const mesh = changetype<Mesh>(i32x4.extract_lane(triangle.b, 3));
    const slot = leaf + lane * 4;
    storeStrided(slot + offsetof<Leaf>('aX'), 16, triangle.a);
    storeStrided(slot + offsetof<Leaf>('bX'), 16, triangle.b);
    storeStrided(slot + offsetof<Leaf>('cX'), 16, triangle.c);
    store<i32>(slot, i32x4.extract_lane(triangle.a, 3), offsetof<Leaf>('triangles'));
    store<Mesh>(slot, mesh, offsetof<Leaf>('meshes'));
    store<i32>(slot, mesh.flags, offsetof<Leaf>('flags'));
  }
}

export function packLeaves(nodes: usize, nodeCount: i32, triangles: usize, leaves: usize): void {
  for (let index: usize = 0; index < <usize>nodeCount * 4; index++) {
    const child = nodes + (index >> 2) * NODE_BYTES + offsetof<Node>('children') + (index & 3) * 4;
    const reference = load<usize>(child);
    if (!(reference & LEAF_BIT)) continue;
    packLeaf(leaves, reference & ~15, (reference & 15) >> 1, triangles);
    store<usize>(child, leaves | LEAF_BIT);
    leaves += LEAF_BYTES;
  }
}
