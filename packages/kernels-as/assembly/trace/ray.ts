import { MAX_DEPTH, meshOf } from './bvh';

/** A point on a triangle. `u` and `v` are the weights of its second and third corners. */
@unmanaged
export class Hit {
  t: f32;
  u: f32;
  v: f32;
  /** 0 for a miss. */
  slot: usize;
}

export const HIT_BYTES: usize = 16;

/** How many blended surfaces one traversal can list. A ray that meets more is traced again from the last. */
export const MAX_LAYERS: i32 = 32;

/** Surfaces whose distances differ by less than this share are taken to coincide. */
export const COINCIDENT: f32 = 4e-6;

/** One ray, its results and its working memory. The hit, the layers and the stack follow it. */
@unmanaged
export class Ray {
  origin: v128;
  /** Distances are in units of its length. */
  direction: v128;
  near: f32;
  far: f32;
  layerCount: i32;
  /** What a shadow ray has left after the blended surfaces so far. */
  transmittance: f32;
  /** From this distance on, a shadow ray passes through shells. */
  shellDistance: f32;
}

const HIT_OFFSET: usize = 64;
const LAYERS_OFFSET: usize = HIT_OFFSET + HIT_BYTES;
export const STACK_OFFSET: usize = LAYERS_OFFSET + <usize>MAX_LAYERS * HIT_BYTES;
/** Each level leaves at most three siblings waiting, each a reference and a distance. */
export const RAY_BYTES: usize = STACK_OFFSET + 64 + <usize>(3 * MAX_DEPTH + 4) * 8;

// @inline
export function hitOf(ray: Ray): Hit {
  return changetype<Hit>(changetype<usize>(ray) + HIT_OFFSET);
}

// @inline
export function layerOf(ray: Ray, index: i32): Hit {
  return changetype<Hit>(changetype<usize>(ray) + LAYERS_OFFSET + <usize>index * HIT_BYTES);
}

// @inline
export function setHit(hit: Hit, t: f32, u: f32, v: f32, slot: usize): void {
  hit.t = t;
  hit.u = u;
  hit.v = v;
  hit.slot = slot;
}

/** Nearer wins. Where two surfaces coincide the later mesh does, as when drawn in order, and nothing flickers. */
// @inline
export function isInFront(t: f32, slot: usize, other: Hit): bool {
  if (abs<f32>(t - other.t) > COINCIDENT * t) return t < other.t;
  return meshOf(slot).index > meshOf(other.slot).index;
}

/**
 * Lists a blended surface in order of distance, dropping the farthest if the list is full.
 * Returns false if it is listed already, as happens to a ray through an edge that two triangles share.
 */
export function addLayer(ray: Ray, t: f32, u: f32, v: f32, slot: usize): bool {
  for (let i = 0; i < ray.layerCount; i++) {
    const layer = layerOf(ray, i);
    if (meshOf(layer.slot) == meshOf(slot) && abs<f32>(t - layer.t) <= COINCIDENT * t) return false;
  }
  let index = ray.layerCount;
  if (index < MAX_LAYERS) ray.layerCount++;
  for (; index > 0 && isInFront(t, slot, layerOf(ray, index - 1)); index--) {
    const nearer = layerOf(ray, index - 1);
    if (index < MAX_LAYERS) setHit(layerOf(ray, index), nearer.t, nearer.u, nearer.v, nearer.slot);
  }
  if (index < MAX_LAYERS) setHit(layerOf(ray, index), t, u, v, slot);
  return true;
}
