// Runs one pass over a band of a lightmap's rows. A pass reads only what earlier passes have written.

import {
  BakeJob,
  PASS_ADD,
  PASS_DENOISE,
  PASS_DILATE,
  PASS_KEEP_BOUNCE,
  PASS_LINK,
  PASS_PORTAL,
  PASS_SEAL,
  TILE_SIZE,
} from '../../build/shared';
import { Ray } from '../trace/ray';
import { keepBounceRow } from './bounce';
import { addRow, denoiseRow, dilateRow, sealRow, smoothVarianceRow } from './filters';
import { portalRow } from './portals';
import { linkRow } from './survey';

export function passBand(job: BakeJob, ray: Ray, band: i32): void {
  const pass = job.pass;
  const source = job.source;
  const target = job.target;
  for (let row = band * TILE_SIZE; row < min((band + 1) * TILE_SIZE, job.size); row++) {
    if (pass == PASS_LINK) linkRow(job, row, ray, target);
    else if (pass == PASS_PORTAL) portalRow(job, row, ray);
    else if (pass == PASS_KEEP_BOUNCE) keepBounceRow(job, row, source);
    else if (pass == PASS_ADD) addRow(job, row, source, target);
    else if (pass == PASS_DENOISE) denoiseRow(job, row, source, target, <i32>job.setting, job.guide);
    else if (pass == PASS_SEAL) sealRow(job, row, source, target, job.setting, job.guide);
    else if (pass == PASS_DILATE) dilateRow(job, row, source, target, job.setting != 0);
    else smoothVarianceRow(job, row, source, target);
  }
}
