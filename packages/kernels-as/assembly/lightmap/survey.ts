// Looks round each texel for what would make light or shadow leak.

import {
  BakeJob,
  TEXEL_BURIED,
  TEXEL_COVERED,
  TEXEL_CROWDED,
  TEXEL_ENCLOSED,
  TEXEL_FIRST_WALL,
  TEXEL_USED,
} from '../../build/shared';
import { add, splat, sub } from '../lanes';
import { fromLocal, sphericalDirection } from '../sampling/directions';
import { goldenRatioSample } from '../sampling/random';
import { cornerLightmapUv } from '../surface/attributes';
import { SurfacePoint } from '../surface/point';
import { hitsInside } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { hitOf, RAY_BYTES, Ray } from '../trace/ray';
import { traceClosest, traceVisible } from '../trace/traverse';
import { visibility } from '../transport/visibility';
import { addScaled, cross, dot, length, scale, withW, wOf, xOf, yOf } from '../vector';
import { texelAt, texelFlags } from './texel';
import { BAKE_TILE_BYTES, bakeTile } from './tile';

/** These rays run this many texels above the surface, and anything that lies lower covers it. */
export const LIFT: f32 = 0.25;

/** A texel with something this many texels above it is in a crevice, whose dark must not spread. */
const CREVICE: f32 = 1.5;

/** How far past a wall a buried texel is put, as a share of the way to its corner. */
const CLEAR_OF_WALL: f32 = 0.06;

/** A texel is buried if this many of these rays meet the inside of a solid. */
const ENCLOSURE_RAYS = 8;
const BURIED_RAYS = 4;

/** A texel that is this few texels along a clear surface from one that is wholly in the open, or enclosed, is so too. */
const SAME_SPACE: f32 = 4.5;

/** A buried texel tries this many other places, within this many texels. */
const ESCAPES = 10;
const ESCAPE_REACH: f32 = 1.1;

export function cast(job: BakeJob, ray: Ray, origin: v128, direction: v128, far: f32): bool {
  ray.origin = origin;
  ray.direction = direction;
  ray.near = 0;
  ray.far = far;
  traceClosest(job.transport.root, ray);
  return hitOf(ray).slot != 0;
}

/** Two faces back to back are a thin wall, with no inside. */
function hasFrontToo(job: BakeJob, ray: Ray): bool {
  ray.far = hitOf(ray).t * 1.001;
  traceVisible(job.transport.root, ray, true);
  return hitOf(ray).slot != 0 && !hitsInside(hitOf(ray).slot, ray.direction);
}

/** It stops early once the point cannot be buried, or at `enough`. */
function countInside(job: BakeJob, ray: Ray, position: v128, faceNormal: v128, enough: i32 = ENCLOSURE_RAYS): i32 {
  let inside = 0;
  for (let i = 0; i < ENCLOSURE_RAYS && inside < enough && i - inside <= ENCLOSURE_RAYS - BURIED_RAYS; i++) {
    const cosine: f32 = 0.15 + 0.8 * goldenRatioSample(i, 0.5);
    const direction = fromLocal(
      faceNormal,
      sphericalDirection(cosine, <f32>((i * 3) % ENCLOSURE_RAYS) / <f32>ENCLOSURE_RAYS),
    );
    if (cast(job, ray, position, direction, f32.MAX_VALUE) && hitsInside(hitOf(ray).slot, direction)) inside++;
  }
  return inside;
}

