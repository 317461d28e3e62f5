// A 3 × 3 and a 4 × 4 matrix are both flat lists of numbers, so one read as the other gives a wrong answer silently.

import type { ReadonlyVec } from './vec3';

/** Makes the compiler tell the two sizes apart. No array has the property, so a plain or typed array passes as either. */
export interface MatrixOrder<Order extends 3 | 4> {
  readonly matrixOrder?: Order;
}

export function wrongMatrix(name: string, value: ReadonlyVec, order: 3 | 4, remedy = ''): RangeError {
  // `refusal` would add a third to a bundle that holds one matrix function.
  const found = value?.length === undefined ? value : `a list of ${value.length}`;
  return new RangeError(
    `${name} is ${found}, but must be a ${order} × ${order} matrix of ${order * order} numbers${remedy}.`,
  );
}

export function checkMat4(name: string, matrix: ReadonlyVec): void {
  if (matrix?.length !== 16) throw wrongMatrix(name, matrix, 4);
}

/** An empty plain array passes too, as it grows to fit. */
export function checkMatrixOut(name: string, out: ReadonlyVec, order: 3 | 4): void {
  if (out.length !== order * order && !(out.length === 0 && Array.isArray(out))) throw wrongMatrix(name, out, order);
}
