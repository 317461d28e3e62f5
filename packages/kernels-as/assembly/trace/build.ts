// Builds the nodes of the BVH. The top of the tree is built first, and leaves subtrees that threads may build in any order.

import { BOX_BYTES, BvhJob, NODE_BYTES, Subtree } from '../../build/shared';
import { LEAF_BIT, MAX_DEPTH, Node } from './bvh';
import { orientRun } from './orient';
import { fitRun, halfAreaOnGrid, measureRun, RUN_BYTES, Run, sizeOf, UPRIGHT } from './run';
import { SPLIT_SCRATCH_BYTES, splitRun } from './split';

/** From this depth on runs are halved, which ends any tree within MAX_DEPTH. */
const HALVING_DEPTH: i32 = MAX_DEPTH - 30;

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
      const area = halfAreaOnGrid(run.bounds, run);
      if (largest >= 0 && area <= largestArea) continue;
      largest = child;
      largestArea = area;
    }
    if (largest < 0) break;
    splitRun(runAt(scratch, depth, largest), runAt(scratch, depth, count), depth >= HALVING_DEPTH, scratch);
  }
  return count;
}

// @inline
function copyRun(to: Run, from: Run): void {
  for (let at: usize = 0; at < RUN_BYTES; at += 16)
    v128.store(changetype<usize>(to) + at, v128.load(changetype<usize>(from) + at));
}

/** Lists a run as a subtree, whose root is to be named at `parent`. */
function defer(job: BvhJob, run: Run, depth: i32, parent: usize): void {
  const subtree = Subtree.at(job.subtrees, job.subtreeCount++);
  subtree.rotation = run.rotation;
  subtree.cell = run.cell;
  subtree.start = run.start;
  subtree.end = run.end;
  subtree.depth = depth;
  subtree.parent = parent;
  subtree.nodeCount = subtree.leafCount = 0;
}

/** Until its leaves are packed, a leaf's reference is the address of its first box, with its size above the leaf bit. */
function buildNode(job: BvhJob, tree: Subtree, scratch: usize, depth: i32): usize {
  const node = tree.nodes + <usize>tree.nodeCount * NODE_BYTES;
  tree.nodeCount++;
  // The root's reference is its bare address.
  if (depth > 0) orientRun(runAt(scratch, depth, 0));
  changetype<Node>(node).rotation = runAt(scratch, depth, 0).rotation;
  changetype<Node>(node).children = i32x4.splat(0);
  for (let child = 0, count = splitIntoChildren(scratch, depth); child < count; child++) {
    const reference = node + offsetof<Node>('children') + <usize>child * 4;
    const run = runAt(scratch, depth, child);
    const size = sizeOf(run);
    if (size > 4 && tree.depth == 0 && size <= job.mostBoxes && size >= job.fewestBoxes) {
      defer(job, run, depth + 1, reference);
    } else if (size > 4) {
      copyRun(runAt(scratch, depth + 1, 0), run);
      store<usize>(reference, buildNode(job, tree, scratch, depth + 1));
    } else if (size > 0) {
      store<usize>(reference, run.start | ((<usize>size) << 1) | LEAF_BIT);
      tree.leafCount++;
    }
  }
  return node;
}

export function buildScratchBytes(): usize {
  return SPLIT_SCRATCH_BYTES + <usize>(MAX_DEPTH + 1) * 4 * RUN_BYTES;
}

/** A node has four children or five triangles, so a tree has at most one for every three, and a root. */
// @inline
function mostNodeBytes(tree: Subtree): usize {
  return ((tree.end - tree.start) / <usize>BOX_BYTES / 3 + 1) * NODE_BYTES;
}

/** Builds the first subtree, which is the top of the tree, and gives the others room for their nodes. Returns how many there are. */
export function buildTop(job: BvhJob, scratch: usize): i32 {
  const top = Subtree.at(job.subtrees, 0);
  const run = runAt(scratch, 0, 0);
  run.start = top.start;
  run.end = top.end;
  run.rotation = UPRIGHT;
  fitRun(run);
  buildNode(job, top, scratch, 0);
  let free = top.nodes + <usize>top.nodeCount * NODE_BYTES;
  for (let i = 1; i < job.subtreeCount; i++) {
    Subtree.at(job.subtrees, i).nodes = free;
    free += mostNodeBytes(Subtree.at(job.subtrees, i));
  }
  return job.subtreeCount - 1;
}

export function buildSubtree(job: BvhJob, scratch: usize, task: i32): void {
  const tree = Subtree.at(job.subtrees, task + 1);
  const run = runAt(scratch, tree.depth, 0);
  run.start = tree.start;
  run.end = tree.end;
  run.rotation = tree.rotation;
  run.cell = tree.cell;
  measureRun(run);
  buildNode(job, tree, scratch, tree.depth);
}

/** Closes the gaps between the subtrees' nodes, names their roots in the top, and counts the nodes and the leaves. */
export function joinSubtrees(job: BvhJob): void {
  const root = Subtree.at(job.subtrees, 0).nodes;
  for (let i = 0; i < job.subtreeCount; i++) {
    const tree = Subtree.at(job.subtrees, i);
    const nodes = root + <usize>job.nodeCount * NODE_BYTES;
    memory.copy(nodes, tree.nodes, <usize>tree.nodeCount * NODE_BYTES);
    if (i > 0) store<usize>(tree.parent, nodes);
    tree.moved = tree.nodes - nodes;
    tree.nodes = nodes;
    tree.firstLeaf = job.leafCount;
    job.nodeCount += tree.nodeCount;
    job.leafCount += tree.leafCount;
  }
}
