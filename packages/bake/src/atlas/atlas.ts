import type { Kernels } from '@lambent/kernels-as';
import type { Geometry, Mesh, ReadonlyVec } from '@lambent/math';
import { splitGeometry } from '@lambent/scene';
import { findReversed } from './sides';
import { makeSoup } from './soup';
import { seamPairs, seedTexels } from './texels';
import { existingAtlas, unwrap } from './unwrap';

export interface Atlas {
  /** For each mesh, u and v for each corner of each triangle. Undefined if the meshes' second UV set was kept. */
  uvs?: Float32Array[];
  chartCount?: number;
  /** Texels for each unit of length. */
  density?: number;
  /** For each mesh, which triangles are baked from behind. The seeds are for those turned over. */
  reversed: Uint8Array[];
  seeds: Uint32Array;
  seams: Float32Array;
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
  const kept = yield* existingAtlas(meshes, soup, size);
  const { corners, ...figures } = kept ? { corners: kept } : yield* unwrap(soup, size);
  const uvsOf = (_: Mesh, i: number): Float32Array =>
    corners.subarray(6 * soup.firsts[i], 6 * soup.firsts[i + 1]).map((texel) => (texel + 0.5) / size);
  const reversed = yield* findReversed(kernels, soup, meshes, diagonal);
  const seeds = yield* seedTexels(soup, corners, size);
  for (let at = 0; at < seeds.length; at += 4)
    if (seeds[at] && reversed[seeds[at] - 1]) seeds.subarray(at + 1, at + 3).reverse();
  return {
    ...figures,
    reversed: meshes.map((_, i) => reversed.subarray(soup.firsts[i], soup.firsts[i + 1])),
    uvs: kept ? undefined : meshes.map(uvsOf),
    seeds,
    seams: seamPairs(soup, corners),
  };
}

/** A geometry with new UVs in set 1. A set that was there moves to the end. */
export function withAtlasUvs(geometry: Geometry, cornerUvs: Float32Array): Geometry {
  const { geometry: split, values: uvs } = splitGeometry(geometry, cornerUvs, 2);
  const [first = new Float32Array(uvs.length), second, ...rest] = split.uvs ?? [];
  return { ...split, uvs: [first, uvs, ...rest, ...(second ? [second] : [])] };
}
