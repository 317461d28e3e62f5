import { maxComponent, type Vec2, type Vec3 } from '../algebra/vec3';
import { distribution, ggxPdf, sampleGgx, visibleArea } from './ggx';
import { meanUnderDielectric, underDielectric } from './layering';
import type { Lobe } from './lobe';
import { otherSide } from './local-frame';
import type { Bsdf } from './surface';

const above: Vec3 = [NaN, NaN, NaN];
const eye: Vec3 = [NaN, NaN, NaN];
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
    const { wo } = bsdf;
    otherSide(wi, above);
    const areas = visibleArea(alphaOf(bsdf), above) * visibleArea(alpha, wo[2] < 0 ? otherSide(wo, eye) : wo);
    const share =
      wi[2] < 0 ? (bsdf.transmission * underDielectric(bsdf, above) * distribution(alpha, wo, above)) / areas : 0;
    for (let c = 0; c < 3; c++) out[c] = share * bsdf.albedo[c] * bsdf.attenuation[c];
  },
  sample(bsdf, random, out) {
    const found = sampleGgx(alphaOf(bsdf), bsdf.wo, random, out);
    out[2] = -out[2];
    return found;
  },
  pdf: (bsdf, wi) => ggxPdf(alphaOf(bsdf), bsdf.wo, otherSide(wi, above)),
  samplingWeight: (bsdf) => bsdf.transmission * meanUnderDielectric(bsdf) * maxComponent(bsdf.albedo),
};
