// Reflects the light that does not come straight from a source. The three colour channels of a
// field lie 16 bytes apart, so each function here takes one channel as a shifted Packet.

import {
  Grid,
  MODEL_BLINN_PHONG,
  MODEL_GLTF,
  MODEL_PHONG,
  MODEL_STANDARD,
  MODEL_UNLIT,
  MODEL_URP,
} from '../../build/shared';
import { multiscatterAlbedo } from '../bsdf/environment';
import { add, atLeast, atMost, div, mad, mix, mul, oneMinus, saturate, schlickWeight, splat, square } from '../lanes';
import { sampleGrid } from '../tables/grid';
import { endPacket, firstPacket, nextPacket, Packet, ShadingBatch } from './batch';

/** A view of the packet in which each red field holds that channel. */
// @inline
function channelOf(packet: Packet, channel: usize): Packet {
  return changetype<Packet>(changetype<usize>(packet) + channel * 16);
}

// @inline
function accumulate(c: Packet, diffuse: v128, specular: v128): void {
  c.radianceR = mad(diffuse, c.indirectDiffuseR, mad(specular, c.indirectSpecularR, c.radianceR));
}

function reflectGltf(packet: Packet, dfg: Grid): void {
  const NoV = f32x4.abs(packet.NoV);
  const a = sampleGrid(dfg, NoV, packet.roughness, false, i32x4.splat(0), 2);
  const b = sampleGrid(dfg, NoV, packet.roughness, false, i32x4.splat(1), 2);
  const white = splat(1);
  const dielectric = atLeast(atLeast(packet.dielectricR, packet.dielectricG), packet.dielectricB);
  const transmitted = mul(oneMinus(multiscatterAlbedo(dielectric, white, a, b)), oneMinus(packet.metallic));
  for (let channel: usize = 0; channel < 3; channel++) {
    const c = channelOf(packet, channel);
    const specular = mix(
      multiscatterAlbedo(c.dielectricR, white, a, b),
      multiscatterAlbedo(c.albedoR, white, a, b),
      packet.metallic,
    );
    accumulate(c, mul(transmitted, c.albedoR), specular);
  }
}

/** URP and Standard differ only in `fresnel` and in the floor on α. */
function reflectUnity(packet: Packet, fresnel: v128): void {
  const surfaceReduction = div(splat(1), add(square(packet.alphaOrExponent), splat(1)));
  const grazing = saturate(add(oneMinus(packet.roughness), oneMinus(packet.oneMinusReflectivity)));
  for (let channel: usize = 0; channel < 3; channel++) {
    const c = channelOf(packet, channel);
    accumulate(c, c.diffuseR, mul(surfaceReduction, mix(c.specularR, grazing, fresnel)));
  }
}

function reflectClassic(packet: Packet, hasSpecular: bool): void {
  for (let channel: usize = 0; channel < 3; channel++) {
    const c = channelOf(packet, channel);
    accumulate(c, c.diffuseR, hasSpecular ? c.specularR : splat(0));
  }
}

function showAlbedo(packet: Packet): void {
  packet.radianceR = packet.albedoR;
  packet.radianceG = packet.albedoG;
  packet.radianceB = packet.albedoB;
}

export function reflectIndirect(batch: ShadingBatch, dfg: Grid): void {
  const model = batch.model;
  for (let b = firstPacket(batch), end = endPacket(batch); b != end; b = nextPacket(b)) {
    if (model == MODEL_GLTF) reflectGltf(b, dfg);
    else if (model == MODEL_URP) reflectUnity(b, square(square(oneMinus(saturate(b.NoV)))));
    else if (model == MODEL_STANDARD) reflectUnity(b, schlickWeight(atMost(f32x4.abs(b.NoV), splat(1))));
    else if (model == MODEL_UNLIT) showAlbedo(b);
    else reflectClassic(b, model == MODEL_PHONG || model == MODEL_BLINN_PHONG);
  }
}
