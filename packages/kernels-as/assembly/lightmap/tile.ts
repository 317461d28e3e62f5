// Runs one pass over one tile of a lightmap. Each texel's result is eight floats.

import {
  BakeJob,
  PASS_DIRECT,
  PASS_GATHER,
  PASS_OCCLUSION,
  PASS_SURVEY,
  TEXEL_COVERED,
  TEXEL_ENCLOSED,
  TILE_SIZE,
} from '../../build/shared';
import { add, splat } from '../lanes';
import { BATCH_BYTES, BATCH_POINTS, ShadingBatch } from '../shading/batch';
import { evaluateMaterial } from '../surface/material';
import { measureFootprint, SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { receivesShadow } from '../trace/bvh';
import { Hit, Ray } from '../trace/ray';
import { aboveFace, PATH_BYTES, sampleIrradiance } from '../transport/path';
import { around, golden, random, seedRandom, tangentOf } from '../transport/random';
import { visibility } from '../transport/sources';
import { cross, luminance, scale, withW, wOf } from '../vector';
import { enqueueTexel, flushTexels, PENDING_LIST_BYTES } from './direct';
import { surveyTexel } from './survey';
import { jittered, locateTexel, texelAt, texelFlags } from './texel';

const HIT_OFFSET: usize = TILE_SIZE * TILE_SIZE * 32;
const POINT_OFFSET: usize = HIT_OFFSET + 16;
const PATH_OFFSET: usize = POINT_OFFSET + SURFACE_POINT_BYTES;
const PENDING_OFFSET: usize = PATH_OFFSET + PATH_BYTES;
const BATCH_OFFSET: usize = PENDING_OFFSET + PENDING_LIST_BYTES;

export function bakeScratchBytes(): usize {
  return BATCH_OFFSET + BATCH_BYTES;
}

/** The mean of a lattice of samples, with the variance of its luminance from how its two halves differ. */
// @inline
function integrate(job: BakeJob, path: usize, texel: i32, point: SurfacePoint, occlusion: bool): v128 {
  const hidden = (texelFlags(job, texel) & (TEXEL_COVERED | TEXEL_ENCLOSED)) != 0;
  const count = hidden ? min(job.samples, max(job.samples / 8, 2)) : job.samples;
  const scene = job.transport;
  const origin = withW(texelAt(job.positions, texel), 0);
  const tangent = tangentOf(point.normal);
  seedRandom(texel, job.seed);
  const start = random();
  const turn = random();
  let even = splat(0);
  let odd = splat(0);
  for (let i = 0; i < count; i++) {
    const u = (<f32>i + start) / <f32>count;
    const v = golden(i, turn);
    let value: v128;
    if (occlusion) {
      const direction = around(
        point.normal,
        tangent,
        cross(point.normal, tangent),
        sqrt<f32>(max<f32>(1 - u, 1e-8)),
        v,
      );
      value = splat(
        visibility(scene.root, changetype<Ray>(path), origin, aboveFace(direction, point.faceNormal), job.reach),
      );
    } else {
      const sourceOrigin = scene.brightCount ? jittered(job, texel, point.faceNormal, v, random()) : origin;
      value = sampleIrradiance(scene, path, point, origin, sourceOrigin, u, v, job.bounces);
    }
    if (i & 1) odd = add(odd, value);
    else even = add(even, value);
  }
  const gap = (luminance(even) / <f32>((count + 1) >> 1) - luminance(odd) / <f32>max(count >> 1, 1)) / 2;
  return withW(scale(add(even, odd), 1 / <f32>count), gap * gap);
}

/** Base colour with opacity, and then emission with occlusion, each filtered over the texel. */
function writeColors(job: BakeJob, texel: i32, hit: Hit, point: SurfacePoint, out: usize): void {
  const across = scale(tangentOf(point.faceNormal), wOf(texelAt(job.normals, texel)));
  measureFootprint(point, f32x4.neg(point.faceNormal), across, cross(point.faceNormal, across));
  evaluateMaterial(point, hit);
  v128.store(out, point.albedo);
  v128.store(out, withW(point.emission, point.occlusion), 16);
}

export function bakeTile(job: BakeJob, scratch: usize, tile: i32): void {
  memory.fill(scratch, 0, HIT_OFFSET);
  const hit = changetype<Hit>(scratch + HIT_OFFSET);
  const point = changetype<SurfacePoint>(scratch + POINT_OFFSET);
  const path = scratch + PATH_OFFSET;
  const ray = changetype<Ray>(path);
  const batch = changetype<ShadingBatch>(scratch + BATCH_OFFSET);
  if (job.pass == PASS_DIRECT) memory.fill(scratch + BATCH_OFFSET, 0, BATCH_BYTES);
  const columns = (job.size + TILE_SIZE - 1) / TILE_SIZE;
  const left = (tile % columns) * TILE_SIZE;
  const top = (tile / columns) * TILE_SIZE;
  for (let row = 0; row < min(TILE_SIZE, job.size - top); row++) {
    for (let column = 0; column < min(TILE_SIZE, job.size - left); column++) {
      const texel = (top + row) * job.size + left + column;
      const out = scratch + <usize>(row * TILE_SIZE + column) * 32;
      if (!locateTexel(job, texel, hit, point)) continue;
      if (job.pass == PASS_SURVEY) surveyTexel(job, ray, hit, point, out);
      else if (job.pass == PASS_GATHER) v128.store(out, integrate(job, path, texel, point, false));
      else if (job.pass == PASS_OCCLUSION) v128.store(out, integrate(job, path, texel, point, true));
      else if (job.pass != PASS_DIRECT) writeColors(job, texel, hit, point, out);
      else {
        enqueueTexel(job, batch, scratch + PENDING_OFFSET, texel, point, receivesShadow(hit.slot), out);
        if (batch.count == BATCH_POINTS) flushTexels(job, batch, scratch + PENDING_OFFSET, ray);
      }
    }
  }
  if (job.pass == PASS_DIRECT) flushTexels(job, batch, scratch + PENDING_OFFSET, ray);
}
