import { type Frame, lookFrame } from '../algebra/frame';
import { copy, maxComponent, newVec3, type Vec2, type Vec3 } from '../algebra/vec3';
import {
  checkChoice,
  checkDirection,
  checkInteger,
  checkLength,
  checkMask,
  checkNumber,
  checkObject,
  checkPositive,
  checkVector,
  isObject,
  label,
  refusal,
  within,
} from '../data/check';
import { FALLOFF_CURVES, type Falloff } from './falloff';
import { checkProfile, type LightProfile, profileTotals } from './profile';

/** The most lights in one scene, as the renderer numbers them in 16 bits. */
export const MAX_LIGHTS = 65535;

/** The kinds of light: the three of KHR_lights_punctual, and then the two area lights. */
export const LIGHT_TYPES = ['directional', 'point', 'spot', 'rect', 'disk'] as const;
/** A kind of light: parallel rays, a point that shines all round or in a cone, or a flat shape that shines one way. */
export type LightType = (typeof LIGHT_TYPES)[number];

/** The values of a light's `importance`. */
export const LIGHT_IMPORTANCES = ['auto', 'important', 'not-important'] as const;
/** Unity's Render Mode: whether the forward path shades a light for each pixel by brightness, always, or never. */
export type LightImportance = (typeof LIGHT_IMPORTANCES)[number];

/** The values of a light's `bake`. */
export const LIGHT_BAKE_MODES = ['baked', 'mixed', 'live'] as const;
/** How much of a light a bake holds: all of it, only its bounces, or none. */
export type LightBakeMode = (typeof LIGHT_BAKE_MODES)[number];

/** A mask that a light shines through, top row first. A point light's has six cube faces. */
export interface Cookie {
  width: number;
  height: number;
  faces: 1 | 6;
  /** The values that a texel has: one, which is the default, or linear red, green and blue. */
  channels?: 1 | 3;
  data: Float32Array;
}

/** A light in world space, in glTF's units. */
export interface Light {
  type: LightType;
  /** What messages call it. */
  name?: string;
  /** Its linear colour, which multiplies `intensity`. The default is white. */
  color?: Vec3;
  /** Lux for a directional light, nits for an area light, else candela. The default is 1. */
  intensity?: number;
  /** Where it is, by default the origin. On a directional light it only centres the cookie. */
  position?: Vec3;
  /** The way it shines. The default is −Z. */
  direction?: Vec3;
  /** Where the top of a cookie or an area light points. The default is +Y. */
  up?: Vec3;
  /** An area light's width, and its height along `up`. A disk is the ellipse within them. The default is [1, 1]. */
  size?: Vec2;
  /** The distance at which it has faded to nothing. By default there is none. */
  range?: number;
  /** How a point or spot light fades with distance. The default is `gltf`. */
  falloff?: Falloff;
  /** Half angle in radians inside which a spot is at full brightness. The default is 0. */
  innerConeAngle?: number;
  /** Half angle in radians outside which a spot is dark. The default is π/4. */
  outerConeAngle?: number;
  /** On a spot it replaces the cone, and spans the outer angle. On a directional light it repeats. */
  cookie?: Cookie;
  /** The width of one repeat of a directional light's cookie, in world units. The default is 10. */
  cookieSize?: number;
  /** For a point or spot light, candela in each direction. `intensity` multiplies it, and a cone still applies. */
  profile?: LightProfile;
  /** A mask of 32 bits. It lights, and is blocked by, only meshes whose `layers` share a bit. The default is all. */
  layers?: number;
  /** Whether meshes block it. The default is true. */
  castShadows?: boolean;
  /** How dark its shadows are, from 0 to 1. The default is 1. */
  shadowStrength?: number;
  /**
   * The radius of a point or spot light, which makes it a sphere, or the half angle in radians of a directional light,
   * which makes it a disc. It widens highlights and softens shadows. The default is 0.
   */
  sourceRadius?: number;
  /** Whether the forward path shades it for each pixel. The default is `auto`, which leaves it to brightness. */
  importance?: LightImportance;
  /** Lightmaps that hold lights already have this one's diffuse light. The default is false. */
  baked?: boolean;
  /** For a `baked` light, the channel of a lightmap's `shadowMask` that shadows its highlights. The default, −1, is none. */
  shadowMaskChannel?: number;
  /** What a bake is to do with it. The default is `baked`. */
  bake?: LightBakeMode;
}

