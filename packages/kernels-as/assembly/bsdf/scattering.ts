// A BSDF as a path meets it. Each lobe keeps its shape, and is scaled to the albedo that environment.ts gives it for the
// view, so that a white material loses and gains nothing. The face of a solid has two more lobes.

import {
  Grid,
  LOBE_CLEARCOAT,
  LOBE_COUNT,
  LOBE_DIFFUSE,
  LOBE_DIFFUSE_TRANSMISSION,
  LOBE_SHEEN,
  LOBE_SPECULAR,
  LOBE_TRANSMISSION,
  MIN_ALPHA,
} from '../../build/shared';
import { add, div, mad, mix, mul, oneMinus, positivePart, saturate, splat, sub } from '../lanes';
import { fromLocal, sphericalDirection } from '../sampling/directions';
import { fraction, random } from '../sampling/random';
import {
  dot,
  length,
  maxComponent,
  mirrorDirection,
  normalizeOr,
  scale,
  splatX,
  splatY,
  withW,
  wOf,
  xOf,
  yOf,
  zOf,
} from '../vector';
import { anisotropicDfg } from './anisotropic-albedo';
import { fresnelDielectric, refract, refractingNormal, refractionPdf, tintedFresnel, unmaskedShare } from './boundary';
import { evaluateClearcoat, toCoat } from './clearcoat';
import { clearShare, dfgAt, dfgOf, enteringShare, multiscatterAlbedo } from './environment';
import { evaluateGgx, ggxPdf, isotropic, sampleGgx, sampleVisibleNormal } from './ggx';
import { sampleLambert } from './lambert';
import { grazingWeight, underSheenFromEye } from './layering';
import { evaluateSheen } from './sheen';
import { alphaFromRoughness, Bsdf, otherSide } from './surface';
import { glassTint } from './transmission';
import { refractionRoughness } from './volume';

export const LOBE_REFLECTION: i32 = LOBE_COUNT;
export const LOBE_REFRACTION: i32 = LOBE_COUNT + 1;
export const BOUNDARY_LOBES: i32 = (1 << LOBE_REFLECTION) | (1 << LOBE_REFRACTION);
export const CROSSING_LOBES: i32 = (1 << LOBE_TRANSMISSION) | (1 << LOBE_DIFFUSE_TRANSMISSION) | (1 << LOBE_REFRACTION);

/** How light crosses glass: straight on, blurred by a thin wall, or refracted into or out of a solid. */
export const CROSS_STRAIGHT: i32 = 0;
export const CROSS_BLURRED: i32 = 1;
export const CROSS_REFRACTED: i32 = 2;

/** The roughest lobe keeps 3 samples in 10, so these many tries lose a part in a million. */
const MAX_TRIES: i32 = 40;
const SHEEN_CANDIDATES: f32 = 4;

@unmanaged
export class Lobe {
  /** The share of light that it scatters. At a boundary, that is in the microfacet which has been drawn. */
  albedo: v128;
  /** It is 1 for a matte lobe, and 0 for a perfect mirror or lens. */
  alpha: f32;
  /** What makes up for the light that one bounce off microfacets misses. */
  gain: f32;
  /** The chance that a path follows it. */
  chance: f32;
}

const LOBE_BYTES: usize = 32;

/** Its lobes follow it in memory. */
@unmanaged
export class Scattering {
  /** What goes straight on. It belongs to no lobe. */
  passed: v128;
  /** The ends of the specular lobe's Fresnel curve, with its gain. */
  facing: v128;
  grazing: v128;
  /** At a boundary: the factors on its reflectance head on, as seen and as it blocks, and the microfacet's normal. */
  mirrorTint: v128;
  blockingTint: v128;
  microfacet: v128;
  /** At a boundary: the share of the surface that is one, and the ratio of its indices. */
  boundary: f32;
  eta: f32;
  /** The bit of each lobe that it has. */
  lobes: i32;

  // @inline
  lobe(index: i32): Lobe {
    return changetype<Lobe>(changetype<usize>(this) + HEADER_BYTES + <usize>index * LOBE_BYTES);
  }

