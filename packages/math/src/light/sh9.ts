// Spherical harmonics up to band 2, as Unity uses them: the nine coefficients are already convolved
// with the cosine lobe, and evaluate to irradiance over π.

import {
  copy,
  type Filled,
  newVec3,
  newVec4,
  type ReadonlyVec,
  type Vec3,
  type Vec4,
  type WritableVec,
} from '../algebra/vec3';
import { spiralDirection } from '../sampling';

/**
 * Diffuse light as spherical harmonics: the RGB coefficients of the polynomials 1, y, z, x, xy, yz, 3z² − 1, xz and
 * x² − y², already convolved with the cosine lobe. For `out`, pass the result of an earlier call.
 */
export type SH9 = Vec3[];

/** The seven vectors that Unity gives to shaders as `unity_SHAr` to `unity_SHC`. */
export type PackedSH9 = Record<'SHAr' | 'SHAg' | 'SHAb' | 'SHBr' | 'SHBg' | 'SHBb' | 'SHC', Vec4>;

/** π times each basis function's squared normalisation, times its band's cosine-lobe weight (1, ⅔, ¼). */
const PROJECTION_WEIGHTS = [0.25, 0.5, 0.5, 0.5, 0.9375, 0.9375, 0.078125, 0.9375, 0.234375];

const BLACK: Readonly<Vec3> = [0, 0, 0];

export const newSH9 = (): SH9 => PROJECTION_WEIGHTS.map(() => newVec3());

const values = [1, NaN, NaN, NaN, NaN, NaN, NaN, NaN, NaN];
const direction: Vec3 = [NaN, NaN, NaN];
const color: Vec3 = [NaN, NaN, NaN];

/** A call of `projectSH9` takes this while it runs, so that one from its callback makes another. */
let spare: { sum: SH9; direction: Vec3 } | undefined;

/** The nine polynomials at a unit direction. The result is valid until the next call. */
function polynomials(at: ReadonlyVec): readonly number[] {
  const x = at[0];
  const y = at[1];
  const z = at[2];
  values[1] = y;
  values[2] = z;
  values[3] = x;
  values[4] = x * y;
  values[5] = y * z;
  values[6] = 3 * z * z - 1;
  values[7] = x * z;
  values[8] = x * x - y * y;
  return values;
}

/** The coefficients of a uniform radiance, black by default. */
export function uniformSH9(radiance: ReadonlyVec = BLACK, out: SH9 = newSH9()): SH9 {
  for (let i = 0; i < 9; i++) copy(i === 0 ? radiance : BLACK, out[i]);
  return out;
}

/**
 * Adds a directional light to `sh`, and returns `sh`. `lightDir` is the unit direction towards it, and `lightColor`
 * is Unity's C, irradiance over π. Facing the light it evaluates to 17/16 C.
 *
 * @example
 * const sh = addLightToSH9(uniformSH9(), [0, 1, 0], [16, 16, 16]);
 * evaluateSH9(sh, [0, 1, 0]); // [17, 17, 17]
 */
export function addLightToSH9(sh: SH9, lightDir: ReadonlyVec, lightColor: ReadonlyVec): SH9 {
  const basis = polynomials(lightDir);
  for (let i = 0; i < 9; i++) {
    const weight = PROJECTION_WEIGHTS[i] * basis[i];
    for (let c = 0; c < 3; c++) sh[i][c] += lightColor[c] * weight;
  }
  return sh;
}

/**
 * Projects radiance, given for each unit direction, from evenly spread samples on a Fibonacci spiral. With `out`,
 * every call of `radiance` gets the same array, so copy a direction to keep it.
 *
 * @example
 * const sky = projectSH9((direction) => (direction[1] > 0 ? [1, 1, 1] : [0, 0, 0]));
 * evaluateSH9(sky, [1, 0, 0]); // [0.5, 0.5, 0.5]
 */
export function projectSH9(radiance: (direction: Vec3) => ReadonlyVec, samples = 16384, out?: SH9): SH9 {
  const scratch = spare ?? { sum: newSH9(), direction: newVec3() };
  spare = undefined;
  uniformSH9(BLACK, scratch.sum);
  for (let i = 0; i < samples; i++) {
    const towards = spiralDirection(i, samples, out && scratch.direction);
    const value = radiance(towards);
    // A sample covers 4π / samples steradians, and C is irradiance over π.
    for (let c = 0; c < 3; c++) color[c] = (4 * value[c]) / samples;
    addLightToSH9(scratch.sum, towards, color);
  }
  spare = scratch;
  const sh = out ?? newSH9();
  for (let i = 0; i < 9; i++) copy(scratch.sum[i], sh[i]);
  return sh;
}

