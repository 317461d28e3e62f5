import type { ReadonlyVec } from '../algebra/vec3';
import {
  LUMINANCE_B,
  LUMINANCE_G,
  LUMINANCE_R,
  SRGB_GAMMA,
  SRGB_OFFSET,
  SRGB_TOE_END,
  SRGB_TOE_SLOPE,
} from '../constants';

/**
 * Decodes one sRGB channel, from 0 to 1 (IEC 61966-2-1).
 *
 * @example
 * srgbToLinear(0.5); // 0.214
 */
export function srgbToLinear(encoded: number): number {
  return encoded <= 0.04045 ? encoded / SRGB_TOE_SLOPE : ((encoded + SRGB_OFFSET) / (1 + SRGB_OFFSET)) ** SRGB_GAMMA;
}

/** Encodes one linear channel as sRGB, with 1 for white (IEC 61966-2-1). */
export function linearToSrgb(linear: number): number {
  return linear <= SRGB_TOE_END
    ? linear * SRGB_TOE_SLOPE
    : (1 + SRGB_OFFSET) * linear ** (1 / SRGB_GAMMA) - SRGB_OFFSET;
}

/** The luminance of a linear Rec. 709 colour, in the colour's own unit. */
export function luminance(color: ReadonlyVec): number {
  return LUMINANCE_R * color[0] + LUMINANCE_G * color[1] + LUMINANCE_B * color[2];
}
