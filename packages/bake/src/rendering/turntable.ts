import {
  axisAngle,
  compose,
  identity,
  type Light,
  type Lightmap,
  lookFrame,
  type Mat4,
  type Mesh,
  multiplyMatrices,
  type ProbeSpace,
  type Probes,
  scale,
  transformDirection,
  transformPoint,
} from '@lambent/math';
import { checkInteger, turnAboutY } from '@lambent/math/internal';
import type { Scene } from '@lambent/scene';
import { posedMeshes } from '@lambent/scene/internal';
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
  /** The scene in a frame, from 0. Its meshes, lights and probes are turned, and its environment is not. */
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

function turnedProbes({ volume, reflections, holdsSky }: Probes, matrix: Mat4, angle: number): Probes {
  const turned = <Space extends ProbeSpace>(space: Space): Space => ({
    ...space,
    position: transformPoint(matrix, space.position),
    rotation: (space.rotation ?? 0) + angle,
  });
  return { volume: turned(volume), reflections: reflections.map(turned), holdsSky };
}

function turnedLightmap(lightmap: Lightmap, angle: number): Lightmap {
  const { direction: bytes } = lightmap;
  if (!bytes) return lightmap;
  const direction = new Uint8ClampedArray(bytes);
  for (let at = 0; at < bytes.length; at += 4) {
    const [x, , z] = turnAboutY([bytes[at] - 127.5, 0, bytes[at + 2] - 127.5], angle);
    direction[at] = x + 127.5;
    direction[at + 2] = z + 127.5;
  }
  return { ...lightmap, direction: new Uint8Array(direction.buffer) };
}

/** Turns a scene once round the upright line through its middle, as if its camera orbited from +Z towards +X. */
export function turntable(given: Scene, frames: number, options: ViewOptions = {}): Turntable {
  checkInteger('frames', frames, 1, MAX_TURNTABLE_FRAMES);
  checkParts(given);
  const scene = { ...given, meshes: posedMeshes(given.meshes) };
  const middle = middleOf(scene);
  const angleAt = (frame: number): number => (-2 * Math.PI * frame) / frames;
  const matrixAt = (frame: number): Mat4 =>
    multiplyMatrices(compose(middle, axisAngle([0, 1, 0], angleAt(frame))), compose(scale(middle, -1)));
  const meshesAt = (frame: number, matrix = matrixAt(frame)): Mesh[] =>
    frame === 0
      ? scene.meshes
      : scene.meshes.map((mesh) => ({ ...mesh, matrix: multiplyMatrices(matrix, mesh.matrix ?? identity()) }));
  const sceneAt = (frame: number): Scene => {
    if (frame === 0) return { ...scene };
    const [matrix, angle] = [matrixAt(frame), angleAt(frame)];
    const lightmaps = [...new Set(scene.meshes.map(({ lightmap }) => lightmap))];
    const turned = new Map(lightmaps.map((lightmap) => [lightmap, lightmap && turnedLightmap(lightmap, angle)]));
    return {
      ...scene,
      meshes: meshesAt(frame).map((mesh) => (mesh.lightmap ? { ...mesh, lightmap: turned.get(mesh.lightmap) } : mesh)),
      lights: scene.lights.map((light) => turnedLight(light, matrix)),
      ...(scene.probes && { probes: turnedProbes(scene.probes, matrix, angle) }),
    };
  };
  const fitted = givenCamera(scene, options) ? 1 : Math.min(frames, FITTED_FRAMES);
  const meshes = Array.from({ length: fitted }, (_, i) => meshesAt((i * frames) / fitted)).flat();
  return { view: chooseView({ ...scene, meshes }, options), sceneAt };
}
