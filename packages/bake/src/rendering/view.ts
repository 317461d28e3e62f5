// The size and the camera of a picture.

import { add, type Camera, radians, scale, subtract, type Vec3 } from '@lambent/math';
import { checkVector } from '@lambent/math/internal';
import { type FramingOptions, frameScene, type Scene } from '@lambent/scene';
import { findSubject } from '@lambent/scene/internal';

/** The options of `render` that say what it looks at. `orbit` and `padding` frame the scene, whatever cameras it has. */
export interface ViewOptions extends Pick<FramingOptions, 'orbit' | 'padding'> {
  /** Pixels across the picture. */
  width?: number;
  /** By default it follows from the width and the camera's aspect ratio. */
  height?: number;
  /** The default is the scene's first camera or, if it has none, one that frames it. */
  camera?: Camera;
  /** Puts the eye here. */
  from?: Vec3;
  /** The point that it looks at `from` there. The default is the middle of the scene. */
  to?: Vec3;
  /** The vertical field of view in radians, for any perspective camera. */
  fovY?: number;
}

export const VIEW_OPTIONS: readonly (keyof ViewOptions)[] = [
  'width',
  'height',
  'camera',
  'orbit',
  'padding',
  'from',
  'to',
  'fovY',
];

export const VIEW_DEFAULTS = { width: 1024, aspectRatio: 4 / 3 } as const;

/** An eye that is placed by hand is often in a room, which needs a wider view than a product does. */
const PLACED_FOV = /* @__PURE__ */ radians(50);

/** The size of a picture and its camera. */
export interface View {
  width: number;
  height: number;
  camera: Camera;
}

export function middleOf({ meshes }: Scene): Vec3 {
  const { min, max } = findSubject(meshes).bounds;
  return scale(add(min, max), 0.5);
}

/** The camera that the options or the scene give, or undefined if the scene is to be framed. */
export function givenCamera(scene: Scene, { camera, orbit, padding, from, to, fovY }: ViewOptions): Camera | undefined {
  const framing = orbit ? 'orbit' : padding !== undefined && 'padding';
  const ways = [camera && 'camera', from && 'from', framing].filter(Boolean);
  if (ways.length > 1) throw new RangeError(`Both ${ways[0]} and ${ways[1]} place the camera. Drop one.`);
  if (to && !from) throw new RangeError('to needs from, the place of the eye.');
  if (from) {
    const direction = subtract(checkVector('to', to ?? middleOf(scene), 3), checkVector('from', from, 3));
    if (!direction.some(Boolean)) throw new RangeError('from and to are one point, which gives no way to look.');
    return { type: 'perspective', position: from, direction, fovY: fovY ?? PLACED_FOV };
  }
  const given = framing ? undefined : (camera ?? scene.cameras?.[0]);
  if (!given || fovY === undefined) return given;
  if (given.type === 'orthographic') throw new RangeError('An orthographic camera has no field of view to set.');
  return { ...given, fovY };
}

/** The size and camera that `render` will use for these options. */
export function chooseView(scene: Scene, options: ViewOptions = {}): View {
  const { orbit, padding, fovY } = options;
  const camera = givenCamera(scene, options);
  const aspectRatio = camera?.aspectRatio || VIEW_DEFAULTS.aspectRatio;
  const width = options.width ?? (options.height ? Math.ceil(options.height * aspectRatio) : VIEW_DEFAULTS.width);
  const height = options.height ?? Math.max(Math.round(width / aspectRatio), 1);
  return { width, height, camera: camera ?? frameScene(scene, { aspectRatio: width / height, orbit, padding, fovY }) };
}
