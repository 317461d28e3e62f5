import type { Primitive } from '@gltf-transform/core';
import type { Geometry } from '@lambent/math';
import { readFloats } from './accessors';

const TRIANGLES = 4;
const TRIANGLE_STRIP = 5;

export function hasTriangles(primitive: Primitive): boolean {
  return primitive.getMode() >= TRIANGLES;
}

export function triangleList(primitive: Primitive, vertexCount: number): Uint32Array {
  const stored = primitive.getIndices()?.getArray();
  const order = stored ? new Uint32Array(stored) : new Uint32Array(vertexCount).map((_, i) => i);
  if (primitive.getMode() === TRIANGLES) return order.subarray(0, order.length - (order.length % 3));
  const indices = new Uint32Array(Math.max(order.length - 2, 0) * 3);
  for (let i = 0; i < indices.length / 3; i++) {
    const corners = primitive.getMode() === TRIANGLE_STRIP ? [i, i + 1 + (i % 2), i + 2 - (i % 2)] : [i + 1, i + 2, 0];
    for (let corner = 0; corner < 3; corner++) indices[i * 3 + corner] = order[corners[corner]];
  }
  return indices;
}

/** An attribute with the morph targets added in at their weights. */
function readMorphed(
  primitive: Primitive,
  semantic: string,
  size: number,
  weights: readonly number[],
): Float32Array | undefined {
  const base = primitive.getAttribute(semantic);
  if (!base) return undefined;
  const values = readFloats(base, size);
  for (const [index, target] of primitive.listTargets().entries()) {
    const accessor = target.getAttribute(semantic);
    if (!accessor || !weights[index]) continue;
    const deltaSize = accessor.getElementSize();
    for (const [i, delta] of readFloats(accessor).entries()) {
      values[Math.floor(i / deltaSize) * size + (i % deltaSize)] += delta * weights[index];
    }
  }
  return values;
}

/** Exporters write NaN for the normals and tangents of degenerate triangles. A zero makes the renderers fall back. */
function zeroNonFinite(values: Float32Array | undefined): Float32Array | undefined {
  for (let i = 0; values && i < values.length; i++) if (!Number.isFinite(values[i])) values[i] = 0;
  return values;
}

export function readGeometry(primitive: Primitive, morphWeights: readonly number[]): Geometry {
  const read = (semantic: string, size: number): Float32Array | undefined =>
    zeroNonFinite(readMorphed(primitive, semantic, size, morphWeights));
  const positions = readMorphed(primitive, 'POSITION', 3, morphWeights) ?? new Float32Array(0);
  const normals = read('NORMAL', 3);
  const uvs: Float32Array[] = [];
  for (let uv = read('TEXCOORD_0', 2); uv; uv = read(`TEXCOORD_${uvs.length}`, 2)) uvs.push(uv);
  return {
    positions,
    indices: triangleList(primitive, positions.length / 3),
    normals,
    // The specification says to ignore tangents where there are no normals.
    tangents: normals && read('TANGENT', 4),
    uvs,
    colors: read('COLOR_0', 4),
  };
}
