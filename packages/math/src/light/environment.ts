// Light from far away, in every direction.

import { mix } from '../algebra/scalar';
import {
  addScaled,
  dot,
  type Filled,
  halfVector,
  newVec3,
  normalize,
  type ReadonlyVec,
  scale,
  type Vec3,
  type WritableVec,
} from '../algebra/vec3';
import { distributionCharlie } from '../brdf/charlie';
import { alphaFromRoughness } from '../brdf/microfacet';
import { fromLocal, newFrame, setFrame } from '../bsdf/local-frame';
import { SHEEN_RING, SHEEN_TAP_ROUGHNESS, SHEEN_TAPS } from '../constants';
import { checkInteger, checkNumber, refusal } from '../data/check';
import { type Cube, cubeTexelDirection, cubeTexelSolidAngle, sampleCube } from '../data/cube';
import { addLightToSH9, deringSH9, newSH9, type SH9, uniformSH9 } from './sh9';

/** The most texels along the side of an environment's cube. */
export const MAX_CUBE_SIZE = 2048;

/** What prefiltering makes of a panorama. */
export interface EnvironmentMap {
  /** Radiance as ever rougher surfaces mirror it. Each is half the size of the one before; see `roughnessOfLevel`. */
  levels: Cube[];
  /** Irradiance over π, for each normal. */
  irradiance: Cube;
}

/** A prefiltered map as a scene uses it, to light surfaces and to show behind them. */
export interface Environment extends EnvironmentMap {
  /** How far it is turned about +Y, in radians. The default is 0. */
  rotation?: number;
  /** The factor on its radiance. The default is 1. */
  intensity?: number;
  /** Whether it shows behind the scene. The default is true. */
  background?: boolean;
  /** The perceptual roughness at which it shows behind the scene. The default is 0. */
  backgroundBlur?: number;
}

/** Fills in an environment's defaults, and throws a RangeError if a value makes no sense. */
export function resolveEnvironment(environment: Environment): Required<Environment> {
  const { levels, irradiance } = environment;
  if (!levels) throw refusal('environment', environment, 'a prefiltered map, such as loadEnvironment makes');
  checkInteger("The environment's number of levels", levels.length, 1, 12);
  for (const [index, cube] of [...levels, irradiance].entries()) {
    const size = checkInteger("The size of an environment's cube", cube?.size, 1, MAX_CUBE_SIZE);
    if (cube.data?.length !== 18 * size * size || (index < levels.length && size !== levels[0].size >> index)) {
      throw new RangeError("An environment's levels must halve in size, and each cube must hold 6 faces of RGB.");
    }
  }
  return {
    levels,
    irradiance,
    rotation: checkNumber('environment.rotation', environment.rotation ?? 0),
    intensity: checkNumber('environment.intensity', environment.intensity ?? 1, 0),
    background: environment.background ?? true,
    backgroundBlur: checkNumber('environment.backgroundBlur', environment.backgroundBlur ?? 0, 0, 1),
  };
}

/** The level, perhaps between two, that holds a perceptual roughness. three.js and Filament use this curve too. */
export function levelOfRoughness(roughness: number, levelCount: number): number {
  return (levelCount - 1) * roughness * (2 - roughness);
}

/** The perceptual roughness, from 0 to 1, that a level of `EnvironmentMap.levels` holds. */
export function roughnessOfLevel(level: number, levelCount: number): number {
  return 1 - Math.sqrt(1 - level / (levelCount - 1));
}

const local: Vec3 = [NaN, NaN, NaN];
const finer: Vec3 = [NaN, NaN, NaN];
const coarser: Vec3 = [NaN, NaN, NaN];
const color: Vec3 = [NaN, NaN, NaN];
const projected = /* @__PURE__ */ newSH9();

/** Sets `local` to a direction in world space as the environment's cubes are addressed. */
function toLocal({ rotation = 0 }: Environment, direction: ReadonlyVec): Vec3 {
  const cosine = Math.cos(rotation);
  const sine = Math.sin(rotation);
  local[0] = cosine * direction[0] - sine * direction[2];
  local[1] = direction[1];
  local[2] = sine * direction[0] + cosine * direction[2];
  return local;
}

