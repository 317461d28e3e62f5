export { BAKE_DEFAULTS, type Baked, type BakeOptions } from './baking';
export { type DisplayOptions, toDisplay } from './display';
export * from './environment';
export * from './lightmap';
export * from './preview';
export * from './render';
export { MAX_THREADS, type WorkOptions } from './threads/pool';
