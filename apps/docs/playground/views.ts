// The places that a model is looked at from.

import { addScaled, distance, length, normalize, type PerspectiveCamera, radians, type Vec3 } from '@lambent/math';
import { type Bounds, frameScene, type Scene } from '@lambent/scene';
import { middleOf, type Place } from './survey';

export interface Viewpoint {
  name: string;
  camera: PerspectiveCamera;
  /** The point that the camera turns round. */
  target: Vec3;
}

/** A camera is taken to be set up for this shape, and a narrower pane widens its field of view. */
const ASPECT_RATIO = 4 / 3;
const MAX_FOV = radians(100);

/** A camera is upright and clips nothing far, as one that is placed on the command line is. */
function viewpoint(
  name: string,
  { position, direction, fovY }: PerspectiveCamera,
  depth: number,
  near?: number,
): Viewpoint {
  const camera: PerspectiveCamera = { type: 'perspective', position, direction, fovY, near };
  return { name, camera, target: addScaled(position, normalize(direction), depth) };
}

/** The first is the one to start from. */
export function viewpointsOf(scene: Scene, bounds: Bounds, room?: Place): Viewpoint[] {
  const middle = middleOf(bounds);
  const least = distance(bounds.min, bounds.max) / 20 || 1;
  const depthOf = ({ position }: PerspectiveCamera): number => Math.max(distance(position, middle), least);
  const own = scene.cameras
    .filter((camera) => camera.type === 'perspective')
    .map((camera, index) => viewpoint(camera.name || `Camera ${index + 1}`, camera, depthOf(camera)));
  const framed = frameScene(scene, { aspectRatio: ASPECT_RATIO });
  const outside = viewpoint('Outside', framed, depthOf(framed), framed.near);
  if (!room) return [...own, outside];
  const { position, clearance } = room;
  const level: Vec3 = [middle[0] - position[0], 0, middle[2] - position[2]];
  const forward =
    length(level) > clearance ? normalize(level) : normalize([framed.direction[0], 0, framed.direction[2]]);
  const eye = addScaled(position, forward, -0.8 * clearance);
  const inside = { ...framed, position: eye, direction: addScaled(forward, [0, -1, 0], 0.15), fovY: radians(60) };
  return [...own, outside, viewpoint('Inside', inside, 0.8 * clearance)];
}

export function fitted(camera: PerspectiveCamera, aspectRatio: number): PerspectiveCamera {
  const widened = 2 * Math.atan((Math.tan(camera.fovY / 2) * ASPECT_RATIO) / aspectRatio);
  return { ...camera, aspectRatio, fovY: Math.max(camera.fovY, Math.min(widened, MAX_FOV)) };
}
