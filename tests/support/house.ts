// Three rooms in a row along x, each 4 m wide, 2.6 m high and 4 m deep. The first has a window, the second has a lamp
// and a door from the first, and the third is sealed. The walls have no thickness, which is the hardest case for leaks.

import { axisAngle, compose, multiplyMatrices, transformPoint } from '@lambent/math';
import { box, createScene, sphere } from '@lambent/scene';

const HEIGHT = 2.6;

/** A double-sided rectangle between two corners that agree along one axis. */
function sheet(min, max, baseColor, more = {}) {
  const flat = [0, 1, 2].find((c) => min[c] === max[c]);
  const [u, v] = [(flat + 1) % 3, (flat + 2) % 3];
  const corners = [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ].map(([i, j]) => min.map((at, c) => ((c === u && i) || (c === v && j) ? max[c] : at)));
  return {
    geometry: { positions: new Float32Array(corners.flat()), indices: Uint32Array.of(0, 1, 2, 0, 2, 3) },
    material: { baseColor, roughness: 1, doubleSided: true, ...more },
  };
}

/** A wall across x, round a hole from one (y, z) to another. */
const pierced = (x, [low, left], [high, right], color) =>
  [
    [0, -2, HEIGHT, left],
    [0, right, HEIGHT, 2],
    [high, left, HEIGHT, right],
    [0, left, low, right],
  ]
    .filter(([y0, , y1]) => y1 > y0)
    .map(([y0, z0, y1, z1]) => sheet([x, y0, z0], [x, y1, z1], color));

export const CHROME = { baseColor: [0.9, 0.9, 0.9], metallic: 1, roughness: 0.1 };
export const GREY = { baseColor: [0.5, 0.5, 0.5], roughness: 1 };

const BALL = sphere(0.2);
export const ball = (position, material) => ({ geometry: BALL, material, matrix: compose(position), bake: 'moving' });

/** The whole house may be turned about +Y. */
export function house(turn = 0) {
  const white = [0.7, 0.7, 0.7];
  const meshes = [
    sheet([0, 0, -2], [12, 0, 2], [0.3, 0.22, 0.15], { roughness: 0.15 }),
    sheet([0, HEIGHT, -2], [12, HEIGHT, 2], white),
    sheet([0, 0, 2], [12, HEIGHT, 2], white),
    sheet([0, 0, -2], [4, HEIGHT, -2], [0.2, 0.35, 0.7]),
    sheet([4, 0, -2], [12, HEIGHT, -2], [0.7, 0.3, 0.2]),
    ...pierced(0, [0.9, -1], [2.2, 1], white),
    ...pierced(4, [0, -0.5], [2.1, 0.5], white),
    sheet([8, 0, -2], [8, HEIGHT, 2], white),
    sheet([12, 0, -2], [12, HEIGHT, 2], white),
    { geometry: box(0.8), material: { baseColor: [0.6, 0.6, 0.3], roughness: 0.5 }, matrix: compose([6.8, 0.4, -1.2]) },
  ];
  const matrix = compose([0, 0, 0], axisAngle([0, 1, 0], turn));
  return createScene({
    meshes: meshes.map((mesh) => ({ ...mesh, matrix: multiplyMatrices(matrix, mesh.matrix ?? compose([0, 0, 0])) })),
    lights: [{ type: 'point', position: transformPoint(matrix, [6.2, 2.1, 1]), color: [1, 0.8, 0.6], intensity: 1.5 }],
    ambient: [2.4, 3, 4],
  });
}
