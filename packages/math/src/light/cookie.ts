import type { Mat4 } from '../algebra/mat4';
import { dot, type ReadonlyVec, scale, type Vec3, type Vec4 } from '../algebra/vec3';
import { unknownChoice } from '../data/check';
import { cubeFaceUv } from '../data/cube';
import { sampleBilinear, type WrapMode } from '../data/grid';
import { type Cookie, checkResolved, effectiveRange, LIGHT_TYPES, type ResolvedLight } from './light';

/** The width of a spot's cookie at a distance of 1. It is Infinity in effect for a cone of 180°. */
export function spotCookieWidth(outerConeAngle: number): number {
  return 2 * Math.tan(Math.min(outerConeAngle, Math.PI / 2));
}

/**
 * Unity's `unity_WorldToLight`. With (X, Y, Z) a point's offset along the light's right, up and forward axes:
 * - directional: xy = (X, Y) / cookieSize + ½;
 * - point: xyz = (X, Y, Z) / range, whose squared length is q;
 * - spot: the same, and w is such that xy / w spans ±½ across the cone.
 */
export function worldToLight(light: ResolvedLight): Mat4 {
  checkResolved(light);
  const row = (axis: Vec3, factor: number, offset = 0): Vec4 => [
    ...scale(axis, factor),
    offset - dot(axis, light.position) * factor,
  ];
  const directional = light.type === 'directional';
  const factor = 1 / (directional ? light.cookieSize : effectiveRange(light));
  const centre = directional ? 0.5 : 0;
  const rows = [
    row(light.right, factor, centre),
    row(light.up, factor, centre),
    row(light.forward, factor),
    light.type === 'spot' ? row(light.forward, factor * spotCookieWidth(light.outerConeAngle)) : [0, 0, 0, 1],
  ];
  return [0, 1, 2, 3].flatMap((column) => rows.map((values) => values[column]));
}

/** Reads one face of a cookie, filtered bilinearly. v = 0 is the top. */
export function sampleCookie(cookie: Cookie, u: number, v: number, wrap: WrapMode = 'clamp', face = 0): number {
  const { width, height, data } = cookie;
  return sampleBilinear((x, y) => data[(face * height + y) * width + x], width, height, u, v, wrap, wrap);
}

/** How much of a light its cookie lets through to a point, given as `worldToLight` · position. */
export function projectCookie(type: ResolvedLight['type'], cookie: Cookie, lightCoord: ReadonlyVec): number {
  const [x, y, z, w] = Array.from(lightCoord);
  if (type === 'directional') return sampleCookie(cookie, x, 1 - y, 'repeat');
  if (type === 'point') {
    // Cubes are addressed in the light's own right-handed axes, where forward is −Z.
    const { face, u, v } = cubeFaceUv([x, y, -z]);
    return sampleCookie(cookie, u, v, 'clamp', face);
  }
  if (type !== 'spot') throw unknownChoice('type', type, LIGHT_TYPES);
  const inside = z > 0 && Math.max(Math.abs(x), Math.abs(y)) <= w / 2;
  return inside ? sampleCookie(cookie, 0.5 + x / w, 0.5 - y / w) : 0;
}
