// One ray against four boxes or four triangles at a time. The triangle test is the watertight one of
// Woop, Benthin and Wald (2013): no ray slips between triangles that share an edge.

import { add, atLeast, atMost, div, dot3, hoisted, mul, splat, sub } from '../lanes';
import { maxComponent, rotate, splatX, splatY, splatZ, withW } from '../vector';
import { acceptClosest, acceptVisible, blocksLight } from './accept';
import { LEAF_BIT, Node, ORIENTED_BIT, ROTATION_ERROR } from './bvh';
import { absorbInSolids } from './glass';
import { hitOf, Ray, STACK_OFFSET } from './ray';
import { DOUBTFUL_SHARE, missedInDoublePrecision } from './sliver';

const CLOSEST = 0;
const VISIBLE = 1;
const SHADOW = 2;

/** The stack starts with room for four registers, since lanes can be picked by number only in memory. */
const LANES_BYTES: usize = 64;

/** Exit distances are stretched by this much, which covers the rounding of the slab test (Ize 2013). */
const EXIT_MARGIN: f32 = 1.0000005;

/** A mask has a byte for each lane. Arm has no instruction for `bitmask`, and this takes half as long. */
const LOW_BYTES: v128 = i32x4(0x0c080400, 0, 0, 0);
const LANE_BITS: i32 = 0x01010101;

// @inline
function maskOf(lanes: v128, lowBytes: v128): i32 {
  return i32x4.extract_lane(i8x16.swizzle(lanes, lowBytes), 0) & LANE_BITS;
}

/** The offset of the first lane of a mask. */
// @inline
function firstLane(mask: i32): usize {
  return <usize>ctz(mask) >> 1;
}

/** An entry of the stack is a child's reference under its distance, so entries order as their distances do. */
// @inline
function entryOf(children: usize, distances: usize, lane: usize): i64 {
  return ((load<u32>(distances + lane) as i64) << 32) | (load<u32>(children + lane) as i64);
}

/** What turns each of two entries into the other if the first is the nearer, and else 0. V8 would branch on a `select`. */
// @inline
function swapIfNearer(first: i64, second: i64): i64 {
  return (first ^ second) & ((first - second) >> 63);
}

// @inline
function reciprocal(direction: v128): v128 {
  return div(splat(1), v128.or(atLeast(f32x4.abs(direction), splat(1e-24)), v128.and(direction, splat(-0.0))));
}

/** Returns the mask of the children of an oriented node that the ray enters, and leaves their distances at `lanes`. */
function enterOriented(node: usize, ray: Ray, reach: f32, lanes: usize): i32 {
  const rotation = changetype<Node>(node).rotation;
  const origin = rotate(rotation, withW(ray.origin, 0));
  const inverse = reciprocal(rotate(rotation, withW(ray.direction, 0)));
  // Moving the origin against the ray for one plane and with it for the other widens the boxes by its own rounding.
  const slack = v128.or(splat(maxComponent(f32x4.abs(origin)) * ROTATION_ERROR), v128.and(inverse, splat(-0.0)));
  v128.store(lanes, add(origin, slack));
  v128.store(lanes, sub(origin, slack), 16);
  v128.store(lanes, inverse, 32);
  let entry = splat(ray.near);
  let exit = splat(reach);
  for (let axis: usize = 0; axis < 3; axis++) {
    const lane = lanes + axis * 4;
    const plane = axis * 32 + ((<usize>(load<u32>(lane, 32) >> 31)) << 4);
    const rate = v128.load32_splat(lane, 32);
    entry = atLeast(mul(sub(v128.load(node + plane), v128.load32_splat(lane)), rate), entry);
    exit = atMost(mul(sub(v128.load(node + (plane ^ 16)), v128.load32_splat(lane, 16)), rate), exit);
  }
  v128.store(lanes, entry);
  return maskOf(i32x4.le_s(entry, exit), LOW_BYTES);
}

