// What a ray that goes straight on makes of the glass that it meets.

import { clearShare } from '../bsdf/environment';
import { Bsdf, prepareBsdf } from '../bsdf/surface';
import { mul, saturate, splat } from '../lanes';
import { evaluateMaterial } from '../surface/material';
import { locate } from '../surface/point';
import { luminance, normalizeOr, withW } from '../vector';
import { Hit } from './hit';
import { bsdfOf, pointOf, Ray } from './ray';

/** Fills in the ray's own point and BSDF, from the sharpest level of each map. */
export function prepareHit(ray: Ray, hit: Hit): Bsdf {
  const point = pointOf(ray);
  locate(point, hit, ray.direction);
  evaluateMaterial(point, hit);
  const view = normalizeOr(f32x4.neg(ray.direction), point.normal);
  prepareBsdf(bsdfOf(ray), point, point.normal, splat(0), point.clearcoatNormal, view);
  return bsdfOf(ray);
}

/** Math's `gltfTransmittance` at the hit that `prepareHit` last met, with its luminance in the fourth lane. */
export function glassTransmittance(ray: Ray): v128 {
  const bsdf = bsdfOf(ray);
  const tint = saturate(mul(bsdf.albedo, bsdf.attenuation));
  const passed = mul(clearShare(bsdf), bsdf.thin ? tint : f32x4.sqrt(tint));
  return withW(passed, luminance(passed));
}