/** A light with every default filled in. `range` is Infinity for one that never fades out. */
export interface ResolvedLight
  extends Required<Omit<Light, 'name' | 'cookie' | 'profile' | 'direction' | 'up' | 'bake'>>,
    Frame {
  cookie?: Cookie;
  profile?: LightProfile;
}

/** The illuminance, in lux, below which a light with no range is taken to have ended. */
const NEGLIGIBLE_LUX = 0.01;

const WHITE: Readonly<Vec3> = [1, 1, 1];
const ORIGIN: Readonly<Vec3> = [0, 0, 0];
const FORWARD: Readonly<Vec3> = [0, 0, -1];
const UNIT_SIZE: Readonly<Vec2> = [1, 1];

/** π/2 as a 32-bit float, which is a little above it, so that an angle read from a file passes. */
const MAX_CONE_ANGLE = 1.5707963705062866;

/**
 * A light's range in world units or, if it has none, the distance at which 1/d² has brought it down to 0.01 lux.
 *
 * @example
 * effectiveRange({ intensity: 100 }); // 100
 * effectiveRange({ intensity: 100, range: 8 }); // 8
 */
export function effectiveRange({ range = Infinity, color, intensity = 1, profile }: Partial<Light>): number {
  if (range < Infinity) return range;
  const peak = maxComponent(color ?? WHITE) * intensity * (profile ? profileTotals(profile).peakCandela : 1);
  // A light that is switched off still needs a range to divide by.
  return Math.sqrt(peak / NEGLIGIBLE_LUX) || 1;
}

export function checkCookie(name: string, cookie: Cookie, expectedFaces: 1 | 6): void {
  const { width, height, faces, channels = 1, data } = cookie;
  if (faces === undefined) throw refusal(name, cookie, 'a Cookie, such as cookieFromImages makes');
  if (faces !== expectedFaces) {
    throw new RangeError(`${name} has ${faces} faces, but needs ${expectedFaces}: a point light takes a cube of 6.`);
  }
  try {
    const texels = checkInteger('width', width, 1, 16384) * checkInteger('height', height, 1, 16384);
    if (channels !== 1 && channels !== 3) throw refusal('channels', channels, '1 or 3');
    checkLength('data', data, texels * faces * channels);
  } catch (error) {
    throw within(`${name}.`, error);
  }
}

function checkFalloff(name: string, falloff: Falloff): Falloff {
  if (typeof falloff === 'string') return checkChoice(name, falloff, FALLOFF_CURVES);
  if (!(falloff.data?.length >= 2)) throw refusal(name, falloff, 'a name, or a table of at least 2 texels');
  return falloff;
}

/** Refuses a light that has not been resolved. It is one test, so that hot loops can afford it. */
export function checkResolved(light: ResolvedLight): void {
  if (!light?.forward) throw refusal('light', light, 'what resolveLight returns');
}

/** Whether a light is a `rect` or a `disk`. */
export function isAreaLight({ type }: Pick<Light, 'type'>): boolean {
  return type === 'rect' || type === 'disk';
}

/**
 * The area of a `rect` or `disk` light, in square world units.
 *
 * @example
 * lightArea(resolveLight({ type: 'disk', size: [2, 2] })); // 3.142
 */
export function lightArea({ type, size }: Pick<ResolvedLight, 'type' | 'size'>): number {
  return size[0] * size[1] * (type === 'disk' ? Math.PI / 4 : 1);
}

export const newResolvedLight = (): ResolvedLight => ({
  type: 'point',
  right: newVec3(),
  up: newVec3(),
  forward: newVec3(),
  color: newVec3(),
  intensity: 0,
  position: newVec3(),
  size: [NaN, NaN],
  range: 0,
  falloff: 'gltf',
  innerConeAngle: 0,
  outerConeAngle: 0,
  cookie: undefined,
  profile: undefined,
  cookieSize: 0,
  layers: -1,
  castShadows: true,
  shadowStrength: 0,
  sourceRadius: 0,
  importance: 'auto',
  baked: false,
  shadowMaskChannel: -1,
});

