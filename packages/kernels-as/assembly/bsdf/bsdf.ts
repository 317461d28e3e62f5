// A surface's BSDF, as the sum of its lobes. It mirrors math's bsdf folder, which documents each function.
// `wo` points to the eye and `wi` to the light. Both are unit vectors in the local frame, whose z is the normal.
// A set of lobes has the bit 1 << LOBE_… of each.

import { LOBE_DIFFUSE, LOBE_LAMBERT, LOBE_SPECULAR, MaterialInputs, MODEL_GLTF, MODEL_UNLIT } from '../../build/shared';
import { add, splat } from '../lanes';
import { maxComponent, withW } from '../vector';
import { diffuseSamplingWeight, evaluateDiffuse } from './diffuse';
import { evaluateLambert, lambertPdf, sampleLambert } from './lambert';
import { evaluateSpecular, sampleSpecular, specularPdf, specularSamplingWeight } from './specular';

// @inline
function evaluateLobe(lobe: i32, surface: MaterialInputs, wo: v128, wi: v128): v128 {
  if (lobe == LOBE_SPECULAR) return evaluateSpecular(surface, wo, wi);
  return lobe == LOBE_DIFFUSE ? evaluateDiffuse(surface, wo, wi) : evaluateLambert(surface, wi);
}

// @inline
function sampleLobe(lobe: i32, surface: MaterialInputs, wo: v128, u: f32, v: f32): v128 {
  return lobe == LOBE_SPECULAR ? sampleSpecular(surface, wo, u, v) : sampleLambert(u, v);
}

// @inline
function lobePdf(lobe: i32, surface: MaterialInputs, wo: v128, wi: v128): f32 {
  return lobe == LOBE_SPECULAR ? specularPdf(surface, wo, wi) : lambertPdf(wi);
}

/** A lobe is chosen in proportion to this estimate of its albedo. */
function samplingWeight(lobe: i32, surface: MaterialInputs, wo: v128): f32 {
  if (lobe == LOBE_SPECULAR) return specularSamplingWeight(surface, wo);
  return lobe == LOBE_DIFFUSE ? diffuseSamplingWeight(surface) : maxComponent(surface.baseColor);
}

function totalSamplingWeight(lobes: i32, surface: MaterialInputs, wo: v128): f32 {
  let total: f32 = 0;
  for (; lobes; lobes &= lobes - 1) total += samplingWeight(ctz(lobes), surface, wo);
  return total;
}

export function lobesOf(surface: MaterialInputs): i32 {
  if (surface.model != MODEL_GLTF) return surface.model == MODEL_UNLIT ? 0 : 1 << LOBE_LAMBERT;
  return (surface.metallic < 1 ? 1 << LOBE_DIFFUSE : 0) | (1 << LOBE_SPECULAR);
}

export function evaluateBsdf(lobes: i32, surface: MaterialInputs, wo: v128, wi: v128): v128 {
  let sum = splat(0);
  for (; lobes; lobes &= lobes - 1) sum = add(sum, evaluateLobe(ctz(lobes), surface, wo, wi));
  return sum;
}

export function bsdfPdf(lobes: i32, surface: MaterialInputs, wo: v128, wi: v128): f32 {
  let sum: f32 = 0;
  let total: f32 = 0;
  for (; lobes; lobes &= lobes - 1) {
    const weight = samplingWeight(ctz(lobes), surface, wo);
    sum += weight * lobePdf(ctz(lobes), surface, wo, wi);
    total += weight;
  }
  return total > 0 ? sum / total : 0;
}

/** Returns `wi`, with its pdf in the fourth lane. That is 0 where the sample fails. */
export function sampleBsdf(lobes: i32, surface: MaterialInputs, wo: v128, u: f32, v: f32, choice: f32): v128 {
  let remaining = choice * totalSamplingWeight(lobes, surface, wo);
  let rest = lobes;
  for (; rest & (rest - 1); rest &= rest - 1) {
    remaining -= samplingWeight(ctz(rest), surface, wo);
    if (remaining < 0) break;
  }
  const wi = sampleLobe(ctz(rest), surface, wo, u, v);
  return withW(wi, bsdfPdf(lobes, surface, wo, wi));
}
