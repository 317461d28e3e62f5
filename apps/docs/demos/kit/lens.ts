import {
  addScaled,
  dot,
  type Frame,
  lookFrame,
  type PerspectiveCamera,
  scale,
  subtract,
  type Vec2,
  type Vec3,
} from '@lambent/math';

/** Goes between the world and a pane, on which places are shares of its width and height, from the top left. */
export class Lens {
  readonly eye: Vec3;
  private readonly frame: Frame;
  /** Half the view's width and height at a depth of 1. */
  readonly extent: Vec2;

  constructor({ position, direction, fovY, aspectRatio = 1 }: PerspectiveCamera) {
    this.eye = position;
    this.frame = lookFrame(direction);
    this.extent = [aspectRatio * Math.tan(fovY / 2), Math.tan(fovY / 2)];
  }

  depthOf(point: Vec3): number {
    return dot(subtract(point, this.eye), this.frame.forward);
  }

  /** It holds only for a point in front of the eye. */
  toPane(point: Vec3): Vec2 {
    const offset = scale(subtract(point, this.eye), 0.5 / this.depthOf(point));
    return [0.5 + dot(offset, this.frame.right) / this.extent[0], 0.5 - dot(offset, this.frame.up) / this.extent[1]];
  }

  toWorld([x, y]: Vec2, depth: number): Vec3 {
    const { right, up, forward } = this.frame;
    const ray = addScaled(addScaled(forward, right, (2 * x - 1) * this.extent[0]), up, (1 - 2 * y) * this.extent[1]);
    return addScaled(this.eye, ray, depth);
  }
}
