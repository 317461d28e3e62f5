// Skins and morph targets, as glTF defines them.

import { identity, type Mat4, transformDirection, transformPoint } from '../algebra/mat4';
import { normalMatrix, transformNormal } from '../algebra/normal-matrix';
import type { ReadonlyVec } from '../algebra/vec3';
import { checkObject, checkVector, refusal } from './check';
import type { Deformation, Geometry, Rig } from './mesh';

export const MORPHED = ['positions', 'normals', 'tangents'] as const;

/** Throws a RangeError unless a rig's arrays suit its geometry. It returns how many joints the rig needs. */
export function checkRig(name: string, rig: Rig): number {
  const { geometry, influences = [], targets = [] } = checkObject(`${name}: rig`, rig);
  const vertices = geometry.positions.length / 3;
  let needed = 0;
  for (const { joints, weights } of influences) {
    checkVector(`${name}: weights`, weights, 4 * vertices);
    checkVector(`${name}: joints`, joints, 4 * vertices, 0);
    for (let i = 0; i < joints.length; i++) if (weights[i] > 0) needed = Math.max(needed, Math.floor(joints[i]) + 1);
  }
  for (const target of targets) {
    for (const part of MORPHED)
      if (target[part]) checkVector(`${name}: a target's ${part}`, target[part], 3 * vertices);
  }
  return needed;
}

export function checkPose(name: string, { joints = [], weights = [] }: Deformation, neededJoints: number): void {
  if (joints.length < neededJoints)
    throw new RangeError(`${name}: a vertex follows joint ${neededJoints - 1}, but its skin has ${joints.length}.`);
  if (!Array.isArray(weights)) throw refusal(`${name}: weights`, weights, 'a list of numbers');
  for (const joint of joints) checkVector(`${name}: a joint`, joint, 16);
  checkVector(`${name}: weights`, weights, weights.length);
}

function morphed(
  { geometry, targets = [] }: Rig,
  part: (typeof MORPHED)[number],
  weights: ReadonlyVec,
): Float32Array | undefined {
  const values = geometry[part]?.slice();
  const size = part === 'tangents' ? 4 : 3;
  for (const [index, { [part]: offsets }] of targets.entries()) {
    const weight = weights[index];
    for (let i = 0; values && offsets && weight && i < offsets.length; i++)
      values[size * Math.floor(i / 3) + (i % 3)] += weight * offsets[i];
  }
  return values;
}

/** A vertex's joints, mixed by its weights. */
function blend({ influences = [] }: Rig, matrices: readonly Mat4[], vertex: number, sum: Mat4): Mat4 {
  sum.fill(0);
  for (const { joints, weights } of influences) {
    for (let i = 4 * vertex; i < 4 * vertex + 4; i++)
      for (let k = 0; weights[i] > 0 && k < 16; k++) sum[k] += matrices[Math.floor(joints[i])][k] * weights[i];
  }
  // The last entry is the sum of the weights, which quantising leaves a little off 1.
  for (let k = 0; k < 16 && sum[15] > 0; k++) sum[k] /= sum[15];
  return sum[15] > 0 ? sum : identity();
}

/**
 * The geometry of a rig in a pose. It shares the arrays that no pose changes.
 *
 * @example
 * const geometry = { positions: Float32Array.of(1, 0, 0), indices: new Uint32Array(0) };
 * deform({ rig: { geometry, targets: [{ positions: Float32Array.of(0, 4, 0) }] }, weights: [0.5] }).positions; // [1, 2, 0]
 */
export function deform(deformation: Deformation, name = 'deformation'): Geometry {
  const { rig, joints = [], weights = [] } = deformation;
  checkPose(name, deformation, checkRig(name, rig));
  const [positions, normals, tangents] = MORPHED.map((part) => morphed(rig, part, weights)) as [
    Float32Array,
    Float32Array?,
    Float32Array?,
  ];
  const sum = identity();
  for (let vertex = 0; rig.influences?.length && vertex < positions.length / 3; vertex++) {
    const [matrix, at] = [blend(rig, joints, vertex, sum), 3 * vertex];
    positions.set(transformPoint(matrix, positions.subarray(at, at + 3)), at);
    normals?.set(transformNormal(normalMatrix(matrix), normals.subarray(at, at + 3)), at);
    tangents?.set(transformDirection(matrix, tangents.subarray(4 * vertex, 4 * vertex + 3)), 4 * vertex);
  }
  return { ...rig.geometry, positions, normals, tangents };
}
