// The environment as a quadtree of lights on each cube face. Each keeps its energy and its true centre, so a sun
// stays one sharp light at every depth. Depth by depth, from the leaves, nodes lie as the texels of a cube.

import { PrefilterJob, QUADTREE_NODE_BYTES } from '../../build/shared';
import { add, splat } from '../lanes';
import { addScaled, dot, scale, withW, wOf } from '../vector';
import { cubeTexel } from './cube';
import { shareAbove } from './panorama';

@unmanaged
export class Node {
  /** Radiance times solid angle, with r + g + b in the fourth lane. */
  energy: v128;
  /** The mean direction of that energy. The more it is spread, the shorter this is. */
  centre: v128;
}

/** Each face is this many roots along a side. */
export const ROOTS: i32 = 4;

/** Where the nodes of the depth that is `side` wide start. */
// @inline
export function depthStart(job: PrefilterJob, side: i32): usize {
  return job.tree + <usize>(8 * (job.leaves * job.leaves - side * side)) * QUADTREE_NODE_BYTES;
}

/** Adds one row of the panorama to the leaves, with each texel cut into `parts` × `parts`. */
export function scatterRow(job: PrefilterJob, row: i32, parts: i32, azimuths: usize): void {
  const panorama = job.panorama;
  const rows = <f64>(panorama.height * parts);
  const columns = panorama.width * parts;
  for (let part = row * parts; part < (row + 1) * parts; part++) {
    const polar = (Math.PI * (<f64>part + 0.5)) / rows;
    const solidAngle = <f32>(
      ((4 * Math.PI * (shareAbove(<f64>(part + 1) / rows) - shareAbove(<f64>part / rows))) / <f64>columns)
    );
    const radius = <f32>Math.sin(polar);
    // The mean direction over a small rectangle falls short of 1 by a 24th of the sum of its squared sides.
    const length = <f32>(1 - (Math.PI * Math.PI * (1 + <f64>radius * <f64>radius)) / (24 * rows * rows));
    const height = f32x4(0, <f32>Math.cos(polar) * length, 0, 0);
    let azimuth = azimuths;
    for (let x = 0; x < panorama.width; x++) {
      const color = scale(v128.load(panorama.data + <usize>(row * panorama.width + x) * 16), solidAngle);
      const weight = dot(color, splat(1));
      for (let i = 0; i < parts; i++, azimuth += 16) {
        const direction = addScaled(height, v128.load(azimuth), radius * length);
        const leaf = changetype<Node>(job.tree + <usize>cubeTexel(job.leaves, direction) * QUADTREE_NODE_BYTES);
        leaf.energy = add(leaf.energy, withW(color, weight));
        leaf.centre = addScaled(leaf.centre, direction, weight);
      }
    }
  }
}

/** Sums the leaves up to the roots, turns every sum of directions into a mean, and sets the job's mean. */
export function finishTree(job: PrefilterJob): void {
  for (let side = job.leaves / 2; side >= ROOTS; side /= 2) {
    const below = <usize>side * 2 * QUADTREE_NODE_BYTES;
    let parent = depthStart(job, side);
    for (let row = 0; row < 6 * side; row++) {
      let child = depthStart(job, side * 2) + <usize>row * 2 * below;
      for (let column = 0; column < 2 * side; column++, parent += 16) {
        const upper = add(v128.load(child), v128.load(child + QUADTREE_NODE_BYTES));
        v128.store(parent, add(upper, add(v128.load(child + below), v128.load(child + below + QUADTREE_NODE_BYTES))));
        child += column & 1 ? 48 : 16;
      }
    }
  }
  let total: f32 = 0;
  const roots = depthStart(job, ROOTS);
  for (let at = job.tree; at < depthStart(job, ROOTS / 2); at += QUADTREE_NODE_BYTES) {
    const node = changetype<Node>(at);
    const weight = wOf(node.energy);
    if (weight > 1e-37) node.centre = scale(node.centre, 1 / weight);
    if (at >= roots) total += weight;
  }
  job.mean = total / (4 * Mathf.PI);
}
