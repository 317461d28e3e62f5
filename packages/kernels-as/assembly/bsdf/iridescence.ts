// The Fresnel reflectance of a thin film. Math's `fresnelIridescence` documents it.

import {
  FILM_AREA,
  FILM_DECAY,
  FILM_FREQUENCY,
  XYZ_TO_REC709_X,
  XYZ_TO_REC709_Y,
  XYZ_TO_REC709_Z,
} from '../../build/shared';
import {
  add,
  cosineOfTurn,
  div,
  exp2,
  mad,
  mix,
  mul,
  oneMinus,
  saturate,
  schlickWeight,
  splat,
  square,
  sub,
} from '../lanes';
import { scale, transform, wOf } from '../vector';

// @inline
export function reflectanceFromIor(ior: v128, outsideIor: v128): v128 {
  return square(div(sub(ior, outsideIor), add(ior, outsideIor)));
}

/** What the eye's X, Y and Z make of the fringes of two waves, whose paths differ by this many micrometres. */
// @inline
function sensitivity(pathDifference: f32): v128 {
  const fringes = cosineOfTurn(scale(FILM_FREQUENCY, pathDifference / (2 * Mathf.PI)));
  const terms = mul(mul(FILM_AREA, fringes), exp2(scale(FILM_DECAY, -Mathf.LOG2E * pathDifference * pathDifference)));
  return add(terms, f32x4(wOf(terms), 0, 0, 0));
}

// @inline
function toRec709(xyz: v128): v128 {
  return transform(XYZ_TO_REC709_X, XYZ_TO_REC709_Y, XYZ_TO_REC709_Z, xyz);
}

export function fresnelIridescence(baseF0: v128, filmIor: f32, thickness: f32, cosine: f32): v128 {
  const one = splat(1);
  const film = splat(filmIor);
  const cosineInFilm = sqrt<f32>(max<f32>(1 - (1 - cosine * cosine) / (filmIor * filmIor), 0));
  const top = mix(reflectanceFromIor(film, one), one, schlickWeight(splat(cosine)));
  const root = f32x4.sqrt(f32x4.pmin(add(baseF0, splat(0.0001)), splat(0.9999)));
  const baseIor = div(add(one, root), oneMinus(root));
  const bottom = mix(reflectanceFromIor(baseIor, film), one, schlickWeight(splat(cosineInFilm)));
  const both = f32x4.pmin(f32x4.pmax(mul(top, bottom), splat(1e-5)), splat(0.9999));
  const emerging = div(mul(square(oneMinus(top)), bottom), oneMinus(both));
  const sign = v128.bitselect(one, splat(-1), f32x4.lt(baseIor, film));
  const pathDifference: f32 = 2e-3 * filmIor * thickness * cosineInFilm;
  const first = mul(f32x4.sqrt(both), toRec709(mul(sign, sensitivity(pathDifference))));
  const orders = mad(both, toRec709(sensitivity(2 * pathDifference)), first);
  return saturate(mad(scale(sub(emerging, oneMinus(top)), 2), orders, add(top, emerging)));
}
