import { identity, isMirrored, type Mesh, type Vec3 } from '@lambent/math';
import { countTriangles } from '../scene/scene';

const IDENTITY = /* @__PURE__ */ identity();
const corners = /* @__PURE__ */ new Float64Array(9);

/**
 * Calls `visit` with x, y and z of each corner of a mesh's triangles, in world space: all of them, or those listed.
 * The array is reused.
 */
export function forEachTriangle(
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

/** Enough triangles to tell where a scene's surface lies and which way it faces. */
export const FACE_SAMPLES = 2048;

/**
 * Calls `visit` with triangles' corners, and the normals of their fronts, each as long as its area. Of more than `limit`
 * triangles it takes an even sample, and each stands for the area of those that it passed over.
 */
export function forEachFace(
  meshes: Mesh[],
  limit: number,
  visit: (corners: Float64Array, normal: Vec3, area: number, mesh: Mesh) => void,
): void {
  // An odd stride does not keep to one half of each quad.
  const stride = Math.ceil(countTriangles({ meshes }) / limit) | 1;
  const normal: Vec3 = [0.5, 0.5, 0.5];
  let next = 0;
  for (const mesh of meshes) {
    const sample: number[] = [];
    for (; stride > 1 && next < mesh.geometry.indices.length / 3; next += stride) sample.push(next);
    next -= mesh.geometry.indices.length / 3;
    const weight = (mesh.matrix && isMirrored(mesh.matrix) ? -0.5 : 0.5) * stride;
    const measure = (p: Float64Array): void => {
      for (let c = 0; c < 3; c++) {
        const i = (c + 1) % 3;
        const j = (c + 2) % 3;
        normal[c] = weight * ((p[3 + i] - p[i]) * (p[6 + j] - p[j]) - (p[3 + j] - p[j]) * (p[6 + i] - p[i]));
      }
      const area = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
      if (area > 0) visit(p, normal, area, mesh);
    };
    forEachTriangle(mesh, measure, stride > 1 ? sample : undefined);
  }
}