function resolveKind(light: Light, out: ResolvedLight): void {
  const { type, cookie, profile } = light;
  out.type = checkChoice('type', type, LIGHT_TYPES);
  out.falloff = checkFalloff('falloff', light.falloff ?? 'gltf');
  if (isAreaLight(light)) out.falloff = 'gltf';
  if (profile && type !== 'point' && type !== 'spot')
    throw new RangeError('only a point or spot light takes a profile.');
  if (cookie && isAreaLight(light)) throw new RangeError('an area light takes no cookie.');
  if (profile) checkProfile('profile', profile);
  if (cookie) checkCookie('cookie', cookie, type === 'point' ? 6 : 1);
  out.cookie = cookie;
  out.profile = profile;
  out.importance = checkChoice('importance', light.importance ?? 'auto', LIGHT_IMPORTANCES);
  out.layers = checkMask('layers', light.layers ?? -1);
  out.castShadows = light.castShadows ?? true;
}

function resolveBaking({ bake, baked = false, shadowMaskChannel = -1 }: Light, out: ResolvedLight): void {
  if (bake !== undefined) checkChoice('bake', bake, LIGHT_BAKE_MODES);
  out.baked = baked;
  out.shadowMaskChannel = baked ? checkInteger('shadowMaskChannel', shadowMaskChannel, -1, 3) : -1;
}

function resolveVectors({ direction, up, color, position }: Light, out: ResolvedLight): void {
  lookFrame(checkDirection('direction', direction ?? FORWARD), up && checkDirection('up', up), out);
  copy(checkVector('color', color ?? WHITE, 3, 0), out.color);
  copy(checkVector('position', position ?? ORIGIN, 3), out.position);
}

function resolveNumbers(light: Light, out: ResolvedLight): void {
  const { range = Infinity } = light;
  out.range = range === Infinity ? range : checkPositive('range', range);
  out.intensity = checkNumber('intensity', light.intensity ?? 1, 0);
  out.innerConeAngle = checkNumber('innerConeAngle', light.innerConeAngle ?? 0, 0, MAX_CONE_ANGLE);
  out.outerConeAngle = checkNumber('outerConeAngle', light.outerConeAngle ?? Math.PI / 4, 1e-6, MAX_CONE_ANGLE);
  out.cookieSize = checkPositive('cookieSize', light.cookieSize ?? 10);
  out.shadowStrength = checkNumber('shadowStrength', light.shadowStrength ?? 1, 0, 1);
  out.sourceRadius = checkNumber('sourceRadius', light.sourceRadius ?? 0, 0);
  // A curve with no 1/d² is a function of d / range, so it needs a range.
  if (out.falloff !== 'gltf' && out.falloff !== 'urp') out.range = effectiveRange(out);
}

function resolveSize({ size }: Light, out: ResolvedLight): void {
  const sides = checkVector('size', size ?? UNIT_SIZE, 2);
  for (let i = 0; i < 2; i++) out.size[i] = checkPositive('size', sides[i]);
}

/** V8 compiles each function of a list alone, and so has room to inline its checks, which would otherwise allocate. */
const RESOLVE_STEPS = [resolveKind, resolveBaking, resolveVectors, resolveNumbers, resolveSize];

/** `resolveLight` with no allocation. It is separate because `lights.map(resolveLight)` passes a third argument. */
export function resolveLightInto(light: Light, index: number | undefined, out: ResolvedLight): ResolvedLight {
  if (!isObject(light)) checkObject(label('light', undefined, index), light);
  try {
    for (let i = 0; i < RESOLVE_STEPS.length; i++) RESOLVE_STEPS[i](light, out);
  } catch (error) {
    throw within(`${label('light', light.name, index)}: `, error);
  }
  return out;
}

/**
 * Fills in a light's defaults and works out its axes, and throws a RangeError if a value makes no sense. The message
 * calls a light that has no name by `index`, its place in the scene.
 *
 * @example
 * const sun = resolveLight({ type: 'directional', direction: [0, -2, 0] });
 * sun.forward; // [0, -1, 0]
 * sun.intensity; // 1
 */
export function resolveLight(light: Light, index?: number): ResolvedLight {
  return resolveLightInto(light, index, newResolvedLight());
}
