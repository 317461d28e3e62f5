// Looks round each texel for what would make light or shadow leak.

import {
  BakeJob,
  MESH_BLENDED,
  MESH_GLASS,
  MESH_NO_SHADOW,
  MESH_SINGLE_SIDED,
  TEXEL_COVERED,
  TEXEL_CROWDED,
  TEXEL_ENCLOSED,
  TEXEL_FIRST_WALL,
  TEXEL_USED,
} from '../../build/shared';
import { add, sub } from '../lanes';
import { fromLocal, sphericalDirection } from '../sampling/directions';
import { goldenRatioSample } from '../sampling/random';
import { cornerLightmapUv } from '../surface/attributes';
import { SurfacePoint } from '../surface/point';
import { flagsOf, hitsFront } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { hitOf, RAY_BYTES, Ray } from '../trace/ray';
import { traceClosest, traceVisible } from '../trace/traverse';
import { visibility } from '../transport/visibility';
import { addScaled, cross, dot, length, scale, withW, wOf, xOf, yOf } from '../vector';
import { texelAt, texelFlags } from './texel';
import { BAKE_TILE_BYTES, bakeTile } from './tile';

/** These rays run this many texels above the surface, and anything that lies lower covers it. */
const LIFT: f32 = 0.25;

/** How far past a wall a buried texel is put, as a share of the way to its corner. */
const CLEAR_OF_WALL: f32 = 0.06;

const ENCLOSURE_RAYS = 5;

function cast(job: BakeJob, ray: Ray, origin: v128, direction: v128, far: f32): bool {
  ray.origin = origin;
  ray.direction = direction;
  ray.near = 0;
  ray.far = far;
  traceClosest(job.transport.root, ray);
  return hitOf(ray).slot != 0;
}

/** Whether the ray's hit is the inside of a solid. */
function hitsInside(job: BakeJob, ray: Ray): bool {
  const slot = hitOf(ray).slot;
  const flags = flagsOf(slot);
  const solid =
    (job.allSolid != 0 || (flags & MESH_SINGLE_SIDED) != 0) && !(flags & (MESH_BLENDED | MESH_GLASS | MESH_NO_SHADOW));
  return solid && !hitsFront(slot, ray.direction);
}

/** Two faces back to back are a thin wall, with no inside. */
function hasFrontToo(job: BakeJob, ray: Ray): bool {
  ray.far = hitOf(ray).t * 1.001;
  traceVisible(job.transport.root, ray, true);
  return hitOf(ray).slot != 0 && hitsFront(hitOf(ray).slot, ray.direction);
}

/** Writes a texel's position and normal. One that is just inside a solid moves out, or it would darken its neighbours. */
function surveyTexel(job: BakeJob, ray: Ray, hit: Hit, point: SurfacePoint, out: usize): void {
  const origin = cornerLightmapUv(hit.slot, 0);
  const uvU = scale(sub(cornerLightmapUv(hit.slot, 1), origin), <f32>job.size);
  const uvV = scale(sub(cornerLightmapUv(hit.slot, 2), origin), <f32>job.size);
  const area = xOf(uvU) * yOf(uvV) - yOf(uvU) * xOf(uvV);
  const inverse: f32 = abs<f32>(area) > 1e-12 ? 1 / area : 0;
  const right = scale(sub(scale(point.edgeU, yOf(uvV)), scale(point.edgeV, yOf(uvU))), inverse);
  const down = scale(sub(scale(point.edgeV, xOf(uvU)), scale(point.edgeU, xOf(uvV))), inverse);
  const width = min<f32>(length(right), length(down));
  const faceNormal = point.faceNormal;
  let position = point.clearPosition;
  let flags = TEXEL_USED;

  if (wOf(visibility(job.transport.root, ray, position, faceNormal, LIFT * width)) < 0.05)
    flags |= TEXEL_COVERED | TEXEL_CROWDED;
  // Any wall that crosses the square which this texel is filtered into parts its centre from one of the corners.
  const lifted = addScaled(position, faceNormal, LIFT * width * 0.99);
  let nearestExit: f32 = 2;
  for (let corner = 0; corner < 4 && width > 0 && !(flags & TEXEL_COVERED); corner++) {
    const direction = add(corner & 1 ? right : f32x4.neg(right), corner & 2 ? down : f32x4.neg(down));
    if (!cast(job, ray, lifted, direction, 1.05)) continue;
    flags |= TEXEL_CROWDED;
    const distance = hitOf(ray).t;
    if (distance >= nearestExit || !hitsInside(job, ray) || hasFrontToo(job, ray)) continue;
    nearestExit = distance;
    position = addScaled(addScaled(point.clearPosition, faceNormal, width * 1e-3), direction, distance + CLEAR_OF_WALL);
  }

  let inside = 0;
  for (; inside < ENCLOSURE_RAYS; inside++) {
    const cosine: f32 = 0.15 + (0.8 * <f32>inside) / <f32>(ENCLOSURE_RAYS - 1);
    const direction = fromLocal(faceNormal, sphericalDirection(cosine, goldenRatioSample(inside, 0)));
    if (!cast(job, ray, position, direction, f32.MAX_VALUE) || !hitsInside(job, ray)) break;
  }
  if (inside == ENCLOSURE_RAYS) flags |= TEXEL_ENCLOSED;
  v128.store(out, withW(position, <f32>flags));
  v128.store(out, withW(point.normal, max<f32>(width, length(cross(right, down)) / max<f32>(width, 1e-30) / 4)), 16);
}

/** This stage has no fields, and uses its address as its working ray. */
@unmanaged
class SurveyStage {
  bakeTexel(job: BakeJob, _texel: i32, hit: Hit, point: SurfacePoint, out: usize): void {
    surveyTexel(job, changetype<Ray>(this), hit, point, out);
  }
}

export function surveyScratchBytes(): usize {
  return BAKE_TILE_BYTES + RAY_BYTES;
}

export function surveyTile(job: BakeJob, scratch: usize, tile: i32): void {
  bakeTile<SurveyStage>(job, scratch, tile);
}

/** Marks which neighbours of each texel in a row are elsewhere in the scene, or behind a wall. */
export function linkRow(job: BakeJob, row: i32, ray: Ray): void {
  const size = job.size;
  for (let column = 0; column < size; column++) {
    const texel = row * size + column;
    let flags = texelFlags(job, texel);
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
    store<f32>(job.positions + <usize>texel * 16, <f32>flags, 12);
  }
}
