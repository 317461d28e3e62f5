// Converts from the primaries that a file states to Rec. 709. White is adapted by Bradford's method, as in ACES.

import { compose, identity, invert, type Mat4, multiplyMatrices, transformDirection, type Vec3 } from '@lambent/math';
import { InputError } from '../io/errors';

/** CIE 1931 x and y. */
export type Chromaticity = [x: number, y: number];
export type Chromaticities = [red: Chromaticity, green: Chromaticity, blue: Chromaticity, white: Chromaticity];

const D65: Chromaticity = [0.3127, 0.329];
const ACES_WHITE: Chromaticity = [0.32168, 0.33767];
export const EQUAL_ENERGY: Chromaticity = [1 / 3, 1 / 3];

// biome-ignore format: a colour space a line
export const PRIMARIES = {
  rec709: [[0.64, 0.33], [0.3, 0.6], [0.15, 0.06], D65],
  rec2020: [[0.708, 0.292], [0.17, 0.797], [0.131, 0.046], D65],
  p3d65: [[0.68, 0.32], [0.265, 0.69], [0.15, 0.06], D65],
  adobergb: [[0.64, 0.33], [0.21, 0.71], [0.15, 0.06], D65],
  ap0: [[0.7347, 0.2653], [0, 1], [0.0001, -0.077], ACES_WHITE],
  ap1: [[0.713, 0.293], [0.165, 0.83], [0.128, 0.044], ACES_WHITE],
  ciexyzd65: [[1, 0], [0, 1], [0, 0], EQUAL_ENERGY],
} satisfies Record<string, Chromaticities>;

const fromColumns = (...columns: Vec3[]): Mat4 => [...columns.flatMap((column) => [...column, 0]), 0, 0, 0, 1];
const scaling = (factors: number[]): Mat4 => compose([0, 0, 0], undefined, factors);
const whiteXyz = ([x, y]: Chromaticity): Vec3 => [x / y, 1, (1 - x - y) / y];
const near = (a: number[], b: number[]): boolean => a.every((value, i) => Math.abs(value - b[i]) < 1e-3);

const CONES_FROM_XYZ = fromColumns([0.8951, -0.7502, 0.0389], [0.2664, 1.7135, -0.0685], [-0.1614, 0.0367, 1.0296]);

/** A matrix with no inverse gives NaN, which `toRec709` reports. */
const inverse = (matrix: Mat4): Mat4 => invert(matrix) ?? matrix.map(() => NaN);

/** The matrix from a colour space's RGB to CIE XYZ. White, at (1, 1, 1), has a luminance of 1. */
export function rgbToXyz([red, green, blue, white]: Chromaticities): Mat4 {
  const unscaled = fromColumns(...[red, green, blue].map(([x, y]): Vec3 => [x, y, 1 - x - y]));
  return multiplyMatrices(unscaled, scaling(transformDirection(inverse(unscaled), whiteXyz(white))));
}

function adaptToD65(neutral: Chromaticity): Mat4 {
  const [from, to] = [neutral, D65].map((white) => transformDirection(CONES_FROM_XYZ, whiteXyz(white)));
  const gains = scaling(to.map((response, cone) => response / from[cone]));
  return multiplyMatrices(inverse(CONES_FROM_XYZ), multiplyMatrices(gains, CONES_FROM_XYZ));
}

/**
 * The matrix that takes such colours to Rec. 709, or undefined if they need none. `neutral` is what is to look white.
 * It defaults to the stated white, except for CIE XYZ, whose "white" only scales the axes.
 */
export function toRec709(stated: Chromaticities, neutral?: Chromaticity): Mat4 | undefined {
  // Photoshop writes zeros to mean that it does not know.
  if (stated.flat().every((value) => value === 0)) return undefined;
  const white = neutral ?? (near(stated.flat(), PRIMARIES.ciexyzd65.flat()) ? D65 : stated[3]);
  const matrix = multiplyMatrices(
    inverse(rgbToXyz(PRIMARIES.rec709)),
    multiplyMatrices(adaptToD65(white), rgbToXyz(stated)),
  );
  if (!matrix.every((value) => Math.abs(value) < 1e3)) {
    const numbers = stated.flat().map((value) => +value.toPrecision(4));
    throw new InputError(`its primaries and white (${numbers.join(' ')}) make no colour space. Export it again.`);
  }
  return near(matrix, identity()) ? undefined : matrix;
}

/** Transforms pixels in place. A pixel that is not finite stays as it is, or an infinite sun would turn to NaN. */
export function convertColors(matrix: Mat4, pixels: Float32Array, channels: number): void {
  const [rr, rg, rb, , gr, gg, gb, , br, bg, bb] = matrix;
  for (let at = 0; at < pixels.length; at += channels) {
    const red = pixels[at];
    const green = pixels[at + 1];
    const blue = pixels[at + 2];
    if (!Number.isFinite(red + green + blue)) continue;
    pixels[at] = rr * red + gr * green + br * blue;
    pixels[at + 1] = rg * red + gg * green + bg * blue;
    pixels[at + 2] = rb * red + gb * green + bb * blue;
  }
}
