// What the lobes return of light that comes from all round. Math's bsdf/environment.ts documents it.

import { Grid, MEAN_SCHLICK_WEIGHT } from '../../build/shared';
import { add, div, mad, mix, mul, oneMinus, schlickWeight, splat, sub } from '../lanes';
import { sampleGrid } from '../tables/grid';
import { addScaled, dot, mirrorDirection, normalizeOr, scale, splatX, splatY, splatZ, zOf } from '../vector';
import { underSheenFromEye } from './layering';
import { Bsdf } from './surface';

/** The ambient light that each lobe meets, but for the light behind glass. */
@unmanaged
export class AmbientLight {
  diffuse: v128;
  specular: v128;
  clearcoat: v128;
  sheen: v128;
  diffuseTransmission: v128;
}

/** Fdez-Agüera's sum of every bounce between microfacets. `a` and `b` are the split-sum pair. */
// @inline
export function multiscatterAlbedo(f0: v128, f90: v128, a: v128, b: v128): v128 {
  return div(mad(f0, a, mul(f90, b)), oneMinus(mul(mix(f0, f90, splat(MEAN_SCHLICK_WEIGHT)), sub(oneMinus(a), b))));
}

/** The split-sum pair, in the first two lanes. */
// @inline
export function dfgAt(table: Grid, cosine: f32, roughness: f32): v128 {
  return sampleGrid(table, splat(abs<f32>(cosine)), splat(roughness), false, i32x4(0, 1, 0, 0), 2);
}

// @inline
export function dfgOf(bsdf: Bsdf, table: Grid): v128 {
  return dfgAt(table, zOf(bsdf.wo), bsdf.roughness);
}

// @inline
export function enteringShare(bsdf: Bsdf, a: v128, b: v128): v128 {
  return scale(oneMinus(multiscatterAlbedo(bsdf.blockedFacing, bsdf.dielectricGrazing, a, b)), underSheenFromEye(bsdf));
}

/** The radiance towards the eye, less what comes through glass. */
export function reflectEnvironment(bsdf: Bsdf, dfg: v128, light: AmbientLight): v128 {
  const a = splatX(dfg);
  const b = splatY(dfg);
  const mirrored = mix(
    multiscatterAlbedo(bsdf.dielectricFacing, bsdf.dielectricGrazing, a, b),
    multiscatterAlbedo(bsdf.metalFacing, bsdf.metalGrazing, a, b),
    splat(bsdf.metallic),
  );
  let base = scale(mul(bsdf.albedo, light.diffuse), bsdf.diffuse);
  if (bsdf.diffuseTransmission > 0) {
    base = addScaled(
      base,
      mul(mul(bsdf.diffuseTransmissionColor, bsdf.attenuation), light.diffuseTransmission),
      bsdf.diffuseTransmission,
    );
  }
  let sum = addScaled(mul(enteringShare(bsdf, a, b), base), mul(mirrored, light.specular), underSheenFromEye(bsdf));
  if (bsdf.sheenAlbedo > 0)
    sum = addScaled(sum, mul(bsdf.sheenColor, light.sheen), (1 - bsdf.clearcoat) * bsdf.sheenAlbedo);
  return bsdf.clearcoat > 0 ? addScaled(sum, light.clearcoat, bsdf.clearcoat) : sum;
}

/** The share of the radiance behind glass that the eye gets. */
export function transmissionWeight(bsdf: Bsdf, dfg: v128): v128 {
  return scale(
    mul(enteringShare(bsdf, splatX(dfg), splatY(dfg)), mul(bsdf.albedo, bsdf.attenuation)),
    bsdf.transmission,
  );
}

/** What goes straight through glass along `wo`, before any tint. A thin wall has two faces. */
export function clearShare(bsdf: Bsdf): v128 {
  const grazing = schlickWeight(f32x4.pmin(f32x4.abs(splatZ(bsdf.wo)), splat(1)));
  const entering = enteringShare(bsdf, oneMinus(grazing), grazing);
  return scale(bsdf.thin ? div(entering, sub(splat(2), entering)) : entering, bsdf.transmission);
}

/** Math's `gltfMirrorDirection`. */
export function bentMirrorDirection(bsdf: Bsdf, view: v128, anisotropy: f32): v128 {
  const root: f32 = 1 - anisotropy * (1 - bsdf.roughness);
  const kept = root * root * root * root;
  const towardsEye = normalizeOr(addScaled(view, bsdf.bitangent, -dot(bsdf.bitangent, view)), splat(0));
  return mirrorDirection(view, normalizeOr(add(scale(towardsEye, 1 - kept), scale(bsdf.normal, kept)), bsdf.normal));
}
