export * from './algebra/frame';
export {
  axisAngle,
  compose,
  identity,
  invert,
  type Mat4,
  multiplyMatrices,
  type ReadonlyMat,
  transformDirection,
  transformHomogeneous,
  transformPoint,
} from './algebra/mat4';
export * from './algebra/normal-matrix';
export * from './algebra/scalar';
export * from './algebra/vec3';
export * from './brdf/classic';
export * from './brdf/dfg';
export * from './brdf/gltf';
export * from './brdf/microfacet';
export * from './brdf/standard';
export * from './brdf/urp';
export * from './brdf/workflow';
export * from './color/exposure';
export * from './color/srgb';
export * from './color/tone-mapping';
export * from './data/camera';
export * from './data/check';
export * from './data/cube';
export * from './data/grid';
export { directIrradiance, type Lightmap, MAX_LIGHTMAP_SIZE } from './data/lightmap';
export * from './data/material';
export * from './data/mesh';
export * from './light/cone';
export * from './light/cookie';
export * from './light/environment';
export * from './light/falloff';
export * from './light/incident';
export * from './light/light';
export * from './light/profile';
export * from './light/ranking';
export * from './light/sh9';
export * from './light/terms';
export * from './light/vertex-lights';
export * from './sampling';
export * from './shade';
export * from './unity';
