import { mix } from '../algebra/scalar';
import { dot, halfVector, length, mirrorDirection, normalize, type ReadonlyVec, type Vec3 } from '../algebra/vec3';
import {
  alphaFromRoughness,
  distributionGGX,
  fresnelSchlick,
  schlickWeight,
  visibilitySmithGGX,
} from '../brdf/microfacet';
import { DIELECTRIC_F0, MEAN_SCHLICK_WEIGHT } from '../constants';
import type { BsdfSurface, Lobe } from './lobe';

const half: Vec3 = [NaN, NaN, NaN];
const stretched: Vec3 = [NaN, NaN, NaN];

/** One channel of the reflectance seen head on. */
function specularColor({ albedo, metallic = 0, specular }: BsdfSurface, channel: number): number {
  return specular ? specular[channel] : mix(DIELECTRIC_F0, albedo[channel], metallic);
}

/** Takes a direction to the space where the microfacets form a hemisphere, and a normal back from there. */
function stretch(surface: BsdfSurface, vector: ReadonlyVec, out: Vec3): Vec3 {
  const alpha = alphaFromRoughness(surface.roughness);
  out[0] = alpha * vector[0];
  out[1] = alpha * vector[1];
  out[2] = vector[2];
  return out;
}

/** glTF's specular lobe: D·V·F of a GGX surface, with one bounce between its microfacets. */
export const specularLobe: Lobe = {
  evaluate(surface, wo, wi, out) {
    const alpha = alphaFromRoughness(surface.roughness);
    halfVector(wi, wo, half);
    const DV = wi[2] > 0 ? distributionGGX(half[2], alpha) * visibilitySmithGGX(wi[2], wo[2], alpha) : 0;
    for (let c = 0; c < 3; c++) out[c] = DV * fresnelSchlick(specularColor(surface, c), dot(wo, half));
  },

  // It mirrors `wo` in one of the normals that it can see, drawn from a spherical cap (Dupuy and Benyoub 2023).
  sample(surface, wo, random, out) {
    const view = normalize(stretch(surface, wo, stretched), stretched);
    const azimuth = 2 * Math.PI * (random[1] - 0.5);
    const height = 1 - random[0] * (1 + view[2]);
    const radius = Math.sqrt(Math.max(1 - height * height, 0));
    half[0] = view[0] + radius * Math.cos(azimuth);
    half[1] = view[1] + radius * Math.sin(azimuth);
    half[2] = view[2] + height;
    return mirrorDirection(wo, normalize(stretch(surface, half, half), half), out)[2] > 0 && half[2] > 0;
  },

  // The density is D over four times the area that the microfacets show to `wo`.
  pdf(surface, wo, wi) {
    const visibleArea = (wo[2] + length(stretch(surface, wo, stretched))) / 2;
    if (wi[2] <= 0 || visibleArea <= 0) return 0;
    return distributionGGX(halfVector(wi, wo, half)[2], alphaFromRoughness(surface.roughness)) / (4 * visibleArea);
  },

  // Microfacets reflect at every angle, so Schlick's weight is taken as no less than its mean.
  estimateAlbedo(surface, wo, out) {
    const weight = Math.max(schlickWeight(Math.abs(wo[2])), MEAN_SCHLICK_WEIGHT);
    for (let c = 0; c < 3; c++) out[c] = mix(specularColor(surface, c), 1, weight);
  },
};
