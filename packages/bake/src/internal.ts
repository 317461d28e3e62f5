// What `@lambent/farm` runs jobs with. It is no part of the public API, and may change in any release.

export { type JobCall, JobMemory, KERNELS_VERSION, type Region } from '@lambent/kernels-as/internal';
export type { FarmJob } from './threads/farm';
export { Pool, threadCount } from './threads/pool';