/** Writes a texel's position and normal. One that is just inside a solid moves out, or it would darken its neighbours. */
function surveyTexel(job: BakeJob, stage: SurveyStage, hit: Hit, point: SurfacePoint, out: usize): void {
  const ray = stage.ray;
  const back = point.side < 0;
  const origin = cornerLightmapUv(hit.slot, 0, back);
  const uvU = scale(sub(cornerLightmapUv(hit.slot, 1, back), origin), <f32>job.size);
  const uvV = scale(sub(cornerLightmapUv(hit.slot, 2, back), origin), <f32>job.size);
  const area = xOf(uvU) * yOf(uvV) - yOf(uvU) * xOf(uvV);
  const inverse: f32 = abs<f32>(area) > 1e-12 ? 1 / area : 0;
  const right = scale(sub(scale(point.edgeU, yOf(uvV)), scale(point.edgeV, yOf(uvU))), inverse);
  const down = scale(sub(scale(point.edgeV, xOf(uvU)), scale(point.edgeU, xOf(uvV))), inverse);
  const width = min<f32>(length(right), length(down));
  const faceNormal = point.faceNormal;
  let position = point.clearPosition;
  let flags = TEXEL_USED;

  if (wOf(visibility(job.transport.root, ray, position, faceNormal, CREVICE * width)) < 0.05) {
    flags |= TEXEL_BURIED | TEXEL_CROWDED;
    if (wOf(visibility(job.transport.root, ray, position, faceNormal, LIFT * width)) < 0.05) flags |= TEXEL_COVERED;
  }
  // Any wall that crosses the square which this texel is filtered into parts its centre from one of the corners.
  const lifted = addScaled(position, faceNormal, LIFT * width * 0.99);
  let nearestExit: f32 = 2;
  for (let corner = 0; corner < 4 && width > 0 && !(flags & TEXEL_COVERED); corner++) {
    const direction = add(corner & 1 ? right : f32x4.neg(right), corner & 2 ? down : f32x4.neg(down));
    if (!cast(job, ray, lifted, direction, 1.05)) continue;
    flags |= TEXEL_CROWDED;
    const distance = hitOf(ray).t;
    if (distance >= nearestExit || !hitsInside(hitOf(ray).slot, direction) || hasFrontToo(job, ray)) continue;
    nearestExit = distance;
    position = addScaled(addScaled(point.clearPosition, faceNormal, width * 1e-3), direction, distance + CLEAR_OF_WALL);
  }

  const step = sub(position, stage.testedPosition);
  const near = dot(step, step) < SAME_SPACE * SAME_SPACE * width * width && dot(faceNormal, stage.testedNormal) > 0.99;
  // Nothing parts it from the texel before, so it is in the same space.
  const known = near && !(flags & TEXEL_CROWDED);
  let inside = known ? <i32>wOf(stage.testedPosition) : countInside(job, ray, position, faceNormal);
  if (!known) {
    stage.testedPosition = withW(position, <f32>inside);
    stage.testedNormal = inside % ENCLOSURE_RAYS == 0 && !(flags & TEXEL_CROWDED) ? faceNormal : splat(0);
  }
  // Where solids overlap, one step does not get out of them all, so points further round the texel are tried.
  for (let i = 0; i < ESCAPES && inside >= BURIED_RAYS && width > 0 && !(flags & TEXEL_COVERED); i++) {
    const way = scale(
      sphericalDirection(0, goldenRatioSample(i, 0)),
      ESCAPE_REACH * sqrt<f32>(<f32>(i + 1) / <f32>ESCAPES),
    );
    const other = addScaled(addScaled(lifted, right, xOf(way)), down, yOf(way));
    const found = flags & TEXEL_CROWDED ? countInside(job, ray, other, faceNormal, BURIED_RAYS / 2) : inside;
    if (found >= BURIED_RAYS / 2) continue;
    position = other;
    inside = found;
  }
  if (inside >= BURIED_RAYS) flags |= TEXEL_BURIED;
  if (inside == ENCLOSURE_RAYS) flags |= TEXEL_ENCLOSED;
  v128.store(out, withW(position, <f32>flags));
  v128.store(out, withW(point.normal, max<f32>(width, length(cross(right, down)) / max<f32>(width, 1e-30) / 4)), 16);
}

/** Its working ray follows it. */
@unmanaged
class SurveyStage {
  /** The last texel that cast enclosure rays, and how many met an inside. Its normal is zero unless that says all about its neighbours. */
  testedPosition: v128;
  testedNormal: v128;

  // @inline
  get ray(): Ray {
    return changetype<Ray>(changetype<usize>(this) + offsetof<SurveyStage>());
  }

  bakeTexel(job: BakeJob, _texel: i32, hit: Hit, point: SurfacePoint, out: usize): void {
    surveyTexel(job, this, hit, point, out);
  }
}

export function surveyScratchBytes(): usize {
  return BAKE_TILE_BYTES + offsetof<SurveyStage>() + RAY_BYTES;
}

export function surveyTile(job: BakeJob, scratch: usize, tile: i32): void {
  changetype<SurveyStage>(scratch + BAKE_TILE_BYTES).testedNormal = splat(0);
  bakeTile<SurveyStage>(job, scratch, tile);
}

/** Copies a row's positions, and marks which neighbours of each texel are elsewhere in the scene, or behind a wall. */
export function linkRow(job: BakeJob, row: i32, ray: Ray, target: usize): void {
  const size = job.size;
  for (let column = 0; column < size; column++) {
    const texel = row * size + column;
    let flags = texelFlags(job, texel);
    v128.store(target + <usize>texel * 16, texelAt(job.positions, texel));
    if (!(flags & TEXEL_USED)) continue;
    const normal = texelAt(job.normals, texel);
    const start = addScaled(texelAt(job.positions, texel), normal, LIFT * wOf(normal));
    for (let i = 0; i < 9; i++) {
      const x = column + (i % 3) - 1;
      const y = row + i / 3 - 1;
      const other = <u32>x < <u32>size && <u32>y < <u32>size ? y * size + x : -1;
      const otherFlags = other < 0 ? 0 : texelFlags(job, other);
      const otherNormal = other < 0 ? normal : texelAt(job.normals, other);
      const step =
        other < 0 ? normal : sub(addScaled(texelAt(job.positions, other), otherNormal, LIFT * wOf(normal)), start);
      if (
        !(otherFlags & TEXEL_USED) ||
        dot(step, step) > 36 * wOf(normal) * wOf(normal) ||
        dot(normal, otherNormal) < 0.3
      ) {
        flags |= 1 << i;
      } else if (otherFlags & TEXEL_COVERED) {
        flags |= TEXEL_CROWDED;
      } else if (i != 4 && (flags | otherFlags) & TEXEL_CROWDED && !(flags & TEXEL_COVERED)) {
        if (wOf(visibility(job.transport.root, ray, start, step, 1)) < 0.05) flags |= (1 | TEXEL_FIRST_WALL) << i;
      }
    }
    store<f32>(target + <usize>texel * 16, <f32>flags, 12);
  }
}
