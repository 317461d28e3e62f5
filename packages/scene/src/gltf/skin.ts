import type { Primitive } from '@gltf-transform/core';
import {
  type Geometry,
  identity,
  invert,
  type Mat4,
  multiplyMatrices,
  normalMatrix,
  transformDirection,
  transformNormal,
  transformPoint,
} from '@lambent/math';
import { InputError } from '../errors';
import { readFloats } from './accessors';

/** Each vertex's matrix: its joints' matrices, mixed by its weights. */
function vertexMatrices(primitive: Primitive, joints: readonly Mat4[]): (vertex: number) => Mat4 {
  const sets: { indices: Float32Array; weights: Float32Array }[] = [];
  for (let set = 0; ; set++) {
    const [indices, weights] = [primitive.getAttribute(`JOINTS_${set}`), primitive.getAttribute(`WEIGHTS_${set}`)];
    if (!indices || !weights) break;
    sets.push({ indices: readFloats(indices, 4), weights: readFloats(weights, 4) });
  }
  return (vertex) => {
    const sum: Mat4 = new Array(16).fill(0);
    for (const { indices, weights } of sets) {
      for (let i = vertex * 4; i < vertex * 4 + 4; i++) {
        if (!(weights[i] > 0)) continue;
        const joint = joints[indices[i]];
        if (!joint) throw new InputError(`a vertex follows joint ${indices[i]}, but its skin has ${joints.length}.`);
        for (let k = 0; k < 16; k++) sum[k] += joint[k] * weights[i];
      }
    }
    // The last entry is the sum of the weights, which quantising leaves a little off 1.
    return sum[15] > 0 ? sum.map((value) => value / sum[15]) : identity();
  };
}

/**
 * Poses a geometry in place. `joints` are world-from-bind matrices. The result is relative to the first of
 * them, which is returned as the mesh's matrix: that keeps precision far from the origin, and mirroring.
 */
export function applySkin(geometry: Geometry, primitive: Primitive, joints: readonly Mat4[]): Mat4 {
  const fromWorld = joints[0] && invert(joints[0]);
  const matrixOf = vertexMatrices(
    primitive,
    fromWorld ? joints.map((joint) => multiplyMatrices(fromWorld, joint)) : joints,
  );
  const { positions, normals, tangents } = geometry;
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const matrix = matrixOf(vertex);
    const at = vertex * 3;
    positions.set(transformPoint(matrix, positions.subarray(at, at + 3)), at);
    normals?.set(transformNormal(normalMatrix(matrix), normals.subarray(at, at + 3)), at);
    tangents?.set(transformDirection(matrix, tangents.subarray(vertex * 4, vertex * 4 + 3)), vertex * 4);
  }
  return fromWorld ? joints[0] : identity();
}
