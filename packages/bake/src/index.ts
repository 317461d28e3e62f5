export * from './baking/lightmap';
export * from './baking/occlusion';
export { BAKE_DEFAULTS, type Baked, type BakeOptions } from './baking/session';
export { type DisplayOptions, toDisplay } from './display';
export * from './environment';
export * from './preview';
export * from './render';
export { MAX_THREADS, type WorkOptions } from './threads/pool';
