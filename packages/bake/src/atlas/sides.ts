// Finds which sides of the surface can be seen. The way that a face is wound does not say, as modellers leave faces
// reversed and doubled. A side is seen if a random walk from it reaches the sky, an emitter, a light or a camera.

import { createTracer, type Kernels, type Tracer } from '@lambent/kernels-as';
import { clamp, type Mesh, perChannel, type Vec3 } from '@lambent/math';
import { emitsLight, hasLayer } from '@lambent/math/internal';
import type { Piece } from './pieces';
import type { Soup } from './soup';
import { type Tally, Walks } from './walks';

export interface Side extends Pick<Tally, 'piece' | 'back' | 'seen'> {
  /** The share of its view that is sky. */
  openness: number;
  /** The mean distance from one surface to the next, in the space that it faces. */
  reach: number;
}

/** A side's share of these walks goes by its area, within these bounds. Only one that is still unseen has the second round. */
const ROUNDS = [
  { total: 4096, least: 2, most: 64 },
  { total: 32768, least: 6, most: 256 },
];
const WALKS_AT_ONCE = 8192;

/** A single-sided piece with less than this share of the area has too few texels to save any. */
const NEGLIGIBLE_SHARE = 5e-5;

/** Rays start this share of the scene's diagonal off their surface. */
const CLEARANCE = 1e-6;

/** Walks look towards at most this many points on emitters. */
const EMITTER_POINTS = 256;

/** Triangles that let light through are left as points, which are not traced, so the rest keep their numbers. */
function traceOpaque(kernels: Kernels, soup: Soup, meshes: readonly Mesh[]): { tracer: Tracer; emitters: Vec3[] } {
  const { positions, firsts } = soup;
  const opaque = new Uint32Array(3 * soup.count);
  const emitting: number[] = [];
  for (const [index, { material, castShadows }] of meshes.entries()) {
    const clear = hasLayer(material, 'transmission') || hasLayer(material, 'diffuseTransmission');
    const [first, end] = [3 * firsts[index], 3 * firsts[index + 1]];
    if (emitsLight(material)) for (let i = first; i < end; i++) emitting.push(i);
    else if ((material.alphaMode ?? 'opaque') === 'opaque' && !clear && castShadows !== 'off')
      for (let i = first; i < end; i++) opaque[i] = i;
  }
  const step = 3 * Math.ceil(emitting.length / 3 / EMITTER_POINTS);
  const emitters = emitting
    .filter((_, i) => i % step === 0)
    .map((corner) => positions.subarray(3 * corner))
    .map((corners) => perChannel((c) => (corners[c] + corners[3 + c] + corners[6 + c]) / 3));
  const parts = [opaque, Uint32Array.from(emitting)].map((indices) => ({
    geometry: { positions, indices },
    material: {},
  }));
  return { tracer: createTracer(kernels, parts), emitters };
}

/** Each piece's share of the area, where a few huge ones do not count in full. */
function sharesOf(pieces: readonly Piece[]): (piece: Piece) => number {
  const areas = Float64Array.from(pieces, ({ area }) => area).sort();
  const cap = 4 * areas[Math.max(areas.length - 16, 0)];
  const total = areas.reduce((sum, area) => sum + Math.min(area, cap), 0);
  return ({ area }) => Math.min(area, cap) / total;
}

/** Lists each side that a piece shows, with a front before its back. `viewpoints` are those of lights and cameras. */
export function* surveySides(
  kernels: Kernels,
  soup: Soup,
  meshes: readonly Mesh[],
  pieces: readonly Piece[],
  { viewpoints, diagonal }: { viewpoints: readonly Vec3[]; diagonal: number },
): Generator<void, Side[]> {
  const shareOf = sharesOf(pieces);
  const tallies = pieces.flatMap((piece) =>
    [false, true].slice(0, piece.sides).map((back): Tally => {
      const seen = piece.translucent || (piece.sides === 1 && shareOf(piece) < NEGLIGIBLE_SHARE);
      return { piece, back, seen, walks: 0, escapes: 0, steps: 0, distance: 0 };
    }),
  );
  const { tracer, emitters } = traceOpaque(kernels, soup, meshes);
  try {
    const capacity = WALKS_AT_ONCE + Math.max(...ROUNDS.map(({ most }) => most));
    const walks = new Walks(tracer, soup, [...viewpoints, ...emitters], CLEARANCE * diagonal, capacity);
    for (const { total, least, most } of ROUNDS) {
      for (const tally of tallies.filter(({ seen }) => !seen)) {
        walks.start(tally, clamp(Math.round(total * shareOf(tally.piece)), least, most));
        if (walks.count >= WALKS_AT_ONCE) yield walks.finish();
      }
      walks.finish();
    }
  } finally {
    tracer.dispose();
  }
  return tallies.map(({ piece, back, seen, walks, escapes, steps, distance }) => {
    return { piece, back, seen, openness: escapes / (walks || 1), reach: distance / (steps || 1) };
  });
}
