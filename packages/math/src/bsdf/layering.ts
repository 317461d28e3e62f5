// What each layer leaves of the light for those under it. From the top, they are the coat, sheen, the dielectric's
// Fresnel reflection and the base. These scale a colour in place, as returning a number can make garbage.

import type { ReadonlyVec, Vec3, WritableVec } from '../algebra/vec3';
import { schlickWeight } from '../brdf/microfacet';
import { sheenAlbedo } from '../brdf/sheen-table';
import type { Bsdf, Fresnel } from './surface';

const reflected: Vec3 = [NaN, NaN, NaN];

/** Writes Schlick's F at the half vector, whose cosine to either direction is half the length of their sum. */
export function fresnelBetween({ facing, grazing }: Fresnel, wo: ReadonlyVec, wi: ReadonlyVec, out: Vec3): void {
  const weight = schlickWeight(Math.sqrt((wo[0] + wi[0]) ** 2 + (wo[1] + wi[1]) ** 2 + (wo[2] + wi[2]) ** 2) / 2);
  for (let c = 0; c < 3; c++) out[c] = facing[c] + (grazing[c] - facing[c]) * weight;
}

/** Leaves what passes the coat and the sheen. For light from all round, `wi` is the BSDF's `wo`. */
export function passSheen(bsdf: Bsdf, wi: ReadonlyVec, color: WritableVec): void {
  const sheen = Math.max(bsdf.sheenColor[0], bsdf.sheenColor[1], bsdf.sheenColor[2]);
  for (let c = 0; c < 3; c++) color[c] *= 1 - bsdf.clearcoat;
  if (sheen === 0) return;
  const albedo = Math.max(bsdf.sheenAlbedo, sheenAlbedo(Math.abs(wi[2]), bsdf.sheenRoughness));
  for (let c = 0; c < 3; c++) color[c] *= 1 - sheen * albedo;
}

/** Leaves what gets to the base, for a `wi` above the surface. */
export function passDielectric(bsdf: Bsdf, wi: ReadonlyVec, color: WritableVec): void {
  fresnelBetween(bsdf.dielectric, bsdf.wo, wi, reflected);
  for (let c = 0; c < 3; c++) color[c] *= 1 - Math.max(reflected[0], reflected[1], reflected[2]);
  passSheen(bsdf, wi, color);
}

/** An estimate of `passDielectric` over all lights, for choosing a lobe. */
export function passDielectricRoughly({ clearcoat, dielectric: { facing } }: Bsdf, color: WritableVec): void {
  for (let c = 0; c < 3; c++) color[c] *= (1 - clearcoat) * (1 - Math.max(facing[0], facing[1], facing[2]));
}
