// Convolves the tree of lights with a GGX lobe, in the manner of Barnes and Hut: a node stands in for all its light
// once it is small beside its distance or beside the lobe. There are no random samples, and so no fireflies.
//
// With view = normal = the texel's direction and c the cosine to a light, the weight D·(n·l) is c / u² up to a
// constant, where u = α² + B·(1 − c) and B = (1 − α²) / 2. At α = 1 it is the cosine lobe.

import { PREFILTER_TILE, PrefilterJob, PrefilterTask, QUADTREE_NODE_BYTES } from '../../build/shared';
import { div, dot3, mad, mul, oneMinus, positivePart, splat, square } from '../lanes';
import {
  dot,
  loadStrided,
  normalizeOr,
  scale,
  splatW,
  splatX,
  splatY,
  splatZ,
  storeStrided,
  withW,
  wOf,
} from '../vector';
import { cubeDirection, texelCentre } from './cube';
import { resampleTile } from './panorama';
import { depthStart, Node, ROOTS } from './tree';

/** The largest that a node may be, as a share of its distance plus the lobe's width. */
const OPENING: f32 = 0.4;

/** A broad lobe has a crease at the horizon, which only nodes of at most this many along a face can follow. */
const BROAD_ALPHA: f32 = 0.1;
const BROAD_SIDE: i32 = 16;

/** Texels share a walk of the tree in squares of 4 × 4, one row in each of these. */
@unmanaged
class Row {
  x: v128;
  y: v128;
  z: v128;
  r: v128;
  g: v128;
  b: v128;
}

const ROW_BYTES: usize = 96;
const RESULT_BYTES: usize = PREFILTER_TILE * PREFILTER_TILE * 12 + 16;
const STACK_OFFSET: usize = 4 * ROW_BYTES;

/** The walk lists the nodes that it accepts, each with its spread in the fourth lane of its centre. */
const LIST_OFFSET: usize = STACK_OFFSET + 2048;
const LIST_BYTES: usize = 256 * QUADTREE_NODE_BYTES;

export function prefilterScratchBytes(): usize {
  return RESULT_BYTES + LIST_OFFSET + LIST_BYTES;
}

// @inline
function weightOf(x: v128, y: v128, z: v128, centre: v128, alphaSq: v128, slope: v128): v128 {
  const c = positivePart(dot3(x, y, z, splatX(centre), splatY(centre), splatZ(centre)));
  const inverseSq = div(splat(1), square(mad(slope, positivePart(oneMinus(c)), alphaSq)));
  return mul(mul(c, inverseSq), mad(mul(splatW(centre), oneMinus(square(c))), inverseSq, splat(1)));
}

/** Adds the listed nodes to two rows, whose sums stay in registers. The list is not empty. */
function gather(upper: Row, lower: Row, list: usize, end: usize, alphaSq: v128, slope: v128): void {
  // biome-ignore format: a row a line
  const x0 = upper.x, y0 = upper.y, z0 = upper.z,
    x1 = lower.x, y1 = lower.y, z1 = lower.z;
  // biome-ignore format: a row a line
  let r0 = upper.r, g0 = upper.g, b0 = upper.b,
    r1 = lower.r, g1 = lower.g, b1 = lower.b;
  do {
    const centre = changetype<Node>(list).centre;
    const energy = changetype<Node>(list).energy;
    const first = weightOf(x0, y0, z0, centre, alphaSq, slope);
    const second = weightOf(x1, y1, z1, centre, alphaSq, slope);
    r0 = mad(first, splatX(energy), r0);
    g0 = mad(first, splatY(energy), g0);
    b0 = mad(first, splatZ(energy), b0);
    r1 = mad(second, splatX(energy), r1);
    g1 = mad(second, splatY(energy), g1);
    b1 = mad(second, splatZ(energy), b1);
    list += QUADTREE_NODE_BYTES;
  } while (list != end);
  upper.r = r0;
  upper.g = g0;
  upper.b = b0;
  lower.r = r1;
  lower.g = g1;
  lower.b = b1;
}

