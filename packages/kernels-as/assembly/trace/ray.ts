import { BSDF_BYTES, Bsdf } from '../bsdf/surface';
import { SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { MAX_DEPTH, meshOf } from './bvh';
import { HIT_BYTES, Hit, setHit } from './hit';

/** How many blended and glass surfaces one traversal can list. A ray that meets more is traced again from the last. */
export const MAX_LAYERS: i32 = 32;

/** Surfaces whose distances differ by less than this share are taken to coincide. */
export const COINCIDENT: f32 = 4e-6;

/** One ray, its results and its working memory. The hit, the layers, a surface and the stack follow it. */
@unmanaged
export class Ray {
  origin: v128;
  /** Distances are in units of its length. */
  direction: v128;
  /** What the ray has left after the surfaces that it has gone through: RGB, and one number that stands for them. */
  transmittance: v128;
  /** Over the faces of solids that it has crossed, the sums of ±σ·t and of ±σ. Leaving a solid counts as positive. */
  opticalDepth: v128;
  extinction: v128;
  near: f32;
  far: f32;
  layerCount: i32;
  /** From this distance on, a shadow ray passes through shells. */
  shellDistance: f32;
  /** Only meshes on these layers block a shadow ray. */
  lightLayers: i32;
  /** Whether `traceVisible` sees through the backs of single-sided surfaces. */
  culls: bool;
  /** Whether a shadow ray has gone straight through glass that would bend or blur it. */
  straightened: bool;
  crossedSolid: bool;
}

const HIT_OFFSET: usize = 112;
const LAYERS_OFFSET: usize = HIT_OFFSET + HIT_BYTES;
const POINT_OFFSET: usize = LAYERS_OFFSET + <usize>MAX_LAYERS * HIT_BYTES;
const BSDF_OFFSET: usize = POINT_OFFSET + SURFACE_POINT_BYTES;
export const STACK_OFFSET: usize = BSDF_OFFSET + BSDF_BYTES;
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

/** The point and the BSDF of the surface that the ray is passing through. */
// @inline
export function pointOf(ray: Ray): SurfacePoint {
  return changetype<SurfacePoint>(changetype<usize>(ray) + POINT_OFFSET);
}

// @inline
export function bsdfOf(ray: Ray): Bsdf {
  return changetype<Bsdf>(changetype<usize>(ray) + BSDF_OFFSET);
}

/** Nearer wins. Where two surfaces coincide the later mesh does, as when drawn in order, and nothing flickers. */
// @inline
export function isInFront(t: f32, slot: usize, other: Hit): bool {
  if (abs<f32>(t - other.t) > COINCIDENT * t) return t < other.t;
  return meshOf(slot).index > meshOf(other.slot).index;
}

/**
 * Lists a blended or glass surface in order of distance, dropping the farthest if the list is full.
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
