import { RenderJob } from '../../build/shared';
import { exp2, splat } from '../lanes';
import { wOf, xOf, yOf, zOf } from '../vector';

/** Math's `fogFactor`. */
export function fogFactor(job: RenderJob, depth: f32): f32 {
  const terms = job.fogTerms;
  const squared = yOf(terms) * depth;
  const linear = min<f32>(max<f32>(zOf(terms) * depth + wOf(terms), 0), 1);
  return xOf(exp2(splat(-xOf(terms) * depth - squared * squared))) * linear;
}
