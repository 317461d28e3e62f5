// Modellers put a light inside the bulb that shows where it is. The bulb must not shut it in.

import type { Mesh, ReadonlyVec } from '@lambent/math';
import { type Box, boxRound, distanceToBox } from '../../geometry/boxes';
import { type BoxedMesh, halfSizeOf, inWorld } from './boxed';
import { DIRECTIONS, measureDistances } from './directions';
import { mayBeShell, type PieceCache } from './pieces';

/** Within `radius` of their light, these meshes do not block it. */
export interface Shell {
  meshes: Set<Mesh>;
  radius: number;
}

/** A shell fills at least this share of its light's view. With its cap or its ceiling, it fills the second share. */
const LEAST_SHELL = 0.48;
const SHUT_IN = 0.9;

/** A piece that reaches this many times as far as the one before belongs to the next shell out. */
const NEXT_SHELL = 1.5;

/** A shell that holds more lights than this is a room. */
const MAX_LIGHTS_HELD = 8;

/** A piece of a mesh, with its box in world space and the distance from the light to that box's far corner. */
interface NearPiece {
  mesh: Mesh;
  triangles: number[];
  box: Box;
  reach: number;
}

/** Near enough to be one pane of a lantern. */
const isNear = (box: Box, position: ReadonlyVec): boolean => distanceToBox(box, position) <= 2 * halfSizeOf(box);

/** A lantern's floor or cap spans it both ways, and is not held. */
function holds(outer: Box, inner: Box): boolean {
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
      const box = inWorld(mesh, piece.box);
      searched.add(mesh);
      if (isNear(box, position))
        near.push({ mesh, triangles: piece.triangles, box, reach: distanceToBox(box, position, -1) });
      else others.push(box);
    }
  }

  /** The radius of some pieces, or 0 if they are no shell. */
  const radiusOf = (pieces: NearPiece[]): number => {
    const round = boxRound(pieces.map(({ box }) => box));
    const isInside = (point: ReadonlyVec): boolean => distanceToBox(round, point) <= 1e-3 * halfSizeOf(round);
    if (!isInside(position) || others.some((box) => holds(round, box))) return 0;
    if (meshes.some(({ source, box }) => holds(round, box) && !searched.has(source))) return 0;
    if (lights.filter(isInside).length > MAX_LIGHTS_HELD) return 0;
    const distances = new Float64Array(DIRECTIONS.length).fill(Infinity);
    let radius = 0;
    for (const { mesh, triangles } of pieces)
      radius = Math.max(radius, 1.01 * measureDistances(position, mesh, DIRECTIONS, distances, triangles));
    if (shareWithin(distances, radius) < LEAST_SHELL) return 0;
    const isClose = (box: Box): boolean => distanceToBox(box, position) < radius;
    for (const { source, box } of shareWithin(distances, radius) < SHUT_IN ? meshes : []) {
      for (const run of isClose(box) ? cache.runs(source) : []) {
        if (isClose(inWorld(source, run.box))) measureDistances(position, source, DIRECTIONS, distances, run.triangles);
      }
    }
    return shareWithin(distances, radius) < SHUT_IN ? 0 : radius;
  };

  let shell: Shell | undefined;
  near.sort((a, b) => a.reach - b.reach);
  for (let first = 0, end = 1; end <= near.length; end++) {
    if (near[end]?.reach < NEXT_SHELL * near[end - 1].reach) continue;
    const radius = radiusOf(near.slice(first, end));
    if (radius === 0) continue;
    shell = { meshes: new Set(near.slice(0, end).map(({ mesh }) => mesh)), radius };
    first = end;
  }
  return shell;
}
