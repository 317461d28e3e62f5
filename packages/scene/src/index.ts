export type {
  Camera,
  Cookie,
  Deformation,
  Environment,
  Fog,
  Geometry,
  Image,
  Light,
  LightProfile,
  Material,
  Mesh,
  Probes,
  Texture,
} from '@lambent/math';
export { estimateExposure } from './analysis/exposure';
export { type FramingOptions, frameScene, MAX_PADDING } from './analysis/framing';
export * from './formats/table/formats';
export { type Bounds, boundsOf } from './geometry/bounds';
export type { MeshLayout } from './geometry/cut';
export { BAKE_VIEWS, type BakeView, bakeView } from './inspect/bake-views';
export { AccessError, InputError } from './io/errors';
export type { Source } from './io/source';
export type { Animation, NodePose, SceneNode } from './nodes/types';
export { findNode, updateNode } from './nodes/update';
export * from './scene/images';
export * from './scene/scene';
export * from './scene/shapes';
export * from './scene/studio';
