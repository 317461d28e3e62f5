// Decides which sides get texels, and how densely.

import { add, distance, dot, perChannel, scale, subtract } from '@lambent/math';
import type { Bounds } from '@lambent/scene';
import { areaOf, type Detail, distanceToDetail } from './detail';
import type { Side } from './sides';
import type { Soup } from './soup';

/** Surfaces this far apart, as a share of the subject's diagonal, are in a room and not inside a piece of furniture. */
const ROOMY_SHARE = 0.05;

/** The density of a side that no walk has shown to be seen, but that still gets texels. */
const UNSEEN_SCALE = 0.25;

/** A scene has rooms if they are this share of its area. Its large, flat outside walls then get a lower density. */
const INDOOR_SHARE = 0.2;
const OUTDOOR_OPENNESS = 0.38;
const PLAIN_SHARE = 0.004;
const OUTDOOR_SCALE = 0.5;

/** Grounds get at most this many times the subject's texels, where that has rooms and where it has none. */
const GROUND_BUDGET = { rooms: 0.25, open: 2 };

export interface SidePlan extends Side {
  /** A factor on the density of its texels. With 0 it has none, and reads those of the other side. */
  scale: number;
  /** Whether it faces the inside of a solid. */
  inside: boolean;
  /** Whether it is seen, and faces a room. */
  indoors: boolean;
}

export interface Plans {
  /** One for each side, in their order. */
  plans: SidePlan[];
  hasRooms: boolean;
}

/** The plan of a triangle's front or, if `back` is 1, of its back. */
export function planAt(plans: readonly SidePlan[], front: number, back: number): SidePlan | undefined {
  return back < plans[front]?.piece.sides ? plans[front + back] : undefined;
}

/** Every piece needs texels on one side. Without `bothSides`, that is its front unless only its back is seen. */
function chooseSides(front: SidePlan, back: SidePlan | undefined, bothSides: boolean): void {
  if (!front.scale && !back?.scale) (back && back.reach > front.reach ? back : front).scale = UNSEEN_SCALE;
  if (back?.scale && front.scale && !bothSides) (back.seen && !front.seen ? front : back).scale = 0;
}

export function planSides(sides: readonly Side[], { grounds, bounds }: Detail, bothSides: boolean): Plans {
  const isRoomy = ({ reach }: Side): boolean => reach > ROOMY_SHARE * distance(bounds.min, bounds.max);
  const subject = sides.filter((side) => !grounds.has(side.piece) && side.seen);
  const area = areaOf(subject.map(({ piece }) => piece));
  const isIndoors = (side: Side): boolean => side.openness < OUTDOOR_OPENNESS && isRoomy(side);
  const indoors = subject.filter(isIndoors);
  const hasRooms = areaOf(indoors.map(({ piece }) => piece)) > INDOOR_SHARE * area;
  const plans = sides.map((side): SidePlan => {
    const { piece, seen, openness } = side;
    if (!seen && !isRoomy(side)) return { ...side, scale: 0, inside: true, indoors: false };
    if (!seen) return { ...side, scale: piece.sides === 1 ? 1 : UNSEEN_SCALE, inside: false, indoors: false };
    const plain = openness > OUTDOOR_OPENNESS && piece.flatness > 0.99 && piece.area > PLAIN_SHARE * area;
    return { ...side, scale: hasRooms && plain ? OUTDOOR_SCALE : 1, inside: false, indoors: isIndoors(side) };
  });
  for (const [index, plan] of plans.entries()) {
    if (!plan.back) chooseSides(plan, plan.piece.sides === 2 ? plans[index + 1] : undefined, bothSides);
  }
  return { plans, hasRooms };
}

/** Whether any of the detail stands in front of a side. */
function facesDetail({ piece, back }: Side, { boxes, size }: Detail): boolean {
  const [normal, middle] = [scale(piece.normal, back ? -1 : 1), scale(add(piece.min, piece.max), 0.5)];
  const heightOf = ({ min, max }: Bounds): number => {
    const top = perChannel((c) => (normal[c] > 0 ? max : min)[c]);
    return dot(normal, subtract(top, middle));
  };
  return piece.flatness < 0.999 || boxes.some((box) => heightOf(box) > 1e-3 * size);
}

/** A ground's density halves each time that its distance from the detail doubles. */
export const groundScale = (away: number, { step }: Detail): number =>
  2 ** -Math.floor(Math.log2(1 + (2 * away) / step));

/** The scales of the front and of the back of each triangle. `fronts` has the number of its front's plan, or −1. */
export function scaleSides(
  { positions, areas, count }: Soup,
  fronts: Int32Array,
  { plans, hasRooms }: Plans,
  detail: Detail,
): Float32Array {
  const grounds = plans.filter(({ piece }) => detail.grounds.has(piece));
  const facing = new Map(grounds.map((side) => [side, facesDetail(side, detail)]));
  const scales = new Float32Array(2 * count);
  const texels = { ground: 0, subject: 0 };
  for (let at = 0; at < scales.length; at++) {
    const side = planAt(plans, fronts[at >> 1], at & 1);
    if (!side?.scale) continue;
    scales[at] = side.scale;
    if (facing.has(side)) {
      const corners = positions.subarray(9 * (at >> 1));
      const middle = perChannel((c) => (corners[c] + corners[3 + c] + corners[6 + c]) / 3);
      scales[at] = groundScale(facing.get(side) ? distanceToDetail(detail, middle) : side.piece.extent, detail);
    }
    texels[facing.has(side) ? 'ground' : 'subject'] += areas[at >> 1] * scales[at] ** 2;
  }
  const factor = Math.min(Math.sqrt((GROUND_BUDGET[hasRooms ? 'rooms' : 'open'] * texels.subject) / texels.ground), 1);
  return scales.map((value, at) =>
    facing.has(planAt(plans, fronts[at >> 1], at & 1) as SidePlan) ? factor * value : value,
  );
}
