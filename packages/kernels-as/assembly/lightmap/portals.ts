// Where a chart ends and the surface goes on, as across a seam or a joint between two boxes, a portal leads from the last
// texel to the next. Blurring goes through it, and so leaves no step there. A way is 0 to 3: left, right, up and down.

import {
  BakeJob,
  SIDE_BACK_TEXELS,
  SIDE_FRONT_TEXELS,
  TEXEL_BURIED,
  TEXEL_FIRST_WALL,
  TEXEL_USED,
} from '../../build/shared';
import { splat, sub } from '../lanes';
import { lightmapUv } from '../surface/attributes';
import { flagsOf, hitsFront } from '../trace/bvh';
import { hitOf, Ray } from '../trace/ray';
import { addScaled, dot, normalizeOr, scale, wOf } from '../vector';
import { pageOf } from './bounce';
import { cast, LIFT } from './survey';
import { nearestTexel, texelAt, texelFlags } from './texel';

/** The surface is looked for this many texels past the edge, and this many down. */
const PAST: f32 = 0.7;
const DEPTH: f32 = 0.7;

/** The normals on the two sides agree to within this cosine, and the ways to within this. */
const ALIKE: f32 = 0.9;
const ONWARD: f32 = 0.5;

/** The bit of a texel's flags that closes a way. */
// @inline
export function closedBit(way: i32): i32 {
  return 1 << ((0x7153 >> (way << 2)) & 15);
}

// @inline
export function stepOf(job: BakeJob, way: i32): i32 {
  return (way & 2 ? job.size : 1) * (way & 1 ? 1 : -1);
}

/** It is 0 for none, and else 1 more than four times the texel that it leads to, plus the way on from there. */
// @inline
export function portalAt(job: BakeJob, texel: i32, way: i32): i32 {
  return load<i32>(job.portals + <usize>texel * 16 + <usize>way * 4);
}

/** The direction in the world of an open way. */
// @inline
function headingOf(job: BakeJob, texel: i32, way: i32): v128 {
  return normalizeOr(sub(texelAt(job.positions, texel + stepOf(job, way)), texelAt(job.positions, texel)), splat(0));
}

function findPortal(job: BakeJob, ray: Ray, texel: i32, way: i32): i32 {
  const normal = texelAt(job.normals, texel);
  const width = wOf(normal);
  const heading = f32x4.neg(headingOf(job, texel, way ^ 1));
  const start = addScaled(texelAt(job.positions, texel), normal, LIFT * width);
  const down = scale(normal, -width);
  if (cast(job, ray, start, heading, PAST * width)) return 0;
  if (!cast(job, ray, addScaled(start, heading, PAST * width), down, DEPTH)) return 0;
  const hit = hitOf(ray);
  const back = !hitsFront(hit.slot, down);
  if (
    !(flagsOf(hit.slot) & (back ? SIDE_BACK_TEXELS : SIDE_FRONT_TEXELS)) ||
    pageOf(job.transport, hit.slot) != job.page
  )
    return 0;
  const other = nearestTexel(job.size, lightmapUv(hit.slot, hit.u, hit.v, back));
  const flags = texelFlags(job, other);
  if ((flags & (TEXEL_USED | TEXEL_BURIED)) != TEXEL_USED || dot(normal, texelAt(job.normals, other)) < ALIKE) return 0;
  let portal = 0;
  let best = ONWARD;
  for (let onward = 0; onward < 4 && other != texel; onward++) {
    const agreement: f32 = flags & closedBit(onward) ? 0 : dot(heading, headingOf(job, other, onward));
    if (agreement <= best) continue;
    best = agreement;
    portal = (other << 2) + onward + 1;
  }
  return portal;
}

/** Every row must have been linked. */
export function portalRow(job: BakeJob, row: i32, ray: Ray): void {
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    const flags = texelFlags(job, texel);
    for (let way = 0; way < 4; way++) {
      const closed = closedBit(way);
      const others = closedBit(way ^ 1) | (closed * TEXEL_FIRST_WALL) | TEXEL_BURIED;
      const ends = (flags & (closed | others)) == closed;
      store<i32>(job.portals + <usize>texel * 16 + <usize>way * 4, ends ? findPortal(job, ray, texel, way) : 0);
    }
  }
}
