// Finds where a scene's detail is, as against a ground that reaches far beyond it.

import {
  addScaled,
  distance,
  type Light,
  normalize,
  perChannel,
  type ReadonlyVec,
  subtract,
  type Vec3,
} from '@lambent/math';
import type { Bounds } from '@lambent/scene';
import type { Piece } from './pieces';
import type { Side } from './sides';

export interface Detail {
  /** The large, plain pieces that lie in the open. All the others make up the subject. */
  grounds: Set<Piece>;
  /** The extent of a large piece of the subject. */
  size: number;
  /** A few boxes that hold the subject, and the one round them all. */
  boxes: Bounds[];
  bounds: Bounds;
  /** Those boxes with the shadows that suns cast from them, and the pools of light under lamps. */
  lit: Bounds[];
  /** The length that a ground is cut to, beside those. */
  step: number;
}

/** A ground has at least this flatness and this openness. */
const FLAT = 0.8;
const OPEN = 0.6;

/** It also has this many times the extent of the subject's pieces, and of their area. */
const GROUND_EXTENT = 4;
const GROUND_AREA = 3;

/** This share of the subject's area is in pieces that are no larger than its `size`. */
const SIZE_PERCENTILE = 0.75;

const MAX_BOXES = 64;

/** A ground is cut into no more steps than this across one box. */
const MOST_STEPS = 8;

/** The shadow of a low sun is followed for at most this many times its caster's height. */
const LONGEST_SHADOW = 4;

export const areaOf = (pieces: Iterable<Piece>): number => [...pieces].reduce((sum, { area }) => sum + area, 0);

const union = (a: Bounds, b: Bounds): Bounds => ({
  min: perChannel((c) => Math.min(a.min[c], b.min[c])),
  max: perChannel((c) => Math.max(a.max[c], b.max[c])),
});

export function distanceToDetail({ lit }: Detail, point: ReadonlyVec): number {
  let least = Infinity;
  for (const { min, max } of lit) {
    let distanceSq = 0;
    for (let c = 0; c < 3; c++) distanceSq += Math.max(min[c] - point[c], point[c] - max[c], 0) ** 2;
    least = Math.min(least, distanceSq);
  }
  return Math.sqrt(least);
}

/** Joins the boxes whose middles share a cell of a grid, which grows until they are few. */
function merged(boxes: readonly Bounds[], cell: number): Bounds[] {
  const cells = new Map<string, Bounds>();
  for (const box of boxes) {
    const key = perChannel((c) => Math.floor((box.min[c] + box.max[c]) / 2 / cell)).join();
    cells.set(key, union(cells.get(key) ?? box, box));
  }
  return cells.size > MAX_BOXES ? merged([...cells.values()], 2 * cell) : [...cells.values()];
}

/** `pieces` runs from the least extent. */
function sizeOf(pieces: readonly Piece[]): number {
  let [left, index] = [SIZE_PERCENTILE * areaOf(pieces), 0];
  for (; index < pieces.length - 1 && left > pieces[index].area; index++) left -= pieces[index].area;
  return pieces[index].extent;
}

function findGrounds(sides: readonly Side[]): { grounds: Set<Piece>; subject: Piece[] } {
  const pieces = sides.flatMap(({ piece, back }) => (back ? [] : piece)).sort((a, b) => a.extent - b.extent);
  const grounds = new Set(pieces.slice(1).filter(({ flatness }) => flatness > FLAT));
  for (const { piece, openness } of sides) if (openness < OPEN) grounds.delete(piece);
  for (;;) {
    const subject = pieces.filter((piece) => !grounds.has(piece));
    const [count, least] = [grounds.size, GROUND_EXTENT * sizeOf(subject)];
    for (const piece of grounds) if (piece.extent < least) grounds.delete(piece);
    if (grounds.size < count) continue;
    return areaOf(grounds) > GROUND_AREA * areaOf(subject)
      ? { grounds, subject }
      : { grounds: new Set(), subject: pieces };
  }
}

function withShadow(box: Bounds, direction: Vec3, floor: number): Bounds {
  const length = (box.max[1] - floor) * Math.min(1 / Math.abs(direction[1]), LONGEST_SHADOW);
  return union(box, { min: addScaled(box.min, direction, length), max: addScaled(box.max, direction, length) });
}

/** `others` are the boxes of what casts shadows and gets no texels. All is measured from `origin`, but for the lights. */
export function findDetail(
  sides: readonly Side[],
  others: readonly Bounds[],
  lights: readonly Light[],
  origin: ReadonlyVec,
): Detail {
  const { grounds, subject } = findGrounds(sides);
  const size = sizeOf(subject);
  const boxes = merged([...subject, ...others], size);
  const bounds = boxes.reduce(union);
  const floor = [...grounds].reduce((least, { min }) => Math.min(least, min[1]), bounds.min[1]);
  const lit = lights.flatMap(({ type, position = [0, 0, 0], direction = [0, 0, -1] }): Bounds[] => {
    if (type === 'directional') return boxes.map((box) => withShadow(box, normalize(direction), floor));
    const at = subtract(position, origin);
    const height = Math.abs(at[1] - floor);
    return [{ min: perChannel((c) => at[c] - height), max: perChannel((c) => at[c] + height) }];
  });
  const all = merged([...boxes, ...lit], size);
  const step = Math.max(size, ...all.map(({ min, max }) => distance(min, max) / MOST_STEPS));
  return { grounds, size, boxes, bounds, lit: all, step };
}
