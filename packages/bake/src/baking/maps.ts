// Turns a bake's buffers into the lightmap's maps of bytes. `sources` has the texel that each one takes its values from.

import { TEXEL_FLAGS, type TexelBuffer } from '@lambent/kernels-as/internal';
import { clamp, luminance } from '@lambent/math';
import { UNIT_GAIN_BYTE } from '@lambent/math/constants';
import { MAX_LIGHTMAP_LEVEL } from '@lambent/math/internal';

/** Runs `write` for each texel that has a source, with the place of that source's floats. */
function gather(
  sources: Int32Array,
  size: number,
  write: (bytes: Uint8ClampedArray, to: number, from: number) => void,
): Uint8Array {
  const bytes = new Uint8ClampedArray(size * sources.length);
  for (let texel = 0; texel < sources.length; texel++)
    if (sources[texel] >= 0) write(bytes, size * texel, 4 * sources[texel]);
  return new Uint8Array(bytes.buffer);
}

export function directShareMap(
  sources: Int32Array,
  { floats: direct }: TexelBuffer,
  { floats: all }: TexelBuffer,
): Uint8Array {
  return gather(sources, 1, (bytes, to, at) => {
    bytes[to] = (255 * (direct[at] + direct[at + 1] + direct[at + 2])) / (all[at] + all[at + 1] + all[at + 2]);
  });
}

export function directionMap(sources: Int32Array, { floats }: TexelBuffer): Uint8Array {
  return gather(sources, 4, (bytes, to, at) => {
    const length = Math.sqrt(floats[at] ** 2 + floats[at + 1] ** 2 + floats[at + 2] ** 2) || 1;
    for (let c = 0; c < 3; c++) bytes[to + c] = 127.5 * (1 + floats[at + c] / length);
  });
}

export function shadowMaskMap(sources: Int32Array, { floats }: TexelBuffer): Uint8Array {
  return gather(sources, 4, (bytes, to, at) => {
    for (let c = 0; c < 4; c++) bytes[to + c] = 255 * floats[at + c];
  });
}

/** `blends` is from a `reflectionJob`. The gain is the texel's own indirect light over what its probes would give it. */
export function reflectionMap(
  sources: Int32Array,
  { floats: blends }: TexelBuffer,
  { floats: direct }: TexelBuffer,
  { floats: all }: TexelBuffer,
): Uint8Array {
  const indirect = [0.5, 0.5, 0.5];
  return gather(sources, 4, (bytes, to, at) => {
    for (let c = 0; c < 3; c++) indirect[c] = Math.max(all[at + c] - direct[at + c], 0);
    bytes[to + 2] = 255 * blends[at + 2];
    bytes[to] = blends[at];
    bytes[to + 1] = bytes[to + 2] > 0 ? blends[at + 1] : blends[at];
    bytes[to + 3] = UNIT_GAIN_BYTE * (blends[at + 3] > 0 ? Math.sqrt(luminance(indirect) / blends[at + 3]) : 1);
  });
}

/**
 * Filtering at level n reaches 1.5 × 2ⁿ texels, so a texel's last level follows from its distance to the nearest that
 * ends its open surface. `flags` has the TEXEL_FLAGS of each.
 */
export function maxLevelMap(flags: Int32Array, size: number): Uint8Array {
  const { USED, COVERED, FIRST_WALL } = TEXEL_FLAGS;
  const distances = new Uint8Array(flags.length);
  for (let at = 0; at < flags.length; at++)
    if ((flags[at] & (USED | COVERED | (FIRST_WALL - 1))) === USED) distances[at] = 254;
  for (const step of [1, -1]) {
    for (let at = step > 0 ? 0 : flags.length - 1; at >= 0 && at < flags.length; at += step) {
      if (distances[at] === 0) continue;
      const before = at - step * size;
      const nearest = Math.min(distances[at - step], distances[before - 1], distances[before], distances[before + 1]);
      distances[at] = Math.min(distances[at], nearest + 1);
    }
  }
  const levels = new Uint8Array(255).map((_, distance) =>
    clamp(Math.floor(Math.log2(distance / 1.5)), 0, MAX_LIGHTMAP_LEVEL),
  );
  return distances.map((distance) => levels[distance]);
}
