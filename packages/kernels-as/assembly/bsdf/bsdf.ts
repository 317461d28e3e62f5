// A surface's BSDF, as the sum of its lobes. It mirrors math's bsdf folder, which documents each function.
// `wi` points to the light. It is a unit vector in the BSDF's local frame, whose z is the normal.
// A set of lobes has the bit 1 << LOBE_… of each.

import {
  LOBE_CLEARCOAT,
  LOBE_DIFFUSE,
  LOBE_DIFFUSE_TRANSMISSION,
  LOBE_LAMBERT,
  LOBE_SHEEN,
  LOBE_SPECULAR,
  LOBE_TRANSMISSION,
  MIN_PROJECTION,
  MODEL_GLTF,
  MODEL_UNLIT,
} from '../../build/shared';
import { add, splat } from '../lanes';
import { sphericalDirection } from '../sampling/directions';
import { dot, maxComponent, scale, withW, zOf } from '../vector';
import { clearcoatPdf, evaluateClearcoat, sampleClearcoat } from './clearcoat';
import { evaluateDiffuse, evaluateDiffuseTransmission } from './diffuse';
import { ggxPdf, sampleGgx } from './ggx';
import { evaluateLambert, lambertPdf, sampleLambert } from './lambert';
import { meanUnderDielectric } from './layering';
import { evaluateSheen } from './sheen';
import { evaluateSpecular, specularSamplingWeight } from './specular';
import { Bsdf, otherSide, toLocal } from './surface';
import { evaluateTransmission, transmissionAlpha } from './transmission';

// @inline
function evaluateLobe(lobe: i32, bsdf: Bsdf, wi: v128): v128 {
  if (lobe == LOBE_DIFFUSE) return evaluateDiffuse(bsdf, wi);
  if (lobe == LOBE_SPECULAR) return evaluateSpecular(bsdf, wi);
  if (lobe == LOBE_SHEEN) return evaluateSheen(bsdf, wi);
  if (lobe == LOBE_CLEARCOAT) return evaluateClearcoat(bsdf, wi);
  if (lobe == LOBE_TRANSMISSION) return evaluateTransmission(bsdf, wi);
  return lobe == LOBE_DIFFUSE_TRANSMISSION ? evaluateDiffuseTransmission(bsdf, wi) : evaluateLambert(bsdf.albedo, wi);
}

/** A sample that fails is 0. */
function sampleLobe(lobe: i32, bsdf: Bsdf, u: f32, v: f32): v128 {
  if (lobe == LOBE_CLEARCOAT) return sampleClearcoat(bsdf, u, v);
  let wi: v128;
  if (lobe == LOBE_SPECULAR) wi = sampleGgx(bsdf.alpha, bsdf.wo, u, v);
  else if (lobe == LOBE_TRANSMISSION) wi = sampleGgx(transmissionAlpha(bsdf), bsdf.wo, u, v);
  else wi = lobe == LOBE_SHEEN ? sphericalDirection(1 - u, v) : sampleLambert(u, v);
  if (zOf(wi) <= 0) return splat(0);
  return lobe == LOBE_TRANSMISSION || lobe == LOBE_DIFFUSE_TRANSMISSION ? otherSide(wi) : wi;
}

function lobePdf(lobe: i32, bsdf: Bsdf, wi: v128): f32 {
  if (lobe == LOBE_SPECULAR) return ggxPdf(bsdf.alpha, bsdf.wo, wi);
  if (lobe == LOBE_SHEEN) return zOf(wi) > 0 ? 0.5 / Mathf.PI : 0;
  if (lobe == LOBE_CLEARCOAT) return clearcoatPdf(bsdf, wi);
  if (lobe == LOBE_TRANSMISSION) return ggxPdf(transmissionAlpha(bsdf), bsdf.wo, otherSide(wi));
  return lambertPdf(lobe == LOBE_DIFFUSE_TRANSMISSION ? otherSide(wi) : wi);
}

