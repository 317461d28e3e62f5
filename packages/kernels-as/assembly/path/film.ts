// What a pixel gathers. Its light is kept as four signals, which the denoiser filters apart: matte light straight from
// sources, the rest of the matte light, reflections, and the share of the background that shows.

import { FilmFinish, FilmGuide, FilmSignals, PathJob } from '../../build/shared';
import { add, div, mad, mul, splat, square, sub } from '../lanes';
import { addScaled, dot, luminance, scale, storeStrided, withW, wOf } from '../vector';

export const SIGNAL_DIRECT: i32 = 0;
export const SIGNAL_INDIRECT: i32 = 1;
export const SIGNAL_REFLECTED: i32 = 2;
export const SIGNAL_BACKGROUND: i32 = 3;
const SIGNAL_COUNT: i32 = 4;

/** What 1 is in a FilmGuide's 16-bit numbers. */
export const GUIDE_ONE: f32 = 16384;

/** A channel with less than this share of the mean albedo says little of the light, and borrows from the other two. */
const DARK_SHARE: f32 = 0.05;

/** Stratified samples are taken to have at least this share of the variance of random ones. */
const STRATIFIED_SHARE: f32 = 0.5;

/** The share of a smooth signal's noise that is taken to outlast the denoiser. */
const NOISE_LEFT: f32 = 0.25;

/** The sums over a pixel's samples for one signal. */
@unmanaged
export class SignalSums {
  /** In the fourth lane is the sum of the squares of what scattered paths brought, where white is 1. */
  light: v128;
  /** What white light would give. The two matte signals share the first's albedo and shape. */
  albedo: v128;
  /** Normal and then distance from the eye, weighted by the albedo. */
  shape: v128;
  /** The light and the albedo before the latest round of samples. */
  earlierLight: v128;
  earlierAlbedo: v128;
}

/** The sums for each signal follow it. */
@unmanaged
export class PixelSums {
  /** What needs no filter: emitters in plain view, and unlit surfaces. In the fourth lane is the bare background. */
  sharp: v128;
  /** The part of it that is unlit, with the share of the pixel that unlit surfaces cover. */
  unlit: v128;
  earlierSharp: v128;
  /** How much of the pixel is a sharp view by way of glass or a mirror. */
  viewed: f32;

  // @inline
  signal(index: i32): SignalSums {
    return changetype<SignalSums>(changetype<usize>(this) + HEADER_BYTES + <usize>index * offsetof<SignalSums>());
  }

  // @inline
  guide(index: i32): SignalSums {
    return this.signal(index == SIGNAL_INDIRECT ? SIGNAL_DIRECT : index);
  }

  // @inline
  addLight(index: i32, light: v128): void {
    this.signal(index).light = add(this.signal(index).light, light);
  }

  addGuide(index: i32, albedo: v128, normal: v128, distance: f32): void {
    const guide = this.guide(index);
    guide.albedo = add(guide.albedo, albedo);
    guide.shape = mad(withW(normal, distance), splat(meanOf(albedo)), guide.shape);
  }

  startRound(): void {
    this.earlierSharp = this.sharp;
    for (let i = 0; i < SIGNAL_COUNT; i++) {
      this.signal(i).earlierLight = this.signal(i).light;
      this.signal(i).earlierAlbedo = this.signal(i).albedo;
    }
  }
}

const HEADER_BYTES: usize = 64;
export const PIXEL_SUMS_BYTES: usize = HEADER_BYTES + <usize>SIGNAL_COUNT * offsetof<SignalSums>();

// @inline
export function meanOf(color: v128): f32 {
  return dot(color, splat(1.0 / 3));
}

/**
 * The variance of a pixel as a screen will show it, where white is 1, from how the latest round of samples differs from
 * those before. `earlier` of the `count` samples came before it.
 */
