// Random walks from surfaces, which step together so that their rays are traced in batches.

import type { HitBatch, Tracer } from '@lambent/kernels-as';
import type { Vec3 } from '@lambent/math';
import type { Piece } from './pieces';
import type { Soup } from './soup';

/** One side of a piece, and what the walks from it have found so far. */
export interface Tally {
  piece: Piece;
  back: boolean;
  /** Whether any has reached the sky, an emitter or a viewpoint. */
  seen: boolean;
  walks: number;
  /** The walks whose first step met nothing. */
  escapes: number;
  /** The steps that ended on a surface, and their total length. */
  steps: number;
  distance: number;
}

/** The tracer's first mesh is the soup's opaque triangles, and its second is the emitters. */
const [OPAQUE, EMITTERS] = [0, 1];

const STEPS = 8;

/** A step looks towards the nearest of this many viewpoints. */
const VIEWPOINTS_TRIED = 8;

export class Walks {
  /** The tally of each walk that is under way. */
  private tallies: Tally[] = [];
  private readonly origins: Float32Array;
  private readonly normals: Float32Array;
  private readonly directions: Float32Array;
  private state = 1;

  /** Rays start `clearance` off their surface. */
  constructor(
    private readonly tracer: Tracer,
    private readonly soup: Soup,
    private readonly viewpoints: Vec3[],
    private readonly clearance: number,
    capacity: number,
  ) {
    [this.origins, this.normals, this.directions] = [0, 1, 2].map(() => new Float32Array(3 * capacity));
  }

  get count(): number {
    return this.tallies.length;
  }

  /** Starts walks at points that are spread over a side. */
  start(tally: Tally, count: number): void {
    const { positions, areas } = this.soup;
    const { triangles, area } = tally.piece;
    for (let walk = 0, at = 0, passed = areas[triangles[0]]; walk < count; walk++) {
      while (passed < ((walk + 0.5) * area) / count && at < triangles.length - 1) passed += areas[triangles[++at]];
      const root = Math.sqrt(this.random());
      const across = this.random();
      for (let c = 0, from = 9 * triangles[at]; c < 3; c++, from++) {
        const onEdge = positions[from + 3] + across * (positions[from + 6] - positions[from + 3]);
        this.origins[3 * this.count + c] = positions[from] + root * (onEdge - positions[from]);
      }
      this.standOn(tally, triangles[at], tally.back ? -1 : 1);
    }
    tally.walks += count;
  }

  /** Takes every walk to its end. */
  finish(): void {
    for (let step = 0; step < STEPS && this.count > 0; step++) {
      if (this.viewpoints.length > 0) this.lookForViewpoints();
      this.step(step === 0);
    }
    this.tallies = [];
  }

  /** A linear congruential generator, with the constants of Numerical Recipes. */
  private random(): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0;
    return (this.state >>> 0) / 2 ** 32;
  }

  /** Adds a walk, whose origin has been written, on one side of a triangle. */
  private standOn(tally: Tally, triangle: number, sign: number): void {
    for (let c = 0, at = 3 * this.count; c < 3; c++, at++) {
      this.normals[at] = sign * this.soup.faceNormals[3 * triangle + c];
      this.origins[at] += this.clearance * this.normals[at];
    }
    this.tallies.push(tally);
  }

  private trace(): HitBatch {
    const [origins, directions] = [this.origins, this.directions].map((all) => all.subarray(0, 3 * this.count));
    return this.tracer.intersect({ origins, directions });
  }

  private lookForViewpoints(): void {
    const { origins, directions, viewpoints, tallies } = this;
    const tried = Math.min(VIEWPOINTS_TRIED, (viewpoints.length + 1) >> 1);
    for (let at = 0; at < 3 * this.count; at += 3) {
      for (let i = 0, nearest = Infinity; i < tried; i++) {
        const point = viewpoints[Math.floor(this.random() * viewpoints.length)];
        let distanceSq = 0;
        for (let c = 0; c < 3; c++) distanceSq += (point[c] - origins[at + c]) ** 2;
        if (distanceSq >= nearest) continue;
        nearest = distanceSq;
        for (let c = 0; c < 3; c++) directions[at + c] = point[c] - origins[at + c];
      }
    }
    const { distance, mesh } = this.trace();
    for (let i = 0; i < tallies.length; i++) tallies[i].seen ||= distance[i] > 0.999 || mesh[i] === EMITTERS;
  }

  private aim(): void {
    const { normals, directions } = this;
    for (let at = 0; at < 3 * this.count; at += 3) {
      // A unit normal plus a point of the unit sphere is cosine-distributed.
      const height = 2 * this.random() - 1;
      const turn = 2 * Math.PI * this.random();
      const ring = Math.sqrt(1 - height * height);
      const x = normals[at] + 0.98 * ring * Math.cos(turn);
      const y = normals[at + 1] + 0.98 * height;
      const z = normals[at + 2] + 0.98 * ring * Math.sin(turn);
      const inverse = 1 / Math.sqrt(x * x + y * y + z * z);
      directions[at] = x * inverse;
      directions[at + 1] = y * inverse;
      directions[at + 2] = z * inverse;
    }
  }

  private step(first: boolean): void {
    const { origins, directions, tallies } = this;
    this.aim();
    const { distance, mesh, triangle } = this.trace();
    for (let walk = 0; walk < tallies.length; walk++) {
      const tally = tallies[walk];
      tally.seen ||= mesh[walk] !== OPAQUE;
      if (mesh[walk] < 0) {
        tally.escapes += +first;
      } else {
        tally.steps++;
        tally.distance += distance[walk];
      }
    }
    this.tallies = [];
    for (let walk = 0; walk < tallies.length; walk++) {
      if (tallies[walk].seen) continue;
      let facing = 0;
      for (let c = 0; c < 3; c++) {
        origins[3 * this.count + c] = origins[3 * walk + c] + distance[walk] * directions[3 * walk + c];
        facing += directions[3 * walk + c] * this.soup.faceNormals[3 * triangle[walk] + c];
      }
      this.standOn(tallies[walk], triangle[walk], facing > 0 ? -1 : 1);
    }
  }
}
