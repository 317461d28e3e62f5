import { type Frame, lookFrame } from '../algebra/frame';
import type { Vec3 } from '../algebra/vec3';
import { checkChoice, checkDirection, checkNumber, checkObject, checkPositive, checkVector, label } from './check';

interface CameraBase {
  name?: string;
  position: Vec3;
  /** The way it looks, in world space. */
  direction: Vec3;
  /** The default is +Y. */
  up?: Vec3;
  /** Nothing nearer than this along `direction` is drawn. The default is 0. */
  near?: number;
  /** Nothing farther than this is drawn. The default is no limit. */
  far?: number;
  /** The width over height that it was set up for. The picture's own shape always sets the width of the view. */
  aspectRatio?: number;
}

export interface PerspectiveCamera extends CameraBase {
  type: 'perspective';
  /** The full vertical field of view, in radians. */
  fovY: number;
}

export interface OrthographicCamera extends CameraBase {
  type: 'orthographic';
  /** Half the height of the view, in world units. */
  halfHeight: number;
}

export type Camera = PerspectiveCamera | OrthographicCamera;

export interface CameraView extends Frame {
  position: Vec3;
  orthographic: boolean;
  /** Half the view's height: in world units if orthographic, else at a distance of 1. */
  halfHeight: number;
  near: number;
  far: number;
}

/** Works out a camera's axes and extent, and throws a RangeError if a value makes no sense. It names `index`. */
export function resolveCamera(camera: Camera, index?: number): CameraView {
  const name = label('camera', camera?.name, index);
  checkObject(name, camera);
  const of = `${name}:`;
  checkChoice(`${of} type`, camera.type, ['perspective', 'orthographic']);
  const near = checkNumber(`${of} near`, camera.near ?? 0, 0);
  const far = camera.far ?? Infinity;
  if (!(far > near)) throw new RangeError(`${of} far is ${far}, but must be above near, which is ${near}.`);
  return {
    ...lookFrame(
      checkDirection(`${of} direction`, camera.direction),
      camera.up && checkDirection(`${of} up`, camera.up),
    ),
    position: checkVector(`${of} position`, camera.position, 3),
    orthographic: camera.type === 'orthographic',
    halfHeight:
      camera.type === 'orthographic'
        ? checkPositive(`${of} halfHeight`, camera.halfHeight)
        : Math.tan(checkNumber(`${of} fovY`, camera.fovY, 1e-6, 3.14) / 2),
    near,
    far,
  };
}
