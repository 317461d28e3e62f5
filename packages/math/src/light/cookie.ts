import { type Mat4, newMat4, type WritableMat4 } from '../algebra/mat4';
import { checkMatrixOut } from '../algebra/matrix-size';
import { copy, dot, type Filled, maxComponent, type ReadonlyVec, type Vec2, type Vec3 } from '../algebra/vec3';
import { unknownChoice } from '../data/check';
import { type CubeUv, cubeFaceUv } from '../data/cube';
import { sampleBilinear, type WrapMode } from '../data/grid';
import { type Cookie, checkResolved, effectiveRange, LIGHT_TYPES, type LightType, type ResolvedLight } from './light';

/** The width of a spot's cookie at a distance of 1. It is Infinity in effect for a cone of 180°. */
export function spotCookieWidth(outerConeAngle: number): number {
  return 2 * Math.tan(Math.min(outerConeAngle, Math.PI / 2));
}

/**
 * Unity's `unity_WorldToLight`, a 4 × 4 matrix. With (X, Y, Z) a point's offset along the light's right, up and
 * forward axes:
 * - directional: xy = (X, Y) / cookieSize + ½;
 * - point: xyz = (X, Y, Z) / range, whose squared length is q;
 * - spot: the same, and w is such that xy / w spans ±½ across the cone.
 *
 * @example
 * const lamp = resolveLight({ type: 'point', position: [0, 2, 0], range: 10 });
 * transformPoint(worldToLight(lamp), [5, 2, 0]); // [0.5, 0, 0]
 */
export function worldToLight<Out extends WritableMat4 = Mat4>(light: ResolvedLight, out: Out = newMat4()): Filled<Out> {
  checkResolved(light);
  checkMatrixOut('worldToLight: out', out, 4);
  const directional = light.type === 'directional';
  const perUnit = 1 / (directional ? light.cookieSize : effectiveRange(light));
  for (let row = 0; row < 4; row++) {
    const axis = row === 0 ? light.right : row === 1 ? light.up : light.forward;
    const factor = row < 3 ? perUnit : perUnit * spotCookieWidth(light.outerConeAngle);
    for (let column = 0; column < 3; column++) out[4 * column + row] = axis[column] * factor;
    out[12 + row] = (directional && row < 2 ? 0.5 : 0) - dot(axis, light.position) * factor;
  }
  if (light.type !== 'spot') {
    out[3] = out[7] = out[11] = 0;
    out[15] = 1;
  }
  return out;
}

const uv: Vec2 = [NaN, NaN];
const GREY = [NaN];
const COLOR = [NaN, NaN, NaN];
const DARK = [0, 0, 0];
const direction: Vec3 = [NaN, NaN, NaN];
const onCube: CubeUv = { face: 0, u: 0, v: 0 };

/** The share of light, from 0 to 1, that one face of a cookie passes, filtered bilinearly: of red, if it has colour. v = 0 is the top. */
export function sampleCookie(cookie: Cookie, u: number, v: number, wrap: WrapMode = 'clamp', face = 0): number {
  uv[0] = u;
  uv[1] = v;
  return sampleBilinear(
    cookie.data,
    cookie.width,
    cookie.height,
    uv,
    wrap,
    wrap,
    cookie.channels === 3 ? COLOR : GREY,
    face,
  )[0];
}

/** The share of light that a cookie passes, in its strongest channel, to a point that is given as (x, y, z, w) = `worldToLight` · position. */
export function projectCookie(type: LightType, cookie: Cookie, lightCoord: ReadonlyVec): number {
  const passed = filterCookie(type, cookie, lightCoord);
  return cookie.channels === 3 ? maxComponent(passed) : passed[0];
}

/** The same for each of its channels. The result is valid until the next call. */
export function filterCookie(
  type: LightType,
  { data, width, height, channels }: Cookie,
  lightCoord: ReadonlyVec,
): ReadonlyVec {
  const x = lightCoord[0];
  const y = lightCoord[1];
  const z = lightCoord[2];
  let face = 0;
  if (type === 'directional') {
    uv[0] = x;
    uv[1] = 1 - y;
  } else if (type === 'point') {
    // Cubes are addressed in the light's own right-handed axes, where forward is −Z.
    copy(lightCoord, direction)[2] = -z;
    face = cubeFaceUv(direction, onCube).face;
    uv[0] = onCube.u;
    uv[1] = onCube.v;
  } else if (type === 'spot') {
    const w = lightCoord[3];
    if (!(z > 0 && Math.max(Math.abs(x), Math.abs(y)) <= w / 2)) return DARK;
    uv[0] = 0.5 + x / w;
    uv[1] = 0.5 - y / w;
  } else {
    throw unknownChoice('type', type, LIGHT_TYPES);
  }
  const wrap = type === 'directional' ? 'repeat' : 'clamp';
  return sampleBilinear(data, width, height, uv, wrap, wrap, channels === 3 ? COLOR : GREY, face);
}

/** One channel of a coloured cookie, as a cookie. */
export function cookieChannel({ data, channels, ...shape }: Cookie, channel: number): Cookie {
  return { ...shape, data: new Float32Array(data.length / 3).map((_, texel) => data[3 * texel + channel]) };
}
