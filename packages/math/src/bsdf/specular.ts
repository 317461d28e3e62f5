import { mix } from '../algebra/scalar';
import { dot, halfVector, maxComponent, type Vec3 } from '../algebra/vec3';
import { schlickWeight } from '../brdf/microfacet';
import { MEAN_SCHLICK_WEIGHT } from '../constants';
import { evaluateGgx, ggxPdf, sampleGgx } from './ggx';
import { underSheen } from './layering';
import type { Lobe } from './lobe';
import type { Bsdf } from './surface';

const half: Vec3 = [NaN, NaN, NaN];
const color: Vec3 = [NaN, NaN, NaN];

/** F of the mix of dielectric and metal, where Schlick's weight is `weight`. */
function fresnel({ dielectric, metal, metallic }: Bsdf, weight: number): Vec3 {
  for (let c = 0; c < 3; c++) {
    const ofDielectric = mix(dielectric.facing[c], dielectric.grazing[c], weight);
    color[c] = mix(ofDielectric, mix(metal.facing[c], metal.grazing[c], weight), metallic);
  }
  return color;
}

/** glTF's specular lobe: D·V·F of a GGX surface, with one bounce between its microfacets. */
export const specularLobe: Lobe = {
  evaluate(bsdf, wi, out) {
    const value = evaluateGgx(bsdf.alpha, bsdf.wo, wi) * underSheen(bsdf, wi);
    fresnel(bsdf, schlickWeight(dot(bsdf.wo, halfVector(wi, bsdf.wo, half))));
    for (let c = 0; c < 3; c++) out[c] = value * color[c];
  },
  sample: ({ alpha, wo }, random, out) => sampleGgx(alpha, wo, random, out),
  pdf: ({ alpha, wo }, wi) => ggxPdf(alpha, wo, wi),
  // Microfacets reflect at every angle, so Schlick's weight is taken as no less than its mean.
  samplingWeight: (bsdf) =>
    (1 - bsdf.clearcoat) *
    maxComponent(fresnel(bsdf, Math.max(schlickWeight(Math.abs(bsdf.wo[2])), MEAN_SCHLICK_WEIGHT))),
};
