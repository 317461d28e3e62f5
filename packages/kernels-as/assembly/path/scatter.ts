// Scatters a path at a surface whose lobes are ready: it samples the sources, and sends the path on.

import { BACKGROUND_SKY, LOBE_DIFFUSE, LOBE_DIFFUSE_TRANSMISSION, LOBE_SHEEN } from '../../build/shared';
import { unmaskedShare } from '../bsdf/boundary';
import { BOUNDARY_LOBES, CROSSING_LOBES, evaluateScattering, Scattering, sampleScattering } from '../bsdf/scattering';
import { toWorld } from '../bsdf/surface';
import { mul, splat } from '../lanes';
import { aboveFace } from '../sampling/directions';
import { addScaled, maxComponent, scale, withW, wOf, xOf, yOf, zOf } from '../vector';
import { SIGNAL_BACKGROUND } from './film';
import { GLASS_LOBES, keepsRefracting, looksThroughGlass, REFLECTING_LOBES, SHARP_ALPHA, signalOf } from './lobes';
import { copyMedia } from './media';
import { sampleSources } from './sources';
import { Tracer } from './tracer';

const MATTE_LOBES: i32 = (1 << LOBE_DIFFUSE) | (1 << LOBE_DIFFUSE_TRANSMISSION) | (1 << LOBE_SHEEN);

/** A reflection with less α than this gets a path of its own where the picture is sharp. */
const GLOSSY_ALPHA: f32 = 0.1;

/** Russian roulette may end a path below these throughputs: one that shows a sharp picture, and any other. */
const FAINT_VIEW: f32 = 0.02;
const FAINT_BOUNCE: f32 = 0.3;

/** A view that a good mirror only dims goes on for longer, as all the mirrors to come add up. */
const FAINT_MIRRORED_VIEW: f32 = 0.002;

/** The most times that a path is scattered, in glass and mirrors too. */
const MAX_DEPTH: i32 = 256;

/** A rough lobe widens the cone that textures are filtered over by no more than this angle. */
const MAX_SPREAD: f32 = 0.01;

/** Shares out the chance among a set of lobes by their albedos. */
function setChances(scattering: Scattering, lobes: i32): void {
  let total: f32 = 1e-30;
  for (let rest = lobes; rest; rest &= rest - 1) total += maxComponent(scattering.lobe(ctz(rest)).albedo);
  for (; lobes; lobes &= lobes - 1) {
    const lobe = scattering.lobe(ctz(lobes));
    lobe.chance = maxComponent(lobe.albedo) / total;
  }
}

// @inline
function chooseLobe(scattering: Scattering, lobes: i32, choice: f32): i32 {
  for (; lobes & (lobes - 1); lobes &= lobes - 1) {
    choice -= scattering.lobe(ctz(lobes)).chance;
    if (choice < 0) break;
  }
  return ctz(lobes);
}

/** Sends a path on along one of a set of lobes. `numbers` place it, choose the lobe and play the roulette. */
function follow(
  tracer: Tracer,
  lobes: i32,
  guiding: bool,
  weight: v128,
  receivingNormal: v128,
  numbers: v128,
  shadowed: bool,
): void {
  const path = tracer.path;
  const scattering = tracer.scattering;
  const bsdf = tracer.bsdf;
  const index = chooseLobe(scattering, lobes, zOf(numbers));
  const bit = 1 << index;
  const lobe = scattering.lobe(index);
  if (!(lobe.chance > 0)) return;
  // The roulette goes by the lobe's albedo, so that a path which it ends costs no more work.
  const expected = maxComponent(mul(weight, lobe.albedo)) / lobe.chance;
  const faintView = maxComponent(lobe.albedo) > 0.5 ? FAINT_MIRRORED_VIEW : FAINT_VIEW;
  const survival = min<f32>(path.guiding ? expected / faintView : (expected * path.rouletteScale) / FAINT_BOUNCE, 1);
  if (wOf(numbers) >= survival) return;
  const wi = sampleScattering(scattering, bsdf, index, xOf(numbers), yOf(numbers));
  if (wOf(wi) == 0) return;

  let factor = lobe.albedo;
  let pdf: f32 = 0;
  let sampledShare: f32 = 0;
  if (lobe.alpha > 0) {
    const value = evaluateScattering(scattering, bsdf, index, wi);
    pdf = wOf(value);
    if (bit & BOUNDARY_LOBES) {
      sampledShare = pdf > 0 ? unmaskedShare(bsdf.alpha, wi) : 0;
    } else {
      if (!(pdf > 0)) return;
      factor = withW(scale(value, wOf(wi) / pdf), 0);
      pdf *= lobe.chance;
      sampledShare = 1;
    }
  }

  const point = tracer.point;
  const crosses = (bit & CROSSING_LOBES) != 0;
  const next = tracer.branch();
  next.origin = crosses ? addScaled(point.position, point.faceNormal, -tracer.crossingGap) : point.clearPosition;
  next.direction = aboveFace(toWorld(bsdf, wi), crosses ? f32x4.neg(point.faceNormal) : point.faceNormal);
  next.throughput = scale(mul(weight, factor), 1 / (lobe.chance * survival));
  next.surfaceNormal = bsdf.normal;
  next.receivingNormal = receivingNormal;
  next.near = 0;
  next.far = f32.MAX_VALUE;
  next.pdf = pdf;
  next.sampledShare = sampledShare;
  next.travelled += path.near;
  next.width += path.spread * path.near;
  next.spread += min<f32>(lobe.alpha / 4, MAX_SPREAD);
  next.blur += lobe.alpha;
  if (!guiding) next.minAlpha = max<f32>(path.minAlpha, min<f32>(lobe.alpha, tracer.job.maxBlur));
  if (path.guiding) next.rouletteScale = 1 / sqrt<f32>(expected);
  next.signal = signalOf(path, scattering, index);
  next.guiding = guiding;
  next.refracts = keepsRefracting(path, scattering, index);
  next.diffuse = path.diffuse || (bit & MATTE_LOBES) != 0;
  next.throughGlass = looksThroughGlass(path, scattering, index);
  next.noisy = path.noisy || lobe.alpha > 0 || lobe.chance * survival < 0.999;
  next.receivesShadow = shadowed;
  next.layers = tracer.layers;
  next.splitLights = path.guiding;
  next.depth++;
  next.bounces += i32(!next.refracts);
  if (guiding && path.depth == 0) tracer.sums.viewed += maxComponent(next.throughput);
  if (crosses) copyMedia(next.media, tracer.beyond);
}