  // @inline
  addLobe(index: i32, albedo: v128, alpha: f32, gain: f32 = 1): void {
    const lobe = this.lobe(index);
    lobe.albedo = withW(albedo, 0);
    lobe.alpha = alpha > MIN_ALPHA ? alpha : 0;
    lobe.gain = gain;
    this.lobes |= i32(maxComponent(albedo) > 1e-6) << index;
  }

  /** Leaves it with Lambert's lobe alone. */
  // @inline
  makeMatte(albedo: v128): void {
    this.lobes = 0;
    this.addLobe(LOBE_DIFFUSE, albedo, 1);
  }
}

const HEADER_BYTES: usize = 112;
export const SCATTERING_BYTES: usize = HEADER_BYTES + <usize>(LOBE_REFRACTION + 1) * LOBE_BYTES;

// @inline
function whiteGain(table: Grid, cosine: f32, alpha: f32): f32 {
  const dfg = dfgAt(table, cosine, sqrt<f32>(alpha));
  return 1 / (xOf(dfg) + yOf(dfg));
}

/** Shares out the glass that is not a boundary, and returns what its second face mirrors besides its first. */
function addThinGlass(out: Scattering, bsdf: Bsdf, table: Grid, entering: v128, crossing: i32, ior: f32): v128 {
  let crossed: v128;
  if (crossing == CROSS_STRAIGHT) {
    crossed = clearShare(bsdf);
    out.passed = withW(mul(crossed, glassTint(bsdf)), 0);
  } else {
    crossed = scale(div(entering, sub(splat(2), entering)), bsdf.transmission);
    const alpha = alphaFromRoughness(refractionRoughness(bsdf.roughness, ior));
    out.addLobe(LOBE_TRANSMISSION, mul(crossed, glassTint(bsdf)), alpha, whiteGain(table, zOf(bsdf.wo), alpha));
  }
  return sub(scale(entering, bsdf.transmission), crossed);
}

/** The BSDF's `wo` must be above its surface. After `CROSS_REFRACTED`, call `addBoundary`. */
export function prepareScattering(out: Scattering, bsdf: Bsdf, table: Grid, crossing: i32, ior: f32): void {
  const isotropicLobe = xOf(bsdf.alpha) == yOf(bsdf.alpha);
  const dfg = isotropicLobe ? dfgOf(bsdf, table) : anisotropicDfg(bsdf.alpha, bsdf.wo, random());
  const a = splatX(dfg);
  const b = splatY(dfg);
  const under = underSheenFromEye(bsdf);
  const entering = enteringShare(bsdf, a, b);
  out.passed = splat(0);
  out.makeMatte(scale(mul(entering, saturate(bsdf.albedo)), bsdf.diffuse));

  const plain: f32 = 1 - bsdf.metallic - (crossing == CROSS_REFRACTED ? bsdf.transmission : 0);
  let mirrored = scale(multiscatterAlbedo(bsdf.dielectricFacing, bsdf.dielectricGrazing, a, b), under * plain);
  if (bsdf.transmission > 0 && crossing != CROSS_REFRACTED)
    mirrored = positivePart(add(mirrored, addThinGlass(out, bsdf, table, entering, crossing, ior)));
  const gain = div(mirrored, mad(bsdf.dielectricFacing, a, mad(bsdf.dielectricGrazing, b, splat(1e-9))));
  out.facing = mul(bsdf.dielectricFacing, gain);
  out.grazing = mul(bsdf.dielectricGrazing, gain);
  if (bsdf.metallic > 0) {
    const facing = saturate(bsdf.metalFacing);
    const metal = scale(multiscatterAlbedo(facing, bsdf.metalGrazing, a, b), under * bsdf.metallic);
    const metalGain = div(metal, mad(facing, a, mad(bsdf.metalGrazing, b, splat(1e-9))));
    out.facing = mad(facing, metalGain, out.facing);
    out.grazing = mad(bsdf.metalGrazing, metalGain, out.grazing);
    mirrored = add(mirrored, metal);
  }
  out.addLobe(LOBE_SPECULAR, mirrored, xOf(bsdf.alpha), 1 / (xOf(dfg) + yOf(dfg)));

  if (bsdf.diffuseTransmission > 0) {
    const color = mul(bsdf.diffuseTransmissionColor, bsdf.attenuation);
    out.addLobe(LOBE_DIFFUSE_TRANSMISSION, scale(mul(entering, color), bsdf.diffuseTransmission), 1);
  }
  if (bsdf.sheenAlbedo > 0) out.addLobe(LOBE_SHEEN, scale(bsdf.sheenColor, (1 - bsdf.clearcoat) * bsdf.sheenAlbedo), 1);
  if (bsdf.clearcoat > 0) {
    const coatGain = whiteGain(table, dot(bsdf.clearcoatNormal, bsdf.wo), bsdf.clearcoatAlpha);
    out.addLobe(LOBE_CLEARCOAT, splat(bsdf.clearcoat), bsdf.clearcoatAlpha, coatGain);
  }
}

