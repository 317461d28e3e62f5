// Fits a directional light's cascades. Their sizes never depend on where the camera is or which way it faces, and
// they move in whole texels, so shadows do not shimmer.

import { addScaled, type CameraView, clamp, dot, type Frame, scale } from '@lambent/math';
import { type Box, reachAlong } from '@lambent/scene/internal';
import { CASCADE_BLEND, SHADOW_MARGIN } from '../layout';
import type { RendererSettings } from '../options';
import type { Frustum } from '../view';

/** Where each cascade ends, as shares of the shadow distance: Unity's, for each count. */
const SPLITS = [[1], [1 / 3, 1], [0.1, 0.3, 1], [1 / 15, 3 / 15, 7 / 15, 1]];

/** Cascades move by whole texels of their tint maps, which are half as fine, so that those do not shimmer either. */
const SNAP_TEXELS = 2;

/** Rounds up by at most 9%, so that a mesh that moves does not resize the maps at every frame. */
const roundUp = (size: number): number => 2 ** (Math.ceil(8 * Math.log2(size || 1e-30)) / 8);

const snap = (value: number, step: number): number => Math.round(value / step) * step;

export interface CascadeScene {
  box: Box;
  typicalSize: number;
  camera: CameraView;
  aspectRatio: number;
}

/** The depth of the centre of the smallest sphere round a slice of the view, and its radius. */
function boundSlice({ camera, aspectRatio }: CascadeScene, near: number, far: number): [number, number] {
  const corner = camera.halfHeight * Math.hypot(1, aspectRatio);
  if (camera.orthographic) return [(near + far) / 2, Math.hypot(corner, (far - near) / 2)];
  const depth = Math.min(((near + far) / 2) * (1 + corner * corner), far);
  return [depth, Math.hypot(far - depth, far * corner)];
}

/** Where each cascade ends. With no distance, the first suits the scene's objects and the rest grow geometrically. */
function sliceEnds({ box, typicalSize }: CascadeScene, count: number, distance: number | undefined): number[] {
  if (distance) return SPLITS[count - 1].map((share) => share * distance);
  const size = roundUp(2 * Math.hypot(box[3], box[4], box[5]));
  const first = clamp(8 * typicalSize, size / 500, size * SPLITS[count - 1][0]);
  return Array.from({ length: count }, (_, i) =>
    i < count - 1 ? first * (size / first) ** (i / (count - 1)) : Infinity,
  );
}

/** Returns a frustum for each cascade, finest first. A useless one is undefined. All share one depth range. */
export function fitCascades(
  { right, up, forward }: Frame,
  scene: CascadeScene,
  count: number,
  { cascadeSize, shadowDistance }: Pick<RendererSettings, 'cascadeSize' | 'shadowDistance'>,
): (Frustum | undefined)[] {
  const { box, camera } = scene;
  const usable = 1 - 2 * (CASCADE_BLEND + (SHADOW_MARGIN + SNAP_TEXELS) / cascadeSize);
  const sceneHalf = roundUp(1.04 * Math.max(reachAlong(box, right), reachAlong(box, up)));
  const [sceneX, sceneY] = [right, up].map((axis) => snap(dot(box, axis), sceneHalf / 16));
  // A flat scene that faces the light still needs room for points that are lifted off it.
  const halfDepth = roundUp(1.1 * Math.max(reachAlong(box, forward), sceneHalf));
  const start = snap(dot(box, forward), halfDepth / 16) - halfDepth;

  const frustum = (x: number, y: number, radius: number): Frustum => {
    const half = radius / usable;
    const step = (SNAP_TEXELS * 2 * half) / cascadeSize;
    const origin = addScaled(addScaled(scale(forward, start), right, snap(x, step)), up, snap(y, step));
    return {
      origin,
      right,
      up,
      forward,
      orthographic: true,
      halfWidth: half,
      halfHeight: half,
      near: 0,
      far: 2 * halfDepth,
    };
  };
  return sliceEnds(scene, count, shadowDistance).map((end, index, ends) => {
    const [depth, radius] = boundSlice(scene, ends[index - 1] ?? 0, end);
    if (!(radius < 0.8 * sceneHalf)) return index === count - 1 ? frustum(sceneX, sceneY, sceneHalf) : undefined;
    const centre = addScaled(camera.position, camera.forward, depth);
    const [x, y] = [dot(centre, right), dot(centre, up)];
    const outsideScene = Math.max(Math.abs(x - sceneX), Math.abs(y - sceneY)) > radius / usable + sceneHalf;
    return outsideScene ? undefined : frustum(x, y, radius);
  });
}
