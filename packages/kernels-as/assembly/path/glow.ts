// Light that surfaces give off themselves.

import { LAYER_CLEARCOAT } from '../../build/shared';
import { coatFresnel } from '../bsdf/surface';
import { add, mad, mul, saturate } from '../lanes';
import { emissionAt } from '../surface/attributes';
import { unlitColor } from '../surface/material';
import { Hit } from '../trace/hit';
import { emitterPdf } from '../transport/patches';
import { dot, maxComponent, scale, withW } from '../vector';
import { SHARP_ALPHA } from './lobes';
import { unsampledShare } from './sources';
import { Tracer } from './tracer';

function addGlow(tracer: Tracer, hit: Hit, weight: v128, radiance: v128): void {
  const path = tracer.path;
  const sums = tracer.sums;
  if (path.depth == 0) {
    sums.sharp = add(sums.sharp, withW(mul(weight, radiance), 0));
    return;
  }
  tracer.addLight(path.signal, mul(weight, radiance), path.depth);
  if (!path.guiding) return;
  const albedo = mul(weight, saturate(scale(radiance, 1 / tracer.job.white)));
  sums.addGuide(path.signal, albedo, tracer.point.normal, path.travelled + hit.t);
}

/** For a path whose last surface sampled the emitters too. */
export function addSharedEmission(tracer: Tracer, hit: Hit, weight: v128): void {
  const path = tracer.path;
  const emission = emissionAt(hit.slot, hit.u, hit.v);
  if (maxComponent(emission) <= 0 || !tracer.scene.emitterTree) return;
  const share = unsampledShare(path, emitterPdf(tracer.scene, hit, path.origin, path.receivingNormal));
  addGlow(tracer, hit, weight, scale(emission, share));
}

/** For any other path. The tracer's point must have its material. */
export function addEmission(tracer: Tracer, hit: Hit, weight: v128): void {
  const point = tracer.point;
  const cosine = dot(point.clearcoatNormal, tracer.path.direction);
  const heldBack: f32 = point.layers & LAYER_CLEARCOAT ? coatFresnel(point.clearcoat, cosine) : 0;
  addGlow(tracer, hit, weight, scale(point.emissive, 1 - heldBack));
}

/** An unlit colour is one for the screen wherever it is seen sharply, so that exposure leaves it alone there too. */
export function addUnlit(tracer: Tracer, hit: Hit, weight: v128): void {
  const color = unlitColor(tracer.point, hit);
  const sums = tracer.sums;
  if (tracer.path.blur >= SHARP_ALPHA) {
    addGlow(tracer, hit, weight, color);
    return;
  }
  sums.sharp = mad(weight, withW(color, 0), sums.sharp);
  sums.unlit = mad(weight, withW(color, 1), sums.unlit);
}
