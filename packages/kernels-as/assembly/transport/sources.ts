// Irradiance straight from a source, estimated with one shadow ray each.

import {
  Cube,
  LIGHT_DIRECTIONAL,
  Light,
  MESH_BLENDED,
  MESH_MASKED,
  MESH_MIRRORED,
  MESH_SINGLE_SIDED,
  Patch,
  SOURCE_ENTRY_BYTES,
  Transport,
} from '../../build/shared';
import { cubeDirection, cubeTexel } from '../environment/cube';
import { toEnvironmentSpace } from '../environment/lookup';
import { add, mul, oneMinus, splat, sub } from '../lanes';
import { random } from '../sampling/random';
import { firstPacket, ShadingBatch } from '../shading/batch';
import { findIncidentLight } from '../shading/incident';
import { blend, emissionAt, opacityAt } from '../surface/attributes';
import { cornerOf, doubleArea, flagsOf, meshOf } from '../trace/bvh';
import { Ray } from '../trace/ray';
import { traceShadow } from '../trace/traverse';
import { dot, length, luminance, normalizeOr, scale, splatX, splatY, splatZ, withW, xOf, yOf, zOf } from '../vector';
import { pointInTriangle } from './emitters';
import { entryAt, powerBefore, totalOf } from './lists';

/** A shadow ray stops just short of its light, so that a lamp set exactly on a ceiling still shines. */
const SHORT_OF_LIGHT: f32 = 0.9999;

/** Of more lights than this, an evenly spaced few are weighed for each choice. */
const MAX_CANDIDATES: i32 = 32;

// @inline
export function visibility(
  root: usize,
  ray: Ray,
  origin: v128,
  direction: v128,
  far: f32,
  shellDistance: f32 = Infinity,
): v128 {
  ray.origin = origin;
  ray.direction = direction;
  ray.near = 0;
  ray.far = far;
  return traceShadow(root, ray, shellDistance);
}

/** The share of a light that a point sees, allowing for the light's shadow strength. */
export function lightVisibility(root: usize, ray: Ray, origin: v128, light: Light): v128 {
  if (light.shadowStrength == 0) return splat(1);
  const directional = light.type == LIGHT_DIRECTIONAL;
  const direction = directional ? f32x4.neg(light.forward) : sub(light.position, origin);
  const shellDistance: f32 = light.shellRadius > 0 ? 1 - light.shellRadius / length(direction) : Infinity;
  const seen = visibility(root, ray, origin, direction, directional ? f32.MAX_VALUE : SHORT_OF_LIGHT, shellDistance);
  return oneMinus(scale(oneMinus(seen), light.shadowStrength));
}

/** Chooses one punctual light by what it would give without shadows. `single` is a batch of one packet. */
export function sampleLights(
  scene: Transport,
  ray: Ray,
  single: ShadingBatch,
  origin: v128,
  normal: v128,
  receivesShadow: bool,
): v128 {
  const packet = firstPacket(single);
  single.count = 1;
  packet.positionX = splatX(origin);
  packet.positionY = splatY(origin);
  packet.positionZ = splatZ(origin);
  const stride = (scene.lightCount + MAX_CANDIDATES - 1) / MAX_CANDIDATES;
  let total: f32 = 0;
  let chosen = 0;
  for (let i = <i32>(random() * <f32>stride); i < scene.lightCount; i += stride) {
    const light = Light.at(scene.lights, i);
    findIncidentLight(single, light);
    const toLight = f32x4(xOf(packet.lightX), xOf(packet.lightY), xOf(packet.lightZ), 0);
    const weight = luminance(light.color) * xOf(packet.attenuation) * max<f32>(dot(normal, toLight), 0);
    total += weight;
    if (random() * total < weight) chosen = i;
  }
  if (total <= 0) return splat(0);
  const light = Light.at(scene.lights, chosen);
  const color = receivesShadow ? mul(light.color, lightVisibility(scene.root, ray, origin, light)) : light.color;
  return scale(color, (Mathf.PI * total * <f32>stride) / luminance(light.color));
}

/** The sky along a ray that met nothing, clamped to the ceiling. `sampleSky` accounts for the rest. */
export function clampedSkyRadiance(scene: Transport, direction: v128): v128 {
  const environment = scene.environment;
  if (!environment) return scene.ambient;
  const cube = Cube.at(environment.levels, 0);
  const radiance = withW(
    v128.load(cube.data + <usize>cubeTexel(cube.size, toEnvironmentSpace(environment, direction)) * 12),
    0,
  );
  const kept = luminance(radiance) > scene.ceiling ? scene.ceiling / luminance(radiance) : <f32>1;
  return add(scene.ambient, scale(radiance, kept * environment.intensity));
}

