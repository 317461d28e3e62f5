import {
  axisAngle,
  compose,
  identity,
  type Light,
  lookFrame,
  type Mat4,
  multiplyMatrices,
  scale,
  transformDirection,
  transformPoint,
} from '@lambent/math';
import { checkInteger } from '@lambent/math/internal';
import type { Scene } from '@lambent/scene';
import { checkParts } from '../check';
import { chooseView, givenCamera, middleOf, type View, type ViewOptions } from './view';

/** The most frames in a turntable. */
export const MAX_TURNTABLE_FRAMES = 3600;

/** The camera is fitted to at most this many of the frames. */
const FITTED_FRAMES = 24;

/** What `turntable` returns. */
export interface Turntable {
  /** One size and camera, in which every frame fits. */
  view: View;
  /** The scene in a frame, from 0. Its meshes and lights are turned, and its environment is not. */
  sceneAt(frame: number): Scene;
}

function turnedLight(light: Light, matrix: Mat4): Light {
  const { forward, up } = lookFrame(light.direction ?? [0, 0, -1], light.up);
  return {
    ...light,
    position: transformPoint(matrix, light.position ?? [0, 0, 0]),
    direction: transformDirection(matrix, forward),
    up: transformDirection(matrix, up),
  };
}

/** Turns a scene once round the upright line through its middle, as if its camera orbited from +Z towards +X. */
export function turntable(scene: Scene, frames: number, options: ViewOptions = {}): Turntable {
  checkInteger('frames', frames, 1, MAX_TURNTABLE_FRAMES);
  checkParts(scene);
  const middle = middleOf(scene);
  const sceneAt = (frame: number): Scene => {
    if (frame === 0) return { ...scene };
    const turn = compose(middle, axisAngle([0, 1, 0], (-2 * Math.PI * frame) / frames));
    const matrix = multiplyMatrices(turn, compose(scale(middle, -1)));
    return {
      ...scene,
      meshes: scene.meshes.map((mesh) => ({ ...mesh, matrix: multiplyMatrices(matrix, mesh.matrix ?? identity()) })),
      lights: scene.lights.map((light) => turnedLight(light, matrix)),
    };
  };
  const fitted = givenCamera(scene, options) ? 1 : Math.min(frames, FITTED_FRAMES);
  const meshes = Array.from({ length: fitted }, (_, i) => sceneAt((i * frames) / fitted).meshes).flat();
  return { view: chooseView({ ...scene, meshes }, options), sceneAt };
}
