// The texel nearest to a point of a triangle. It is enough for judging a scene, though not for drawing one.

import type { Geometry, ReadonlyVec, Texture, WrapMode } from '@lambent/math';
import { wrapIndex } from '@lambent/math/internal';

/** A triangle of a geometry, and the weight of each of its corners. */
export interface TrianglePoint {
  geometry: Geometry;
  triangle: number;
  weights: ReadonlyVec;
}

const NO_TRANSFORM = [1, 0, 0, 1, 0, 0];

/** Interpolates u at a point or, with `axis` 1, v. A UV set that the geometry lacks is all zeros. */
export function uvAt(
  { geometry, triangle, weights }: TrianglePoint,
  uvs: Float32Array | undefined,
  axis: number,
): number {
  let sum = 0;
  for (let i = 0; uvs && i < 3; i++) sum += weights[i] * uvs[2 * geometry.indices[3 * triangle + i] + axis];
  return sum;
}

export function nearestTexel(coordinate: number, size: number, wrap: WrapMode = 'repeat'): number {
  return wrapIndex(Math.floor(coordinate * size), size, wrap);
}

/** A channel of the nearest texel as it is stored, from 0 to 1. With no texture it is 1. */
export function texelAt(point: TrianglePoint, texture: Texture | undefined, channel: number): number {
  if (!texture) return 1;
  const { image, uvSet = 0, transform: t = NO_TRANSFORM } = texture;
  const u = uvAt(point, point.geometry.uvs?.[uvSet], 0);
  const v = uvAt(point, point.geometry.uvs?.[uvSet], 1);
  const x = nearestTexel(t[0] * u + t[2] * v + t[4], image.width, texture.wrapU);
  const y = nearestTexel(t[1] * u + t[3] * v + t[5], image.height, texture.wrapV);
  return image.data[4 * (y * image.width + x) + channel] / 255;
}
