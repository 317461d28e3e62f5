// The host's ray queries. Origins and directions are x, y, z for each ray, and `reaches` is a float for each, or 0.

import { loadStrided, wOf } from '../vector';
import { meshOf, triangleOf } from './bvh';
import { hitOf, RAY_BYTES, Ray } from './ray';
import { traceClosest, traceShadow } from './traverse';

export function rayScratchBytes(): usize {
  return RAY_BYTES;
}

// @inline
function loadRay(ray: Ray, origins: usize, directions: usize, reaches: usize, offset: usize): void {
  ray.origin = loadStrided(origins + offset * 3, 4);
  ray.direction = loadStrided(directions + offset * 3, 4);
  ray.near = 0;
  ray.far = reaches ? load<f32>(reaches + offset) : f32.MAX_VALUE;
}

/** `out` is five planes of `count` values: distance, u, v, mesh and triangle. */
export function intersectRays(
  root: usize,
  origins: usize,
  directions: usize,
  reaches: usize,
  count: i32,
  out: usize,
  ray: Ray,
): void {
  const plane = <usize>count * 4;
  const hit = hitOf(ray);
  for (let offset: usize = 0; offset < plane; offset += 4) {
    loadRay(ray, origins, directions, reaches, offset);
    traceClosest(root, ray);
    const found = hit.slot != 0;
    store<f32>(out + offset, found ? hit.t : Infinity);
    store<f32>(out + offset + plane, found ? hit.u : 0);
    store<f32>(out + offset + 2 * plane, found ? hit.v : 0);
    store<i32>(out + offset + 3 * plane, found ? meshOf(hit.slot).index : -1);
    store<i32>(out + offset + 4 * plane, found ? triangleOf(hit.slot) : -1);
  }
}

export function shadowRays(
  root: usize,
  origins: usize,
  directions: usize,
  reaches: usize,
  count: i32,
  out: usize,
  ray: Ray,
): void {
  for (let offset: usize = 0; offset < <usize>count * 4; offset += 4) {
    loadRay(ray, origins, directions, reaches, offset);
    store<f32>(out + offset, wOf(traceShadow(root, ray, Infinity)));
  }
}
