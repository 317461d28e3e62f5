// A tree of sources, for choosing one by what it could give a point (Conty Estevez and Kulla 2018).
// A place in it is a node's address plus four times a lane.

import { LightNode } from '../../build/shared';
import { add, div, dot3, lengthSq3, mad, mul, oneMinus, positivePart, splat, square, sub, sumOfLanes } from '../lanes';
import { dot, splatX, splatY, splatZ, wOf, xOf, yOf, zOf } from '../vector';
import { SourceSample } from './source';

/** A child with this bit is the address of a Light or a Patch, and one without it is a node. */
export const SOURCE_BIT: usize = 1;

// @inline
export function childAt(place: usize): usize {
  return load<usize>(place, offsetof<LightNode>('children'));
}

// @inline
function sineOf(cosine: v128): v128 {
  return f32x4.sqrt(positivePart(oneMinus(square(cosine))));
}

/** cos max(a − b, 0), from the cosines of two angles. */
// @inline
function cosineOfGap(cosA: v128, cosB: v128): v128 {
  return v128.bitselect(splat(1), mad(cosA, cosB, mul(sineOf(cosA), sineOf(cosB))), f32x4.ge(cosA, cosB));
}

/** A bound on each child's irradiance, but for its distance. A `normal` of 0 takes light from all sides. */
function importances(node: LightNode, origin: v128, normal: v128): v128 {
  const x = sub(node.centreX, mul(splatX(origin), node.local));
  const y = sub(node.centreY, mul(splatY(origin), node.local));
  const z = sub(node.centreZ, mul(splatZ(origin), node.local));
  const distanceSq = f32x4.pmax(lengthSq3(x, y, z), splat(1e-30));
  const distance = f32x4.sqrt(distanceSq);
  const inverse = div(splat(1), distance);
  const inside = f32x4.le(distance, node.radius);
  const cosBound = v128.bitselect(splat(-1), sineOf(mul(node.radius, inverse)), inside);

  const towards = f32x4.neg(mul(dot3(node.axisX, node.axisY, node.axisZ, x, y, z), inverse));
  const leaving = cosineOfGap(cosineOfGap(towards, node.cosSpread), cosBound);
  let weight = v128.and(leaving, f32x4.gt(leaving, node.cosFalloff));
  if (dot(normal, normal) > 0) {
    const facing = mul(dot3(splatX(normal), splatY(normal), splatZ(normal), x, y, z), inverse);
    weight = mul(weight, positivePart(cosineOfGap(facing, cosBound)));
  }
  const reached = v128.and(mul(weight, node.intensity), f32x4.lt(distance, add(node.radius, node.range)));
  return f32x4.pmin(div(reached, f32x4.pmax(distanceSq, square(node.radius))), splat(1e37));
}

/** Returns a source under a child, or 0 if none can reach the point. It sets the sample's `chance` and `rest`. */
export function chooseSource(child: usize, origin: v128, normal: v128, share: f32, out: SourceSample): usize {
  let chance: f32 = 1;
  while (!(child & SOURCE_BIT)) {
    const weights = importances(changetype<LightNode>(child), origin, normal);
    const second = xOf(weights) + yOf(weights);
    const third = second + zOf(weights);
    const total = third + wOf(weights);
    if (!(total > 1e-30)) return 0;
    const wanted = min<f32>(share, 0.9999999) * total;
    const lane = i32(wanted >= xOf(weights)) + i32(wanted >= second) + i32(wanted >= third);
    const before: f32 = lane < 2 ? (lane ? xOf(weights) : 0) : lane == 2 ? second : third;
    const weight = lane < 2 ? (lane ? yOf(weights) : xOf(weights)) : lane == 2 ? zOf(weights) : wOf(weights);
    if (!(weight > 0)) return 0;
    share = (wanted - before) / weight;
    chance *= weight / total;
    child = childAt(child + <usize>lane * 4);
  }
  out.chance = chance;
  out.rest = min<f32>(share, 0.9999999);
  return child - SOURCE_BIT;
}

/** The chance that `chooseSource` comes to a place. With `split`, each child of the root was given a turn of its own. */
export function chanceOfPlace(place: usize, origin: v128, normal: v128, split: bool): f32 {
  let chance: f32 = 1;
  while (place) {
    const node = changetype<LightNode>(place & ~15);
    if (split && !node.parent) break;
    const weights = importances(node, origin, normal);
    const own = v128.and(weights, i32x4.eq(i32x4.splat(<i32>(place & 15)), i32x4(0, 4, 8, 12)));
    chance *= sumOfLanes(own) / max<f32>(sumOfLanes(weights), 1e-30);
    place = node.parent;
  }
  return chance;
}

/** Calls the visitor's `meetLight` with the place of each source whose bounds a ray crosses. */
export function visitLightsAlong<Visitor>(root: usize, origin: v128, direction: v128, visitor: Visitor): void {
  const node = changetype<LightNode>(root);
  const x = sub(node.centreX, mul(splatX(origin), node.local));
  const y = sub(node.centreY, mul(splatY(origin), node.local));
  const z = sub(node.centreZ, mul(splatZ(origin), node.local));
  const along = positivePart(dot3(splatX(direction), splatY(direction), splatZ(direction), x, y, z));
  const gapSq = lengthSq3(
    sub(x, mul(splatX(direction), along)),
    sub(y, mul(splatY(direction), along)),
    sub(z, mul(splatZ(direction), along)),
  );
  for (let crossed = i32x4.bitmask(f32x4.lt(gapSq, square(node.radius))); crossed; crossed &= crossed - 1) {
    const place = root + <usize>ctz(crossed) * 4;
    if (childAt(place) & SOURCE_BIT) visitor.meetLight(place);
    else visitLightsAlong<Visitor>(childAt(place), origin, direction, visitor);
  }
}