/**
 * Irradiance over π for a unit normal. It is not clamped, and rings below 0 opposite a strong light.
 *
 * @example
 * evaluateSH9(uniformSH9([1, 2, 3]), [0, 0, 1]); // [1, 2, 3]
 */
export function evaluateSH9<Out extends WritableVec = Vec3>(
  sh: SH9,
  normal: ReadonlyVec,
  out: Out = newVec3(),
): Filled<Out> {
  const basis = polynomials(normal);
  for (let c = 0; c < 3; c++) {
    let sum = 0;
    for (let i = 0; i < 9; i++) sum += sh[i][c] * basis[i];
    out[c] = sum;
  }
  return out;
}

const DERINGING_SAMPLES = 2048;
/** The share of the constant term that the other bands may cancel. The rest covers what lies between the samples. */
const DERINGING_MARGIN = 0.985;

/**
 * Blurs just enough that no direction is negative, and keeps the total light. The blur is the heat kernel, which
 * scales band 1 by some t and band 2 by t³.
 */
export function deringSH9(sh: SH9, out: SH9 = newSH9()): SH9 {
  let t = 1;
  for (let sample = 0; sample < DERINGING_SAMPLES; sample++) {
    const basis = polynomials(spiralDirection(sample, DERINGING_SAMPLES, direction));
    for (let c = 0; c < 3; c++) {
      let linear = 0;
      let quadratic = 0;
      for (let i = 1; i < 4; i++) linear += basis[i] * sh[i][c];
      for (let i = 4; i < 9; i++) quadratic += basis[i] * sh[i][c];
      while (t > 0 && DERINGING_MARGIN * sh[0][c] + t * linear + t ** 3 * quadratic < 0) t -= 1 / 1024;
    }
  }
  for (let i = 0; i < 9; i++) {
    for (let c = 0; c < 3; c++) out[i][c] = sh[i][c] * (i === 0 ? 1 : i < 4 ? t : t ** 3);
  }
  return out;
}

const newPackedSH9 = (): PackedSH9 => ({
  SHAr: newVec4(),
  SHAg: newVec4(),
  SHAb: newVec4(),
  SHBr: newVec4(),
  SHBg: newVec4(),
  SHBb: newVec4(),
  SHC: newVec4(),
});

function packChannel(sh: SH9, c: number, linear: Vec4, quadratic: Vec4): void {
  linear[0] = sh[3][c];
  linear[1] = sh[1][c];
  linear[2] = sh[2][c];
  // The constant part of 3z² − 1 joins the constant term.
  linear[3] = sh[0][c] - sh[6][c];
  quadratic[0] = sh[4][c];
  quadratic[1] = sh[5][c];
  quadratic[2] = 3 * sh[6][c];
  quadratic[3] = sh[7][c];
}

/** Arranges coefficients as Unity's shaders read them, for `shadeSH9`. For `out`, pass the result of an earlier call. */
export function packSH9(sh: SH9, out: PackedSH9 = newPackedSH9()): PackedSH9 {
  packChannel(sh, 0, out.SHAr, out.SHBr);
  packChannel(sh, 1, out.SHAg, out.SHBg);
  packChannel(sh, 2, out.SHAb, out.SHBb);
  copy(sh[8], out.SHC)[3] = 1;
  return out;
}

/**
 * Unity's `ShadeSH9`: irradiance over π for a unit normal, as `evaluateSH9` gives it, from the packed form.
 *
 * @example
 * shadeSH9(packSH9(uniformSH9([1, 2, 3])), [0, 1, 0]); // [1, 2, 3]
 */
export function shadeSH9<Out extends WritableVec = Vec3>(
  packed: PackedSH9,
  normal: ReadonlyVec,
  out?: Out,
): Filled<Out> {
  const x = normal[0];
  const y = normal[1];
  const z = normal[2];
  for (let c = 0; c < 3; c++) {
    const a = c === 0 ? packed.SHAr : c === 1 ? packed.SHAg : packed.SHAb;
    const b = c === 0 ? packed.SHBr : c === 1 ? packed.SHBg : packed.SHBb;
    const linear = a[0] * x + a[1] * y + a[2] * z + a[3];
    color[c] = linear + b[0] * x * y + b[1] * y * z + b[2] * z * z + b[3] * z * x + packed.SHC[c] * (x * x - y * y);
  }
  return copy(color, out);
}
