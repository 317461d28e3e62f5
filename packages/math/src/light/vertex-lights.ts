// The cheap lights of Unity's built-in pipeline (UnityCG.cginc): diffuse only, with no shadows or cookies.

import { saturate } from '../algebra/scalar';
import {
  copy,
  dot,
  type Filled,
  type ReadonlyVec,
  scale,
  subtract,
  type Vec3,
  type WritableVec,
} from '../algebra/vec3';
import { BUILTIN_QUADRATIC, VERTEX_MIN_DISTANCE_SQ } from '../constants';
import { effectiveRange, isAreaLight, lightArea, type ResolvedLight } from './light';
import { profileTotals } from './profile';
import { lightTerms } from './terms';

/** A light as Unity's vertex lighting reads it, in world space. `toVertexLight` makes one from a scene's light. */
export interface VertexLight {
  /** Where it is or, for a directional light, the unit direction towards it. */
  position: ReadonlyVec;
  /** Unity's C: colour × intensity / π. */
  color: ReadonlyVec;
  /** Falloff is 1 / (1 + attenSq · d²). It never reaches 0. */
  attenSq: number;
  directional?: boolean;
  /** `axis` points back at the light. The factor is saturate((l · axis − cosOuter) · slope). */
  cone?: { axis: ReadonlyVec; cosOuter: number; slope: number };
}

/** An inverse-square light becomes 1 / (r² + d²), where r is this share of its effective range. */
const CORE_SHARE = 1e-3;

/**
 * A scene's light as the vertex paths take it. `builtin` falloff gets Unity's 25 / R². That curve would make an
 * inverse-square light many times too bright, so such a light gets the terms that follow 1/d² instead.
 * A profile becomes its mean over all directions, and an area light a spot at its centre.
 */
export function toVertexLight(light: ResolvedLight): VertexLight {
  const { color, curve } = lightTerms(light);
  const axis = scale(light.forward, -1);
  if (light.type === 'directional') return { position: axis, color, attenSq: 0, directional: true };
  if (isAreaLight(light)) {
    // With this core, it gives a surface that touches it its own radiance.
    const attenSq = Math.PI / lightArea(light);
    return { position: light.position, color: scale(color, Math.PI), attenSq, cone: { axis, cosOuter: 0, slope: 1 } };
  }
  const cosOuter = Math.cos(light.outerConeAngle);
  const slope = 1 / (Math.cos(light.outerConeAngle / 2) - cosOuter);
  const meanCandela = light.profile ? profileTotals(light.profile).lumens / (4 * Math.PI) : 1;
  const attenSq = (curve === 'builtin' ? BUILTIN_QUADRATIC : CORE_SHARE ** -2) / effectiveRange(light) ** 2;
  return {
    position: light.position,
    color: scale(color, (curve === 'builtin' ? 1 : attenSq) * meanCandela),
    attenSq,
    cone: light.type === 'spot' ? { axis, cosOuter, slope } : undefined,
  };
}

const BLACK: Readonly<Vec3> = [0, 0, 0];
const lightDir: Vec3 = [NaN, NaN, NaN];
const sum: Vec3 = [NaN, NaN, NaN];

function sumVertexLights(
  lights: readonly VertexLight[],
  position: ReadonlyVec,
  normal: ReadonlyVec,
  ambientColor: ReadonlyVec,
  allAsPoints: boolean,
): Vec3 {
  copy(ambientColor, sum);
  for (let i = 0; i < lights.length; i++) {
    const light = lights[i];
    subtract(light.position, light.directional && !allAsPoints ? BLACK : position, lightDir);
    const distanceSq = Math.max(dot(lightDir, lightDir), VERTEX_MIN_DISTANCE_SQ);
    for (let c = 0; c < 3; c++) lightDir[c] *= 1 / Math.sqrt(distanceSq);
    const cone = allAsPoints ? undefined : light.cone;
    const inCone = cone ? saturate((Math.max(0, dot(lightDir, cone.axis)) - cone.cosOuter) * cone.slope) : 1;
    const received = (Math.max(0, dot(normal, lightDir)) * inCone) / (1 + distanceSq * light.attenSq);
    for (let c = 0; c < 3; c++) sum[c] += light.color[c] * received;
  }
  return sum;
}

/**
 * Unity's `Shade4PointLights`, from the forward path's base pass: irradiance over π at a position with a unit normal.
 * It takes every light as a point light. Multiply the result by the diffuse colour.
 *
 * @example
 * const lamp = { position: [0, 2, 0], color: [1, 1, 1], attenSq: 0.25 };
 * shade4PointLights([lamp], [0, 0, 0], [0, 1, 0]); // [0.5, 0.5, 0.5]
 */
export function shade4PointLights<Out extends WritableVec = Vec3>(
  lights: readonly VertexLight[],
  position: ReadonlyVec,
  normal: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  if (lights.length > 4) throw new RangeError(`shade4PointLights takes up to 4 lights, not ${lights.length}.`);
  return copy(sumVertexLights(lights, position, normal, BLACK, true), out);
}

/**
 * Unity's `ShadeVertexLightsFull`, from the vertex-lit path: irradiance over π from ambient light and up to eight
 * lights with cones, at a position with a unit normal. Multiply the result by the diffuse colour.
 */
export function shadeVertexLightsFull<Out extends WritableVec = Vec3>(
  lights: readonly VertexLight[],
  position: ReadonlyVec,
  normal: ReadonlyVec,
  ambientColor: ReadonlyVec = BLACK,
  out?: Out,
): Filled<Out> {
  if (lights.length > 8) throw new RangeError(`shadeVertexLightsFull takes up to 8 lights, not ${lights.length}.`);
  return copy(sumVertexLights(lights, position, normal, ambientColor, false), out);
}
