// Colours each triangle of some lightmapped meshes by its place in the atlas.

import {
  cross,
  dot,
  type Geometry,
  identity,
  length,
  type Mesh,
  normalize,
  perChannel,
  saturate,
  scale,
  subtract,
  transformPoint,
  type Vec3,
} from '@lambent/math';
import { entryOf } from '../entry';
import { splitGeometry } from '../geometry/split';

export type TriangleColors = (triangle: number) => Vec3;

/** The colours run over this many stops of density on each side of the usual one. */
const DENSITY_STOPS = 2;

/** A fixed light from this way shows the shapes. */
const TOWARDS_LIGHT: Vec3 = [0.3, 0.8, 0.52];

/** A triangle's normal, with a length of twice its area. */
function areaVector({ geometry: { positions, indices }, matrix = identity() }: Mesh, triangle: number): Vec3 {
  const [a, b, c] = [0, 1, 2].map((i) => transformPoint(matrix, positions.subarray(3 * indices[3 * triangle + i])));
  return cross(subtract(b, a), subtract(c, a));
}

function texelCorners({ geometry, lightmap }: Mesh, triangle: number, back = false): Vec3[] {
  const { width = 0, height = 0, uvSet = 1, offset = [0, 0] } = lightmap ?? {};
  const uvs = (back && geometry.backUvs) || geometry.uvs?.[uvSet];
  const at = (corner: number, axis: number): number =>
    offset[axis] + (uvs?.[2 * geometry.indices[3 * triangle + corner] + axis] ?? 0);
  return [0, 1, 2].map((corner) => [width * at(corner, 0), height * at(corner, 1), 0]);
}

const trianglesOf = ({ geometry }: Mesh): number[] => Array.from({ length: geometry.indices.length / 3 }, (_, i) => i);

/** The usual density is the one that the average texel has. A triangle with texels on both sides shows the denser. */
export function densityColors(meshes: readonly Mesh[]): TriangleColors[] {
  let [sum, total] = [0, 0];
  const stops = meshes.map((mesh) =>
    trianglesOf(mesh).map((triangle) => {
      const sides = [false, true].map((back) => texelCorners(mesh, triangle, back));
      const texels = Math.max(...sides.map(([a, b, c]) => length(cross(subtract(b, a), subtract(c, a)))));
      const own = Math.log2(texels / length(areaVector(mesh, triangle))) / 2;
      if (!Number.isFinite(own)) return -Infinity;
      sum += texels * own;
      total += texels;
      return own;
    }),
  );
  return stops.map((own) => (triangle) => {
    const excess = (own[triangle] - sum / (total || 1)) / DENSITY_STOPS;
    return [0.05 + 0.9 * saturate(excess), 0.05 + 0.7 * saturate(1 - Math.abs(excess)), 0.05 + 0.9 * saturate(-excess)];
  });
}

/** Triangles that share a place in the atlas are in one chart, whose hue is a step of the golden ratio from the last. */
export function chartColors(meshes: readonly Mesh[]): TriangleColors[] {
  const numbers = new Map<string, number>();
  const parents: number[] = [];
  const rootOf = (start: number): number => {
    let at = start;
    for (; parents[at] !== at; at = parents[at]) parents[at] = parents[parents[at]];
    return at;
  };
  const firsts = meshes.map((mesh) =>
    trianglesOf(mesh).map((triangle) => {
      const [first, ...rest] = texelCorners(mesh, triangle).map((at) =>
        entryOf(numbers, String(at), () => parents.push(parents.length) - 1),
      );
      for (const other of rest) parents[rootOf(other)] = rootOf(first);
      return first;
    }),
  );
  return firsts.map(
    (own) => (triangle) =>
      perChannel((c) => 0.45 + 0.4 * Math.cos(2 * Math.PI * (0.618034 * rootOf(own[triangle]) + c / 3))),
  );
}

/** A mesh's geometry with these colours at its vertices. */
export function painted(mesh: Mesh, colorOf: TriangleColors): Geometry {
  const corners = new Float32Array(4 * mesh.geometry.indices.length).fill(1);
  for (const triangle of trianglesOf(mesh)) {
    const shade = 0.5 + 0.5 * Math.abs(dot(normalize(areaVector(mesh, triangle)), TOWARDS_LIGHT));
    for (let corner = 0; corner < 3; corner++) corners.set(scale(colorOf(triangle), shade), 12 * triangle + 4 * corner);
  }
  const { geometry, values } = splitGeometry(mesh.geometry, corners, 4);
  return { ...geometry, colors: values };
}
