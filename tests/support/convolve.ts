// Prefiltering by brute force in 64 bits: every texel of the panorama, for each direction.

import { cubeDirection, distributionGGX, luminance, normalize, panoramaDirection, type Vec3 } from '@lambent/math';
import type { FloatImage } from '@lambent/scene';

const solidAngle = (top: number, bottom: number, columns: number): number =>
  (2 * Math.PI * (Math.cos(Math.PI * top) - Math.cos(Math.PI * bottom))) / columns;

/** The mean of each channel over the sphere. */
export function meanRadiance({ width, height, channels, data }: FloatImage): number[] {
  const sum = [0, 0, 0];
  for (let y = 0; y < height; y++) {
    const share = solidAngle(y / height, (y + 1) / height, width) / (4 * Math.PI);
    for (let i = y * width; i < (y + 1) * width; i++)
      for (let c = 0; c < 3; c++) sum[c] += share * data[i * channels + c];
  }
  return sum;
}

/** Returns the GGX convolution with view = normal, weighted by n·l, as a function of direction and α. */
export function convolver({ width, height, channels, data }: FloatImage): (normal: Vec3, alpha: number) => Vec3 {
  const round = Array.from({ length: width }, (_, x) => panoramaDirection((x + 0.5) / width, 0.5));
  const [roundX, roundZ] = [0, 2].map((axis) => Float64Array.from(round, (direction) => direction[axis]));
  return ([nx, ny, nz], alpha) => {
    const weightAt = (NoL: number): number => (NoL > 0 ? NoL * distributionGGX(Math.sqrt((1 + NoL) / 2), alpha) : 0);
    let [r, g, b, total] = [0, 0, 0, 0];
    for (let y = 0; y < height; y++) {
      const [radius, up] = [Math.sin((Math.PI * (y + 0.5)) / height), Math.cos((Math.PI * (y + 0.5)) / height)];
      const area = solidAngle(y / height, (y + 1) / height, width);
      for (let x = 0, at = y * width * channels; x < width; x++, at += channels) {
        const NoL = radius * (nx * roundX[x] + nz * roundZ[x]) + ny * up;
        if (NoL <= 0) continue;
        let weight = area * weightAt(NoL);
        // Close to the peak of the lobe, a texel is a patch and not a point.
        if (NoL > 0.995) {
          weight = 0;
          for (let part = 0; part < 9; part++) {
            const l = panoramaDirection(
              (x + ((part % 3) + 0.5) / 3) / width,
              (y + (Math.floor(part / 3) + 0.5) / 3) / height,
            );
            weight += (area * weightAt(nx * l[0] + ny * l[1] + nz * l[2])) / 9;
          }
        }
        r += weight * data[at];
        g += weight * data[at + 1];
        b += weight * data[at + 2];
        total += weight;
      }
    }
    return [r / total, g / total, b / total];
  };
}

/** Evenly scattered texels of a cube, and its brightest. */
export function probeTexels(
  { size, data }: { size: number; data: Float32Array },
  count: number,
): { direction: Vec3; value: Float32Array }[] {
  const texels = 6 * size * size;
  let brightest = 0;
  for (let texel = 0; texel < texels; texel++) if (data[3 * texel + 1] > data[3 * brightest + 1]) brightest = texel;
  return [brightest, ...Array.from({ length: count }, (_, i) => Math.floor(((i * 0.618034 + 0.3) % 1) * texels))].map(
    (texel) => ({
      direction: normalize(
        cubeDirection(
          Math.floor(texel / size / size),
          ((texel % size) + 0.5) / size,
          ((Math.floor(texel / size) % size) + 0.5) / size,
        ),
      ),
      value: data.subarray(3 * texel, 3 * texel + 3),
    }),
  );
}

/** The largest error in a channel, over the true luminance. */
export function relativeError(actual: ArrayLike<number>, expected: Vec3): number {
  return Math.max(...expected.map((value, c) => Math.abs(actual[c] - value))) / luminance(expected);
}
