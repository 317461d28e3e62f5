// Fills each packet's direction to the light and attenuation. Each feature of a light is a loop of its own,
// so that a plain light pays for none of them.

import {
  FALLOFF_BUILTIN,
  FALLOFF_GLTF,
  FALLOFF_URP,
  LIGHT_DIRECTIONAL,
  LIGHT_POINT,
  LIGHT_SPOT,
  Light,
} from '../../build/shared';
import {
  add,
  arcTangent,
  atLeast,
  atMost,
  div,
  dot3,
  inverseSqrtOrZero,
  lengthSq3,
  mad,
  mul,
  oneMinus,
  splat,
  square,
  sub,
  wherePositive,
} from '../lanes';
import { builtinAttenuation, lookUpAttenuation, rangeWindow } from '../tables/attenuation';
import { coneFactor, sampleCubeCookie } from '../tables/cookie';
import { sampleGrid } from '../tables/grid';
import { splatX, splatY, splatZ } from '../vector';
import { endPacket, firstPacket, nextPacket, ShadingBatch } from './batch';

function directionalIncident(batch: ShadingBatch, light: Light): void {
  const toLight = f32x4.neg(light.forward);
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    b.lightX = splatX(toLight);
    b.lightY = splatY(toLight);
    b.lightZ = splatZ(toLight);
    b.attenuation = splat(1);
    b = nextPacket(b);
  } while (b != end);
}

/** `falloff` and `tabulated` are constants where this is inlined, which leaves a loop without branches. */
// @inline
function localIncident(batch: ShadingBatch, light: Light, falloff: i32, tabulated: bool): void {
  const lightX = splatX(light.position);
  const lightY = splatY(light.position);
  const lightZ = splatZ(light.position);
  const inverseRangeSq = splat(light.inverseRangeSq);
  const minDistanceSq = splat(light.minDistanceSq);
  const maxInverseSq = splat(1 / light.minDistanceSq);
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    const x = sub(lightX, b.positionX);
    const y = sub(lightY, b.positionY);
    const z = sub(lightZ, b.positionZ);
    const distanceSq = lengthSq3(x, y, z);
    const inverseDistance = inverseSqrtOrZero(distanceSq);
    b.lightX = mul(x, inverseDistance);
    b.lightY = mul(y, inverseDistance);
    b.lightZ = mul(z, inverseDistance);

    const q = mul(falloff == FALLOFF_URP ? atLeast(distanceSq, minDistanceSq) : distanceSq, inverseRangeSq);
    let curve: v128;
    if (tabulated) curve = wherePositive(oneMinus(q), lookUpAttenuation(light.table, q));
    else if (falloff == FALLOFF_BUILTIN) curve = builtinAttenuation(q);
    else curve = falloff == FALLOFF_URP ? square(rangeWindow(q)) : rangeWindow(q);
    b.attenuation =
      falloff == FALLOFF_BUILTIN
        ? wherePositive(distanceSq, curve)
        : mul(curve, atMost(square(inverseDistance), maxInverseSq));
    b = nextPacket(b);
  } while (b != end);
}

function applyFalloff(batch: ShadingBatch, light: Light): void {
  if (light.table) localIncident(batch, light, light.falloff, true);
  else if (light.falloff == FALLOFF_URP) localIncident(batch, light, FALLOFF_URP, false);
  else if (light.falloff == FALLOFF_BUILTIN) localIncident(batch, light, FALLOFF_BUILTIN, false);
  else localIncident(batch, light, FALLOFF_GLTF, false);
}

function applyCone(batch: ShadingBatch, light: Light): void {
  const axisX = splatX(light.forward);
  const axisY = splatY(light.forward);
  const axisZ = splatZ(light.forward);
  const outerVersine = splat(light.outerVersine);
  const slope = splat(light.coneSlope);
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    // For unit vectors, 1 − cos is half the squared chord between them.
    const versine = mul(lengthSq3(add(b.lightX, axisX), add(b.lightY, axisY), add(b.lightZ, axisZ)), splat(0.5));
    b.attenuation = mul(b.attenuation, coneFactor(versine, outerVersine, slope));
    b = nextPacket(b);
  } while (b != end);
}

// @inline
function along(axis: v128, x: v128, y: v128, z: v128): v128 {
  return dot3(splatX(axis), splatY(axis), splatZ(axis), x, y, z);
}

/** The cookie's value at an offset from the light, given along its right, up and forward axes. */
// @inline
function projectCookie(light: Light, right: v128, up: v128, forward: v128): v128 {
  if (light.type == LIGHT_POINT) return sampleCubeCookie(light.cookie, right, up, f32x4.neg(forward));
  const half = splat(0.5);
  const spot = light.type == LIGHT_SPOT;
  const toUv = spot ? div(splat(light.cookieScale), atLeast(forward, splat(1e-20))) : splat(light.cookieScale);
  const u = mul(right, toUv);
  const v = mul(up, toUv);
  const value = sampleGrid(light.cookie, add(half, u), sub(half, v), !spot, splat(0));
  if (!spot) return value;
  return wherePositive(forward, v128.and(value, f32x4.le(atLeast(f32x4.abs(u), f32x4.abs(v)), half)));
}

function applyCookie(batch: ShadingBatch, light: Light): void {
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    const x = sub(b.positionX, splatX(light.position));
    const y = sub(b.positionY, splatY(light.position));
    const z = sub(b.positionZ, splatZ(light.position));
    const mask = projectCookie(
      light,
      along(light.right, x, y, z),
      along(light.up, x, y, z),
      along(light.forward, x, y, z),
    );
    b.attenuation = mul(b.attenuation, mask);
    b = nextPacket(b);
  } while (b != end);
}

/** Candela along a unit direction from the light. */
export function profileAlong(light: Light, x: v128, y: v128, z: v128): v128 {
  const grid = light.profile;
  const right = along(light.right, x, y, z);
  const up = along(light.up, x, y, z);
  const angle = arcTangent(f32x4.sqrt(add(square(right), square(up))), along(light.forward, x, y, z));
  const down = mul(sub(angle, splat(light.profileStart)), splat(light.profileScale));
  const turn = mul(arcTangent(up, right), splat(0.5 / Mathf.PI));
  // The first and last columns and rows are on the edges.
  const u = mad(sub(turn, f32x4.floor(turn)), splat(1 - 1 / <f32>grid.width), splat(0.5 / <f32>grid.width));
  const v = mad(down, splat(1 - 1 / <f32>grid.height), splat(0.5 / <f32>grid.height));
  const inside = v128.and(f32x4.ge(down, splat(0)), f32x4.le(down, splat(1.0000002)));
  return v128.and(inside, sampleGrid(grid, u, v, false, splat(0)));
}

function applyProfile(batch: ShadingBatch, light: Light): void {
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    const candela = profileAlong(light, f32x4.neg(b.lightX), f32x4.neg(b.lightY), f32x4.neg(b.lightZ));
    b.attenuation = mul(b.attenuation, candela);
    b = nextPacket(b);
  } while (b != end);
}

export function findIncidentLight(batch: ShadingBatch, light: Light): void {
  if (light.type == LIGHT_DIRECTIONAL) directionalIncident(batch, light);
  else applyFalloff(batch, light);
  if (light.cookie) applyCookie(batch, light);
  else if (light.type == LIGHT_SPOT) applyCone(batch, light);
  if (light.profile) applyProfile(batch, light);
}
