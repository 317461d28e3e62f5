import { add, dot, type Mesh, scale, subtract } from '@lambent/math';
import { forEachFace } from '../geometry/triangles';
import { findSubject } from './subject';

/** A model is rooms if its faces enclose, inside out, this share of its box. */
const INWARD_SHARE = 0.2;

/** Walls are few and large, and a small sample would miss them. */
const MAX_FACES = 200_000;

/** Whether a model is mostly single-sided walls that face inwards, which a camera outside sees through. */
export function isInsideOut(all: readonly Mesh[]): boolean {
  const { meshes, bounds } = findSubject(all);
  const middle = scale(add(bounds.min, bounds.max), 0.5);
  const [width, height, depth] = subtract(bounds.max, bounds.min);
  let volume = 0;
  forEachFace(meshes, MAX_FACES, (corners, normal, _, { material }) => {
    if (!material.doubleSided) volume += dot(subtract(corners, middle), normal) / 3;
  });
  return volume < -INWARD_SHARE * width * height * depth && width * height * depth > 0;
}
