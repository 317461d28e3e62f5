// The clearcoat lobe: white GGX about the coat's own normal.

import { MIN_PROJECTION } from '../../build/shared';
import { splat } from '../lanes';
import { fromLocal, tangentOf } from '../sampling/directions';
import { cross, dot, zOf } from '../vector';
import { evaluateGgx, ggxPdf, isotropic, sampleGgx } from './ggx';
import { Bsdf } from './surface';

export function toCoat(bsdf: Bsdf, local: v128): v128 {
  const normal = bsdf.clearcoatNormal;
  const tangent = tangentOf(normal);
  return f32x4(dot(tangent, local), dot(cross(normal, tangent), local), dot(normal, local), 0);
}

export function evaluateClearcoat(bsdf: Bsdf, wi: v128): v128 {
  const inCoat = toCoat(bsdf, wi);
  // The caller multiplies by the base's cosine, and the coat is lit by its own.
  const projection = max<f32>(zOf(inCoat), 0) / max<f32>(abs<f32>(zOf(wi)), MIN_PROJECTION);
  return splat(
    bsdf.clearcoat * evaluateGgx(isotropic(bsdf.clearcoatAlpha), toCoat(bsdf, bsdf.wo), inCoat) * projection,
  );
}

/** A sample that fails is 0. */
export function sampleClearcoat(bsdf: Bsdf, u: f32, v: f32): v128 {
  const inCoat = sampleGgx(isotropic(bsdf.clearcoatAlpha), toCoat(bsdf, bsdf.wo), u, v);
  return zOf(inCoat) > 0 ? fromLocal(bsdf.clearcoatNormal, inCoat) : splat(0);
}

export function clearcoatPdf(bsdf: Bsdf, wi: v128): f32 {
  return ggxPdf(isotropic(bsdf.clearcoatAlpha), toCoat(bsdf, bsdf.wo), toCoat(bsdf, wi));
}
