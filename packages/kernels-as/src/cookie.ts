import { type Cookie, defaultInnerConeAngle, radians } from '@lambent/math';
import {
  checkChoice,
  checkCookie,
  checkInteger,
  checkNumber,
  coneTerms,
  cookieChannel,
  spotCookieWidth,
} from '@lambent/math/internal';
import { checkKernels, type KernelInstance } from './runtime/instance';
import { placeGrid } from './world/lights';

/** The texels along a side of a baked cookie, unless a size is given. */
export const DEFAULT_COOKIE_SIZE = 256;
/** The most texels along a side of a baked cookie. */
export const MAX_COOKIE_SIZE = 8192;

/** The options of `bakeSpotCookie`. */
export interface SpotCookieOptions {
  /** Half angle in radians, at which the cookie's disc ends. The default is Unity's, 15°. */
  outerConeAngle?: number;
  /** Half angle in radians, out to which it is 1. The default is Unity's for the outer angle. */
  innerConeAngle?: number;
  /** Texels along a side. */
  size?: number;
}

/** Draws a spot's cone as a cookie. Its outermost texels are 0, as clamped addressing needs. */
export function bakeSpotCookie(kernels: KernelInstance<'bakeSpotCookie'>, options: SpotCookieOptions = {}): Cookie {
  const size = checkInteger('size', options.size ?? DEFAULT_COOKIE_SIZE, 4, MAX_COOKIE_SIZE);
  const outer = checkNumber('outerConeAngle', options.outerConeAngle ?? radians(15), radians(0.5), radians(89.5));
  const inner = checkNumber('innerConeAngle', options.innerConeAngle ?? defaultInnerConeAngle(outer), 0, outer);
  const { outerVersine, coneSlope } = coneTerms(inner, outer);
  return checkKernels(kernels).scoped((arena) => {
    const out = arena.allocate(size * size * 4);
    kernels.call.bakeSpotCookie(size, spotCookieWidth(outer), outerVersine, coneSlope, out);
    return { width: size, height: size, faces: 1, data: arena.floats(out, size * size).slice() };
  });
}

/** Reads a flat cookie at each (u, v), filtered bilinearly: its red, if it has colour. v = 0 is the top. */
export function sampleCookieBatch(
  kernels: KernelInstance<'sampleCookie'>,
  cookie: Cookie,
  u: ArrayLike<number>,
  v: ArrayLike<number>,
  wrap: 'clamp' | 'repeat' = 'clamp',
): Float32Array {
  checkCookie('cookie', cookie, 1);
  const grey = cookie.channels === 3 ? cookieChannel(cookie, 0) : cookie;
  const repeat = checkChoice('wrap', wrap, ['clamp', 'repeat']) === 'repeat';
  if (u.length !== v.length)
    throw new RangeError(`u has ${u.length} numbers and v has ${v.length}, but they must match.`);
  return checkKernels(kernels).scoped((arena) => {
    const values = arena.copyFloats(u);
    kernels.call.sampleCookie(placeGrid(arena, grey), values, arena.copyFloats(v), +repeat, u.length, values);
    return arena.floats(values, u.length).slice();
  });
}
