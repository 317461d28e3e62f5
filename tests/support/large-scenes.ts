// Scenes whose shape, and not their size, makes a job slow. The scaling benchmark uses them too.

import type { Geometry } from '@lambent/math';

/** A square floor, 10 units a side and turned by 45°, of slivers that each run from one edge to the other. */
export function diagonalStrip(triangles: number): Geometry {
  const rungs = triangles / 2;
  const positions = new Float32Array(6 * (rungs + 1));
  const indices = new Uint32Array(3 * triangles);
  for (let rung = 0; rung <= rungs; rung++) {
    const along = (10 * rung) / rungs - 5;
    const ends = [-5, 5].flatMap((across) => [(along + across) * Math.SQRT1_2, 0, (across - along) * Math.SQRT1_2]);
    positions.set(ends, 6 * rung);
    if (rung < rungs)
      indices.set(
        [0, 1, 2, 2, 1, 3].map((corner) => 2 * rung + corner),
        6 * rung,
      );
  }
  return { positions, indices };
}
