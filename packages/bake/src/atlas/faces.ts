// A face is one side of a triangle that gets texels. The atlas is laid out from a soup of these.

import { SIDE_FLAGS } from '@lambent/kernels-as/internal';
import { planAt, type SidePlan } from './density';
import type { Soup } from './soup';

/** Face i is a side of triangle i. The backs of the triangles that have two faces come after all those. */
export interface Faces extends Soup {
  /** For each face: its triangle, the factor on its density, and whether it is a back. */
  triangles: Uint32Array;
  scales: Float32Array;
  backs: Uint8Array;
  /** For each triangle: the face that its back reads, and its SIDE_FLAGS. */
  backFaces: Uint32Array;
  sideFlags: Uint8Array;
}

/** `fronts` has the number of the plan of each triangle's front, and `sideScales` the scales of its front and its back. */
export function listFaces(soup: Soup, fronts: Int32Array, plans: readonly SidePlan[], sideScales: Float32Array): Faces {
  const sideFlags = new Uint8Array(soup.count).map(
    (_, triangle) =>
      (sideScales[2 * triangle] ? SIDE_FLAGS.FRONT_TEXELS : 0) |
      (sideScales[2 * triangle + 1] ? SIDE_FLAGS.BACK_TEXELS : 0) |
      (planAt(plans, fronts[triangle], 0)?.inside ? SIDE_FLAGS.FRONT_INSIDE : 0) |
      (planAt(plans, fronts[triangle], 1)?.inside ? SIDE_FLAGS.BACK_INSIDE : 0),
  );
  const both = SIDE_FLAGS.FRONT_TEXELS | SIDE_FLAGS.BACK_TEXELS;
  let count = soup.count;
  const backFaces = new Uint32Array(count).map((_, i) => ((sideFlags[i] & both) === both ? count++ : i));
  const triangles = new Uint32Array(count).map((_, face) => face);
  const backs = new Uint8Array(count);
  backFaces.forEach((face, triangle) => {
    triangles[face] = triangle;
    if (sideFlags[triangle] & SIDE_FLAGS.BACK_TEXELS) backs[face] = 1;
  });
  const scales = new Float32Array(count).map((_, face) => sideScales[2 * triangles[face] + backs[face]]);
  const faces = { ...soup, count, triangles, scales, backs, backFaces, sideFlags };
  if (!backs.includes(1)) return faces;

  const gather = (values: Float32Array, size: number, backSign: number): Float32Array => {
    const gathered = new Float32Array(size * count);
    for (let face = 0; face < count; face++) {
      for (let i = 0; i < size; i++)
        gathered[size * face + i] = values[size * triangles[face] + i] * (backs[face] ? backSign : 1);
    }
    return gathered;
  };
  const twins = new Int32Array(3 * count).map((_, edge) => {
    const face = Math.floor(edge / 3);
    const twin = soup.twins[3 * triangles[face] + (edge % 3)];
    if (twin < 0) return -1;
    const other = backs[face] ? backFaces[Math.floor(twin / 3)] : Math.floor(twin / 3);
    return backs[other] === backs[face] ? 3 * other + (twin % 3) : -1;
  });
  return {
    ...faces,
    positions: gather(soup.positions, 9, 1),
    normals: gather(soup.normals, 9, -1),
    faceNormals: gather(soup.faceNormals, 3, -1),
    areas: gather(soup.areas, 1, 1),
    twins,
  };
}
