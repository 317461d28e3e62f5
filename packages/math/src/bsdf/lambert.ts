import type { Lobe } from './lobe';

/** The albedo, scattered evenly. Directions are drawn in proportion to their cosine. */
export const lambertLobe: Lobe = {
  evaluate({ albedo }, _wo, wi, out) {
    for (let c = 0; c < 3; c++) out[c] = wi[2] > 0 ? albedo[c] / Math.PI : 0;
  },
  sample(_surface, _wo, random, out) {
    const azimuth = 2 * Math.PI * (random[1] - 0.5);
    const sine = Math.sqrt(random[0]);
    out[0] = sine * Math.cos(azimuth);
    out[1] = sine * Math.sin(azimuth);
    out[2] = Math.sqrt(1 - random[0]);
    return out[2] > 0;
  },
  pdf: (_surface, _wo, wi) => Math.max(wi[2], 0) / Math.PI,
  estimateAlbedo({ albedo }, _wo, out) {
    for (let c = 0; c < 3; c++) out[c] = albedo[c];
  },
};
