import { type Frame, lookFrame } from '../algebra/frame';
import { addScaled, normalize, scale, type Vec3 } from '../algebra/vec3';
import { checkChoice, checkDirection, checkNumber, checkObject, checkPositive, checkVector, label } from './check';

interface CameraBase {
  /** What messages call it. */
  name?: string;
  /** Where the eye is, in world space. */
  position: Vec3;
  /** The way it looks, in world space. */
  direction: Vec3;
  /** Where the top of the picture points. The default is +Y. */
  up?: Vec3;
  /** Nothing nearer than this along `direction` is drawn. The default is 0. */
  near?: number;
  /** Nothing farther than this is drawn. The default is no limit. */
  far?: number;
  /** The width over height that it was set up for. The picture's own shape always sets the width of the view. */
  aspectRatio?: number;
}

/** A pinhole camera, whose rays spread from its position. */
export interface PerspectiveCamera extends CameraBase {
  type: 'perspective';
  /** The full vertical field of view, in radians. */
  fovY: number;
}

/** A camera whose rays are parallel. */
export interface OrthographicCamera extends CameraBase {
  type: 'orthographic';
  /** Half the height of the view, in world units. */
  halfHeight: number;
}

/** A camera of either kind, in world space. */
export type Camera = PerspectiveCamera | OrthographicCamera;

/** A camera with its axes worked out and every default filled in. */
export interface CameraView extends Frame {
  position: Vec3;
  orthographic: boolean;
  /** Half the view's height: in world units if orthographic, else at a distance of 1. */
  halfHeight: number;
  near: number;
  far: number;
}

/**
 * Works out a camera's axes and extent, and throws a RangeError if a value makes no sense. The message calls a camera
 * that has no name by `index`, its place in the scene.
 */
export function resolveCamera(camera: Camera, index?: number): CameraView {
  const name = label('camera', camera?.name, index);
  checkObject(name, camera);
  const prefix = `${name}:`;
  checkChoice(`${prefix} type`, camera.type, ['perspective', 'orthographic']);
  const near = checkNumber(`${prefix} near`, camera.near ?? 0, 0);
  const far = camera.far ?? Infinity;
  if (!(far > near)) throw new RangeError(`${prefix} far is ${far}, but must be above near, which is ${near}.`);
  return {
    ...lookFrame(
      checkDirection(`${prefix} direction`, camera.direction),
      camera.up && checkDirection(`${prefix} up`, camera.up),
    ),
    position: checkVector(`${prefix} position`, camera.position, 3),
    orthographic: camera.type === 'orthographic',
    halfHeight:
      camera.type === 'orthographic'
        ? checkPositive(`${prefix} halfHeight`, camera.halfHeight)
        : Math.tan(checkNumber(`${prefix} fovY`, camera.fovY, 1e-6, 3.14) / 2),
    near,
    far,
  };
}

/**
 * The ray that a camera sees along at a point of its picture, with a unit direction. `x` and `y` are from the top left, in
 * the units of `width` and `height`, so a pixel's centre is at a half.
 *
 * @example
 * const camera: Camera = { type: 'perspective', position: [0, 1, 0], direction: [0, 0, -1], fovY: Math.PI / 2 };
 * cameraRay(camera, 50, 0, 100, 100); // { origin: [0, 1, 0], direction: [0, 0.707, -0.707] }
 */
export function cameraRay(
  camera: Camera,
  x: number,
  y: number,
  width: number,
  height: number,
): { origin: Vec3; direction: Vec3 } {
  const { position, right, up, forward, halfHeight, orthographic } = resolveCamera(camera);
  const unit = halfHeight / checkPositive('height', height);
  const across = (2 * checkNumber('x', x) - checkPositive('width', width)) * unit;
  const offset = addScaled(scale(right, across), up, (height - 2 * checkNumber('y', y)) * unit);
  return {
    origin: addScaled(position, offset, +orthographic),
    direction: normalize(addScaled(forward, offset, +!orthographic)),
  };
}
