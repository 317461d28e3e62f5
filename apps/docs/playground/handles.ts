// The marks that stand for lights on a pane, and what moving each one does.

import { addScaled, clamp, distance, dot, type Light, normalize, subtract, type Vec2, type Vec3 } from '@lambent/math';
import type { Lens } from '../demos/kit/lens';
import { tidy } from './lighting';

export interface Handle {
  /** The number of its light. */
  index: number;
  kind: 'light' | 'aim';
  at: Vec2;
  /** Whether it stands at the pane's edge for a point that lies beyond. */
  beyond: boolean;
  /** Where a line from it should end. */
  tail?: Vec2;
  /** The change that puts it at a place on the pane, and so many times as far from the eye. */
  move(to: Vec2, depthFactor: number): Partial<Light>;
}

/** More marks would hide the picture, so only the nearest are shown. */
const MAX_HANDLES = 40;
const MARGIN = 0.035;

/** A sun's mark goes round the camera's target, at this share of half the view. An aim is this far from its light. */
const ORBIT_SHARE = 0.8;
const AIM_SHARE = 0.35;

export const isAimed = ({ type, profile, cookie }: Light): boolean => type !== 'point' || !!profile || !!cookie;

export const directionOf = ({ direction = [0, 0, -1] }: Light): Vec3 => normalize(direction);

/** The point of a sphere that is under a place on the pane, on the same side as `near`, or else the closest to that. */
function onSphere(lens: Lens, centre: Vec3, near: Vec3, to: Vec2): Vec3 {
  const ray = normalize(subtract(lens.toWorld(to, 1), lens.eye));
  const closest = addScaled(lens.eye, ray, dot(subtract(centre, lens.eye), ray));
  const inside = Math.sqrt(Math.max(distance(centre, near) ** 2 - distance(centre, closest) ** 2, 0));
  return addScaled(closest, ray, dot(subtract(near, centre), subtract(near, lens.eye)) > 0 ? inside : -inside);
}

export function handlesOf(lights: readonly Light[], selected: number, lens: Lens, target: Vec3): Handle[] {
  const halfViewAt = (point: Vec3): number => lens.depthOf(point) * Math.min(...lens.extent);
  const pointOf = (light: Light): Vec3 =>
    light.type === 'directional'
      ? addScaled(target, directionOf(light), -ORBIT_SHARE * halfViewAt(target))
      : (light.position ?? [0, 0, 0]);

  function handle(index: number, kind: Handle['kind'], point: Vec3, move: Handle['move'], tail?: Vec3): Handle {
    const exact = lens.toPane(point);
    const at: Vec2 = [clamp(exact[0], MARGIN, 1 - MARGIN), clamp(exact[1], MARGIN, 1 - MARGIN)];
    return { index, kind, at, beyond: String(at) !== String(exact), tail: tail && lens.toPane(tail), move };
  }

  /** A push in depth sends a mark round to that side of its sphere. */
  const turning =
    (centre: Vec3, point: Vec3, sign: number): Handle['move'] =>
    (to, depthFactor) => {
      const moved =
        depthFactor === 1 ? onSphere(lens, centre, point, to) : lens.toWorld(to, lens.depthOf(point) * depthFactor);
      return { direction: tidy(normalize(sign > 0 ? subtract(moved, centre) : subtract(centre, moved))) };
    };

  const nearest = [...lights.entries()]
    .map(([index, light]) => ({ index, light, point: pointOf(light), depth: lens.depthOf(pointOf(light)) }))
    .filter(({ depth }) => depth > 0)
    .sort((a, b) => +(b.index === selected) - +(a.index === selected) || a.depth - b.depth)
    .slice(0, MAX_HANDLES)
    .sort((a, b) => a.index - b.index);
  return nearest.flatMap(({ index, light, point, depth }) => {
    if (light.type === 'directional')
      return handle(index, 'light', point, turning(target, point, -1), index === selected ? target : undefined);
    const own = handle(index, 'light', point, (to, factor) => ({
      position: tidy(lens.toWorld(to, depth * factor), depth),
    }));
    if (index !== selected || !isAimed(light) || own.beyond) return own;
    const aim = addScaled(point, directionOf(light), AIM_SHARE * halfViewAt(point));
    return [own, handle(index, 'aim', aim, turning(point, aim, 1), point)];
  });
}
