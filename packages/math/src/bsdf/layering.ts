// What each layer leaves of the light for those under it. From the top, they are the coat, sheen, the dielectric's
// Fresnel reflection and the base.

import { mix } from '../algebra/scalar';
import { dot, halfVector, maxComponent, type ReadonlyVec, type Vec3 } from '../algebra/vec3';
import { schlickWeight } from '../brdf/microfacet';
import { sheenAlbedo } from '../brdf/sheen-table';
import type { Bsdf } from './surface';

const half: Vec3 = [NaN, NaN, NaN];
const reflected: Vec3 = [NaN, NaN, NaN];

/** What passes the coat and the sheen, for an eye alone or, given a `wi`, for a light too. */
export function underSheen(bsdf: Bsdf, wi?: ReadonlyVec): number {
  const sheen = maxComponent(bsdf.sheenColor);
  const towardsLight = wi && sheen > 0 ? sheenAlbedo(Math.abs(wi[2]), bsdf.sheenRoughness) : 0;
  return (1 - bsdf.clearcoat) * (1 - sheen * Math.max(bsdf.sheenAlbedo, towardsLight));
}

/** What gets to the base, for a `wi` above the surface. */
export function underDielectric(bsdf: Bsdf, wi: ReadonlyVec): number {
  const { facing, grazing } = bsdf.dielectric;
  const weight = schlickWeight(dot(bsdf.wo, halfVector(wi, bsdf.wo, half)));
  for (let c = 0; c < 3; c++) reflected[c] = mix(facing[c], grazing[c], weight);
  return underSheen(bsdf, wi) * (1 - maxComponent(reflected));
}

/** An estimate of `underDielectric` over all lights, for choosing a lobe. */
export function meanUnderDielectric(bsdf: Bsdf): number {
  return (1 - bsdf.clearcoat) * Math.max(1 - maxComponent(bsdf.dielectric.facing), 0);
}
