// glTF's diffuse lobe: Lambert's, under a dielectric whose Fresnel reflection takes its share first.
// It is sampled as Lambert's is.

import { MaterialInputs } from '../../build/shared';
import { add, mul, oneMinus, splat } from '../lanes';
import { dot, maxComponent, xOf } from '../vector';
import { evaluateLambert } from './lambert';
import { fresnelWeight } from './microfacet';

/** The share of light that gets under the surface head on. `dielectric` is the largest channel of its f0. */
// @inline
export function oneMinusReflectivity(dielectric: v128, metallic: v128): v128 {
  return mul(oneMinus(dielectric), oneMinus(metallic));
}

// @inline
function transmitted(surface: MaterialInputs): v128 {
  return oneMinusReflectivity(splat(maxComponent(surface.specular)), splat(surface.metallic));
}

export function evaluateDiffuse(surface: MaterialInputs, wo: v128, wi: v128): v128 {
  const half = add(wo, wi);
  return mul(mul(evaluateLambert(surface, wi), transmitted(surface)), oneMinus(fresnelWeight(splat(dot(half, half)))));
}

// @inline
export function diffuseSamplingWeight(surface: MaterialInputs): f32 {
  return max<f32>(xOf(transmitted(surface)), 0) * maxComponent(surface.baseColor);
}
