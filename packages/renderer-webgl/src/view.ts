import { dot, type Frame, type ReadonlyVec, type Vec3 } from '@lambent/math';
import type { Box } from '@lambent/scene/internal';

/** The volume that a camera or a shadow map sees. */
export interface Frustum extends Frame {
  /** The eye. The GPU gets every position measured from here. */
  origin: Vec3;
  orthographic: boolean;
  /** The half sizes are in world units if it is orthographic, and else at a depth of 1. */
  halfWidth: number;
  halfHeight: number;
  near: number;
  far: number;
}

/** A perspective view's near plane: close enough for the scene's objects, as far as 24 bits of depth allow. */
export function nearPlaneFor(far: number, typicalSize: number): number {
  return Math.max(Math.min(far / 2048, typicalSize / 16), far / 65536);
}

/** A frustum, with its projection and the planes to cull against. */
export class View {
  /** It takes positions that are measured from the frustum's origin. */
  readonly clipFromWorld = new Float32Array(16);
  /** Six inward unit normals, each with its offset. */
  private readonly planes = new Float64Array(24);

  constructor(readonly frustum: Frustum) {
    const { right, up, forward, halfWidth, halfHeight, near, far, orthographic } = frustum;
    const depthScale = (orthographic ? 2 : far + near) / (far - near);
    for (let axis = 0; axis < 3; axis++) {
      this.clipFromWorld[4 * axis] = right[axis] / halfWidth;
      this.clipFromWorld[4 * axis + 1] = up[axis] / halfHeight;
      this.clipFromWorld[4 * axis + 2] = forward[axis] * depthScale;
      this.clipFromWorld[4 * axis + 3] = orthographic ? 0 : forward[axis];
    }
    this.clipFromWorld[14] = -(orthographic ? far + near : 2 * far * near) / (far - near);
    this.clipFromWorld[15] = orthographic ? 1 : 0;

    for (let side = 0; side < 4; side++) {
      const half = side < 2 ? halfWidth : halfHeight;
      this.setPlane(side, side < 2 ? right : up, side % 2 ? 1 : -1, orthographic ? 0 : half, orthographic ? half : 0);
    }
    this.setPlane(4, forward, 1, 0, -near);
    this.setPlane(5, forward, -1, 0, far);
  }

  /** The distance of a point, or of a box's centre, along the view. */
  depthOf(point: ReadonlyVec): number {
    return dot(point, this.frustum.forward) - dot(this.frustum.origin, this.frustum.forward);
  }

  /** The test is conservative: it is false only if the box is certainly out of view. */
  intersectsBox(box: Box): boolean {
    const { planes } = this;
    for (let at = 0; at < 24; at += 4) {
      const centre = planes[at] * box[0] + planes[at + 1] * box[1] + planes[at + 2] * box[2] + planes[at + 3];
      const extent =
        Math.abs(planes[at]) * box[3] + Math.abs(planes[at + 1]) * box[4] + Math.abs(planes[at + 2]) * box[5];
      if (centre + extent < 0) return false;
    }
    return true;
  }

  intersectsSphere(centre: ReadonlyVec, radius: number): boolean {
    const { planes } = this;
    for (let at = 0; at < 24; at += 4) {
      if (planes[at] * centre[0] + planes[at + 1] * centre[1] + planes[at + 2] * centre[2] + planes[at + 3] < -radius) {
        return false;
      }
    }
    return true;
  }

  private setPlane(index: number, axis: ReadonlyVec, sign: number, slope: number, offset: number): void {
    const { planes, frustum } = this;
    const unit = 1 / Math.sqrt(1 + slope * slope);
    planes[4 * index + 3] = offset;
    for (let c = 0; c < 3; c++) {
      planes[4 * index + c] = (sign * axis[c] + slope * frustum.forward[c]) * unit;
      planes[4 * index + 3] -= planes[4 * index + c] * frustum.origin[c];
    }
  }
}
