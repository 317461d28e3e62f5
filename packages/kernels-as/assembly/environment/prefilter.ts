// Convolves the tree of lights with a GGX lobe, in the manner of Barnes and Hut: a node stands in for all its light
// once it is small beside its distance or beside the lobe. There are no random samples, and so no fireflies.
//
// With view = normal = the texel's direction and c the cosine to a light, the weight D·(n·l) is c / u² up to a
// constant, where u = α² + B·(1 − c) and B = (1 − α²) / 2. At α = 1 it is the cosine lobe.

import { PREFILTER_TILE, PrefilterJob, PrefilterTask, QUADTREE_NODE_BYTES } from '../../build/shared';
import { div, dot3, mad, mul, oneMinus, positivePart, splat, square } from '../lanes';
import { dot, loadStrided, normalizeOr, scale, splatX, splatY, splatZ, storeStrided, wOf } from '../vector';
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

export function prefilterScratchBytes(): usize {
  return RESULT_BYTES + STACK_OFFSET + 2048;
}

// @inline
function gather(rows: usize, node: Node, alphaSq: v128, slope: v128): void {
  const centre = node.centre;
  const energy = node.energy;
  // Spread light also feels the lobe's curvature: half its second derivative, times the variance of c.
  const spread = mul(square(slope), splat(1.5 * max<f32>(1 - dot(centre, centre), 0)));
  let at = rows;
  do {
    const row = changetype<Row>(at);
    const c = positivePart(dot3(row.x, row.y, row.z, splatX(centre), splatY(centre), splatZ(centre)));
    const inverseSq = div(splat(1), square(mad(slope, positivePart(oneMinus(c)), alphaSq)));
    const weight = mul(mul(c, inverseSq), mad(mul(spread, oneMinus(square(c))), inverseSq, splat(1)));
    row.r = mad(weight, splatX(energy), row.r);
    row.g = mad(weight, splatY(energy), row.g);
    row.b = mad(weight, splatZ(energy), row.b);
    at += ROW_BYTES;
  } while (at != rows + 4 * ROW_BYTES);
}

function convolveSquare(job: PrefilterJob, task: PrefilterTask, middle: v128, radius: f32, rows: usize): void {
  const alpha = task.alpha;
  const alphaSq = splat(alpha * alpha);
  const slope = splat((1 - alpha * alpha) / 2);
  const leastSide = alpha > BROAD_ALPHA ? BROAD_SIDE : ROOTS;
  // An entry is a node's side, and its number within that depth.
  const bottom = rows + STACK_OFFSET;
  let top = bottom;
  for (let root = 0; root < 6 * ROOTS * ROOTS; root++, top += 8) {
    store<i32>(top, ROOTS);
    store<i32>(top, root, 4);
  }
  do {
    top -= 8;
    const side = load<i32>(top);
    const index = load<i32>(top, 4);
    const node = changetype<Node>(depthStart(job, side) + <usize>index * QUADTREE_NODE_BYTES);
    const cosine = dot(node.centre, middle);
    const width: f32 = 2 / <f32>side;
    if (wOf(node.energy) <= 1e-37 || cosine < -radius - 1.5 * width) continue;
    const clearance = width / OPENING - 2 * alpha;
    const farEnough = clearance <= 0 || -cosine * 2 + 2 > (clearance + radius) * (clearance + radius);
    if (side == job.leaves || (farEnough && side >= leastSide)) {
      gather(rows, node, alphaSq, slope);
    } else {
      const first = 4 * (index & -side) + 2 * (index & (side - 1));
      v128.store(top, i32x4(2 * side, first, 2 * side, first + 1));
      v128.store(top, i32x4(2 * side, first + 2 * side, 2 * side, first + 2 * side + 1), 16);
      top += 32;
    }
  } while (top != bottom);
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