function convolveSquare(job: PrefilterJob, task: PrefilterTask, middle: v128, radius: f32, rows: usize): void {
  const alpha = task.alpha;
  const slope: f32 = (1 - alpha * alpha) / 2;
  const list = rows + LIST_OFFSET;
  let listed = list;
  const leastSide = alpha > BROAD_ALPHA ? BROAD_SIDE : ROOTS;
  // An entry is four siblings: their side, and the number of the first within that depth.
  const bottom = rows + STACK_OFFSET;
  let top = bottom;
  for (let row = 0; row < 6 * ROOTS; row += 2) {
    for (let column = 0; column < ROOTS; column += 2, top += 8) {
      store<i32>(top, ROOTS);
      store<i32>(top, row * ROOTS + column, 4);
    }
  }
  while (top != bottom) {
    while (top != bottom && listed < list + LIST_BYTES - 4 * QUADTREE_NODE_BYTES) {
      top -= 8;
      const side = load<i32>(top);
      const first = load<i32>(top, 4);
      const nodes = depthStart(job, side);
      const width: f32 = 2 / <f32>side;
      const horizon = -radius - 1.5 * width;
      const clearance = width * (1 / OPENING) - 2 * alpha;
      const farEnough: f32 = clearance <= 0 ? Infinity : 1 - ((clearance + radius) * (clearance + radius)) / 2;
      const whole: f32 = side == job.leaves ? Infinity : side >= leastSide ? farEnough : -Infinity;
      // Each is written to both the list and the stack, and kept in at most one, as a branch here would be mispredicted.
      for (let sibling = 0; sibling < 4; sibling++) {
        const index = first + (sibling & 1) + (sibling >> 1) * side;
        const node = changetype<Node>(nodes + <usize>index * QUADTREE_NODE_BYTES);
        const centre = node.centre;
        const cosine = dot(centre, middle);
        const shines = i32(wOf(node.energy) > 1e-37) & i32(cosine >= horizon);
        const accepted = shines & i32(cosine < whole);
        changetype<Node>(listed).centre = centre;
        changetype<Node>(listed).energy = node.energy;
        listed += accepted * QUADTREE_NODE_BYTES;
        store<i32>(top, 2 * side);
        store<i32>(top, 4 * (index & -side) + 2 * (index & (side - 1)), 4);
        top += (shines - accepted) * 8;
      }
    }
    for (let at = list; at < listed; at += QUADTREE_NODE_BYTES) {
      const centre = changetype<Node>(at).centre;
      // Spread light also feels the lobe's curvature: half its second derivative, times the variance of c.
      changetype<Node>(at).centre = withW(centre, slope * slope * 1.5 * max<f32>(1 - dot(centre, centre), 0));
    }
    for (let row = rows; row < rows + 4 * ROW_BYTES && listed != list; row += 2 * ROW_BYTES)
      gather(changetype<Row>(row), changetype<Row>(row + ROW_BYTES), list, listed, splat(alpha * alpha), splat(slope));
    listed = list;
  }
}

// @inline
function unitDirection(task: PrefilterTask, s: f32, t: f32): v128 {
  return normalizeOr(cubeDirection(task.face, s, t), splat(0));
}

function convolveTile(job: PrefilterJob, task: PrefilterTask, out: usize, rows: usize): void {
  const size = task.size;
  const side = min(size, PREFILTER_TILE);
  const span = min(size, 4);
  // No texel's centre is further than this from the middle of its square.
  const radius = (Mathf.SQRT2 * <f32>(span - 1)) / <f32>size;
  for (let top = 0; top < side; top += 4) {
    for (let left = 0; left < side; left += 4) {
      memory.fill(rows, 0, 4 * ROW_BYTES);
      for (let i = 0; i < span * span; i++) {
        const s = texelCentre(task.left + left + (i % span), size);
        const t = texelCentre(task.top + top + i / span, size);
        storeStrided(rows + <usize>(i / span) * ROW_BYTES + <usize>(i % span) * 4, 16, unitDirection(task, s, t));
      }
      const inset = <f32>(span - 1) / <f32>size;
      const middle = unitDirection(
        task,
        texelCentre(task.left + left, size) + inset,
        texelCentre(task.top + top, size) + inset,
      );
      convolveSquare(job, task, middle, radius, rows);
      for (let i = 0; i < span * span; i++) {
        const sum = loadStrided(rows + <usize>(i / span) * ROW_BYTES + <usize>(i % span) * 4 + offsetof<Row>('r'), 16);
        storeStrided(
          out + <usize>((top + i / span) * side + left + (i % span)) * 12,
          4,
          scale(sum, task.normalization),
        );
      }
    }
  }
}

/** Leaves the tile's RGB at the start of the scratch memory. */
export function prefilterTile(job: PrefilterJob, scratch: usize, index: i32): void {
  const task = PrefilterTask.at(job.tasks, index);
  if (task.alpha == 0) resampleTile(job, task, scratch);
  else convolveTile(job, task, scratch, scratch + RESULT_BYTES);
}
