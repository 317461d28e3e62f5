// Checks on plain data from callers. Each error names the field, the value and what is allowed.

import type { ReadonlyVec } from '../algebra/vec3';

/** The largest finite 32-bit float. Anything above it would reach the kernels and the GPU as Infinity. */
const FLOAT32_MAX = 3.4028234e38;

export function checkNumber(name: string, value: number, min = -FLOAT32_MAX, max = FLOAT32_MAX): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  const lower = min > -FLOAT32_MAX ? ` of at least ${min}` : '';
  const allowed = max < FLOAT32_MAX ? `a number from ${min} to ${max}` : `a finite number${lower}`;
  throw new RangeError(`${name} is ${value}, but must be ${allowed}.`);
}

export function checkPositive(name: string, value: number): number {
  if (checkNumber(name, value) > 0) return value;
  throw new RangeError(`${name} is ${value}, but must be above 0.`);
}

export function checkInteger(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw new RangeError(`${name} is ${value}, but must be a whole number from ${min} to ${max}.`);
}

export function checkVector<T extends ReadonlyVec>(name: string, value: T, size: number, min?: number): T {
  if (value?.length !== size) throw new RangeError(`${name} must have ${size} numbers.`);
  for (let i = 0; i < size; i++) {
    if (!(value[i] >= (min ?? -FLOAT32_MAX) && value[i] <= FLOAT32_MAX)) checkNumber(`${name}[${i}]`, value[i], min);
  }
  return value;
}

export function checkDirection<T extends ReadonlyVec>(name: string, value: T): T {
  checkVector(name, value, 3);
  if (value[0] === 0 && value[1] === 0 && value[2] === 0) throw new RangeError(`${name} must not be zero.`);
  return value;
}

export function checkChoice<T extends string>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw new RangeError(`${name} is "${value}", but must be one of ${choices.join(', ')}.`);
}

/** How messages refer to a thing that may have a name. */
export function label(kind: string, name: string | undefined): string {
  return name ? `${kind} "${name}"` : kind;
}
