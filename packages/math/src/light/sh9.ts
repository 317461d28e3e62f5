// Spherical harmonics up to band 2, as Unity uses them: the nine coefficients are already convolved
// with the cosine lobe, and evaluate to irradiance over π.

import { addScaled, perChannel, type ReadonlyVec, type Vec3, type Vec4 } from '../algebra/vec3';
import { spiralDirection } from '../sampling';

/** RGB coefficients of the polynomials 1, y, z, x, xy, yz, 3z² − 1, xz and x² − y². */
export type SH9 = Vec3[];

/** The seven vectors that Unity gives to shaders as `unity_SHAr` to `unity_SHC`. */
export type PackedSH9 = Record<'SHAr' | 'SHAg' | 'SHAb' | 'SHBr' | 'SHBg' | 'SHBb' | 'SHC', Vec4>;

/** π times each basis function's squared normalisation, times its band's cosine-lobe weight (1, ⅔, ¼). */
const PROJECTION_WEIGHTS = [0.25, 0.5, 0.5, 0.5, 0.9375, 0.9375, 0.078125, 0.9375, 0.234375];

function polynomials(direction: ReadonlyVec): number[] {
  const [x, y, z] = Array.from(direction);
  return [1, y, z, x, x * y, y * z, 3 * z * z - 1, x * z, x * x - y * y];
}

/** The coefficients of a uniform radiance, black by default. */
export function uniformSH9(radiance: ReadonlyVec = [0, 0, 0]): SH9 {
  return PROJECTION_WEIGHTS.map((_, i) => perChannel((c) => (i === 0 ? radiance[c] : 0)));
}

/** Adds a directional light of Unity colour C to `sh`, and returns `sh`. Facing the light it evaluates to 17/16 C. */
export function addLightToSH9(sh: SH9, lightDir: ReadonlyVec, lightColor: ReadonlyVec): SH9 {
  for (const [i, value] of polynomials(lightDir).entries()) {
    addScaled(sh[i], lightColor, PROJECTION_WEIGHTS[i] * value, sh[i]);
  }
  return sh;
}

/** Projects radiance, given for each unit direction, from evenly spread samples on a Fibonacci spiral. */
export function projectSH9(radiance: (direction: Vec3) => ReadonlyVec, samples = 16384): SH9 {
  const sh = uniformSH9();
  for (let i = 0; i < samples; i++) {
    const direction = spiralDirection(i, samples);
    const value = radiance(direction);
    // A sample covers 4π / samples steradians, and C is irradiance over π.
    addLightToSH9(
      sh,
      direction,
      perChannel((c) => (4 * value[c]) / samples),
    );
  }
  return sh;
}

/** Irradiance over π for a unit normal. It is not clamped, and rings below 0 opposite a strong light. */
export function evaluateSH9(sh: SH9, normal: ReadonlyVec, out?: Vec3): Vec3 {
  const basis = polynomials(normal);
  return perChannel((c) => basis.reduce((sum, value, i) => sum + sh[i][c] * value, 0), out);
}

/**
 * Blurs just enough that no direction is negative, and keeps the total light. The blur is the heat kernel, which
 * scales band 1 by some t and band 2 by t³.
 */
export function deringSH9(sh: SH9): SH9 {
  const samples = 2048;
  let kept = 1;
  for (let i = 0; i < samples; i++) {
    const basis = polynomials(spiralDirection(i, samples));
    for (let c = 0; c < 3; c++) {
      const band = (from: number, to: number): number =>
        basis.slice(from, to).reduce((sum, value, j) => sum + value * sh[from + j][c], 0);
      const [linear, quadratic] = [band(1, 4), band(4, 9)];
      // The margin covers what lies between the samples.
      while (kept > 0 && 0.985 * sh[0][c] + kept * linear + kept ** 3 * quadratic < 0) kept -= 1 / 1024;
    }
  }
  return sh.map((color, i) => perChannel((c) => color[c] * (i === 0 ? 1 : i < 4 ? kept : kept ** 3)));
}

export function packSH9(sh: SH9): PackedSH9 {
  const linear = (c: number): Vec4 => [sh[3][c], sh[1][c], sh[2][c], sh[0][c] - sh[6][c]];
  const quadratic = (c: number): Vec4 => [sh[4][c], sh[5][c], 3 * sh[6][c], sh[7][c]];
  return {
    SHAr: linear(0),
    SHAg: linear(1),
    SHAb: linear(2),
    SHBr: quadratic(0),
    SHBg: quadratic(1),
    SHBb: quadratic(2),
    SHC: [...sh[8], 1],
  };
}

/** Unity's `ShadeSH9`: `evaluateSH9` on the packed form. */
export function shadeSH9(packed: PackedSH9, normal: ReadonlyVec, out?: Vec3): Vec3 {
  const [x, y, z] = Array.from(normal);
  const channel = (a: Vec4, b: Vec4, c: number): number =>
    a[0] * x +
    a[1] * y +
    a[2] * z +
    a[3] +
    b[0] * x * y +
    b[1] * y * z +
    b[2] * z * z +
    b[3] * z * x +
    c * (x * x - y * y);
  const linear = [packed.SHAr, packed.SHAg, packed.SHAb];
  const quadratic = [packed.SHBr, packed.SHBg, packed.SHBb];
  return perChannel((c) => channel(linear[c], quadratic[c], packed.SHC[c]), out);
}
