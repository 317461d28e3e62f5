// The material at each texel, filtered over it: base colour with opacity, and then emission with occlusion.

import { BakeJob } from '../../build/shared';
import { sub } from '../lanes';
import { tangentOf } from '../sampling/directions';
import { cornerLightmapUv } from '../surface/attributes';
import { evaluateMaterial } from '../surface/material';
import { measureFootprint, SurfacePoint } from '../surface/point';
import { Hit } from '../trace/hit';
import { cross, length, scale, withW } from '../vector';
import { BAKE_TILE_BYTES, bakeTile } from './tile';

@unmanaged
class MaterialStage {
  bakeTexel(job: BakeJob, _texel: i32, hit: Hit, point: SurfacePoint, out: usize): void {
    const origin = cornerLightmapUv(hit.slot, 0, point.side < 0);
    const uvU = sub(cornerLightmapUv(hit.slot, 1, point.side < 0), origin);
    const uvArea = length(cross(uvU, sub(cornerLightmapUv(hit.slot, 2, point.side < 0), origin)));
    const pageWidth = sqrt<f32>(length(cross(point.edgeU, point.edgeV)) / max<f32>(uvArea, 1e-20));
    const across = scale(tangentOf(point.faceNormal), pageWidth / <f32>(job.size * job.detail));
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
