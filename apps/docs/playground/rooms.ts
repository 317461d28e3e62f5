// Finds open places in a model's rooms, by casting rays.

import { createTracer, loadKernels, type Tracer } from '@lambent/kernels-as';
import {
  addScaled,
  type Camera,
  cross,
  distance,
  dot,
  isMirrored,
  lookFrame,
  type Mesh,
  mix,
  perChannel,
  subtract,
  transformPoint,
  type Vec3,
} from '@lambent/math';
import { spiralDirection } from '@lambent/math/internal';
import type { Bounds } from '@lambent/scene';

export interface Place {
  position: Vec3;
  /** The distances to the nearest surface, and to a typical one. */
  clearance: number;
  reach: number;
}

const PROBE_RAYS = 48;
const DIRECTIONS = Array.from({ length: PROBE_RAYS }, (_, i) => spiralDirection(i, PROBE_RAYS));

/** A place is in a room if this share of its rays meet the front of a surface. A room with one wall missing passes. */
const ENCLOSED_SHARE = 0.65;

/** A hollow is no room unless a typical wall is this share of the model's smallest side away. */
const LEAST_REACH = 0.2;

/** Shares of the model's bounds at which to look. */
const ACROSS = [0.1, 0.23, 0.37, 0.5, 0.63, 0.77, 0.9];
const HEIGHTS = [0.6, 0.75];

/** Tangents of the angles from a camera's axis at which to look. */
const SIDEWAYS = [0, -0.2, 0.2, -0.4, 0.4];
const UPWARDS = [0.2, 0.05];

function facesRay({ geometry: { indices, positions }, matrix }: Mesh, triangle: number, direction: Vec3): boolean {
  const [a, b, c] = perChannel((corner) => 3 * indices[3 * triangle + corner]).map((at) => {
    const position = perChannel((axis) => positions[at + axis]);
    return matrix ? transformPoint(matrix, position) : position;
  });
  return dot(cross(subtract(b, a), subtract(c, a)), direction) < 0 !== (!!matrix && isMirrored(matrix));
}

class Survey {
  constructor(
    private readonly tracer: Tracer,
    private readonly meshes: Mesh[],
    private readonly bounds: Bounds,
  ) {}

  /** The places that a camera sees, if it stands in a room. */
  inView({ position, direction }: Camera): Place[] {
    if (!this.probe(position, true)) return [];
    const { right, up, forward } = lookFrame(direction);
    const rays = UPWARDS.flatMap((y) => SIDEWAYS.map((x) => addScaled(addScaled(forward, right, x), up, y)));
    const points = [...this.cast(position, rays).distance].flatMap((far, i) =>
      far < Infinity ? [0.45, 0.7].map((share) => addScaled(position, rays[i], share * far)) : [],
    );
    return points.flatMap((point) => this.probe(point, true) ?? []);
  }

  inRooms(): Place[] {
    const { min, max } = this.bounds;
    const least = LEAST_REACH * Math.min(...subtract(max, min));
    const shares = HEIGHTS.flatMap((y) => ACROSS.flatMap((x) => ACROSS.map((z) => [x, y, z])));
    return shares
      .flatMap(
        (share) =>
          this.probe(
            perChannel((c) => mix(min[c], max[c], share[c])),
            false,
          ) ?? [],
      )
      .filter(({ reach }) => reach > least);
  }

  /** The backs of surfaces enclose the inside of a solid, so they count only where a camera shows that there is room. */
  private probe(position: Vec3, backsCount: boolean): Place | undefined {
    const { distance: distances, mesh, triangle } = this.cast(position, DIRECTIONS);
    const walls = DIRECTIONS.filter(
      (direction, i) => mesh[i] >= 0 && (backsCount || facesRay(this.meshes[mesh[i]], triangle[i], direction)),
    );
    if (walls.length < ENCLOSED_SHARE * PROBE_RAYS) return undefined;
    distances.sort();
    return { position, clearance: distances[0], reach: distances[PROBE_RAYS / 2] };
  }

  private cast(origin: Vec3, directions: Vec3[]): ReturnType<Tracer['intersect']> {
    const origins = Float32Array.from(directions.flatMap(() => origin));
    return this.tracer.intersect({ origins, directions: Float32Array.from(directions.flat()) });
  }
}

/** Gives the most open place in a room that is far from those `taken`, in view if the camera is in one. A product has none. */
export type RoomFinder = (camera?: Camera, taken?: Vec3[]) => Place | undefined;

/** A tracer is as large as its model, so none is kept between searches. */
export async function roomFinder(meshes: Mesh[], bounds: Bounds): Promise<RoomFinder> {
  const kernels = await loadKernels();
  return (camera, taken = []) => {
    const tracer = createTracer(kernels, meshes);
    try {
      const survey = new Survey(tracer, meshes, bounds);
      const seen = camera ? survey.inView(camera) : [];
      const scoreOf = ({ position, clearance }: Place): number =>
        taken.reduce((least, other) => Math.min(least, distance(position, other)), clearance);
      const places = (seen.length > 0 ? seen : survey.inRooms()).filter(({ clearance }) => clearance > 0);
      return places.sort((a, b) => scoreOf(b) - scoreOf(a))[0];
    } finally {
      tracer.dispose();
    }
  };
}