// @inline
function mirroredAtBoundary(scattering: Scattering, bsdf: Bsdf, cosine: f32): v128 {
  return scale(
    tintedFresnel(cosine, scattering.eta, scattering.mirrorTint, bsdf.dielectricGrazing),
    scattering.boundary,
  );
}

// @inline
function refractedAtBoundary(scattering: Scattering, bsdf: Bsdf, cosine: f32): v128 {
  const blocked = tintedFresnel(cosine, scattering.eta, scattering.blockingTint, bsdf.dielectricGrazing);
  return scale(mul(oneMinus(blocked), glassTint(bsdf)), scattering.boundary);
}

/**
 * Adds the two lobes of a solid's face, and draws the microfacet that they share. Whatever other microfacets would mask
 * comes out in the end, so a sample keeps all its light.
 */
export function addBoundary(out: Scattering, bsdf: Bsdf, ior: f32, eta: f32, u: f32, v: f32): void {
  const inAir = max<f32>(fresnelDielectric(1, ior), 1e-9);
  const alpha: f32 = abs<f32>(eta - 1) < 1e-4 ? 0 : xOf(bsdf.alpha);
  out.boundary = bsdf.transmission * underSheenFromEye(bsdf);
  out.eta = eta;
  out.mirrorTint = scale(bsdf.dielectricFacing, 1 / inAir);
  out.blockingTint = scale(bsdf.blockedFacing, 1 / inAir);
  out.microfacet = alpha > MIN_ALPHA ? sampleVisibleNormal(bsdf.alpha, bsdf.wo, u, v) : f32x4(0, 0, 1, 0);
  const cosine = min<f32>(max<f32>(dot(bsdf.wo, out.microfacet), 1e-6), 1);
  out.addLobe(LOBE_REFLECTION, mirroredAtBoundary(out, bsdf, cosine), alpha);
  out.addLobe(LOBE_REFRACTION, refractedAtBoundary(out, bsdf, cosine), alpha);
  if (alpha > MIN_ALPHA) out.lobes |= BOUNDARY_LOBES;
}

function evaluateBoundary(scattering: Scattering, bsdf: Bsdf, index: i32, wi: v128): v128 {
  const wo = bsdf.wo;
  const mirrors = index == LOBE_REFLECTION;
  const half = mirrors ? normalizeOr(add(wo, wi), wo) : refractingNormal(wo, wi, scattering.eta);
  const pdf = mirrors ? ggxPdf(bsdf.alpha, wo, wi) : refractionPdf(bsdf.alpha, wo, wi, half, scattering.eta);
  if (!(pdf > 0)) return splat(0);
  const cosine = min<f32>(dot(wo, half), 1);
  const share = mirrors ? mirroredAtBoundary(scattering, bsdf, cosine) : refractedAtBoundary(scattering, bsdf, cosine);
  return withW(scale(share, pdf * unmaskedShare(bsdf.alpha, wi)), pdf);
}

/** A GGX lobe with no colour and no gain, times the cosine of `wi`. */
// @inline
function whiteLobe(scattering: Scattering, bsdf: Bsdf, index: i32, wi: v128): f32 {
  if (index == LOBE_SPECULAR) return evaluateGgx(bsdf.alpha, bsdf.wo, wi) * zOf(wi);
  if (index == LOBE_CLEARCOAT) return (xOf(evaluateClearcoat(bsdf, wi)) * abs<f32>(zOf(wi))) / bsdf.clearcoat;
  return evaluateGgx(isotropic(max<f32>(scattering.lobe(index).alpha, MIN_ALPHA)), bsdf.wo, otherSide(wi)) * -zOf(wi);
}

