export type {
  Camera,
  Cookie,
  Environment,
  Geometry,
  Image,
  Light,
  LightProfile,
  Material,
  Mesh,
  Texture,
} from '@lambent/math';
export * from './bounds';
export * from './boxes';
export * from './check';
export * from './errors';
export * from './exposure';
export * from './framing';
export * from './half';
export * from './images';
export * from './scene';
export * from './shapes';
export * from './slices';
export type { Source } from './source';
export { splitGeometry } from './split';
export * from './studio';
export * from './table/formats';
