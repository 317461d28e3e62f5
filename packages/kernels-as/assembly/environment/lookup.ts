import { Cube, Environment, SHEEN_RING, SHEEN_TAP_ROUGHNESS, SHEEN_TAPS } from '../../build/shared';
import { sheenDistribution } from '../bsdf/sheen';
import { alphaFromRoughness, tangentInSurface } from '../bsdf/surface';
import { add, mix, splat } from '../lanes';
import { sphericalDirection } from '../sampling/directions';
import { addScaled, cross, dot, scale, transform, unturned, withW, xOf, yOf } from '../vector';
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

export function environmentSheen(environment: Environment, normal: v128, view: v128, sheenRoughness: f32): v128 {
  const tangent = tangentInSurface(normal, view);
  const wo = f32x4(dot(tangent, view), 0, dot(normal, view), 0);
  const height = xOf(SHEEN_RING) + yOf(SHEEN_RING) * sheenRoughness;
  let sum = splat(0);
  let total: f32 = 0;
  for (let i: f32 = 0; i < SHEEN_TAPS; i++) {
    // The tap at half a turn faces the eye.
    const tap = sphericalDirection(height, i / SHEEN_TAPS);
    const weight = sheenDistribution(wo, tap, alphaFromRoughness(sheenRoughness)) + <f32>1e-20;
    const direction = transform(tangent, cross(normal, tangent), normal, tap);
    sum = addScaled(sum, environmentRadiance(environment, direction, SHEEN_TAP_ROUGHNESS), weight);
    total += weight;
  }
  return scale(sum, 1 / total);
}

/** Ambient radiance plus that of the environment, which may be absent. */
// @inline
export function skyRadiance(ambient: v128, environment: Environment, direction: v128, roughness: f32): v128 {
  return environment ? add(ambient, environmentRadiance(environment, direction, roughness)) : ambient;
}
