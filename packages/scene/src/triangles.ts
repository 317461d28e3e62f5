import { identity, type Mesh } from '@lambent/math';

const IDENTITY = /* @__PURE__ */ identity();

/**
 * Calls `visit` with x, y and z of each corner of a mesh's triangles, in world space: all of them, or those listed.
 * The array is reused.
 */
export function eachTriangle(
  { geometry: { positions, indices }, matrix: m = IDENTITY }: Pick<Mesh, 'geometry' | 'matrix'>,
  visit: (corners: Float64Array) => void,
  triangles?: ArrayLike<number>,
): void {
  for (let i = 0; i < (triangles?.length ?? indices.length / 3); i++) {
    for (let corner = 0; corner < 3; corner++) {
      const at = 3 * indices[3 * (triangles ? triangles[i] : i) + corner];
      const x = positions[at];
      const y = positions[at + 1];
      const z = positions[at + 2];
      for (let c = 0; c < 3; c++) corners[3 * corner + c] = m[c] * x + m[c + 4] * y + m[c + 8] * z + m[c + 12];
    }
    visit(corners);
  }
}

const corners = /* @__PURE__ */ new Float64Array(9);
