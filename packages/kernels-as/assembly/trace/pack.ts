// Finishes the subtrees of a BVH: copies their triangles into leaves, and fits the nodes' boxes to those.

import { BOX_BYTES, BvhJob, LEAF_BYTES, Mesh, NODE_BYTES, Subtree } from '../../build/shared';
import { add, splat, sub } from '../lanes';
import { loadStrided, maxComponent, storeStrided } from '../vector';
import { cornerOf, LEAF_BIT, Leaf, meshOf, Node, ORIENTED_BIT, ROTATION_ERROR } from './bvh';
import { isUpright, triangleIn, turned } from './run';

/** Boxes grow by four units in the last place, so that rounding cannot lose a triangle that lies in one's face. */
const BOX_PADDING: f32 = 4.8e-7;

@unmanaged
class Bounds {
  min: v128;
  max: v128;
}

// @inline
function packLeaf(leaf: usize, boxes: usize, size: usize): void {
  for (let at: usize = 0; at < <usize>LEAF_BYTES; at += 16) v128.store(leaf + at, splat(0));
  for (let lane: usize = 0; lane < size; lane++) {
    const triangle = triangleIn(boxes + lane * BOX_BYTES);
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

// @inline
function growByLeaf(bounds: Bounds, leaf: usize, rotation: v128): void {
  const upright = isUpright(rotation);
  let min = splat(Infinity);
  let max = splat(-Infinity);
  for (let slot = leaf; slot < leaf + 16 && meshOf(slot); slot += 4) {
    const a = turned(rotation, upright, cornerOf(slot, 0));
    const b = turned(rotation, upright, cornerOf(slot, 1));
    const c = turned(rotation, upright, cornerOf(slot, 2));
    min = f32x4.pmin(min, f32x4.pmin(f32x4.pmin(a, b), c));
    max = f32x4.pmax(max, f32x4.pmax(f32x4.pmax(a, b), c));
  }
  const reach = maxComponent(f32x4.pmax(f32x4.abs(min), f32x4.abs(max)));
  const padding = splat(reach * (upright ? BOX_PADDING : 2 * ROTATION_ERROR));
  bounds.min = f32x4.pmin(bounds.min, sub(min, padding));
  bounds.max = f32x4.pmax(bounds.max, add(max, padding));
}

/** Grows bounds along turned axes round a child. If that is a node, it has been fitted. */
function growByChild(bounds: Bounds, child: usize, rotation: v128): void {
  if (child & LEAF_BIT) {
    growByLeaf(bounds, child - LEAF_BIT, rotation);
    return;
  }
  const node = child & ~ORIENTED_BIT;
  const sameAxes = i32x4.all_true(f32x4.eq(changetype<Node>(node).rotation, rotation));
  for (let lane = node; lane < node + 16; lane += 4) {
    const grandchild = load<usize>(lane, offsetof<Node>('children'));
    if (sameAxes) {
      bounds.min = f32x4.pmin(bounds.min, loadStrided(lane + offsetof<Node>('minX'), 32));
      bounds.max = f32x4.pmax(bounds.max, loadStrided(lane + offsetof<Node>('maxX'), 32));
    } else if (grandchild) growByChild(bounds, grandchild, rotation);
  }
}

/** The top of the tree is task −1, and must come last. */
export function packSubtree(job: BvhJob, bounds: Bounds, task: i32): void {
  const tree = Subtree.at(job.subtrees, task + 1);
  let leaf = job.leaves + <usize>(tree.firstLeaf + tree.leafCount) * LEAF_BYTES;
  // A node's children lie after it.
  for (let index = tree.nodeCount - 1; index >= 0; index--) {
    const node = tree.nodes + <usize>index * NODE_BYTES;
    for (let lane = node + 12; lane >= node; lane -= 4) {
      let child = load<usize>(lane, offsetof<Node>('children'));
      if (child & LEAF_BIT) {
        leaf -= LEAF_BYTES;
        packLeaf(leaf, child & ~15, (child & 15) >> 1);
        child = leaf | LEAF_BIT;
      } else if (child) {
        child -= tree.moved;
        if (!isUpright(changetype<Node>(child).rotation)) child |= ORIENTED_BIT;
      }
      store<usize>(lane, child, offsetof<Node>('children'));
      bounds.min = splat(Infinity);
      bounds.max = splat(-Infinity);
      if (child) growByChild(bounds, child, changetype<Node>(node).rotation);
      storeStrided(lane + offsetof<Node>('minX'), 32, bounds.min);
      storeStrided(lane + offsetof<Node>('maxX'), 32, bounds.max);
    }
  }
}
