import { maxComponent, type Vec3 } from '../algebra/vec3';
import { lambertLobe } from './lambert';
import { meanUnderDielectric, underDielectric } from './layering';
import type { Lobe } from './lobe';
import { otherSide } from './local-frame';

const above: Vec3 = [NaN, NaN, NaN];

/** glTF's diffuse lobe: Lambert's, under a dielectric whose Fresnel reflection takes its share first. */
export const diffuseLobe: Lobe = {
  evaluate(bsdf, wi, out) {
    const share = wi[2] > 0 ? (bsdf.diffuse * underDielectric(bsdf, wi)) / Math.PI : 0;
    for (let c = 0; c < 3; c++) out[c] = share * bsdf.albedo[c];
  },
  sample: (bsdf, random, out) => lambertLobe.sample(bsdf, random, out),
  pdf: (bsdf, wi) => lambertLobe.pdf(bsdf, wi),
  samplingWeight: (bsdf) => bsdf.diffuse * meanUnderDielectric(bsdf) * maxComponent(bsdf.albedo),
};

/** KHR_materials_diffuse_transmission: the diffuse lobe on the far side, in a colour of its own. */
export const diffuseTransmissionLobe: Lobe = {
  evaluate(bsdf, wi, out) {
    const share = wi[2] < 0 ? (bsdf.diffuseTransmission * underDielectric(bsdf, otherSide(wi, above))) / Math.PI : 0;
    for (let c = 0; c < 3; c++) out[c] = share * bsdf.diffuseTransmissionColor[c] * bsdf.attenuation[c];
  },
  sample(bsdf, random, out) {
    const found = lambertLobe.sample(bsdf, random, out);
    out[2] = -out[2];
    return found;
  },
  pdf: (bsdf, wi) => lambertLobe.pdf(bsdf, otherSide(wi, above)),
  samplingWeight: (bsdf) =>
    bsdf.diffuseTransmission * meanUnderDielectric(bsdf) * maxComponent(bsdf.diffuseTransmissionColor),
};
