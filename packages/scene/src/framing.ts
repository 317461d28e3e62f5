import {
  addScaled,
  dot,
  length,
  lookFrame,
  normalize,
  type PerspectiveCamera,
  perChannel,
  radians,
  scale,
  subtract,
  type Vec3,
} from '@lambent/math';
import type { Scene } from './scene';
import { findSubject, type Subject } from './subject';

export interface FramingOptions {
  /** The picture's width over its height. */
  aspectRatio: number;
  /** The way to look. By default it is from the front, turned towards the scene's broadest side, unless little shows there. */
  direction?: Vec3;
  fovY?: number;
}

/** The share of the picture's width or height that the scene fills. */
const FILL = 0.88;

/** The usual view gives way if it shows less than this share of the surface that the best one does. */
const POOR_VIEW = 0.3;

/** A cube is seen from the front right and above, a panel head on, and a floor plan from high up. */
function usualDirection([x, y, z]: Vec3): Vec3 {
  const areas: Vec3 = [0.5 * y * z, 0.4 * x * z, x * y];
  return length(areas) > 0 ? [-areas[0], -areas[1], -Math.max(areas[2], 0.3 * areas[1])] : [0, 0, -1];
}

/** The sides that can be seen, as sums of normals that point about the same way, each as long as its area. */
function facings({ each }: Subject): Vec3[] {
  const sums = Array.from({ length: 27 }, (): Vec3 => [0, 0, 0]);
  each((_, normal, area, { material }) => {
    let cell = 13;
    for (let c = 0; c < 3; c++) if (Math.abs(normal[c]) > 0.4 * area) cell += Math.sign(normal[c]) * 3 ** c;
    for (let c = 0; c < 3; c++) {
      sums[cell][c] += normal[c];
      if (material.doubleSided) sums[26 - cell][c] -= normal[c];
    }
  });
  return sums.filter((sum) => length(sum) > 0);
}

function revealingDirection(subject: Subject): Vec3 {
  const size = subtract(subject.max, subject.min);
  const usual = usualDirection(scale(size, 1 / length(size)));
  const sides = facings(subject);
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

/** A camera that shows the scene as large as it fits, from a side that can be seen. It leaves out a sky dome and far strays. */
export function frameScene({ meshes }: Pick<Scene, 'meshes'>, options: FramingOptions): PerspectiveCamera {
  const { aspectRatio, fovY = radians(30) } = options;
  const subject = findSubject(meshes);
  const empty = !(subject.min[0] <= subject.max[0]);
  const { right, up, forward } = lookFrame(options.direction ?? (empty ? [0, 0, -1] : revealingDirection(subject)));
  const camera = { type: 'perspective', direction: forward, up, fovY } as const;
  if (empty) return { ...camera, position: scale(forward, -1) };

  // Each side of the view slides in until it touches the subject. The last plane faces the camera.
  const tangents = [aspectRatio, 1].map((width) => FILL * Math.tan(fovY / 2) * width);
  const planes = [right, up].flatMap((axis, i) =>
    [1, -1].map((side) => addScaled(scale(axis, side), forward, -tangents[i])),
  );
  planes.push(scale(forward, -1));
  const reaches = new Float64Array(planes.length).fill(-Infinity);
  subject.each((p) => {
    for (let i = 0; i < planes.length; i++) {
      const plane = planes[i];
      for (let at = 0; at < 9; at += 3) {
        const reach = plane[0] * p[at] + plane[1] * p[at + 1] + plane[2] * p[at + 2];
        if (reach > reaches[i]) reaches[i] = reach;
      }
    }
  });
  const [x, y] = [0, 2].map((i) => (reaches[i] - reaches[i + 1]) / 2);
  const depth = Math.min(...tangents.map((tangent, i) => -(reaches[2 * i] + reaches[2 * i + 1]) / (2 * tangent)));
  const position = addScaled(addScaled(scale(right, x), up, y), forward, depth);
  // The camera may stand outside a small dome, whose near side is then clipped away.
  return subject.enclosed ? { ...camera, position, near: 0.9 * (-reaches[4] - depth) } : { ...camera, position };
}
