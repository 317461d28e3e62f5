// A light's values in the forms that its controls take.

import {
  degrees,
  isAreaLight,
  type Light,
  linearToSrgb,
  perChannel,
  radians,
  saturate,
  srgbToLinear,
  type Vec3,
} from '@lambent/math';
import { directionOf } from './handles';
import { LIGHT_NAMES, tidy } from './lighting';
import { rounded } from './project';

export const labelOf = ({ name, type }: Light, index: number): string => name || `${LIGHT_NAMES[type]} ${index + 1}`;

export function unitOf(light: Light): string {
  if (light.type === 'directional') return 'lux';
  return isAreaLight(light) ? 'nits' : light.profile ? 'times the profile' : 'candela';
}

export const hexOf = ({ color = [1, 1, 1] }: Light): string =>
  `#${color
    .map((value) =>
      Math.round(255 * linearToSrgb(saturate(value)))
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`;

export const colorOf = (hex: string): Vec3 =>
  perChannel((c) => rounded(srgbToLinear(Number.parseInt(hex.slice(1 + 2 * c, 3 + 2 * c), 16) / 255)));

/** The way that it shines, in degrees: from −Z towards +X, and below the horizon. */
export function anglesOf(light: Light): { heading: number; tilt: number } {
  const [x, y, z] = directionOf(light);
  return { heading: Math.round(degrees(Math.atan2(x, 0 - z))), tilt: Math.round(degrees(Math.asin(-y))) };
}

export function directionFrom({ heading, tilt }: ReturnType<typeof anglesOf>): Vec3 {
  const level = Math.cos(radians(tilt));
  return tidy(
    [level * Math.sin(radians(heading)), -Math.sin(radians(tilt)), -level * Math.cos(radians(heading))],
    0.01,
  );
}

export const coneOf = ({ outerConeAngle = Math.PI / 4 }: Light): number => Math.round(2 * degrees(outerConeAngle));

/** The soft edge keeps its share of the cone. */
export function withCone({ innerConeAngle = 0, outerConeAngle = Math.PI / 4 }: Light, cone: number): Partial<Light> {
  const outer = Math.min(rounded(radians(cone / 2), 4), Math.PI / 2);
  return {
    outerConeAngle: outer,
    innerConeAngle: Math.min(rounded((outer * innerConeAngle) / (outerConeAngle || 1), 4), outer),
  };
}
