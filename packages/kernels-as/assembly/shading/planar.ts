// Batch shading of the host's planar arrays.

import { DIELECTRIC_F0, Grid, Light, MODEL_UNLIT, Surfaces } from '../../build/shared';
import { mad, mul, splat } from '../lanes';
import { BATCH_BYTES, BATCH_POINTS, Batch, Block, endBlock, firstBlock, nextBlock, prepare } from './batch';
import { applyColors, reflectLight } from './brdf';
import { mayReach, measureBounds } from './culling';
import { findIncidentLight } from './incident';
import { reflectIndirect } from './indirect';

/** Copies four points of three planes into consecutive fields. */
// @inline
function readVector(field: usize, planes: usize, stride: usize): void {
  v128.store(field, v128.load(planes));
  v128.store(field, v128.load(planes + stride), 16);
  v128.store(field, v128.load(planes + 2 * stride), 32);
}

/** Reads from byte `start` of each plane. */
function readSurfaces(batch: Batch, s: Surfaces, start: usize): void {
  const stride = <usize>s.stride;
  const end = endBlock(batch);
  let b = firstBlock(batch);
  do {
    const block = changetype<usize>(b);
    readVector(block + offsetof<Block>('positionX'), s.position + start, stride);
    readVector(block + offsetof<Block>('normalX'), s.normal + start, stride);
    readVector(block + offsetof<Block>('viewX'), s.view + start, stride);
    readVector(block + offsetof<Block>('albedoR'), s.albedo + start, stride);
    b.roughness = v128.load(s.roughness + start);
    b.metallic = s.metallic ? v128.load(s.metallic + start) : splat(0);
    if (s.specular) readVector(block + offsetof<Block>('dielectricR'), s.specular + start, stride);
    else b.dielectricR = b.dielectricG = b.dielectricB = splat(DIELECTRIC_F0);
    if (s.indirectDiffuse) {
      readVector(block + offsetof<Block>('indirectDiffuseR'), s.indirectDiffuse + start, stride);
      readVector(block + offsetof<Block>('indirectSpecularR'), s.indirectSpecular + start, stride);
    }
    start += 16;
    b = nextBlock(b);
  } while (b != end);
}

function writeRadiance(batch: Batch, out: usize, stride: usize): void {
  const end = endBlock(batch);
  let b = firstBlock(batch);
  do {
    v128.store(out, b.radianceR);
    v128.store(out + stride, b.radianceG);
    v128.store(out + 2 * stride, b.radianceB);
    out += 16;
    b = nextBlock(b);
  } while (b != end);
}

function applyVisibility(batch: Batch, visibility: usize, strength: f32): void {
  const end = endBlock(batch);
  let b = firstBlock(batch);
  do {
    b.attenuation = mul(b.attenuation, mad(v128.load(visibility), splat(strength), splat(1 - strength)));
    visibility += 16;
    b = nextBlock(b);
  } while (b != end);
}

export function shadeScratchBytes(): usize {
  return BATCH_BYTES;
}

export function shadePlanes(
  model: i32,
  surfaces: Surfaces,
  count: i32,
  lights: usize,
  lightCount: i32,
  dfg: Grid,
  batch: Batch,
): void {
  batch.model = model;
  for (let first = 0; first < count; first += BATCH_POINTS) {
    const start = <usize>first * 4;
    batch.count = min(count - first, BATCH_POINTS);
    readSurfaces(batch, surfaces, start);
    prepare(batch);
    measureBounds(batch);
    for (let i = 0; i < lightCount; i++) {
      const light = Light.at(lights, i);
      if (!mayReach(light, batch)) continue;
      findIncidentLight(batch, light);
      if (light.visibility) applyVisibility(batch, light.visibility + start, light.shadowStrength);
      reflectLight(batch, light.color);
    }
    applyColors(batch);
    if (surfaces.indirectDiffuse || model == MODEL_UNLIT) reflectIndirect(batch, dfg);
    writeRadiance(batch, surfaces.radiance + start, <usize>surfaces.stride);
  }
}
