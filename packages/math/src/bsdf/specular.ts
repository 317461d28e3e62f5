import { mix } from '../algebra/scalar';
import type { Vec3 } from '../algebra/vec3';
import { schlickWeight } from '../brdf/microfacet';
import { MEAN_SCHLICK_WEIGHT } from '../constants';
import { evaluateGgx, ggxPdf, sampleGgx } from './ggx';
import { fresnelBetween, passSheen } from './layering';
import type { Lobe } from './lobe';

const ofDielectric: Vec3 = [NaN, NaN, NaN];
const ofMetal: Vec3 = [NaN, NaN, NaN];

/** glTF's specular lobe: D·V·F of a GGX surface, with one bounce between its microfacets. */
export const specularLobe: Lobe = {
  evaluate(bsdf, wi, out) {
    evaluateGgx(bsdf.alpha, bsdf.wo, wi, out);
    fresnelBetween(bsdf.dielectric, bsdf.wo, wi, ofDielectric);
    fresnelBetween(bsdf.metal, bsdf.wo, wi, ofMetal);
    for (let c = 0; c < 3; c++) out[c] *= ofDielectric[c] + (ofMetal[c] - ofDielectric[c]) * bsdf.metallic;
    passSheen(bsdf, wi, out);
  },
  sample: ({ alpha, wo }, random, out) => sampleGgx(alpha, wo, random, out),
  pdf: ({ alpha, wo }, wi) => ggxPdf(alpha, wo, wi),
  // Microfacets reflect at every angle, so Schlick's weight is taken as no less than its mean.
  estimateAlbedo({ wo, dielectric, metal, metallic, clearcoat }, out) {
    const weight = Math.max(schlickWeight(Math.abs(wo[2])), MEAN_SCHLICK_WEIGHT);
    for (let c = 0; c < 3; c++) {
      const facing = mix(dielectric.facing[c], metal.facing[c], metallic);
      out[c] = (1 - clearcoat) * mix(facing, mix(dielectric.grazing[c], metal.grazing[c], metallic), weight);
    }
  },
};
