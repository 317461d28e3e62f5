import { BakeJob, TEXEL_COVERED, TEXEL_ENCLOSED } from '../../build/shared';
import { add, splat } from '../lanes';
import { goldenRatioSample, random, seedRandom } from '../sampling/random';
import { SurfacePoint } from '../surface/point';
import { luminance, scale, withW } from '../vector';
import { texelAt, texelFlags } from './texel';

/**
 * The mean of an integrator's `estimate` over a lattice in the unit square. The fourth lane is the variance of its
 * luminance, from how the lattice's two halves differ.
 */
// @inline
export function meanOverLattice<Integrator>(
  integrator: Integrator,
  job: BakeJob,
  texel: i32,
  point: SurfacePoint,
): v128 {
  const hidden = (texelFlags(job, texel) & (TEXEL_COVERED | TEXEL_ENCLOSED)) != 0;
  const count = hidden ? min(job.samples, max(job.samples / 8, 2)) : job.samples;
  const origin = withW(texelAt(job.positions, texel), 0);
  seedRandom(texel, job.seed);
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
