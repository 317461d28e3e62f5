// The memory layout of the 4-wide BVH. A reference to a child is its address, with LEAF_BIT or ORIENTED_BIT.

import {
  LEAF_BYTES,
  MESH_BLENDED,
  MESH_GLASS,
  MESH_MIRRORED,
  MESH_NO_SHADOW,
  MESH_RECEIVES_SHADOW,
  MESH_SINGLE_SIDED,
  Mesh,
  SIDE_BACK_INSIDE,
  SIDE_FRONT_INSIDE,
  SIDE_SHIFT,
} from '../../build/shared';
import { sub } from '../lanes';
import { cross, dot, loadStrided } from '../vector';

/** The boxes of four children, one in each lane. An unused lane has an inside-out box that no ray enters. */
@unmanaged
export class Node {
  minX: v128;
  maxX: v128;
  minY: v128;
  maxY: v128;
  minZ: v128;
  maxZ: v128;
  children: v128;
  /** For an oriented node, the quaternion that turns the world's axes to those of its boxes. */
  rotation: v128;
}

/** Up to four world-space triangles, one in each lane. An unused lane is all zeros, which no ray hits. */
@unmanaged
export class Leaf {
  aX: v128;
  aY: v128;
  aZ: v128;
  bX: v128;
  bY: v128;
  bZ: v128;
  cX: v128;
  cY: v128;
  cZ: v128;
  /** Each triangle's place in its geometry. */
  triangles: v128;
  meshes: v128;
  /** A copy of each mesh's flags, which saves a cache miss for each hit. */
  flags: v128;
}

export const LEAF_BIT: usize = 1;
export const ORIENTED_BIT: usize = 2;

/** Turning a point rounds it by less than this share of its largest coordinate. */
export const ROTATION_ERROR: f32 = 3e-6;

/** The builder keeps the tree at most this deep, and the traversal stack is sized to match. */
export const MAX_DEPTH: i32 = 80;

// A slot names one triangle: it is the address of its leaf plus four times its lane.

// @inline
export function cornerOf(slot: usize, corner: usize): v128 {
  return loadStrided(slot + corner * 48, 16);
}

// @inline
export function triangleOf(slot: usize): i32 {
  return load<i32>(slot, offsetof<Leaf>('triangles'));
}

// @inline
export function meshOf(slot: usize): Mesh {
  return load<Mesh>(slot, offsetof<Leaf>('meshes'));
}

// @inline
export function flagsOf(slot: usize): i32 {
  return load<i32>(slot, offsetof<Leaf>('flags'));
}

// @inline
export function receivesShadow(slot: usize): bool {
  return (flagsOf(slot) & MESH_RECEIVES_SHADOW) != 0;
}

/** The triangle's normal by its winding, with a length of twice its area. */
// @inline
export function doubleArea(slot: usize): v128 {
  const a = cornerOf(slot, 0);
  return cross(sub(cornerOf(slot, 1), a), sub(cornerOf(slot, 2), a));
}

// @inline
export function hitsFront(slot: usize, direction: v128): bool {
  return dot(doubleArea(slot), direction) < 0 != ((flagsOf(slot) & MESH_MIRRORED) != 0);
}

/** Whether a ray of a bake that meets a triangle is inside a solid. */
export function hitsInside(slot: usize, direction: v128): bool {
  const flags = flagsOf(slot);
  const inside = hitsFront(slot, direction) ? SIDE_FRONT_INSIDE : SIDE_BACK_INSIDE | MESH_SINGLE_SIDED;
  return (flags & inside) != 0 && !(flags & (MESH_BLENDED | MESH_GLASS | MESH_NO_SHADOW));
}

/** Writes each triangle's slot. `firsts` has the number of each mesh's first triangle. */
export function listSlots(leaves: usize, leafCount: i32, firsts: usize, out: usize): void {
  for (let lane = 0; lane < 4 * leafCount; lane++) {
    const slot = leaves + <usize>(lane >> 2) * LEAF_BYTES + <usize>(lane & 3) * 4;
    if (!changetype<usize>(meshOf(slot))) continue;
    store<usize>(out + <usize>(load<i32>(firsts + <usize>meshOf(slot).index * 4) + triangleOf(slot)) * 4, slot);
  }
}

/** Adds a byte of SIDE_FLAGS to the flags of each of the first `count` triangles. `slots` is from `listSlots`. */
export function markSides(slots: usize, sides: usize, count: i32): void {
  for (let i: usize = 0; i < <usize>count; i++) {
    const slot = load<usize>(slots + i * 4);
    if (slot) store<i32>(slot, flagsOf(slot) | ((<i32>load<u8>(sides + i)) << SIDE_SHIFT), offsetof<Leaf>('flags'));
  }
}
