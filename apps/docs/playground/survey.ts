// Finds open places for lights and cameras, by casting rays at a model.

import { createTracer, loadKernels, type Tracer } from '@lambent/kernels-as';
import {
  add,
  addScaled,
  type Camera,
  cross,
  distance,
  dot,
  isMirrored,
  lookFrame,
  type Mesh,
  mix,
  normalize,
  perChannel,
  scale,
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

/** A place is in a room if this share of level rays meet a wall. A room with no roof, or with one wall missing, passes. */
const WALLED_SHARE = 0.7;
const LEVEL_RAYS = 16;
const LEVEL_DIRECTIONS = Array.from({ length: LEVEL_RAYS }, (_, i): Vec3 => {
  const angle = (2 * Math.PI * (i + 0.5)) / LEVEL_RAYS;
  return [Math.sin(angle), 0, Math.cos(angle)];
});

/** A hollow, such as a vase's, is no room unless a typical wall is this share of the model's smallest side away, and this many metres. */
const LEAST_REACH = 0.2;
const LEAST_METRES = 0.2;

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

export class Survey {
  constructor(
    private readonly tracer: Tracer,
    private readonly meshes: Mesh[],
    private readonly bounds: Bounds,
  ) {}

  /** The most open place in a room that is far from those `taken`, in view if the camera is in one. A product has none. */
  findRoom(camera?: Camera, taken: Vec3[] = []): Place | undefined {
    const seen = camera ? this.inView(camera) : [];
    const scoreOf = ({ position, clearance }: Place): number =>
      taken.reduce((least, other) => Math.min(least, distance(position, other)), clearance);
    const places = (seen.length > 0 ? seen : this.inRooms()).filter(({ clearance }) => clearance > 0);
    return places.sort((a, b) => scoreOf(b) - scoreOf(a))[0];
  }

  /** A place that lies in a unit direction from what a camera looks at, and before any wall that way. */
  findBeside({ position: eye, direction }: Camera, towards: Vec3): Place {
    const { min, max } = this.bounds;
    const forward = normalize(direction);
    const [depth] = this.cast(eye, [forward]).distance;
    const subject = depth < Infinity ? addScaled(eye, forward, 0.99 * depth) : middleOf(this.bounds);
    const wanted = Math.min(0.55 * distance(min, max), 0.4 * distance(eye, subject));
    // The subject's own parts are no wall, so the search starts clear of them.
    const [free] = this.cast(addScaled(subject, towards, wanted / 2), [towards]).distance;
    const reach = Math.min(wanted, wanted / 2 + 0.7 * free);
    return { position: addScaled(subject, towards, reach), reach, clearance: 0 };
  }

  /** The places that a camera sees, if it stands in a room. */
  private inView({ position, direction }: Camera): Place[] {
    if (!this.probe(position, true)) return [];
    const { right, up, forward } = lookFrame(direction);
    const rays = UPWARDS.flatMap((y) => SIDEWAYS.map((x) => addScaled(addScaled(forward, right, x), up, y)));
    const points = [...this.cast(position, rays).distance].flatMap((far, i) =>
      far < Infinity ? [0.45, 0.7].map((share) => addScaled(position, rays[i], share * far)) : [],
    );
    return points.flatMap((point) => this.probe(point, true) ?? []);
  }

  private inRooms(): Place[] {
    const { min, max } = this.bounds;
    const least = Math.max(LEAST_REACH * Math.min(...subtract(max, min)), LEAST_METRES);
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
    const { mesh, triangle } = this.cast(position, LEVEL_DIRECTIONS);
    const walls = LEVEL_DIRECTIONS.filter(
      (direction, i) => mesh[i] >= 0 && (backsCount || facesRay(this.meshes[mesh[i]], triangle[i], direction)),
    );
    if (walls.length < WALLED_SHARE * LEVEL_RAYS) return undefined;
    const distances = this.cast(position, DIRECTIONS).distance.filter(Number.isFinite).sort();
    return { position, clearance: distances[0], reach: distances[distances.length >> 1] };
  }

  private cast(origin: Vec3, directions: Vec3[]): ReturnType<Tracer['intersect']> {
    const origins = Float32Array.from(directions.flatMap(() => origin));
    return this.tracer.intersect({ origins, directions: Float32Array.from(directions.flat()) });
  }
}

/** Lends a survey to some work. A tracer is as large as its model, so none is kept between them. */
export type Surveyor = <Result>(work: (survey: Survey) => Result) => Result;

export async function surveyorOf(meshes: Mesh[], bounds: Bounds): Promise<Surveyor> {
  const kernels = await loadKernels();
  return (work) => {
    const tracer = createTracer(kernels, meshes);
    try {
      return work(new Survey(tracer, meshes, bounds));
    } finally {
      tracer.dispose();
    }
  };
}

export const middleOf = ({ min, max }: Bounds): Vec3 => scale(add(min, max), 0.5);
