import type { ReadonlyVec } from '../algebra/vec3';
import { LUMINANCE_B, LUMINANCE_G, LUMINANCE_R } from '../constants';

/** Decodes one sRGB channel (IEC 61966-2-1). */
export function srgbToLinear(encoded: number): number {
  return encoded <= 0.04045 ? encoded / 12.92 : ((encoded + 0.055) / 1.055) ** 2.4;
}

/** Encodes one linear channel as sRGB. */
export function linearToSrgb(linear: number): number {
  return linear <= 0.0031308 ? linear * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055;
}

/** The luminance of a linear Rec. 709 colour. */
export function luminance(color: ReadonlyVec): number {
  return LUMINANCE_R * color[0] + LUMINANCE_G * color[1] + LUMINANCE_B * color[2];
}
