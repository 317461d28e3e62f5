import type { Kernels } from '@lambent/kernels-as';
import type { Mesh, ReadonlyVec } from '@lambent/math';
import { existingAtlas } from './existing';
import { findReversed } from './sides';
import { makeSoup, type Soup } from './soup';
import { seamPairs, seedTexels } from './texels';
import { AtlasTooSmall, type Unwrapped, unwrap } from './unwrap';

export interface Atlas {
  /** For each mesh, u and v for each corner of each triangle. Undefined if the meshes' second UV set was kept. */
  uvs?: Float32Array[];
  chartCount?: number;
  /** Texels for each unit of length. */
  density?: number;
  /** For each mesh that has any, which triangles are baked from behind. The seeds are for those turned over. */
  reversed: (Uint8Array | undefined)[];
  seeds: Uint32Array;
  seams: Float32Array;
}

/** A sound second UV set gives way if unwrapping finds this many times the texels for the surface. */
const WASTEFUL = 4;

function* chooseCorners(
  meshes: readonly Mesh[],
  soup: Soup,
  size: number,
): Generator<void, Partial<Unwrapped> & Pick<Unwrapped, 'corners'>> {
  const own = yield* existingAtlas(meshes, soup, size);
  if (own && WASTEFUL * own.coverage >= 1) return own;
  try {
    const unwrapped = yield* unwrap(soup, size);
    return own && WASTEFUL * own.coverage >= unwrapped.coverage ? own : unwrapped;
  } catch (error) {
    // A set whose charts lie closer than ours do can fit where ours cannot.
    if (own && error instanceof AtlasTooSmall) return own;
    throw error;
  }
}

export function* layOut(
  kernels: Kernels,
  meshes: readonly Mesh[],
  size: number,
  origin: ReadonlyVec,
  diagonal: number,
): Generator<void, Atlas> {
  const soup = yield* makeSoup(meshes, origin);
  if (!soup.areas.some((area) => area > 0)) {
    throw new RangeError(
      'There is nothing to bake: no triangle is both still and lit. Skinned and unlit meshes are left out.',
    );
  }
  const { corners, chartCount, density } = yield* chooseCorners(meshes, soup, size);
  const { firsts } = soup;
  const uvs = density ? corners.map((texel) => (texel + 0.5) / size) : undefined;
  const reversed = yield* findReversed(kernels, soup, meshes, diagonal);
  const seeds = yield* seedTexels(soup, corners, size);
  for (let at = 0; at < seeds.length; at += 4)
    if (seeds[at] && reversed[seeds[at] - 1]) seeds.subarray(at + 1, at + 3).reverse();
  return {
    chartCount,
    density,
    reversed: meshes.map((_, i) => {
      const marks = reversed.subarray(firsts[i], firsts[i + 1]);
      return marks.includes(1) ? marks : undefined;
    }),
    uvs: uvs && meshes.map((_, i) => uvs.subarray(6 * firsts[i], 6 * firsts[i + 1])),
    seeds,
    seams: seamPairs(soup, corners),
  };
}
