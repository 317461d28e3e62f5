// Turns a layout into what the kernels need: a surface point for each texel, and points along the seams.

import type { Faces } from './faces';
import { FlatTriangle } from './flat-triangle';
import { apart, eachSpanOfEdge, isCut } from './outline';
import { eachSpan } from './raster';
import { nextCorner, type Soup } from './soup';

/** Keeps a texel from slipping between two triangles whose edges do not quite meet. */
const SHARED_EDGE_REACH = 0.01;

/**
 * Gives every texel within `reach` of some faces the nearest point of the nearest, so the thinnest triangle is lit by
 * light that falls on it. A reach of 1 covers what filtering reads. The result is for a `LightmapWorld`'s `usePage`.
 */
export function* seedTexels(
  soup: Faces,
  chosen: Uint32Array,
  corners: Float32Array,
  size: number,
  reach = 1,
): Generator<void, Uint32Array> {
  const seeds = new Uint32Array(4 * size * size);
  const floats = new Float32Array(seeds.buffer);
  const flat = new FlatTriangle();
  let triangle = 0;
  const seedSpan = (row: number, first: number, last: number): void => {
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
  };
  for (triangle of chosen) {
    if (triangle % 256 === 0) yield;
    flat.set(corners, triangle);
    eachSpan(corners, 6 * triangle, SHARED_EDGE_REACH, seedSpan);
    // A texel that is on no triangle is nearest to a cut.
    for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
      if (isCut(soup, corners, edge)) eachSpanOfEdge(corners, edge, reach, seedSpan);
    }
  }
  for (let at = 0; at < seeds.length; at += 4) {
    const face = seeds[at] - 1;
    if (face < 0) continue;
    seeds[at] = soup.triangles[face] + 1;
    seeds[at + 3] = soup.backs[face];
  }
  return seeds;
}

const SAMPLES_PER_TEXEL = 2;

/** Pairs of places on the page of some faces that are one point of a smooth surface. */
export function seamPairs(soup: Soup, chosen: Uint32Array, corners: Float32Array): Float32Array {
  const onPage = new Uint8Array(soup.count);
  for (const face of chosen) onPage[face] = 1;
  const pairs: number[] = [];
  for (let edge = 0; edge < soup.twins.length; edge++) {
    const twin = soup.twins[edge];
    if (twin < edge || !onPage[Math.floor(edge / 3)] || !onPage[Math.floor(twin / 3)] || !isCut(soup, corners, edge))
      continue;
    const [a, b, c, d] = [edge, nextCorner(edge), nextCorner(twin), twin];
    const count = Math.ceil(SAMPLES_PER_TEXEL * Math.max(apart(corners, a, b), apart(corners, c, d))) || 1;
    for (let i = 0; i < count; i++) {
      const along = (p: number, q: number): number => corners[p] + ((corners[q] - corners[p]) * (i + 0.5)) / count;
      pairs.push(along(2 * a, 2 * b), along(2 * a + 1, 2 * b + 1), along(2 * c, 2 * d), along(2 * c + 1, 2 * d + 1));
    }
  }
  return Float32Array.from(pairs);
}
