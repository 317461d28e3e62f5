import type { Vec2, Vec3 } from '../algebra/vec3';
import { ggxPdf, measureGgx, sampleGgx } from './ggx';
import { passDielectric, passDielectricRoughly } from './layering';
import type { Lobe } from './lobe';
import { otherSide } from './local-frame';
import type { Bsdf } from './surface';

const above: Vec3 = [NaN, NaN, NaN];
const alpha: Vec2 = [NaN, NaN];

/** Anisotropy stretches only the reflection. */
function alphaOf(bsdf: Bsdf): Vec2 {
  alpha[0] = alpha[1] = bsdf.alpha[1];
  return alpha;
}

/**
 * KHR_materials_transmission: a thin wall, which blurs light as its reflection does and sends it out of the far side.
 * The specification's V for it is separable, and not height-correlated.
 */
export const transmissionLobe: Lobe = {
  evaluate(bsdf, wi, out) {
    const { D, eye, light } = measureGgx(alphaOf(bsdf), bsdf.wo, otherSide(wi, above));
    const share = wi[2] < 0 ? (bsdf.transmission * D) / ((above[2] + light) * (Math.abs(bsdf.wo[2]) + eye)) : 0;
    for (let c = 0; c < 3; c++) out[c] = share * bsdf.albedo[c] * bsdf.attenuation[c];
    passDielectric(bsdf, above, out);
  },
  sample(bsdf, random, out) {
    const found = sampleGgx(alphaOf(bsdf), bsdf.wo, random, out);
    out[2] = -out[2];
    return found;
  },
  pdf: (bsdf, wi) => ggxPdf(alphaOf(bsdf), bsdf.wo, otherSide(wi, above)),
  estimateAlbedo(bsdf, out) {
    for (let c = 0; c < 3; c++) out[c] = bsdf.transmission * bsdf.albedo[c];
    passDielectricRoughly(bsdf, out);
  },
};
