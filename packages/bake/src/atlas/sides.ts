// A double-sided surface has one set of texels for both sides, so it must be baked on the side that shows. Modellers
// leave such faces reversed, since nothing in their editor tells them apart.

import { createTracer, type Kernels, type RayBatch } from '@lambent/kernels-as';
import type { Geometry, Mesh } from '@lambent/math';
import type { Soup } from './soup';

const RAYS = 24;

/** A mesh's own face this near, as a share of the scene's diagonal, is the far side of a cavity. */
const CAVITY_SHARE = 0.03;

/** Rays start this share of the diagonal off their surface. */
const CLEARANCE = 1e-6;

const fraction = (value: number): number => value - Math.floor(value);

/** The smooth, connected pieces of double-sided meshes, as lists of triangles. */
function findPieces({ firsts, twins, areas, count }: Soup, meshes: readonly Mesh[]): number[][] {
  const seen = new Uint8Array(count);
  const pieces: number[][] = [];
  for (const [index, { material }] of meshes.entries()) {
    for (let start = firsts[index]; start < firsts[index + 1] && material.doubleSided; start++) {
      if (seen[start] || areas[start] === 0) continue;
      const piece = [start];
      seen[start] = 1;
      for (const triangle of piece) {
        for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
          const other = Math.floor(twins[edge] / 3);
          if (other < firsts[index] || other >= firsts[index + 1] || seen[other]) continue;
          seen[other] = 1;
          piece.push(other);
        }
      }
      pieces.push(piece);
    }
  }
  return pieces;
}

/** Rays from points spread over each piece, on its front or, with a `side` of −1, its back. */
function raysFrom(
  { positions, faceNormals, areas }: Soup,
  pieces: number[][],
  side: number,
  clearance: number,
): RayBatch {
  const origins = new Float32Array(3 * RAYS * pieces.length);
  const directions = new Float32Array(origins.length);
  for (const [index, piece] of pieces.entries()) {
    const step = piece.reduce((sum, triangle) => sum + areas[triangle], 0) / RAYS;
    for (let ray = 0, at = 0, passed = areas[piece[0]]; ray < RAYS; ray++) {
      while (passed < (ray + 0.5) * step && at < piece.length - 1) passed += areas[piece[++at]];
      const root = Math.sqrt(fraction(0.5 + 0.7549 * ray));
      const across = fraction(0.5 + 0.5698 * ray);
      // A unit normal plus a point of the unit sphere is cosine-distributed.
      const height = 1 - (2 * (((7 * ray) % RAYS) + 0.5)) / RAYS;
      const ring = Math.sqrt(1 - height * height);
      const sphere = [ring * Math.cos(2.4 * ray), height, ring * Math.sin(2.4 * ray)];
      for (let axis = 0; axis < 3; axis++) {
        const [a, b, c] = [0, 3, 6].map((corner) => positions[9 * piece[at] + corner + axis]);
        const normal = side * faceNormals[3 * piece[at] + axis];
        const out = 3 * (RAYS * index + ray) + axis;
        origins[out] = a + root * (b - a + across * (c - b)) + clearance * normal;
        directions[out] = normal + 0.98 * sphere[axis];
      }
    }
  }
  return { origins, directions };
}

/** Marks the triangles of each piece whose front sees only the insides of things, and whose back is mostly in the open. */
export function* findReversed(
  kernels: Kernels,
  soup: Soup,
  meshes: readonly Mesh[],
  diagonal: number,
): Generator<void, Uint8Array> {
  const reversed = new Uint8Array(soup.count);
  const pieces = findPieces(soup, meshes);
  if (pieces.length === 0) return reversed;
  // A triangle that is left as a point is not traced, and the rest keep their numbers.
  const indices = new Uint32Array(3 * soup.count);
  const owners = new Uint32Array(soup.count);
  for (const [index, { material }] of meshes.entries()) {
    const [first, end] = [soup.firsts[index], soup.firsts[index + 1]];
    owners.fill(index, first, end);
    if ((material.alphaMode ?? 'opaque') === 'opaque') for (let i = 3 * first; i < 3 * end; i++) indices[i] = i;
  }
  const tracer = createTracer(kernels, [{ geometry: { positions: soup.positions, indices }, material: {} }]);
  const withOpenRays = (some: number[][], side: number, accept: (open: number) => boolean): number[][] => {
    const rays = raysFrom(soup, some, side, CLEARANCE * diagonal);
    const hits = tracer.intersect(rays);
    return some.filter((piece, index) => {
      let open = RAYS;
      for (let ray = RAYS * index; ray < RAYS * (index + 1); ray++) {
        const hit = hits.triangle[ray];
        if (hit < 0) continue;
        let facing = 0;
        for (let c = 0; c < 3; c++) facing += rays.directions[3 * ray + c] * soup.faceNormals[3 * hit + c];
        if (facing > 0 || (owners[hit] === owners[piece[0]] && hits.distance[ray] < CAVITY_SHARE * diagonal)) open--;
      }
      return accept(open);
    });
  };
  try {
    for (let first = 0; first < pieces.length; first += 1024) {
      yield;
      const hidden = withOpenRays(pieces.slice(first, first + 1024), 1, (open) => open === 0);
      for (const piece of withOpenRays(hidden, -1, (open) => open >= RAYS / 4))
        for (const triangle of piece) reversed[triangle] = 1;
    }
  } finally {
    tracer.dispose();
  }
  return reversed;
}

/** A geometry with the marked triangles turned over, by swapping their second and third corners. */
export function turnedOver(geometry: Geometry, marks: Uint8Array): Geometry {
  const indices = geometry.indices.slice();
  const normals = geometry.normals?.slice();
  for (let triangle = 0; triangle < marks.length; triangle++) {
    if (!marks[triangle]) continue;
    indices.subarray(3 * triangle + 1, 3 * triangle + 3).reverse();
    for (const vertex of indices.subarray(3 * triangle, 3 * triangle + 3)) {
      if (normals && geometry.normals)
        for (let i = 3 * vertex; i < 3 * vertex + 3; i++) normals[i] = -geometry.normals[i];
    }
  }
  return { ...geometry, indices, normals };
}
