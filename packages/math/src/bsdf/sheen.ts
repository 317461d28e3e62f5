import { halfVector, scale, type Vec3 } from '../algebra/vec3';
import { distributionCharlie, visibilityCharlie } from '../brdf/charlie';
import { alphaFromRoughness } from '../brdf/microfacet';
import type { Lobe } from './lobe';

const half: Vec3 = [NaN, NaN, NaN];

/** KHR_materials_sheen: Charlie's D·V, with no Fresnel term. It is broad and low, so all directions are drawn alike. */
export const sheenLobe: Lobe = {
  evaluate({ wo, sheenColor, sheenRoughness, clearcoat }, wi, out) {
    const alpha = alphaFromRoughness(sheenRoughness);
    const D = distributionCharlie(halfVector(wi, wo, half)[2], alpha);
    const V = visibilityCharlie(Math.abs(wi[2]), Math.abs(wo[2]), alpha);
    for (let c = 0; c < 3; c++) out[c] = wi[2] > 0 ? (1 - clearcoat) * D * V * sheenColor[c] : 0;
  },
  sample(_bsdf, random, out) {
    const azimuth = 2 * Math.PI * (random[1] - 0.5);
    const sine = Math.sqrt(random[0] * (2 - random[0]));
    out[0] = sine * Math.cos(azimuth);
    out[1] = sine * Math.sin(azimuth);
    out[2] = 1 - random[0];
    return out[2] > 0;
  },
  pdf: (_bsdf, wi) => (wi[2] > 0 ? 0.5 / Math.PI : 0),
  estimateAlbedo: ({ sheenColor, sheenAlbedo, clearcoat }, out) =>
    scale(sheenColor, (1 - clearcoat) * Math.max(sheenAlbedo, 0.01), out),
};
