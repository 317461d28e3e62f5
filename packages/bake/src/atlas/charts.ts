// Cuts a surface into charts that are each projected onto one plane.

import { cross, lookFrame, type Vec3 } from '@lambent/math';
import type { Faces } from './faces';
import { HeightGrid } from './height-grid';
import { dotAt } from './soup';

export interface Chart {
  triangles: number[];
  /** The edges at which it ends, round its holes too. */
  outline: number[];
  /** The chart's size, in world units times its scale. It is at least as wide as it is tall. */
  width: number;
  height: number;
}

/** A triangle joins a chart that it faces to within 50°, so texels stretch by 1.56 at most. */
const MIN_COSINE = 0.64;

/** Besides the direction of its longest edge, a chart tries this many turns to find its smallest box. */
const TURNS = 8;

/** Turns a chart's corners so that their box is small, and puts its corner at zero. */
function align(triangles: number[], outline: number[], flat: Float32Array): Chart {
  let longest = [0, 0];
  for (const triangle of triangles) {
    const [a, b, c] = [0, 2, 4].map((edge) => {
      const [from, to] = [6 * triangle + edge, 6 * triangle + ((edge + 2) % 6)];
      return [flat[to] - flat[from], flat[to + 1] - flat[from + 1]];
    });
    // The longest edge of a rectangle's half is its diagonal, so it is the middle one that counts.
    const [, middle] = [a, b, c].sort((p, q) => p[0] ** 2 + p[1] ** 2 - q[0] ** 2 - q[1] ** 2);
    if (middle[0] ** 2 + middle[1] ** 2 > longest[0] ** 2 + longest[1] ** 2) longest = middle;
    if (triangles.length > 64 && triangle === triangles[64]) break;
  }
  const boxAt = (
    angle: number,
  ): { cosine: number; sine: number; x: number; y: number; width: number; height: number } => {
    const [cosine, sine] = [Math.cos(angle), Math.sin(angle)];
    let [left, right, top, bottom] = [Infinity, -Infinity, Infinity, -Infinity];
    for (const corner of outline) {
      const x = cosine * flat[2 * corner] + sine * flat[2 * corner + 1];
      const y = cosine * flat[2 * corner + 1] - sine * flat[2 * corner];
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = Math.max(bottom, y);
    }
    return { cosine, sine, x: left, y: top, width: right - left, height: bottom - top };
  };
  const angles = [
    Math.atan2(longest[1], longest[0]),
    ...Array.from({ length: TURNS }, (_, i) => (i * Math.PI) / 2 / TURNS),
  ];
  const areas = angles.map(boxAt).map(({ width, height }) => width * height);
  const angle = angles[areas.indexOf(Math.min(...areas))];
  const upright = boxAt(angle);
  const { cosine, sine, x, y, width, height } = upright.height > upright.width ? boxAt(angle + Math.PI / 2) : upright;
  for (const triangle of triangles) {
    for (let at = 6 * triangle; at < 6 * triangle + 6; at += 2) {
      const across = cosine * flat[at] + sine * flat[at + 1] - x;
      flat[at + 1] = Math.max(cosine * flat[at + 1] - sine * flat[at] - y, 0);
      flat[at] = Math.max(across, 0);
    }
  }
  return { triangles, outline, width, height };
}

/**
 * Grows charts from the largest faces, over smooth surface of one scale and one zone, and writes each corner's place on its
 * chart's plane to `flat`. A triangle in zone −1 gets no chart, and no chart's diagonal passes `longest`. A spiral could
 * come round over itself, so heights are noted on a grid of `cell` and a second layer refused.
 */
export function* makeCharts(
  faces: Faces,
  zones: Int32Array,
  { cell, size, longest }: { cell: number; size: number; longest: number },
  flat: Float32Array,
): Generator<void, Chart[]> {
  const { count, positions, faceNormals, areas, twins, scales } = faces;
  const zoneOf = (face: number): number => zones[faces.triangles[face]];
  /** Each triangle's chart, counting from 1. */
  const owners = new Uint32Array(count);
  const charts: Chart[] = [];
  const heights = new HeightGrid(size);
  const local = new Float64Array(9);
  let [left, right, top, bottom] = [0, 0, 0, 0];

  const tryToAdd = (triangle: number, seed: number, axes: Vec3[]): boolean => {
    for (let i = 0; i < 9; i++) {
      const corner = 9 * triangle + i - (i % 3);
      local[i] = 0;
      for (let c = 0; c < 3; c++) local[i] += (positions[corner + c] - positions[9 * seed + c]) * axes[i % 3][c];
      local[i] *= scales[seed];
    }
    const [x0, x1] = [Math.min(left, local[0], local[3], local[6]), Math.max(right, local[0], local[3], local[6])];
    const [y0, y1] = [Math.min(top, local[1], local[4], local[7]), Math.max(bottom, local[1], local[4], local[7])];
    const tooLong = triangle !== seed && (x1 - x0) ** 2 + (y1 - y0) ** 2 > longest * longest;
    if (tooLong || !heights.tryToCover(local, cell)) return false;
    [left, right, top, bottom] = [x0, x1, y0, y1];
    for (let i = 0; i < 6; i++) flat[6 * triangle + i] = local[i + (i >> 1)];
    owners[triangle] = charts.length + 1;
    return true;
  };

  for (const seed of Uint32Array.from(areas.keys()).sort((a, b) => areas[b] - areas[a] || a - b)) {
    if (owners[seed] || areas[seed] === 0 || zoneOf(seed) < 0) continue;
    const { right: across, forward: normal } = lookFrame(faceNormals.subarray(3 * seed, 3 * seed + 3));
    const axes: Vec3[] = [across, cross(normal, across), normal];
    left = right = top = bottom = 0;
    heights.clear();
    const triangles = [seed];
    tryToAdd(seed, seed, axes);
    for (let i = 0; i < triangles.length; i++) {
      for (let edge = 3 * triangles[i]; edge < 3 * triangles[i] + 3; edge++) {
        const next = Math.floor(twins[edge] / 3);
        if (
          scales[next] === scales[seed] &&
          zoneOf(next) === zoneOf(seed) &&
          !owners[next] &&
          dotAt(faceNormals, seed, next) > MIN_COSINE &&
          tryToAdd(next, seed, axes)
        )
          triangles.push(next);
      }
      if (i % 1024 === 0) yield;
    }
    const outline: number[] = [];
    for (const triangle of triangles) {
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        if (twins[edge] < 0 || owners[Math.floor(twins[edge] / 3)] !== owners[seed]) outline.push(edge);
      }
    }
    // A grown array has room to spare, which adds up over a million charts.
    charts.push(align(triangles.slice(), outline.slice(), flat));
  }
  return charts;
}
