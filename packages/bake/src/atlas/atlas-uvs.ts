import type { Geometry } from '@lambent/math';
import { splitGeometry } from '@lambent/scene/internal';

/** A value for each vertex, or undefined if two corners of one vertex differ. */
function byVertex({ indices, positions }: Geometry, cornerUvs: Float32Array): Float32Array | undefined {
  const uvs = new Float32Array((2 * positions.length) / 3).fill(Number.NaN);
  for (let i = 0; i < cornerUvs.length; i++) {
    const at = 2 * indices[i >> 1] + (i & 1);
    if (Number.isNaN(uvs[at])) uvs[at] = cornerUvs[i];
    else if (uvs[at] !== cornerUvs[i]) return undefined;
  }
  return uvs;
}

/**
 * Returns what gives a geometry new UVs in set 1, from u and v for each corner. A set that was there moves to the end.
 * Copies of a geometry that are cut along the same edges share all their other arrays.
 */
export function atlasUvAdder(): (geometry: Geometry, cornerUvs: Float32Array) => Geometry {
  const latest = new Map<Geometry, Geometry>();
  return (geometry, cornerUvs) => {
    const earlier = latest.get(geometry);
    const fitted = earlier && byVertex(earlier, cornerUvs);
    if (fitted) return { ...earlier, uvs: earlier.uvs?.with(1, fitted) };
    const { geometry: split, values } = splitGeometry(geometry, cornerUvs, 2);
    const [first = new Float32Array(values.length), second, ...rest] = split.uvs ?? [];
    const made = { ...split, uvs: [first, values, ...rest, ...(second ? [second] : [])] };
    latest.set(geometry, made);
    return made;
  };
}
