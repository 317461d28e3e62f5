// Primitive shapes, centred on the origin, with normals and one UV set.

import { addScaled, cross, type Geometry, type ReadonlyVec, scale, type Vec3 } from '@lambent/math';
import { checkInteger } from '@lambent/math/internal';

/** A patch of surface. Seen from its front, u runs right and v runs down, as across an image. */
interface Patch {
  columns: number;
  rows: number;
  at(u: number, v: number): { position: ReadonlyVec; normal: ReadonlyVec };
}

function tessellate(...patches: Patch[]): Geometry {
  const positions: number[] = [];
  const normals: number[] = [];
  const uvs: number[] = [];
  const indices: number[] = [];
  for (const { columns, rows, at } of patches) {
    checkInteger('segments', Math.max(columns, rows), 1, 2048);
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const vertex = positions.length / 3;
        const below = vertex + columns + 1;
        if (row < rows && column < columns) indices.push(vertex, below, vertex + 1, vertex + 1, below, below + 1);
        const { position, normal } = at(column / columns, row / rows);
        positions.push(position[0], position[1], position[2]);
        normals.push(normal[0], normal[1], normal[2]);
        uvs.push(column / columns, row / rows);
      }
    }
  }
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    uvs: [new Float32Array(uvs)],
    indices: new Uint32Array(indices),
  };
}

function rectangle(centre: Vec3, normal: Vec3, across: Vec3, down: Vec3, segments = 1): Patch {
  return {
    columns: segments,
    rows: segments,
    at: (u, v) => ({ position: addScaled(addScaled(centre, across, u - 0.5), down, v - 0.5), normal }),
  };
}

/** Turns a profile about Y. It gives, from top to bottom, a radius and height and the normal's two parts. */
function revolve(columns: number, rows: number, profile: (v: number) => [number, number, number, number]): Patch {
  return {
    columns,
    rows,
    at(u, v) {
      const [radius, y, outward, upward] = profile(v);
      // The seam must get the very same positions from both sides, or rays could slip through it.
      const [x, z] = [-Math.sin(2 * Math.PI * (u % 1)), -Math.cos(2 * Math.PI * (u % 1))];
      return { position: [radius * x, y, radius * z], normal: [outward * x, upward, outward * z] };
    },
  };
}

/** A floor that faces +Y. The top of its image is towards −Z. */
export function plane(width = 1, depth = width, segments = 1): Geometry {
  return tessellate(rectangle([0, 0, 0], [0, 1, 0], [width, 0, 0], [0, 0, depth], segments));
}

/** An upright rectangle that faces +Z. */
export function quad(width = 1, height = width, segments = 1): Geometry {
  return tessellate(rectangle([0, 0, 0], [0, 0, 1], [width, 0, 0], [0, -height, 0], segments));
}

/** A box with flat faces, each of which shows the whole image. */
export function box(width = 1, height = width, depth = width): Geometry {
  const sized = ([x, y, z]: Vec3): Vec3 => [x * width, y * height, z * depth];
  const face = (normal: Vec3): Patch => {
    const down: Vec3 = normal[1] === 0 ? [0, -1, 0] : [0, 0, normal[1]];
    return rectangle(sized(scale(normal, 0.5)), normal, sized(cross(normal, down)), sized(down));
  };
  return tessellate(...[1, -1].flatMap((s) => [face([s, 0, 0]), face([0, s, 0]), face([0, 0, s])]));
}

/** A sphere with its poles on Y, and `segments` round its equator. */
export function sphere(radius = 0.5, segments = 48): Geometry {
  return tessellate(
    revolve(segments, Math.ceil(segments / 2), (v) => {
      const [outward, upward] = [Math.sin(Math.PI * (v % 1)), Math.cos(Math.PI * v)];
      return [radius * outward, radius * upward, outward, upward];
    }),
  );
}

/** An upright cylinder, with both ends closed. */
export function cylinder(radius = 0.5, height = 1, segments = 48): Geometry {
  return tessellate(
    revolve(segments, 1, (v) => [radius * v, height / 2, 0, 1]),
    revolve(segments, 1, (v) => [radius, height * (0.5 - v), 1, 0]),
    revolve(segments, 1, (v) => [radius * (1 - v), -height / 2, 0, -1]),
  );
}

/** A ring that lies flat. `radius` is to the middle of its tube. */
export function torus(radius = 0.5, tubeRadius = 0.2, segments = 64): Geometry {
  return tessellate(
    revolve(segments, Math.ceil(segments / 2), (v) => {
      const [outward, upward] = [Math.sin(2 * Math.PI * (v % 1)), Math.cos(2 * Math.PI * (v % 1))];
      return [radius + tubeRadius * outward, tubeRadius * upward, outward, upward];
    }),
  );
}
