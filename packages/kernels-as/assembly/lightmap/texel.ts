// A texel of a lightmap, as a point on a surface.

import { BakeJob, MESH_MIRRORED, TEXEL_CROWDED } from '../../build/shared';
import { tangentOf } from '../sampling/directions';
import { locate, SurfacePoint } from '../surface/point';
import { doubleArea, flagsOf } from '../trace/bvh';
import { Hit, setHit } from '../trace/hit';
import { addScaled, cross, scale, wOf, xOf, yOf } from '../vector';

// @inline
export function texelAt(array: usize, texel: i32): v128 {
  return v128.load(array + <usize>texel * 16);
}

// @inline
export function texelFlags(job: BakeJob, texel: i32): i32 {
  return <i32>load<f32>(job.positions + <usize>texel * 16, 12);
}

// @inline
export function nearestTexel(size: i32, uv: v128): i32 {
  const at = scale(uv, <f32>size);
  return min(max(<i32>yOf(at), 0), size - 1) * size + min(max(<i32>xOf(at), 0), size - 1);
}

/** Finds a texel's place on its side of its triangle. Returns false for an empty one. */
export function locateTexel(job: BakeJob, texel: i32, hit: Hit, point: SurfacePoint): bool {
  const seed = job.seeds + <usize>texel * 16;
  const triangle = load<i32>(seed) - 1;
  const slot: usize = triangle < 0 ? 0 : load<usize>(job.slots + <usize>triangle * 4);
  if (!slot) return false;
  setHit(hit, 0, load<f32>(seed, 4), load<f32>(seed, 8), slot);
  const reversed = ((flagsOf(slot) & MESH_MIRRORED) != 0) != (load<i32>(seed, 12) != 0);
  locate(point, hit, reversed ? doubleArea(slot) : f32x4.neg(doubleArea(slot)));
  return true;
}

/** A point of a texel's square, which smooths shadow edges. Beside an obstacle it stays put, so as not to cross it. */
// @inline
export function jitteredOrigin(job: BakeJob, texel: i32, faceNormal: v128, u: f32, v: f32): v128 {
  const width: f32 = texelFlags(job, texel) & TEXEL_CROWDED ? 0 : wOf(texelAt(job.normals, texel));
  const tangent = tangentOf(faceNormal);
  // The surface may curve up, though by less than this, or the survey would have found it crowded.
  const centre = addScaled(
    texelAt(job.positions, texel),
    faceNormal,
    width * 0.25 * max<f32>(abs<f32>(u - 0.5), abs<f32>(v - 0.5)),
  );
  return addScaled(addScaled(centre, tangent, (u - 0.5) * width), cross(faceNormal, tangent), (v - 0.5) * width);
}
