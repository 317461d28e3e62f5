import {
  addScaled,
  dot,
  length,
  lookFrame,
  type Mesh,
  normalize,
  type PerspectiveCamera,
  perChannel,
  radians,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '@lambent/math';
import { checkNumber, checkVector } from '@lambent/math/internal';
import { extentAlong } from '../geometry/bounds';
import { FACE_SAMPLES, forEachFace } from '../geometry/triangles';
import type { Scene } from '../scene/scene';
import { findSubject } from './subject';

/** The options of `frameScene`. */
export interface FramingOptions {
  /** The picture's width over its height. */
  aspectRatio: number;
  /** The way to look. It takes the place of `orbit`. */
  direction?: Vec3;
  /**
   * Where the eye is, in radians: its azimuth from +Z towards +X, and its elevation. The default is 30° and 20° for every
   * scene, unless next to nothing faces that way.
   */
  orbit?: Vec2;
  /** The least margin on each side, as a share of the picture's width or height. The default is 0.06. */
  padding?: number;
  /** The vertical field of view, in radians. The default is 30°. */
  fovY?: number;
}

/** The most `padding`, which leaves the scene a tenth of the picture. */
export const MAX_PADDING = 0.45;

const DEFAULT_ORBIT: Vec2 = [/* @__PURE__ */ radians(30), /* @__PURE__ */ radians(20)];

/** The usual view gives way if it shows less than this share of the surface that the best one does. */
const POOR_VIEW = 0.15;

/** The way to look from an orbit, and the top of the picture, which an orbit still fixes from straight above. */
function lookFromOrbit([azimuth, elevation]: Vec2): [direction: Vec3, up: Vec3] {
  const [x, z] = [Math.sin(azimuth), Math.cos(azimuth)];
  const [sine, cosine] = [Math.sin(elevation), Math.cos(elevation)];
  return [
    [-x * cosine, -sine, -z * cosine],
    [-x * sine, cosine, -z * sine],
  ];
}

/** The sides that can be seen, as sums of normals that point about the same way, each as long as its area. */
function visibleAreas(meshes: Mesh[]): Vec3[] {
  const sums = Array.from({ length: 27 }, (): Vec3 => [0, 0, 0]);
  forEachFace(meshes, FACE_SAMPLES, (_, normal, area, { material }) => {
    let cell = 13;
    for (let c = 0; c < 3; c++) if (Math.abs(normal[c]) > 0.4 * area) cell += Math.sign(normal[c]) * 3 ** c;
    for (let c = 0; c < 3; c++) {
      sums[cell][c] += normal[c];
      if (material.doubleSided) sums[26 - cell][c] -= normal[c];
    }
  });
  return sums.filter((sum) => length(sum) > 0);
}

function bestDirection(meshes: Mesh[]): Vec3 {
  const [usual] = lookFromOrbit(DEFAULT_ORBIT);
  const sides = visibleAreas(meshes);
  // The usual view comes first, and then its mirror images from above, those from below, and the views head on.
  const mirrored = [0, 1, 4, 5, 2, 3, 6, 7].map((signs) =>
    perChannel((c) => (signs & (1 << c) ? -usual[c] : usual[c])),
  );
  const directions = [...mirrored, ...sides.map((side) => scale(side, -1))];
  const shown = directions.map((direction) => {
    const forward = normalize(direction);
    return sides.reduce((sum, side) => sum + Math.max(-dot(side, forward), 0), 0);
  });
  const best = Math.max(...shown);
  return shown[0] >= POOR_VIEW * best ? usual : (directions[shown.findIndex((area) => area >= 0.7 * best)] ?? usual);
}

/**
 * A camera that shows the scene as large as it fits, from a side that can be seen. It leaves out a sky dome and far
 * strays.
 */
export function frameScene(scene: Pick<Scene, 'meshes'>, options: FramingOptions): PerspectiveCamera {
  const { aspectRatio, direction, orbit, fovY = radians(30) } = options;
  const fill = 1 - 2 * checkNumber('padding', options.padding ?? 0.06, 0, MAX_PADDING);
  const { meshes, bounds, enclosed } = findSubject(scene.meshes);
  const size = subtract(bounds.max, bounds.min);
  const { right, up, forward } =
    orbit && !direction
      ? lookFrame(...lookFromOrbit(checkVector('orbit', orbit, 2)))
      : lookFrame(direction ?? bestDirection(meshes));
  const camera = { type: 'perspective', direction: forward, up, fovY } as const;
  if (length(size) === 0) return { ...camera, position: addScaled(bounds.min, forward, -1) };

  /** Slides two opposite sides of the view in until both touch the scene, and returns where they meet. */
  const fit = (axis: Vec3, tangent: number): { across: number; depth: number } => {
    const upper = extentAlong(meshes, addScaled(axis, forward, -tangent))[1];
    const lower = extentAlong(meshes, addScaled(axis, forward, tangent))[0];
    return { across: (upper + lower) / 2, depth: (lower - upper) / (2 * tangent) };
  };
  const vertical = fit(up, fill * Math.tan(fovY / 2));
  const horizontal = fit(right, fill * Math.tan(fovY / 2) * aspectRatio);
  const depth = Math.min(vertical.depth, horizontal.depth);
  const position = addScaled(addScaled(scale(right, horizontal.across), up, vertical.across), forward, depth);
  // The camera may stand outside a small dome, whose near side is then clipped away.
  return { ...camera, position, ...(enclosed && { near: 0.9 * (extentAlong(meshes, forward)[0] - depth) }) };
}
