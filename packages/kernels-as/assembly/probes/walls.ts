// Finds the walls round a probe of a volume, as a few planes past which it has no say. Rays go to the points of a
// lattice on the outside of its eight cells, so a flat wall that crosses any of them stops one.

import { MESH_NO_SHADOW, PROBE_PLANES } from '../../build/shared';
import { add, mad, mul, positivePart, splat, sub } from '../lanes';
import { doubleArea, flagsOf } from '../trace/bvh';
import { COINCIDENT, hitOf, Ray } from '../trace/ray';
import { traceClosest } from '../trace/traverse';
import { dot, length, maxComponent, normalizeOr, scale, withW, wOf } from '../vector';

/** Where a ray ended, from the probe, and the plane that it hit, or zeros. */
@unmanaged
class End {
  offset: v128;
  plane: v128;
  /** Its point of the lattice, and that point's numbers, with what its hit counts for in the fourth lane. */
  target: v128;
  place: v128;
}

const LATTICE = 5;
export const WALLS_BYTES: usize = LATTICE * LATTICE * LATTICE * offsetof<End>();

/** An end lies on a plane if it is within this share of the probe's distance from that. */
const ON_PLANE: f32 = 0.12;

/** A wall stops at least this many rays for each that gets past it. A table's leg does not. */
const LEAST_STOPPED: f32 = 0.2;

/** A ray counts this many times if there is no way round what stopped it, as at the outer corner of a room. */
const SEALED: f32 = 30;

/** A way round goes by a point of the lattice that is at most this many steps off. */
const DETOUR_STEPS: f32 = 2;

// @inline
function endAt(ends: usize, index: i32): End {
  return changetype<End>(ends + <usize>index * offsetof<End>());
}

/** Finds the nearest surface that casts a shadow. Glass counts, as the light differs on its two sides. */
export function castAtWalls(root: usize, ray: Ray, origin: v128, direction: v128, far: f32): bool {
  const hit = hitOf(ray);
  ray.origin = origin;
  ray.direction = direction;
  ray.far = far;
  for (ray.near = 0; ; ray.near = hit.t * (1 + COINCIDENT) + <f32>1e-30) {
    traceClosest(root, ray);
    if (!hit.slot || !(flagsOf(hit.slot) & MESH_NO_SHADOW)) break;
  }
  return hit.slot != 0;
}

function castLattice(root: usize, ray: Ray, origin: v128, before: v128, after: v128, ends: usize): i32 {
  let count = 0;
  for (let i = 0; i < LATTICE * LATTICE * LATTICE; i++) {
    const step = f32x4(<f32>(i % LATTICE), <f32>((i / LATTICE) % LATTICE), <f32>(i / LATTICE / LATTICE), 0);
    const share = withW(mad(step, splat(2 / <f32>(LATTICE - 1)), splat(-1)), 0);
    if (!v128.any_true(f32x4.eq(f32x4.abs(share), splat(1)))) continue;
    const way = mad(positivePart(share), after, mul(positivePart(f32x4.neg(share)), before));
    const end = endAt(ends, count++);
    end.offset = end.target = way;
    end.place = withW(step, 0);
    end.plane = splat(0);
    if (!castAtWalls(root, ray, origin, way, 1)) continue;
    end.place = withW(step, 1);
    end.offset = scale(way, max<f32>(hitOf(ray).t, 1e-4));
    const normal = normalizeOr(doubleArea(hitOf(ray).slot), way);
    const distance = dot(normal, end.offset);
    if (abs<f32>(distance) > 1e-3 * length(end.offset)) end.plane = withW(scale(normal, 1 / distance), 0);
  }
  return count;
}

function hasWayRound(root: usize, ray: Ray, origin: v128, end: End, ends: usize, count: i32): bool {
  for (let i = 0; i < count; i++) {
    const via = endAt(ends, i);
    if (wOf(via.place) > 0 || maxComponent(f32x4.abs(sub(via.place, end.place))) > DETOUR_STEPS) continue;
    if (!castAtWalls(root, ray, add(origin, via.target), sub(end.target, via.target), 1)) return true;
  }
  return false;
}

function scoreOf(plane: v128, ends: usize, count: i32): f32 {
  let score: f32 = 0;
  for (let i = 0; i < count; i++) {
    const end = endAt(ends, i);
    const beyond = dot(plane, end.offset) - 1;
    if (beyond > ON_PLANE) score -= LEAST_STOPPED;
    else if (beyond > -ON_PLANE && v128.any_true(end.plane)) score += wOf(end.place);
  }
  return score;
}

/** Writes the planes to `out`, which is all zeros. `before` and `after` lead to the far corners of the probe's cells. */
export function findWalls(
  root: usize,
  ray: Ray,
  origin: v128,
  before: v128,
  after: v128,
  ends: usize,
  out: usize,
): void {
  let count = castLattice(root, ray, origin, before, after, ends);
  for (let i = 0; i < count; i++) {
    const end = endAt(ends, i);
    if (wOf(end.place) > 0 && !hasWayRound(root, ray, origin, end, ends, count)) end.place = withW(end.place, SEALED);
  }
  for (let wall = 0; wall < <i32>PROBE_PLANES; wall++) {
    let best = splat(0);
    let bestScore: f32 = 0;
    for (let i = 0; i < count; i++) {
      const score: f32 = v128.any_true(endAt(ends, i).plane) ? scoreOf(endAt(ends, i).plane, ends, count) : 0;
      if (score <= bestScore) continue;
      best = endAt(ends, i).plane;
      bestScore = score;
    }
    if (bestScore == 0) return;
    v128.store(out + <usize>wall * 16, best);
    for (let i = count - 1; i >= 0; i--) {
      if (dot(best, endAt(ends, i).offset) < 1 - ON_PLANE) continue;
      memory.copy(changetype<usize>(endAt(ends, i)), changetype<usize>(endAt(ends, --count)), offsetof<End>());
    }
  }
}
