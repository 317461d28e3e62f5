/** `x`, limited to [min, max]. */
export function clamp(x: number, min: number, max: number): number {
  return Math.min(Math.max(x, min), max);
}

/** Clamps to [0, 1]. */
export function saturate(x: number): number {
  return Math.min(Math.max(x, 0), 1);
}

/** Linear interpolation: `a` at t = 0 and `b` at t = 1. It extrapolates beyond them. */
export function mix(a: number, b: number, t: number): number {
  return a + (b - a) * t;
}

/** Converts degrees to radians, which every angle in the library is in unless it mirrors Unity's inspector. */
export function radians(angleInDegrees: number): number {
  return (angleInDegrees * Math.PI) / 180;
}

/** Converts radians to degrees. */
export function degrees(angleInRadians: number): number {
  return (angleInRadians * 180) / Math.PI;
}
