// From a layout to what the kernels need: a surface point for each texel, and points along the seams.

import { FlatTriangle } from './flat-triangle';
import { eachSpan } from './raster';
import { nextCorner, type Soup } from './soup';

/**
 * Gives every texel that filtering reads the nearest point of the nearest triangle, so the thinnest triangle is lit
 * by light that falls on it. The result is a `Baker`'s seeds.
 */
export function* seedTexels({ count, areas }: Soup, corners: Float32Array, size: number): Generator<void, Uint32Array> {
  const seeds = new Uint32Array(4 * size * size);
  const floats = new Float32Array(seeds.buffer);
  const flat = new FlatTriangle();
  for (let triangle = 0; triangle < count; triangle++) {
    if (triangle % 256 === 0) yield;
    if (areas[triangle] === 0) continue;
    flat.set(corners, triangle);
    eachSpan(corners, 6 * triangle, 1, (row, first, last) => {
      for (let column = Math.max(first, 0); column <= Math.min(last, size - 1) && row >= 0 && row < size; column++) {
        const at = 4 * (row * size + column);
        if (seeds[at] > 0 && floats[at + 3] === 0) continue;
        const distanceSq = flat.moveTo(column, row);
        if (seeds[at] > 0 && distanceSq >= floats[at + 3]) continue;
        flat.inset();
        seeds[at] = triangle + 1;
        floats[at + 1] = flat.weights[1];
        floats[at + 2] = flat.weights[2];
        floats[at + 3] = distanceSq;
      }
    });
  }
  return seeds;
}

const SAMPLES_PER_TEXEL = 2;

/** Pairs of places in the atlas that are one point of a smooth surface. */
export function seamPairs({ twins }: Soup, corners: Float32Array): Float32Array {
  const pairs: number[] = [];
  for (let edge = 0; edge < twins.length; edge++) {
    if (twins[edge] < edge) continue;
    const [a, b, c, d] = [2 * edge, 2 * nextCorner(edge), 2 * nextCorner(twins[edge]), 2 * twins[edge]];
    const apart = (p: number, q: number): number =>
      Math.abs(corners[p] - corners[q]) + Math.abs(corners[p + 1] - corners[q + 1]);
    if (apart(a, c) + apart(b, d) < 0.01) continue;
    const count = Math.ceil(SAMPLES_PER_TEXEL * Math.max(apart(a, b), apart(c, d))) || 1;
    for (let i = 0; i < count; i++) {
      const along = (p: number, q: number): number => corners[p] + ((corners[q] - corners[p]) * (i + 0.5)) / count;
      pairs.push(along(a, b), along(a + 1, b + 1), along(c, d), along(c + 1, d + 1));
    }
  }
  return Float32Array.from(pairs);
}
