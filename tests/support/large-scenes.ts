// Scenes whose shape, and not their size, could make a job slow. The scaling benchmark uses them too.

import type { Geometry } from '@lambent/math';

/** A level floor, turned by 45° about +Y. */
export function turned({ positions, indices }: Geometry): Geometry {
  const turn = (value: number, i: number): number =>
    i % 3 === 1 ? value : (i % 3 === 0 ? value + positions[i + 2] : value - positions[i - 2]) * Math.SQRT1_2;
  return { positions: positions.map(turn), indices };
}

/** A square floor, 10 units a side and turned by 45°, of slivers that each run from one edge to the other. */
export function diagonalStrip(triangles: number): Geometry {
  const rungs = triangles / 2;
  const positions = new Float32Array(6 * (rungs + 1));
  for (let rung = 0; rung <= rungs; rung++) {
    const x = (10 * rung) / rungs - 5;
    positions.set([x, 0, -5, x, 0, 5], 6 * rung);
  }
  const corners = [0, 1, 2, 2, 1, 3];
  const indices = new Uint32Array(3 * triangles).map((_, i) => 2 * Math.floor(i / 6) + corners[i % 6]);
  return turned({ positions, indices });
}
