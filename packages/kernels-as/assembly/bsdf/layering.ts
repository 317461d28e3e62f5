// What each layer leaves of the light for those under it.

import { add, mix, splat } from '../lanes';
import { dot, maxComponent, zOf } from '../vector';
import { fresnelWeight } from './microfacet';
import { Bsdf, sheenAlbedo } from './surface';

/** What passes the coat and the sheen, for an eye alone. */
// @inline
export function underSheenFromEye(bsdf: Bsdf): f32 {
  return (1 - bsdf.clearcoat) * (1 - maxComponent(bsdf.sheenColor) * bsdf.sheenAlbedo);
}

// @inline
export function underSheen(bsdf: Bsdf, wi: v128): f32 {
  const sheen = maxComponent(bsdf.sheenColor);
  return (1 - bsdf.clearcoat) * (sheen > 0 ? 1 - sheen * max<f32>(bsdf.sheenAlbedo, sheenAlbedo(bsdf, zOf(wi))) : 1);
}

/** Schlick's weight at the half vector. */
// @inline
export function grazingWeight(bsdf: Bsdf, wi: v128): v128 {
  const half = add(bsdf.wo, wi);
  return fresnelWeight(splat(dot(half, half)));
}

/** What gets to the base, for a `wi` above the surface. */
export function underDielectric(bsdf: Bsdf, wi: v128): f32 {
  return (
    underSheen(bsdf, wi) *
    (1 - maxComponent(mix(bsdf.dielectricFacing, bsdf.dielectricGrazing, grazingWeight(bsdf, wi))))
  );
}

// @inline
export function meanUnderDielectric(bsdf: Bsdf): f32 {
  return (1 - bsdf.clearcoat) * max<f32>(1 - maxComponent(bsdf.dielectricFacing), 0);
}
