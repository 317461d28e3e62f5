import type { Camera, Light, Mat4, Mesh, ReadonlyVec, Rig, Vec3, Vec4 } from '@lambent/math';

/** What `updateNode` changes. The first three are in the parent's space, and turn about the node's own pivot. */
export interface NodePose {
  translation: Vec3;
  /** A unit quaternion, such as `axisAngle` makes. */
  rotation: Vec4;
  scale: Vec3;
  /** False takes its meshes and lights, and those of its children, out of the scene. */
  visible: boolean;
  /** The weights of its meshes' morph targets. */
  weights: number[];
}

/** A node of a loaded file. Its meshes, lights and cameras are the scene's own objects, in world space. */
export interface SceneNode extends NodePose {
  name?: string;
  parent?: SceneNode;
  children: SceneNode[];
  /** Parent from node. */
  localMatrix: Mat4;
  /** World from node. */
  matrix: Mat4;
  /** Whether its meshes and lights are in the scene, which needs its parents to be visible too. */
  shown: boolean;
  extras: Record<string, unknown>;
  meshes: Mesh[];
  lights: Light[];
  cameras: Camera[];
  skin?: Skin;
  /** The rig of each of its meshes that has joints or morph targets. */
  rigs?: Map<Mesh, Rig>;
}

/** The nodes that bend a mesh, each with the matrix from the bind pose to its own space. */
export interface Skin {
  joints: SceneNode[];
  inverseBinds: Mat4[];
  /** World from model, for its meshes. It follows the first joint, which keeps precision far from the origin, and mirroring. */
  matrix: Mat4;
}

/** Values over time. A `CUBICSPLINE` key is a tangent in, a value and a tangent out. */
export interface Keyframes {
  /** In seconds, from the earliest. */
  times: Float32Array;
  values: Float32Array;
  interpolation: 'STEP' | 'LINEAR' | 'CUBICSPLINE';
}

/** Keyframes for a part of a node's pose, or for one of its weights. */
export interface NodeTrack extends Keyframes {
  node: SceneNode;
  property: keyof NodePose;
  index?: number;
}

/** A material, light or camera as its file defines it, and what was made from that. An instance's material has its colour. */
export interface AnimatedItem {
  kind: 'material' | 'light' | 'areaLight' | 'camera';
  definition: object;
  targets: (readonly [target: object, tint?: ReadonlyVec])[];
}

/** Keyframes for the value that some keys lead to in an item's definition. */
export interface PointerTrack extends Keyframes {
  item: AnimatedItem;
  path: string[];
}

/** A glTF animation. One that has no name goes by its number. */
export interface Animation {
  name: string;
  /** The time of its last key, in seconds. */
  duration: number;
  tracks: (NodeTrack | PointerTrack)[];
}