/** Tells the denoiser of the lobes at which the sharp picture ends. */
function guideDenoiser(tracer: Tracer, lobes: i32, weight: v128): void {
  const path = tracer.path;
  const scattering = tracer.scattering;
  const distance = path.travelled + path.near;
  for (; lobes; lobes &= lobes - 1) {
    const index = ctz(lobes);
    const albedo = mul(weight, scattering.lobe(index).albedo);
    tracer.sums.addGuide(signalOf(path, scattering, index), albedo, tracer.bsdf.normal, distance);
    if ((1 << index) & GLASS_LOBES && tracer.render.background != BACKGROUND_SKY)
      tracer.sums.addGuide(SIGNAL_BACKGROUND, albedo, tracer.bsdf.normal, distance);
  }
}

// @inline
function lobesUpTo(scattering: Scattering, alpha: f32): i32 {
  let found = 0;
  for (let lobes = scattering.lobes; lobes; lobes &= lobes - 1)
    found |= i32(scattering.lobe(ctz(lobes)).alpha <= alpha) << ctz(lobes);
  return found;
}

/**
 * `weight` is the factor on the surface's light, and the path's `near` is its distance. Where it may branch, sharp
 * reflections, sharp refraction, gloss and the rest each get a path.
 */
export function scatter(tracer: Tracer, weight: v128, numbers: v128, receivesShadow: bool): void {
  const path = tracer.path;
  const scattering = tracer.scattering;
  const lobes = scattering.lobes;
  if (!lobes) return;
  const branches = tracer.mayBranch(weight);
  let sharp = path.guiding ? lobesUpTo(scattering, SHARP_ALPHA) : 0;
  // A guide that was found only when chance chose its lobe would be as noisy as the light.
  if (!branches && sharp != lobes) sharp = 0;
  const mirrors = branches ? sharp & REFLECTING_LOBES : 0;
  const glossy = branches ? lobesUpTo(scattering, GLOSSY_ALPHA) & REFLECTING_LOBES & ~sharp : 0;
  const rest = lobes & ~(sharp | glossy);
  if (path.guiding) {
    guideDenoiser(tracer, lobes & ~sharp, weight);
    setChances(scattering, mirrors);
    setChances(scattering, sharp & ~mirrors);
    setChances(scattering, glossy);
  }
  setChances(scattering, rest);

  const normal = lobes & CROSSING_LOBES ? splat(0) : tracer.bsdf.normal;
  sampleSources(tracer, weight, normal, receivesShadow, lobesUpTo(scattering, 0) == lobes);
  if (path.depth == MAX_DEPTH) return;
  if (mirrors) follow(tracer, mirrors, true, weight, normal, numbers, receivesShadow);
  if (sharp != mirrors) follow(tracer, sharp & ~mirrors, true, weight, normal, numbers, receivesShadow);
  if (glossy) follow(tracer, glossy, false, weight, normal, numbers, receivesShadow);
  if (rest) follow(tracer, rest, false, weight, normal, numbers, receivesShadow);
}
