import type { Vec3 } from '../algebra/vec3';
import { lambertLobe } from './lambert';
import { passDielectric, passDielectricRoughly } from './layering';
import type { Lobe } from './lobe';
import { otherSide } from './local-frame';

const above: Vec3 = [NaN, NaN, NaN];

/** glTF's diffuse lobe: Lambert's, under a dielectric whose Fresnel reflection takes its share first. */
export const diffuseLobe: Lobe = {
  evaluate(bsdf, wi, out) {
    for (let c = 0; c < 3; c++) out[c] = wi[2] > 0 ? (bsdf.diffuse * bsdf.albedo[c]) / Math.PI : 0;
    passDielectric(bsdf, wi, out);
  },
  sample: (bsdf, random, out) => lambertLobe.sample(bsdf, random, out),
  pdf: (bsdf, wi) => lambertLobe.pdf(bsdf, wi),
  estimateAlbedo(bsdf, out) {
    for (let c = 0; c < 3; c++) out[c] = bsdf.diffuse * bsdf.albedo[c];
    passDielectricRoughly(bsdf, out);
  },
};

/** KHR_materials_diffuse_transmission: the diffuse lobe on the far side, in a colour of its own. */
export const diffuseTransmissionLobe: Lobe = {
  evaluate(bsdf, wi, out) {
    const share = wi[2] < 0 ? bsdf.diffuseTransmission / Math.PI : 0;
    for (let c = 0; c < 3; c++) out[c] = share * bsdf.diffuseTransmissionColor[c] * bsdf.attenuation[c];
    passDielectric(bsdf, otherSide(wi, above), out);
  },
  sample(bsdf, random, out) {
    const found = lambertLobe.sample(bsdf, random, out);
    out[2] = -out[2];
    return found;
  },
  pdf: (bsdf, wi) => lambertLobe.pdf(bsdf, otherSide(wi, above)),
  estimateAlbedo(bsdf, out) {
    for (let c = 0; c < 3; c++) out[c] = bsdf.diffuseTransmission * bsdf.diffuseTransmissionColor[c];
    passDielectricRoughly(bsdf, out);
  },
};
