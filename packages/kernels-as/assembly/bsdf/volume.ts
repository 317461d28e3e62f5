// How a solid bends a line of sight. Math's brdf/volume.ts documents each function.

import { Material } from '../../build/shared';
import { log2, mad, splat } from '../lanes';
import { addScaled, dot, scale, withW } from '../vector';

// @inline
export function dispersedIor(ior: f32, dispersion: f32): v128 {
  return f32x4.pmax(mad(f32x4(-1, 0, 1, 0), splat((ior - 1) * 0.025 * dispersion), splat(ior)), splat(1));
}

// @inline
export function refractedDirection(view: v128, normal: v128, ior: f32): v128 {
  const NoV = dot(normal, view);
  const along = NoV / ior - sqrt<f32>(max<f32>(1 - (1 - NoV * NoV) / (ior * ior), 0));
  return addScaled(scale(normal, along), view, -1 / ior);
}

// @inline
export function refractionRoughness(roughness: f32, ior: f32): f32 {
  return roughness * min<f32>(abs<f32>(2 * ior - 2), 1);
}

/** σ: how many times light is halved in a unit of length. The floor on the colour keeps black finite. */
// @inline
export function extinctionOf(material: Material): v128 {
  const halvings = log2(f32x4.pmax(material.attenuationColor, splat(1e-30)));
  return withW(scale(halvings, -1 / max<f32>(material.attenuationDistance, 1e-15)), 0);
}
