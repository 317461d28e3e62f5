import { identity, invert, type Mat4, multiplyMatrices } from '@lambent/math';
import type { Skin } from './types';

/** A skin's `matrix` as its joints now stand, and for each joint the matrix from the bind pose to that space. */
export function poseSkin({ joints: nodes, inverseBinds }: Omit<Skin, 'matrix'>): { matrix: Mat4; joints: Mat4[] } {
  const joints = nodes.map(({ matrix }, i) => multiplyMatrices(matrix, inverseBinds[i]));
  const fromWorld = joints[0] && invert(joints[0]);
  if (!fromWorld) return { matrix: identity(), joints };
  return { matrix: joints[0], joints: joints.map((joint) => multiplyMatrices(fromWorld, joint)) };
}
