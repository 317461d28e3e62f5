// A light in the form that the kernels and the shaders read.

import { addScaled, dot, newVec3, type ReadonlyVec, scale, subtract, type Vec3 } from '../algebra/vec3';
import { MIN_DISTANCE_SQ, URP_MIN_DISTANCE_SQ, URP_MIN_RANGE_SQ } from '../constants';
import { coneSlope } from './cone';
import { spotCookieWidth } from './cookie';
import type { FalloffCurve } from './falloff';
import { checkResolved, type ResolvedLight } from './light';

export interface ConeTerms {
  /** 1 − cos(outer), which keeps its precision in a narrow cone. */
  outerVersine: number;
  /** 1 / (cos(inner) − cos(outer)). */
  coneSlope: number;
}

export interface LightTerms extends ConeTerms {
  /** Unity's C: colour × intensity / π. For an area light, that is its radiance over π. */
  color: Vec3;
  /** For a table, `gltf` if it is divided by d² and `builtin` if not. */
  curve: FalloffCurve;
  /** 1 / range², which is 0 for a light with no range. */
  inverseRangeSq: number;
  /** The floor on d² that the falloff curve applies. */
  minDistanceSq: number;
  /** Half the angle of a cone that holds all of its light. A cookie's corners reach past the outer angle. */
  boundAngle: number;
  /** One over the cookie's width: in world units, or for a spot at a distance of 1. */
  cookieScale: number;
}

export function coneTerms(
  innerConeAngle: number,
  outerConeAngle: number,
  out: ConeTerms = { outerVersine: 0, coneSlope: 0 },
): ConeTerms {
  out.outerVersine = 1 - Math.cos(outerConeAngle);
  out.coneSlope = coneSlope(innerConeAngle, outerConeAngle);
  return out;
}

export const newLightTerms = (): LightTerms => ({
  color: newVec3(),
  curve: 'gltf',
  inverseRangeSq: 0,
  minDistanceSq: 0,
  boundAngle: 0,
  cookieScale: 0,
  outerVersine: 0,
  coneSlope: 0,
});

export function lightTerms(light: ResolvedLight, out: LightTerms = newLightTerms()): LightTerms {
  checkResolved(light);
  const { falloff, cookie, outerConeAngle } = light;
  const curve = typeof falloff === 'string' ? falloff : falloff.inverseSquare ? 'gltf' : 'builtin';
  const cookieWidth = light.type === 'spot' ? spotCookieWidth(outerConeAngle) : light.cookieSize;
  const coneAngle = cookie ? Math.atan(cookieWidth * Math.SQRT1_2) : outerConeAngle;
  scale(light.color, light.intensity / Math.PI, out.color);
  out.curve = curve;
  out.inverseRangeSq = 1 / Math.max(light.range ** 2, curve === 'urp' ? URP_MIN_RANGE_SQ : MIN_DISTANCE_SQ);
  out.minDistanceSq = curve === 'urp' ? URP_MIN_DISTANCE_SQ : MIN_DISTANCE_SQ;
  // A call to `isAreaLight` would leave V8 no room to inline `coneTerms`, whose arguments it would then box.
  out.boundAngle =
    light.type === 'spot' ? coneAngle : light.type === 'rect' || light.type === 'disk' ? Math.PI / 2 : Math.PI;
  out.cookieScale = 1 / cookieWidth;
  coneTerms(light.innerConeAngle, outerConeAngle, out);
  return out;
}

/** A light's position in a space whose zero is at `origin`. */
export function relativeLightPosition(light: ResolvedLight, origin: ReadonlyVec, out?: Vec3): Vec3 {
  const offset = subtract(light.position, origin, out);
  if (light.type !== 'directional') return offset;
  // The cookie repeats, so the nearest repeat serves, and keeps its precision far from the origin.
  const across = dot(offset, light.right) % light.cookieSize;
  const above = dot(offset, light.up) % light.cookieSize;
  return addScaled(scale(light.right, across, offset), light.up, above, offset);
}
