// Runs one stage of a bake over one tile of a lightmap. A stage is a class whose `bakeTexel` writes a result of up to twelve
// floats. It lies at the end of the scratch memory, with its own working memory, and the compiler makes a copy of the
// loop for each.

import { BakeJob, TEXEL_RESULT_FLOATS, TILE_SIZE } from '../../build/shared';
import { SURFACE_POINT_BYTES, SurfacePoint } from '../surface/point';
import { HIT_BYTES, Hit } from '../trace/hit';
import { locateTexel } from './texel';

const HIT_OFFSET: usize = TILE_SIZE * TILE_SIZE * TEXEL_RESULT_FLOATS * 4;
const POINT_OFFSET: usize = HIT_OFFSET + HIT_BYTES;

/** The stage follows these bytes. */
export const BAKE_TILE_BYTES: usize = POINT_OFFSET + SURFACE_POINT_BYTES;

/** Tiles are numbered along rows from the top left. An empty texel's result is zeros. */
export function bakeTile<Stage>(job: BakeJob, scratch: usize, tile: i32): void {
  memory.fill(scratch, 0, TILE_SIZE * TILE_SIZE * job.resultBytes);
  const hit = changetype<Hit>(scratch + HIT_OFFSET);
  const point = changetype<SurfacePoint>(scratch + POINT_OFFSET);
  const stage = changetype<Stage>(scratch + BAKE_TILE_BYTES);
  const columns = (job.size + TILE_SIZE - 1) / TILE_SIZE;
  const left = (tile % columns) * TILE_SIZE;
  const top = (tile / columns) * TILE_SIZE;
  for (let row = 0; row < min(TILE_SIZE, job.size - top); row++) {
    for (let column = 0; column < min(TILE_SIZE, job.size - left); column++) {
      const texel = (top + row) * job.size + left + column;
      const out = scratch + <usize>((row * TILE_SIZE + column) * job.resultBytes);
      if (locateTexel(job, texel, hit, point)) stage.bakeTexel(job, texel, hit, point, out);
    }
  }
}
