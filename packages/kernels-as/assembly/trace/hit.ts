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

// @inline
export function setHit(hit: Hit, t: f32, u: f32, v: f32, slot: usize): void {
  hit.t = t;
  hit.u = u;
  hit.v = v;
  hit.slot = slot;
}
