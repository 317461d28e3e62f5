// The host's BSDF queries, for one surface and one `wo`. An input is three floats, and a result is four.

import { BsdfQuery } from '../../build/shared';
import { loadStrided, withW, wOf, xOf, yOf, zOf } from '../vector';
import { bsdfPdf, evaluateBsdf, lobesOf, sampleBsdf } from './bsdf';
import { BSDF_BYTES, Bsdf, prepareBsdf, toLocal, toWorld } from './surface';

export function bsdfScratchBytes(): usize {
  return BSDF_BYTES;
}

/** Returns the lobes to use. */
function prepareQuery(query: BsdfQuery, bsdf: Bsdf): i32 {
  prepareBsdf(bsdf, query.surface, f32x4(0, 0, 1, 0), f32x4(1, 0, 0, 0), query.clearcoatNormal, query.wo);
  return query.lobes ? query.lobes : lobesOf(query.surface.model, bsdf);
}

/** Each input is a `wi`, and each result is the BSDF's RGB and then the pdf. */
export function evaluateBsdfs(query: BsdfQuery, inputs: usize, count: i32, out: usize, bsdf: Bsdf): void {
  const lobes = prepareQuery(query, bsdf);
  for (let i: usize = 0; i < <usize>count; i++) {
    const wi = toLocal(bsdf, loadStrided(inputs + i * 12, 4));
    v128.store(out + i * 16, withW(evaluateBsdf(lobes, bsdf, wi), bsdfPdf(lobes, bsdf, wi)));
  }
}

/** Each input is three random numbers, and each result is `wi` and then its pdf. */
export function sampleBsdfs(query: BsdfQuery, inputs: usize, count: i32, out: usize, bsdf: Bsdf): void {
  const lobes = prepareQuery(query, bsdf);
  for (let i: usize = 0; i < <usize>count; i++) {
    const random = loadStrided(inputs + i * 12, 4);
    const wi = sampleBsdf(lobes, bsdf, xOf(random), yOf(random), zOf(random));
    v128.store(out + i * 16, withW(toWorld(bsdf, wi), wOf(wi)));
  }
}