/**
 * The radiance that a surface of some perceptual roughness mirrors from round a direction in world space.
 *
 * @example
 * const grey = { size: 1, data: new Float32Array(18).fill(0.5) };
 * environmentRadiance({ levels: [grey], irradiance: grey, intensity: 4 }, [0, 1, 0], 0.3); // [2, 2, 2]
 */
export function environmentRadiance<Out extends WritableVec = Vec3>(
  environment: Environment,
  direction: ReadonlyVec,
  roughness = 0,
  out: Out = newVec3(),
): Filled<Out> {
  const { levels, intensity = 1 } = environment;
  const level = levelOfRoughness(roughness, levels.length);
  sampleCube(levels[Math.floor(level)], toLocal(environment, direction), finer);
  sampleCube(levels[Math.ceil(level)], local, coarser);
  for (let c = 0; c < 3; c++) out[c] = intensity * mix(finer[c], coarser[c], level % 1);
  return out;
}

/** Irradiance over π from an environment, on a surface with this normal in world space. */
export function environmentIrradiance<Out extends WritableVec = Vec3>(
  environment: Environment,
  normal: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const { irradiance, intensity = 1 } = environment;
  sampleCube(irradiance, toLocal(environment, normal), color);
  for (let c = 0; c < 3; c++) out[c] = color[c] * intensity;
  return out;
}

const ringFrame = /* @__PURE__ */ newFrame();
const tap: Vec3 = [NaN, NaN, NaN];
const sheenSum: Vec3 = [NaN, NaN, NaN];

/** An environment's radiance averaged over the sheen lobe, for a unit normal and a unit direction to the eye. */
export function environmentSheen<Out extends WritableVec = Vec3>(
  environment: Environment,
  normal: ReadonlyVec,
  view: ReadonlyVec,
  sheenRoughness: number,
  out: Out = newVec3(),
): Filled<Out> {
  setFrame(ringFrame, normal, view);
  const height = SHEEN_RING[0] + SHEEN_RING[1] * sheenRoughness;
  const radius = Math.sqrt(1 - height * height);
  let total = 0;
  sheenSum[0] = sheenSum[1] = sheenSum[2] = 0;
  for (let i = 0; i < SHEEN_TAPS; i++) {
    color[0] = radius * Math.cos((2 * Math.PI * i) / SHEEN_TAPS);
    color[1] = radius * Math.sin((2 * Math.PI * i) / SHEEN_TAPS);
    color[2] = height;
    fromLocal(ringFrame, color, tap);
    // Where the lobe is too faint to tell the taps apart, they count alike.
    const weight =
      distributionCharlie(dot(normal, halfVector(tap, view, color)), alphaFromRoughness(sheenRoughness)) + 1e-20;
    addScaled(sheenSum, environmentRadiance(environment, tap, SHEEN_TAP_ROUGHNESS, color), weight, sheenSum);
    total += weight;
  }
  return scale(sheenSum, 1 / total, out);
}

/** A map's diffuse light as SH9, softened just enough never to go negative. Rotation and intensity are not applied. */
export function environmentSH9({ irradiance: { size, data } }: EnvironmentMap, out?: SH9): SH9 {
  uniformSH9(undefined, projected);
  for (let row = 0; row < size; row++) {
    for (let column = 0; column < size; column++) {
      const weight = cubeTexelSolidAngle(column, row, size) / Math.PI;
      for (let face = 0; face < 6; face++) {
        const texel = (face * size + row) * size + column;
        for (let c = 0; c < 3; c++) color[c] = data[3 * texel + c] * weight;
        addLightToSH9(projected, normalize(cubeTexelDirection(face, column, row, size, local), local), color);
      }
    }
  }
  // The cube is convolved with the cosine lobe already, so the weights that projection has just applied come off.
  for (let i = 1; i < 9; i++) scale(projected[i], i < 4 ? 3 / 2 : 4, projected[i]);
  return deringSH9(projected, out);
}
