// Moves triangles to world space and lists each in a box that is yet to be fitted: the builder's input.

import { BOX_BYTES, Mesh, TRIANGLE_BYTES } from '../../build/shared';
import { sub } from '../lanes';
import { cross, loadStrided } from '../vector';

/** Three corners. The fourth lanes of the first two hold the triangle's place in its geometry, and its mesh. */
@unmanaged
export class Triangle {
  a: v128;
  b: v128;
  c: v128;
}

/** Transforms a vertex in 64 bits, so that a model far from its own origin keeps its shape. */
// @inline
function toWorld(matrix: usize, mesh: Mesh, corner: usize): v128 {
  const p = loadStrided(mesh.geometry.positions + <usize>load<u32>(corner) * 12, 4);
  const x = f64x2.splat(f32x4.extract_lane(p, 0));
  const y = f64x2.splat(f32x4.extract_lane(p, 1));
  const z = f64x2.splat(f32x4.extract_lane(p, 2));
  return v128.shuffle<f32>(twoRows(matrix, x, y, z), twoRows(matrix + 16, x, y, z), 0, 1, 4, 6);
}

// @inline
function twoRows(rows: usize, x: v128, y: v128, z: v128): v128 {
  const xy = f64x2.add(f64x2.mul(v128.load(rows), x), f64x2.mul(v128.load(rows, 32), y));
  return f32x4.demote_f64x2_zero(f64x2.add(f64x2.add(xy, f64x2.mul(v128.load(rows, 64), z)), v128.load(rows, 96)));
}

/** Appends a mesh's triangles, but for those of no area, to the `count` already placed. Returns the new count. */
export function placeTriangles(mesh: Mesh, matrix: usize, triangles: usize, boxes: usize, count: i32): i32 {
  const geometry = mesh.geometry;
  for (let index = 0; index < geometry.triangleCount; index++) {
    const corners = geometry.indices + <usize>index * 12;
    const a = toWorld(matrix, mesh, corners);
    const b = toWorld(matrix, mesh, corners + 4);
    const c = toWorld(matrix, mesh, corners + 8);
    if (i32x4.all_true(f32x4.eq(cross(sub(b, a), sub(c, a)), f32x4.splat(0)))) continue;

    const triangle = changetype<Triangle>(triangles + <usize>count * TRIANGLE_BYTES);
    triangle.a = i32x4.replace_lane(a, 3, index);
    triangle.b = i32x4.replace_lane(b, 3, changetype<i32>(mesh));
    triangle.c = c;
    store<Triangle>(boxes + <usize>count * BOX_BYTES, triangle, 12);
    count++;
  }
  return count;
}
