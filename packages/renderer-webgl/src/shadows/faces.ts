// The shadow maps of a point or spot light.

import { type Frame, perChannel } from '@lambent/math';
import { distanceToBox } from '@lambent/scene/internal';
import { SHADOW_MARGIN } from '../layout';
import type { GpuLight } from '../lights/store';
import type { MeshStore } from '../store/meshes';
import { type Frustum, nearPlaneFor } from '../view';

/** One map wider than this would spend its texels on its rim, so such a spot gets a point light's six. */
const WIDEST_SPOT = Math.PI / 3;

export const faceCount = (light: GpuLight): number =>
  light.type === 'spot' && light.outerConeAngle <= WIDEST_SPOT ? 1 : 6;

/** Face 2k looks along axis k and face 2k + 1 against it, with axis k + 2 up. The shader has the same rule. */
function cubeFaceAxes(face: number): Frame {
  const sign = face % 2 ? -1 : 1;
  const axis = (offset: number, value: number): Frame['up'] =>
    perChannel((c) => (c === ((face >> 1) + offset) % 3 ? value : 0));
  return { forward: axis(0, sign), right: axis(1, -sign), up: axis(2, 1) };
}

/** The tangent of half the angle that a light's map covers, inside its margin. */
export const faceTangent = (light: GpuLight): number => (faceCount(light) === 1 ? Math.tan(light.outerConeAngle) : 1);

/** The far plane is the power of two beyond the scene's far corner, or the light's range if that is nearer. */
export function shadowFarPlane(light: GpuLight, { box }: MeshStore): number {
  return Math.min(light.range, 2 ** Math.ceil(Math.log2(1.1 * distanceToBox(box, light.position, -1) || 1)));
}

/** Returns the frustum of each of a light's maps, widened so that the margin lies outside its face. */
export function fitFaces(light: GpuLight, meshes: MeshStore, tileSize: number): Frustum[] {
  const far = shadowFarPlane(light, meshes);
  const half = faceTangent(light) / (1 - (2 * SHADOW_MARGIN) / tileSize);
  const count = faceCount(light);
  return Array.from({ length: count }, (_, face) => {
    const { right, up, forward } = count === 1 ? light : cubeFaceAxes(face);
    const near = nearPlaneFor(far, meshes.typicalSize);
    return {
      origin: [...light.position],
      right,
      up,
      forward,
      orthographic: false,
      halfWidth: half,
      halfHeight: half,
      near,
      far,
    };
  });
}
