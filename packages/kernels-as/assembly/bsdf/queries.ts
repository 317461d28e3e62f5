// The host's BSDF queries, for one surface and one `wo`. An input is three floats, and a result is four.

import { BsdfQuery } from '../../build/shared';
import { loadStrided, withW, xOf, yOf, zOf } from '../vector';
import { bsdfPdf, evaluateBsdf, lobesOf, sampleBsdf } from './bsdf';

// @inline
function lobesIn(query: BsdfQuery): i32 {
  return query.lobes ? query.lobes : lobesOf(query.surface);
}

/** Each input is a `wi`, and each result is the BSDF's RGB and then the pdf. */
export function evaluateBsdfs(query: BsdfQuery, inputs: usize, count: i32, out: usize): void {
  const lobes = lobesIn(query);
  for (let i: usize = 0; i < <usize>count; i++) {
    const wi = loadStrided(inputs + i * 12, 4);
    const value = evaluateBsdf(lobes, query.surface, query.wo, wi);
    v128.store(out + i * 16, withW(value, bsdfPdf(lobes, query.surface, query.wo, wi)));
  }
}

/** Each input is three random numbers, and each result is `wi` and then its pdf. */
export function sampleBsdfs(query: BsdfQuery, inputs: usize, count: i32, out: usize): void {
  const lobes = lobesIn(query);
  for (let i: usize = 0; i < <usize>count; i++) {
    const random = loadStrided(inputs + i * 12, 4);
    v128.store(out + i * 16, sampleBsdf(lobes, query.surface, query.wo, xOf(random), yOf(random), zOf(random)));
  }
}
