// A function that returns a vector takes an optional destination last, which may be one of its inputs.
// Each writes its own components, because V8 puts a number on the heap to pass it to a call that it has not inlined.

/** Two numbers, such as a texture coordinate. */
export type Vec2 = [number, number];
/** A position, a direction or a linear RGB colour. */
export type Vec3 = [number, number, number];
/** Four numbers, such as a quaternion or a homogeneous position (x, y, z, w). */
export type Vec4 = [number, number, number, number];

/** Any array of numbers that a function only reads: a tuple, a typed array or a gl-matrix vector. */
export type ReadonlyVec = ArrayLike<number>;

/**
 * Any array that a function can write its result to, as `out`. The function returns it, and allocates nothing.
 * It may be one of the inputs. The work is done in 64 bits, so a Float32Array gets a result that is rounded once.
 *
 * @example
 * const sum = new Float32Array(3);
 * add([1, 2, 3], [1, 1, 1], sum) === sum; // true
 */
export interface WritableVec {
  [index: number]: number;
  readonly length: number;
}

/**
 * The type of the `out` that a function was given, or its default. Unlike plain `Out`, it is never inferred from where
 * the result goes, so a new tuple cannot pass for a Float32Array. `NoInfer` would do, but its tuples cannot be spread.
 */
export type Filled<Out> = [Out][Out extends unknown ? 0 : never];

// Defaults for `out`, and scratch vectors, start as NaN. V8 shares a literal of whole numbers until it is written to,
// and a store that has met both such an array and a typed one allocates from then on.

/** The default for an `out` of two numbers. */
export const newVec2 = <Out = Vec2>(): Out => [NaN, NaN] as Out;
/** The default for an `out` of three numbers. */
export const newVec3 = <Out = Vec3>(): Out => [NaN, NaN, NaN] as Out;
/** The default for an `out` of four numbers. */
export const newVec4 = <Out = Vec4>(): Out => [NaN, NaN, NaN, NaN] as Out;

/** The vector (x, y, z). */
export function vec3<Out extends WritableVec = Vec3>(
  x: number,
  y: number,
  z: number,
  out: Out = newVec3(),
): Filled<Out> {
  out[0] = x;
  out[1] = y;
  out[2] = z;
  return out;
}

/**
 * Builds a vector or colour from a function of the channel index.
 *
 * @example
 * const encoded = [0, 0.5, 1];
 * perChannel((c) => srgbToLinear(encoded[c])); // [0, 0.214, 1]
 */
export function perChannel<Out extends WritableVec = Vec3>(value: (channel: number) => number, out?: Out): Filled<Out> {
  return vec3(value(0), value(1), value(2), out);
}

/** The first three numbers of `a`. */
export function copy<Out extends WritableVec = Vec3>(a: ReadonlyVec, out: Out = newVec3()): Filled<Out> {
  for (let i = 0; i < 3; i++) out[i] = a[i];
  return out;
}

/** a + b. */
export function add<Out extends WritableVec = Vec3>(a: ReadonlyVec, b: ReadonlyVec, out: Out = newVec3()): Filled<Out> {
  out[0] = a[0] + b[0];
  out[1] = a[1] + b[1];
  out[2] = a[2] + b[2];
  return out;
}

/** a − b. */
export function subtract<Out extends WritableVec = Vec3>(
  a: ReadonlyVec,
  b: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  out[0] = a[0] - b[0];
  out[1] = a[1] - b[1];
  out[2] = a[2] - b[2];
  return out;
}

/** The product of each pair of components, as colours multiply. */
export function multiply<Out extends WritableVec = Vec3>(
  a: ReadonlyVec,
  b: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  out[0] = a[0] * b[0];
  out[1] = a[1] * b[1];
  out[2] = a[2] * b[2];
  return out;
}

/** a · factor. */
export function scale<Out extends WritableVec = Vec3>(
  a: ReadonlyVec,
  factor: number,
  out: Out = newVec3(),
): Filled<Out> {
  out[0] = a[0] * factor;
  out[1] = a[1] * factor;
  out[2] = a[2] * factor;
  return out;
}

/** a + b · factor. */
export function addScaled<Out extends WritableVec = Vec3>(
  a: ReadonlyVec,
  b: ReadonlyVec,
  factor: number,
  out: Out = newVec3(),
): Filled<Out> {
  out[0] = a[0] + b[0] * factor;
  out[1] = a[1] + b[1] * factor;
  out[2] = a[2] + b[2] * factor;
  return out;
}

/** The dot product. For unit vectors it is the cosine of the angle between them. */
export function dot(a: ReadonlyVec, b: ReadonlyVec): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/**
 * The right-handed cross product.
 *
 * @example
 * cross([1, 0, 0], [0, 1, 0]); // [0, 0, 1]
 */
export function cross<Out extends WritableVec = Vec3>(
  a: ReadonlyVec,
  b: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const x = a[1] * b[2] - a[2] * b[1];
  const y = a[2] * b[0] - a[0] * b[2];
  out[2] = a[0] * b[1] - a[1] * b[0];
  out[1] = y;
  out[0] = x;
  return out;
}

/** The Euclidean length. */
export function length(a: ReadonlyVec): number {
  return Math.sqrt(dot(a, a));
}

/** The Euclidean distance between two positions. */
export function distance(a: ReadonlyVec, b: ReadonlyVec): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

/**
 * The unit vector along `a`. The zero vector stays zero.
 *
 * @example
 * normalize([3, 0, 4]); // [0.6, 0, 0.8]
 */
export function normalize<Out extends WritableVec = Vec3>(a: ReadonlyVec, out: Out = newVec3()): Filled<Out> {
  const x = a[0];
  const y = a[1];
  const z = a[2];
  const size = Math.sqrt(x * x + y * y + z * z);
  const factor = size > 0 ? 1 / size : 0;
  out[0] = x * factor;
  out[1] = y * factor;
  out[2] = z * factor;
  return out;
}

/** The largest of the three components, such as a colour's brightest channel. */
export function maxComponent(a: ReadonlyVec): number {
  return Math.max(a[0], a[1], a[2]);
}

/**
 * Reflects about a unit normal as GLSL and HLSL do: `incident` travels towards the surface, and the result away from it.
 *
 * @example
 * reflect([1, -1, 0], [0, 1, 0]); // [1, 1, 0]
 */
export function reflect<Out extends WritableVec = Vec3>(
  incident: ReadonlyVec,
  normal: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const factor = -2 * dot(normal, incident);
  for (let i = 0; i < 3; i++) out[i] = incident[i] + normal[i] * factor;
  return out;
}

/** The mirror image, about a unit normal, of a direction that points away from the surface: 2(n·l)n − l. */
export function mirrorDirection<Out extends WritableVec = Vec3>(
  lightDir: ReadonlyVec,
  normal: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const factor = 2 * dot(normal, lightDir);
  for (let i = 0; i < 3; i++) out[i] = -(lightDir[i] - normal[i] * factor);
  return out;
}

const sum: Vec3 = [NaN, NaN, NaN];

/**
 * Blinn's half vector between two unit directions. It is zero when they are opposite.
 *
 * @example
 * halfVector([1, 0, 0], [0, 1, 0]); // [0.707, 0.707, 0]
 */
export function halfVector<Out extends WritableVec = Vec3>(
  lightDir: ReadonlyVec,
  viewDir: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  return normalize(add(lightDir, viewDir, sum), out);
}
