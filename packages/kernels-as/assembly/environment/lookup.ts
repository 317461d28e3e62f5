import { Cube, Environment, MIN_HALF_LENGTH_SQ, SHEEN_RING, SHEEN_TAP_ROUGHNESS, SHEEN_TAPS } from '../../build/shared';
import { distributionCharlie } from '../bsdf/charlie';
import { alphaFromRoughness, tangentInSurface } from '../bsdf/surface';
import { add, atLeast, cosineOfTurn, div, mix, nextLane, splat, square, sub, sumOfLanes } from '../lanes';
import { addScaled, cross, dot, scale, unturned, withW, wOf, xOf, yOf } from '../vector';
import { cubeFaceUv, sampleCube } from './cube';

/** Takes a world direction into the environment's own space. */
// @inline
export function toEnvironmentSpace(environment: Environment, direction: v128): v128 {
  return unturned(direction, environment.cosine, environment.sine);
}

export function environmentRadiance(environment: Environment, direction: v128, roughness: f32): v128 {
  const place = cubeFaceUv(toEnvironmentSpace(environment, direction));
  const last = <f32>(environment.levelCount - 1);
  const level = min<f32>(last * roughness * (2 - roughness), last);
  let radiance = sampleCube(Cube.at(environment.levels, <i32>level), place);
  if (level > floor<f32>(level)) {
    radiance = mix(
      radiance,
      sampleCube(Cube.at(environment.levels, <i32>level + 1), place),
      splat(level - floor<f32>(level)),
    );
  }
  return withW(scale(radiance, environment.intensity), 0);
}

export function environmentIrradiance(environment: Environment, normal: v128): v128 {
  const place = cubeFaceUv(toEnvironmentSpace(environment, normal));
  return withW(scale(sampleCube(environment.irradiance, place), environment.intensity), 0);
}

/** The ring of taps is its own mirror image about the view, so four lanes hold the weights of all six. */
export function environmentSheen(environment: Environment, normal: v128, view: v128, sheenRoughness: f32): v128 {
  const tangent = tangentInSurface(normal, view);
  const bitangent = cross(normal, tangent);
  const height = xOf(SHEEN_RING) + yOf(SHEEN_RING) * sheenRoughness;
  const radius = sqrt<f32>(1 - height * height);
  const turns = scale(f32x4(0, 1, 2, 3), 1 / SHEEN_TAPS);
  let along = scale(cosineOfTurn(turns), radius);
  let across = scale(cosineOfTurn(sub(turns, splat(0.25))), radius);
  const inSurfaceSq = add(square(add(along, splat(dot(tangent, view)))), square(across));
  const halfSq = atLeast(add(inSurfaceSq, square(splat(height + dot(normal, view)))), splat(MIN_HALF_LENGTH_SQ));
  let weights = add(distributionCharlie(div(inSurfaceSq, halfSq), alphaFromRoughness(sheenRoughness)), splat(1e-20));
  const total: f32 = 2 * sumOfLanes(weights) - xOf(weights) - wOf(weights);
  let sum = splat(0);
  for (let tap = 0; tap < 4; tap++) {
    const middle = addScaled(scale(normal, height), tangent, xOf(along));
    let pair = environmentRadiance(environment, addScaled(middle, bitangent, xOf(across)), SHEEN_TAP_ROUGHNESS);
    if (tap == 1 || tap == 2)
      pair = add(
        pair,
        environmentRadiance(environment, addScaled(middle, bitangent, -xOf(across)), SHEEN_TAP_ROUGHNESS),
      );
    sum = addScaled(sum, pair, xOf(weights));
    along = nextLane(along);
    across = nextLane(across);
    weights = nextLane(weights);
  }
  return scale(sum, 1 / total);
}

/** Ambient radiance plus that of the environment, which may be absent. */
// @inline
export function skyRadiance(ambient: v128, environment: Environment, direction: v128, roughness: f32): v128 {
  return environment ? add(ambient, environmentRadiance(environment, direction, roughness)) : ambient;
}
