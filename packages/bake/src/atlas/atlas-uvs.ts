import type { Geometry } from '@lambent/math';
import type { MeshLayout } from '@lambent/scene';
import {
  cornerValuesOf,
  cutGeometry,
  ofTriangles,
  sidesOf,
  splitGeometry,
  trianglesByPage,
} from '@lambent/scene/internal';

/** The values for each vertex, or undefined if two corners of one vertex differ. */
function byVertex({ indices, positions }: Geometry, corners: Float32Array, size: number): Float32Array | undefined {
  const values = new Float32Array((size * positions.length) / 3).fill(Number.NaN);
  for (let i = 0; i < corners.length; i++) {
    const at = size * indices[Math.floor(i / size)] + (i % size);
    if (Number.isNaN(values[at])) values[at] = corners[i];
    else if (values[at] !== corners[i]) return undefined;
  }
  return values;
}

/**
 * Returns what gives a geometry its layout's UVs in set 1. A set that was there moves to the end. Copies that share a
 * block get one geometry, and others whose seams fall alike share all their other arrays. Unless it `replacesBacks`,
 * those of an earlier lightmap stay.
 */
export function atlasUvAdder(replacesBacks: boolean): (geometry: Geometry, layout: MeshLayout) => Geometry {
  const latest = new Map<Geometry, Geometry>();
  const byBlock = new Map<ArrayBufferLike, Geometry>();
  return (whole, layout) => {
    const shared = byBlock.get(layout.buffer);
    if (shared) return shared;
    const geometry = layout.cuts ? cutGeometry(whole, layout.cuts) : whole;
    const { values: corners, size } = cornerValuesOf(layout);
    const earlier = latest.get(geometry);
    const fitted = earlier && byVertex(earlier, corners, size);
    const { geometry: split, values } = fitted
      ? { geometry: earlier, values: fitted }
      : splitGeometry(geometry, corners, size);
    const { uvs, backUvs } = sidesOf(values, size);
    const [first = new Float32Array(uvs.length), second, ...rest] = split.uvs ?? [];
    const moved = second && !fitted ? [second] : [];
    const made = { ...split, uvs: [first, uvs, ...rest, ...moved], ...(replacesBacks && { backUvs }) };
    latest.set(geometry, made);
    if (layout.offset) byBlock.set(layout.buffer, made);
    return made;
  };
}

/** The part of a geometry that lies on each page. */
export function splitByPage(geometry: Geometry, layout?: MeshLayout): [page: number, part: Geometry][] {
  return trianglesByPage(layout).map(([page, triangles]) => {
    if (!triangles) return [page, geometry];
    const indices = ofTriangles(geometry.indices, triangles, 3);
    return [page, splitGeometry({ ...geometry, indices }, new Float32Array(0), 0).geometry];
  });
}
