import type { DfgTable } from '@lambent/math';
import { type DfgOptions, placeDfgSamples } from './dfg';
import { createJob, type Job } from './job';
import type { Kernels } from './kernels';
import { SIZES } from './layout';
import * as RECORDS from './records';
import { checkKernels } from './runtime/instance';

/** `bakeDfg` as tasks for threads. The table fills as they are collected. */
export function createDfgJob(kernels: Kernels, options: DfgOptions = {}): Job & { table: DfgTable } {
  return checkKernels(kernels).retained((arena) => {
    const values = placeDfgSamples(arena, options);
    const { size } = values;
    const data = new Float32Array(2 * size * size);
    const resultFloats = 2 * size * SIZES.DFG_TASK_ROWS;
    const job = createJob(kernels, arena, {
      kernel: 'bakeDfgTask',
      record: arena.record(RECORDS.DfgJob, values),
      taskCount: Math.ceil(size / SIZES.DFG_TASK_ROWS),
      scratchBytes: 4 * resultFloats,
      resultFloats,
      collect: (task, result) => data.set(result.subarray(0, data.length - task * resultFloats), task * resultFloats),
    });
    return { ...job, table: { size, data } };
  });
}
