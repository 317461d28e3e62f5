import { dot, halfVector, maxComponent, type Vec3 } from '../algebra/vec3';
import { schlickWeight } from '../brdf/microfacet';
import { oneMinusReflectivityFromMetallic } from '../brdf/workflow';
import { lambertLobe } from './lambert';
import type { BsdfSurface, Lobe } from './lobe';

const half: Vec3 = [NaN, NaN, NaN];

/** The share of light that gets under the surface head on. */
function oneMinusReflectivity({ metallic = 0, specular }: BsdfSurface): number {
  return specular ? 1 - maxComponent(specular) : oneMinusReflectivityFromMetallic(metallic);
}

/** glTF's diffuse lobe: Lambert's, under a dielectric whose Fresnel reflection takes its share first. */
export const diffuseLobe: Lobe = {
  evaluate(surface, wo, wi, out) {
    const transmitted = oneMinusReflectivity(surface) * (1 - schlickWeight(dot(wo, halfVector(wi, wo, half))));
    lambertLobe.evaluate(surface, wo, wi, out);
    for (let c = 0; c < 3; c++) out[c] *= transmitted;
  },
  sample: (surface, wo, random, out) => lambertLobe.sample(surface, wo, random, out),
  pdf: (surface, wo, wi) => lambertLobe.pdf(surface, wo, wi),
  estimateAlbedo(surface, _wo, out) {
    for (let c = 0; c < 3; c++) out[c] = surface.albedo[c] * Math.max(oneMinusReflectivity(surface), 0);
  },
};
