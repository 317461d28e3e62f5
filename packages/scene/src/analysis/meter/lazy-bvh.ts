// A bounding volume hierarchy that splits a node only when a ray enters it, so a few rays cost little in a large scene.

import type { ReadonlyVec } from '@lambent/math';

/** The points origin + t · direction, for t from `near` to `far`. */
export interface Ray {
  origin: ReadonlyVec;
  direction: ReadonlyVec;
  near: number;
  far: number;
}

interface Node {
  start: number;
  end: number;
  /** Its box, as the least corner and then the greatest. */
  bounds: number[];
  /** The box round its items' centres, in the same form. */
  centroidBounds: number[];
  children?: Node[];
}

const LEAF_ITEMS = 16;

/** Where a ray enters a box, or Infinity if it misses. */
function entryDistance({ origin, direction, near, far }: Ray, bounds: number[]): number {
  let [enters, leaves] = [near, far];
  for (let c = 0; c < 3; c++) {
    const a = (bounds[c] - origin[c]) / direction[c];
    const b = (bounds[c + 3] - origin[c]) / direction[c];
    // A ray in the plane of a side gives NaN, which passes both tests by.
    if (Math.min(a, b) > enters) enters = Math.min(a, b);
    if (Math.max(a, b) < leaves) leaves = Math.max(a, b);
  }
  // The margin keeps rounding from losing a flat box.
  return enters <= leaves * (1 + 1e-9) ? enters : Infinity;
}

export class LazyBvh {
  private readonly items: Uint32Array;
  private readonly root: Node;

  /** `bounds` has six numbers for each item: its box's least corner, and then its greatest. */
  constructor(private readonly bounds: Float32Array | Float64Array) {
    this.items = new Uint32Array(bounds.length / 6).map((_, i) => i);
    this.root = this.nodeOf(0, this.items.length);
  }

  /** Calls `visit` with each item that the ray may meet, nearer ones first. It may shorten the ray. */
  traverse(ray: Ray, visit: (item: number) => void): void {
    const stack = [this.root];
    for (let node = stack.pop(); node; node = stack.pop()) {
      if (entryDistance(ray, node.bounds) === Infinity) continue;
      if (node.end - node.start <= LEAF_ITEMS) {
        for (let i = node.start; i < node.end; i++) visit(this.items[i]);
        continue;
      }
      node.children ??= this.split(node);
      const [a, b] = node.children;
      if (entryDistance(ray, a.bounds) < entryDistance(ray, b.bounds)) stack.push(b, a);
      else stack.push(a, b);
    }
  }

  private nodeOf(start: number, end: number): Node {
    const { items, bounds: all } = this;
    const [bounds, centroidBounds] = [0, 1].map(() => [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity]);
    for (let i = start; i < end; i++) {
      for (let c = 0, at = 6 * items[i]; c < 3; c++, at++) {
        const centre = (all[at] + all[at + 3]) / 2;
        if (all[at] < bounds[c]) bounds[c] = all[at];
        if (all[at + 3] > bounds[c + 3]) bounds[c + 3] = all[at + 3];
        if (centre < centroidBounds[c]) centroidBounds[c] = centre;
        if (centre > centroidBounds[c + 3]) centroidBounds[c + 3] = centre;
      }
    }
    return { start, end, bounds, centroidBounds };
  }

  /** Splits a node at the middle of the axis along which its items are most spread. */
  private split({ start, end, centroidBounds }: Node): Node[] {
    const { items, bounds } = this;
    const spreads = [0, 1, 2].map((c) => centroidBounds[c + 3] - centroidBounds[c]);
    const axis = spreads.indexOf(Math.max(...spreads));
    let middle = start;
    for (let i = start; i < end; i++) {
      const item = items[i];
      if (bounds[6 * item + axis] + bounds[6 * item + axis + 3] < centroidBounds[axis] + centroidBounds[axis + 3]) {
        items[i] = items[middle];
        items[middle++] = item;
      }
    }
    if (middle === start || middle === end) middle = (start + end) >> 1;
    return [this.nodeOf(start, middle), this.nodeOf(middle, end)];
  }
}