// @inline
function traverse(root: usize, ray: Ray, kind: i32): void {
  const lanes = changetype<usize>(ray) + STACK_OFFSET;
  const origin = ray.origin;
  const direction = ray.direction;
  const inverse = hoisted(lanes, reciprocal(direction));
  const exitInverse = hoisted(lanes, mul(inverse, splat(EXIT_MARGIN)));
  const originX = hoisted(lanes, splatX(origin));
  const originY = hoisted(lanes, splatY(origin));
  const originZ = hoisted(lanes, splatZ(origin));
  // The offsets of the planes by which the ray enters a box. Flipping bit 4 gives those by which it leaves.
  const negative = <usize>i32x4.bitmask(direction);
  const planeX = hoisted<usize>(lanes, (negative & 1) << 4);
  const planeY = hoisted<usize>(lanes, 32 + ((negative & 2) << 3));
  const planeZ = hoisted<usize>(lanes, 64 + ((negative & 4) << 2));
  const lowBytes = hoisted(lanes, LOW_BYTES);

  // Triangles are sheared into a space where the ray runs along the axis k. The axes i and j keep their winding.
  const size = f32x4.abs(direction);
  const k = <usize>ctz(i32x4.bitmask(i32x4.eq(size, atLeast(atLeast(splatX(size), splatY(size)), splatZ(size)))));
  const i = (k + 1 + ((negative >> k) & 1)) % 3;
  const j: usize = 3 - k - i;
  const rayAddress = changetype<usize>(ray);
  const originI = v128.load32_splat(rayAddress + i * 4, offsetof<Ray>('origin'));
  const originJ = v128.load32_splat(rayAddress + j * 4, offsetof<Ray>('origin'));
  const originK = v128.load32_splat(rayAddress + k * 4, offsetof<Ray>('origin'));
  v128.store(lanes, div(splat(1), direction));
  const shearK = v128.load32_splat(lanes + k * 4);
  v128.store(lanes, mul(direction, shearK));
  const shearI = v128.load32_splat(lanes + i * 4);
  const shearJ = v128.load32_splat(lanes + j * 4);

  const near = splat(ray.near);
  let reach = ray.far;
  const bottom = lanes + LANES_BYTES;
  let top = bottom;
  let current = root;
  while (true) {
    if (!(current & LEAF_BIT)) {
      let entered: i32;
      if (current & ORIENTED_BIT) {
        current -= ORIENTED_BIT;
        entered = enterOriented(current, ray, reach, lanes);
      } else {
        const entry = atLeast(
          atLeast(mul(sub(v128.load(current + planeX), originX), splatX(inverse)), near),
          atLeast(
            mul(sub(v128.load(current + planeY), originY), splatY(inverse)),
            mul(sub(v128.load(current + planeZ), originZ), splatZ(inverse)),
          ),
        );
        const exit = atMost(
          atMost(mul(sub(v128.load(current + (planeX ^ 16)), originX), splatX(exitInverse)), splat(reach)),
          atMost(
            mul(sub(v128.load(current + (planeY ^ 16)), originY), splatY(exitInverse)),
            mul(sub(v128.load(current + (planeZ ^ 16)), originZ), splatZ(exitInverse)),
          ),
        );
        if (kind != SHADOW) v128.store(lanes, entry);
        entered = maskOf(i32x4.le_s(entry, exit), lowBytes);
      }
      if (entered != 0) {
        const children = current + offsetof<Node>('children');
        const first = firstLane(entered);
        current = load<usize>(children + first);
        entered &= entered - 1;
        if (entered == 0) continue;
        if (kind == SHADOW) {
          do {
            store<usize>(top, load<usize>(children + firstLane(entered)));
            top += 8;
            entered &= entered - 1;
          } while (entered != 0);
          continue;
        }

        // The ray goes on to the nearest child. Of the others, the nearest ends up on top of the stack.
        let nearest = entryOf(children, lanes, first);
        let next = entryOf(children, lanes, firstLane(entered));
        let swap = swapIfNearer(next, nearest);
        nearest ^= swap;
        next ^= swap;
        for (entered &= entered - 1; entered != 0; entered &= entered - 1, top += 8) {
          let other = entryOf(children, lanes, firstLane(entered));
          swap = swapIfNearer(other, nearest);
          nearest ^= swap;
          other ^= swap;
          swap = swapIfNearer(other, next);
          next ^= swap;
          store<i64>(top, other ^ swap);
        }
        store<i64>(top, next);
        top += 8;
        current = <usize>nearest;
        continue;
      }
    } else {
      const leaf = current - LEAF_BIT;
      const alongI = leaf + i * 16;
      const alongJ = leaf + j * 16;
      const alongK = leaf + k * 16;
      const ak = sub(v128.load(alongK), originK);
      const bk = sub(v128.load(alongK, 48), originK);
      const ck = sub(v128.load(alongK, 96), originK);
      const ai = sub(sub(v128.load(alongI), originI), mul(shearI, ak));
      const aj = sub(sub(v128.load(alongJ), originJ), mul(shearJ, ak));
      const bi = sub(sub(v128.load(alongI, 48), originI), mul(shearI, bk));
      const bj = sub(sub(v128.load(alongJ, 48), originJ), mul(shearJ, bk));
      const ci = sub(sub(v128.load(alongI, 96), originI), mul(shearI, ck));
      const cj = sub(sub(v128.load(alongJ, 96), originJ), mul(shearJ, ck));
      const weightA = sub(mul(ci, bj), mul(cj, bi));
      const weightB = sub(mul(ai, cj), mul(aj, ci));
      const weightC = sub(mul(bi, aj), mul(bj, ai));
      const area = add(add(weightA, weightB), weightC);
      // The ray is inside if no two weights have opposite signs. With no area, t is NaN and fails the range test.
      const zero = splat(0);
      const anyBelow = v128.or(v128.or(f32x4.lt(weightA, zero), f32x4.lt(weightB, zero)), f32x4.lt(weightC, zero));
      const anyAbove = v128.or(v128.or(f32x4.gt(weightA, zero), f32x4.gt(weightB, zero)), f32x4.gt(weightC, zero));
      const t = div(mul(dot3(weightA, weightB, weightC, ak, bk, ck), shearK), area);
      const inRange = v128.and(f32x4.gt(t, near), f32x4.le(t, splat(reach)));
      const inside = v128.andnot(inRange, v128.and(anyBelow, anyAbove));
      if (maskOf(inside, lowBytes) != 0) {
        let crossed = i32x4.bitmask(inside);
        v128.store(lanes, t);
        v128.store(lanes, div(weightB, area), 16);
        v128.store(lanes, div(weightC, area), 32);
        v128.store(lanes, area, 48);
        const extent = mul(add(add(f32x4.abs(ak), f32x4.abs(bk)), f32x4.abs(ck)), f32x4.abs(shearK));
        const doubtful = crossed & i32x4.bitmask(f32x4.lt(t, mul(extent, splat(DOUBTFUL_SHARE))));
        if (doubtful != 0) crossed ^= missedInDoublePrecision(ray, leaf, doubtful);
        for (; crossed != 0; crossed &= crossed - 1) {
          const lane = <usize>ctz(crossed) * 4;
          const distance = load<f32>(lanes + lane);
          const u = load<f32>(lanes + lane, 16);
          const v = load<f32>(lanes + lane, 32);
          const counterClockwise = load<f32>(lanes + lane, 48) > 0;
          if (kind == SHADOW) {
            if (blocksLight(ray, distance, u, v, leaf + lane, counterClockwise)) return;
          } else if (distance <= reach) {
            reach =
              kind == CLOSEST
                ? acceptClosest(ray, reach, distance, u, v, leaf + lane)
                : acceptVisible(ray, reach, distance, u, v, leaf + lane, counterClockwise);
          }
        }
      }
    }

    do {
      if (top == bottom) return;
      top -= 8;
    } while (kind != SHADOW && load<f32>(top, 4) > reach);
    current = load<usize>(top);
  }
}

/** Finds the nearest surface, from either side, in the ray's hit. */
export function traceClosest(root: usize, ray: Ray): void {
  hitOf(ray).slot = 0;
  traverse(root, ray, CLOSEST);
}

/** Finds the solid surface that a camera sees in the ray's hit, and blended and glass ones, perhaps behind it, in its layers. */
export function traceVisible(root: usize, ray: Ray, culls: bool): void {
  ray.culls = culls;
  hitOf(ray).slot = 0;
  ray.layerCount = 0;
  traverse(root, ray, VISIBLE);
}

/** The share of light that gets from the ray's far end to its origin, as in `Ray.transmittance`. */
export function traceShadow(root: usize, ray: Ray, shellDistance: f32, lightLayers: i32 = -1): v128 {
  ray.lightLayers = lightLayers;
  ray.shellDistance = shellDistance;
  ray.layerCount = 0;
  ray.transmittance = splat(1);
  ray.straightened = ray.crossedSolid = false;
  traverse(root, ray, SHADOW);
  if (ray.crossedSolid) absorbInSolids(ray, ray.far);
  return ray.transmittance;
}
