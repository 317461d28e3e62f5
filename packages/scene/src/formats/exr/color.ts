// Converts a layer's own colour to linear Rec. 709.

import { InputError } from '../../io/errors';
import { type Chromaticities, convertColors, PRIMARIES, rgbToXyz, toRec709 } from '../chromaticities';
import type { Channel, Part } from './header';
import type { Layer } from './layers';

export interface ColorPlan {
  /** What to read into the places of red, green and blue. */
  sources: (Channel | undefined)[];
  /** Turns RGBA pixels that were read so into linear Rec. 709. */
  finish(rgba: Float32Array): void;
}

/** A `colorInteropID` of the Color Interop Forum, which newer programs write in place of chromaticities. */
const INTEROP_ID = /^(lin|srgbe?|g\d\d|pq|hlg)_(\w+)_(?:scene|display)$/;

function chromaticitiesOf({ strings: { colorInteropID = '' }, chromaticities }: Part): Chromaticities {
  const [, curve = 'lin', gamut] = colorInteropID.match(INTEROP_ID) ?? [];
  const named = Object.entries(PRIMARIES).find(([name]) => name === gamut)?.[1];
  if (curve === 'lin' && (named || chromaticities || !gamut)) return named ?? chromaticities ?? PRIMARIES.rec709;
  throw new InputError(
    `its colour space is "${colorInteropID.slice(0, 60)}". Save it in linear Rec. 709, Rec. 2020 or ACES.`,
  );
}

/** RY is (R − Y) / Y and BY is (B − Y) / Y. They come in the places of red and blue, with Y between them. */
function fromLuminanceChroma(rgba: Float32Array, [red, green, blue]: number[]): void {
  for (let at = 0; at < rgba.length; at += 4) {
    const luminance = rgba[at + 1];
    rgba[at] = (rgba[at] + 1) * luminance;
    rgba[at + 2] = (rgba[at + 2] + 1) * luminance;
    rgba[at + 1] = (luminance - red * rgba[at] - blue * rgba[at + 2]) / green;
  }
}

export function planColor({ part, channels: { R, G, B, Y, RY, BY } }: Layer): ColorPlan {
  const isRgb = R && (G || B);
  // One channel alone is grey, whatever the primaries.
  if (!isRgb && !(Y && RY && BY)) return { sources: Array(3).fill(Y ?? R), finish() {} };
  const chromaticities = chromaticitiesOf(part);
  const matrix = toRec709(chromaticities, part.adoptedNeutral);
  const weights = rgbToXyz(matrix ? chromaticities : PRIMARIES.rec709);
  return {
    sources: isRgb ? [R, G, B] : [RY, Y, BY],
    finish(rgba) {
      if (!isRgb) fromLuminanceChroma(rgba, [weights[1], weights[5], weights[9]]);
      if (matrix) convertColors(matrix, rgba, 4);
    },
  };
}
