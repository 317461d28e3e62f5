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
  /** Its least corner, and then its greatest. */
  corners: number[];
  /** The same, round its items' centres. */
  centres: number[];
  children?: Node[];
}

const LEAF_ITEMS = 16;

/** Where a ray enters a box, or Infinity if it misses. */
function entry({ origin, direction, near, far }: Ray, corners: number[]): number {
  let [enters, leaves] = [near, far];
  for (let c = 0; c < 3; c++) {
    const a = (corners[c] - origin[c]) / direction[c];
    const b = (corners[c + 3] - origin[c]) / direction[c];
    // A ray in the plane of a side gives NaN, which passes both tests by.
    if (Math.min(a, b) > enters) enters = Math.min(a, b);
    if (Math.max(a, b) < leaves) leaves = Math.max(a, b);
  }
  // The margin keeps rounding from losing a flat box.
  return enters <= leaves * (1 + 1e-9) ? enters : Infinity;
}

export class BoxTree {
  private readonly items: Uint32Array;
  private readonly root: Node;

  /** `corners` has six numbers for each item: its box's least corner, and then its greatest. */
  constructor(private readonly corners: Float32Array | Float64Array) {
    this.items = new Uint32Array(corners.length / 6).map((_, i) => i);
    this.root = this.nodeOf(0, this.items.length);
  }

  /** Calls `visit` with each item that the ray may meet, nearer ones first. It may shorten the ray. */
  search(ray: Ray, visit: (item: number) => void): void {
    const stack = [this.root];
    for (let node = stack.pop(); node; node = stack.pop()) {
      if (entry(ray, node.corners) === Infinity) continue;
      if (node.end - node.start <= LEAF_ITEMS) {
        for (let i = node.start; i < node.end; i++) visit(this.items[i]);
        continue;
      }
      node.children ??= this.split(node);
      const [a, b] = node.children;
      if (entry(ray, a.corners) < entry(ray, b.corners)) stack.push(b, a);
      else stack.push(a, b);
    }
  }

  private nodeOf(start: number, end: number): Node {
    const { items, corners: all } = this;
    const [corners, centres] = [0, 1].map(() => [Infinity, Infinity, Infinity, -Infinity, -Infinity, -Infinity]);
    for (let i = start; i < end; i++) {
      for (let c = 0, at = 6 * items[i]; c < 3; c++, at++) {
        const centre = (all[at] + all[at + 3]) / 2;
        if (all[at] < corners[c]) corners[c] = all[at];
        if (all[at + 3] > corners[c + 3]) corners[c + 3] = all[at + 3];
        if (centre < centres[c]) centres[c] = centre;
        if (centre > centres[c + 3]) centres[c + 3] = centre;
      }
    }
    return { start, end, corners, centres };
  }

  /** At the middle of the axis along which its items are most spread. */
  private split({ start, end, centres }: Node): Node[] {
    const { items, corners } = this;
    const spreads = [0, 1, 2].map((c) => centres[c + 3] - centres[c]);
    const axis = spreads.indexOf(Math.max(...spreads));
    let middle = start;
    for (let i = start; i < end; i++) {
      const item = items[i];
      if (corners[6 * item + axis] + corners[6 * item + axis + 3] < centres[axis] + centres[axis + 3]) {
        items[i] = items[middle];
        items[middle++] = item;
      }
    }
    if (middle === start || middle === end) middle = (start + end) >> 1;
    return [this.nodeOf(start, middle), this.nodeOf(middle, end)];
  }
}
