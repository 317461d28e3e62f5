import { saturate } from '../algebra/scalar';
import { dot, type ReadonlyVec, type Vec2 } from '../algebra/vec3';
import { MIN_CONE_WIDTH } from '../constants';

/** Unity's default cookie is at full brightness out to this share of its radius. */
const DEFAULT_COOKIE_CORE = 46 / 64;

/** The inner angle that Unity assumes for a spot that has none. Both are half angles, in radians. */
export function defaultInnerConeAngle(outerConeAngle: number): number {
  return Math.atan(DEFAULT_COOKIE_CORE * Math.tan(outerConeAngle));
}

/** The scale and offset that take the cosine off a spot's axis to 0 at the outer half angle and 1 at the inner. */
export function coneScaleOffset(innerConeAngle: number, outerConeAngle: number): Vec2 {
  const cosOuter = Math.cos(outerConeAngle);
  const slope = 1 / Math.max(MIN_CONE_WIDTH, Math.cos(innerConeAngle) - cosOuter);
  return [slope, -slope * cosOuter];
}

/** The cone factor of both glTF and URP. Angles are half angles, in radians. */
export function coneAttenuation(cosOffAxis: number, innerConeAngle: number, outerConeAngle: number): number {
  const [slope, offset] = coneScaleOffset(innerConeAngle, outerConeAngle);
  return saturate(cosOffAxis * slope + offset) ** 2;
}

/** URP's `GetSpotAngleAttenuation`. As in Unity's inspector, angles are full angles, in degrees. */
export function getSpotAngleAttenuation(spotAngle: number, innerSpotAngle?: number): Vec2 {
  const outer = (spotAngle * Math.PI) / 360;
  const inner = innerSpotAngle === undefined ? defaultInnerConeAngle(outer) : (innerSpotAngle * Math.PI) / 360;
  return coneScaleOffset(inner, outer);
}

/** URP's `AngleAttenuation`. Both directions point back at the light: the spot's reversed axis, and l. */
export function angleAttenuation(spotDirection: ReadonlyVec, lightDir: ReadonlyVec, spotAttenuation: Vec2): number {
  return saturate(dot(spotDirection, lightDir) * spotAttenuation[0] + spotAttenuation[1]) ** 2;
}
