// Shading runs in stages over a batch that fits the first-level cache: prepare once, then for each light
// find what arrives (incident.ts), apply shadows, and reflect it (brdf.ts).
// A batch is never empty, and hot loops test at their end: only then does V8 hoist what does not change.

import {
  BLINN_PER_PHONG_EXPONENT,
  MIN_ALPHA,
  MODEL_BLINN_PHONG,
  MODEL_HALF_LAMBERT,
  MODEL_LAMBERT,
  MODEL_PHONG,
  MODEL_URP,
  SHININESS_OCTAVES,
  URP_MIN_ALPHA,
} from '../../build/shared';
import { oneMinusReflectivity } from '../bsdf/diffuse';
import { specularColor } from '../bsdf/specular';
import { atLeast, dot3, exp2, inverseSqrtOrZero, lengthSq3, mad, mul, oneMinus, splat, square } from '../lanes';

/** Four surface points, one in each lane. */
@unmanaged
export class Packet {
  positionX: v128;
  positionY: v128;
  positionZ: v128;
  normalX: v128;
  normalY: v128;
  normalZ: v128;
  viewX: v128;
  viewY: v128;
  viewZ: v128;
  albedoR: v128;
  albedoG: v128;
  albedoB: v128;
  // One form covers both workflows: the metallic one has a dielectric f0 of 0.04, and the specular one no metal.
  dielectricR: v128;
  dielectricG: v128;
  dielectricB: v128;
  metallic: v128;
  roughness: v128;
  indirectDiffuseR: v128;
  indirectDiffuseG: v128;
  indirectDiffuseB: v128;
  indirectSpecularR: v128;
  indirectSpecularG: v128;
  indirectSpecularB: v128;

  // `prepare` sets these.
  diffuseR: v128;
  diffuseG: v128;
  diffuseB: v128;
  specularR: v128;
  specularG: v128;
  specularB: v128;
  oneMinusReflectivity: v128;
  /** α for the microfacet models, and the exponent for the Phong ones. */
  alphaOrExponent: v128;
  NoV: v128;

  // The current light: the unit direction to it, and attenuation × shadow.
  lightX: v128;
  lightY: v128;
  lightZ: v128;
  attenuation: v128;
  // `measureAngles` sets these.
  NoL: v128;
  halfTangentSq: v128;

  // Sums over the lights so far, still to be multiplied by the diffuse and specular colours.
  diffuseLightR: v128;
  diffuseLightG: v128;
  diffuseLightB: v128;
  specularLightR: v128;
  specularLightG: v128;
  specularLightB: v128;

  radianceR: v128;
  radianceG: v128;
  radianceB: v128;
}

export const PACKET_BYTES: usize = offsetof<Packet>();
export const BATCH_POINTS: i32 = 256;

/** Surface points of one model that are lit together. This is the header, which their packets follow in memory. */
@unmanaged
export class ShadingBatch {
  boundsMin: v128;
  boundsMax: v128;
  model: i32;
  count: i32;
  /** Whether it is the renderer's queue for points with layers. */
  layered: bool;
}

const HEADER_BYTES: usize = 48;
export const SINGLE_BATCH_BYTES: usize = HEADER_BYTES + PACKET_BYTES;
export const BATCH_BYTES: usize = HEADER_BYTES + (PACKET_BYTES * <usize>BATCH_POINTS) / 4;

// @inline
export function firstPacket(batch: ShadingBatch): Packet {
  return changetype<Packet>(changetype<usize>(batch) + HEADER_BYTES);
}

// @inline
export function nextPacket(packet: Packet): Packet {
  return changetype<Packet>(changetype<usize>(packet) + PACKET_BYTES);
}

/** The packet after the last one in use. */
// @inline
export function endPacket(batch: ShadingBatch): Packet {
  return changetype<Packet>(changetype<usize>(firstPacket(batch)) + <usize>((batch.count + 3) >> 2) * PACKET_BYTES);
}

/** Add the offset of a Packet's field to this to get the address of one point's value. */
// @inline
export function laneOf(batch: ShadingBatch, point: i32): usize {
  return changetype<usize>(firstPacket(batch)) + <usize>(point >> 2) * PACKET_BYTES + <usize>(point & 3) * 4;
}

// @inline
export function normalDotLight(b: Packet): v128 {
  return dot3(b.normalX, b.normalY, b.normalZ, b.lightX, b.lightY, b.lightZ);
}

/** Fills the last packet's spare lanes with copies of a real point, so that they cannot widen the bounds. */
function padLastPacket(batch: ShadingBatch): void {
  const source = laneOf(batch, batch.count - 1);
  for (let point = batch.count; (point & 3) != 0; point++) {
    for (let field: usize = 0; field < offsetof<Packet>('diffuseR'); field += 16) {
      store<f32>(laneOf(batch, point) + field, load<f32>(source + field));
    }
  }
}

// @inline
function normalizeAt(address: usize): void {
  const x = v128.load(address);
  const y = v128.load(address, 16);
  const z = v128.load(address, 32);
  const inverseLength = inverseSqrtOrZero(lengthSq3(x, y, z));
  v128.store(address, mul(x, inverseLength));
  v128.store(address, mul(y, inverseLength), 16);
  v128.store(address, mul(z, inverseLength), 32);
}

// @inline
function alphaOrExponentOf(model: i32, roughness: v128): v128 {
  if (model == MODEL_BLINN_PHONG || model == MODEL_PHONG) {
    const exponent = exp2(mad(oneMinus(roughness), splat(SHININESS_OCTAVES), splat(1)));
    return model == MODEL_PHONG ? mul(exponent, splat(1 / BLINN_PER_PHONG_EXPONENT)) : exponent;
  }
  return atLeast(square(roughness), splat(model == MODEL_URP ? URP_MIN_ALPHA : MIN_ALPHA));
}

/** Works out all that does not depend on the light, and clears the radiance. */
export function prepare(batch: ShadingBatch): void {
  padLastPacket(batch);
  const model = batch.model;
  const diffuseOnly = model == MODEL_LAMBERT || model == MODEL_HALF_LAMBERT;
  const end = endPacket(batch);
  let b = firstPacket(batch);
  do {
    normalizeAt(changetype<usize>(b) + offsetof<Packet>('normalX'));
    normalizeAt(changetype<usize>(b) + offsetof<Packet>('viewX'));
    b.NoV = dot3(b.normalX, b.normalY, b.normalZ, b.viewX, b.viewY, b.viewZ);
    const metallic = b.metallic;
    const dielectric = atLeast(atLeast(b.dielectricR, b.dielectricG), b.dielectricB);
    const kept = diffuseOnly ? splat(1) : oneMinusReflectivity(dielectric, metallic);
    b.oneMinusReflectivity = kept;
    b.diffuseR = mul(b.albedoR, kept);
    b.diffuseG = mul(b.albedoG, kept);
    b.diffuseB = mul(b.albedoB, kept);
    b.specularR = specularColor(b.albedoR, b.dielectricR, metallic);
    b.specularG = specularColor(b.albedoG, b.dielectricG, metallic);
    b.specularB = specularColor(b.albedoB, b.dielectricB, metallic);
    b.alphaOrExponent = alphaOrExponentOf(model, b.roughness);
    b.diffuseLightR = b.diffuseLightG = b.diffuseLightB = splat(0);
    b.specularLightR = b.specularLightG = b.specularLightB = splat(0);
    b.radianceR = b.radianceG = b.radianceB = splat(0);
    b = nextPacket(b);
  } while (b != end);
}
