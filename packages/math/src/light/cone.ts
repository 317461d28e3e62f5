import { saturate } from '../algebra/scalar';
import { dot, type Filled, newVec2, type ReadonlyVec, type Vec2, type WritableVec } from '../algebra/vec3';
import { MIN_CONE_WIDTH } from '../constants';

/** Unity's default cookie is at full brightness out to this share of its radius. */
const DEFAULT_COOKIE_CORE = 46 / 64;

/** The inner angle that Unity assumes for a spot that has none. Both are half angles, in radians. */
export function defaultInnerConeAngle(outerConeAngle: number): number {
  return Math.atan(DEFAULT_COOKIE_CORE * Math.tan(outerConeAngle));
}

/** The slope that takes the cosine off a spot's axis from 0 at the outer half angle to 1 at the inner. */
export function coneSlope(innerConeAngle: number, outerConeAngle: number): number {
  return 1 / Math.max(MIN_CONE_WIDTH, Math.cos(innerConeAngle) - Math.cos(outerConeAngle));
}

/**
 * The cone factor of both glTF and URP, from 1 inside the inner angle to 0 outside the outer. Angles are half angles,
 * in radians.
 *
 * @example
 * coneAttenuation(0.75, 0, radians(60)); // 0.25
 */
export function coneAttenuation(cosOffAxis: number, innerConeAngle: number, outerConeAngle: number): number {
  const slope = coneSlope(innerConeAngle, outerConeAngle);
  return saturate(cosOffAxis * slope - slope * Math.cos(outerConeAngle)) ** 2;
}

/**
 * URP's `GetSpotAngleAttenuation`: the scale and offset for `angleAttenuation`. As in Unity's inspector, angles are
 * full angles, in degrees.
 *
 * @example
 * getSpotAngleAttenuation(120, 0); // [2, -1]
 */
export function getSpotAngleAttenuation<Out extends WritableVec = Vec2>(
  spotAngle: number,
  innerSpotAngle?: number,
  out: Out = newVec2(),
): Filled<Out> {
  const outer = (spotAngle * Math.PI) / 360;
  const inner = innerSpotAngle === undefined ? defaultInnerConeAngle(outer) : (innerSpotAngle * Math.PI) / 360;
  const slope = coneSlope(inner, outer);
  out[0] = slope;
  out[1] = -slope * Math.cos(outer);
  return out;
}

/** URP's `AngleAttenuation`. Both are unit directions that point back at the light: the spot's reversed axis, and l. */
export function angleAttenuation(
  spotDirection: ReadonlyVec,
  lightDir: ReadonlyVec,
  spotAttenuation: ReadonlyVec,
): number {
  return saturate(dot(spotDirection, lightDir) * spotAttenuation[0] + spotAttenuation[1]) ** 2;
}
