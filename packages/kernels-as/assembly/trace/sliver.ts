// In 32 bits, the distance to a long, thin triangle is off by far more than a ray's start clears its own surface. A ray
// that left a ceiling would strike it again, from above, and bring the sun in. So very near hits are checked in 64 bits.

import { Ray } from './ray';

/** A hit is checked if its distance is below this share of the distance to the triangle's corners. */
export const DOUBTFUL_SHARE: f32 = 1.0 / 512;

// @inline
function coordinate(slot: usize, corner: usize, axis: usize): f64 {
  return <f64>load<f32>(slot + corner * 48 + (axis % 3) * 16);
}

// @inline
function edge(slot: usize, corner: usize, axis: usize): f64 {
  return coordinate(slot, corner, axis) - coordinate(slot, 0, axis);
}

/** Returns those of a leaf's lanes whose plane the ray does not cross past its start. */
export function missedInDoublePrecision(ray: Ray, leaf: usize, lanes: i32): i32 {
  let missed = 0;
  for (; lanes != 0; lanes &= lanes - 1) {
    const slot = leaf + <usize>ctz(lanes) * 4;
    let height: f64 = 0;
    let approach: f64 = 0;
    for (let axis: usize = 0; axis < 3; axis++) {
      const normal =
        edge(slot, 1, axis + 1) * edge(slot, 2, axis + 2) - edge(slot, 1, axis + 2) * edge(slot, 2, axis + 1);
      const component = changetype<usize>(ray) + axis * 4;
      height += normal * (coordinate(slot, 0, axis) - <f64>load<f32>(component, offsetof<Ray>('origin')));
      approach += normal * <f64>load<f32>(component, offsetof<Ray>('direction'));
    }
    if (!(height / approach > 0)) missed |= lanes & -lanes;
  }
  return missed;
}
