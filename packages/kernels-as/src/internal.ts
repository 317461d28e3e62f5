// What `@lambent/bake` builds its jobs from. It is no part of the public API, and may change in any release.

export * from './bsdf';
export * from './dfg-job';
export type { Job } from './job';
export * from './lightmap-world';
export * from './prefilter-job';
export * from './render-job';
export type { TexelBuffer } from './texel-buffer';
export type { World } from './world/world';
