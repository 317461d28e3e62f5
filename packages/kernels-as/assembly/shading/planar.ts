// Batch shading of the host's planar arrays.

import { DIELECTRIC_F0, Grid, Light, MODEL_UNLIT, Surfaces } from '../../build/shared';
import { mad, mul, splat, sub } from '../lanes';
import { loadStrided, scale } from '../vector';
import { addAreaLight, areaWindow, formFactor, isArea } from './area';
import {
  BATCH_BYTES,
  BATCH_POINTS,
  endPacket,
  firstPacket,
  laneOf,
  nextPacket,
  Packet,
  prepare,
  ShadingBatch,
} from './batch';
import { applyColors, reflectLight } from './brdf';
import { mayReach, measureBounds } from './culling';
import { findIncidentLight } from './incident';
import { reflectIndirect } from './indirect';
import { LAYERS_BYTES, prepareLayers, reflectAreaOffLayers, reflectOffLayers } from './planar-layers';

/** Copies four points of three planes into consecutive fields. */
// @inline
function readVector(field: usize, planes: usize, stride: usize): void {
  v128.store(field, v128.load(planes));
  v128.store(field, v128.load(planes + stride), 16);
  v128.store(field, v128.load(planes + 2 * stride), 32);
}

/** Reads from byte `start` of each plane. */
function readSurfaces(batch: ShadingBatch, s: Surfaces, start: usize): void {
  const stride = <usize>s.stride;
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    const packet = changetype<usize>(b);
    readVector(packet + offsetof<Packet>('positionX'), s.position + start, stride);
    readVector(packet + offsetof<Packet>('normalX'), s.normal + start, stride);
    readVector(packet + offsetof<Packet>('viewX'), s.view + start, stride);
    readVector(packet + offsetof<Packet>('albedoR'), s.albedo + start, stride);
    b.roughness = v128.load(s.roughness + start);
    b.metallic = s.metallic ? v128.load(s.metallic + start) : splat(0);
    if (s.specular) readVector(packet + offsetof<Packet>('dielectricR'), s.specular + start, stride);
    else b.dielectricR = b.dielectricG = b.dielectricB = splat(DIELECTRIC_F0);
    if (s.indirectDiffuse) {
      readVector(packet + offsetof<Packet>('indirectDiffuseR'), s.indirectDiffuse + start, stride);
      readVector(packet + offsetof<Packet>('indirectSpecularR'), s.indirectSpecular + start, stride);
    }
    start += 16;
    b = nextPacket(b);
  } while (b != end);
}

function writeRadiance(batch: ShadingBatch, out: usize, stride: usize): void {
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    v128.store(out, b.radianceR);
    v128.store(out + stride, b.radianceG);
    v128.store(out + 2 * stride, b.radianceB);
    out += 16;
    b = nextPacket(b);
  } while (b != end);
}

function applyVisibility(batch: ShadingBatch, visibility: usize, strength: f32): void {
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    b.attenuation = mul(b.attenuation, mad(v128.load(visibility), splat(strength), splat(1 - strength)));
    visibility += 16;
    b = nextPacket(b);
  } while (b != end);
}

function applyAreaLight(batch: ShadingBatch, light: Light, start: usize, layered: bool, dfg: Grid): void {
  for (let point = 0; point < batch.count; point++) {
    const lane = laneOf(batch, point);
    const offset = sub(light.position, loadStrided(lane + offsetof<Packet>('positionX'), 16));
    const seen: f32 = light.visibility ? load<f32>(light.visibility + start + <usize>point * 4) : 1;
    const reaching = areaWindow(light, offset) * (1 - light.shadowStrength * (1 - seen));
    if (reaching <= 0) continue;
    const radiance = scale(light.color, Mathf.PI * reaching);
    const share = formFactor(light, offset, loadStrided(lane + offsetof<Packet>('normalX'), 16));
    if (layered) reflectAreaOffLayers(batch, point, light, offset, share, radiance, dfg);
    else if (share > 0) addAreaLight(lane, light, offset, share, radiance);
  }
}

export function shadeScratchBytes(layered: bool): usize {
  return BATCH_BYTES + (layered ? LAYERS_BYTES : 0);
}

export function shadePlanes(
  model: i32,
  surfaces: Surfaces,
  count: i32,
  lights: usize,
  lightCount: i32,
  dfg: Grid,
  batch: ShadingBatch,
): void {
  batch.model = model;
  const layered = changetype<usize>(surfaces.layered) != 0;
  for (let first = 0; first < count; first += BATCH_POINTS) {
    const start = <usize>first * 4;
    batch.count = min(count - first, BATCH_POINTS);
    readSurfaces(batch, surfaces, start);
    prepare(batch);
    if (layered) prepareLayers(batch, surfaces, start, dfg);
    measureBounds(batch);
    for (let i = 0; i < lightCount; i++) {
      const light = Light.at(lights, i);
      if (!mayReach(light, batch)) continue;
      if (isArea(light)) {
        applyAreaLight(batch, light, start, layered, dfg);
        continue;
      }
      findIncidentLight(batch, light);
      if (light.visibility) applyVisibility(batch, light.visibility + start, light.shadowStrength);
      if (layered) reflectOffLayers(batch, light);
      else reflectLight(batch, light, light.color);
    }
    if (!layered) {
      applyColors(batch);
      if (surfaces.indirectDiffuse || model == MODEL_UNLIT) reflectIndirect(batch, dfg);
    }
    writeRadiance(batch, surfaces.radiance + start, <usize>surfaces.stride);
  }
}
