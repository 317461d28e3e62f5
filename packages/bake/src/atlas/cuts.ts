// Cuts a ground's triangles until each is about as large as its distance from the detail, and any until it fits a page.
// Whether an edge is halved depends on its ends alone, so two triangles that share one cut it alike, and leave no crack.

import { add, distance, perChannel, scale, type Vec3 } from '@lambent/math';
import type { Cuts } from '@lambent/scene/internal';
import { groundScale } from './density';
import { type Detail, distanceToDetail } from './detail';
import { longestEdgeOf, type Soup } from './soup';

/** An edge is halved if the detail is within this many of its lengths. */
const NEAR_LENGTHS = 1.5;

/** No edge is cut below this share of the widest ground, so that a weight is exact in 32 bits. */
const FINEST_SHARE = 2 ** -14;

interface Corner {
  position: Vec3;
  weights: Vec3;
}

const middleOf = (a: Vec3, b: Vec3): Vec3 => scale(add(a, b), 0.5);

function partsOf(corners: Corner[], isTooLong: (from: Vec3, to: Vec3) => boolean): Corner[][] {
  const lengths = corners.map(({ position: from }, i) => {
    const to = corners[(i + 1) % 3].position;
    return isTooLong(from, to) ? distance(from, to) : 0;
  });
  const longest = Math.max(...lengths);
  if (longest === 0) return [corners];
  const [a, b, c] = [0, 1, 2].map((i) => corners[(lengths.indexOf(longest) + i) % 3]);
  const middle = { position: middleOf(a.position, b.position), weights: middleOf(a.weights, b.weights) };
  return [...partsOf([a, middle, c], isTooLong), ...partsOf([middle, b, c], isTooLong)];
}

/** `parts` has those of each triangle that is cut, among `count`. */
function listCuts(count: number, parts: Map<number, Corner[][]>): Cuts {
  const total = [...parts.values()].reduce((sum, own) => sum + own.length - 1, count);
  const triangles = new Uint32Array(total).map((_, i) => i);
  const weights = new Float32Array(9 * total).map((_, i) => +((i % 9) % 4 === 0));
  let next = count;
  for (const [triangle, own] of parts) {
    for (const [i, corners] of own.entries()) {
      const place = i === 0 ? triangle : next++;
      triangles[place] = triangle;
      for (const [corner, { weights: three }] of corners.entries()) weights.set(three, 9 * place + 3 * corner);
    }
  }
  return { triangles, weights };
}

/** What decides the cuts of a triangle: whether it is a ground's, and the length that fits a page at a scale of 1. */
export interface CutRule {
  isGround(triangle: number): boolean;
  longestOn(mesh: number): number;
}

/** The cuts of each mesh that has any. */
export function* cutSurface(soup: Soup, rule: CutRule, detail: Detail): Generator<void, (Cuts | undefined)[]> {
  const { firsts, positions, areas } = soup;
  const widest = [...detail.grounds].reduce((most, { extent }) => Math.max(most, extent), 0);
  const finest = Math.max(detail.step, FINEST_SHARE * widest);
  const all: (Cuts | undefined)[] = [];
  for (const [index, first] of firsts.slice(0, -1).entries()) {
    const longest = rule.longestOn(index);
    const isTooLong = (from: Vec3, to: Vec3): boolean => distance(from, to) > longest;
    const isTooLongForGround = (from: Vec3, to: Vec3): boolean => {
      const [length, away] = [distance(from, to), distanceToDetail(detail, middleOf(from, to))];
      return (
        (length > finest && NEAR_LENGTHS * length > away) ||
        length * groundScale(Math.max(away - length, 0), detail) > longest
      );
    };
    const parts = new Map<number, Corner[][]>();
    for (let triangle = first; triangle < firsts[index + 1]; triangle++) {
      const isGround = rule.isGround(triangle);
      if (areas[triangle] === 0 || (!isGround && 2 * longestEdgeOf(soup, triangle) < longest)) continue;
      if (triangle % 256 === 0) yield;
      const corners = [0, 1, 2].map((i) => ({
        position: perChannel((c) => positions[9 * triangle + 3 * i + c]),
        weights: perChannel((c) => +(c === i)),
      }));
      const own = partsOf(corners, isGround ? isTooLongForGround : isTooLong);
      if (own.length > 1) parts.set(triangle - first, own);
    }
    all.push(parts.size > 0 ? listCuts(firsts[index + 1] - first, parts) : undefined);
  }
  return all;
}