export function shownVariance(sums: PixelSums, earlier: f32, count: f32, job: PathJob): f32 {
  let all = sums.sharp;
  let before = sums.earlierSharp;
  let lighting = splat(0);
  for (let i = 0; i < SIGNAL_COUNT; i++) {
    const signal = sums.signal(i);
    const factor = splat(i == SIGNAL_BACKGROUND ? job.white : 1);
    all = mad(signal.light, factor, all);
    before = mad(signal.earlierLight, factor, before);
    const explained = div(mul(signal.light, sums.guide(i).earlierAlbedo), add(sums.guide(i).albedo, splat(1e-9)));
    lighting = mad(sub(signal.earlierLight, explained), factor, lighting);
  }
  let gap = sub(before, scale(all, earlier / count));
  // The denoiser takes out most of the noise of lighting, but none from edges, and little from a view in glass or a mirror.
  if (job.denoise) gap = addScaled(gap, lighting, (NOISE_LEFT - 1) * max<f32>(1 - sums.viewed / count, 0));
  const level = max<f32>(luminance(all) / (count * job.white), 0);
  // A screen's curve is about a square root up to white, and flatter above it.
  return (
    meanOf(square(scale(gap, 1 / job.white))) / (earlier * (count - earlier) * (level + 0.01) * max<f32>(level, 1))
  );
}

/** Writes a pixel for the denoiser. Each signal is divided by its albedo, and all but the background by `white` too. */
export function develop(
  sums: PixelSums,
  earlier: f32,
  count: f32,
  job: PathJob,
  signals: FilmSignals,
  guide: FilmGuide,
  finish: FilmFinish,
): void {
  let rest = scale(sums.sharp, 1 / count);
  for (let i = 0; i < SIGNAL_COUNT; i++) {
    const unit: f32 = i == SIGNAL_BACKGROUND ? 1 : job.white;
    const light = scale(sums.signal(i).light, 1 / (count * unit));
    const albedo = scale(sums.guide(i).albedo, 1 / count);
    const guided = meanOf(albedo) > 1e-6;
    const floored = f32x4.pmax(albedo, splat(max<f32>(DARK_SHARE * meanOf(albedo), 1e-8)));
    const grey: f32 = guided ? meanOf(light) / meanOf(albedo) : 0;
    const value = guided ? div(mad(splat(grey), sub(floored, albedo), light), floored) : splat(0);
    // What borrowing changes is mostly noise, so it is put back only where noise is kept.
    if (!(guided && job.denoise) && i != SIGNAL_BACKGROUND)
      rest = add(rest, withW(scale(sub(light, mul(value, albedo)), unit), 0));
    const gap = div(
      sub(scale(sums.signal(i).earlierLight, 1 / unit), mul(value, sums.guide(i).earlierAlbedo)),
      floored,
    );
    const lane = changetype<usize>(signals) + <usize>i * 4;
    storeStrided(lane, 16, value);
    const byRounds: f32 = earlier > 0 ? meanOf(square(gap)) / (earlier * (count - earlier)) : grey * grey;
    // Two bright paths cancel if they fall in different rounds. Their squares do not, but overlook stratification.
    const spread = wOf(sums.signal(i).light) / count - meanOf(square(light));
    const variance = max<f32>(byRounds, (STRATIFIED_SHARE * spread) / (count * meanOf(albedo) * meanOf(albedo)));
    store<f32>(lane, guided ? min<f32>(variance, 1e30) : 0, offsetof<FilmSignals>('variance'));

    const shape = scale(sums.guide(i).shape, 1 / max<f32>(meanOf(sums.guide(i).albedo), 1e-20));
    const fixed = i32x4.trunc_sat_f32x4_s(scale(withW(shape, min<f32>(meanOf(albedo), 1)), GUIDE_ONE));
    const half = changetype<usize>(guide) + <usize>i * 2;
    v128.store16_lane(half, fixed, 0);
    v128.store16_lane(half + 8, fixed, 2);
    v128.store16_lane(half + 16, fixed, 4);
    v128.store16_lane(half + 24, fixed, 6);
    store<f32>(changetype<usize>(guide) + <usize>i * 4, wOf(shape), offsetof<FilmGuide>('distance'));
  }
  finish.matteAlbedo = scale(sums.signal(SIGNAL_DIRECT).albedo, 1 / count);
  finish.reflectedAlbedo = scale(sums.signal(SIGNAL_REFLECTED).albedo, 1 / count);
  finish.backgroundAlbedo = scale(sums.signal(SIGNAL_BACKGROUND).albedo, 1 / count);
  finish.sharp = rest;
  finish.unlit = scale(sums.unlit, 1 / count);
}
