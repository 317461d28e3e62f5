// Builds a tree of sources by halving their bounds twice for each node. Distant sources are kept apart from local ones.

import { LightNode, SourceBounds } from '../../build/shared';
import { add, splat, sub } from '../lanes';
import { dot, length, maxComponent, normalizeOr, scale, storeStrided, unitAxis, wOf, xOf, yOf } from '../vector';
import { SOURCE_BIT } from './light-tree';

/** From this depth on, sources are halved by their number, which bounds the depth however they lie. */
const MAX_SPATIAL_DEPTH: i32 = 20;

let items: usize = 0;
let nodes: usize = 0;
let nodeCount: i32 = 0;
let low: v128 = splat(0);
let high: v128 = splat(0);

// @inline
function itemAt(index: i32): SourceBounds {
  return SourceBounds.at(items, index);
}

function swap(a: i32, b: i32): void {
  for (let offset: usize = 0; offset < offsetof<SourceBounds>(); offset += 16) {
    const first = changetype<usize>(itemAt(a)) + offset;
    const second = changetype<usize>(itemAt(b)) + offset;
    const held = v128.load(first);
    v128.store(first, v128.load(second));
    v128.store(second, held);
  }
}

/** Sets `low` and `high` to the box of some centres, whose fourth lane is 1 for a local source and 0 for a distant one. */
function measure(start: i32, end: i32): void {
  low = high = itemAt(start).centre;
  for (let i = start + 1; i < end; i++) {
    low = f32x4.pmin(low, itemAt(i).centre);
    high = f32x4.pmax(high, itemAt(i).centre);
  }
}

/** Sorts some sources into two groups, and returns where the second starts. Only one source leaves a group empty. */
function halve(start: i32, end: i32, depth: i32): i32 {
  if (end - start < 3) return start + 1;
  measure(start, end);
  const size = sub(high, low);
  const widest = maxComponent(size);
  const axis = unitAxis(xOf(size) == widest ? 0 : yOf(size) == widest ? 1 : 2);
  const middle = dot(add(low, high), axis) / 2;
  let split = start;
  for (let i = start; i < end && depth < MAX_SPATIAL_DEPTH; i++) {
    const centre = itemAt(i).centre;
    if (wOf(size) > 0 ? wOf(centre) > 0 : dot(centre, axis) < middle) swap(i, split++);
  }
  return split > start && split < end ? split : (start + end) >> 1;
}

/** Writes the bounds of some sources into a place, with all that lies under it. */
function fill(place: usize, start: i32, end: i32, depth: i32): void {
  if (start >= end) return;
  measure(start, end);
  const centre = scale(add(low, high), 0.5);
  let axis = splat(0);
  for (let i = start; i < end; i++) axis = add(axis, itemAt(i).axis);
  axis = normalizeOr(axis, unitAxis(0));
  let radius: f32 = 0;
  let intensity: f32 = 0;
  let range: f32 = 0;
  let cosSpread: f32 = 1;
  let cosFalloff: f32 = 1;
  for (let i = start; i < end; i++) {
    const item = itemAt(i);
    const turn = min<f32>(dot(axis, item.axis), 1);
    const own = item.cosSpread;
    const sines = sqrt<f32>(max<f32>((1 - turn * turn) * (1 - own * own), 0));
    cosSpread = min<f32>(cosSpread, turn <= -own ? -1 : turn * own - sines);
    cosFalloff = min<f32>(cosFalloff, item.cosFalloff);
    radius = max<f32>(radius, length(sub(item.centre, centre)) + item.radius);
    range = max<f32>(range, item.range);
    intensity += item.intensity;
  }
  storeStrided(place + offsetof<LightNode>('centreX'), 16, centre);
  storeStrided(place + offsetof<LightNode>('axisX'), 16, axis);
  store<f32>(place, wOf(centre), offsetof<LightNode>('local'));
  store<f32>(place, radius, offsetof<LightNode>('radius'));
  store<f32>(place, cosSpread, offsetof<LightNode>('cosSpread'));
  store<f32>(place, cosFalloff, offsetof<LightNode>('cosFalloff'));
  store<f32>(place, intensity, offsetof<LightNode>('intensity'));
  store<f32>(place, range, offsetof<LightNode>('range'));
  const leaf = itemAt(start);
  if (end - start == 1 && leaf.placeOut) store<usize>(leaf.placeOut, place);
  const child = end - start == 1 ? leaf.source + SOURCE_BIT : addNode(place, start, end, depth + 1);
  store<usize>(place, child, offsetof<LightNode>('children'));
}

function addNode(parent: usize, start: i32, end: i32, depth: i32): usize {
  const node = changetype<usize>(LightNode.at(nodes, nodeCount++));
  memory.fill(node, 0, offsetof<LightNode>());
  changetype<LightNode>(node).parent = parent;
  if (end - start <= 4) {
    for (let i = start; i < end; i++) fill(node + <usize>(i - start) * 4, i, i + 1, depth);
    return node;
  }
  const middle = halve(start, end, depth);
  const first = halve(start, middle, depth);
  const last = halve(middle, end, depth);
  fill(node, start, first, depth);
  fill(node + 4, first, middle, depth);
  fill(node + 8, middle, last, depth);
  fill(node + 12, last, end, depth);
  return node;
}

/** Returns the number of nodes, of which the first is the root. It is at most `count`. */
export function buildLightTree(bounds: usize, count: i32, out: usize): i32 {
  items = bounds;
  nodes = out;
  nodeCount = 0;
  addNode(0, 0, count, 0);
  return nodeCount;
}
