// Lights that have a size: rectangles and disks, and the spheres and discs that `sourceRadius` makes.

import { lookFrame } from '../algebra/frame';
import {
  addScaled,
  cross,
  distance,
  dot,
  length,
  normalize,
  type ReadonlyVec,
  scale,
  subtract,
  type Vec3,
} from '../algebra/vec3';
import { incidentLight } from './incident';
import { checkResolved, isAreaLight, type ResolvedLight } from './light';

/** A round outline is a polygon of this many corners, which is short of its area by a part in 10,000. */
const ROUND_CORNERS = 256;

/**
 * The sine of the half angle that a punctual light fills, seen from a position. From inside its sphere it is 1.
 *
 * @example
 * sourceSine(resolveLight({ type: 'point', position: [0, 2, 0], sourceRadius: 0.5 }), [0, 0, 0]); // 0.25
 */
export function sourceSine(light: ResolvedLight, position: ReadonlyVec): number {
  const { type, sourceRadius } = light;
  if (type === 'directional') return Math.sin(Math.min(sourceRadius, Math.PI / 2));
  return sourceRadius && Math.min(sourceRadius / distance(light.position, position), 1);
}

/** The corners of a rectangle or, with more than 4, of a polygon in an ellipse, from its centre and its half axes. */
export function outline(centre: Vec3, across: Vec3, along: Vec3, count: number): Vec3[] {
  const [reach, turn] = count > 4 ? [1, 0] : [Math.SQRT2, 0.5];
  return Array.from({ length: count }, (_, i) => {
    const angle = (2 * Math.PI * (i + turn)) / count;
    return addScaled(addScaled(centre, across, reach * Math.cos(angle)), along, reach * Math.sin(angle));
  });
}

/** What an area light's range leaves of it at a position, or 0 behind it. The range is measured from its centre. */
export function areaWindow(light: ResolvedLight, position: ReadonlyVec): number {
  const offset = subtract(light.position, position);
  return dot(offset, light.forward) < 0 ? Math.max(1 - (length(offset) / light.range) ** 4, 0) : 0;
}

/** ∫ cos θ dω over the part of a polygon that is above the horizon of the origin, by Lambert's formula. */
export function projectedSolidAngle(corners: Vec3[], normal: ReadonlyVec): number {
  const clipped = corners.flatMap((corner, i) => {
    const next = corners[(i + 1) % corners.length];
    const [from, to] = [dot(corner, normal), dot(next, normal)];
    const kept = from >= 0 ? [corner] : [];
    return from >= 0 === to >= 0 ? kept : [...kept, addScaled(corner, subtract(next, corner), from / (from - to))];
  });
  const sum = clipped.reduce((total, corner, i) => {
    const next = clipped[(i + 1) % clipped.length];
    const axis = cross(corner, next);
    return total + Math.atan2(length(axis), dot(corner, next)) * dot(normalize(axis), normal);
  }, 0);
  return Math.abs(sum) / 2;
}

/**
 * The illuminance in lux, before its colour and with no shadows, that a light of any kind and size gives a surface with
 * a unit normal. An area light has the same radiance all over its front. So has a sphere or a disc, which is as bright
 * to a surface that faces it as the punctual light at its centre would be.
 *
 * @example
 * const panel = resolveLight({ type: 'disk', position: [0, 1, 0], direction: [0, -1, 0], size: [2, 2], intensity: 10 });
 * lightIlluminance(panel, [0, 0, 0], [0, 1, 0]); // 15.707
 */
export function lightIlluminance(light: ResolvedLight, position: ReadonlyVec, normal: ReadonlyVec): number {
  checkResolved(light);
  const { type, size, intensity, sourceRadius } = light;
  const offset = subtract(light.position, position);
  if (isAreaLight(light)) {
    const corners = outline(
      offset,
      scale(light.right, size[0] / 2),
      scale(light.up, size[1] / 2),
      type === 'disk' ? ROUND_CORNERS : 4,
    );
    return intensity * areaWindow(light, position) * projectedSolidAngle(corners, normal);
  }
  const { lightDir, attenuation } = incidentLight(light, position);
  const sine = sourceSine(light, position);
  if (sine === 0 || attenuation === 0) return intensity * attenuation * Math.max(dot(lightDir, normal), 0);
  // Inside its sphere, a light is as bright as on it.
  const inside = type === 'directional' ? 1 : Math.min(dot(offset, offset) / sourceRadius ** 2, 1);
  const { right, up } = lookFrame(lightDir);
  const corners = outline(
    scale(lightDir, Math.sqrt(1 - sine * sine)),
    scale(right, sine),
    scale(up, sine),
    ROUND_CORNERS,
  );
  return (intensity * attenuation * inside * projectedSolidAngle(corners, normal)) / (Math.PI * sine * sine);
}
