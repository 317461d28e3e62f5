import type { Node, Primitive, Skin } from '@gltf-transform/core';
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
import { InputError } from '../../io/errors';
import { readFloats } from './accessors';

/** A skin's pose, relative to its first joint: that keeps precision far from the origin, and mirroring. */
export interface Skeleton {
  /** The matrix from model space to world space, for the meshes that it poses. */
  matrix: Mat4;
  /** For each joint, the matrix from the bind pose to model space. */
  joints: Mat4[];
}

export function readSkeleton(skin: Skin, world: Map<Node, Mat4>): Skeleton {
  const accessor = skin.getInverseBindMatrices();
  const inverseBinds = accessor && readFloats(accessor);
  const joints = skin
    .listJoints()
    .map((joint, i) =>
      multiplyMatrices(world.get(joint) as Mat4, inverseBinds?.subarray(i * 16, i * 16 + 16) ?? identity()),
    );
  const fromWorld = joints[0] && invert(joints[0]);
  if (!fromWorld) return { matrix: identity(), joints };
  return { matrix: joints[0], joints: joints.map((joint) => multiplyMatrices(fromWorld, joint)) };
}

/** Each vertex's matrix: its joints' matrices, mixed by its weights. */
function vertexMatrices(
  primitive: Primitive,
  joints: readonly Mat4[],
  vertices?: Uint32Array,
): (vertex: number) => Mat4 {
  const sets: { indices: Float32Array; weights: Float32Array }[] = [];
  for (let set = 0; ; set++) {
    const [indices, weights] = [primitive.getAttribute(`JOINTS_${set}`), primitive.getAttribute(`WEIGHTS_${set}`)];
    if (!indices || !weights) break;
    sets.push({ indices: readFloats(indices, 4, vertices), weights: readFloats(weights, 4, vertices) });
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

/** Poses a geometry in place. `vertices` is from `readGeometry`. */
export function applySkin(
  geometry: Geometry,
  primitive: Primitive,
  vertices: Uint32Array | undefined,
  { joints }: Skeleton,
): void {
  const matrixOf = vertexMatrices(primitive, joints, vertices);
  const { positions, normals, tangents } = geometry;
  for (let vertex = 0; vertex < positions.length / 3; vertex++) {
    const matrix = matrixOf(vertex);
    const at = vertex * 3;
    positions.set(transformPoint(matrix, positions.subarray(at, at + 3)), at);
    normals?.set(transformNormal(normalMatrix(matrix), normals.subarray(at, at + 3)), at);
    tangents?.set(transformDirection(matrix, tangents.subarray(vertex * 4, vertex * 4 + 3)), vertex * 4);
  }
}
