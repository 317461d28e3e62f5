import { BakeJob, TEXEL_COVERED, TEXEL_ENCLOSED } from '../../build/shared';
import { add, mix, splat } from '../lanes';
import { goldenRatioSample, random, seedRandom } from '../sampling/random';
import { SurfacePoint } from '../surface/point';
import { luminance, scale, withW, wOf } from '../vector';
import { texelAt, texelFlags } from './texel';

/** A texel at a chart's edge has few others to be blurred with. If its error is over this share, it takes more samples. */
const NOISY: f32 = 0.15;
const MORE_SAMPLES = 3;
const LEAST_SAMPLES_TO_JUDGE = 16;

/** The fourth lane is the variance of the luminance, from how the lattice's two halves differ. */
function meanOver<Integrator>(integrator: Integrator, job: BakeJob, texel: i32, point: SurfacePoint, count: i32): v128 {
  const origin = withW(texelAt(job.positions, texel), 0);
  const start = random();
  const turn = random();
  let even = splat(0);
  let odd = splat(0);
  for (let i = 0; i < count; i++) {
    const u = (<f32>i + start) / <f32>count;
    const value = integrator.estimate(job, texel, point, origin, u, goldenRatioSample(i, turn));
    if (i & 1) odd = add(odd, value);
    else even = add(even, value);
  }
  const gap = (luminance(even) / <f32>((count + 1) >> 1) - luminance(odd) / <f32>max(count >> 1, 1)) / 2;
  return withW(scale(add(even, odd), 1 / <f32>count), gap * gap);
}

/** The mean of an integrator's `estimate` over a lattice in the unit square, with its variance in the fourth lane. */
// @inline
export function meanOverLattice<Integrator>(
  integrator: Integrator,
  job: BakeJob,
  texel: i32,
  point: SurfacePoint,
): v128 {
  const flags = texelFlags(job, texel);
  const hidden = (flags & (TEXEL_COVERED | TEXEL_ENCLOSED)) != 0;
  const count = hidden ? min(job.samples, max(job.samples / 8, 2)) : job.samples;
  seedRandom(texel, job.seed);
  const mean = meanOver<Integrator>(integrator, job, texel, point, count);
  const allowed = NOISY * luminance(mean);
  if (hidden || !job.denoised || !(flags & 511) || count < LEAST_SAMPLES_TO_JUDGE || wOf(mean) <= allowed * allowed)
    return mean;
  const more = meanOver<Integrator>(integrator, job, texel, point, MORE_SAMPLES * count);
  const share: f32 = 1 / <f32>(MORE_SAMPLES + 1);
  const variance = wOf(mean) * share * share + wOf(more) * (1 - share) * (1 - share);
  return withW(mix(more, mean, splat(share)), variance);
}
