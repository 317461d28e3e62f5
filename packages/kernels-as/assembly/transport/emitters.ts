// Lists the surfaces that emit. A triangle whose map is bright only in places is quartered again and again, into patches
// that are each about evenly bright, so that samples go where its lamps are.

import { EmissionGuide, LEAF_BYTES, Level, Material, Patch, SourceBounds } from '../../build/shared';
import { add, mul, sub } from '../lanes';
import { blend, cornerUv } from '../surface/attributes';
import { sampleMagnified } from '../surface/texture';
import { doubleArea, meshOf } from '../trace/bvh';
import { length, luminance, maxComponent, scale, xOf, yOf } from '../vector';
import { brightnessOf, brightnessWithin } from './brightness';
import { boundPatch, MAX_PATCH_DEPTH, pathsIn } from './patches';

/** A patch is even enough if its peak is within this factor of its mean. */
const EVEN: f32 = 1.5;

/** A patch with less than this share of all the power is left whole, which bounds the list whatever the maps hold. */
const LEAST_SHARE: f64 = 1.0 / 16384;

/** A patch of at most this many texels a side is left whole. */
const LEAST_SIDE: f32 = 0.125;

let patches: usize = 0;
let bounds: usize = 0;
let count: i32 = 0;
let total: f64 = 0;
let leastPower: f64 = 0;

// @inline
export function emittedLuminance(material: Material): f32 {
  return luminance(material.emissive);
}

function append(slot: usize, area: f32, emitted: f32, path: i32, depth: i32): void {
  total += area * emitted;
  if (patches) {
    const patch = Patch.at(patches, count);
    patch.slot = slot;
    patch.path = path;
    patch.depth = depth;
    boundPatch(patch, area * emitted, SourceBounds.at(bounds, count));
  }
  count++;
}

/** `a`, `b` and `c` are the patch's corners in the map, each as (u, v, u, v). */
function listPatches(
  guide: EmissionGuide,
  slot: usize,
  area: f32,
  a: v128,
  b: v128,
  c: v128,
  path: i32,
  depth: i32,
): void {
  const low = f32x4.pmin(f32x4.pmin(a, b), c);
  const high = f32x4.pmax(f32x4.pmax(a, b), c);
  const brightness = brightnessWithin(guide, v128.shuffle<f32>(low, high, 0, 1, 4, 5));
  const emitted = emittedLuminance(meshOf(slot).material);
  let mean = xOf(brightness);
  if (mean <= 0) return;
  const image = Level.at(guide.map.levels, 0);
  if (maxComponent(mul(sub(high, low), f32x4(<f32>image.width, <f32>image.height, 0, 0))) <= LEAST_SIDE) {
    // The box's texels reach well past so small a patch. A share of their mean keeps its dark corners in the draw.
    const centre = blend(a, b, c, 1.0 / 3, 1.0 / 3);
    mean = 0.02 * mean + 0.98 * brightnessOf(guide, sampleMagnified(guide.map, 0, xOf(centre), yOf(centre)));
  } else if (yOf(brightness) > EVEN * mean && area * emitted * mean > leastPower && depth < MAX_PATCH_DEPTH) {
    const ab = scale(add(a, b), 0.5);
    const bc = scale(add(b, c), 0.5);
    const ca = scale(add(c, a), 0.5);
    const step = pathsIn(depth + 1);
    listPatches(guide, slot, area / 4, a, ab, ca, path, depth + 1);
    listPatches(guide, slot, area / 4, ab, b, bc, path + step, depth + 1);
    listPatches(guide, slot, area / 4, ca, bc, c, path + 2 * step, depth + 1);
    listPatches(guide, slot, area / 4, bc, ca, ab, path + 3 * step, depth + 1);
    return;
  }
  append(slot, area, emitted * mean, path, depth);
}

function listAll(leaves: usize, leafCount: i32, guides: usize): void {
  count = 0;
  total = 0;
  for (let lane = 0; lane < 4 * leafCount; lane++) {
    const slot = leaves + <usize>(lane >> 2) * LEAF_BYTES + <usize>(lane & 3) * 4;
    const mesh = meshOf(slot);
    if (!changetype<usize>(mesh) || emittedLuminance(mesh.material) <= 0) continue;
    const area = length(doubleArea(slot)) / 2;
    const guide = load<EmissionGuide>(guides + <usize>mesh.index * 4);
    if (!changetype<usize>(guide)) {
      append(slot, area, emittedLuminance(mesh.material), 0, 0);
      continue;
    }
    const map = guide.map;
    listPatches(guide, slot, area, cornerUv(map, slot, 0), cornerUv(map, slot, 1), cornerUv(map, slot, 2), 0, 0);
  }
}

/**
 * Lists the patches that emit and their bounds, in order of slot and then of path, and returns their number. With no `out` it only counts
 * them. `guides` has the address of each mesh's EmissionGuide, or 0.
 */
export function listEmitters(leaves: usize, leafCount: i32, guides: usize, out: usize, outBounds: usize): i32 {
  patches = 0;
  leastPower = Infinity;
  listAll(leaves, leafCount, guides);
  leastPower = total * LEAST_SHARE;
  patches = out;
  bounds = outBounds;
  listAll(leaves, leafCount, guides);
  return count;
}