/** A lobe is chosen in proportion to this estimate of its albedo. */
function samplingWeight(lobe: i32, bsdf: Bsdf): f32 {
  if (lobe == LOBE_LAMBERT) return maxComponent(bsdf.albedo);
  if (lobe == LOBE_SPECULAR) return specularSamplingWeight(bsdf);
  if (lobe == LOBE_CLEARCOAT) return bsdf.clearcoat;
  if (lobe == LOBE_SHEEN)
    return (1 - bsdf.clearcoat) * maxComponent(bsdf.sheenColor) * max<f32>(bsdf.sheenAlbedo, 0.01);
  if (lobe == LOBE_DIFFUSE_TRANSMISSION) {
    return bsdf.diffuseTransmission * meanUnderDielectric(bsdf) * maxComponent(bsdf.diffuseTransmissionColor);
  }
  return (
    (lobe == LOBE_DIFFUSE ? bsdf.diffuse : bsdf.transmission) * meanUnderDielectric(bsdf) * maxComponent(bsdf.albedo)
  );
}

function totalSamplingWeight(lobes: i32, bsdf: Bsdf): f32 {
  let total: f32 = 0;
  for (; lobes; lobes &= lobes - 1) total += samplingWeight(ctz(lobes), bsdf);
  return total;
}

export function lobesOf(model: i32, bsdf: Bsdf): i32 {
  if (model != MODEL_GLTF) return model == MODEL_UNLIT ? 0 : 1 << LOBE_LAMBERT;
  return (
    (i32(bsdf.diffuse > 0) << LOBE_DIFFUSE) |
    (1 << LOBE_SPECULAR) |
    (i32(maxComponent(bsdf.sheenColor) > 0) << LOBE_SHEEN) |
    (i32(bsdf.clearcoat > 0) << LOBE_CLEARCOAT) |
    (i32(bsdf.transmission > 0) << LOBE_TRANSMISSION) |
    (i32(bsdf.diffuseTransmission > 0) << LOBE_DIFFUSE_TRANSMISSION)
  );
}

export function evaluateBsdf(lobes: i32, bsdf: Bsdf, wi: v128): v128 {
  let sum = splat(0);
  for (; lobes; lobes &= lobes - 1) sum = add(sum, evaluateLobe(ctz(lobes), bsdf, wi));
  return sum;
}

/** The radiance towards the eye from a light whose C is 1, in a unit direction in world space. */
export function reflectUnitLight(lobes: i32, bsdf: Bsdf, toLight: v128): v128 {
  const wi = toLocal(bsdf, toLight);
  return scale(evaluateBsdf(lobes, bsdf, wi), Mathf.PI * max<f32>(abs<f32>(zOf(wi)), MIN_PROJECTION));
}

export function bsdfPdf(lobes: i32, bsdf: Bsdf, wi: v128): f32 {
  let sum: f32 = 0;
  let total: f32 = 0;
  for (; lobes; lobes &= lobes - 1) {
    const weight = samplingWeight(ctz(lobes), bsdf);
    sum += weight * lobePdf(ctz(lobes), bsdf, wi);
    total += weight;
  }
  return total > 0 ? sum / total : 0;
}

/** Returns `wi`, with its pdf in the fourth lane. That is 0 where the sample fails. */
export function sampleBsdf(lobes: i32, bsdf: Bsdf, u: f32, v: f32, choice: f32): v128 {
  let remaining = choice * totalSamplingWeight(lobes, bsdf);
  let rest = lobes;
  for (; rest & (rest - 1); rest &= rest - 1) {
    remaining -= samplingWeight(ctz(rest), bsdf);
    if (remaining < 0) break;
  }
  const wi = sampleLobe(ctz(rest), bsdf, u, v);
  return withW(wi, dot(wi, wi) > 0 ? bsdfPdf(lobes, bsdf, wi) : 0);
}
