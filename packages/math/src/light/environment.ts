// Light from far away, in every direction.

import { mix } from '../algebra/scalar';
import { perChannel, type ReadonlyVec, scale, type Vec3 } from '../algebra/vec3';
import { checkInteger, checkNumber, refusal } from '../data/check';
import { type Cube, eachCubeTexel, sampleCube } from '../data/cube';
import { addLightToSH9, deringSH9, type SH9, uniformSH9 } from './sh9';

export const MAX_CUBE_SIZE = 2048;

/** What prefiltering makes of a panorama. */
export interface EnvironmentMap {
  /** Radiance as ever rougher surfaces mirror it. Each is half the size of the one before; see `roughnessOfLevel`. */
  levels: Cube[];
  /** Irradiance over π, for each normal. */
  irradiance: Cube;
}

export interface Environment extends EnvironmentMap {
  /** Radians about +Y. The default is 0. */
  rotation?: number;
  /** The default is 1. */
  intensity?: number;
  /** Whether it shows behind the scene. The default is true. */
  background?: boolean;
  /** The roughness at which it shows there. The default is 0. */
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

export function roughnessOfLevel(level: number, levelCount: number): number {
  return 1 - Math.sqrt(1 - level / (levelCount - 1));
}

function unrotated(direction: ReadonlyVec, rotation = 0): Vec3 {
  const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
  return [cosine * direction[0] - sine * direction[2], direction[1], sine * direction[0] + cosine * direction[2]];
}

/** The radiance that a surface of some roughness mirrors from round a direction. */
export function environmentRadiance(environment: Environment, direction: ReadonlyVec, roughness = 0): Vec3 {
  const { levels, rotation, intensity = 1 } = environment;
  const level = levelOfRoughness(roughness, levels.length);
  const [finer, coarser] = [Math.floor(level), Math.ceil(level)].map((i) =>
    sampleCube(levels[i], unrotated(direction, rotation)),
  );
  return perChannel((c) => intensity * mix(finer[c], coarser[c], level % 1));
}

/** Irradiance over π on a surface with this normal. */
export function environmentIrradiance({ irradiance, rotation, intensity = 1 }: Environment, normal: ReadonlyVec): Vec3 {
  return scale(sampleCube(irradiance, unrotated(normal, rotation)), intensity);
}

/** Its diffuse light as SH9, softened just enough never to go negative. */
export function environmentSH9({ irradiance }: EnvironmentMap): SH9 {
  const sh = uniformSH9();
  eachCubeTexel(irradiance.size, (texel, direction, solidAngle) => {
    addLightToSH9(sh, direction, scale(irradiance.data.subarray(3 * texel), solidAngle / Math.PI));
  });
  // The cube is convolved with the cosine lobe already, so the weights that projection has just applied come off.
  return deringSH9(sh.map((color, i) => scale(color, i === 0 ? 1 : i < 4 ? 3 / 2 : 4)));
}
