// A surface as its lobes read it, for one view. Math's bsdf/surface.ts documents each field.

import {
  DIELECTRIC_F0,
  FILM_FADE_IN,
  Grid,
  LAYER_ANISOTROPY,
  LAYER_CLEARCOAT,
  LAYER_DIFFUSE_TRANSMISSION,
  LAYER_IRIDESCENCE,
  LAYER_SHEEN,
  LAYER_TRANSMISSION,
  LAYER_VOLUME,
  MaterialInputs,
  MIN_ALPHA,
  SHEEN_TABLE_SIZE,
} from '../../build/shared';
import { mad, mix, mul, power, schlickWeight, splat } from '../lanes';
import { sphericalDirection, tangentOf } from '../sampling/directions';
import { sampleGrid } from '../tables/grid';
import { addScaled, cross, dot, maxComponent, scale, splatY, transform, xOf, yOf } from '../vector';
import { fresnelIridescence } from './iridescence';

@unmanaged
export class Bsdf {
  tangent: v128;
  bitangent: v128;
  normal: v128;
  wo: v128;
  albedo: v128;
  /** GGX's α along x and y, and then 1 and 0: the factors that stretch a direction. */
  alpha: v128;
  dielectricFacing: v128;
  dielectricGrazing: v128;
  metalFacing: v128;
  metalGrazing: v128;
  blockedFacing: v128;
  diffuseTransmissionColor: v128;
  attenuation: v128;
  sheenColor: v128;
  /** It is in the local frame. */
  clearcoatNormal: v128;
  metallic: f32;
  roughness: f32;
  diffuse: f32;
  transmission: f32;
  diffuseTransmission: f32;
  sheenRoughness: f32;
  sheenAlbedo: f32;
  sheenTable: Grid;
  clearcoat: f32;
  clearcoatRoughness: f32;
  clearcoatAlpha: f32;
  /** Whether it is a thin wall, and not the face of a volume. */
  thin: bool;
}

export const BSDF_BYTES: usize = (offsetof<Bsdf>() + 15) & ~15;

// @inline
export function alphaFromRoughness(roughness: f32): f32 {
  return max<f32>(roughness * roughness, MIN_ALPHA);
}

// @inline
export function toLocal(bsdf: Bsdf, direction: v128): v128 {
  return f32x4(dot(bsdf.tangent, direction), dot(bsdf.bitangent, direction), dot(bsdf.normal, direction), 0);
}

// @inline
export function toWorld(bsdf: Bsdf, local: v128): v128 {
  return transform(bsdf.tangent, bsdf.bitangent, bsdf.normal, local);
}

/** The mirror image of a local direction in the surface. */
// @inline
export function otherSide(local: v128): v128 {
  return mul(local, f32x4(1, 1, -1, 0));
}

export function sheenAlbedo(bsdf: Bsdf, cosine: f32): f32 {
  const uv = mad(
    f32x4(sqrt<f32>(abs<f32>(cosine)), bsdf.sheenRoughness, 0, 0),
    splat(1 - 1 / SHEEN_TABLE_SIZE),
    splat(0.5 / SHEEN_TABLE_SIZE),
  );
  return xOf(sampleGrid(bsdf.sheenTable, uv, splatY(uv), false, splat(0)));
}

/** The unit part of `tangent` that lies in the surface or, if it has none, Duff's tangent. */
export function tangentInSurface(normal: v128, tangent: v128): v128 {
  const flat = addScaled(tangent, normal, -dot(normal, tangent));
  const lengthSq = dot(flat, flat);
  return lengthSq > 1e-12 * dot(tangent, tangent) ? scale(flat, 1 / sqrt<f32>(lengthSq)) : tangentOf(normal);
}

// @inline
export function setFrame(bsdf: Bsdf, normal: v128, tangent: v128, rotation: f32): void {
  let x = tangentInSurface(normal, tangent);
  if (rotation != 0) {
    const turns = rotation / (2 * Mathf.PI) + 0.5;
    const direction = sphericalDirection(0, turns - floor<f32>(turns));
    x = addScaled(scale(x, xOf(direction)), cross(normal, x), yOf(direction));
  }
  bsdf.tangent = x;
  bsdf.bitangent = cross(normal, x);
  bsdf.normal = normal;
}

