import { copy } from '../algebra/vec3';
import type { Lobe } from './lobe';

/** The albedo, scattered evenly. Directions are drawn in proportion to their cosine. */
export const lambertLobe: Lobe = {
  evaluate({ albedo }, wi, out) {
    for (let c = 0; c < 3; c++) out[c] = wi[2] > 0 ? albedo[c] / Math.PI : 0;
  },
  sample(_bsdf, random, out) {
    const azimuth = 2 * Math.PI * (random[1] - 0.5);
    const sine = Math.sqrt(random[0]);
    out[0] = sine * Math.cos(azimuth);
    out[1] = sine * Math.sin(azimuth);
    out[2] = Math.sqrt(1 - random[0]);
    return out[2] > 0;
  },
  pdf: (_bsdf, wi) => Math.max(wi[2], 0) / Math.PI,
  estimateAlbedo: ({ albedo }, out) => copy(albedo, out),
};
