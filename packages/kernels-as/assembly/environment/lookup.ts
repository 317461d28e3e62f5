import { Cube, Environment } from '../../build/shared';
import { add, mix, splat } from '../lanes';
import { scale, withW, xOf, yOf, zOf } from '../vector';
import { cubeFaceUv, sampleCube } from './cube';

/** Takes a world direction into the environment's own space. */
// @inline
export function toEnvironmentSpace(environment: Environment, direction: v128): v128 {
  const x = xOf(direction);
  const z = zOf(direction);
  return f32x4(
    environment.cosine * x - environment.sine * z,
    yOf(direction),
    environment.sine * x + environment.cosine * z,
    0,
  );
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

/** Ambient radiance plus that of the environment, which may be absent. */
// @inline
export function skyRadiance(ambient: v128, environment: Environment, direction: v128, roughness: f32): v128 {
  return environment ? add(ambient, environmentRadiance(environment, direction, roughness)) : ambient;
}
