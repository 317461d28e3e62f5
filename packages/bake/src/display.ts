// Turns linear radiance into pixels for a screen.

import { type Image, linearToSrgb, saturate, TONE_MAPPERS, type ToneMapper, toneMap, type Vec3 } from '@lambent/math';
import { checkChoice, checkNumber, checkOptionNames } from '@lambent/math/internal';
import type { FloatImage } from '@lambent/scene';

/** The options of `toDisplay`. */
export interface DisplayOptions {
  /** Stops to brighten by. The default is the picture's own `autoExposure`, or 0. */
  exposure?: number;
  /** The tone mapper. The default is `neutral`. */
  toneMap?: ToneMapper;
}

/** This share of lit pixels is kept below white. The rest, such as the wall beside a lamp, may burn out. */
const METERED_SHARE = 0.9;
const MAX_READINGS = 65536;

/** Meters the light that falls on surfaces, not the light that they reflect, so a dark model stays dark. */
export function meteredExposure(meter: Float32Array): number {
  // An odd step does not line up with the columns of a picture whose width is a power of two.
  const step = Math.ceil(meter.length / MAX_READINGS) | 1;
  const readings: number[] = [];
  for (let i = 0; i < meter.length; i += step) if (meter[i] > 0 && meter[i] < Infinity) readings.push(meter[i]);
  const sorted = Float32Array.from(readings).sort();
  return 0 - Math.log2(sorted[Math.floor(sorted.length * METERED_SHARE)] ?? 1);
}

/** Fine enough that a value is never more than a fortieth of a level from its exact encoding. */
const ENCODE_STEPS = 65535;
let encodeTable: Uint8Array | undefined;

/**
 * Exposes, tone-maps and encodes premultiplied linear RGBA as 8-bit sRGB with straight alpha. An unlit material's colour
 * is a colour for the screen already, so a picture's `unlit` part is only encoded.
 */
export function toDisplay(
  image: FloatImage & { channels: 4; autoExposure?: number; unlit?: Float32Array },
  options: DisplayOptions = {},
): Image {
  checkOptionNames('toDisplay', options, ['exposure', 'toneMap']);
  const gain = 2 ** checkNumber('exposure', options.exposure ?? image.autoExposure ?? 0, -160, 160);
  const mapper = checkChoice('toneMap', options.toneMap ?? 'neutral', TONE_MAPPERS);
  encodeTable ??= new Uint8Array(ENCODE_STEPS + 1).map((_, step) =>
    Math.round(255 * linearToSrgb(step / ENCODE_STEPS)),
  );
  const { data: linear, unlit } = image;
  const data = new Uint8ClampedArray(linear.length);
  const color: Vec3 = [0.5, 0.5, 0.5];
  for (let at = 0; at < linear.length; at += 4) {
    const alpha = linear[at + 3];
    if (alpha <= 0) continue;
    if (unlit && unlit[at] + unlit[at + 1] + unlit[at + 2] + unlit[at + 3] > 0) {
      const lit = Math.max(alpha - unlit[at + 3], 1e-9);
      for (let c = 0; c < 3; c++) color[c] = (Math.max(linear[at + c] - unlit[at + c], 0) * gain) / lit;
      toneMap(mapper, color, color);
      for (let c = 0; c < 3; c++) color[c] = saturate((color[c] * lit + Math.min(unlit[at + c], alpha)) / alpha);
    } else {
      for (let c = 0; c < 3; c++) color[c] = (Math.min(linear[at + c], 1e38) * gain) / alpha;
      toneMap(mapper, color, color);
    }
    for (let c = 0; c < 3; c++) data[at + c] = encodeTable[(color[c] * ENCODE_STEPS + 0.5) | 0];
    data[at + 3] = alpha * 255;
  }
  return { width: image.width, height: image.height, data };
}
