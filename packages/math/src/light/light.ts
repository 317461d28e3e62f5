import { type Frame, lookFrame } from '../algebra/frame';
import { maxComponent, type Vec3 } from '../algebra/vec3';
import {
  checkChoice,
  checkDirection,
  checkInteger,
  checkLength,
  checkNumber,
  checkObject,
  checkPositive,
  checkVector,
  label,
  refusal,
} from '../data/check';
import { FALLOFF_CURVES, type Falloff } from './falloff';
import { checkProfile, type LightProfile, profileTotals } from './profile';

/** In one scene. The renderer numbers them in 16 bits. */
export const MAX_LIGHTS = 65535;

export const LIGHT_TYPES = ['directional', 'point', 'spot'] as const;
export type LightType = (typeof LIGHT_TYPES)[number];

export const LIGHT_IMPORTANCES = ['auto', 'important', 'not-important'] as const;
export type LightImportance = (typeof LIGHT_IMPORTANCES)[number];

/** A mask that a light shines through: one value a texel, top row first. A point light's has six cube faces. */
export interface Cookie {
  width: number;
  height: number;
  faces: 1 | 6;
  data: Float32Array;
}

/** A light in world space, in glTF's units. */
export interface Light {
  type: LightType;
  name?: string;
  /** Linear. The default is white. */
  color?: Vec3;
  /** Lux for a directional light, else candela. The default is 1. */
  intensity?: number;
  /** The default is the origin. On a directional light it only centres the cookie. */
  position?: Vec3;
  /** The way it shines. The default is −Z. */
  direction?: Vec3;
  /** Where the top of the cookie points. The default is +Y. */
  up?: Vec3;
  /** The distance at which it has faded to nothing. By default there is none. */
  range?: number;
  /** The default is `gltf`. */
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
  /** The default is true. */
  castShadows?: boolean;
  /** How dark its shadows are, from 0 to 1. The default is 1. */
  shadowStrength?: number;
  /**
   * How large it is to the `pcss` shadow filter: a radius or, for a directional light, a half angle in radians.
   * By default, 0, the renderer picks one to suit the scene.
   */
  sourceRadius?: number;
  /** Whether the forward path shades it for each pixel. The default is `auto`, which leaves it to brightness. */
  importance?: LightImportance;
  /** Lightmaps that hold lights already have this one's diffuse light. The default is false. */
  baked?: boolean;
}

/** A light with every default filled in. `range` is Infinity for one that never fades out. */
export interface ResolvedLight
  extends Required<Omit<Light, 'name' | 'cookie' | 'profile' | 'direction' | 'up'>>,
    Frame {
  cookie?: Cookie;
  profile?: LightProfile;
}

/** The illuminance, in lux, below which a light with no range is taken to have ended. */
const NEGLIGIBLE_LUX = 0.01;

/** A light's range or, if it has none and one is needed, the distance at which 1/d² has made it negligible. */
export function effectiveRange({
  range = Infinity,
  color = [1, 1, 1],
  intensity = 1,
  profile,
}: Partial<Light>): number {
  if (range < Infinity) return range;
  const peak = maxComponent(color) * intensity * (profile ? profileTotals(profile).peakCandela : 1);
  // A light that is switched off still needs a range to divide by.
  return Math.sqrt(peak / NEGLIGIBLE_LUX) || 1;
}

export function checkCookie(name: string, cookie: Cookie, expectedFaces: 1 | 6): void {
  const { width, height, faces, data } = cookie;
  if (faces === undefined) throw refusal(name, cookie, 'a Cookie, such as cookieFromImages makes');
  if (faces !== expectedFaces) {
    throw new RangeError(`${name} has ${faces} faces, but needs ${expectedFaces}: a point light takes a cube of 6.`);
  }
  const texels = checkInteger(`${name}.width`, width, 1, 16384) * checkInteger(`${name}.height`, height, 1, 16384);
  checkLength(`${name}.data`, data, texels * faces);
}

function checkFalloff(name: string, falloff: Falloff): Falloff {
  if (typeof falloff === 'string') return checkChoice(name, falloff, FALLOFF_CURVES);
  if (!(falloff.data?.length >= 2)) throw refusal(name, falloff, 'a name, or a table of at least 2 texels');
  return falloff;
}

/** For functions that take a `ResolvedLight`. It is one test, so that hot loops can afford it. */
export function checkResolved(light: ResolvedLight): void {
  if (!light?.forward) throw refusal('light', light, 'what resolveLight returns');
}

/** Fills in a light's defaults, and throws a RangeError if a value makes no sense. It names `index`. */
export function resolveLight(light: Light, index?: number): ResolvedLight {
  const name = label('light', light?.name, index);
  checkObject(name, light);
  const of = `${name}:`;
  const type = checkChoice(`${of} type`, light.type, LIGHT_TYPES);
  const falloff = checkFalloff(`${of} falloff`, light.falloff ?? 'gltf');
  const { range = Infinity, cookie, profile } = light;
  if (profile && type === 'directional') throw new RangeError(`${of} only a point or spot light takes a profile.`);
  if (profile) checkProfile(`${of} profile`, profile);
  if (range !== Infinity) checkPositive(`${of} range`, range);
  if (cookie) checkCookie(`${of} cookie`, cookie, type === 'point' ? 6 : 1);
  const { right, up, forward } = lookFrame(
    checkDirection(`${of} direction`, light.direction ?? [0, 0, -1]),
    light.up && checkDirection(`${of} up`, light.up),
  );
  return {
    type,
    right,
    up,
    forward,
    color: checkVector(`${of} color`, light.color ?? [1, 1, 1], 3, 0),
    intensity: checkNumber(`${of} intensity`, light.intensity ?? 1, 0),
    position: checkVector(`${of} position`, light.position ?? [0, 0, 0], 3),
    range: falloff === 'gltf' || falloff === 'urp' ? range : effectiveRange(light),
    falloff,
    innerConeAngle: checkNumber(`${of} innerConeAngle`, light.innerConeAngle ?? 0, 0, Math.fround(Math.PI / 2)),
    outerConeAngle: checkNumber(
      `${of} outerConeAngle`,
      light.outerConeAngle ?? Math.PI / 4,
      1e-6,
      Math.fround(Math.PI / 2),
    ),
    cookie,
    profile,
    cookieSize: checkPositive(`${of} cookieSize`, light.cookieSize ?? 10),
    castShadows: light.castShadows ?? true,
    shadowStrength: checkNumber(`${of} shadowStrength`, light.shadowStrength ?? 1, 0, 1),
    sourceRadius: checkNumber(`${of} sourceRadius`, light.sourceRadius ?? 0, 0),
    importance: checkChoice(`${of} importance`, light.importance ?? 'auto', LIGHT_IMPORTANCES),
    baked: light.baked ?? false,
  };
}
