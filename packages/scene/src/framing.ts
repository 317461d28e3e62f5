import {
  addScaled,
  length,
  lookFrame,
  type PerspectiveCamera,
  radians,
  scale,
  subtract,
  type Vec3,
} from '@lambent/math';
import { boundsOf, extentAlong } from './bounds';
import type { Scene } from './scene';

export interface FramingOptions {
  /** The picture's width over its height. */
  aspectRatio: number;
  /** The way to look. By default it is from the front, turned towards the scene's broadest side. */
  direction?: Vec3;
  fovY?: number;
}

/** The share of the picture's width or height that the scene fills. */
const FILL = 0.88;

/** A cube is seen from the front right and above, a panel head on, and a floor plan from high up. */
function revealingDirection([x, y, z]: Vec3): Vec3 {
  const areas: Vec3 = [0.5 * y * z, 0.4 * x * z, x * y];
  return length(areas) > 0 ? [-areas[0], -areas[1], -Math.max(areas[2], 0.3 * areas[1])] : [0, 0, -1];
}

/** A camera that shows the whole scene, as large as it fits. */
export function frameScene({ meshes }: Pick<Scene, 'meshes'>, options: FramingOptions): PerspectiveCamera {
  const { aspectRatio, fovY = radians(30) } = options;
  const bounds = boundsOf(meshes);
  const size = subtract(bounds.max, bounds.min);
  const { right, up, forward } = lookFrame(
    options.direction ?? revealingDirection(scale(size, 1 / (length(size) || 1))),
  );
  const camera = { type: 'perspective', direction: forward, up, fovY } as const;
  if (length(size) === 0) return { ...camera, position: addScaled(bounds.min, forward, -1) };

  /** Slides two opposite sides of the view in until both touch the scene, and returns where they meet. */
  const fit = (axis: Vec3, tangent: number): { across: number; depth: number } => {
    const upper = extentAlong(meshes, addScaled(axis, forward, -tangent))[1];
    const lower = extentAlong(meshes, addScaled(axis, forward, tangent))[0];
    return { across: (upper + lower) / 2, depth: (lower - upper) / (2 * tangent) };
  };
  const vertical = fit(up, FILL * Math.tan(fovY / 2));
  const horizontal = fit(right, FILL * Math.tan(fovY / 2) * aspectRatio);
  const depth = Math.min(vertical.depth, horizontal.depth);
  return {
    ...camera,
    position: addScaled(addScaled(scale(right, horizontal.across), up, vertical.across), forward, depth),
  };
}