/** A lobe times the cosine of `wi`, with its pdf in the fourth lane. A perfect mirror is given the least α. */
export function evaluateScattering(scattering: Scattering, bsdf: Bsdf, index: i32, wi: v128): v128 {
  const lobe = scattering.lobe(index);
  const cosine = (1 << index) & CROSSING_LOBES ? -zOf(wi) : zOf(wi);
  if (cosine <= 0 && index != LOBE_CLEARCOAT) return splat(0);
  if (index == LOBE_DIFFUSE || index == LOBE_DIFFUSE_TRANSMISSION)
    return scale(withW(lobe.albedo, 1), cosine / Mathf.PI);
  if (index == LOBE_SHEEN) return withW(scale(evaluateSheen(bsdf, wi), cosine), 0.5 / Mathf.PI);
  if ((1 << index) & BOUNDARY_LOBES) return evaluateBoundary(scattering, bsdf, index, wi);
  const color =
    index == LOBE_SPECULAR
      ? mix(scattering.facing, scattering.grazing, grazingWeight(bsdf, wi))
      : scale(lobe.albedo, lobe.gain);
  return scale(withW(color, lobe.gain), whiteLobe(scattering, bsdf, index, wi));
}

/**
 * Draws visible normals until the light from one is not masked. That samples the lobe exactly, so that a rough surface
 * loses no path under its horizon and has no noise of its own.
 */
function sampleUnmasked(scattering: Scattering, bsdf: Bsdf, index: i32, u: f32, v: f32): v128 {
  const alpha = index == LOBE_SPECULAR ? bsdf.alpha : isotropic(scattering.lobe(index).alpha);
  const wo = index == LOBE_CLEARCOAT ? toCoat(bsdf, bsdf.wo) : bsdf.wo;
  const eye = length(mul(wo, alpha));
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const wi = sampleGgx(alpha, wo, u, v);
    // Smith's G₂ over G₁.
    if (random() * (zOf(wo) * length(mul(wi, alpha)) + zOf(wi) * eye) < zOf(wi) * (zOf(wo) + eye) && zOf(wi) > 0)
      return index == LOBE_CLEARCOAT
        ? fromLocal(bsdf.clearcoatNormal, wi)
        : index == LOBE_SPECULAR
          ? wi
          : otherSide(wi);
    u = random();
    v = random();
  }
  return splat(0);
}

/** Sheen has no sampler of its own shape, so one of a few even directions is picked by its value (Talbot et al. 2005). */
function sampleSheen(bsdf: Bsdf, u: f32, v: f32): v128 {
  let chosen = splat(0);
  let total: f32 = 0;
  for (let i: f32 = 0; i < SHEEN_CANDIDATES; i++) {
    const wi = sphericalDirection(1 - (i + u) / SHEEN_CANDIDATES, fraction(v + 0.382 * i));
    const value = maxComponent(evaluateSheen(bsdf, wi)) * zOf(wi);
    total += value;
    if (random() * total < value) chosen = withW(wi, value);
  }
  return total > 0 ? withW(chosen, total / (SHEEN_CANDIDATES * wOf(chosen))) : chosen;
}

/** Draws a `wi` from a lobe. In the fourth lane is a factor on its value over its pdf, which is 0 if the sample fails. */
export function sampleScattering(scattering: Scattering, bsdf: Bsdf, index: i32, u: f32, v: f32): v128 {
  const wo = bsdf.wo;
  let wi: v128;
  if (index == LOBE_DIFFUSE) wi = sampleLambert(u, v);
  else if (index == LOBE_SHEEN) return sampleSheen(bsdf, u, v);
  else if (index == LOBE_DIFFUSE_TRANSMISSION) wi = otherSide(sampleLambert(u, v));
  else if (index == LOBE_REFLECTION) wi = mirrorDirection(wo, scattering.microfacet);
  else if (index == LOBE_REFRACTION) wi = refract(wo, scattering.microfacet, scattering.eta);
  else if (scattering.lobe(index).alpha > 0) wi = sampleUnmasked(scattering, bsdf, index, u, v);
  else if (index == LOBE_TRANSMISSION) wi = f32x4.neg(wo);
  else wi = mirrorDirection(wo, index == LOBE_CLEARCOAT ? bsdf.clearcoatNormal : f32x4(0, 0, 1, 0));
  return withW(wi, f32(dot(wi, wi) > 0));
}
