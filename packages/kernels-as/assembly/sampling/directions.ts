// Directions in a local frame, whose z is along a normal.

import { addScaled, cross, dot, scale, xOf, yOf, zOf } from '../vector';

/** A unit tangent of a unit normal (Duff et al. 2017). */
// @inline
export function tangentOf(n: v128): v128 {
  const sign = copysign<f32>(1, zOf(n));
  const a: f32 = -1 / (sign + zOf(n));
  return f32x4(1 + sign * xOf(n) * xOf(n) * a, sign * xOf(n) * yOf(n) * a, -sign * xOf(n), 0);
}

/** sin 2πt for t in [−½, ½], to 1e-5. */
// @inline
function sineOfTurn(t: f32): f32 {
  const x = copysign<f32>(0.25 - abs<f32>(0.25 - abs<f32>(t)), t) * 6.2831853;
  const s = x * x;
  return x * (1 + s * (-0.16666657 + s * (0.00833302 + s * (-0.00019807 + s * 0.0000026))));
}

/** The unit direction whose z is `cosine`, at a share of a turn about z. */
// @inline
export function sphericalDirection(cosine: f32, turn: f32): v128 {
  const radius = sqrt<f32>(max<f32>(1 - cosine * cosine, 0));
  const t = turn - 0.5;
  return f32x4(radius * sineOfTurn(0.25 - abs<f32>(t)), radius * sineOfTurn(t), cosine, 0);
}

/** Takes a direction from the local frame of a unit normal to the normal's own space. */
// @inline
export function fromLocal(normal: v128, local: v128): v128 {
  const tangent = tangentOf(normal);
  return addScaled(addScaled(scale(normal, zOf(local)), tangent, xOf(local)), cross(normal, tangent), yOf(local));
}

/** A smooth normal can send a ray into its own triangle. It is mirrored back out, which loses no light. */
// @inline
export function aboveFace(direction: v128, faceNormal: v128): v128 {
  return addScaled(direction, faceNormal, -2 * min<f32>(dot(direction, faceNormal), 0));
}

/** Draws a direction from the lobe that prefiltering uses: GGX with the view along the mirror direction. */
export function samplePrefilterLobe(mirrored: v128, roughness: f32, u: f32, v: f32): v128 {
  const alphaSq = roughness * roughness * roughness * roughness;
  const halfCosineSq: f32 = (1 - u) / (1 + (alphaSq - 1) * u);
  return fromLocal(mirrored, sphericalDirection(abs<f32>(halfCosineSq * 2 - 1), v));
}
