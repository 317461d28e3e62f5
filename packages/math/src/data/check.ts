// Checks on plain data from callers. Each error names the field, the value and what is allowed.

import type { ReadonlyVec } from '../algebra/vec3';

/** The largest finite 32-bit float. Anything above it would reach the kernels and the GPU as Infinity. */
const FLOAT32_MAX = 3.4028234e38;

/** How messages show a value of any kind. */
function describe(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (Object(value) !== value) return String(value);
  const kind = (value as object).constructor?.name || 'Object';
  const size = Array.isArray(value) || ArrayBuffer.isView(value) ? ` of ${(value as unknown[]).length}` : '';
  return `${/^([AEIO]|HTML)/.test(kind) ? 'an' : 'a'} ${kind}${size}`;
}

/** The error for a value that is not what it must be. */
export function refusal(name: string, value: unknown, allowed: string): RangeError {
  const remedy = value instanceof Promise ? ' Await it first.' : '';
  return new RangeError(`${name} is ${describe(value)}, but must be ${allowed}.${remedy}`);
}

/**
 * A refusal of a field, with what holds the field put before its name. Checks that run for every shaded point name
 * their fields with constants and add the rest here, because joining names beforehand would allocate.
 */
export function within(prefix: string, error: unknown): unknown {
  return error instanceof RangeError ? new RangeError(prefix + error.message) : error;
}

function outOfRange(name: string, value: number, min: number, max: number): RangeError {
  const lower = min > -FLOAT32_MAX ? ` of at least ${min}` : '';
  return refusal(name, value, max !== FLOAT32_MAX ? `a number from ${min} to ${max}` : `a finite number${lower}`);
}

export function checkNumber(name: string, value: number, min = -FLOAT32_MAX, max = FLOAT32_MAX): number {
  if (typeof value === 'number' && value >= min && value <= max) return value;
  throw outOfRange(name, value, min, max);
}

export function checkPositive(name: string, value: number): number {
  if (checkNumber(name, value) > 0) return value;
  throw refusal(name, value, 'above 0');
}

export function checkInteger(name: string, value: number, min: number, max: number): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  throw refusal(name, value, `a whole number from ${min} to ${max}`);
}

/** 32 bits, with or without a sign, as JavaScript's operators and Unity's files give them. */
export function checkMask(name: string, value: number): number {
  return checkInteger(name, value, -(2 ** 31), 2 ** 32 - 1) | 0;
}

/** Checks only the length, for an array too large to read through. */
export function checkLength(name: string, value: ReadonlyVec, size: number): void {
  if (value?.length !== size) throw new RangeError(`${name} must have ${size} numbers, but is ${describe(value)}.`);
}

export function checkVector<T extends ReadonlyVec>(
  name: string,
  value: T,
  size: number,
  min = -FLOAT32_MAX,
  max = FLOAT32_MAX,
): T {
  checkLength(name, value, size);
  for (let i = 0; i < size; i++) {
    if (!(value[i] >= min && value[i] <= max)) checkNumber(`${name}[${i}]`, value[i], min, max);
  }
  return value;
}

export function checkDirection<T extends ReadonlyVec>(name: string, value: T): T {
  checkVector(name, value, 3);
  if (value[0] === 0 && value[1] === 0 && value[2] === 0) throw new RangeError(`${name} must not be zero.`);
  return value;
}

/** The error for a name that is not one of the choices. A `switch` on the name throws it at no cost to its cases. */
export function unknownChoice(name: string, value: unknown, choices: readonly string[]): RangeError {
  return refusal(name, value, `one of ${choices.join(', ')}`);
}

export function checkChoice<T extends string>(name: string, value: T, choices: readonly T[]): T {
  if (choices.includes(value)) return value;
  throw unknownChoice(name, value, choices);
}

/** Whether a value can hold named fields. A list cannot, nor can a promise that was not awaited. */
export function isObject(value: unknown): boolean {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Promise);
}

export function checkObject<T extends object>(name: string, value: T): T {
  if (isObject(value)) return value;
  throw refusal(name, value, 'an object');
}

/** Refuses an option that is not `known`. `what` names the function that takes the options. */
export function checkOptionNames(what: string, options: object, known: readonly string[]): void {
  for (const name of Object.keys(checkObject(`${what}: options`, options))) {
    checkChoice(`${what}: an option`, name, known);
  }
}

/** What stands before and after the index. A scene has no list of materials, so one goes by its mesh's. */
const PLACES = {
  light: ['lights[', ']'],
  camera: ['cameras[', ']'],
  mesh: ['meshes[', ']'],
  material: ['meshes[', '].material'],
};

/** How messages refer to a part of a scene: by its name or, if it has none, by its place. */
export function label(kind: keyof typeof PLACES, name: string | undefined, index?: number): string {
  if (name) return `${kind} "${name}"`;
  return index === undefined ? kind : PLACES[kind].join(String(index));
}
