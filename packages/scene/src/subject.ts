// What a picture of a whole scene should show. A sky dome or a stray triangle far away would shrink the rest to nothing.

import { distance, isMirrored, type Mesh, perChannel, type Vec3 } from '@lambent/math';
import type { Bounds } from './bounds';
import { findBackdrops, isSelfLit, withBoxes } from './enclosures';
import { eachTriangle } from './triangles';

export interface Subject extends Bounds {
  /** Whether a backdrop was left out. */
  enclosed: boolean;
  /** Calls `visit` with each triangle's corners in world space, and the normal of its front, as long as its area. */
  each(visit: (corners: Float64Array, normal: Vec3, area: number, mesh: Mesh) => void): void;
}

/** An unlit hull that stands closer than this round the rest, as a car does round its seats, is part of the model. */
const BACKDROP_CLEARANCE = 0.9;

const BINS = 256;

/** Surface that is narrower than this share of a bin shows in no picture, and does not join what lies on each side. */
const THINNEST = 1 / 4096;

/** A cluster with less than this share of the surface is a stray, if it more than doubles the size of the rest. */
const STRAY_SHARE = 0.01;

/** Clusters that would cover less than this share of a picture of them all are specks, so the largest is shown alone. */
const SPECKS = 5e-4;

function measure(meshes: readonly Mesh[], enclosed: boolean, region?: Bounds): Subject {
  const normal: Vec3 = [0.5, 0.5, 0.5];
  const each: Subject['each'] = (visit) => {
    for (const mesh of meshes) {
      const half = mesh.matrix && isMirrored(mesh.matrix) ? -0.5 : 0.5;
      eachTriangle(mesh, (p) => {
        for (let c = 0; c < 3; c++) {
          if (region && !(p[c] >= region.min[c] && p[c] <= region.max[c])) return;
          const i = (c + 1) % 3;
          const j = (c + 2) % 3;
          normal[c] = half * ((p[3 + i] - p[i]) * (p[6 + j] - p[j]) - (p[3 + j] - p[j]) * (p[6 + i] - p[i]));
        }
        const area = Math.sqrt(normal[0] * normal[0] + normal[1] * normal[1] + normal[2] * normal[2]);
        if (area > 0) visit(p, normal, area, mesh);
      });
    }
  };
  const [min, max] = [Infinity, -Infinity].map((start) => perChannel(() => start));
  each((corners) => {
    for (let i = 0; i < 9; i++) {
      if (corners[i] < min[i % 3]) min[i % 3] = corners[i];
      if (corners[i] > max[i % 3]) max[i % 3] = corners[i];
    }
  });
  return { min, max, enclosed, each };
}

/** The first and last bin of the clusters that matter along one axis. `steps` has how the area changes at each bin. */
function binsToKeep(steps: Float64Array, binWidth: number, diagonal: number): [number, number] {
  let running = 0;
  const areas = steps.map((step) => (running += step));
  const least = Math.min(THINNEST * binWidth ** 2, Math.max(...areas) / 2);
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
    total < SPECKS * diagonal ** 2 ? largest : clusters.filter(({ area }) => area >= STRAY_SHARE * largest[0].area);
  return [kept[0]?.first ?? 0, kept.at(-1)?.last ?? BINS];
}

/** The part of a subject that is left without strays. */
function coreOf({ min, max, each }: Subject): Bounds {
  const diagonal = distance(min, max);
  const binWidth = diagonal / BINS;
  const steps = [0, 1, 2].map(() => new Float64Array(BINS + 2));
  each((p, _, area) => {
    for (let c = 0; c < 3; c++) {
      const first = Math.floor((Math.min(p[c], p[c + 3], p[c + 6]) - min[c]) / binWidth);
      const end = Math.floor((Math.max(p[c], p[c + 3], p[c + 6]) - min[c]) / binWidth) + 1;
      steps[c][first] += area / (end - first);
      steps[c][end] -= area / (end - first);
    }
  });
  const kept = steps.map((axis) => binsToKeep(axis, binWidth, diagonal));
  return {
    min: perChannel((c) => min[c] + binWidth * (kept[c][0] - 1)),
    max: perChannel((c) => min[c] + binWidth * (kept[c][1] + 2)),
  };
}

/** Its bounds are inside out if no triangle can be seen. */
export function findSubject(meshes: readonly Mesh[]): Subject {
  const backdrops = findBackdrops(
    meshes.some(({ material }) => isSelfLit(material)) ? withBoxes(meshes) : [],
    BACKDROP_CLEARANCE,
  );
  const shown = meshes.filter(
    (mesh) => !backdrops.has(mesh) && !(mesh.material.alphaMode === 'blend' && mesh.material.opacity === 0),
  );
  let subject = measure(shown, backdrops.size > 0);
  while (subject.min[0] <= subject.max[0]) {
    const core = coreOf(subject);
    const size = distance(subject.min, subject.max);
    if (!(distance(core.min, core.max) < size / 2)) break;
    const smaller = measure(shown, subject.enclosed, core);
    if (!(distance(smaller.min, smaller.max) < size / 2)) break;
    subject = smaller;
  }
  return subject;
}
