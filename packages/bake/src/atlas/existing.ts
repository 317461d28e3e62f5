// Judges whether the meshes' own second UV set will do as the atlas.

import type { Mesh } from '@lambent/math';
import type { Faces } from './faces';
import { eachSpanOfEdge, isCut } from './outline';
import { eachSpan } from './raster';
import type { Soup } from './soup';

/** Shares of the surface that may overlap or have no room. Exporters leave slivers. */
const MAX_OVERLAP = 0.001;
const MAX_SQUASHED = 0.001;

/** How many texels two charts may share, as a share of the atlas's side. */
const MAX_SHARED = 0.01;

/** A texel further than this from a chart has next to no weight in its filtering. */
const FILTER_REACH = 0.98;

function cornersOf(meshes: readonly Mesh[], faces: Faces, size: number): Float32Array | undefined {
  const corners = new Float32Array(6 * faces.count);
  for (const [index, { geometry }] of meshes.entries()) {
    for (let i = 0; i < 2 * geometry.indices.length; i++) {
      const triangle = faces.firsts[index] + Math.floor(i / 6);
      for (const face of [triangle, faces.backFaces[triangle]]) {
        const uvs = (faces.backs[face] && geometry.backUvs) || geometry.uvs?.[1];
        const value = uvs?.[2 * geometry.indices[i >> 1] + (i & 1)] ?? Number.NaN;
        if (!(value > -1e-4 && value < 1 + 1e-4)) return undefined;
        corners[6 * face + (i % 6)] = value * size - 0.5;
      }
    }
  }
  return corners;
}

/** The share of the atlas that triangles cover, or 0 if they overlap or have no room. */
function* soundCoverage(soup: Soup, corners: Float32Array, size: number): Generator<void, number> {
  // Overlap is judged on a grid of its own, as a small atlas could miss it.
  const grid = 1024;
  const taken = new Uint8Array(grid * grid);
  const points = new Float64Array(6);
  let [covered, overlapping, squashed, total] = [0, 0, 0, 0];
  for (let triangle = 0; triangle < soup.count; triangle++) {
    if (triangle % 1024 === 0) yield;
    // The odd shift keeps the grid's points off edges that two triangles share.
    for (let i = 0; i < 6; i++)
      points[i] = ((corners[6 * triangle + i] + 0.5) / size) * grid - (i & 1 ? 0.4871 : 0.5213);
    const uvArea =
      (points[2] - points[0]) * (points[5] - points[1]) - (points[3] - points[1]) * (points[4] - points[0]);
    total += soup.areas[triangle];
    if (uvArea === 0) squashed += soup.areas[triangle];
    eachSpan(points, 0, 0, (row, first, last) => {
      for (let at = row * grid + first; at <= row * grid + last; at++, covered++) {
        overlapping += taken[at] ?? 0;
        taken[at] = 1;
      }
    });
    if (overlapping > MAX_OVERLAP * grid * grid) return 0;
  }
  return overlapping <= MAX_OVERLAP * covered && squashed <= MAX_SQUASHED * total ? covered / grid ** 2 : 0;
}

/** Whether filtering keeps each chart's light to itself. A crease parts two charts, even where their UVs join. */
function* isPadded(soup: Soup, corners: Float32Array, size: number): Generator<void, boolean> {
  const seen = new Uint8Array(soup.count);
  const owners = new Int32Array(size * size);
  let [chart, shared] = [0, 0];
  const claim = (row: number, first: number, last: number): void => {
    for (let column = Math.max(first, 0); column <= Math.min(last, size - 1) && row >= 0 && row < size; column++) {
      const owner = owners[row * size + column];
      if (owner > 0 && owner !== chart) shared++;
      owners[row * size + column] = chart;
    }
  };
  for (let start = 0; start < soup.count && shared <= MAX_SHARED * size; start++) {
    if (seen[start] || soup.areas[start] === 0) continue;
    chart++;
    seen[start] = 1;
    const triangles = [start];
    for (const triangle of triangles) {
      if (triangle % 1024 === 0) yield;
      for (let edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
        const next = Math.floor(soup.twins[edge] / 3);
        if (isCut(soup, corners, edge)) eachSpanOfEdge(corners, edge, FILTER_REACH, claim);
        else if (!seen[next]) {
          seen[next] = 1;
          triangles.push(next);
        }
      }
    }
  }
  return shared <= MAX_SHARED * size;
}

/**
 * The meshes' second UV set in texels, and the share of the atlas that it covers, if together they make an atlas of this
 * size: inside it, with room, without overlap, and with a gap between charts. Two faces of a triangle that share UVs overlap.
 */
export function* existingAtlas(
  meshes: readonly Mesh[],
  soup: Faces,
  size: number,
): Generator<void, { corners: Float32Array; coverage: number } | undefined> {
  const corners = cornersOf(meshes, soup, size);
  if (!corners) return undefined;
  const coverage = yield* soundCoverage(soup, corners, size);
  return coverage > 0 && (yield* isPadded(soup, corners, size)) ? { corners, coverage } : undefined;
}
