// Area lights in real time, by linearly transformed cosines (Heitz et al. 2016). A matrix turns the GGX lobe into a cosine,
// whose integral over a polygon has a closed form.

import { cross, dot, type ReadonlyVec, scale, subtract, type Vec3, type Vec4 } from '../algebra/vec3';
import { newFrame, setFrame } from '../bsdf/local-frame';
import { DISK_REACH } from '../constants';
import { sampleBilinear } from '../data/grid';
import { areaWindow, outline, projectedSolidAngle } from './area';
import type { ResolvedLight } from './light';
import { shadingLtcTable } from './ltc-table';

/** The share of a cosine round z that a light fills, in a space with these three rows. */
function shareIn(light: ResolvedLight, position: ReadonlyVec, rows: ReadonlyVec[]): number {
  const [reach, corners] = light.type === 'disk' ? [DISK_REACH / 2, 16] : [0.5, 4];
  const [centre, across, along] = [
    subtract(light.position, position),
    scale(light.right, reach * light.size[0]),
    scale(light.up, reach * light.size[1]),
  ].map((vector) => rows.map((row) => dot(row, vector)) as Vec3);
  return (
    (areaWindow(light, position) * projectedSolidAngle(outline(centre, across, along, corners), [0, 0, 1])) / Math.PI
  );
}

/**
 * The cosine-weighted share of a surface's view that an area light fills. Times its nits, that is irradiance over π.
 *
 * @example
 * const panel = resolveLight({ type: 'rect', position: [0, 1, 0], direction: [0, -1, 0], size: [2, 2] });
 * formFactor(panel, [0, 0, 0], [0, 1, 0]); // 0.554
 */
export function formFactor(light: ResolvedLight, position: ReadonlyVec, normal: ReadonlyVec): number {
  const frame = newFrame();
  setFrame(frame, normal, undefined);
  return shareIn(light, position, [frame.tangent, frame.bitangent, normal]);
}

/**
 * The share of a GGX lobe that an area light fills, for a unit normal and view. Times its nits, that is the mean radiance
 * that the lobe meets.
 *
 * @example
 * const panel = resolveLight({ type: 'rect', position: [0, 1, 0], direction: [0, -1, 0], size: [2, 2] });
 * lobeFormFactor(panel, [0, 0, 0], [0, 1, 0], [0, 1, 0], 0); // 1
 */
export function lobeFormFactor(
  light: ResolvedLight,
  position: ReadonlyVec,
  normal: ReadonlyVec,
  view: ReadonlyVec,
  roughness: number,
): number {
  // A transformed cosine reaches a little below the horizon, and the lobe does not.
  if (formFactor(light, position, normal) === 0) return 0;
  const { size, data } = shadingLtcTable();
  const uv = [roughness, Math.sqrt(1 - Math.min(Math.abs(dot(normal, view)), 1))].map(
    (t) => (0.5 + t * (size - 1)) / size,
  );
  const [a, b, c, d] = sampleBilinear(data, size, size, uv, 'clamp', 'clamp', [0, 0, 0, 0] as Vec4);
  const frame = newFrame();
  setFrame(frame, normal, view);
  const row = (x: number, z: number): number[] => frame.tangent.map((along, axis) => x * along + z * normal[axis]);
  return shareIn(light, position, [row(a, c), cross(normal, frame.tangent), row(b, d)]);
}
