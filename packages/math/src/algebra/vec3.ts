// A function that returns a vector takes an optional destination last, which may be one of its inputs.

export type Vec2 = [number, number];
export type Vec3 = [number, number, number];
export type Vec4 = [number, number, number, number];

/** Any array of numbers that a function only reads: a tuple, a typed array or a gl-matrix vector. */
export type ReadonlyVec = ArrayLike<number>;

export function vec3(x: number, y: number, z: number, out?: Vec3): Vec3 {
  if (!out) return [x, y, z];
  out[0] = x;
  out[1] = y;
  out[2] = z;
  return out;
}

/** Builds a vector or colour from a function of the channel index. */
export function perChannel(value: (channel: number) => number, out?: Vec3): Vec3 {
  return vec3(value(0), value(1), value(2), out);
}

export function add(a: ReadonlyVec, b: ReadonlyVec, out?: Vec3): Vec3 {
  return vec3(a[0] + b[0], a[1] + b[1], a[2] + b[2], out);
}

export function subtract(a: ReadonlyVec, b: ReadonlyVec, out?: Vec3): Vec3 {
  return vec3(a[0] - b[0], a[1] - b[1], a[2] - b[2], out);
}

/** The product of each pair of components, as colours multiply. */
export function multiply(a: ReadonlyVec, b: ReadonlyVec, out?: Vec3): Vec3 {
  return vec3(a[0] * b[0], a[1] * b[1], a[2] * b[2], out);
}

export function scale(a: ReadonlyVec, factor: number, out?: Vec3): Vec3 {
  return vec3(a[0] * factor, a[1] * factor, a[2] * factor, out);
}

/** a + b · factor. */
export function addScaled(a: ReadonlyVec, b: ReadonlyVec, factor: number, out?: Vec3): Vec3 {
  return vec3(a[0] + b[0] * factor, a[1] + b[1] * factor, a[2] + b[2] * factor, out);
}

export function dot(a: ReadonlyVec, b: ReadonlyVec): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

export function cross(a: ReadonlyVec, b: ReadonlyVec, out?: Vec3): Vec3 {
  return vec3(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0], out);
}

export function length(a: ReadonlyVec): number {
  return Math.sqrt(dot(a, a));
}

export function distance(a: ReadonlyVec, b: ReadonlyVec): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

/** The unit vector along `a`. The zero vector stays zero. */
export function normalize(a: ReadonlyVec, out?: Vec3): Vec3 {
  const size = length(a);
  return scale(a, size > 0 ? 1 / size : 0, out);
}

export function maxComponent(a: ReadonlyVec): number {
  return Math.max(a[0], a[1], a[2]);
}

export function minComponent(a: ReadonlyVec): number {
  return Math.min(a[0], a[1], a[2]);
}

/** As in GLSL and HLSL: `incident` travels towards the surface, and the result away from it. */
export function reflect(incident: ReadonlyVec, normal: ReadonlyVec, out?: Vec3): Vec3 {
  return addScaled(incident, normal, -2 * dot(normal, incident), out);
}

/** The mirror image of a direction that points away from the surface: 2(n·l)n − l. */
export function mirrorDirection(lightDir: ReadonlyVec, normal: ReadonlyVec, out?: Vec3): Vec3 {
  const reflected = reflect(lightDir, normal, out);
  return scale(reflected, -1, reflected);
}

/** Blinn's half vector between two unit directions. It is zero when they are opposite. */
export function halfVector(lightDir: ReadonlyVec, viewDir: ReadonlyVec, out?: Vec3): Vec3 {
  const sum = add(lightDir, viewDir, out);
  return normalize(sum, sum);
}
