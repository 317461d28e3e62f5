// What the lobes return of light that comes from all round. Each is given the mean of that light over its own shape.

import { mix } from '../algebra/scalar';
import { copy, type ReadonlyVec, type Vec3, type WritableVec } from '../algebra/vec3';
import { MEAN_SCHLICK_WEIGHT } from '../constants';
import { passSheen } from './layering';
import type { Bsdf } from './surface';

/** The ambient light that the layers meet, where it is not what the base meets. */
export interface LayerLight {
  /** Radiance along the coat's mirror direction. The default is `indirectSpecular`. */
  indirectClearcoat?: ReadonlyVec;
  /** Radiance averaged over the sheen lobe. The default is `indirectDiffuse`. */
  indirectSheen?: ReadonlyVec;
  /** The radiance behind glass. The default is `indirectSpecular`. */
  indirectTransmission?: ReadonlyVec;
  /** Irradiance over π on the far side. The default is `indirectDiffuse`. */
  indirectDiffuseTransmission?: ReadonlyVec;
}

/**
 * The share of uniform light that a GGX lobe reflects, with every bounce between microfacets counted
 * (Fdez-Agüera 2019). `dfg` is the split-sum pair (A, B). It is 1 when `f0` and `f90` are 1.
 */
export function multiscatterAlbedo(f0: number, dfg: ReadonlyVec, f90 = 1): number {
  const singleScatter = f0 * dfg[0] + f90 * dfg[1];
  const missed = 1 - dfg[0] - dfg[1];
  return singleScatter / (1 - mix(f0, f90, MEAN_SCHLICK_WEIGHT) * missed);
}

/** Writes what gets to the base. A film lets through the colours that it does not reflect. */
export function enteringShare(bsdf: Bsdf, dfg: ReadonlyVec, out: Vec3): void {
  for (let c = 0; c < 3; c++) out[c] = 1 - multiscatterAlbedo(bsdf.blockedFacing[c], dfg, bsdf.dielectric.grazing[c]);
  passSheen(bsdf, bsdf.wo, out);
}

const entering: Vec3 = [NaN, NaN, NaN];
const mirrored: Vec3 = [NaN, NaN, NaN];
const sum: Vec3 = [NaN, NaN, NaN];

/** The weights of a white surface add up to 1. */
export function reflectEnvironment(
  bsdf: Bsdf,
  dfg: ReadonlyVec,
  diffuse: ReadonlyVec,
  specular: ReadonlyVec,
  light: LayerLight,
  out: WritableVec,
): void {
  const { albedo, dielectric, metal, attenuation } = bsdf;
  const { indirectClearcoat = specular, indirectSheen = diffuse } = light;
  const { indirectTransmission = specular, indirectDiffuseTransmission = diffuse } = light;
  for (let c = 0; c < 3; c++) {
    mirrored[c] = mix(
      multiscatterAlbedo(dielectric.facing[c], dfg, dielectric.grazing[c]),
      multiscatterAlbedo(metal.facing[c], dfg, metal.grazing[c]),
      bsdf.metallic,
    );
  }
  passSheen(bsdf, bsdf.wo, mirrored);
  enteringShare(bsdf, dfg, entering);
  for (let c = 0; c < 3; c++) {
    const behind =
      bsdf.transmission * albedo[c] * indirectTransmission[c] +
      bsdf.diffuseTransmission * bsdf.diffuseTransmissionColor[c] * indirectDiffuseTransmission[c];
    sum[c] =
      bsdf.clearcoat * indirectClearcoat[c] +
      (1 - bsdf.clearcoat) * bsdf.sheenColor[c] * bsdf.sheenAlbedo * indirectSheen[c] +
      mirrored[c] * specular[c] +
      entering[c] * (bsdf.diffuse * albedo[c] * diffuse[c] + attenuation[c] * behind);
  }
  copy(sum, out);
}
