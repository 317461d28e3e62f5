// out.test.ts compiles this file. It must have no errors but those that it expects.

import {
  add,
  identity,
  type Mat3,
  multiplyMatrices,
  normalMatrix,
  type SurfacePoint,
  shadeLight,
  transformNormal,
  transformPoint,
  type Vec3,
} from '../../src/index';

declare const surface: SurfacePoint;
/** gl-matrix's `vec3`. */
declare const glVector: [number, number, number] | Float32Array;
declare const plain: number[];
const up = [0, 1, 0] as const;

export const tuple: Vec3 = [...add(up, up)];
export const floats: Float32Array = shadeLight('urp', surface, { type: 'point' }, 1, new Float32Array(3));
export const doubles: Float64Array = normalMatrix(plain, new Float64Array(9));
export const either: typeof glVector = transformNormal(plain, glVector, glVector);
export const list: number[] = multiplyMatrices(new Float32Array(16), plain, plain);

// @ts-expect-error With no out, the result is a tuple.
export const notFloats: Float32Array = add(up, up);
// @ts-expect-error With an out, the result is not a tuple.
export const notTuple: Vec3 = add(up, up, new Float32Array(3));
// @ts-expect-error Normals take a 3 × 3 matrix.
transformNormal(identity(), up);
// @ts-expect-error Points take a 4 × 4 matrix.
transformPoint(normalMatrix(identity()), up);
// @ts-expect-error A 4 × 4 matrix cannot hold a 3 × 3 one.
normalMatrix(identity(), identity());
// @ts-expect-error The two are different types.
export const small: Mat3 = identity();
