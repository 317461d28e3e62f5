// Modellers put a light inside the bulb that shows where it is. The bulb must not shut it in.

import type { Mesh, ReadonlyVec } from '@lambent/math';
import { type Box, distanceToBox, unionOfBoxes } from '../../geometry/boxes';
import { type BoxedMesh, boxInWorld, halfSizeOf } from './boxed';
import { castRays, DIRECTIONS } from './directions';
import { mayBeShell, type PieceCache } from './pieces';

/** Within `radius` of their light, these meshes do not block it. */
export interface Shell {
  meshes: Set<Mesh>;
  radius: number;
}

/** A shell fills at least this share of its light's view. With its cap or its ceiling, it fills the second share. */
const MIN_SHELL_COVERAGE = 0.48;
const MIN_TOTAL_COVERAGE = 0.9;

/** A piece that reaches this many times as far as the one before belongs to the next shell out. */
const NEXT_SHELL_RATIO = 1.5;

/** A shell that holds more lights than this is a room. */
const MAX_LIGHTS_HELD = 8;

/** A piece of a mesh, with its box in world space and the distance from the light to that box's far corner. */
interface NearPiece {
  mesh: Mesh;
  triangles: number[];
  box: Box;
  reach: number;
}

/** Whether a box is near enough to a light to be one pane of its lantern. */
const isNear = (box: Box, position: ReadonlyVec): boolean => distanceToBox(box, position) <= 2 * halfSizeOf(box);

/** Whether one box lies inside another. A lantern's floor or cap spans it both ways, and does not count. */
function encloses(outer: Box, inner: Box): boolean {
  let spanned = 0;
  for (let c = 0; c < 3; c++) {
    if (Math.abs(inner[c] - outer[c]) + inner[c + 3] > 1.001 * outer[c + 3]) return false;
    if (inner[c + 3] > 0.8 * outer[c + 3]) spanned++;
  }
  return spanned < 2;
}

const shareWithin = (distances: Float64Array, radius: number): number =>
  distances.filter((distance) => distance <= radius).length / distances.length;

/**
 * Finds the glowing or clear surfaces that shut in a light at `position`, and hold nothing else. An open lampshade
 * shuts nothing in, so it keeps its shadow. `lights` has the positions of all the scene's lights.
 */
export function findShell(
  position: ReadonlyVec,
  meshes: readonly BoxedMesh[],
  lights: readonly ReadonlyVec[],
  cache: PieceCache,
): Shell | undefined {
  const near: NearPiece[] = [];
  const others: Box[] = [];
  const searched = new Set<Mesh>();
  for (const { source: mesh, box: whole } of meshes) {
    if (!isNear(whole, position) || !mayBeShell(mesh)) continue;
    for (const piece of cache.shellPieces(mesh)) {
      const box = boxInWorld(mesh, piece.box);
      searched.add(mesh);
      if (isNear(box, position))
        near.push({ mesh, triangles: piece.triangles, box, reach: distanceToBox(box, position, -1) });
      else others.push(box);
    }
  }

  /** The radius of some pieces, or 0 if they are no shell. */
  const radiusOf = (pieces: NearPiece[]): number => {
    const hull = unionOfBoxes(pieces.map(({ box }) => box));
    const isInside = (point: ReadonlyVec): boolean => distanceToBox(hull, point) <= 1e-3 * halfSizeOf(hull);
    if (!isInside(position) || others.some((box) => encloses(hull, box))) return 0;
    if (meshes.some(({ source, box }) => encloses(hull, box) && !searched.has(source))) return 0;
    if (lights.filter(isInside).length > MAX_LIGHTS_HELD) return 0;
    const distances = new Float64Array(DIRECTIONS.length).fill(Infinity);
    let radius = 0;
    for (const { mesh, triangles } of pieces)
      radius = Math.max(radius, 1.01 * castRays(position, mesh, DIRECTIONS, distances, triangles));
    if (shareWithin(distances, radius) < MIN_SHELL_COVERAGE) return 0;
    const isClose = (box: Box): boolean => distanceToBox(box, position) < radius;
    for (const { source, box } of shareWithin(distances, radius) < MIN_TOTAL_COVERAGE ? meshes : []) {
      for (const run of isClose(box) ? cache.runs(source) : []) {
        if (isClose(boxInWorld(source, run.box))) castRays(position, source, DIRECTIONS, distances, run.triangles);
      }
    }
    return shareWithin(distances, radius) < MIN_TOTAL_COVERAGE ? 0 : radius;
  };

  let shell: Shell | undefined;
  near.sort((a, b) => a.reach - b.reach);
  for (let first = 0, end = 1; end <= near.length; end++) {
    if (near[end]?.reach < NEXT_SHELL_RATIO * near[end - 1].reach) continue;
    const radius = radiusOf(near.slice(first, end));
    if (radius === 0) continue;
    shell = { meshes: new Set(near.slice(0, end).map(({ mesh }) => mesh)), radius };
    first = end;
  }
  return shell;
}
