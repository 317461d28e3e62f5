// Samples of the patches that emitters.ts lists.

import {
  Light,
  MESH_BLENDED,
  MESH_MASKED,
  MESH_MIRRORED,
  MESH_SINGLE_SIDED,
  Patch,
  SourceBounds,
  Transport,
} from '../../build/shared';
import { add, splat, sub } from '../lanes';
import { blend, emissionAt, emitsEvenly, opacityAt } from '../surface/attributes';
import { cornerOf, doubleArea, flagsOf, meshOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { dot, length, normalizeOr, scale, unitAxis, withW, xOf, yOf } from '../vector';
import { chanceOfPlace, chooseSource } from './light-tree';
import { SourceSample } from './source';

/** A patch's `path` has two bits for each quartering, from bit 29 down. */
export const MAX_PATCH_DEPTH: i32 = 15;

/** How many paths of the greatest depth lie within a patch. */
// @inline
export function pathsIn(depth: i32): i32 {
  return 1 << (2 * (MAX_PATCH_DEPTH - depth));
}

/** Turns the weights of a patch's second and third corners into those of its triangle's, as x and y. */
function pointInTriangle(patch: Patch, u: f32, v: f32): v128 {
  for (let depth = patch.depth; depth > 0; depth--) {
    const quarter = (patch.path >> (2 * (MAX_PATCH_DEPTH - depth))) & 3;
    u = (quarter == 3 ? 1 - u : u + <f32>(quarter & 1)) / 2;
    v = (quarter == 3 ? 1 - v : v + <f32>(quarter >> 1)) / 2;
  }
  return f32x4(u, v, 0, 0);
}

function pathTo(u: f32, v: f32): i32 {
  let path = 0;
  for (let depth = 0; depth < MAX_PATCH_DEPTH; depth++) {
    const quarter = u + v < 0.5 ? 0 : u > 0.5 ? 1 : v > 0.5 ? 2 : 3;
    u = quarter == 3 ? 1 - 2 * u : 2 * u - <f32>(quarter & 1);
    v = quarter == 3 ? 1 - 2 * v : 2 * v - <f32>(quarter >> 1);
    path = 4 * path + quarter;
  }
  return path;
}

// @inline
function positionAt(slot: usize, weights: v128): v128 {
  return blend(cornerOf(slot, 0), cornerOf(slot, 1), cornerOf(slot, 2), xOf(weights), yOf(weights));
}

export function boundPatch(patch: Patch, intensity: f32, out: SourceBounds): void {
  const slot = patch.slot;
  const a = positionAt(slot, pointInTriangle(patch, 0, 0));
  const b = positionAt(slot, pointInTriangle(patch, 1, 0));
  const c = positionAt(slot, pointInTriangle(patch, 0, 1));
  const centre = scale(add(add(a, b), c), 1.0 / 3);
  out.centre = withW(centre, 1);
  out.radius = max<f32>(max<f32>(length(sub(a, centre)), length(sub(b, centre))), length(sub(c, centre)));
  out.axis = scale(normalizeOr(doubleArea(slot), unitAxis(0)), flagsOf(slot) & MESH_MIRRORED ? -1 : 1);
  out.cosSpread = flagsOf(slot) & MESH_SINGLE_SIDED ? 1 : -1;
  out.cosFalloff = 0;
  out.intensity = intensity;
  out.range = Infinity;
  out.source = changetype<usize>(patch);
  out.placeOut = changetype<usize>(patch) + offsetof<Patch>('place');
}

/** The cosine at which a direction meets an emitting triangle, or 0 if it shows no light that way. */
export function emitterCosine(slot: usize, direction: v128): f32 {
  const flags = flagsOf(slot);
  const away = dot(normalizeOr(doubleArea(slot), splat(0)), direction);
  if (flags & MESH_SINGLE_SIDED && away > 0 != ((flags & MESH_MIRRORED) != 0)) return 0;
  return max<f32>(abs<f32>(away), 1e-12);
}

/** The chance for each steradian of an even draw from a patch giving a point at this offset. */
// @inline
function patchPdf(patch: Patch, offset: v128): f32 {
  const distanceSq = dot(offset, offset);
  const projected = abs<f32>(dot(doubleArea(patch.slot), scale(offset, 1 / sqrt<f32>(distanceSq))));
  return (2 * distanceSq * <f32>(1 << (2 * patch.depth))) / projected;
}

/** Draws a point of an emitter, of which the scene must have some. `normal` is as the light tree takes it. */
export function sampleEmitters(scene: Transport, origin: v128, normal: v128, u: f32, v: f32, out: SourceSample): bool {
  const patch = changetype<Patch>(chooseSource(scene.emitterTree, origin, normal, u, out));
  if (!changetype<usize>(patch)) return false;
  const slot = patch.slot;
  const root = sqrt<f32>(out.rest);
  const at = pointInTriangle(patch, root * v, root - root * v);
  out.offset = sub(positionAt(slot, at), origin);
  out.direction = normalizeOr(out.offset, splat(0));
  out.pdf = out.chance * patchPdf(patch, out.offset);
  if (!(out.pdf > 0 && out.pdf < Infinity) || emitterCosine(slot, out.direction) == 0) return false;
  let opacity: f32 = flagsOf(slot) & (MESH_BLENDED | MESH_MASKED) ? opacityAt(slot, xOf(at), yOf(at)) : 1;
  if (flagsOf(slot) & MESH_MASKED) opacity = f32(opacity >= meshOf(slot).material.alphaCutoff);
  out.weight = scale(emissionAt(slot, xOf(at), yOf(at)), opacity / out.pdf);
  out.light = changetype<Light>(0);
  out.distant = false;
  return opacity > 0;
}

/** The pdf with which `sampleEmitters` gives the point that a ray from `origin` has hit. */
export function emitterPdf(scene: Transport, hit: Hit, origin: v128, normal: v128): f32 {
  const slot = hit.slot;
  const path = emitsEvenly(slot) ? 0 : pathTo(hit.u, hit.v);
  let first = 0;
  for (let left = scene.patchCount; left > 1; left -= left >> 1) {
    const middle = Patch.at(scene.patches, first + (left >> 1));
    if (middle.slot < slot || (middle.slot == slot && middle.path <= path)) first += left >> 1;
  }
  const patch = Patch.at(scene.patches, first);
  if (patch.slot != slot || <u32>(path - patch.path) >= <u32>pathsIn(patch.depth)) return 0;
  const pdf = patchPdf(patch, sub(positionAt(slot, f32x4(hit.u, hit.v, 0, 0)), origin));
  return pdf < Infinity ? pdf * chanceOfPlace(patch.place, origin, normal, false) : 0;
}
