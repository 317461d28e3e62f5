// The irradiance that the next bounce reads. It is kept for all pages, so a channel has only 16 bits: those of a float
// after its sign.

import { BakeJob, Transport } from '../../build/shared';
import { splat } from '../lanes';
import { lightmapUv } from '../surface/attributes';
import { meshOf, triangleOf } from '../trace/bvh';
import { Hit } from '../trace/hit';
import { withW } from '../vector';
import { nearestTexel, texelAt } from './texel';

// @inline
export function pageOf(scene: Transport, slot: usize): i32 {
  if (!scene.pages) return 0;
  return load<u16>(load<usize>(scene.pages + <usize>meshOf(slot).index * 4) + <usize>triangleOf(slot) * 2);
}

// @inline
function addressOf(scene: Transport, page: i32, texel: i32): usize {
  const size = <usize>scene.previousBounceSize;
  return scene.previousBounce + (<usize>page * size * size + <usize>texel) * 8;
}

// @inline
export function previousIrradiance(scene: Transport, hit: Hit, back: bool): v128 {
  const texel = nearestTexel(scene.previousBounceSize, lightmapUv(hit.slot, hit.u, hit.v, back));
  return i32x4.shl(v128.load16x4_u(addressOf(scene, pageOf(scene, hit.slot), texel)), 15);
}

/** Rounding is dithered, so that it gains and loses no light from bounce to bounce. */
export function keepBounceRow(job: BakeJob, row: i32, source: usize): void {
  for (let texel = row * job.size; texel < (row + 1) * job.size; texel++) {
    const dither = i32x4.splat(<i32>((<u32>texel * 0x9e3779b1) >>> 17));
    const bits = i32x4.shr_u(i32x4.add(withW(f32x4.pmax(splat(0), texelAt(source, texel)), 0), dither), 15);
    v128.store64_lane(addressOf(job.transport, job.page, texel), i16x8.narrow_i32x4_u(bits, bits), 0);
  }
}
