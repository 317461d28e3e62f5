// glTF's diffuse lobe: Lambert's, under a dielectric whose Fresnel reflection takes its share first. Diffuse
// transmission is the same on the far side. Both are sampled as Lambert's is.

import { mul, oneMinus, splat } from '../lanes';
import { scale, zOf } from '../vector';
import { underDielectric } from './layering';
import { Bsdf, otherSide } from './surface';

/** The share of light that gets under the surface head on. `dielectric` is the largest channel of its f0. */
// @inline
export function oneMinusReflectivity(dielectric: v128, metallic: v128): v128 {
  return mul(oneMinus(dielectric), oneMinus(metallic));
}

export function evaluateDiffuse(bsdf: Bsdf, wi: v128): v128 {
  return zOf(wi) > 0 ? scale(bsdf.albedo, (bsdf.diffuse * underDielectric(bsdf, wi)) / Mathf.PI) : splat(0);
}

export function evaluateDiffuseTransmission(bsdf: Bsdf, wi: v128): v128 {
  if (zOf(wi) >= 0) return splat(0);
  const share = bsdf.diffuseTransmission * underDielectric(bsdf, otherSide(wi));
  return scale(mul(bsdf.diffuseTransmissionColor, bsdf.attenuation), share / Mathf.PI);
}
