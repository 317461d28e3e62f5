// Fits a box to the walls, floor and ceiling round a point, past the furniture.

import type { LightmapWorld } from '@lambent/kernels-as/internal';
import {
  cross,
  identity,
  type Mesh,
  normalize,
  perChannel,
  type ReflectionProbe,
  scale,
  subtract,
  transformPoint,
  type Vec3,
} from '@lambent/math';
import { spiralDirection, turnAboutY } from '@lambent/math/internal';

export type RoomBox = Required<Pick<ReflectionProbe, 'rotation' | 'min' | 'max'>>;

const RAYS = 1024;

/** A surface is a wall of one side of the box if it faces that way to within this cosine. */
const FACING = 0.9;

/** This share of what is seen of one side lies within the box. The rest is through its doors and windows. */
const WITHIN = 0.65;

interface Sighting {
  direction: Vec3;
  /** A ray that meets nothing has no normal. */
  distance: number;
  normal?: Vec3;
}

function normalOf({ geometry: { positions, indices }, matrix = identity() }: Mesh, triangle: number): Vec3 {
  const [a, b, c] = [0, 1, 2].map((i) => transformPoint(matrix, positions.subarray(3 * indices[3 * triangle + i])));
  return normalize(cross(subtract(b, a), subtract(c, a)));
}

/** The turn about +Y that lines the axes up with most walls. Those at right angles agree once their angles are times 4. */
function rotationOf(sightings: readonly Sighting[]): number {
  const angles = sightings.flatMap(({ normal }) =>
    normal && Math.abs(normal[1]) < 0.1 ? 4 * Math.atan2(normal[0], normal[2]) : [],
  );
  const meanOf = (some: number[]): number =>
    Math.atan2(
      ...([Math.sin, Math.cos].map((f) => some.reduce((sum, angle) => sum + f(angle), 0)) as [number, number]),
    );
  const rough = meanOf(angles);
  return meanOf(angles.filter((angle) => Math.cos(angle - rough) > 0.9)) / 4;
}

function distanceToSide(sightings: readonly Sighting[], axis: number, sign: number, far: number): number {
  const distances = sightings.flatMap(({ direction, distance, normal }) => {
    const along = sign * direction[axis];
    if (!normal) return along >= Math.max(...direction.map(Math.abs)) ? far : [];
    return along > 0 && Math.abs(normal[axis]) > FACING ? along * distance : [];
  });
  // A round room has no flat walls, and is as far as whatever lies that way.
  const ahead = sightings.flatMap(({ direction, distance }) =>
    sign * direction[axis] > 0.8 ? Math.min(distance, far) : [],
  );
  const sorted = (distances.length > 0 ? distances : ahead).sort((a, b) => a - b);
  return sorted[Math.floor(WITHIN * sorted.length)];
}

/** `at` is measured from the world's origin, and `meshes` are the world's. A side that is open is put `far` away. */
export function fitBox(world: LightmapWorld, meshes: readonly Mesh[], at: Vec3, far: number): RoomBox {
  const directions = Array.from({ length: RAYS }, (_, i) => spiralDirection(i, RAYS));
  const { distance, mesh, triangle } = world.intersect({
    origins: new Float32Array(directions.flatMap(() => at)),
    directions: new Float32Array(directions.flat()),
  });
  const seen = directions.map((direction, i): Sighting => {
    return {
      direction,
      distance: distance[i],
      normal: mesh[i] < 0 ? undefined : normalOf(meshes[mesh[i]], triangle[i]),
    };
  });
  const rotation = rotationOf(seen);
  const turned = seen.map(({ direction, normal, ...rest }) => ({
    ...rest,
    direction: turnAboutY(direction, -rotation),
    normal: normal && turnAboutY(normal, -rotation),
  }));
  const [min, max] = [-1, 1].map((sign) =>
    scale(
      perChannel((axis) => distanceToSide(turned, axis, sign, far)),
      sign,
    ),
  );
  return { rotation, min, max };
}
