// What all the converters share: a project's pipeline and colour space, and its left-handed world.

import { transformDirection } from '../algebra/mat4';
import { perChannel, type ReadonlyVec, type Vec3 } from '../algebra/vec3';
import { srgbToLinear } from '../color/srgb';
import { checkInteger } from '../data/check';
import { readEnum, readRotation, readVector, type Spellings, type UnityRotation, type UnityVector } from './values';

/** Unity's Universal Render Pipeline, or its built-in one. */
export type UnityPipeline = 'urp' | 'builtin';

export type EitherCase<Name extends string> = Name | Lowercase<Name>;

/** The settings of a project that change how its values look. */
export interface UnityProject {
  pipeline: UnityPipeline | 'URP' | 'Built-in';
  /** The player's Color Space or, as a number, a file's `m_ActiveColorSpace`. `Gamma` is refused. The default is `Linear`. */
  colorSpace?: EitherCase<'Linear' | 'Gamma'> | 0 | 1;
}

/** A Transform in the world, not in its parent. */
export interface UnityTransform {
  position?: UnityVector;
  rotation?: UnityRotation;
}

const PIPELINES: Spellings<UnityPipeline> = [
  ['urp', 'urp'],
  ['builtin', 'builtin'],
];
const IS_LINEAR: Spellings<boolean> = [
  [false, 'Gamma', 0],
  [true, 'Linear', 1],
];
export const TOGGLE: Spellings<boolean> = [
  [false, false, 0],
  [true, true, 1],
];

export function readPipeline(prefix: string, { pipeline, colorSpace = 'Linear' }: UnityProject): UnityPipeline {
  if (readEnum(`${prefix} colorSpace`, colorSpace, IS_LINEAR))
    return readEnum(`${prefix} pipeline`, pipeline, PIPELINES);
  throw new RangeError(
    `${prefix} the project's colorSpace is Gamma, in which Unity adds light wrongly, so no scene here can match it. Set Color Space to Linear in its Player settings, and take the values again.`,
  );
}

/** Unity's `GammaToLinearSpaceExact`: sRGB below 1, and a power of 2.2 from there up. */
export function gammaToLinearSpace(value: number): number {
  return value < 1 ? srgbToLinear(value) : value ** 2.2;
}

export const toLinear = (color: ReadonlyVec, factor = 1): Vec3 =>
  perChannel((c) => gammaToLinearSpace(color[c] * factor));
const mirror = ([x, y, z]: Vec3): Vec3 => [0 - x, y, z];

/**
 * A point or direction from Unity's left-handed world, mirrored in X as Unity's glTF exporters do.
 *
 * @example
 * fromUnityVector({ x: 1, y: 2, z: 3 }); // [-1, 2, 3]
 */
export function fromUnityVector(vector: UnityVector): Vec3 {
  return mirror(readVector('fromUnityVector: the vector', vector));
}

/** Lights and cameras look along +Z in Unity. */
export function readPose(
  prefix: string,
  { position, rotation }: UnityTransform,
): Record<'position' | 'direction' | 'up', Vec3> {
  const orientation = readRotation(`${prefix} rotation`, rotation ?? [0, 0, 0]);
  return {
    position: mirror(readVector(`${prefix} position`, position ?? [0, 0, 0])),
    direction: mirror(transformDirection(orientation, [0, 0, 1])),
    up: mirror(transformDirection(orientation, [0, 1, 0])),
  };
}

/**
 * A mesh's `layers`, from the number of its GameObject's layer.
 *
 * @example
 * fromUnityLayer(4); // 16
 */
export function fromUnityLayer(layer: number): number {
  return 2 ** checkInteger('fromUnityLayer: the layer', layer, 0, 31);
}
