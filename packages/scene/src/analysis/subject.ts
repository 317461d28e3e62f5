// What a picture of a whole scene should show. A sky dome or a stray triangle far away would shrink the rest to nothing.

import { distance, type Mesh, perChannel } from '@lambent/math';
import { type Bounds, boundsOf } from '../geometry/bounds';
import { FACE_SAMPLES, forEachFace, forEachTriangle } from '../geometry/triangles';
import { posedMeshes } from '../scene/posed';
import { foregroundOf } from './enclosures';

export interface Subject {
  meshes: Mesh[];
  bounds: Bounds;
  /** Whether a backdrop was left out. */
  enclosed: boolean;
}

/** An unlit hull that stands closer than this round the rest, as a car does round its seats, is part of the model. */
const BACKDROP_CLEARANCE = 0.9;

const BINS = 256;

/** Surface that is narrower than this share of a bin shows in no picture, and does not join what lies on each side. */
const MIN_WIDTH = 1 / 4096;

/** A cluster with less than this share of the surface is a stray, if it more than doubles the size of the rest. */
const STRAY_SHARE = 0.01;

/**
 * Clusters that would cover less than this share of a picture of them all are specks, so the largest is shown alone.
 */
const MIN_COVERAGE = 5e-4;

/** The first and last bin of the clusters that matter along one axis. `steps` has how the area changes at each bin. */
function binsToKeep(steps: Float64Array, binWidth: number, diagonal: number): [number, number] {
  let running = 0;
  const areas = steps.map((step) => (running += step));
  const least = Math.min(MIN_WIDTH * binWidth ** 2, Math.max(...areas) / 2);
  const clusters: { first: number; last: number; area: number }[] = [];
  for (const [bin, area] of areas.entries()) {
    if (!(area > least)) continue;
    if (!(areas[bin - 1] > least)) clusters.push({ first: bin, last: bin, area: 0 });
    clusters[clusters.length - 1].last = bin;
    clusters[clusters.length - 1].area += area;
  }
  const total = clusters.reduce((sum, { area }) => sum + area, 0);
  const largest = clusters.toSorted((a, b) => b.area - a.area).slice(0, 1);
  const kept =
    total < MIN_COVERAGE * diagonal ** 2
      ? largest
      : clusters.filter(({ area }) => area >= STRAY_SHARE * largest[0].area);
  return [kept[0]?.first ?? 0, kept.at(-1)?.last ?? BINS];
}

/** The box without strays, judged by at most `limit` triangles, if it is under half the size of the whole. */
function boundsWithoutStrays(meshes: Mesh[], { min, max }: Bounds, limit: number): Bounds | undefined {
  const diagonal = distance(min, max);
  const binWidth = diagonal / BINS;
  const steps = [0, 1, 2].map(() => new Float64Array(BINS + 2));
  forEachFace(meshes, limit, (p, _, area) => {
    for (let c = 0; c < 3; c++) {
      const first = Math.floor((Math.min(p[c], p[c + 3], p[c + 6]) - min[c]) / binWidth);
      const end = Math.floor((Math.max(p[c], p[c + 3], p[c + 6]) - min[c]) / binWidth) + 1;
      steps[c][first] += area / (end - first);
      steps[c][end] -= area / (end - first);
    }
  });
  const kept = steps.map((axis) => binsToKeep(axis, binWidth, diagonal));
  const core = {
    min: perChannel((c) => min[c] + binWidth * (kept[c][0] - 1)),
    max: perChannel((c) => min[c] + binWidth * (kept[c][1] + 2)),
  };
  return distance(core.min, core.max) < diagonal / 2 ? core : undefined;
}

/** A mesh with only the positions of those triangles that lie within a box. */
function clipToBounds(mesh: Mesh, { min, max }: Bounds): Mesh {
  const { positions, indices } = mesh.geometry;
  const kept = new Float32Array(3 * indices.length);
  let [corner, length] = [0, 0];
  forEachTriangle(mesh, (corners) => {
    const inside = corners.every((value, i) => value >= min[i % 3] && value <= max[i % 3]);
    for (let i = 0; i < 9 && inside; i++) kept[length++] = positions[3 * indices[corner + Math.floor(i / 3)] + (i % 3)];
    corner += 3;
  });
  return {
    ...mesh,
    geometry: { positions: kept.slice(0, length), indices: new Uint32Array(length / 3).map((_, i) => i) },
  };
}

/** Leaves out backdrops, invisible meshes and far strays, until what is left has none. */
export function findSubject(given: readonly Mesh[]): Subject {
  const all = posedMeshes(given);
  const foreground = foregroundOf(all, BACKDROP_CLEARANCE);
  let meshes = foreground.filter(({ material }) => !(material.alphaMode === 'blend' && material.opacity === 0));
  let bounds = boundsOf(meshes);
  for (;;) {
    // A sample is quick, and clears most scenes. It could miss a large triangle, so only a full count leaves any out.
    const core = boundsWithoutStrays(meshes, bounds, FACE_SAMPLES) && boundsWithoutStrays(meshes, bounds, Infinity);
    const kept = core
      ? meshes.map((mesh) => clipToBounds(mesh, core)).filter(({ geometry }) => geometry.indices.length > 0)
      : [];
    if (kept.length === 0) return { meshes, bounds, enclosed: foreground.length < all.length };
    meshes = kept;
    bounds = boundsOf(kept);
  }
}