function addFilm(bsdf: Bsdf, inputs: MaterialInputs, NoV: f32): void {
  const thickness = inputs.iridescenceThicknessMaximum;
  const share = splat(inputs.iridescence * min<f32>(thickness / FILM_FADE_IN, 1));
  const onMetal = fresnelIridescence(bsdf.metalFacing, inputs.iridescenceIor, thickness, NoV);
  const onDielectric = fresnelIridescence(bsdf.dielectricFacing, inputs.iridescenceIor, thickness, NoV);
  bsdf.metalFacing = mix(bsdf.metalFacing, onMetal, share);
  bsdf.metalGrazing = mix(bsdf.metalGrazing, onMetal, share);
  bsdf.dielectricFacing = mix(bsdf.dielectricFacing, onDielectric, share);
  bsdf.dielectricGrazing = mix(bsdf.dielectricGrazing, onDielectric, share);
  bsdf.blockedFacing = mix(bsdf.blockedFacing, onDielectric, share);
}

// @inline
function volumeAttenuation(inputs: MaterialInputs): v128 {
  const depth = inputs.thickness / max<f32>(inputs.attenuationDistance, 1e-30);
  return depth > 0 ? power(inputs.attenuationColor, splat(depth)) : splat(1);
}

/** The share of light that a coat of some strength mirrors, at a cosine of either sign. */
// @inline
export function coatFresnel(strength: f32, cosine: f32): f32 {
  return strength * (DIELECTRIC_F0 + (1 - DIELECTRIC_F0) * xOf(schlickWeight(splat(min<f32>(abs<f32>(cosine), 1)))));
}

/** `normal`, `clearcoatNormal` and `view` are unit vectors. `tangent` may have any length, and may be 0. */
export function prepareBsdf(
  bsdf: Bsdf,
  inputs: MaterialInputs,
  normal: v128,
  tangent: v128,
  clearcoatNormal: v128,
  view: v128,
): void {
  const layers = inputs.layers;
  const anisotropy: f32 = layers & LAYER_ANISOTROPY ? inputs.anisotropy : 0;
  setFrame(bsdf, normal, tangent, anisotropy > 0 ? inputs.anisotropyRotation : 0);
  const NoV = min<f32>(abs<f32>(dot(normal, view)), 1);
  const alpha = alphaFromRoughness(inputs.roughness);
  bsdf.wo = toLocal(bsdf, view);
  bsdf.albedo = inputs.baseColor;
  bsdf.metallic = inputs.metallic;
  bsdf.roughness = inputs.roughness;
  bsdf.alpha = f32x4(alpha + (1 - alpha) * anisotropy * anisotropy, alpha, 1, 0);

  const specularFactor: f32 = layers ? inputs.specularFactor : 1;
  const f0 = layers ? mul(inputs.specular, inputs.specularColor) : inputs.specular;
  bsdf.dielectricFacing = scale(f32x4.pmin(f0, splat(1)), specularFactor);
  bsdf.dielectricGrazing = splat(specularFactor);
  bsdf.blockedFacing = splat(maxComponent(bsdf.dielectricFacing));
  bsdf.metalFacing = inputs.baseColor;
  bsdf.metalGrazing = splat(1);
  if (layers & LAYER_IRIDESCENCE) addFilm(bsdf, inputs, NoV);

  const transmission: f32 = layers & LAYER_TRANSMISSION ? inputs.transmission : 0;
  const diffuseTransmission: f32 = layers & LAYER_DIFFUSE_TRANSMISSION ? inputs.diffuseTransmission : 0;
  const scattered: f32 = (1 - inputs.metallic) * (1 - transmission);
  bsdf.transmission = (1 - inputs.metallic) * transmission;
  bsdf.diffuse = scattered * (1 - diffuseTransmission);
  bsdf.diffuseTransmission = scattered * diffuseTransmission;
  bsdf.diffuseTransmissionColor = layers ? inputs.diffuseTransmissionColor : splat(0);
  bsdf.thin = !(layers & LAYER_VOLUME && inputs.thickness > 0);
  bsdf.attenuation = bsdf.thin ? splat(1) : volumeAttenuation(inputs);

  bsdf.sheenColor = layers & LAYER_SHEEN ? inputs.sheenColor : splat(0);
  bsdf.sheenRoughness = layers ? inputs.sheenRoughness : 0;
  bsdf.sheenTable = inputs.sheenTable;
  bsdf.sheenAlbedo = maxComponent(bsdf.sheenColor) > 0 ? sheenAlbedo(bsdf, NoV) : 0;

  bsdf.clearcoat = layers & LAYER_CLEARCOAT ? coatFresnel(inputs.clearcoat, dot(clearcoatNormal, view)) : 0;
  bsdf.clearcoatRoughness = layers ? inputs.clearcoatRoughness : 0;
  bsdf.clearcoatAlpha = alphaFromRoughness(bsdf.clearcoatRoughness);
  bsdf.clearcoatNormal = toLocal(bsdf, clearcoatNormal);
}
