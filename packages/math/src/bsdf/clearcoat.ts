import { copy, type Vec3 } from '../algebra/vec3';
import { MIN_PROJECTION } from '../constants';
import { evaluateGgx, ggxPdf, sampleGgx } from './ggx';
import type { Lobe } from './lobe';
import { fromLocal, toLocal } from './local-frame';

const inCoat: Vec3 = [NaN, NaN, NaN];
const inBase: Vec3 = [NaN, NaN, NaN];

/** KHR_materials_clearcoat: a white GGX lobe about the coat's own normal, with Fresnel's term taken at the eye's angle. */
export const clearcoatLobe: Lobe = {
  evaluate({ clearcoat, clearcoatAlpha, clearcoatFrame, clearcoatWo }, wi, out) {
    evaluateGgx(clearcoatAlpha, clearcoatWo, toLocal(clearcoatFrame, wi, inCoat), out);
    // The caller multiplies by the base's cosine, and the coat is lit by its own.
    const projection = inCoat[2] / Math.max(Math.abs(wi[2]), MIN_PROJECTION);
    for (let c = 0; c < 3; c++) out[c] = clearcoat > 0 && projection > 0 ? out[c] * clearcoat * projection : 0;
  },
  sample({ clearcoatAlpha, clearcoatFrame, clearcoatWo }, random, out) {
    const found = sampleGgx(clearcoatAlpha, clearcoatWo, random, inCoat);
    copy(fromLocal(clearcoatFrame, inCoat, inBase), out);
    return found;
  },
  pdf: ({ clearcoat, clearcoatAlpha, clearcoatFrame, clearcoatWo }, wi) =>
    clearcoat > 0 ? ggxPdf(clearcoatAlpha, clearcoatWo, toLocal(clearcoatFrame, wi, inCoat)) : 0,
  estimateAlbedo({ clearcoat }, out) {
    out[0] = out[1] = out[2] = clearcoat;
  },
};
