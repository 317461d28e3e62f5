// Each tone mapper takes exposed, linear Rec. 709 and returns linear values in [0, 1], still to be encoded as sRGB.

import { mix, saturate } from '../algebra/scalar';
import { type Filled, newVec3, type ReadonlyVec, type Vec3, type WritableVec } from '../algebra/vec3';
import {
  ACES_A,
  ACES_B,
  ACES_C,
  ACES_D,
  ACES_E,
  ACES_EXPOSURE_DIVISOR,
  AGX_C0,
  AGX_C1,
  AGX_C2,
  AGX_C3,
  AGX_C4,
  AGX_C5,
  AGX_C6,
  AGX_GAMMA,
  AGX_LOWEST_STOP,
  AGX_STOPS,
  NEUTRAL_DESATURATION,
  NEUTRAL_KNEE,
  NEUTRAL_OFFSET,
} from '../constants';
import { unknownChoice } from '../data/check';

/** The names that `toneMap` takes. */
export const TONE_MAPPERS = ['neutral', 'aces', 'agx', 'none'] as const;
/** The name of a tone mapper. `none` only clips. */
export type ToneMapper = (typeof TONE_MAPPERS)[number];

/** The colour between the steps of a tone mapper, in 64 bits. */
const working: Vec3 = [NaN, NaN, NaN];

/** Sets `working` to a 3 × 3 matrix, written row by row, times a colour. */
function convert(m: readonly number[], color: ReadonlyVec): void {
  const r = color[0];
  const g = color[1];
  const b = color[2];
  for (let c = 0; c < 3; c++) working[c] = m[3 * c] * r + m[3 * c + 1] * g + m[3 * c + 2] * b;
}

function clip<Out extends WritableVec = Vec3>(color: ReadonlyVec, out: Out = newVec3()): Filled<Out> {
  for (let c = 0; c < 3; c++) out[c] = saturate(color[c]);
  return out;
}

/**
 * Khronos PBR Neutral, from exposed linear Rec. 709 to linear values in [0, 1]. It keeps base colours as authored, and
 * compresses only above 0.76.
 */
export function toneMapNeutral<Out extends WritableVec = Vec3>(color: ReadonlyVec, out: Out = newVec3()): Filled<Out> {
  const darkest = Math.min(color[0], color[1], color[2]);
  const offset = darkest < 2 * NEUTRAL_OFFSET ? darkest - (0.25 / NEUTRAL_OFFSET) * darkest * darkest : NEUTRAL_OFFSET;
  const peak = Math.max(color[0], color[1], color[2]) - offset;
  if (peak < NEUTRAL_KNEE) {
    for (let c = 0; c < 3; c++) out[c] = color[c] - offset;
    return out;
  }
  const headroom = 1 - NEUTRAL_KNEE;
  const newPeak = 1 - (headroom * headroom) / (peak - (NEUTRAL_KNEE - headroom));
  const whitening = 1 - 1 / (NEUTRAL_DESATURATION * (peak - newPeak) + 1);
  const ratio = newPeak / peak;
  for (let c = 0; c < 3; c++) out[c] = mix((color[c] - offset) * ratio, newPeak, whitening);
  return out;
}

const ACES_INPUT = [0.59719, 0.35458, 0.04823, 0.076, 0.90834, 0.01566, 0.0284, 0.13383, 0.83777];
const ACES_OUTPUT = [1.60475, -0.53108, -0.07367, -0.10208, 1.10813, -0.00605, -0.00327, -0.07276, 1.07602];

function acesCurve(value: number): number {
  const x = value / ACES_EXPOSURE_DIVISOR;
  return (x * (x + ACES_A) - ACES_B) / (x * (ACES_C * x + ACES_D) + ACES_E);
}

/** Stephen Hill's fit of the ACES rendering and output transforms, from exposed linear Rec. 709 to linear [0, 1]. */
export function toneMapAces<Out extends WritableVec = Vec3>(color: ReadonlyVec, out?: Out): Filled<Out> {
  convert(ACES_INPUT, color);
  for (let c = 0; c < 3; c++) working[c] = acesCurve(working[c]);
  convert(ACES_OUTPUT, working);
  return clip(working, out);
}

const REC2020_FROM_REC709 = [0.6274, 0.3293, 0.0433, 0.0691, 0.9195, 0.0113, 0.0164, 0.088, 0.8956];
const REC709_FROM_REC2020 = [1.6605, -0.5876, -0.0728, -0.1246, 1.1329, -0.0083, -0.0182, -0.1006, 1.1187];
const AGX_INSET = [
  0.85662715, 0.09512124, 0.04825161, 0.13731897, 0.76124199, 0.10143904, 0.11189821, 0.07679942, 0.81130237,
];
const AGX_OUTSET = [
  1.12710058, -0.11060664, -0.01649394, -0.14132976, 1.1578237, -0.01649394, -0.14132976, -0.11060664, 1.25193641,
];

/** The tone mappers' matrices, row by row, for the shaders. */
export const TONE_MAPPING_MATRICES: Record<string, readonly number[]> = {
  ACES_INPUT,
  ACES_OUTPUT,
  REC2020_FROM_REC709,
  REC709_FROM_REC2020,
  AGX_INSET,
  AGX_OUTSET,
};

function agxCurve(value: number): number {
  const x = saturate((Math.log2(Math.max(value, 1e-10)) - AGX_LOWEST_STOP) / AGX_STOPS);
  return (((((AGX_C6 * x + AGX_C5) * x + AGX_C4) * x + AGX_C3) * x + AGX_C2) * x + AGX_C1) * x + AGX_C0;
}

/**
 * AgX in Rec. 2020 with a polynomial contrast curve, as Filament and three.js have it, from exposed linear Rec. 709 to
 * linear values in [0, 1].
 */
export function toneMapAgx<Out extends WritableVec = Vec3>(color: ReadonlyVec, out?: Out): Filled<Out> {
  convert(REC2020_FROM_REC709, color);
  convert(AGX_INSET, working);
  for (let c = 0; c < 3; c++) working[c] = agxCurve(working[c]);
  convert(AGX_OUTSET, working);
  for (let c = 0; c < 3; c++) working[c] = Math.max(working[c], 0) ** AGX_GAMMA;
  convert(REC709_FROM_REC2020, working);
  return clip(working, out);
}

/**
 * Applies a tone mapper by name. It takes exposed linear Rec. 709, and returns linear values in [0, 1] that are still
 * to be encoded with `linearToSrgb`.
 *
 * @example
 * toneMap('neutral', [0.54, 0.34, 0.14]); // [0.5, 0.3, 0.1]
 * toneMap('none', [4, 0.5, -1]); // [1, 0.5, 0]
 */
export function toneMap<Out extends WritableVec = Vec3>(
  mapper: ToneMapper,
  color: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  if (mapper === 'neutral') return toneMapNeutral(color, out);
  if (mapper === 'aces') return toneMapAces(color, out);
  if (mapper === 'agx') return toneMapAgx(color, out);
  if (mapper !== 'none') throw unknownChoice('toneMap', mapper, TONE_MAPPERS);
  return clip(color, out);
}