/** Samples the bright part of the environment, such as a sun. */
export function sampleSky(scene: Transport, ray: Ray, origin: v128, normal: v128, share: f32): v128 {
  const environment = scene.environment;
  const cube = Cube.at(environment.levels, 0);
  const size = cube.size;
  const entry = entryAt(scene.brightTexels, scene.brightCount, share);
  const texel = load<i32>(entry);
  const width: f32 = 2 / <f32>size;
  const s = (<f32>(texel % size) + random()) * width - 1;
  const t = (<f32>((texel / size) % size) + random()) * width - 1;
  const local = cubeDirection(texel / (size * size), s, t);
  const x = xOf(local) * environment.cosine + zOf(local) * environment.sine;
  const direction = f32x4(x, yOf(local), zOf(local) * environment.cosine - xOf(local) * environment.sine, 0);
  const facing = dot(normal, direction);
  const power = load<f32>(entry, 4) - powerBefore(scene.brightTexels, entry);
  if (facing <= 0 || power <= 0) return splat(0);
  const radiance = withW(v128.load(cube.data + <usize>texel * 12), 0);
  const lengthSq = dot(local, local);
  // One length makes `facing` a cosine, and three more turn an area on the cube into a solid angle.
  const weight =
    (facing * width * width * totalOf(scene.brightTexels, scene.brightCount)) / (lengthSq * lengthSq * power);
  const excess: f32 = 1 - scene.ceiling / luminance(radiance);
  const seen = visibility(scene.root, ray, origin, direction, f32.MAX_VALUE);
  return scale(mul(radiance, seen), weight * excess * environment.intensity);
}

/** The cosine at which a direction meets an emitting triangle, or 0 if it shows no light that way. */
export function emitterCosine(slot: usize, direction: v128): f32 {
  const flags = flagsOf(slot);
  const away = dot(normalizeOr(doubleArea(slot), splat(0)), direction);
  if (flags & MESH_SINGLE_SIDED && away > 0 != ((flags & MESH_MIRRORED) != 0)) return 0;
  return max<f32>(abs<f32>(away), 1e-12);
}

/** The chance for each steradian that `sampleEmitters` finds a point of a patch that has this mean luminance. */
// @inline
export function emitterDensity(scene: Transport, emitted: f32, cosine: f32, distanceSq: f32): f32 {
  return (emitted * distanceSq) / (totalOf(scene.emitters, scene.emitterCount) * cosine);
}

/** Samples the emitting patches, weighted against a cosine-distributed ray by Veach's power heuristic. */
export function sampleEmitters(scene: Transport, ray: Ray, origin: v128, normal: v128, share: f32, across: f32): v128 {
  const entry = entryAt(scene.emitters, scene.emitterCount, share);
  const slot = load<usize>(entry);
  const before = powerBefore(scene.emitters, entry);
  // What is left of the choice is still evenly spread, so it places the point too.
  const rest =
    (share * totalOf(scene.emitters, scene.emitterCount) - before) / max<f32>(load<f32>(entry, 4) - before, 1e-37);
  const root = sqrt<f32>(min<f32>(max<f32>(rest, 0), 1));
  const patch = Patch.at(scene.patches, <i32>((entry - scene.emitters) / SOURCE_ENTRY_BYTES));
  const weights = pointInTriangle(patch, root * across, root - root * across);
  const u = xOf(weights);
  const v = yOf(weights);
  const offset = sub(blend(cornerOf(slot, 0), cornerOf(slot, 1), cornerOf(slot, 2), u, v), origin);
  const direction = normalizeOr(offset, splat(0));
  const cosine = dot(normal, direction);
  const facing = cosine > 0 ? emitterCosine(slot, direction) : <f32>0;
  const density = facing > 0 ? emitterDensity(scene, patch.luminance, facing, dot(offset, offset)) : <f32>0;
  if (density <= 0) return splat(0);
  let weight = cosine / (density + (cosine * cosine) / (Mathf.PI * Mathf.PI * density));
  if (flagsOf(slot) & MESH_BLENDED) weight *= opacityAt(slot, u, v);
  else if (flagsOf(slot) & MESH_MASKED && opacityAt(slot, u, v) < meshOf(slot).material.alphaCutoff) return splat(0);
  return scale(mul(emissionAt(slot, u, v), visibility(scene.root, ray, origin, offset, SHORT_OF_LIGHT)), weight);
}
