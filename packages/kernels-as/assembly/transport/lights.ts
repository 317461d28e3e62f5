// Samples of lights of every kind. Math's light/area.ts defines those that have a size.

import { LIGHT_DIRECTIONAL, LIGHT_RECT, Light } from '../../build/shared';
import { add, splat, sub } from '../lanes';
import { fromLocal, sphericalDirection } from '../sampling/directions';
import { areaWindow, isArea } from '../shading/area';
import { firstPacket } from '../shading/batch';
import { findIncidentLight } from '../shading/incident';
import { addScaled, cross, dot, length, scale, splatX, splatY, splatZ, xOf, yOf } from '../vector';
import { chooseSource } from './light-tree';
import { SourceSample } from './source';

/** A light that fills less than this sine is a point, as no ray could find it in 32 bits. */
const MIN_SINE: f32 = 1e-5;

/** Fills in the sample for the point of an area light at `offset`. */
function weighArea(light: Light, origin: v128, offset: v128, out: SourceSample): bool {
  const distanceSq = dot(offset, offset);
  out.offset = offset;
  out.direction = scale(offset, 1 / sqrt<f32>(distanceSq));
  out.distant = false;
  const facing = -dot(out.direction, light.forward);
  const area = light.halfWidth * light.halfHeight * (light.type == LIGHT_RECT ? <f32>4 : Mathf.PI);
  out.pdf = distanceSq / (area * facing);
  out.weight = scale(light.color, (Mathf.PI * areaWindow(light, sub(light.position, origin))) / out.pdf);
  return facing > 0 && out.pdf > 0;
}

/** The sine of the half angle that a punctual light fills. It leaves the way to its centre in the sample. */
// @inline
function aimAtCentre(light: Light, origin: v128, out: SourceSample): f32 {
  out.distant = light.type == LIGHT_DIRECTIONAL;
  out.offset = out.distant ? f32x4.neg(light.forward) : sub(light.position, origin);
  const inverse: f32 = 1 / max<f32>(length(out.offset), 1e-18);
  out.direction = scale(out.offset, inverse);
  return light.radius * inverse;
}

/** 1 − cos, without the cancellation. */
// @inline
function versineOf(sine: f32): f32 {
  const squared = min<f32>(sine * sine, 1);
  return squared / (1 + sqrt<f32>(1 - squared));
}

/** Fills in the sample for a direction within the cone that a punctual light fills, after `aimAtCentre`. */
function weighPunctual(light: Light, origin: v128, sine: f32, direction: v128, out: SourceSample): bool {
  const packet = firstPacket(out.batch);
  out.batch.count = 1;
  packet.positionX = splatX(origin);
  packet.positionY = splatY(origin);
  packet.positionZ = splatZ(origin);
  findIncidentLight(out.batch, light);
  const attenuation = xOf(packet.attenuation);
  out.weight = scale(light.color, Mathf.PI * attenuation);
  out.pdf = Infinity;
  if (sine < MIN_SINE) return attenuation > 0;

  const versine = versineOf(sine);
  out.pdf = 1 / (2 * Mathf.PI * versine);
  out.weight = scale(out.weight, 2 / ((2 - versine) * max<f32>(sine * sine, 1)));
  const aside = cross(out.offset, direction);
  const halfChord = sqrt<f32>(max<f32>(light.radius * light.radius - dot(aside, aside), 0));
  out.offset = scale(direction, max<f32>(dot(out.offset, direction) - halfChord, 1e-3 * light.radius));
  out.direction = direction;
  return attenuation > 0;
}

/** Draws a direction towards a light. Returns false if no light comes that way. */
export function sampleLight(light: Light, origin: v128, u: f32, v: f32, out: SourceSample): bool {
  out.light = light;
  if (isArea(light)) {
    const at =
      light.type == LIGHT_RECT ? f32x4(2 * u - 1, 2 * v - 1, 0, 0) : scale(sphericalDirection(0, v), sqrt<f32>(u));
    const across = scale(light.right, xOf(at) * light.halfWidth);
    return weighArea(
      light,
      origin,
      add(sub(light.position, origin), addScaled(across, light.up, yOf(at) * light.halfHeight)),
      out,
    );
  }
  const sine = aimAtCentre(light, origin, out);
  let direction = splat(0);
  if (sine >= MIN_SINE) {
    const versine = u * versineOf(sine);
    const aside = scale(sphericalDirection(0, v), sqrt<f32>(versine * (2 - versine)));
    direction = fromLocal(out.direction, f32x4.replace_lane(aside, 2, 1 - versine));
  }
  return weighPunctual(light, origin, sine, direction, out);
}

/** Returns whether a ray meets a light and, if so, fills in the sample as `sampleLight` would have. */
export function intersectLight(light: Light, origin: v128, direction: v128, out: SourceSample): bool {
  out.light = light;
  if (isArea(light)) {
    const toCentre = sub(light.position, origin);
    const distance = dot(toCentre, light.forward) / dot(direction, light.forward);
    const onPlane = sub(scale(direction, distance), toCentre);
    const x = abs<f32>(dot(onPlane, light.right)) / light.halfWidth;
    const y = abs<f32>(dot(onPlane, light.up)) / light.halfHeight;
    const inside = light.type == LIGHT_RECT ? max<f32>(x, y) <= 1 : x * x + y * y <= 1;
    return distance > 0 && inside && weighArea(light, origin, scale(direction, distance), out);
  }
  const sine = aimAtCentre(light, origin, out);
  const inside =
    sine >= MIN_SINE && dot(out.direction, direction) > 0 && length(cross(out.direction, direction)) <= sine;
  return inside && weighPunctual(light, origin, sine, direction, out);
}

/** Draws a light from under a child of a tree, with the chance of that choice in the sample. */
export function drawLight(child: usize, origin: v128, normal: v128, u: f32, v: f32, out: SourceSample): bool {
  const light = child ? chooseSource(child, origin, normal, u, out) : 0;
  if (!light || !sampleLight(changetype<Light>(light), origin, out.rest, v, out)) return false;
  out.pdf *= out.chance;
  out.weight = scale(out.weight, 1 / out.chance);
  return true;
}
