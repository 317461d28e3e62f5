// The Fresnel reflectance of a thin film (Belcour and Barla 2017), as KHR_materials_iridescence approximates it.

import { clamp, saturate } from '../algebra/scalar';
import { type Filled, newVec3, type ReadonlyVec, type Vec3, type WritableVec } from '../algebra/vec3';
import { FILM_AREA, FILM_DECAY, FILM_FREQUENCY, XYZ_TO_REC709 } from '../constants';
import { fresnelSchlick, reflectanceFromIor } from './microfacet';

const constantPart: Vec3 = [NaN, NaN, NaN];
const amplitude: Vec3 = [NaN, NaN, NaN];
/** What one more round trip in the film multiplies a wave by, and the sign that its two reflections give it. */
const roundTrip: Vec3 = [NaN, NaN, NaN];
const sign: Vec3 = [NaN, NaN, NaN];
const xyz: Vec3 = [NaN, NaN, NaN];

/**
 * The RGB reflectance of a film on a base whose own is `baseF0` head on. `thickness` is in nanometres, `filmIor` is at
 * least 1, and `cosine` is that of the viewing angle.
 *
 * @example
 * // A film of a quarter of green's wavelength all but cancels its reflection, as on a coated lens.
 * fresnelIridescence([0.04, 0.04, 0.04], 1.22, 112, 1)[1]; // 0.001
 */
export function fresnelIridescence<Out extends WritableVec = Vec3>(
  baseF0: ReadonlyVec,
  filmIor: number,
  thickness: number,
  cosine: number,
  out: Out = newVec3(),
): Filled<Out> {
  const cosineInFilm = Math.sqrt(Math.max(1 - (1 - cosine * cosine) / (filmIor * filmIor), 0));
  const top = fresnelSchlick(reflectanceFromIor(filmIor), cosine);
  for (let c = 0; c < 3; c++) {
    // The specification adds 0.0001. The ceiling keeps the index of a white metal finite.
    const root = Math.sqrt(Math.min(baseF0[c] + 0.0001, 0.9999));
    const baseIor = (1 + root) / (1 - root);
    const bottom = fresnelSchlick(reflectanceFromIor(baseIor, filmIor), cosineInFilm);
    const both = clamp(top * bottom, 1e-5, 0.9999);
    const emerging = ((1 - top) ** 2 * bottom) / (1 - both);
    constantPart[c] = top + emerging;
    amplitude[c] = 2 * (emerging - (1 - top));
    roundTrip[c] = Math.sqrt(both);
    sign[c] = baseIor < filmIor ? 1 : -1;
  }
  for (let order = 1; order <= 2; order++) {
    const pathDifference = order * 2e-3 * filmIor * thickness * cosineInFilm;
    xyz[0] = xyz[1] = xyz[2] = 0;
    for (let i = 0; i < 4; i++) {
      const wave = Math.cos(FILM_FREQUENCY[i] * pathDifference) * Math.exp(-FILM_DECAY[i] * pathDifference ** 2);
      xyz[i % 3] += FILM_AREA[i] * wave * (order === 1 ? sign[i % 3] : 1);
    }
    for (let c = 0; c < 3; c++) {
      amplitude[c] *= roundTrip[c];
      for (let i = 0; i < 3; i++) constantPart[c] += amplitude[c] * XYZ_TO_REC709[3 * c + i] * xyz[i];
    }
  }
  for (let c = 0; c < 3; c++) out[c] = saturate(constantPart[c]);
  return out;
}
