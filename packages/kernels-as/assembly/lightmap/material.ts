// The material at each texel, filtered over it: base colour with opacity, and then emission with occlusion.

import { BakeJob } from '../../build/shared';
import { tangentOf } from '../sampling/directions';
import { evaluateMaterial } from '../surface/material';
import { measureFootprint, SurfacePoint } from '../surface/point';
import { Hit } from '../trace/hit';
import { cross, scale, withW, wOf } from '../vector';
import { texelAt } from './texel';
import { BAKE_TILE_BYTES, bakeTile } from './tile';

@unmanaged
class MaterialStage {
  bakeTexel(job: BakeJob, texel: i32, hit: Hit, point: SurfacePoint, out: usize): void {
    const across = scale(tangentOf(point.faceNormal), wOf(texelAt(job.normals, texel)));
    measureFootprint(point, f32x4.neg(point.faceNormal), across, cross(point.faceNormal, across));
    evaluateMaterial(point, hit);
    v128.store(out, withW(point.baseColor, point.opacity));
    v128.store(out, withW(point.emissive, point.occlusion), 16);
  }
}

export function materialScratchBytes(): usize {
  return BAKE_TILE_BYTES;
}

export function materialTile(job: BakeJob, scratch: usize, tile: i32): void {
  bakeTile<MaterialStage>(job, scratch, tile);
}
