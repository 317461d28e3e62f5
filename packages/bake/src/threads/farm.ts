// What a render or a bake asks of other machines. `@lambent/farm` does it, so that no other package needs a queue.

import type { Job, JobImage } from '@lambent/kernels-as/internal';

/** A job as a farm is given it. Its parts are private to Lambent's packages. */
export interface FarmJob extends JobImage, Pick<Job, 'taskCount' | 'collect'> {
  /** The kernels that its memory is laid out for. */
  version: string;
}

/** Other machines, as `connectFarm` of `@lambent/farm` gives them. */
export interface Farm {
  /** Runs and collects every task of a job. It collects none once it has settled. */
  runTasks(job: FarmJob, signal?: AbortSignal): Promise<void>;
}

/** The option of the work that a farm can do. */
export interface FarmOptions {
  /** Traces the rays on these machines. The other stages still run on `threads`. The result does not depend on it. */
  farm?: Farm;
}
