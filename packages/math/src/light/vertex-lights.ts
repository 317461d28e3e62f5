// The cheap lights of Unity's built-in pipeline (UnityCG.cginc): diffuse only, with no shadows or cookies.
// Multiply the results by the diffuse colour.

import { saturate } from '../algebra/scalar';
import { addScaled, dot, perChannel, type ReadonlyVec, scale, subtract, type Vec3 } from '../algebra/vec3';
import { BUILTIN_QUADRATIC, VERTEX_MIN_DISTANCE_SQ } from '../constants';
import { effectiveRange, type ResolvedLight } from './light';
import { profileTotals } from './profile';
import { lightTerms } from './terms';

export interface VertexLight {
  /** Where it is or, for a directional light, the unit direction towards it. */
  position: ReadonlyVec;
  /** Unity's C. */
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
 * A profile becomes its mean over all directions.
 */
export function toVertexLight(light: ResolvedLight): VertexLight {
  const { color, curve } = lightTerms(light);
  const axis = scale(light.forward, -1);
  if (light.type === 'directional') return { position: axis, color, attenSq: 0, directional: true };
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

function sumVertexLights(lights: readonly VertexLight[], position: ReadonlyVec, normal: ReadonlyVec, sum: Vec3): Vec3 {
  for (const light of lights) {
    const toLight = light.directional ? light.position : subtract(light.position, position);
    const distanceSq = Math.max(dot(toLight, toLight), VERTEX_MIN_DISTANCE_SQ);
    const lightDir = scale(toLight, 1 / Math.sqrt(distanceSq));
    const { cone } = light;
    const inCone = cone ? saturate((Math.max(0, dot(lightDir, cone.axis)) - cone.cosOuter) * cone.slope) : 1;
    addScaled(sum, light.color, (Math.max(0, dot(normal, lightDir)) * inCone) / (1 + distanceSq * light.attenSq), sum);
  }
  return sum;
}

/** Unity's `Shade4PointLights`, from the forward path's base pass. It takes every light as a point light. */
export function shade4PointLights(lights: readonly VertexLight[], position: ReadonlyVec, normal: ReadonlyVec): Vec3 {
  if (lights.length > 4) throw new RangeError(`shade4PointLights takes up to 4 lights, not ${lights.length}.`);
  const points = lights.map((light) => ({ position: light.position, color: light.color, attenSq: light.attenSq }));
  return sumVertexLights(points, position, normal, [0, 0, 0]);
}

/** Unity's `ShadeVertexLightsFull`, from the vertex-lit path: ambient plus up to eight lights with cones. */
export function shadeVertexLightsFull(
  lights: readonly VertexLight[],
  position: ReadonlyVec,
  normal: ReadonlyVec,
  ambientColor: ReadonlyVec = [0, 0, 0],
): Vec3 {
  if (lights.length > 8) throw new RangeError(`shadeVertexLightsFull takes up to 8 lights, not ${lights.length}.`);
  return sumVertexLights(
    lights,
    position,
    normal,
    perChannel((c) => ambientColor[c]),
  );
}
