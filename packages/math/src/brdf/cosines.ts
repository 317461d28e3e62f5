import type { ReadonlyVec } from '../algebra/vec3';

/**
 * Cosines between the normal N, the directions L to the light and V to the eye, and their half vector H. As in Unity's
 * shaders, `NoV` is a magnitude and the others are clamped to [0, 1].
 */
export interface Cosines {
  NoL: number;
  NoV: number;
  NoH: number;
  LoH: number;
}

const cosines: Cosines = { NoL: 0, NoV: 0, NoH: 0, LoH: 0 };

/**
 * All that an isotropic BRDF needs of three unit directions. The result is valid until the next call.
 * H is (l + v) / |l + v|, with `minLengthSq` as a floor on |l + v|². Without one, it is zero where l and v are opposite.
 */
export function measureCosines(n: ReadonlyVec, l: ReadonlyVec, v: ReadonlyVec, minLengthSq = 0): Readonly<Cosines> {
  let hx = l[0] + v[0];
  let hy = l[1] + v[1];
  let hz = l[2] + v[2];
  const size = Math.sqrt(Math.max(hx * hx + hy * hy + hz * hz, minLengthSq));
  const factor = size > 0 ? 1 / size : 0;
  hx *= factor;
  hy *= factor;
  hz *= factor;
  cosines.NoL = Math.min(Math.max(n[0] * l[0] + n[1] * l[1] + n[2] * l[2], 0), 1);
  cosines.NoV = Math.abs(n[0] * v[0] + n[1] * v[1] + n[2] * v[2]);
  cosines.NoH = Math.min(Math.max(n[0] * hx + n[1] * hy + n[2] * hz, 0), 1);
  cosines.LoH = Math.min(Math.max(l[0] * hx + l[1] * hy + l[2] * hz, 0), 1);
  return cosines;
}
