export * from './environment';
export * from './lightmap';
