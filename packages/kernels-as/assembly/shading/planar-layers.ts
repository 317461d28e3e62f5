// Batch shading of points that have layers. Each has a BSDF of its own, and the batch only finds the light that arrives.

import { Grid, LayerPlane, Light, MaterialInputs, MODEL_GLTF, Surfaces } from '../../build/shared';
import { lobesOf } from '../bsdf/bsdf';
import { AmbientLight, dfgOf, reflectEnvironment, transmissionWeight } from '../bsdf/environment';
import { reflectanceFromIor } from '../bsdf/iridescence';
import { BSDF_BYTES, Bsdf, prepareBsdf } from '../bsdf/surface';
import { mad, splat } from '../lanes';
import { loadStrided, normalizeOr, scale, storeStrided } from '../vector';
import { reflectAreaLight } from './area';
import { BATCH_BYTES, BATCH_POINTS, laneOf, Packet, ShadingBatch } from './batch';
import { reflectSource, sourceSine } from './widening';

/** The points' BSDFs follow their batch in memory, and then comes one point's ambient light. */
export const LAYERS_BYTES: usize = <usize>BATCH_POINTS * BSDF_BYTES + offsetof<AmbientLight>();

// @inline
function bsdfOf(batch: ShadingBatch, point: i32): Bsdf {
  return changetype<Bsdf>(changetype<usize>(batch) + BATCH_BYTES + <usize>point * BSDF_BYTES);
}

/** Sets the shared inputs to those of the point at byte `at` of each plane. */
// @inline
function readInputs(s: Surfaces, at: usize): MaterialInputs {
  const inputs = s.layered;
  const stride = <usize>s.stride;
  for (let i = 0; i < s.layerPlaneCount; i++) {
    const plane = LayerPlane.at(s.layerPlanes, i);
    const input = changetype<usize>(inputs) + plane.inputOffset;
    if (plane.isColor) v128.store(input, loadStrided(plane.values + at, stride));
    else store<f32>(input, load<f32>(plane.values + at));
  }
  inputs.baseColor = loadStrided(s.albedo + at, stride);
  inputs.roughness = load<f32>(s.roughness + at);
  inputs.metallic = s.metallic ? load<f32>(s.metallic + at) : 0;
  inputs.specular = s.specular ? loadStrided(s.specular + at, stride) : reflectanceFromIor(splat(inputs.ior), splat(1));
  return inputs;
}

function ambientRadiance(s: Surfaces, at: usize, bsdf: Bsdf, table: Grid, light: AmbientLight): v128 {
  const stride = <usize>s.stride;
  light.diffuse = loadStrided(s.indirectDiffuse + at, stride);
  light.specular = loadStrided(s.indirectSpecular + at, stride);
  light.clearcoat = loadStrided(s.indirectClearcoat + at, stride);
  light.sheen = loadStrided(s.indirectSheen + at, stride);
  light.diffuseTransmission = loadStrided(s.indirectDiffuseTransmission + at, stride);
  const dfg = dfgOf(bsdf, table);
  return mad(
    transmissionWeight(bsdf, dfg),
    loadStrided(s.indirectTransmission + at, stride),
    reflectEnvironment(bsdf, dfg, light),
  );
}

/** Prepares each point of a batch that starts at byte `start` of each plane, and gives it its ambient radiance. */
export function prepareLayers(batch: ShadingBatch, s: Surfaces, start: usize, dfg: Grid): void {
  const stride = <usize>s.stride;
  for (let point = 0; point < batch.count; point++) {
    const at = start + <usize>point * 4;
    const lane = laneOf(batch, point);
    const bsdf = bsdfOf(batch, point);
    prepareBsdf(
      bsdf,
      readInputs(s, at),
      loadStrided(lane + offsetof<Packet>('normalX'), 16),
      s.tangent ? loadStrided(s.tangent + at, stride) : splat(0),
      normalizeOr(loadStrided(s.clearcoatNormal + at, stride), splat(0)),
      loadStrided(lane + offsetof<Packet>('viewX'), 16),
    );
    if (!s.indirectDiffuse) continue;
    const light = changetype<AmbientLight>(bsdfOf(batch, BATCH_POINTS));
    storeStrided(lane + offsetof<Packet>('radianceR'), 16, ambientRadiance(s, at, bsdf, dfg, light));
  }
}

export function reflectOffLayers(batch: ShadingBatch, light: Light): void {
  for (let point = 0; point < batch.count; point++) {
    const lane = laneOf(batch, point);
    const attenuation = load<f32>(lane, offsetof<Packet>('attenuation'));
    if (attenuation <= 0) continue;
    const bsdf = bsdfOf(batch, point);
    const reflected = reflectSource(
      lobesOf(MODEL_GLTF, bsdf),
      bsdf,
      loadStrided(lane + offsetof<Packet>('lightX'), 16),
      sourceSine(light, loadStrided(lane + offsetof<Packet>('positionX'), 16)),
    );
    const radiance = lane + offsetof<Packet>('radianceR');
    storeStrided(radiance, 16, mad(reflected, scale(light.color, attenuation), loadStrided(radiance, 16)));
  }
}

export function reflectAreaOffLayers(
  batch: ShadingBatch,
  point: i32,
  light: Light,
  offset: v128,
  share: f32,
  radiance: v128,
  dfg: Grid,
): void {
  const met = changetype<AmbientLight>(bsdfOf(batch, BATCH_POINTS));
  const sum = laneOf(batch, point) + offsetof<Packet>('radianceR');
  storeStrided(
    sum,
    16,
    mad(reflectAreaLight(bsdfOf(batch, point), light, offset, share, dfg, met), radiance, loadStrided(sum, 16)),
  );
}
