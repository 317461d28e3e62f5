// Conversion from the values in Unity's inspector and files, for a project in linear colour space.

export * from './light';
export * from './material';
export {
  fromUnityLayer,
  fromUnityVector,
  gammaToLinearSpace,
  type UnityPipeline,
  type UnityProject,
  type UnityTransform,
} from './project';
export type { UnityTextures } from './textures';
export type { UnityColor, UnityPair, UnityRotation, UnityVector } from './values';
export * from './view';
